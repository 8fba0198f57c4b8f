//! The kinds of piece, a row each. Notation, moves, codes, pictures, words and the editor's tools all read it.

use serde::{Deserialize, Serialize};

use super::grid::Direction::{self, Down, Left, Right, Up};

/// How a piece behaves, whatever its size, cost and spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kind {
    Plain,
    OneWay(Direction),
    Rock,
    Wagon,
}

#[derive(Debug)]
pub struct PieceRow {
    pub kind: Kind,
    /// Its messages are `piece-NAME` and `legend-NAME`.
    pub name: &'static str,
    /// A piece with a sign is one cell. One without is written in digits or with a letter.
    pub sign: Option<char>,
    /// Where it may go, given the room.
    pub mobility: &'static [Direction],
    pub stations_only: bool,
    /// In level codes, from 0 to 15. A released one never changes.
    pub code: u8,
    /// Drawings under `assets/art/`, any of which will do. Plain vehicles have more, by their size.
    pub art: &'static [&'static str],
    /// The editor's command is `pick-TOOL`, and its message `tool-TOOL`.
    pub tool: &'static str,
}

#[rustfmt::skip]
pub const PIECES: &[PieceRow] = &[
    PieceRow { kind: Kind::Plain,         name: "car",     sign: None,      mobility: &[Left, Right], stations_only: false, code: 0, tool: "car",   art: &["vehicles/car-1"] },
    PieceRow { kind: Kind::OneWay(Left),  name: "one-way", sign: Some('<'), mobility: &[Left],        stations_only: false, code: 2, tool: "left",  art: &["vehicles/one-way"] },
    PieceRow { kind: Kind::OneWay(Right), name: "one-way", sign: Some('>'), mobility: &[Right],       stations_only: false, code: 3, tool: "right", art: &["vehicles/one-way"] },
    PieceRow { kind: Kind::Rock,          name: "rock",    sign: Some('#'), mobility: &[],            stations_only: false, code: 1, tool: "rock",  art: &["vehicles/rock-1", "vehicles/rock-2", "vehicles/rock-3"] },
    PieceRow { kind: Kind::Wagon,         name: "wagon",   sign: None,      mobility: &[Up, Down],    stations_only: true,  code: 4, tool: "wagon", art: &["vehicles/wagon"] },
];

impl Kind {
    pub fn row(self) -> &'static PieceRow {
        let row = PIECES.iter().find(|row| row.kind == self);
        row.expect("every kind has a row")
    }

    pub fn of_sign(sign: char) -> Option<Self> {
        let row = PIECES.iter().find(|row| row.sign == Some(sign))?;
        Some(row.kind)
    }

    /// Where it could go, given the room.
    pub fn directions(self) -> &'static [Direction] {
        self.row().mobility
    }
}
