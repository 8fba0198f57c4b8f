//! Tells a robot's field from a text matrix. Neither has a name of its own kind.

use std::error::Error;
use std::io::{self, Cursor, Read};
use std::path::Path;

use super::output::open_input;
use crate::pack::{Content, RailwayLevel, RobotLevel};
use crate::railway::matrix;
use crate::{robot, text};

/// Far more than a robot level file holds, however it is spaced or encoded.
const FIELD_BYTES: usize = 1 << 16;

pub enum LevelFile {
    Field(String),
    /// Unread, since it may be far too large to hold.
    Matrix(Box<dyn Read>),
}

impl LevelFile {
    /// `what` names the contents, for a person who is about to type them.
    pub fn open(path: &Path, what: &str) -> io::Result<Self> {
        let mut rest = open_input(path, what)?;
        let mut start = Vec::new();
        rest.by_ref()
            .take(FIELD_BYTES as u64)
            .read_to_end(&mut start)?;
        if start.len() == FIELD_BYTES {
            return Ok(Self::Matrix(Box::new(Cursor::new(start).chain(rest))));
        }
        // A byte that does not decode becomes three.
        let text = text::read(&start[..], 3 * FIELD_BYTES)?;
        Ok(match robot::looks_like_field(&text) {
            true => Self::Field(text),
            false => Self::Matrix(Box::new(Cursor::new(start))),
        })
    }

    /// The level that the file holds, whichever it is.
    pub fn read(path: &Path) -> Result<Content, Box<dyn Error>> {
        Ok(match Self::open(path, "the level")? {
            Self::Field(text) => {
                let (field, limit) = robot::read_judge_file(&text)?;
                let no_par =
                    "the level has no par; add a last line with its byte limit, such as 13";
                Content::Robot(RobotLevel {
                    field,
                    grey: robot::Grey::Resets,
                    bytes: limit.ok_or(no_par)?,
                    solution: None,
                })
            }
            Self::Matrix(bytes) => {
                let rows = matrix::read_board(bytes)?.rows;
                Content::Railway(RailwayLevel::parse(rows, 1, Default::default())?)
            }
        })
    }

    pub fn into_matrix(self) -> io::Result<Box<dyn Read>> {
        match self {
            Self::Matrix(bytes) => Ok(bytes),
            Self::Field(_) => Err(io::Error::other(
                "this is a robot's field, not a matrix; `robot golf` finds a program for it, and `robot run` tries yours",
            )),
        }
    }
}
