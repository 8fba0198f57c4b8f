//! A program's text as letters, numbers and marks.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Lower(char),
    Upper(char),
    /// Saturates, so that any run of digits has a value.
    Number(i32),
    /// Any other character but white space.
    Mark(char),
    EndOfLine,
}

impl Symbol {
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Lower(_) | Self::Upper(_) | Self::Number(_))
    }

    pub fn is_arithmetic(self) -> bool {
        matches!(self, Self::Number(_) | Self::Mark('+' | '-'))
    }

    pub fn ends_argument(self) -> bool {
        matches!(self, Self::Mark(',' | ')') | Self::EndOfLine)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub symbol: Symbol,
    /// In bytes, from the start of the program.
    pub offset: usize,
}

/// The tokens of a text that lies `start` bytes into the program, then one `EndOfLine`.
pub fn split(text: &str, start: usize) -> impl Iterator<Item = Token> {
    let mut characters = text.char_indices().peekable();
    let tokens = std::iter::from_fn(move || {
        let (offset, first) = characters.find(|(_, c)| !c.is_whitespace())?;
        let symbol = match first {
            'a'..='z' => Symbol::Lower(first),
            'A'..='Z' => Symbol::Upper(first),
            '0'..='9' => {
                let mut end = offset + 1;
                while characters.next_if(|(_, c)| c.is_ascii_digit()).is_some() {
                    end += 1;
                }
                Symbol::Number(text[offset..end].parse().unwrap_or(i32::MAX))
            }
            _ => Symbol::Mark(first),
        };
        Some((symbol, offset))
    });
    tokens
        .chain([(Symbol::EndOfLine, text.trim_end().len())])
        .map(move |(symbol, offset)| Token {
            symbol,
            offset: start + offset,
        })
}

/// One for each letter and each whole number. The text need not be a finished program.
pub fn count_bytes(source: &str) -> u32 {
    let counted = split(source, 0).filter(|token| token.symbol.is_counted());
    counted.count() as u32
}
