//! The top of a level: where the player is, the ways out, and one sentence.

use bevy::prelude::*;

use crate::game::editor::FLIP_KEY;
use crate::game::packs::Library;
use crate::game::progression::{Go, Origin, Stage};
use crate::game::state::{Dialog, Screen};
use crate::game::theme::*;
use crate::game::words::{Phrase, Words};
use crate::pack::Content;

pub(super) fn plugin(app: &mut App) {
    let staged = resource_exists_and_changed::<Stage>;
    app.init_resource::<Banner>()
        .add_systems(OnExit(Screen::Play), |mut banner: ResMut<Banner>| {
            banner.0 = None
        })
        .add_systems(
            Update,
            (
                view(Screen::Play, Layer::Interface, staged, header),
                view(
                    Screen::Play,
                    Layer::Interface,
                    staged.or_eager(resource_changed::<Banner>),
                    banner,
                ),
            ),
        );
}

/// A hint or a warning, shown in place of the level's note.
#[derive(Resource, Default)]
pub struct Banner(pub Option<Phrase>);

/// Half of the width that the header keeps free in its middle, for the energy.
const MIDDLE: f32 = 196.0;

fn header(
    stage: Res<Stage>,
    library: Library,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let room = viewport.size.x / 2.0 - MIDDLE - 56.0;
    let heading = match &stage.origin {
        Origin::Pack(stop) => library.get(&stop.source).map_or(String::new(), |pack| {
            let name = clipped(&words.pack_name(pack), (room / 9.5) as usize - 8);
            format!("{name} · {} / {}", stop.index + 1, pack.levels.len())
        }),
        Origin::Alone { heading, .. } => words.say(heading),
        Origin::Editor => words.get("editor-trying"),
    };
    let name = clipped(&words.level_name(&stage.level), (room / 8.6) as usize);
    let size = (room / name.chars().count().max(1) as f32 * 1.75).clamp(15.0, 23.0);
    let title = card(column(0.0))
        .aligned(AlignItems::Start)
        .padded(18.0, 0.0)
        .style(|node| (node.height, node.min_width) = (px(64), px(200)))
        .child(label(heading.to_uppercase(), 13.0, SLATE))
        .child(label(name, size, INK));
    let (way, symbol) = stage.way_back();
    let mut back = button(words.get(way), Go::Back)
        .symbol(symbol)
        .sized(0.0, 56.0);
    if let Origin::Editor = stage.origin {
        back = back.shortcut(FLIP_KEY.into());
    }
    let menu = symbol_button("menu", words.get("pause"), Go::Open(Dialog::Pause));
    row(12.0)
        .fill()
        .aligned(AlignItems::Start)
        .padded(20.0, 16.0)
        .child(title)
        .child(spring())
        .child(back.unfocusable())
        .child(menu.colour(CREAM).sized(56.0, 56.0).unfocusable())
}

fn banner(
    stage: Res<Stage>,
    banner: Res<Banner>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let gauge = match &stage.level.content {
        Content::Railway(level) => Some(level.board().gauge()).filter(|&gauge| gauge > 1),
        _ => None,
    };
    let say = |id, gauge: usize| words.say(&Phrase::new(id).with("gauge", gauge));
    let sign = gauge.map(|gauge| {
        let tracks =
            row(0.0).children((0..gauge).map(|_| picture("track/rails").sized(26.0, 26.0)));
        card(row(8.0))
            .padded(12.0, 3.0)
            .style(|node| node.flex_shrink = 0.0)
            .child(tracks)
            .child(label(say("gauge", gauge), 16.0, INK))
    });
    let note = words
        .text(stage.level.note.as_ref())
        .or_else(|| Some(say("gauge-rule", gauge?)));
    let (sentence, ground, ink) = match &banner.0 {
        Some(phrase) => (Some(words.say(phrase)), YELLOW, INK),
        None => (note, INK.with_alpha(0.92), CREAM),
    };
    let pill = sentence.map(|sentence| {
        let size = if sentence.chars().count() > 96 {
            14.0
        } else {
            17.0
        };
        row(0.0)
            .padded(18.0, 4.0)
            .rounded(16.0)
            .colour(ground)
            .child(caption(clipped(&sentence, 240), size, ink))
    });
    row(10.0)
        .at(Rect::new(20.0, 88.0, viewport.size.x - 20.0, 132.0))
        .children(sign)
        .children(pill)
}
