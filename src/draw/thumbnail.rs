//! A level in a few plain shapes, which still reads at the size of a stamp.

use std::fmt::Write;

use crate::railway::Board;
use crate::scene::{LIVERIES, paint};

pub const TARMAC: u32 = 0x4a5563;
pub const STONE: u32 = 0xa9a59c;
pub const WHITE: u32 = 0xfcf7ec;

/// The ground around the cells.
const RIM: f32 = 0.25;

/// It is measured in cells.
pub struct Thumbnail {
    pub width: f32,
    pub height: f32,
    shapes: String,
}

impl Thumbnail {
    pub fn to_svg(&self) -> String {
        let (width, height, shapes) = (self.width, self.height, &self.shapes);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{RIM} -{RIM} {width} {height}">{shapes}</svg>"#
        )
    }

    pub(super) fn ground(columns: usize, rows: usize, colour: u32) -> Self {
        let mut ground = Self {
            width: columns as f32 + 2.0 * RIM,
            height: rows as f32 + 2.0 * RIM,
            shapes: String::new(),
        };
        ground.block([0, 0, columns, rows], -RIM, 0.4, colour);
        ground
    }

    /// `cells` are its column, row, width and height.
    pub(super) fn block(&mut self, cells: [usize; 4], inset: f32, radius: f32, colour: u32) {
        let [x, y, width, height] = cells.map(|length| length as f32);
        let (x, y) = (x + inset, y + inset);
        let (width, height) = (width - 2.0 * inset, height - 2.0 * inset);
        let _ = write!(
            self.shapes,
            r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="#{colour:06x}"/>"##
        );
    }

    pub(super) fn railway(board: &Board) -> Self {
        let mut picture = Self::ground(board.width(), board.height(), TARMAC);
        for (track, livery) in board.tracks().iter().zip(LIVERIES) {
            for column in track.0..track.0 + board.gauge() {
                picture.track(column, livery);
            }
        }
        for (train, livery) in board.trains().iter().zip(LIVERIES) {
            for area in [board.start(train), board.stop(train)]
                .into_iter()
                .flatten()
            {
                picture.block([area.column, area.row, 1, area.height], 0.03, 0.15, livery);
            }
        }
        for (_, vehicle) in board.vehicles() {
            let cells = [vehicle.column, vehicle.row, vehicle.width, vehicle.height];
            match vehicle.directions() {
                [] => picture.block(cells, 0.12, 0.5, STONE),
                [direction] => {
                    let (x, y) = (vehicle.column as f32 + 0.5, vehicle.row as f32 + 0.5);
                    let tip = direction.offset() as f32 * 0.4;
                    let _ = write!(
                        picture.shapes,
                        r##"<path d="M{} {y}l{} -.38v.76z" fill="#{WHITE:06x}"/>"##,
                        x + tip,
                        -2.0 * tip
                    );
                }
                _ => picture.block(cells, 0.12, 0.22, paint(vehicle)),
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
}
