//! Sliding boards, from the arguments, from files or from standard input.

use std::io::{self, IsTerminal};
use std::iter;
use std::path::Path;

use crate::cli::output::{Failure, STANDARD_INPUT, name_of, open_input, say};
use crate::slide::{self, BoardError, LargeBoard, Listed};
use crate::text::{self, Line, Lines};

/// Bytes in a line of standard input. The largest board takes 289.
const LONGEST_LINE: usize = 4096;
/// Room for 100,000 fifteen-puzzles.
const LARGEST_FILE: usize = 8 << 20;

/// A board, or what stood in the place of one.
pub struct Given {
    pub place: String,
    pub board: Result<LargeBoard, String>,
    /// The one that its file gives.
    pub goal: Option<LargeBoard>,
}

impl Given {
    fn new(place: String, board: Result<LargeBoard, impl ToString>) -> Self {
        let board = board.map_err(|error| error.to_string());
        let goal = None;
        Self { place, board, goal }
    }
}

pub fn arguments(arguments: &[String]) -> Result<impl Iterator<Item = Given>, Failure> {
    if let [first, _, ..] = arguments
        && slide::read_line(first).is_err()
        && let Ok(whole) = slide::read_line(&arguments.join(" "))
    {
        return Err(Failure::new(format_args!(
            "put the board in quotes: \"{whole}\""
        )));
    }
    Ok((1..)
        .zip(arguments)
        .flat_map(|(number, argument)| match slide::read_line(argument) {
            Err(_) if names_file(argument) => file(argument.as_ref()),
            board => vec![Given::new(format!("board {number}"), board)],
        }))
}

/// For an argument that is no board: whether it was meant as a file, or is a board with a slip.
fn names_file(argument: &str) -> bool {
    let letters = argument.chars().filter(|c| c.is_alphabetic()).count();
    argument == STANDARD_INPUT || Path::new(argument).exists() || letters > 1
}

fn file(path: &Path) -> Vec<Given> {
    let name = name_of(path);
    let text = open_input(path, "the boards").and_then(|bytes| text::read(bytes, LARGEST_FILE));
    match text.map(|text| slide::read_file(&text)) {
        Err(error) => vec![Given::new(name, Err(error))],
        Ok(boards) if boards.is_empty() => vec![Given::new(name, Err(BoardError::Empty))],
        Ok(boards) => (boards.into_iter())
            .map(|Listed { line, board, goal }| Given {
                goal,
                ..Given::new(format!("{name}: line {line}"), board)
            })
            .collect(),
    }
}

/// Read as they come, so that a person or a program gets each answer before giving the next board.
pub fn input_lines() -> impl Iterator<Item = Given> {
    if io::stdin().is_terminal() {
        say("Type a board a line, such as 1 2 3/4 0 6/7 5 8");
    }
    let (mut input, mut line) = (Some(Lines::new(io::stdin(), LONGEST_LINE)), Line::default());
    iter::from_fn(move || {
        loop {
            let found = input.as_mut()?.read(&mut line);
            let place = format!("line {}", line.number);
            let board = match found.map(|found| found.then(|| slide::read_line(line.text()))) {
                Ok(None) => return None,
                Ok(Some(Err(BoardError::Empty))) => continue,
                Ok(Some(Err(error @ BoardError::TooSmall(_)))) => Err(format!(
                    "{error}. For a board with a row on each line, give `-`"
                )),
                Ok(Some(board)) => board.map_err(|error| error.to_string()),
                Err(error) => {
                    input = None;
                    Err(error.to_string())
                }
            };
            return Some(Given::new(place, board));
        }
    })
}
