//! A railway level's vehicles, and a junction's tracks.

use bevy::prelude::*;

use crate::game::core::Screen;
use crate::game::editor::state::Session;
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{Board, MAX_SIDE, Vehicle};
use crate::scene::{vehicle, ways};

pub(super) fn plugin(app: &mut App) {
    let relaid = when(|session: &Session| {
        (session.board()).map(|board| (board.tracks().to_vec(), board.gauge(), board.height()))
    });
    app.add_systems(Update, view(Screen::Editor, Depth::Track, relaid, tracks));
    // A view a row, so that a stroke on a large board draws only what it touches.
    for row in 0..MAX_SIDE {
        let contents = move |session: &Session| {
            let board = session.board().filter(|board| row < board.height())?;
            Some((
                board.height(),
                board.width(),
                session.theme(),
                pieces_in(board, row),
            ))
        };
        let draw = move |session: Res<Session>| {
            over_board(&session, |board| {
                let sprite = |piece: Vehicle| figure(vehicle(&piece, session.theme()));
                Vec::from_iter(pieces_in(board, row).into_iter().map(sprite))
            })
        };
        app.add_systems(
            Update,
            view(Screen::Editor, Depth::Pieces, when(contents), draw),
        );
    }
}

fn tracks(session: Res<Session>) -> Figure {
    over_board(&session, |board| [figures(ways(board, &[]))])
}

/// A view's contents, on a level that has a board.
pub fn over_board<I: IntoIterator<Item = Figure>>(
    session: &Session,
    draw: impl FnOnce(&Board) -> I,
) -> Figure {
    group().children(session.board().map(draw).into_iter().flatten())
}

fn pieces_in(board: &Board, row: usize) -> Vec<Vehicle> {
    let pieces = board.vehicles().map(|(_, piece)| *piece);
    pieces.filter(|piece| piece.row == row).collect()
}
