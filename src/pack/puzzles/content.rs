//! A level's puzzle, and every question that is asked of one whatever its kind.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::kind::LevelKind;
use super::railway::{self, RailwayLevel};
use super::robot::RobotLevel;
use super::slide::{self, Solver};
use crate::pack::format::THEMES;
use crate::pack::ids::stable_hash;
use crate::pack::message::Message;
use crate::pack::syntax::{self, Fields, Form, Record, Remark};
use crate::railway::{Board, CodeError, Column, Train};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    /// A junction or a station too: its board has trains.
    Railway(RailwayLevel),
    Slide(crate::slide::Puzzle),
    Robot(RobotLevel),
}

impl LevelKind {
    /// What a new level starts as.
    pub fn blank(self) -> Content {
        let empty = RailwayLevel::empty((5, 7));
        match self {
            Self::Railway => Content::Railway(empty),
            Self::Junction => {
                let junction = empty.with_tracks(&[Column(2), Column(4)]);
                Content::Railway(junction.expect("the tracks fit"))
            }
            Self::Station => {
                let station = empty.with_trains(&[Train::new(Column(3))], &[]);
                Content::Railway(station.expect("the train fits"))
            }
            Self::Slide => Content::Slide(slide::blank()),
            Self::Robot => Content::Robot(RobotLevel::blank()),
        }
    }

    /// The puzzle of this kind that has these fields, if they make one.
    pub(in crate::pack) fn with_fields(self, fields: &Fields) -> Option<Content> {
        let text = syntax::record(fields, &[], 0);
        let mut form = Form::new(Record::of(&text), &self.fields());
        self.read(&mut form).filter(|_| form.flaws.is_empty())
    }

    pub(in crate::pack) fn read(self, form: &mut Form) -> Option<Content> {
        match self {
            Self::Railway => railway::read_railway(form).map(Content::Railway),
            Self::Junction => railway::read_junction(form).map(Content::Railway),
            Self::Station => railway::read_station(form).map(Content::Railway),
            Self::Slide => slide::read(form).map(Content::Slide),
            Self::Robot => RobotLevel::read(form).map(Content::Robot),
        }
    }
}

impl Content {
    pub fn kind(&self) -> LevelKind {
        match self {
            Self::Railway(level) if level.tracks().is_empty() => LevelKind::Railway,
            Self::Railway(level) if level.written_trains().is_empty() => LevelKind::Junction,
            Self::Railway(_) => LevelKind::Station,
            Self::Slide(_) => LevelKind::Slide,
            Self::Robot(_) => LevelKind::Robot,
        }
    }

    pub fn railway(&self) -> Option<&RailwayLevel> {
        match self {
            Self::Railway(level) => Some(level),
            _ => None,
        }
    }

    /// What earns every star, where the designer sets it and no solver does.
    pub fn par(&self) -> Option<u32> {
        match self {
            Self::Robot(level) => Some(level.bytes),
            _ => None,
        }
    }

    /// Its rows and columns.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Railway(level) => level.size(),
            Self::Slide(puzzle) => (puzzle.board().height(), puzzle.board().width()),
            Self::Robot(_) => (crate::robot::SIDE, crate::robot::SIDE),
        }
    }

    /// The theme with this name, or else one that suits the puzzle.
    pub fn theme(&self, name: Option<&str>) -> &'static str {
        let known = THEMES.into_iter().find(|&theme| Some(theme) == name);
        known.unwrap_or(self.kind().theme())
    }

    /// The puzzle as one line of text, to share.
    pub fn code(&self) -> Option<String> {
        match self {
            Self::Railway(level) => Some(level.passing_board().code()),
            Self::Slide(puzzle) => Some(slide::code(puzzle)),
            Self::Robot(_) => None,
        }
    }

    /// The code may stand within a sentence.
    pub fn from_code(text: &str) -> Result<Self, CodeError> {
        let railway = Board::from_code(text).map(|board| Self::Railway(board.into()));
        railway.or_else(|fault| slide::from_code(text).map(Self::Slide).ok_or(fault))
    }

    /// The text that puts this board into another level when it is pasted there.
    pub fn copied(&self) -> String {
        match self {
            Self::Railway(level) => level.board().code(),
            Self::Slide(puzzle) => puzzle.board().to_string(),
            Self::Robot(level) => level.field.rows().join("\n"),
        }
    }

    /// The robot's field or the yard that these rows draw.
    pub(in crate::pack) fn side_puzzle_of(rows: &[&str]) -> Option<Self> {
        let field = RobotLevel::of_rows(rows).map(Self::Robot);
        field.or_else(|| slide::of_rows(rows).map(Self::Slide))
    }

    /// A railway board with nothing but these rows.
    pub(in crate::pack) fn railway_of(rows: Vec<String>) -> Result<Self, Message> {
        let level = RailwayLevel::parse(rows, 1, Default::default());
        (level.map(Self::Railway)).map_err(|error| railway::board_message(&error))
    }

    /// Tells boards apart, however they are spelt. Saves hold it, so it must never change.
    pub fn fingerprint(&self) -> u64 {
        match self {
            Self::Railway(level) => level.fingerprint(),
            Self::Slide(puzzle) => stable_hash(&slide::code(puzzle)),
            Self::Robot(level) => level.fingerprint(),
        }
    }

    /// Equal for repeats and mirror images, and almost never otherwise.
    pub(in crate::pack) fn likeness(&self) -> u64 {
        (self.railway()).map_or_else(|| self.fingerprint(), RailwayLevel::likeness)
    }

    /// None if there is no solution, or only a par. It fails, with the reason, if the search gives up.
    pub fn minimum(&self, solver: &Solver, patience: Duration) -> Result<Option<u32>, String> {
        match self {
            Self::Railway(level) if level.solution().gave_up() => Err("too hard to solve".into()),
            Self::Railway(level) => Ok(level.solution().minimum().map(|energy| energy.0)),
            Self::Slide(puzzle) => slide::minimum(puzzle, solver, patience),
            Self::Robot(_) => Ok(None),
        }
    }

    /// The board, to be set in a font of fixed width, and what there is to say of it in place of a minimum.
    pub fn sketch(&self) -> (String, Option<String>) {
        match self {
            Self::Railway(level) => (level.written_rows().join("\n"), None),
            Self::Slide(puzzle) => (slide::sketch(puzzle), None),
            Self::Robot(level) => (self.copied(), Some(level.task())),
        }
    }

    /// Raises a par of 0, which would not read back.
    pub(in crate::pack) fn make_readable(&mut self) {
        if let Self::Robot(level) = self {
            level.bytes = level.bytes.max(1);
        }
    }

    /// Those that are its puzzle's own. The board itself is the first.
    pub(in crate::pack) fn fields(&self) -> Fields {
        match self {
            Self::Railway(level) => railway::fields(level),
            Self::Slide(puzzle) => slide::fields(puzzle),
            Self::Robot(level) => level.fields(),
        }
    }

    /// Why it cannot be won; nothing if it can. A railway level gets solved.
    pub(in crate::pack) fn obstacles(&self) -> Vec<Remark> {
        match self {
            Self::Railway(level) => railway::obstacles(level),
            Self::Slide(puzzle) => Vec::from_iter(slide::obstacle(puzzle)),
            Self::Robot(_) => Vec::new(),
        }
    }

    /// What else is wrong with it, or looks it.
    pub(in crate::pack) fn remarks(&self) -> Vec<Remark> {
        match self {
            Self::Railway(level) => railway::remarks(level),
            Self::Slide(puzzle) => Vec::from_iter(slide::remark(puzzle)),
            Self::Robot(level) => Vec::from_iter(level.remark()),
        }
    }
}
