//! What the floor, a crate and the two cards beside the board look like.

use bevy::prelude::*;

use super::{AISLE, CARD, Yard, bays, crates};
use crate::game::art::Picture;
use crate::game::play::kerb;
use crate::game::theme::*;
use crate::game::words::Words;
use crate::slide::Board;

pub fn crate_picture(is_home: bool) -> Picture {
    let name = if is_home { "crate-home" } else { "crate" };
    Picture::new(format!("yard/{name}")).shadowed()
}

pub fn crate_sprite(number: u8, place: Rect, is_home: bool) -> Element {
    row(0.0)
        .at(place)
        .with(crate_picture(is_home))
        .child(label(number, place.width() * 0.36, INK))
}

pub fn ground(yard: Yard, words: Res<Words>) -> Element {
    let grid = yard.grid();
    let floor = bays(yard.puzzle.board()).map(|bay| picture("yard/floor").at(yard.square(bay)));
    let beside = |left: f32, content: Element| {
        let place = Rect::new(left, grid.bounds().min.y, left + CARD, grid.bounds().max.y);
        let content = card(content).wide(CARD).padded(14.0, 14.0);
        column(0.0).at(place).child(content)
    };
    let goal = goal(yard.puzzle.goal(), &yard.viewport, &words);
    block()
        .fill()
        .child(kerb(&grid))
        .children(floor)
        .child(beside(grid.bounds().min.x - AISLE - CARD, help(&words)))
        .child(beside(grid.bounds().max.x + AISLE, goal))
}

fn goal(goal: Board, viewport: &Viewport, words: &Words) -> Element {
    let (rows, columns) = (goal.height(), goal.width());
    let room = Rect::new(0.0, 0.0, CARD - 28.0, 240.0);
    let grid = Grid {
        origin: Vec2::ZERO,
        ..Grid::fit(room, rows, columns, viewport)
    };
    let sprites = crates(goal).map(|(number, bay)| {
        row(0.0)
            .at(grid.square(bay.0, bay.1).inflate(-grid.cell * 0.06))
            .rounded(grid.cell * 0.12)
            .colour(MINT)
            .child(label(number, grid.cell * 0.52, INK))
    });
    let board = block()
        .sized(grid.bounds().width(), grid.bounds().height())
        .rounded(8.0)
        .colour(ASPHALT)
        .children(sprites);
    column(8.0)
        .child(label(words.get("yard-goal"), 19.0, INK))
        .child(board)
}

fn help(words: &Words) -> Element {
    let cap = |degrees: f32| {
        let turn = UiTransform::from_rotation(Rot2::degrees(degrees));
        row(0.0)
            .sized(28.0, 28.0)
            .rounded(7.0)
            .colour(SAND)
            .child(icon("arrow-right", 16.0, INK).with(turn))
    };
    let sentence = |id| centred(words.get(id), 15.0, INK).wide(CARD - 28.0);
    column(8.0)
        .child(icon("hand", 28.0, INK))
        .child(sentence("yard-help-mouse"))
        .child(row(4.0).children([180.0, 270.0, 90.0, 0.0].map(cap)))
        .child(sentence("yard-help-keys"))
}
