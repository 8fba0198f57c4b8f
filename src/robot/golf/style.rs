//! How likely each way of filling a hole is, in the usual kinds of program.
//!
//! A weight counts only against the others at the same hole. A narrow style wastes nothing on programs of
//! other kinds, so it reaches longer ones of its own.

use super::draft::{Choice, Draft, MAIN, Node, Op, Previous, Setting};
use super::ledger::Signature;
use crate::robot::program::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Any,
    /// One procedure that calls itself for ever, with arguments that grow.
    Growth,
    /// A procedure that repeats a stretch or an argument, called within itself or in a loop.
    Motif,
    /// Procedures that count, up or down.
    Counting,
    /// A curve made of smaller copies of itself: one procedure that counts down, and maybe takes a turn.
    Fractal,
    /// A fractal that takes both turns, and mirrors a copy by swapping them.
    Mirrored,
}

/// A weight for each [`Role`].
type Weights = [f64; 6];

#[derive(Clone, Copy)]
enum Role {
    Step,
    Turn,
    Parameter,
    /// A call to the procedure that it stands in, if that has parameters.
    Recursion,
    Call,
    End,
}

/// What tends to follow what, in every style.
fn habits(previous: Previous) -> Weights {
    match previous {
        Previous::Nothing => [1.0, 0.8, 1.4, 0.5, 1.0, 0.5],
        Previous::Step => [1.3, 1.0, 0.7, 1.0, 0.8, 1.0],
        Previous::OneLeft | Previous::WholeTurn => [1.2, 0.3, 1.4, 1.2, 1.0, 1.0],
        Previous::Parameter => [0.7, 1.1, 1.1, 1.3, 0.8, 1.1],
        Previous::Call => [0.7, 1.3, 0.6, 1.0, 1.2, 1.3],
    }
}

impl Style {
    pub fn weight(self, draft: &Draft, hole: &Node, choice: Choice) -> f64 {
        let owner = draft.procedure(hole.owner).signature;
        let role = match choice {
            Choice::CallNew(signature) => return self.new_procedure(draft, hole, signature),
            Choice::Put(Op::Sum { change, .. }) => return self.change(hole, change),
            Choice::Put(Op::Command(Command::Step)) => Role::Step,
            Choice::Put(Op::Command(_)) => Role::Turn,
            Choice::Put(Op::Parameter(_)) => Role::Parameter,
            Choice::Put(Op::Call(callee)) if callee == hole.owner && owner.arity > 0 => {
                Role::Recursion
            }
            Choice::Put(Op::Call(_)) => Role::Call,
            Choice::Put(Op::End) => Role::End,
            // A written number, which is seldom what a procedure gives itself.
            Choice::Put(_) if hole.setting != Setting::OwnArgument => return 1.0,
            Choice::Put(_) => {
                return 0.1 * f64::from(!matches!(self, Self::Fractal | Self::Mirrored));
            }
        };
        let is_line = hole.setting == Setting::Line;
        let weights = match self {
            Self::Any if is_line => [2.2, 1.2, 2.2, 1.6, 1.8, 1.3],
            Self::Growth if is_line => [1.6, 1.1, 2.4, 1.6, 0.0, 0.0],
            Self::Motif if is_line && owner.arity > 0 => [0.6, 1.2, 4.0, 0.0, 0.3, 1.5],
            Self::Motif if is_line => [2.2, 1.2, 0.0, 0.0, 2.6, 1.5],
            Self::Counting if is_line => [2.4, 1.2, 1.5, 2.2, 1.8, 0.8],
            Self::Any => [2.2, 1.1, 2.4, 0.4, 0.7, 3.5],
            Self::Growth | Self::Counting => [2.4, 1.1, 2.6, 0.03, 0.1, 3.2],
            Self::Motif => [2.4, 1.0, 1.0, 0.0, 2.4, 2.8],
            Self::Fractal | Self::Mirrored => return fractal(hole, owner)[role as usize],
        };
        weights[role as usize] * habits(hole.previous)[role as usize]
    }

    fn new_procedure(self, draft: &Draft, hole: &Node, signature: Signature) -> f64 {
        let kinds = (signature.commands, signature.arity - signature.commands);
        let procedures = draft.procedure_count() - 1;
        let share = match (self, kinds) {
            (Self::Growth | Self::Fractal | Self::Mirrored, _) if procedures > 0 => 0.0,
            (Self::Any, (0 | 1, 0)) => 0.3,
            (Self::Any, (0, 1) | (2, 0) | (1, 1)) => 0.12,
            (Self::Any, (3, 0) | (0, 2)) => 0.015,
            (Self::Any, _) => 0.003,
            (Self::Growth, (1 | 2, 0)) | (Self::Motif, (0 | 1, 0)) => 0.5,
            (Self::Growth, (3, 0)) | (Self::Counting, (0, 2)) => 0.03,
            (Self::Counting, (0, 1)) => 0.6,
            (Self::Counting, (1, 1)) => 0.2,
            (Self::Counting, (0, 0)) if procedures == 0 => 0.2,
            (Self::Fractal, (0 | 1, 1)) => 0.5,
            (Self::Mirrored, (2, 1)) => 1.0,
            _ => 0.0,
        };
        // A procedure without parameters is often just the loop around another.
        let may_be_loop = draft.procedure(hole.owner).signature.arity == 0;
        share
            * match (procedures, hole.setting) {
                (0, _) => 16.0,
                (1, Setting::Line) if may_be_loop && hole.previous == Previous::Nothing => 8.0,
                (1, Setting::Line) => 1.2,
                (1, _) | (2, Setting::Line) => 0.25,
                _ => 0.04,
            }
    }

    fn change(self, hole: &Node, change: i8) -> f64 {
        match (self, change, hole.setting) {
            (_, -1, Setting::OwnArgument) | (_, 0, Setting::Argument) => 1.0,
            (Self::Fractal | Self::Mirrored, ..) => 0.0,
            (Self::Counting, -5..=5, _) => 0.25,
            (_, -2..=1, _) => 0.12,
            (Self::Counting, ..) => 0.06,
            _ => 0.02,
        }
    }

    /// The weight of a written number's lying in this range.
    pub fn numbers(self, low: u8, high: u8) -> f64 {
        let from = |number: i32| match self {
            // Each level multiplies the curve's size, and one level is no curve.
            Self::Fractal | Self::Mirrored => 0.6_f64.powi(number.max(2)),
            _ => 1.0 / f64::from(number + 7),
        };
        from(low.into()) - from(i32::from(high) + 1)
    }
}

/// An argument is one turn, and no two turns stand together.
fn fractal(hole: &Node, owner: Signature) -> Weights {
    // With both turns in parameters, the curve needs no fixed ones.
    let turn = f64::from(owner.commands < 2);
    match (hole.setting, hole.previous) {
        (Setting::Line, _) if hole.owner == MAIN => [1.0, 1.0, 0.0, 0.0, 0.5, 0.0],
        (Setting::Line, Previous::Nothing | Previous::Step) => [2.0, turn, 1.0, 1.5, 0.0, 0.3],
        (Setting::Line, Previous::Call) => [2.0, turn, 1.0, 0.1, 0.0, 1.0],
        (Setting::Line, _) => [2.0, 0.0, 0.0, 2.0, 0.0, 1.0],
        (_, Previous::Nothing) => [0.0, turn, 1.0, 0.0, 0.0, 0.0],
        _ => [0.0, 0.0, 0.0, 0.0, 0.0, 1.0],
    }
}
