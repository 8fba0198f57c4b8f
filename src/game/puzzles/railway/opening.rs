//! Opening a railway level: what it tells the frame, and its minimum.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::shown::Shown;
use crate::attempt::Attempt;

use crate::game::core::{Phrase, Screen};
use crate::game::level::{Manner, Stage, begin};
use crate::game::platform::{Announced, Awaited, Errand, Workshop, start_errand};
use crate::pack::RailwayLevel;
use crate::railway::{Board, Goal, Kind};
use crate::score::Energy;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), open);
}

/// Unless it is a station, a board of up to this many cells takes far less than a frame to solve.
const SOLVED_AT_ONCE: usize = 128;

#[derive(Serialize, Deserialize)]
pub struct Minimum(RailwayLevel);

impl Errand for Minimum {
    type Answer = Option<Energy>;

    fn run(self, _: &Workshop) -> Option<Energy> {
        self.0.solution().minimum()
    }
}

fn open(mut commands: Commands, stage: Res<Stage>) {
    let Some(level) = stage.level.content.railway().cloned() else {
        return;
    };
    let board = level.board().clone();
    commands.insert_resource(manner(&board));
    commands.insert_resource(Shown(board.clone()));
    let is_quick = !board.is_station() && board.height() * board.width() <= SOLVED_AT_ONCE;
    let start = |minimum: Option<Energy>, world: &mut World| {
        begin(minimum.map(|minimum| Attempt::new(board, minimum)), world);
    };
    if is_quick {
        return commands.queue(move |world: &mut World| start(level.solution().minimum(), world));
    }
    start_errand(&mut commands, Minimum(level), start)
        .insert((Awaited, DespawnOnExit(Screen::Play)))
        .insert(Announced(Phrase::new("thinking")));
}

fn manner(board: &Board) -> Manner {
    let goal = match board.goal() {
        Goal::AnyLine => Phrase::new("rules-railway").with("gauge", board.gauge()),
        Goal::Junction => Phrase::new("rules-junction"),
        Goal::Station => Phrase::new("rules-station"),
    };
    Manner {
        won: if board.has_trains() {
            "won-trains"
        } else {
            "won-railway"
        },
        rules: vec![
            goal,
            Phrase::new("rules-energy"),
            Phrase::new("rules-rehearsal"),
        ],
        lessons: lessons(board),
        gauge: Some(board.gauge()).filter(|&gauge| gauge > 1),
        can_be_studied: true,
    }
}

fn lessons(board: &Board) -> Vec<&'static str> {
    let trains = board.trains();
    let pieces = || board.vehicles().map(|(_, piece)| piece);
    let of_board = [
        ("railway", !board.has_trains()),
        ("trains", board.has_trains()),
        ("stops", trains.iter().any(|train| train.to.is_some())),
        ("starts", trains.iter().any(|train| train.from.is_some())),
        ("gauge", board.gauge() > 1),
    ];
    let special = pieces().filter(|piece| piece.kind != Kind::Plain);
    let mut of_pieces = Vec::from_iter(special.map(|piece| piece.kind.row().name));
    of_pieces.sort_unstable();
    of_pieces.dedup();
    let of_sizes = [
        (
            "tall",
            pieces().any(|piece| piece.height > 1 && piece.kind == Kind::Plain),
        ),
        ("long", pieces().any(|piece| piece.width > 1)),
        ("heavy", pieces().any(|piece| piece.is_heavy())),
    ];
    let if_used = |(name, is_used): (&'static str, bool)| is_used.then_some(name);
    (of_board.into_iter().filter_map(if_used).chain(of_pieces))
        .chain(of_sizes.into_iter().filter_map(if_used))
        .collect()
}
