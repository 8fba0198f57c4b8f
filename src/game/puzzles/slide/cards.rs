//! The two cards beside the board, or above it in an upright window: how to play, and the goal.

use bevy::prelude::*;

use super::yard::{AISLE, CARD, SHELF, ShownCrates, crates};
use crate::game::core::Screen;
use crate::game::data::Words;
use crate::game::level::board_area;
use crate::game::ui::*;
use crate::game::world::Grid;
use crate::scene::EDGE_DEPTH;
use crate::slide::Board;

pub(super) fn plugin(app: &mut App) {
    let cards = view(Screen::Play, Layer::Backing, resource_changed::<Grid>, draw);
    app.add_systems(Update, cards.run_if(resource_exists::<ShownCrates>));
}

fn draw(
    puzzle: Res<ShownCrates>,
    grid: Res<Grid>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    if viewport.is_upright() {
        let area = board_area(&viewport);
        let shelf = Rect::new(area.min.x, area.min.y, area.max.x, area.min.y + SHELF);
        let goal = goal(puzzle.goal(), Vec2::new(150.0, SHELF - 42.0), &words);
        let cards =
            [help(200.0, &viewport, &words), goal].map(|content| card(content).padded(10.0, 0.0));
        return row(8.0)
            .at(shelf)
            .aligned(AlignItems::Stretch)
            .children(cards);
    }
    let board = grid.bounds().inflate(EDGE_DEPTH * grid.cell + AISLE);
    let beside = |left: f32, content: Element| {
        let place = Rect::new(left, board.min.y, left + CARD, board.max.y);
        let content = card(content).wide(CARD).padded(14.0, 14.0);
        column(0.0).at(place).child(content)
    };
    let inside = CARD - 28.0;
    block()
        .fill()
        .child(beside(board.min.x - CARD, help(inside, &viewport, &words)))
        .child(beside(
            board.max.x,
            goal(puzzle.goal(), Vec2::new(inside, 240.0), &words),
        ))
}

fn goal(goal: Board, room: Vec2, words: &Words) -> Element {
    let grid = Grid::within(room, goal.height(), goal.width());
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
    column(4.0)
        .child(label(words.get("yard-goal"), 17.0, INK))
        .child(board)
}

/// A window of a phone's size is not told of keys.
fn help(width: f32, viewport: &Viewport, words: &Words) -> Element {
    let cap = |degrees: f32| {
        let turn = UiTransform::from_rotation(Rot2::degrees(degrees));
        row(0.0)
            .sized(28.0, 28.0)
            .rounded(7.0)
            .colour(SAND)
            .child(icon("arrow-right", 16.0, INK).with(turn))
    };
    let sentence = |id| centred(words.get(id), 15.0, INK).wide(width);
    let keys = [
        row(4.0).children([180.0, 270.0, 90.0, 0.0].map(cap)),
        sentence("yard-help-keys"),
    ];
    column(6.0)
        .child(sentence("yard-help-mouse"))
        .children(keys.into_iter().filter(|_| !viewport.is_small()))
}
