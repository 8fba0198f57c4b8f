//! Boards as courses and papers hand them out: one as rows, or one on each line.

use std::collections::HashSet;

use super::board::{LargeBoard, words};
use super::error::BoardError;
use super::shape::Shape;

/// A board and the line where it starts, or a fault and its line.
pub type Listed = (usize, Result<LargeBoard, BoardError>);

/// One board, with `/` between its rows or as a flat square. [`BoardError::Empty`] if the line is blank.
pub fn read_line(line: &str) -> Result<LargeBoard, BoardError> {
    let line = uncommented(line);
    let numbers = words(line);
    if line.contains('/') || numbers.len() < 4 {
        return line.parse();
    }
    let side = numbers.len().isqrt();
    let is_number = |word: &&str| word.parse::<u64>().is_ok();
    // A serial number may stand in front, and then a length behind.
    let tiles = match numbers.len() - side * side {
        0 => &numbers[..],
        1 | 2 if numbers.iter().all(is_number) => &numbers[1..=side * side],
        _ if numbers.iter().all(is_number) => return Err(BoardError::NotSquare(numbers.len())),
        _ => return line.parse(),
    };
    LargeBoard::from_rows(&Vec::from_iter(tiles.chunks(side)))
}

pub fn read_file(text: &str) -> Vec<Listed> {
    let lines = (1..).zip(crate::text::lines(text).map(|(_, line)| uncommented(line)));
    let (numbers, lines): (Vec<usize>, Vec<&str>) =
        lines.filter(|(_, line)| !words(line).is_empty()).unzip();
    let each_line = || {
        numbers
            .iter()
            .copied()
            .zip(lines.iter().map(|line| read_line(line)))
    };
    if lines.len() < 2 || lines.iter().any(|line| line.contains('/')) {
        return each_line().collect();
    }
    let rows = Vec::from_iter(lines.iter().map(|line| words(line)));
    match read_rows(&rows) {
        Ok(board) => vec![(numbers[0], Ok(board))],
        // Else each row of a mistyped board would be refused, or even solved, as a board of its own.
        Err((row, error))
            if seldom_repeats(&rows) && each_line().any(|(_, board)| board.is_err()) =>
        {
            vec![(numbers[row], Err(error))]
        }
        Err(_) => each_line().collect(),
    }
}

fn uncommented(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before)
}

/// One board has each number once, and a list has each as often as it has boards.
fn seldom_repeats(rows: &[Vec<&str>]) -> bool {
    let different: HashSet<_> = rows.iter().flatten().collect();
    3 * different.len() > 2 * rows.iter().map(Vec::len).sum::<usize>()
}

/// All the rows as one board. A fault comes with the index of its row.
fn read_rows(rows: &[Vec<&str>]) -> Result<LargeBoard, (usize, BoardError)> {
    let plain = LargeBoard::from_rows(rows).map_err(|error| (row_of(&error, rows), error));
    let Some(said) = size(&rows[0]).filter(|_| plain.is_err()) else {
        return plain;
    };
    let below = &rows[1..];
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
    let side = |word: &str| word.parse().ok().filter(|&side| side > 0);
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
