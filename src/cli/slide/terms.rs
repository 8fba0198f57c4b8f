//! What both commands ask of every board: a goal, and a time.

use std::time::Duration;

use super::boards::Given;
use crate::cli::output::{self, Failure, Status, say};
use crate::slide::{self, BoardError, LargeBoard, LargePuzzle, NamedGoal, Shape};

#[derive(clap::Args)]
pub struct Terms {
    /// The board to reach, or its name: ordered (the gap last), gap-first or spiral [default: the file's own, or ordered]
    #[arg(long, value_name = "BOARD|NAME")]
    goal: Option<String>,
    /// Give up each search after this long, counting the building of tables [default: 60 above 16 cells]
    #[arg(long, value_name = "N", value_parser = output::seconds, allow_negative_numbers = true)]
    pub seconds: Option<Duration>,
}

impl Terms {
    pub fn goal(&self) -> Result<Goal, Failure> {
        let Some(given) = &self.goal else {
            return Ok(Goal::Unsaid);
        };
        let is_named = |goal: &NamedGoal| goal.to_string().eq_ignore_ascii_case(given);
        if let Some(named) = NamedGoal::ALL.into_iter().find(is_named) {
            return Ok(Goal::Named(named));
        }
        slide::read_line(given).map(Goal::Written).map_err(|error| {
            let names = NamedGoal::ALL.map(|goal| goal.to_string()).join(", ");
            match given.starts_with(char::is_alphabetic) {
                true => goal_failure(format_args!("give a board, or one of {names}")),
                false => goal_failure(error),
            }
        })
    }
}

pub fn goal_failure(cause: impl std::fmt::Display) -> Failure {
    Failure::new(format_args!("--goal: {cause}"))
}

#[derive(Clone, Copy)]
pub enum Goal {
    /// A file's own, or else the tiles in order.
    Unsaid,
    Named(NamedGoal),
    Written(LargeBoard),
}

/// Why a board got no answer.
pub enum Refusal {
    /// The other boards go on.
    Board(String),
    /// The command ends.
    Output(std::io::Error),
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<BoardError> for Refusal {
    fn from(error: BoardError) -> Self {
        Self::Board(error.to_string())
    }
}

impl Goal {
    /// `shape` is for a named goal, which has none of its own.
    pub fn board(self, shape: Shape) -> LargeBoard {
        match self {
            Self::Unsaid => NamedGoal::Ordered.board(shape),
            Self::Named(named) => named.board(shape),
            Self::Written(board) => board,
        }
    }

    pub fn for_each_puzzle(
        self,
        boards: impl Iterator<Item = Given>,
        mut answer: impl FnMut(&LargePuzzle) -> Result<Status, Refusal>,
    ) -> Result<Status, Failure> {
        let mut worst = None;
        for Given { place, board, goal } in boards {
            let goal = match (self, goal) {
                (Self::Unsaid, Some(own)) => Self::Written(own),
                (_, Some(_)) => {
                    say(format_args!(
                        "note: {place}: --goal is used in place of the file's goal"
                    ));
                    self
                }
                (_, None) => self,
            };
            let answered = board.map_err(Refusal::Board).and_then(|board| {
                let puzzle = LargePuzzle::new(board, Some(goal.board(board.shape())))?;
                let status = answer(&puzzle)?;
                if !puzzle.is_solvable() {
                    suggest_goals(&place, board);
                }
                Ok(status)
            });
            let status = match answered {
                Ok(status) => status,
                Err(Refusal::Board(cause)) => {
                    Failure::new(format_args!("{place}: {cause}")).report()
                }
                Err(Refusal::Output(error)) => {
                    return Ok(worst.unwrap_or(Status::Done).after(Err(error)));
                }
            };
            worst = worst.max(Some(status));
        }
        worst.ok_or_else(|| {
            Failure::new("no board was given; write one in quotes, like \"1 2 3/4 0 6/7 5 8\"")
        })
    }
}

/// A file seldom says which goal it was made for.
fn suggest_goals(place: &str, board: LargeBoard) {
    let is_reached = |goal: &NamedGoal| {
        LargePuzzle::new(board, Some(goal.board(board.shape())))
            .is_ok_and(|puzzle| puzzle.is_solvable())
    };
    let reached = NamedGoal::ALL.into_iter().filter(is_reached);
    let options = Vec::from_iter(reached.map(|goal| format!("--goal {goal}"))).join(" or ");
    if !options.is_empty() {
        say(format_args!(
            "note: {place} cannot reach this goal, but it can reach {options}"
        ));
    }
}
