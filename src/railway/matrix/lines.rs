//! The non-blank lines of a stream, ended by LF, CRLF or CR.

use std::io::{BufRead, BufReader, Read};

use super::cells;
use super::error::{Fault, MatrixError};

/// Twenty bytes for each cell of the widest row. It keeps an endless line from taking all the memory.
pub const MAX_LINE_BYTES: usize = 2_000_000;

#[derive(Default)]
pub struct Line {
    pub number: usize,
    /// Valid UTF-8, which a plain row never needs to have checked.
    pub bytes: Vec<u8>,
}

impl Line {
    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes).expect("decoded text splits cleanly at a line end")
    }
}

pub struct Lines<R> {
    text: BufReader<R>,
    count: usize,
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(decoded: R) -> Self {
        Self {
            text: BufReader::new(decoded),
            count: 0,
            after_cr: false,
        }
    }

    /// Fills `line` with the next one that is not blank, if there is one.
    pub fn read(&mut self, line: &mut Line) -> Result<bool, MatrixError> {
        loop {
            let ended = self.read_any(line)?;
            let starts_with_cell = line.bytes.first().is_some_and(u8::is_ascii_digit);
            if starts_with_cell || !cells::is_blank(line.text()) {
                return Ok(true);
            }
            if !ended {
                return Ok(false);
            }
        }
    }

    /// Returns whether a line end was reached, rather than the end of the stream.
    fn read_any(&mut self, line: &mut Line) -> Result<bool, MatrixError> {
        self.count += 1;
        line.number = self.count;
        line.bytes.clear();
        if self.after_cr && self.text.fill_buf()?.starts_with(b"\n") {
            self.text.consume(1);
        }
        loop {
            let chunk = self.text.fill_buf()?;
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let length = end.unwrap_or(chunk.len());
            line.bytes.extend_from_slice(&chunk[..length]);
            if line.bytes.len() > MAX_LINE_BYTES {
                return Err(Fault::LineTooLong.at(line.number));
            }
            if end.is_some() {
                self.after_cr = chunk[length] == b'\r';
                self.text.consume(length + 1);
                return Ok(true);
            }
            if length == 0 {
                return Ok(false);
            }
            self.text.consume(length);
        }
    }
}
