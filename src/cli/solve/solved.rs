//! A level of any kind, together with what solving it gave.

use std::time::Duration;

use crate::cli::output::Status;
use crate::pack::{Content, RailwayLevel, RobotLevel};
use crate::railway::matrix::Answer;
use crate::robot::{self, Program, ProgramError, Verdict};
use crate::slide::{Puzzle, Solver, Step, Unsolved};

pub enum Solved<'a> {
    Railway(&'a RailwayLevel, Answer),
    /// With the letters of its moves.
    Slide(&'a Puzzle, Result<String, Unsolved>),
    Robot(&'a RobotLevel, Trial),
}

/// No search is sure to find a robot's shortest program, so the level's own solution is run.
pub enum Trial {
    NoneGiven,
    Malformed(ProgramError),
    Ran { bytes: u32, verdict: Verdict },
}

impl<'a> Solved<'a> {
    pub fn new(content: &'a Content, slide_solver: &Solver, slide_time: Duration) -> Self {
        match content {
            Content::Railway(level) => {
                Self::Railway(level, Answer::of(level.board(), level.solution()))
            }
            Content::Slide(puzzle) => {
                let steps = slide_solver.shortest(puzzle, Some(slide_time));
                Self::Slide(puzzle, steps.map(|steps| Step::letters(&steps)))
            }
            Content::Robot(level) => Self::Robot(level, try_solution(level)),
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Railway(_, answer) => status(answer.is_solved()),
            Self::Slide(_, moves) => status(moves.is_ok()),
            Self::Robot(_, Trial::NoneGiven) => Status::Done,
            Self::Robot(_, Trial::Malformed(_)) => Status::BadInput,
            Self::Robot(_, Trial::Ran { verdict, .. }) => status(verdict.is_solved()),
        }
    }

    /// JSON has no field for a search that gave up, or for a program that fails.
    pub fn is_explained_by_json(&self) -> bool {
        match self {
            Self::Railway(_, answer) => *answer != Answer::GaveUp,
            Self::Slide(_, Err(Unsolved::NoSolution)) => true,
            _ => self.status() == Status::Done,
        }
    }
}

pub fn status(is_solved: bool) -> Status {
    if is_solved {
        Status::Done
    } else {
        Status::Unsolved
    }
}

fn try_solution(level: &RobotLevel) -> Trial {
    match level.solution.as_deref().map(Program::parse) {
        None => Trial::NoneGiven,
        Some(Err(error)) => Trial::Malformed(error),
        Some(Ok(program)) => Trial::Ran {
            bytes: program.bytes(),
            verdict: robot::run(&level.field, level.grey, &program),
        },
    }
}
