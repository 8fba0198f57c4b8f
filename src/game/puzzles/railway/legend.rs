//! What the pieces on a board are, and what a step of each costs.

use bevy::prelude::*;

use super::sprites::footprint;
use crate::explain::Model;
use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::ui::*;
use crate::pack::Country;
use crate::railway::{Board, Vehicle};
use crate::scene::vehicle_art;

/// The room for a piece's picture.
const PICTURE: Vec2 = Vec2::new(54.0, 38.0);

/// One entry for each kind of piece, from the cheapest, two abreast.
pub fn legend(board: &Board, country: &Country, words: &Words, width: f32) -> Element {
    let mut pieces = Vec::from_iter(board.vehicles().map(|(_, vehicle)| vehicle));
    pieces.sort_by_key(|piece| (Model::of(piece), piece.step_cost));
    let kinds = pieces.chunk_by(|one, other| Model::of(one) == Model::of(other));
    row(0.0)
        .wide(width)
        .style(|node| {
            (node.flex_wrap, node.justify_content) = (FlexWrap::Wrap, JustifyContent::Start)
        })
        .children(kinds.map(|kind| entry(kind, country, words, width / 2.0 - 2.0)))
}

/// `kind` is sorted by cost.
fn entry(kind: &[&Vehicle], country: &Country, words: &Words, width: f32) -> Element {
    let (cheapest, dearest) = (kind[0], kind[kind.len() - 1]);
    let name = format!("legend-{}", Model::of(cheapest).name());
    let price = match cheapest.is_fixed() {
        true => "legend-fixed",
        _ if cheapest.step_cost == dearest.step_cost => "legend-cost",
        _ => "legend-costs",
    };
    let price =
        (Phrase::new(price).with("least", cheapest.step_cost.0)).with("most", dearest.step_cost.0);
    let cells = footprint(cheapest).size();
    let size = cells * (PICTURE / cells).min_element();
    let drawing = picture(vehicle_art(cheapest, country)).sized(size.x, size.y);
    let room = width - PICTURE.x - 6.0;
    let text = column(0.0)
        .aligned(AlignItems::Start)
        .child(label_within(&words.get(&name), [11.0, 14.0], room, INK))
        .child(label_within(&words.say(&price), [11.0, 13.0], room, SLATE));
    row(6.0)
        .sized(width, PICTURE.y + 4.0)
        .style(|node| node.justify_content = JustifyContent::Start)
        .child(row(0.0).sized(PICTURE.x, PICTURE.y).child(drawing))
        .child(text)
}
