//! Sliding boards, from the arguments or from standard input.

use std::io::{self, IsTerminal};
use std::iter;

use crate::cli::output::{Failure, Status, say};
use crate::slide::{Board, BoardError, Puzzle};
use crate::text::{Line, Lines};

/// Bytes in a line of standard input. The largest board takes 37.
const LONGEST_LINE: usize = 4096;

/// A board as the user wrote it, and where.
pub struct Written {
    place: String,
    board: String,
}

pub fn arguments(boards: &[String]) -> impl Iterator<Item = Result<Written, Failure>> {
    let joined = boards.join(" ").parse::<Board>().ok();
    let unquoted = joined.filter(|_| boards.len() > 1 && boards[0].parse::<Board>().is_err());
    (1..)
        .zip(boards)
        .map(move |(number, board)| match unquoted {
            Some(whole) => Err(Failure::new(format_args!(
                "put the board in quotes: \"{whole}\""
            ))),
            None => {
                let (place, board) = (format!("board {number}"), board.clone());
                Ok(Written { place, board })
            }
        })
}

/// Read as they come, so that a person or a program gets each answer before giving the next board.
pub fn input_lines() -> impl Iterator<Item = Result<Written, Failure>> {
    if io::stdin().is_terminal() {
        say("Type a board a line, such as 1 2 3/4 0 6/7 5 8");
    }
    let (mut input, mut line) = (Lines::new(io::stdin(), LONGEST_LINE), Line::default());
    let lines = iter::from_fn(move || {
        let found = input.read(&mut line);
        let (place, board) = (format!("line {}", line.number), line.text().into());
        match found {
            Ok(found) => found.then_some(Ok(Written { place, board })),
            Err(error) => Some(Err(Failure::new(format_args!("{place}: {error}")))),
        }
    });
    let is_blank = |line: &Written| line.board.parse::<Board>() == Err(BoardError::Empty);
    lines.filter(move |line| !line.as_ref().is_ok_and(is_blank))
}

/// A faulty board is reported and the rest go on; a fault in reading or writing ends the command.
pub fn for_each_puzzle(
    boards: impl Iterator<Item = Result<Written, Failure>>,
    goal: Option<Board>,
    mut answer: impl FnMut(&Puzzle) -> Result<Status, Failure>,
) -> Result<Status, Failure> {
    let mut worst = None;
    for written in boards {
        let Written { place, board } = written?;
        let status = match board.parse().and_then(|board| Puzzle::new(board, goal)) {
            Ok(puzzle) => match answer(&puzzle) {
                Ok(status) => status,
                Err(failure) => return Ok(failure.report().max(worst.unwrap_or(Status::Done))),
            },
            Err(error) => Failure::new(format_args!("{place}: {error}")).report(),
        };
        worst = worst.max(Some(status));
    }
    worst.ok_or_else(|| {
        Failure::new("no board was given; write one in quotes, like \"1 2 3/4 0 6/7 5 8\"")
    })
}
