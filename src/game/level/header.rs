//! The top of a level: where the player is, and the ways out.

use bevy::prelude::*;

use super::layout::{BAR, EDGE, small_tool, tool};
use super::stage::{Origin, Stage};
use crate::game::core::{Dialog, Go, Screen};
use crate::game::data::{Library, Words};
use crate::game::input::FLIP_KEY;
use crate::game::ui::*;
use crate::journey::{Number, numbers};
use crate::text::in_capitals;

pub(super) fn plugin(app: &mut App) {
    let staged = resource_exists_and_changed::<Stage>;
    app.add_systems(Update, view(Screen::Play, Layer::Interface, staged, header));
}

/// Half of the width that a wide header keeps free in its middle, for the energy.
const MIDDLE: f32 = 160.0;
/// Between the title and the sides of its card.
const INSET: f32 = 12.0;
/// The room for "12 / 13".
const PLACE: f32 = 70.0;
const SMALL_PRINT: f32 = 11.0;

fn header(
    stage: Res<Stage>,
    library: Library,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let room = match viewport.is_upright() {
        true => viewport.size.x - 2.0 * (BAR + EDGE) - 2.0 * EDGE,
        false => viewport.size.x / 2.0 - MIDDLE - EDGE,
    } - 2.0 * INSET;
    let ((heading, place), name) = match &stage.origin {
        Origin::Pack(address) => {
            let heading = library.get(&address.source).map(|pack| {
                let last = pack.levels.iter().filter(|level| level.is_main()).count();
                let place = match numbers(&pack.levels).nth(address.index) {
                    Some(number @ Number::Depot(_)) => format!(" · {number}"),
                    Some(number) => format!(" · {number} / {last}"),
                    None => String::new(),
                };
                (words.pack_name(pack), place)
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
        .padded(INSET, 0.0)
        .rounded(12.0)
        .raised(2.0)
        .style(|node| node.height = px(BAR))
        .child(
            row(0.0)
                .child(label_within(
                    &in_capitals(&heading),
                    [SMALL_PRINT, 12.0],
                    room - if place.is_empty() { 0.0 } else { PLACE },
                    SLATE,
                ))
                .child(label(place, 12.0, SLATE)),
        )
        .child(label_within(&name, [14.0, 18.0], room, INK));
    let (way, symbol) = stage.way_back();
    let back = match stage.origin {
        Origin::Editor if !viewport.is_small() => {
            tool(symbol, words.get(way), Go::Back, &viewport).shortcut(FLIP_KEY.into())
        }
        _ => tool(symbol, words.get(way), Go::Back, &viewport),
    };
    let menu = small_tool("menu", words.get("pause"), Go::Open(Dialog::Pause));
    row(0.0)
        .fill()
        .aligned(AlignItems::Start)
        .padded(EDGE, EDGE)
        .child(title)
        .child(spring())
        .child(row(EDGE).children([back, menu].map(ButtonBuilder::unfocusable)))
}
