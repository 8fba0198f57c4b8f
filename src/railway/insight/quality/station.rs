//! Whether a station is a knot, and the points that it scores.

use std::collections::BTreeSet;

use crate::railway::insight::leg::first_leg;
use crate::railway::rules::{Board, Column, Move};
use crate::railway::solver::{Answer, StationSolver, Terms, Way};
use crate::score::Energy;

/// The positions that may be tried in listing one position's direct stages.
pub const STAGE_WORK: usize = 20_000;
/// The same in telling whether direct stages can win.
const KNOT_WORK: usize = 400_000;
/// The positions that the search with patient trains may see.
const HOLD_WORK: usize = 400_000;

pub struct StationStudy<'a> {
    solver: &'a StationSolver,
    board: &'a Board,
    best: &'a [Move],
    is_obvious: bool,
    /// Whether direct stages are known to miss the minimum.
    pub needs_a_detour: bool,
    /// `None` if that is too much work to tell.
    pub knot: Option<bool>,
}

impl<'a> StationStudy<'a> {
    /// `best` is a best solution.
    pub fn new(solver: &'a StationSolver, board: &'a Board, best: &'a [Move]) -> Self {
        let minimum = board.cost_of(best);
        let is_obvious = is_obvious(solver, board, minimum);
        let misses = |most| match is_obvious {
            true => Some(false),
            false => (solver.wins_directly(board, most, KNOT_WORK)).map(|wins| !wins),
        };
        let knot = misses(None);
        let needs_a_detour = knot == Some(true) || misses(Some(minimum)) == Some(true);
        Self {
            solver,
            board,
            best,
            is_obvious,
            needs_a_detour,
            knot,
        }
    }

    /// How often a vehicle turns in the best solution.
    pub fn turns(&self) -> usize {
        let is_turn = |&(index, step): &(usize, &Move)| {
            let mut earlier = self.best[..index].iter();
            (earlier.rfind(|it| it.vehicle == step.vehicle)).is_some_and(|last| last != step)
        };
        self.best.iter().enumerate().filter(is_turn).count()
    }

    pub fn points(&self) -> u32 {
        let Self {
            solver,
            board,
            best,
            is_obvious,
            needs_a_detour,
            knot,
        } = *self;
        let is_helper = |id| {
            !board
                .trains()
                .iter()
                .any(|train| board.way(train).overlaps(board.vehicle(id).area()))
        };
        let moved = BTreeSet::from_iter(best.iter().map(|step| step.vehicle));
        let (mut position, mut rest, mut detours) = (board.clone(), best, 0);
        while let Some(stage) = first_leg(&position, rest).filter(|_| needs_a_detour) {
            detours += usize::from(!is_direct(solver, &position, &stage));
            position = position
                .after_all(&stage.moves)
                .expect("the solver's moves are legal");
            rest = &rest[stage.moves.len()..];
        }
        // Past the few that one idea takes, each has to be fitted to the others, and counts double.
        let compounded = |count: usize, few: usize| count + count.saturating_sub(few);
        let points = board.waiting().len()
            + moved.len()
            + moved.iter().filter(|&&id| is_helper(id)).count()
            + 2 * compounded(self.turns(), 2)
            + 3 * compounded(detours, 1)
            + 2 * usize::from(!is_obvious)
            + 4 * usize::from(knot == Some(true));
        points as u32
    }
}

/// The moves of a player who always takes the cheapest direct stage, for as long as there is one.
pub fn obvious_plan(solver: &StationSolver, board: &Board) -> Vec<Move> {
    let (mut position, mut plan) = (board.clone(), Vec::new());
    while let Some(stage) = solver.direct_stages(&position, STAGE_WORK).next() {
        position = position
            .after_all(&stage)
            .expect("the solver's moves are legal");
        plan.extend(stage);
    }
    plan
}

/// Whether the obvious plan wins for this minimum.
pub fn is_obvious(solver: &StationSolver, board: &Board, minimum: Energy) -> bool {
    let plan = obvious_plan(solver, board);
    board.cost_of(&plan) == minimum && board.after_all(&plan).is_ok_and(|end| end.is_won())
}

/// Whether a station with this minimum would cost less if each train waited for the player's word. `None` if that
/// is too much work to tell.
pub fn needs_hold(solver: &StationSolver, level: &Board, minimum: Energy) -> Option<bool> {
    patience_helps(solver, level, minimum, level.tracks())
}

/// As [`needs_hold`], if only these trains waited.
pub fn patience_helps(
    solver: &StationSolver,
    level: &Board,
    minimum: Energy,
    patient: &[Column],
) -> Option<bool> {
    let Some(less) = minimum.checked_sub(Energy(1)) else {
        return Some(false);
    };
    let terms = Terms {
        most: Some(less),
        patient,
        ..Terms::within(HOLD_WORK)
    };
    match solver.ask_from_the_start(level, terms) {
        Answer::GaveUp => None,
        answer => Some(answer != Answer::Unwinnable),
    }
}

fn is_direct(solver: &StationSolver, board: &Board, stage: &Way) -> bool {
    let sorted = |mut moves: Vec<Move>| {
        moves.sort_by_key(|step| (step.vehicle, step.direction));
        moves
    };
    let steps = sorted(stage.moves.clone());
    (solver.direct_stages(board, STAGE_WORK))
        .take_while(|direct| board.cost_of(direct) <= stage.cost)
        .any(|direct| sorted(direct) == steps)
}
