//! The marks that play, hints, the pencil and the review all use: an arrow, a ring and a band.

use bevy::prelude::*;

use super::sprites::footprint;
use crate::game::art::{Fit, Picture};
use crate::game::ui::{CORAL, INK};
use crate::game::world::*;
use crate::railway::{Area, Board, Direction, Move};

pub fn unit(direction: Direction) -> Vec2 {
    let (rows, columns) = direction.delta();
    Vec2::new(columns as f32, rows as f32)
}

pub fn place_of(area: Area) -> Rect {
    cells(area.row, area.column, area.height, area.width)
}

/// A point in line with a vehicle's middle, so many cells beyond the end that would lead.
pub fn ahead(board: &Board, step: Move, cells: f32) -> Vec2 {
    let body = footprint(board.vehicle(step.vehicle));
    body.center() + unit(step.direction) * (body.half_size() + cells)
}

/// In the cell that a step would enter. Its drawing points right.
pub fn arrow(board: &Board, step: Move, drawing: &str, size: f32) -> Figure {
    let picture = Picture {
        mirrored: step.direction == Direction::Left,
        ..Picture::new(drawing)
    };
    sprite(picture, square(ahead(board, step, 0.5), size)).turned(90.0 * unit(step.direction).y)
}

/// A ring that fits some cells. It takes any tint.
pub fn ring_around(area: Area) -> Figure {
    let name = match (area.width, area.height) {
        (1, 1) => "marks/selection",
        (_, 1) => "marks/selection-wide",
        (1, _) => "marks/selection-tall",
        _ => "marks/selection-block",
    };
    let fit = Fit::Cells(area.width as u32, area.height as u32);
    sprite(Picture::new(name).fitted(fit), place_of(area))
}

/// Picks out a line. Its dark rim shows on pale ground.
pub fn band(colour: Color, place: Rect) -> Figure {
    group()
        .child(patch(colour.with_alpha(0.2), place))
        .child(outline(INK, place.inflate(0.02), 0.1, 0.09))
        .child(outline(colour, place, 0.08, 0.05))
}

/// A red arrow for each step, where it is taken. The steps that a sentence blames have larger ones.
pub fn trail(board: &Board, moves: &[Move], culprit: Option<Move>) -> Figure {
    let is_blamed = |step: &Move| culprit.is_none_or(|culprit| culprit == *step);
    let mut position = board.clone();
    let arrows = moves.iter().map_while(|&step| {
        let size = if is_blamed(&step) { 0.55 } else { 0.36 };
        let figure = arrow(&position, step, "marks/move", size).tinted(CORAL);
        position.apply(step).ok().map(|()| figure)
    });
    group().children(arrows)
}
