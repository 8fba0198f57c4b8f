//! Before the editor: the player's own packs, and a name for a new one.

use bevy::prelude::*;
use bevy::text::EditableText;

use super::naming::free_path;
use super::opening::begin;
use super::question::Leave;
use crate::game::core::{Go, Phrase, Screen, on_top};
use crate::game::data::{Library, PlayerHome, Shelf, Source, Words};
use crate::game::editor::layout::{one_line, small_button};
use crate::game::input::Intent;
use crate::game::platform::real_path;
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::{self, Document};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Page>.or_eager(resource_changed::<Shelf>);
    app.init_resource::<Page>()
        .add_systems(
            Update,
            (
                view(Screen::Packs, Depth::Landscape, never, key_art),
                view(Screen::Packs, Layer::Interface, changed, draw),
            ),
        )
        .add_observer(|turn: On<TurnPage>, mut page: ResMut<Page>| page.0 += turn.0)
        .add_observer(answer.run_if(on_top(Screen::Packs)));
}

const PER_PAGE: usize = 5;
const WIDTH: f32 = 430.0;
/// Counted round the pages that there are.
#[derive(Resource, Default)]
struct Page(isize);

#[derive(Event, Clone, Debug)]
struct TurnPage(isize);

#[derive(Component)]
struct NameField;

fn answer(
    intent: On<Intent>,
    mut commands: Commands,
    field: Single<&EditableText, With<NameField>>,
) {
    match *intent {
        Intent::Back => commands.trigger(Go::To(Screen::Title)),
        Intent::Confirm => {
            let name = field.value().to_string();
            commands.queue(move |world: &mut World| {
                let document = Document::start(&free_path(&name, world), name.trim());
                begin(document, 0, world);
            });
        }
        _ => {}
    }
}

/// Files are listed, not packs, so that one that cannot be read is there to say why.
fn draw(
    page: Res<Page>,
    home: Res<PlayerHome>,
    library: Library,
    words: Res<Words>,
    viewport: Res<Viewport>,
    field: Option<Single<&EditableText, With<NameField>>>,
) -> Element {
    let mut files = pack::packs_in(&real_path(&home.packs())).unwrap_or_default();
    for (source, _) in library.packs() {
        if let Source::File(file) = source
            && !files.iter().any(|listed| real_path(listed) == *file)
        {
            files.push(file.clone());
        }
    }
    let pages = files.len().div_ceil(PER_PAGE).max(1);
    let page = page.0.rem_euclid(pages as isize) as usize;
    let entries = files.iter().skip(page * PER_PAGE).take(PER_PAGE);
    let entries = entries.map(|file| {
        let file_name = file.file_name().unwrap_or_default().to_string_lossy();
        let pack = library.get(&Source::File(real_path(file)));
        let name = pack.map_or(file_name.to_string(), |pack| words.pack_name(pack));
        let detail = pack.map(|pack| {
            let count = Phrase::new("editor-level-count").with("count", pack.levels.len());
            let detail = format!("{} · {}", clipped(&file_name, 14), words.say(&count));
            one_line(&detail, 13.0, 170.0, SLATE)
        });
        let face = row(10.0)
            .wide(WIDTH - 28.0)
            .child(icon(pack.map_or("warning", |_| "pencil"), 18.0, INK))
            .child(one_line(&name, 16.0, 180.0, INK))
            .child(spring())
            .children(detail);
        let open = button(name, Leave::Open(file.clone(), 0));
        open.face(face).sized(WIDTH, 42.0).flat()
    });
    let turn = |symbol, name, by| small_button(symbol, words.get(name), TurnPage(by));
    let pager = row(14.0)
        .child(turn("arrow-left", "previous-page", -1))
        .child(label(format!("{} / {pages}", page + 1), 14.0, SLATE))
        .child(turn("arrow-right", "next-page", 1));

    let typed = field.map_or(String::new(), |field| field.value().to_string());
    let name = text_field(&typed, 16.0).with((NameField, FirstFocus));
    let start = button(words.get("editor-new-pack"), Intent::Confirm).symbol("plus");
    let new = row(10.0)
        .child(name.wide(270.0))
        .child(start.sized(WIDTH - 280.0, 42.0).colour(YELLOW));
    let caption = |id| label(words.get(id), 14.0, SLATE).wide(WIDTH);
    let back = button(words.get("back"), Intent::Back).symbol("arrow-left");
    let sheet = card(column(8.0))
        .padded(28.0, 18.0)
        .rounded(26.0)
        .child(label(words.get("editor"), 34.0, INK))
        .child(caption("editor-new-name"))
        .child(new)
        .children((!files.is_empty()).then(|| caption("editor-your-packs")))
        .children(entries)
        .children((pages > 1).then_some(pager))
        .child(Element::from(back.sized(0.0, 42.0).flat()).style(|node| node.margin.top = px(6)));
    poster(sheet, &viewport)
}
