//! The rows under the title and the size line, all of one width.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read};

use super::error::{Fault, MatrixError};
use super::{MAX_LINE_BYTES, cells};
use crate::text::{Line, Lines};

/// The size line is among this many non-blank lines, or there is none.
const OPENING_LINES: usize = 5;

#[derive(Clone, Copy)]
enum Shape {
    Unknown,
    Declared {
        line: usize,
        height: usize,
        width: usize,
    },
    LikeFirstRow {
        line: usize,
        width: usize,
    },
}

pub struct Rows<'a> {
    lines: Lines<'a>,
    /// Lines read in search of a size line, which turned out to be rows.
    opening: VecDeque<Line>,
    shape: Shape,
    max_side: usize,
    count: usize,
    line: Line,
    cells: Vec<u8>,
}

impl<'a> Rows<'a> {
    pub fn open(bytes: impl Read + 'a, max_side: usize) -> Result<Self, MatrixError> {
        let mut rows = Self {
            lines: Lines::new(bytes, MAX_LINE_BYTES),
            opening: VecDeque::new(),
            shape: Shape::Unknown,
            max_side,
            count: 0,
            line: Line::default(),
            cells: Vec::new(),
        };
        rows.find_size_line()?;
        Ok(rows)
    }

    /// Moves on to the next line that is not blank, if there is one.
    fn read_line(&mut self) -> Result<bool, MatrixError> {
        loop {
            match self.lines.read(&mut self.line) {
                Ok(true) if cells::is_blank(&self.line) => {}
                Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                    return Err(Fault::LineTooLong.at(self.line.number));
                }
                found => return Ok(found?),
            }
        }
    }

    fn find_size_line(&mut self) -> Result<(), MatrixError> {
        while self.opening.len() < OPENING_LINES && self.read_line()? {
            let Some((height, width)) = cells::size(self.line.text()) else {
                self.opening.push_back(std::mem::take(&mut self.line));
                continue;
            };
            let line = self.line.number;
            let mut title = self.opening.drain(..);
            if let Some(row) = title.find(|title| cells::looks_like_cars(title.text())) {
                return Err(Fault::RowAboveSize { size_line: line }.at(row.number));
            }
            if height.max(width) > self.max_side {
                return Err(Fault::past(self.max_side).at(line));
            }
            self.shape = Shape::Declared {
                line,
                height,
                width,
            };
            break;
        }
        Ok(())
    }

    /// The next row's line number and cells. There is at least one row, or an error.
    pub fn next(&mut self) -> Result<Option<(usize, &[u8])>, MatrixError> {
        if let Some(line) = self.opening.pop_front() {
            self.line = line;
        } else if !self.read_line()? {
            return self.check_end().map(|()| None);
        }
        let line = self.line.number;
        self.take_row().map_err(|fault| fault.at(line))?;
        Ok(Some((line, &self.cells)))
    }

    fn take_row(&mut self) -> Result<(), Fault> {
        cells::read(&self.line, &mut self.cells).map_err(|fault| match (self.shape, &fault) {
            (Shape::Unknown, Fault::UnknownCell { found, .. }) if found.starts_with(['(', '/']) => {
                Fault::MaybePack
            }
            (Shape::Unknown, Fault::UnknownCell { .. } | Fault::LongCell { .. }) => {
                Fault::MaybeTitle(Box::new(fault))
            }
            _ => fault,
        })?;
        self.count += 1;
        let found = self.cells.len();
        match self.shape {
            Shape::Declared { line, width, .. } if found != width => Err(Fault::WrongWidth {
                found,
                width,
                size_line: line,
            }),
            Shape::Declared { line, height, .. } if self.count > height => Err(Fault::ExtraRow {
                height,
                size_line: line,
            }),
            Shape::LikeFirstRow { line, width } if found != width => Err(Fault::Ragged {
                found,
                width,
                first_line: line,
            }),
            _ if self.count.max(found) > self.max_side => Err(Fault::past(self.max_side)),
            Shape::Unknown => {
                let line = self.line.number;
                self.shape = Shape::LikeFirstRow { line, width: found };
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn check_end(&self) -> Result<(), MatrixError> {
        let found = self.count;
        match self.shape {
            Shape::Unknown => Err(Fault::NoRows.at(1)),
            Shape::Declared { line, height, .. } if found < height => {
                Err(Fault::MissingRows { found, height }.at(line))
            }
            _ => Ok(()),
        }
    }
}
