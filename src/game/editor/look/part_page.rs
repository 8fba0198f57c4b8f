//! One part of the look or the music: what it is, and what it could be.

use bevy::prelude::*;
use bevy::text::EditableText;

use super::changing::{ChangePart, How, PartAtHand};
use super::faces::{face, item_name, part_name, values};
use crate::game::core::{Notify, Phrase};
use crate::game::data::Words;
use crate::game::editor::layout::{choice, one_line, small_button};
use crate::game::editor::panel::{
    PAGE_WIDTH, dial, heading, page, rule, sentence, switch, way_out,
};
use crate::game::editor::state::{OpenTab, Session, Submitted, Tab};
use crate::game::platform::Page;
use crate::game::screens::keepsakes::postcard;
use crate::game::ui::*;
use crate::pack::{Country, Item, Part, choices_for};

pub(super) fn plugin(app: &mut App) {
    let changed = when(Session::country).or_eager(resource_changed::<PartAtHand>);
    page(app, Tab::Part, "part", changed, draw);
    app.add_observer(add_typed);
}

#[derive(Component)]
#[require(Submitted(AddTyped.into()), Name::new("TypedItem"))]
struct TypedItem;

#[derive(Event, Clone, Debug)]
struct AddTyped;

fn draw(
    (session, part): (Res<Session>, Res<PartAtHand>),
    words: Res<Words>,
    page: Option<Res<Page>>,
) -> Vec<Element> {
    let (part, country) = (**part, session.country());
    let own = session.document().head().style.get(part);
    let mut parts = vec![
        way_out(words.get("editor-look"), "arrow-left", OpenTab(Tab::Look)),
        label_within(&part_name(part, &words), [12.0, 18.0], PAGE_WIDTH, INK),
    ];
    if let Part::Postcard | Part::Carriage = part {
        parts.push(row(0.0).child(postcard(Some(country.clone()), PAGE_WIDTH - 6.0)));
    }
    let from_theme = ChangePart(part, How::LeaveToTheme);
    parts.push(switch(
        words.get("editor-from-theme"),
        own.is_none(),
        1.0,
        from_theme,
    ));
    if own.is_none() {
        parts.push(row(3.0).children(values(&country, part, PAGE_WIDTH, &words)));
    }
    if part.may_be_empty() {
        let (is_empty, empty) = (own.is_some_and(Vec::is_empty), ChangePart(part, How::Empty));
        parts.push(switch(words.get("editor-no-items"), is_empty, 1.0, empty));
    }
    let own = own.map_or(&[][..], Vec::as_slice);
    if part == Part::Tempo {
        let hasten = |by| ChangePart(part, How::Hasten(by));
        parts.push(dial(
            words.get("editor-beats"),
            country.music().tempo,
            hasten,
        ));
    } else if !part.words().is_empty() {
        parts.extend(choices_for(part).into_iter().map(|item| {
            let (name, is_on) = (item_name(part, &item, &words), own.contains(&item));
            switch(name, is_on, 1.0, ChangePart(part, How::Toggle(item)))
        }));
    } else {
        parts.extend(own.iter().map(|item| chosen(&country, part, item, &words)));
        parts.push(rule());
        parts.extend(ways_in(part, &words));
        let open = page.filter(|_| part.frame().is_some());
        parts.extend(open.map(|_| {
            file_button(words.get("editor-open-picture"))
                .sized(0.0, 36.0)
                .into()
        }));
        parts.push(heading(&words.get("editor-games-choices")));
        parts.extend(choices(&country, part, own));
    }
    parts
}

fn chosen(country: &Country, part: Part, item: &Item, words: &Words) -> Element {
    const FACE: Vec2 = Vec2::new(52.0, 34.0);
    let name = item.to_string();
    let remove = words.say(&Phrase::new("editor-remove-item").with("item", name.clone()));
    row(4.0)
        .child(
            row(0.0)
                .wide(FACE.x)
                .children(face(country, part, Some(item), FACE)),
        )
        .children([
            one_line(&name, 12.0, PAGE_WIDTH - FACE.x - 50.0, INK),
            spring(),
        ])
        .child(small_button(
            "trash",
            remove,
            ChangePart(part, How::Remove(item.clone())),
        ))
}

fn ways_in(part: Part, words: &Words) -> [Element; 2] {
    let help = match part.frame().map(|frame| frame.proportions()) {
        Some([width, height]) => Phrase::new("editor-own-picture")
            .with("width", width as usize)
            .with("height", height as usize)
            .with("part", part.name().to_owned()),
        None => Phrase::new("editor-own-colour"),
    };
    let field = text_field("", 14.0).padded(8.0, 5.0).with(TypedItem);
    let add = small_button("plus", words.get("editor-add-item"), AddTyped);
    [
        sentence("pencil", SLATE, words.say(&help)),
        row(6.0)
            .child(field.style(|it| it.flex_grow = 1.0))
            .child(add),
    ]
}

/// In rows. Long drawings get wider tiles.
fn choices(country: &Country, part: Part, own: &[Item]) -> Vec<Element> {
    const GAP: f32 = 4.0;
    let across = match part.frame().map(|frame| frame.proportions()) {
        Some([width, height]) if width > height => 2,
        Some(_) => 4,
        None => 5,
    };
    // Were a row just as wide as the page, the layout would keep the height that the page's text has at one letter a line.
    let width = (PAGE_WIDTH / across as f32 - GAP).floor();
    let tile = |item: &Item| {
        let room = Vec2::new(width - 10.0, width.min(76.0) - 10.0);
        let face = row(0.0)
            .padded(0.0, 3.0)
            .children(face(country, part, Some(item), room));
        let is_chosen = own.contains(item);
        let builder = button(item, ChangePart(part, How::Toggle(item.clone())));
        choice(builder.face(face).sized(width, 40.0), is_chosen)
    };
    let line = |items: &[Item]| {
        let line = row(GAP).style(|node| node.justify_content = JustifyContent::Start);
        line.children(items.iter().map(tile))
    };
    Vec::from_iter(choices_for(part).chunks(across).map(line))
}

fn add_typed(
    _: On<AddTyped>,
    field: Single<&EditableText, With<TypedItem>>,
    part: Res<PartAtHand>,
    mut commands: Commands,
) {
    match Item::typed(**part, &field.value().to_string()) {
        Some(item) => commands.trigger(ChangePart(**part, How::Add(item))),
        None if part.is_colour() => commands.warn(Phrase::new("editor-bad-colour")),
        None => commands.warn(Phrase::new("editor-bad-picture")),
    }
}
