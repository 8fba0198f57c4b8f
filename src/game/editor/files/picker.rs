//! Before the editor: the player's own packs, a name for a new one, or the path of any other.

use bevy::prelude::*;
use bevy::text::EditableText;

use super::naming::free_path;
use super::opening::{begin, file_name};
use super::question::Leave;
use crate::game::core::{Go, Phrase, Screen, on_top};
use crate::game::data::{Library, PlayerHome, Shelf, Source, Words};
use crate::game::editor::layout::one_line;
use crate::game::input::Intent;
use crate::game::platform::{Page, real_path, typed_pack_path};
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::{self, Document};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Shelf>;
    app.add_systems(
        Update,
        (
            view(Screen::Packs, Depth::Landscape, never, key_art),
            view(Screen::Packs, Layer::Interface, changed, draw),
        ),
    )
    .add_observer(answer.run_if(on_top(Screen::Packs)));
}

const WIDEST: f32 = 430.0;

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
            if let Some(file) = typed_pack_path(&name) {
                return commands.trigger(Leave::Open(file, 0));
            }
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
    home: Res<PlayerHome>,
    library: Library,
    words: Res<Words>,
    viewport: Res<Viewport>,
    page: Option<Res<Page>>,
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
    let width = WIDEST.min(viewport.size.x * 0.82);
    let entries = files.iter().map(|file| {
        let file_name = file_name(file);
        let pack = library.get(&Source::File(real_path(file)));
        let name = pack.map_or(file_name.clone(), |pack| words.pack_name(pack));
        let detail = pack.map(|pack| {
            let count = Phrase::new("editor-level-count").with("count", pack.levels.len());
            one_line(
                &format!("{} · {file_name}", words.say(&count)),
                13.0,
                width * 0.38,
                SLATE,
            )
        });
        let face = row(10.0)
            .wide(width - 38.0)
            .child(icon(pack.map_or("warning", |_| "pencil"), 18.0, INK))
            .child(one_line(&name, 16.0, width * 0.62 - 90.0, INK))
            .child(spring())
            .children(detail);
        button(name, Leave::Open(file.clone(), 0))
            .face(face)
            .sized(width - 10.0, 44.0)
            .flat()
    });
    let list = scrolling("packs", column(8.0).padded(5.0, 5.0).children(entries));
    let list = list.style(|node| node.max_height = px(viewport.size.y - 330.0));

    let typed = field.map_or(String::new(), |field| field.value().to_string());
    let name = text_field(&typed, 16.0).with((NameField, FirstFocus));
    let start = button(words.get("editor-new-pack"), Intent::Confirm).symbol("plus");
    let new = row(10.0)
        .child(name.wide(width - 150.0))
        .child(start.sized(140.0, 42.0).colour(YELLOW));
    let caption = |id| paragraph(words.get(id), 14.0, SLATE).wide(width);
    let back = button(words.get("back"), Intent::Back).symbol("arrow-left");
    let file = page.is_some().then(|| file_button(words.get("open-pack")));
    let ways = row(10.0).child(back.sized(0.0, 46.0).flat()).children(file);
    let sheet = card(column(8.0))
        .padded(28.0, 18.0)
        .rounded(26.0)
        .child(label(words.get("editor"), 34.0, INK))
        .child(caption(if page.is_some() {
            "editor-new-name-only"
        } else {
            "editor-new-name"
        }))
        .child(new)
        .children((!files.is_empty()).then(|| caption("editor-your-packs")))
        .child(list)
        .child(ways.style(|node| node.margin.top = px(6)));
    poster(sheet, &viewport)
}
