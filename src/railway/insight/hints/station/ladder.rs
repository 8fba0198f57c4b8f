//! The ladder on a station that can be won.

use super::landmark::landmark;
use super::next_move::next_move;
use super::tempting::nudge;
use crate::railway::insight::hints::hint::{Fact, Hint};
use crate::railway::insight::leg::first_leg;
use crate::railway::insight::quality::obvious_plan;
use crate::railway::rules::Board;
use crate::railway::solver::{StationSolver, Terms};

pub fn ladder(board: &Board) -> Option<Vec<Hint>> {
    let solver = StationSolver::new(board);
    let answer = solver.ask(board, Terms::PLAIN);
    let (minimum, stage) = (answer.cost()?, first_leg(board, answer.moves())?);
    let nudge = nudge(&solver, board, &stage, minimum);

    let mut tempting = match nudge.as_ref().map(|nudge| &nudge.fact) {
        Some(Fact::Tempting { moves, .. }) => moves.clone(),
        _ => Vec::new(),
    };
    tempting.extend(obvious_plan(&solver, &board.after_all(&tempting).ok()?));
    let next_train = || Hint {
        line: stage.track,
        lit: Vec::new(),
        fact: Fact::NextTrain {
            needs_more: false,
            is_last: board.waiting().len() == 1,
        },
    };
    let landmark =
        landmark(&solver, board, (answer.moves(), minimum), &tempting).unwrap_or_else(next_train);
    Some(
        nudge
            .into_iter()
            .chain([landmark, next_move(board, &stage)])
            .collect(),
    )
}
