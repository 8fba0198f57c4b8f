//! The two cards beside the board: how to play, and the goal.

use bevy::prelude::*;

use super::yard::{AISLE, CARD, ShownCrates, crates};
use crate::game::core::Screen;
use crate::game::data::Words;
use crate::game::ui::*;
use crate::game::world::Grid;
use crate::slide::Board;

pub(super) fn plugin(app: &mut App) {
    let cards = view(Screen::Play, Layer::Backing, resource_changed::<Grid>, draw);
    app.add_systems(Update, cards.run_if(resource_exists::<ShownCrates>));
}

fn draw(puzzle: Res<ShownCrates>, grid: Res<Grid>, words: Res<Words>) -> Element {
    let beside = |left: f32, content: Element| {
        let place = Rect::new(left, grid.bounds().min.y, left + CARD, grid.bounds().max.y);
        let content = card(content).wide(CARD).padded(14.0, 14.0);
        column(0.0).at(place).child(content)
    };
    block()
        .fill()
        .child(beside(grid.bounds().min.x - AISLE - CARD, help(&words)))
        .child(beside(
            grid.bounds().max.x + AISLE,
            goal(puzzle.goal(), &words),
        ))
}

fn goal(goal: Board, words: &Words) -> Element {
    let grid = Grid::within(Vec2::new(CARD - 28.0, 240.0), goal.height(), goal.width());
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
