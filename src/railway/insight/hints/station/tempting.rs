//! What goes wrong for a player who shoves things out of the easiest train's way.

use super::shut::shut;
use crate::railway::insight::hints::hint::{Downfall, Fact, Hint};
use crate::railway::insight::leg::first_leg;
use crate::railway::insight::quality::{STAGE_WORK, obvious_plan};
use crate::railway::rules::{Board, Move};
use crate::railway::solver::{Answer, Sight, StationSolver, Terms, Way};
use crate::score::Energy;

/// How many direct stages are tried. Each takes a search.
const MOST_STAGES: usize = 6;
/// The positions that each of those may see.
const WORK: usize = 100_000;

/// A direct stage tempts if it costs at most 1 more than the cheapest does, or less than `best`, which begins a
/// win for `minimum`.
pub fn nudge(solver: &StationSolver, board: &Board, best: &Way, minimum: Energy) -> Option<Hint> {
    let stages = solver.direct_stages(board, STAGE_WORK).take(MOST_STAGES);
    let stages = Vec::from_iter(stages.filter_map(|moves| first_leg(board, &moves)));
    let Some(cheapest) = stages.first() else {
        let is_proved = solver.wins_directly(board, None, STAGE_WORK) == Some(false);
        return is_proved.then_some(Hint {
            line: best.track,
            lit: Vec::new(),
            fact: Fact::NoDirectStage,
        });
    };
    let tempts = |stage: &&Way| stage.cost <= cheapest.cost + Energy(1) || stage.cost < best.cost;
    (stages.iter().filter(tempts)).find_map(|stage| downfall(solver, board, stage, minimum))
}

/// Where the obvious plan first goes wrong: the position, and what goes wrong there. `None` if it never does.
pub fn first_slip(level: &Board) -> Option<(Board, Hint)> {
    let (solver, mut board) = (StationSolver::new(level), level.clone());
    let plan = obvious_plan(&solver, level);
    let mut rest = &plan[..];
    loop {
        let answer = solver.ask(&board, Terms::PLAIN);
        let Some(stage) = first_leg(&board, rest) else {
            let hint = nudge(
                &solver,
                &board,
                &first_leg(&board, answer.moves())?,
                answer.cost()?,
            )?;
            return Some((board, hint));
        };
        if let Some(hint) = downfall(&solver, &board, &stage, answer.cost()?) {
            return Some((board, hint));
        }
        (board, rest) = (
            board.after_all(&stage.moves).ok()?,
            &rest[stage.moves.len()..],
        );
    }
}

/// `None` if the stage is as good as any, or may be.
fn downfall(solver: &StationSolver, board: &Board, stage: &Way, minimum: Energy) -> Option<Hint> {
    let (end, track) = (board.after_all(&stage.moves).ok()?, stage.track);
    let extra = |total: Energy| {
        total
            .checked_sub(minimum)
            .filter(|&extra| extra > Energy(0))
    };
    let overtakes = |_: Sight, now: Sight| {
        !now.has_gone(track) && board.waiting().iter().any(|&other| now.has_gone(other))
    };
    let if_next = || {
        solver.ask(
            board,
            Terms {
                forbidden: Some(&overtakes),
                ..Terms::within(WORK)
            },
        )
    };
    let (downfall, is_any_way) = match solver.ask(&end, Terms::within(WORK)) {
        Answer::GaveUp => return None,
        Answer::Unwinnable => (
            Downfall::Fatal(shut(solver, &end)),
            if_next() == Answer::Unwinnable,
        ),
        Answer::Win { cost, .. } => {
            let this_way = extra(stage.cost + cost)?;
            let any_way = if_next().cost().and_then(extra);
            (
                Downfall::Dearer(any_way.unwrap_or(this_way)),
                any_way.is_some(),
            )
        }
    };
    let moves: Vec<Move> = stage.moves.clone();
    Some(Hint {
        line: track,
        lit: Vec::new(),
        fact: Fact::Tempting {
            moves,
            is_any_way,
            downfall,
        },
    })
}
