//! Drawing a station's trains. A train may start or stop beyond the board, so strokes go there too.

use super::draft::{Control, Dial};
use crate::railway::{Board, Cell, Column, End, Heading, Train};
use bevy::math::Vec2;

/// A cell, or with a row of -1 or of the board's height, the place just above or below a column.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub row: isize,
    pub column: usize,
}

impl Point {
    /// In cells from the board's top left corner.
    pub fn centre(self) -> Vec2 {
        Vec2::new(self.column as f32, self.row as f32) + 0.5
    }
    /// The nearest on a board with so many rows and columns.
    pub fn cell(self, (rows, columns): (usize, usize)) -> Cell {
        Cell {
            row: (self.row.max(0) as usize).min(rows - 1),
            column: self.column.min(columns - 1),
        }
    }
}

fn on_board(board: &Board, row: isize) -> Option<usize> {
    usize::try_from(row).ok().filter(|&it| it < board.height())
}

/// Where a train's front is at one end of its run.
fn row_of(board: &Board, train: &Train, end: End) -> isize {
    let is_above = (end == End::To) == (train.heading == Heading::Up);
    let beyond = if is_above {
        -1
    } else {
        board.height() as isize
    };
    train.front(end).map_or(beyond, |row| row as isize)
}

/// The end of a train that is here, unless a piece is. Where the start and the stop overlap, it is the start.
pub fn end_at(board: &Board, at: Point) -> Option<End> {
    let (train, column) = (board.train(Column(at.column))?, at.column);
    let cell = on_board(board, at.row).map(|row| Cell { row, column });
    let is_free = board.is_station() && cell.is_none_or(|cell| board.at(cell).is_none());
    let ends = [
        (End::From, board.start(train)),
        (End::To, board.stop(train)),
    ];
    let (end, _) = ends.into_iter().find(|&(end, area)| match area {
        Some(area) => cell.is_some_and(|cell| area.covers(cell)),
        None => at.row == row_of(board, train, end),
    })?;
    is_free.then_some(end)
}

/// With a train's front on this row. Beyond the board it may only be behind the edge where that end belongs.
fn with_end(board: &Board, train: &Train, end: End, row: isize) -> Option<Board> {
    let outside = row_of(
        board,
        &Train {
            from: None,
            to: None,
            ..*train
        },
        end,
    );
    let is_outside = if outside < 0 { row < 0 } else { row >= outside };
    let front = (!is_outside).then(|| row.max(0) as usize);
    board.end_moved(train.track, end, front)
}

/// The end that was picked up at `from` goes as far as the stroke has. Sideways it takes the whole train along.
pub fn end_carried(board: &Board, from: Point, to: Point) -> Option<Board> {
    let (end, train) = (end_at(board, from)?, board.train(Column(from.column))?);
    // It stays on the board for as long as the stroke does, whichever of its cells is held.
    let shifted = row_of(board, train, end) + to.row - from.row;
    let row = match on_board(board, to.row) {
        Some(_) => shifted.clamp(0, board.height() as isize - 1),
        None => to.row,
    };
    let moved = with_end(board, train, end, row)?;
    moved
        .track_moved(train.track, Column(to.column))
        .or(Some(moved))
}

/// As a station, with a train that starts where the stroke began and stops where it ends. A click adds one that
/// passes through.
pub fn run_drawn(board: &Board, from: Point, to: Point) -> Option<Board> {
    let track = Column(from.column);
    let mut train = board.train(track).copied().unwrap_or(Train::new(track));
    let is_click = to.row == from.row;
    if !is_click {
        let heading = if to.row < from.row {
            Heading::Up
        } else {
            Heading::Down
        };
        train = Train {
            heading,
            length: train.length,
            ..Train::new(track)
        };
    }
    let others = board.trains().iter().filter(|it| it.track != track);
    let trains = Vec::from_iter(others.copied().chain([train]));
    let station = board.with_trains(&trains, &[]).ok()?;
    if is_click {
        return Some(station);
    }
    let stopping = with_end(&station, &train, End::To, to.row)?;
    // With no room to stand where the stroke began, it waits off the board.
    with_end(&stopping, stopping.train(track)?, End::From, from.row).or(Some(stopping))
}

/// The train that the dials and keys act on: the one nearest to the cursor.
fn train_near(board: &Board, cursor: Cell) -> Option<&Train> {
    let trains = board.trains().iter().filter(|_| board.is_station());
    trains.min_by_key(|train| train.track.0.abs_diff(cursor.column))
}

pub(super) fn controls(board: &Board, cursor: Cell) -> Option<[Control; 5]> {
    let train = train_near(board, cursor)?;
    let row = |end| train.front(end).map(|row| row + 1);
    Some([
        Control::Divider,
        Control::Train(board.train_letter(train.track)?, train.heading),
        Control::Number(Dial::Length, "editor-length", Some(train.length)),
        Control::Number(Dial::End(End::From), "editor-from", row(End::From)),
        Control::Number(Dial::End(End::To), "editor-to", row(End::To)),
    ])
}

pub(super) fn turned(board: &Board, dial: Dial, by: isize, cursor: Cell) -> Option<Board> {
    let train = train_near(board, cursor)?;
    match dial {
        Dial::Heading => board.train_turned(train.track),
        // It grows at the tail or, with no room there, at the front.
        Dial::Length => {
            let length = train.length.checked_add_signed(by)?;
            let ahead = train.heading.direction().offset();
            let nudged = |front: Option<usize>, by| front.map(|it| it.saturating_add_signed(by));
            let nudges = [(0, 0), (ahead, 0), (0, ahead), (ahead, ahead)];
            nudges.into_iter().find_map(|(start, stop)| {
                let (from, to) = (nudged(train.from, start), nudged(train.to, stop));
                board.train_changed(
                    train.track,
                    Train {
                        length,
                        from,
                        to,
                        ..*train
                    },
                )
            })
        }
        // It skips the rows where the train cannot stand. From off the board, either way brings it on.
        Dial::End(end) => {
            let (row, height) = (row_of(board, train, end), board.height() as isize);
            let by = train.front(end).map_or(-row.signum(), |_| by);
            let rows = (1..).map(|steps| row + steps * by);
            (rows.take_while(|row| (-1..=height).contains(row)))
                .find_map(|row| with_end(board, train, end, row).filter(|it| it != board))
        }
        _ => None,
    }
}

/// A station becomes a junction, or with one train a railway level. Any other board becomes a station.
pub(super) fn converted(board: &Board) -> Option<Board> {
    let plain = board.without_tracks();
    match board.is_station() {
        true => Some(plain.with_tracks(board.tracks()).unwrap_or(plain)),
        false => board.as_station(),
    }
}
