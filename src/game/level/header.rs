//! The top of a level: where the player is, the ways out, and one sentence.

use bevy::prelude::*;

use super::stage::{Origin, Stage};
use crate::game::core::{Dialog, Go, Phrase, Screen};
use crate::game::data::{Library, Words};
use crate::game::input::FLIP_KEY;
use crate::game::ui::*;
use crate::journey::numbers;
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
/// The room for "12 / 13".
const PLACE: f32 = 76.0;
const SMALL_PRINT: f32 = 11.0;

fn header(
    stage: Res<Stage>,
    library: Library,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let room = viewport.size.x / 2.0 - MIDDLE - 56.0;
    let ((heading, place), name) = match &stage.origin {
        Origin::Pack(address) => {
            let heading = library.get(&address.source).map(|pack| {
                let number = numbers(pack).nth(address.index).unwrap_or_default();
                let last = numbers(pack).last().unwrap_or_default().main;
                (words.pack_name(pack), format!(" · {number} / {last}"))
            });
            (heading.unwrap_or_default(), words.level_name(&stage.level))
        }
        Origin::Alone { heading, name, .. } => {
            ((words.say(heading), String::new()), words.say(name))
        }
        Origin::Editor => (
            (words.get("editor-trying"), String::new()),
            words.level_name(&stage.level),
        ),
    };
    let title = card(column(0.0))
        .aligned(AlignItems::Start)
        .padded(18.0, 0.0)
        .style(|node| (node.height, node.min_width) = (px(64), px(200)))
        .child(
            row(0.0)
                .child(label_within(
                    &heading.to_uppercase(),
                    [SMALL_PRINT, 14.0],
                    room - if place.is_empty() { 0.0 } else { PLACE },
                    SLATE,
                ))
                .child(label(place, 14.0, SLATE)),
        )
        .child(label_within(&name, [14.0, 23.0], room, INK));
    let (way, symbol) = stage.way_back();
    let mut back = button(words.get(way), Go::Back)
        .symbol(symbol)
        .sized(0.0, 52.0);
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
        .child(menu.colour(CREAM).sized(52.0, 52.0).unfocusable())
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
        let beside = gauge.map_or(0.0, |gauge| 150.0 + 26.0 * gauge as f32);
        let room = viewport.size.x - 76.0 - beside;
        let room = Within {
            width: room,
            lines: 2,
            least: 14.0,
        };
        row(0.0)
            .padded(18.0, 4.0)
            .rounded(16.0)
            .colour(ground)
            .child(caption(sentence, 16.0, ink).with(room))
    });
    row(10.0)
        .at(Rect::new(20.0, 88.0, viewport.size.x - 20.0, 132.0))
        .children(sign)
        .children(pill)
}
