//! The puzzle's pieces, and any tracks.

use bevy::prelude::*;

use crate::game::editor::layout::show;
use crate::game::editor::state::{Pen, Session, when_either};
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{MAX_SIDE, Vehicle};
use crate::scene::{vehicle, ways};

pub(super) fn plugin(app: &mut App) {
    let changed = when_either(|session, pen| (session.content().clone(), pen.tool(session)));
    let draw = |session: Res<Session>, pen: Res<Pen>| session.draft().figure(pen.tool(&session));
    show(app, Depth::Pieces, changed, draw);
    let relaid = when(|session: &Session| {
        (session.board()).map(|board| (board.tracks().to_vec(), board.gauge(), board.height()))
    });
    show(app, Depth::Track, relaid, tracks);
    // A view a row, so that a stroke on a large board draws only what it touches.
    for row in 0..MAX_SIDE {
        let changed = when(move |session: &Session| (session.theme(), vehicles_in(session, row)));
        show(app, Depth::Pieces, changed, move |session: Res<Session>| {
            let pieces = vehicles_in(&session, row);
            figures(pieces.iter().map(|piece| vehicle(piece, session.theme())))
        });
    }
}

fn tracks(session: Res<Session>) -> Figure {
    let board = session.board();
    group().children(board.map(|board| figures(ways(board, &[]))))
}

fn vehicles_in(session: &Session, row: usize) -> Vec<Vehicle> {
    let pieces = session.board().into_iter().flat_map(|it| it.vehicles());
    Vec::from_iter(pieces.map(|(_, it)| *it).filter(|it| it.row == row))
}
