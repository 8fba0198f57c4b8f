//! A level of any of the three puzzles.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::Text;
use super::source::Origin;
use crate::railway::{self, Board, BoardError, Solution};
use crate::{robot, slide};

#[derive(Clone, Debug)]
pub struct Level {
    pub id: String,
    pub name: Option<Text>,
    /// A sentence shown above the board.
    pub note: Option<Text>,
    /// A sentence shown after the win.
    pub idea: Option<Text>,
    /// It branches off the main level before it, so a pack's first level is never one.
    pub siding: bool,
    pub content: Content,
    pub(super) origin: Option<Origin>,
}

impl Level {
    pub fn new(id: impl Into<String>, content: Content) -> Self {
        Self {
            id: id.into(),
            name: None,
            note: None,
            idea: None,
            siding: false,
            content,
            origin: None,
        }
    }

    /// What may be translated, each with its field.
    pub(super) fn texts(&self) -> [(&'static str, Option<&Text>); 3] {
        [
            ("name", self.name.as_ref()),
            ("note", self.note.as_ref()),
            ("idea", self.idea.as_ref()),
        ]
    }

    /// Equal, down to the spelling of the rows and the costs that change nothing.
    pub(super) fn is_written_like(&self, other: &Self) -> bool {
        let is_spelt_alike = match (&self.content, &other.content) {
            (Content::Railway(one), Content::Railway(other)) => {
                (&one.0.rows, &one.0.costs) == (&other.0.rows, &other.0.costs)
            }
            _ => true,
        };
        is_spelt_alike && self == other
    }
}

/// Where a level stands in its file is no part of what it is.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        (&self.id, self.siding, self.texts(), &self.content)
            == (&other.id, other.siding, other.texts(), &other.content)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Railway(RailwayLevel),
    Slide(slide::Puzzle),
    Robot(RobotLevel),
}

/// A board as its designer wrote it. Clones share the board and its solution.
#[derive(Clone, Debug)]
pub struct RailwayLevel(Arc<Written>);

#[derive(Debug)]
struct Written {
    rows: Vec<String>,
    gauge: usize,
    costs: BTreeMap<char, u32>,
    /// Many times the size of its rows, so a level that was read holds none until it is needed.
    board: OnceLock<Board>,
    solution: OnceLock<Solution>,
}

impl RailwayLevel {
    pub fn new(board: Board) -> Self {
        Self::written_as(board.rows(), board.gauge(), board.costs(), board.into())
    }

    /// Keeps the spelling of the rows, and any cost that changes nothing.
    pub fn parse(
        rows: Vec<String>,
        gauge: usize,
        costs: BTreeMap<char, u32>,
    ) -> Result<Self, BoardError> {
        Board::parse(&rows, gauge, &costs)?;
        Ok(Self::written_as(rows, gauge, costs, OnceLock::new()))
    }

    fn written_as(
        rows: Vec<String>,
        gauge: usize,
        costs: BTreeMap<char, u32>,
        board: OnceLock<Board>,
    ) -> Self {
        Self(Arc::new(Written {
            rows,
            gauge,
            costs,
            board,
            solution: OnceLock::new(),
        }))
    }

    pub fn board(&self) -> &Board {
        self.0.board.get_or_init(|| {
            let board = Board::parse(&self.0.rows, self.0.gauge, &self.0.costs);
            board.expect("the rows made a board when they were read")
        })
    }

    /// Found when first asked for.
    pub fn solution(&self) -> &Solution {
        self.0.solution.get_or_init(|| railway::solve(self.board()))
    }

    /// The rows as written, less spaces.
    pub fn written_rows(&self) -> Vec<String> {
        let unspaced = |row: &String| row.split_whitespace().collect();
        self.0.rows.iter().map(unspaced).collect()
    }

    /// The costs as written, even for letters that are not on the board.
    pub fn written_costs(&self) -> &BTreeMap<char, u32> {
        &self.0.costs
    }

    pub(super) fn spaced_rows(&self) -> &[String] {
        &self.0.rows
    }
}

/// The same puzzle, however its free cells are spelt or spaced.
impl PartialEq for RailwayLevel {
    fn eq(&self, other: &Self) -> bool {
        let essence = |board: &Board| (board.rows(), board.gauge(), board.costs());
        let (ours, theirs) = (&self.0, &other.0);
        (&ours.rows, ours.gauge, &ours.costs) == (&theirs.rows, theirs.gauge, &theirs.costs)
            || essence(self.board()) == essence(other.board())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RobotLevel {
    pub field: robot::Field,
    pub grey: robot::Grey,
    /// The par: a program this short earns every star.
    pub bytes: u32,
    pub solution: Option<String>,
}
