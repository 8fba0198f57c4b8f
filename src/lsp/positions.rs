//! Between byte offsets and the protocol's lines and UTF-16 columns.

use std::ops;

use lsp_types::{Position, Range};

pub struct Text {
    pub text: String,
    line_starts: Vec<usize>,
    /// Where each character outside ASCII ends, and how many more bytes than UTF-16 units the text has by then.
    surpluses: Vec<(usize, usize)>,
}

impl Text {
    pub fn new(text: String) -> Self {
        let (mut line_starts, mut surpluses, mut surplus) = (vec![0], Vec::new(), 0);
        for (at, c) in text.char_indices() {
            let end = at + c.len_utf8();
            if c == '\n' || c == '\r' && !text[end..].starts_with('\n') {
                line_starts.push(end);
            } else if !c.is_ascii() {
                surplus += c.len_utf8() - c.len_utf16();
                surpluses.push((end, surplus));
            }
        }
        Self {
            text,
            line_starts,
            surpluses,
        }
    }

    fn units_before(&self, offset: usize) -> usize {
        let passed = self.surpluses.partition_point(|&(end, _)| end <= offset);
        offset
            - self.surpluses[..passed]
                .last()
                .map_or(0, |&(_, surplus)| surplus)
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_starts.partition_point(|&start| start <= offset) - 1;
        let column = self.units_before(offset) - self.units_before(self.line_starts[line]);
        Position::new(line as u32, column as u32)
    }

    pub fn range(&self, span: &ops::Range<usize>) -> Range {
        Range::new(self.position(span.start), self.position(span.end))
    }

    /// A position past the end of its line, or of the text, means that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(&start) = self.line_starts.get(position.line as usize) else {
            return self.text.len();
        };
        let mut units = 0;
        let mut rest = self.text[start..].char_indices();
        let found = rest.find(|&(_, c)| {
            units += c.len_utf16();
            units > position.character as usize || matches!(c, '\r' | '\n')
        });
        found.map_or(self.text.len(), |(at, _)| start + at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_utf16_units_after_any_line_end() {
        let text = Text::new("añ🚂b\r\nc\rd\n€e".into());
        for (letter, line, column) in [('b', 0, 4), ('c', 1, 0), ('d', 2, 0), ('e', 3, 1)] {
            let (offset, position) = (text.text.find(letter).unwrap(), Position::new(line, column));
            assert_eq!(
                (text.position(offset), text.offset(position)),
                (position, offset)
            );
        }
    }

    #[test]
    fn a_position_that_is_nowhere_means_the_nearest_before_it() {
        let text = Text::new("🚂\r\nb".into());
        let offsets = [(0, 1), (0, 99), (1, 99), (99, 0)];
        let offsets = offsets.map(|(line, column)| text.offset(Position::new(line, column)));
        assert_eq!(offsets, [0, 4, 7, 7]);
    }
}
