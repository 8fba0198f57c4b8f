//! Positions to test on, and plain ways to measure them that share no code with the hints.

use proptest::prelude::*;

use crate::explain::Explainer;
use crate::pack::{Content, Level, Pack, SHIPPED};
use crate::railway::samples::{boards, junctions};
use crate::railway::{Board, Column, Direction, Move, Refusal, VehicleId, solve};

pub fn explainers() -> [Explainer; 2] {
    ["en", "es"].map(Explainer::of)
}

pub fn shipped_levels() -> impl Iterator<Item = Level> {
    let packs = (SHIPPED.files()).map(|file| Pack::parse("shipped", file.contents()).unwrap());
    packs.flat_map(|pack| pack.levels)
}

/// The railways and junctions, which are all that this file can measure.
pub fn shipped_boards() -> impl Iterator<Item = Board> {
    shipped_levels().filter_map(|level| match level.content {
        Content::Railway(railway) if !railway.board().is_station() => Some(railway.board().clone()),
        _ => None,
    })
}

/// Small boards of both kinds, with every kind of piece.
pub fn any_board() -> impl Strategy<Value = Board> {
    prop_oneof![boards(6, 8, 40), junctions(4, 8, 16)]
}

/// The legal moves that these numbers pick, one after another, until the level is won.
pub fn wander(board: &Board, picks: &[usize]) -> Vec<Move> {
    let mut position = board.clone();
    let step = |pick: &usize| {
        let open = Vec::from_iter(position.legal_moves().filter(|_| !position.is_won()));
        let step = open[pick.checked_rem(open.len())?];
        position.apply(step).unwrap();
        Some(step)
    };
    picks.iter().map_while(step).collect()
}

pub fn after(board: &Board, moves: &[Move]) -> Board {
    board.after_all(moves).unwrap()
}

pub fn spent(board: &Board, moves: &[Move]) -> u32 {
    board.cost_of(moves).0
}

/// The least that a win costs if it begins with these moves.
pub fn total(board: &Board, moves: &[Move]) -> Option<u32> {
    Some(spent(board, moves) + solve(&after(board, moves)).minimum()?.0)
}

pub fn line_cost(board: &Board, line: Column) -> Option<u32> {
    solve(&board.without_tracks()).column_costs()[line.0].map(|cost| cost.0)
}

pub fn cost_among(board: &Board, pieces: &[VehicleId], line: Column) -> Option<u32> {
    line_cost(&board.with_only(|id| pieces.contains(&id)), line)
}

pub fn is_on(board: &Board, id: VehicleId, line: Column) -> bool {
    let columns = board.vehicle(id).columns();
    (line.0..line.0 + board.gauge()).any(|column| columns.contains(&column))
}

/// Drives one blocker off a line, first moving whatever refuses each step.
pub fn drive_off(
    board: &Board,
    line: Column,
    vehicle: VehicleId,
    direction: Direction,
) -> Option<Vec<Move>> {
    let (mut position, mut moves) = (board.clone(), Vec::new());
    while is_on(&position, vehicle, line) {
        let mut step = Move { vehicle, direction };
        while let Err(Refusal::Blocked(other)) = position.check(step) {
            step.vehicle = other;
        }
        position.apply(step).ok()?;
        moves.push(step);
    }
    Some(moves)
}

pub fn own_price(board: &Board, line: Column, id: VehicleId, direction: Direction) -> Option<u32> {
    drive_off(board, line, id, direction).map(|moves| spent(board, &moves))
}
