//! A pack file's text, and places in it.

use std::fmt;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::tokens::span_in;
use crate::pack::container;
use crate::pack::finding::{Location, QuickFix, Report};
use crate::pack::format::{MAX_BYTES, MAX_LEVELS};
use crate::pack::message::Message;
use crate::{files, text};

/// The distance between known positions. It bounds the work of finding any other.
const STRIDE: usize = 1024;
/// How many characters of a line are shown before a fault, and how many from it on.
const CONTEXT: usize = 48;

pub struct Source {
    pub name: String,
    pub text: String,
    milestones: OnceLock<Vec<Position>>,
}

/// A line and a column, from 1.
type Position = (usize, usize);

fn position_after(start: Position, bytes: &[u8]) -> Position {
    bytes.iter().fold(start, |(line, column), byte| match byte {
        b'\n' => (line + 1, 1),
        // The later bytes of one character.
        0x80..=0xbf => (line, column),
        _ => (line, column + 1),
    })
}

fn refusal(name: &str, error: io::Error) -> Report {
    let message = match error.kind() {
        io::ErrorKind::FileTooLarge => Message::new("finding-too-large")
            .with("limit", MAX_BYTES >> 20)
            .with("levels", MAX_LEVELS),
        _ => Message::new("finding-unreadable").with_english_detail(error),
    };
    Report::about_file(name, message)
}

impl Source {
    pub fn new(name: &str, mut text: String) -> Arc<Self> {
        // To RON only a line feed ends a comment, so one that ends in a lone CR would swallow the next line.
        if text.matches('\r').count() > text.matches("\r\n").count() {
            let pieces = text.split("\r\n").map(|piece| piece.replace('\r', "\n"));
            text = Vec::from_iter(pieces).join("\r\n");
        }
        Arc::new(Self {
            name: name.into(),
            text,
            milestones: OnceLock::new(),
        })
    }

    pub fn open(path: &Path) -> Result<Arc<Self>, Report> {
        let name = container::name_of(path);
        if container::is_shared(path) {
            let found = container::text_in(path);
            let (name, bytes) = found.map_err(|fault| Report::about_file(&name, fault))?;
            return Self::decode(&name, &bytes[..]);
        }
        let file = files::open(path).map_err(|error| refusal(&name, error))?;
        Self::decode(&name, file)
    }

    pub fn decode(name: &str, bytes: impl Read) -> Result<Arc<Self>, Report> {
        let text = text::read(bytes, MAX_BYTES).map_err(|error| refusal(name, error))?;
        Ok(Self::new(name, text))
    }

    /// The edit that puts `text` in place of `part`, which is a slice of this text.
    pub fn replacing(&self, part: &str, text: impl Into<String>) -> Box<QuickFix> {
        Box::new(QuickFix {
            span: span_in(&self.text, part),
            text: text.into(),
        })
    }

    /// The place of `part`, which is a slice of this text.
    pub fn place(&self, part: &str) -> Location {
        let start = span_in(&self.text, part).start;
        let bytes = self.text.as_bytes();
        let milestones = self.milestones.get_or_init(|| {
            let mut milestones = vec![(1, 1)];
            for (index, chunk) in bytes.chunks(STRIDE).enumerate() {
                milestones.push(position_after(milestones[index], chunk));
            }
            milestones
        });
        let last_stretch = &bytes[start - start % STRIDE..start];

        let in_line = |c: &char| !matches!(c, '\n' | '\r');
        let before = self.text[..start].chars().rev().take_while(in_line);
        let mut before: Vec<char> = cut(before).collect();
        before.reverse();
        let rest: Vec<char> = cut(self.text[start..].chars().take_while(in_line)).collect();
        let (marked, after) = rest.split_at(part.chars().take(rest.len()).count());
        let [before, marked, after] = [&before[..], marked, after].map(|characters| {
            let piece = String::from_iter(characters).replace('\t', "    ");
            text::printable(&piece).into_owned()
        });
        Location {
            file: self.name.clone(),
            position: Some(position_after(milestones[start / STRIDE], last_stretch)),
            span: span_in(&self.text, part),
            marked: before.len()..before.len() + marked.len(),
            excerpt: before + &marked + &after,
        }
    }
}

fn cut(characters: impl Iterator<Item = char>) -> impl Iterator<Item = char> {
    let shown = characters.take(CONTEXT + 1).enumerate();
    shown.map(|(index, c)| if index == CONTEXT { '…' } else { c })
}

impl fmt::Debug for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(formatter)
    }
}
