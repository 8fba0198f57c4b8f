//! The puzzle's pieces, and any trains and tracks, as the level is written.

use bevy::prelude::*;

use crate::game::editor::layout::show;
use crate::game::editor::state::{Pen, Playback, Session, puzzle_changed, when_either};
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::Country;
use crate::railway::{Board, MAX_SIDE, Vehicle};
use crate::scene::{Placed, still_trains, vehicle, ways};

pub(super) fn plugin(app: &mut App) {
    let changed = when_either(|session, pen| (session.content().clone(), pen.tool(session)));
    let draw = |session: Res<Session>, pen: Res<Pen>| session.draft().figure(pen.tool(&session));
    show(app, Depth::Pieces, changed, draw);
    let relaid = || puzzle_changed().or_eager(when(Playback::is_on));
    // Every train is drawn waiting, even one whose way is still empty.
    show(app, Depth::Track, relaid(), of_board(|it, _| ways(it, &[])));
    show(
        app,
        Depth::Trains,
        relaid(),
        of_board(|it, _| still_trains(it, &[])),
    );
    // A view a row, so that a stroke on a large board draws only what it touches.
    for row in 0..MAX_SIDE {
        let changed =
            when(move |it: &Session| (it.country(), it.board().map(|it| vehicles_in(it, row))));
        let draw = of_board(move |board, country| {
            Vec::from_iter(
                vehicles_in(board, row)
                    .iter()
                    .map(|it| vehicle(it, country)),
            )
        });
        show(
            app,
            Depth::Pieces,
            changed.or_eager(when(Playback::is_on)),
            draw,
        );
    }
}

/// A view of the board in its country, which is empty while the solution is watched.
fn of_board(
    draw: impl Fn(&Board, &Country) -> Vec<Placed>,
) -> impl Fn(Res<Session>, Res<Playback>) -> Figure {
    move |session, playback| {
        let board = session.board().filter(|_| !playback.is_on());
        figures(
            board
                .into_iter()
                .flat_map(|it| draw(it, &session.country())),
        )
    }
}

fn vehicles_in(board: &Board, row: usize) -> Vec<Vehicle> {
    let pieces = board.vehicles().map(|(_, piece)| *piece);
    pieces.filter(|piece| piece.row == row).collect()
}
