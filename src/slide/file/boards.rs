//! Which boards a file holds: one as rows, a start and its goal, or one on each line.

use std::collections::HashSet;

use super::cells::{Row, filled, is_number, is_title, rows_of, tiles_of};
use crate::slide::board::LargeBoard;
use crate::slide::error::BoardError;
use crate::slide::shape::Shape;
use crate::slide::tiles::MAX_SIDE;
use crate::text;

/// A board and the line where it starts, or a fault and its line.
pub struct Listed {
    pub line: usize,
    pub board: Result<LargeBoard, BoardError>,
    /// The file's own.
    pub goal: Option<LargeBoard>,
}

impl Listed {
    fn new(line: usize, board: Result<LargeBoard, BoardError>) -> Self {
        let goal = None;
        Self { line, board, goal }
    }
}

/// One that is not blank.
struct Line {
    number: usize,
    rows: Vec<Row>,
}

/// The rows of the largest board, its size line and a title.
const MOST_LINES_A_BOARD: usize = MAX_SIDE + 4;

/// One board, with `/` between its rows or as a flat square. [`BoardError::Empty`] if the line is blank.
pub fn read_line(line: &str) -> Result<LargeBoard, BoardError> {
    board_on(&rows_of(line))
}

fn board_on(rows: &[Row]) -> Result<LargeBoard, BoardError> {
    let tiles = tiles_of(&Vec::from_iter(rows));
    let numbers = match &tiles[..] {
        [numbers] if numbers.len() >= 4 => numbers,
        _ => return LargeBoard::from_rows(&tiles),
    };
    let (side, are_numbers) = (
        numbers.len().isqrt(),
        numbers.iter().all(|it| is_number(it)),
    );
    // A serial number may stand in front, and then a length behind.
    let square = match numbers.len() - side * side {
        0 => &numbers[..],
        1 | 2 if are_numbers => &numbers[1..=side * side],
        _ if are_numbers => return Err(BoardError::NotSquare(numbers.len())),
        _ => return LargeBoard::from_rows(&tiles),
    };
    LargeBoard::from_rows(&Vec::from_iter(square.chunks(side)))
}

pub fn read_file(text: &str) -> Vec<Listed> {
    let lines = (1..)
        .zip(text::lines(text))
        .map(|(number, (_, line))| Line {
            number,
            rows: rows_of(line),
        });
    let lines = Vec::from_iter(lines.filter(|line| !line.rows.is_empty()));
    let lines = untitled(&lines);
    let each_line = || (lines.iter()).map(|line| Listed::new(line.number, board_on(&line.rows)));
    let Some(whole) = board_of(lines) else {
        return each_line().collect();
    };
    if whole.board.is_ok() {
        return vec![whole];
    }
    match start_and_goal(lines, text) {
        Some(pair) => vec![pair],
        // Else each row of a mistyped board would be refused, or even solved, as a board of its own.
        None if seldom_repeats(lines) && each_line().any(|it| it.board.is_err()) => vec![whole],
        None => each_line().collect(),
    }
}

fn untitled(lines: &[Line]) -> &[Line] {
    let pairs = lines.windows(2);
    let titles = pairs.take_while(|pair| is_title(&pair[0].rows, &pair[1].rows));
    &lines[titles.count()..]
}

/// All the lines as one board, unless they cannot be its rows.
fn board_of(lines: &[Line]) -> Option<Listed> {
    let lines = untitled(lines);
    let rows = Vec::from_iter(lines.iter().flat_map(|line| &line.rows));
    (lines.len() > 1 && rows.len() == lines.len()).then(|| match read_rows(&rows) {
        Ok(board) => Listed::new(lines[0].number, Ok(board)),
        Err((row, error)) => Listed::new(lines[row].number, Err(error)),
    })
}

/// The boards on either side of each blank line, comment or title, where a board could end.
fn divisions(lines: &[Line]) -> impl Iterator<Item = (usize, Listed, Listed)> {
    (2..lines.len().min(MOST_LINES_A_BOARD)).filter_map(|at| {
        let (above, below) = lines.split_at(at);
        let is_apart = below[0].number > above[at - 1].number + 1;
        (is_apart || untitled(below).len() < below.len()).then_some(())?;
        Some((at, board_of(above)?, board_of(below)?))
    })
}

/// If only one of the two is a board, the other's fault.
fn start_and_goal(lines: &[Line], text: &str) -> Option<Listed> {
    let soundness =
        |(_, above, below): &(_, Listed, Listed)| (above.board.is_ok(), below.board.is_ok());
    let (at, first, second) = divisions(lines).max_by_key(soundness)?;
    let heading = |after: usize, board: &Listed| {
        let above = text::lines(text).take(board.line - 1).skip(after);
        String::from_iter(above.map(|(_, line)| line.to_lowercase()))
    };
    let names_start = |heading: &str| heading.contains("start") || heading.contains("initial");
    let headings = (heading(0, &first), heading(lines[at - 1].number, &second));
    let is_goal_first = !names_start(&headings.0) && names_start(&headings.1);
    match (&first.board, &second.board) {
        (&Ok(goal), Ok(_)) if is_goal_first => Some(Listed {
            goal: Some(goal),
            ..second
        }),
        (Ok(_), &Ok(goal)) => Some(Listed {
            goal: Some(goal),
            ..first
        }),
        (Ok(_), Err(_)) => match divisions(&lines[at..]).find(|(_, it, _)| it.board.is_ok()) {
            Some((third, ..)) => Some(Listed::new(
                lines[at + third].number,
                Err(BoardError::ThirdBoard),
            )),
            None => Some(second),
        },
        (Err(_), Ok(_)) => Some(first),
        (Err(_), Err(_)) => None,
    }
}

/// One board has each number once, and a list has each as often as it has boards.
fn seldom_repeats(lines: &[Line]) -> bool {
    let cells = || lines.iter().flat_map(|line| &line.rows).flat_map(filled);
    3 * HashSet::<_>::from_iter(cells()).len() > 2 * cells().count()
}

/// All the rows as one board. A fault comes with the index of its row.
fn read_rows(written: &[&Row]) -> Result<LargeBoard, (usize, BoardError)> {
    let rows = &tiles_of(written);
    let plain = LargeBoard::from_rows(rows).map_err(|error| (row_of(&error, rows), error));
    let Some(said) = size(&filled(written[0])).filter(|_| plain.is_err()) else {
        return plain;
    };
    let below = &tiles_of(&written[1..])[..];
    let board = match below {
        [flat] if said.height.checked_mul(said.width) == Some(flat.len()) => {
            LargeBoard::from_rows(&Vec::from_iter(flat.chunks(said.width)))
                .map_err(|error| (1, error))
        }
        _ => LargeBoard::from_rows(below).map_err(|error| (1 + row_of(&error, below), error)),
    };
    let found = Shape {
        height: below.len(),
        width: below[0].len(),
    };
    let is_rectangle = below.len() > 1 && below.iter().all(|row| row.len() == found.width);
    if !is_rectangle || found == said {
        board
    } else if found.width == rows[0].len() && board.is_err() {
        plain
    } else {
        Err((0, BoardError::SizeLine { said, found }))
    }
}

fn size(words: &[&str]) -> Option<Shape> {
    let side = |word: &str| word.parse().ok().filter(|&side| side > 1);
    match *words {
        [both] => side(both).map(Shape::square),
        [height, width] => Some(Shape {
            height: side(height)?,
            width: side(width)?,
        }),
        _ => None,
    }
}

fn row_of(error: &BoardError, rows: &[Vec<&str>]) -> usize {
    match *error {
        BoardError::NotATile { row, .. }
        | BoardError::Undecoded { row }
        | BoardError::Ragged { row, .. } => row - 1,
        BoardError::OutOfRange { tile, .. } | BoardError::Repeated { tile, .. } => {
            let has_tile = |row: &Vec<&str>| row.iter().any(|word| word.parse() == Ok(tile));
            rows.iter().rposition(has_tile).unwrap_or(0)
        }
        _ => 0,
    }
}
