//! The rows under the title and the size line, all of one width.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read};

use super::error::{MatrixError, MatrixFault};
use super::limits::MAX_LINE_BYTES;
use super::{cells, opening};
use crate::text::{self, Line, Lines};

/// The size line is among this many non-blank lines, or there is none.
const OPENING_LINES: usize = 5;

#[derive(Clone, Copy)]
enum Size {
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
    size: Size,
    max_side: usize,
    count: usize,
    line: Line,
    cells: Vec<u8>,
    /// Whether a code fence has ended the matrix.
    is_fenced_off: bool,
}

impl<'a> Rows<'a> {
    pub fn open(bytes: impl Read + 'a, max_side: usize) -> Result<Self, MatrixError> {
        let mut rows = Self {
            lines: Lines::new(bytes, MAX_LINE_BYTES),
            opening: VecDeque::new(),
            size: Size::Unknown,
            max_side,
            count: 0,
            line: Line::default(),
            cells: Vec::new(),
            is_fenced_off: false,
        };
        rows.find_size_line()?;
        rows.drop_title();
        Ok(rows)
    }

    /// Moves on to the next line that is not blank, if there is one.
    fn read_line(&mut self) -> Result<bool, MatrixError> {
        loop {
            match self.lines.read(&mut self.line) {
                Ok(true) if cells::is_blank(&self.line) => {}
                Ok(true) if self.is_fenced_off => {
                    return Err(MatrixFault::BelowRows.at(self.line.number));
                }
                Ok(true) if text::is_fence(self.line.bytes()) => {
                    self.is_fenced_off = self.has_begun()
                }
                Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                    return Err(MatrixFault::LineTooLong.at(self.line.number));
                }
                found => return Ok(found?),
            }
        }
    }

    /// Whether anything but a title and a size line has been read.
    fn has_begun(&self) -> bool {
        let is_row = |line: &Line| cells::read(line, &mut Vec::new()).is_ok();
        self.count > 0 || self.opening.iter().any(is_row)
    }

    fn find_size_line(&mut self) -> Result<(), MatrixError> {
        while self.opening.len() < OPENING_LINES && self.read_line()? {
            if self.opening.is_empty() && text::names_separator(self.line.text()) {
                continue;
            }
            let Some((height, width)) = cells::size(self.line.text()) else {
                self.opening.push_back(std::mem::take(&mut self.line));
                continue;
            };
            let line = self.line.number;
            let mut title = self.opening.drain(..);
            if let Some(row) = title.find(|title| opening::looks_like_cars(title.text())) {
                return Err(MatrixFault::RowAboveSize { size_line: line }.at(row.number));
            }
            if height.max(width) > self.max_side {
                return Err(MatrixFault::past(self.max_side).at(line));
            }
            self.size = Size::Declared {
                line,
                height,
                width,
            };
            break;
        }
        Ok(())
    }

    /// With no size line, only what cannot be a mistyped row is a title.
    fn drop_title(&mut self) {
        let is_row = |line: &Line| !opening::is_wordy(line.text());
        if let Some(first) = self.opening.iter().position(is_row)
            && self.opening[first].text().contains(cells::is_cell)
        {
            let row = &self.opening[first];
            let is_title = |line: &&Line| !opening::is_as_wide(line.text(), row.text());
            let lines = self.opening.range(..first).take_while(is_title).count();
            self.opening.drain(..lines);
        }
    }

    /// The next row's line number and cells. There is at least one row, or an error.
    pub fn next(&mut self) -> Result<Option<(usize, &[u8])>, MatrixError> {
        if let Some(line) = self.opening.pop_front() {
            self.line = line;
        } else if !self.read_line()? {
            return self.check_end().map(|()| None);
        }
        let line = self.line.number;
        let count = self.count;
        self.take_row()
            .map_err(|fault| self.explained(fault, count).at(line))?;
        Ok(Some((line, &self.cells)))
    }

    /// The likely cause of a fault in the line after so many rows.
    fn explained(&self, fault: MatrixFault, rows: usize) -> MatrixFault {
        let text = self.line.text();
        let may_end_here = match self.size {
            Size::Unknown => false,
            Size::Declared { height, .. } => rows == height,
            Size::LikeFirstRow { .. } => true,
        };
        match (self.size, &fault) {
            (Size::Unknown, MatrixFault::UnknownCell { found, .. })
                if found.starts_with(['(', '/']) =>
            {
                MatrixFault::MaybePack
            }
            (Size::Unknown, MatrixFault::UnknownCell { .. } | MatrixFault::LongCell { .. })
                if text.contains(char::is_alphabetic) =>
            {
                MatrixFault::MaybeTitle(Box::new(fault))
            }
            // `1 1` is more likely a short row.
            _ if may_end_here && cells::size(text).is_some_and(|size| size != (1, 1)) => {
                MatrixFault::SecondMatrix
            }
            (_, MatrixFault::UnknownCell { .. }) if may_end_here && opening::is_wordy(text) => {
                MatrixFault::BelowRows
            }
            _ => fault,
        }
    }

    fn take_row(&mut self) -> Result<(), MatrixFault> {
        cells::read(&self.line, &mut self.cells)?;
        self.count += 1;
        let found = self.cells.len();
        match self.size {
            Size::Declared { line, width, .. } if found != width => Err(MatrixFault::WrongWidth {
                found,
                width,
                size_line: line,
                row: self.count,
            }),
            Size::Declared { line, height, .. } if self.count > height => {
                Err(MatrixFault::ExtraRow {
                    height,
                    size_line: line,
                })
            }
            Size::LikeFirstRow { line, width } if found != width => Err(MatrixFault::Ragged {
                found,
                width,
                first_line: line,
            }),
            _ if self.count.max(found) > self.max_side => Err(MatrixFault::past(self.max_side)),
            Size::Unknown => {
                let line = self.line.number;
                self.size = Size::LikeFirstRow { line, width: found };
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn check_end(&self) -> Result<(), MatrixError> {
        let found = self.count;
        match self.size {
            Size::Unknown => Err(MatrixFault::NoRows.at(1)),
            Size::Declared { line, height, .. } if found < height => {
                Err(MatrixFault::MissingRows { found, height }.at(line))
            }
            _ => Ok(()),
        }
    }
}
