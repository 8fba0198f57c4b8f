//! A level in a few plain shapes, which still reads at the size of a stamp.

use std::fmt::Write;

use super::look::{LIVERIES, Look};
use crate::pack::Content;
use crate::railway::{Board, Kind};
use crate::robot::{Cell, Field, Tile};
use crate::slide::Puzzle;

const TARMAC: u32 = 0x4a5563;
const GRASS: u32 = 0x4f8a54;
const STONE: u32 = 0xa9a59c;
const TIMBER: u32 = 0xe0a85c;
const WHITE: u32 = 0xfcf7ec;
const DARK: u32 = 0x22303c;
const GREEN: u32 = 0x5fbf77;
const YELLOW: u32 = 0xffcf56;

/// The ground around the cells.
const RIM: f32 = 0.25;

/// It is measured in cells.
pub struct Thumbnail {
    pub width: f32,
    pub height: f32,
    shapes: String,
}

impl Thumbnail {
    pub fn of(content: &Content) -> Self {
        match content {
            Content::Railway(level) => Self::railway(&level.passing_board()),
            Content::Slide(puzzle) => Self::yard(puzzle),
            Content::Robot(level) => Self::survey(&level.field),
        }
    }

    pub fn to_svg(&self) -> String {
        let (width, height, shapes) = (self.width, self.height, &self.shapes);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{RIM} -{RIM} {width} {height}">{shapes}</svg>"#
        )
    }

    fn ground(columns: usize, rows: usize, colour: u32) -> Self {
        let mut ground = Self {
            width: columns as f32 + 2.0 * RIM,
            height: rows as f32 + 2.0 * RIM,
            shapes: String::new(),
        };
        ground.block([0, 0, columns, rows], -RIM, 0.4, colour);
        ground
    }

    /// `cells` are its column, row, width and height.
    fn block(&mut self, cells: [usize; 4], inset: f32, radius: f32, colour: u32) {
        let [x, y, width, height] = cells.map(|length| length as f32);
        let (x, y) = (x + inset, y + inset);
        let (width, height) = (width - 2.0 * inset, height - 2.0 * inset);
        let _ = write!(
            self.shapes,
            r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="#{colour:06x}"/>"##
        );
    }

    fn railway(board: &Board) -> Self {
        let mut picture = Self::ground(board.width(), board.height(), TARMAC);
        for (track, livery) in board.tracks().iter().zip(LIVERIES) {
            for column in track.0..track.0 + board.gauge() {
                picture.track(column, livery);
            }
        }
        for (_, vehicle) in board.vehicles() {
            let cells = [vehicle.column, vehicle.row, vehicle.width, vehicle.height];
            match vehicle.kind {
                Kind::Rock => picture.block(cells, 0.12, 0.5, STONE),
                Kind::OneWay(direction) => {
                    let (x, y) = (vehicle.column as f32 + 0.5, vehicle.row as f32 + 0.5);
                    let tip = direction.offset() as f32 * 0.4;
                    let _ = write!(
                        picture.shapes,
                        r##"<path d="M{} {y}l{} -.38v.76z" fill="#{WHITE:06x}"/>"##,
                        x + tip,
                        -2.0 * tip
                    );
                }
                _ => picture.block(cells, 0.12, 0.22, Look::of(vehicle, "").paint),
            }
        }
        picture
    }

    /// Sleepers in a train's livery and two rails, from edge to edge.
    fn track(&mut self, column: usize, livery: u32) {
        let (x, length) = (column as f32 + 0.5, self.height);
        let _ = write!(
            self.shapes,
            r##"<path d="M{x} -{RIM}v{length}" stroke="#{livery:06x}" stroke-width=".94" stroke-dasharray=".32 .18"/>
            <path d="M{x} -{RIM}m-.22 0v{length}m.44 0v-{length}" stroke="#{WHITE:06x}" stroke-width=".11"/>"##
        );
    }

    /// Crates that are home are green.
    fn yard(puzzle: &Puzzle) -> Self {
        let (board, goal) = (puzzle.board(), puzzle.goal());
        let mut picture = Self::ground(board.width(), board.height(), TARMAC);
        for row in 0..board.height() {
            for column in (0..board.width()).filter(|&column| board.gap() != (row, column)) {
                let is_home = board.tile(row, column) == goal.tile(row, column);
                let colour = if is_home { GREEN } else { TIMBER };
                picture.block([column, row, 1, 1], 0.06, 0.12, colour);
            }
        }
        picture
    }

    /// Only the part of the field that has anything on it.
    fn survey(field: &Field) -> Self {
        let start = field.start().cell;
        let shown = Cell::all().filter_map(|cell| match field.tile(cell) {
            _ if cell == start => Some((cell, 0.5, YELLOW)),
            Tile::Free => None,
            Tile::White => Some((cell, 0.2, WHITE)),
            Tile::Grey => Some((cell, 0.5, STONE)),
            Tile::Wall => Some((cell, 0.0, DARK)),
        });
        let shown: Vec<_> = shown.collect();
        let span = |of: fn(&Cell) -> usize| {
            let places = shown.iter().map(|(cell, ..)| of(cell));
            let first = places.clone().min().unwrap_or_default();
            (first, places.max().unwrap_or_default() - first + 1)
        };
        let ((left, columns), (top, rows)) = (span(|cell| cell.column), span(|cell| cell.row));
        let mut picture = Self::ground(columns, rows, GRASS);
        for (cell, radius, colour) in shown {
            let cells = [cell.column - left, cell.row - top, 1, 1];
            picture.block(cells, 0.08, radius, colour);
        }
        picture
    }
}
