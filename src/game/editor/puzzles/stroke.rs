//! What one drag of a tool makes of a puzzle.

use bevy::math::Vec2;

use super::tool::Tool;
use crate::pack::{Content, RailwayLevel, RobotLevel};
use crate::railway::{Board, Brush, Cell, Column, Kind};
use crate::robot::{self, Tile};
use crate::slide::Puzzle;

pub struct Stroke {
    pub tool: Tool,
    /// The puzzle before it.
    pub base: Content,
    pub from: Cell,
    pub is_by_mouse: bool,
}

impl Stroke {
    /// The puzzle once the stroke has gone on from `last` to `to`. With none it stays as it is `now`.
    pub fn extended(&self, now: &Content, last: Cell, to: Cell) -> Option<Content> {
        match (&self.base, now) {
            (Content::Railway(base), Content::Railway(now)) => {
                let board = self.on_board(base.board(), now.board(), last, to)?;
                Some(Content::Railway(RailwayLevel::new(board)))
            }
            (Content::Slide(base), _) => self.in_yard(base, to).map(Content::Slide),
            (_, Content::Robot(now)) => {
                let field = self.on_field(&now.field, last, to)?;
                Some(Content::Robot(RobotLevel {
                    field,
                    ..now.clone()
                }))
            }
            _ => None,
        }
    }

    fn on_board(&self, base: &Board, now: &Board, last: Cell, to: Cell) -> Option<Board> {
        let from = self.from;
        match self.tool {
            Tool::Move => self.carried(base, to),
            // One cell would be a car, which has a tool of its own.
            Tool::Vehicle if to == from => {
                let column = (from.column + 1).min(base.width() - 1);
                let [tail, nose] =
                    [column.saturating_sub(1), column].map(|column| Cell { column, ..from });
                base.painted(Brush::Piece(Kind::Plain), tail, nose)
            }
            Tool::Vehicle => base.painted(Brush::Piece(Kind::Plain), from, to),
            Tool::Heavy => base.painted(Brush::Heavy, from, to),
            Tool::Dab(brush) => Some(along(now, last, to, |board, cell| {
                board.painted(brush, cell, cell)
            })),
            Tool::Eraser => Some(along(now, last, to, Board::erased)),
            Tool::Track => tracked(base, from.column, to.column),
            Tool::Lock | Tool::Goal | Tool::Pave(_) => None,
        }
    }

    /// Where there is no room for the piece, it waits at the last place that had some.
    fn carried(&self, base: &Board, to: Cell) -> Option<Board> {
        let id = base.at(self.from)?;
        let piece = base.vehicle(id);
        let shift = |corner: usize, from, to: usize, last: usize| {
            (corner + to).saturating_sub(from).min(last)
        };
        let corner = Cell {
            row: shift(
                piece.row,
                self.from.row,
                to.row,
                base.height() - piece.height,
            ),
            column: shift(
                piece.column,
                self.from.column,
                to.column,
                base.width() - piece.width,
            ),
        };
        base.moved(id, corner)
    }

    fn in_yard(&self, base: &Puzzle, to: Cell) -> Option<Puzzle> {
        let [one, other] = [self.from, to].map(|cell| (cell.row, cell.column));
        let (board, goal) = match self.tool {
            Tool::Move => (base.board().swapped(one, other)?, base.goal()),
            Tool::Goal => (base.board(), base.goal().swapped(one, other)?),
            _ => return None,
        };
        Puzzle::new(board, Some(goal)).ok()
    }

    fn on_field(&self, now: &robot::Field, last: Cell, to: Cell) -> Option<robot::Field> {
        let on_field = |Cell { row, column }| robot::Cell { row, column };
        let tile = match self.tool {
            Tool::Move => return now.started_at(on_field(to)),
            Tool::Pave(tile) => tile,
            Tool::Eraser => Tile::Free,
            _ => return None,
        };
        Some(along(now, last, to, |field, cell| {
            field.painted(on_field(cell), tile)
        }))
    }
}

/// A drag moves a track, and a click lays one or takes it up.
fn tracked(base: &Board, from: usize, to: usize) -> Option<Board> {
    match base.track_at(from) {
        Some(track) if to != from => {
            base.track_moved(track, Column((track.0 + to).saturating_sub(from)))
        }
        Some(_) => base.track_toggled(from).or_else(|| Some(base.clone())),
        None if base.is_junction() => base.track_toggled(to),
        // A junction has two tracks at least, so the first brings another.
        None => {
            let junction = base.as_junction()?;
            let nearest = junction
                .tracks()
                .iter()
                .min_by_key(|track| track.0.abs_diff(to))?;
            junction
                .track_moved(*nearest, Column(to))
                .or(Some(junction))
        }
    }
}

/// Applies `dab` to every cell of a straight line, since a quick mouse skips some.
fn along<T: Clone>(puzzle: &T, from: Cell, to: Cell, dab: impl Fn(&T, Cell) -> Option<T>) -> T {
    let point = |cell: Cell| Vec2::new(cell.column as f32, cell.row as f32);
    let steps = (point(to) - point(from)).abs().max_element().max(1.0);
    (1..=steps as usize).fold(puzzle.clone(), |puzzle, step| {
        let at = point(from).lerp(point(to), step as f32 / steps).round();
        let (row, column) = (at.y as usize, at.x as usize);
        dab(&puzzle, Cell { row, column }).unwrap_or(puzzle)
    })
}
