//! The freight yard's crates.

use glam::Vec2;

use super::art::Art;
use super::bounds::Bounds;
use super::ground::{EDGE_DEPTH, grounds};
use super::placed::{INK, Placed, Scene};
use crate::pack::Country;
use crate::slide::Board;

/// Each with its number. One that stands where the goal has it looks different.
pub fn crates(board: Board, goal: Board) -> impl Iterator<Item = (u8, Placed)> {
    let (rows, columns) = (0..board.height(), 0..board.width());
    let bays = rows.flat_map(move |row| columns.clone().map(move |column| (row, column)));
    let taken = bays.filter(move |&bay| bay != board.gap());
    taken.map(move |(row, column)| {
        let number = board.tile(row, column);
        let art = match goal.tile(row, column) == number {
            true => Art::new("yard/crate-home"),
            false => Art::new("yard/crate"),
        };
        let placed = art.shadowed().at(Bounds::cells(row, column, 1, 1));
        let label = Placed::label(number, Vec2::ZERO, 0.36, INK);
        (number, placed.with([label]))
    })
}

pub fn scene(board: Board, goal: Board, country: &Country) -> Scene {
    let (rows, columns) = (board.height(), board.width());
    Scene::new(
        Bounds::cells(0, 0, rows, columns).grown(EDGE_DEPTH),
        grounds(country, rows, columns),
        crates(board, goal).map(|(_, placed)| placed).collect(),
    )
}
