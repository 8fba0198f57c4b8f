//! The next move of a best solution, and what it is for.

use super::landmark::in_way;
use crate::railway::insight::hints::hint::{Fact, Hint, Purpose};
use crate::railway::insight::leg::positions;
use crate::railway::rules::{Board, Column, Move};
use crate::railway::solver::Way;

/// `stage` begins a best solution, and has no step that could be put off until its train has gone.
pub fn next_move(board: &Board, stage: &Way) -> Hint {
    let (step, positions) = (stage.moves[0], positions(board, &stage.moves));
    let piece = step.vehicle;
    let blocks = |position: &Board, track| in_way(position, track).contains(&piece);
    // As far as the piece goes before it turns.
    let turns = stage
        .moves
        .iter()
        .position(|it| it.vehicle == piece && *it != step);
    let (run, during) = match turns {
        Some(end) => (&stage.moves[..end], &positions[..=end]),
        None => (&stage.moves[..], &positions[..]),
    };

    let holds = |&track: &Column| {
        let is_held = |(it, after): (&Move, &Board)| {
            it.vehicle != piece && !after.has_gone(track) && in_way(after, track) == [piece]
        };
        !blocks(board, track) && run.iter().zip(&during[1..]).any(is_held)
    };
    let leaves = (during
        .iter()
        .position(|position| !blocks(position, stage.track)))
    .filter(|&turn| turn > 0);
    let here = board.vehicle(piece).area();
    let follower = (run.iter().zip(&during[1..]))
        .find(|(it, after)| it.vehicle != piece && after.vehicle(it.vehicle).area().overlaps(here));

    let purpose = if stage.moves.len() == 1 {
        Purpose::LetsGo
    } else if let Some(track) = board.waiting().iter().copied().find(holds) {
        Purpose::KeepsWaiting(track)
    } else if let Some(turn) = leaves {
        Purpose::Leaves {
            steps: run[..turn].iter().filter(|&&it| it == step).count(),
        }
    } else if let Some((it, _)) = follower {
        Purpose::MakesRoom {
            blockers: vec![it.vehicle],
            is_dearer: false,
        }
    } else {
        Purpose::CannotWait
    };
    Hint {
        line: stage.track,
        lit: Vec::new(),
        fact: Fact::Move { step, purpose },
    }
}
