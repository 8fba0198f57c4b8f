//! A pack file's text, and places in it.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use super::finding::{Finding, Place, Report};
use super::syntax::{Node, Record};
use super::{MAX_BYTES, MAX_LEVELS};
use crate::text;

/// The distance between known positions. It bounds the work of finding any other.
const STRIDE: usize = 1024;
/// How many characters of a line are shown before a fault, and how many from it on.
const CONTEXT: usize = 48;

pub struct Source {
    pub name: String,
    pub text: String,
    milestones: OnceLock<Vec<Position>>,
}

#[derive(Clone, Copy)]
struct Position {
    line: usize,
    column: usize,
}

impl Position {
    const START: Self = Self { line: 1, column: 1 };

    fn after(self, bytes: &[u8]) -> Self {
        bytes
            .iter()
            .fold(self, |Self { line, column }, byte| match byte {
                b'\n' => Self {
                    line: line + 1,
                    column: 1,
                },
                // The later bytes of one character.
                0x80..=0xbf => Self { line, column },
                _ => Self {
                    line,
                    column: column + 1,
                },
            })
    }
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
        let name = path.to_string_lossy();
        let file = File::open(path).map_err(|error| Report::unreadable(&name, &error))?;
        Self::decode(&name, file)
    }

    pub fn decode(name: &str, bytes: impl Read) -> Result<Arc<Self>, Report> {
        match text::read(bytes, MAX_BYTES) {
            Ok(text) => Ok(Self::new(name, text)),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                let cause = format!(
                    "the file is larger than the limit of {} MiB",
                    MAX_BYTES >> 20
                );
                let fix =
                    format!("split it into several packs, of at most {MAX_LEVELS} levels each");
                Err(Report::new(vec![
                    Finding::error(cause, fix).at(Place::whole_file(name)),
                ]))
            }
            Err(error) => Err(Report::unreadable(name, &error)),
        }
    }

    /// The place of `part`, which is a slice of this text.
    pub fn place(&self, part: &str) -> Place {
        let start = span_in(&self.text, part).start;
        let bytes = self.text.as_bytes();
        let milestones = self.milestones.get_or_init(|| {
            let mut milestones = vec![Position::START];
            for (index, chunk) in bytes.chunks(STRIDE).enumerate() {
                milestones.push(milestones[index].after(chunk));
            }
            milestones
        });
        let Position { line, column } =
            milestones[start / STRIDE].after(&bytes[start - start % STRIDE..start]);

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
        Place {
            file: self.name.clone(),
            position: Some((line, column)),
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

/// Where `part`, which is a slice of `whole`, lies in it.
pub fn span_in(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// Where a level was read from. Places inside it are worked out only when there is something to report.
#[derive(Clone, Debug)]
pub struct Origin {
    pub source: Arc<Source>,
    pub span: Range<usize>,
}

impl Origin {
    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    /// The place of the part that `find` picks, or else of the level.
    pub fn place(&self, find: impl for<'a> FnOnce(&Record<'a>) -> Option<&'a str>) -> Place {
        let (kind, record) = Node(self.text()).variant();
        self.source
            .place(record.ok().and_then(|record| find(&record)).unwrap_or(kind))
    }
}
