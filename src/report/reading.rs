//! Finding the reports in a text, whatever a chat or a mail program has done to its lines.

use std::io::{self, Read};

use super::copied::unpack;
use super::fault::Fault;
use super::file::{MARK, PlayReport};
use super::limits::MAX_BYTES;
use crate::text::{self, UNDECODED};

/// A message may hold several reports, and a fault in one does not lose those before it.
#[derive(Debug, Default, PartialEq)]
pub struct Reading {
    pub reports: Vec<PlayReport>,
    /// The first that was found.
    pub fault: Option<Fault>,
}

/// Whether a text is meant as a report, whole or not.
pub fn holds_report(text: &str) -> bool {
    text.len() <= MAX_BYTES && Reading::of(text).fault != Some(Fault::NoReport)
}

impl Reading {
    pub fn from_stream(bytes: io::Result<impl Read>) -> Self {
        match bytes.and_then(|bytes| text::read(bytes, MAX_BYTES)) {
            Ok(text) => Self::of(&text),
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Fault::TooLarge.into(),
            Err(error) => Fault::Unreadable(error.to_string()).into(),
        }
    }

    pub fn of(text: &str) -> Self {
        if text.len() > MAX_BYTES {
            return Fault::TooLarge.into();
        }
        let (whole, starts) = as_one_line(text);
        let mut reading = Self::default();
        let prose = reading.take_files(&whole, &starts);
        reading.take_words(&prose);
        // 0.3.0 saved an id's curly quotes as they are, and they have just been straightened.
        if matches!(reading.fault, Some(Fault::Malformed(..)))
            && !text.contains(UNDECODED)
            && let Ok((report, length)) = PlayReport::parse(text, |_| 0)
            && text[length..].trim().is_empty()
        {
            (reading.reports, reading.fault) = (vec![report], None);
        }
        if reading == Self::default() {
            reading.fault = Some(Fault::NoReport);
        }
        reading
    }

    /// Returns the text around them.
    fn take_files(&mut self, whole: &str, starts: &[usize]) -> String {
        let (key, mut prose, mut done) = (format!("\"{MARK}\""), String::new(), 0);
        while let Some(found) = whole[done..].find(&key) {
            let before = whole[done..done + found].trim_end();
            // Another program may have put the keys in another order.
            let brace = (before.strip_suffix('{').map(str::len)).or_else(|| before.find('{'));
            let Some(start) = brace.map(|brace| done + brace) else {
                self.fault = Some(Fault::Damaged);
                break;
            };
            let line_at = |byte| starts.partition_point(|&line| line <= start + byte);
            let parsed = PlayReport::parse(&whole[start..], line_at).and_then(
                |(report, length)| match whole[start..start + length].find(UNDECODED) {
                    Some(byte) => Err(Fault::Undecoded(line_at(byte))),
                    None => Ok((report, length)),
                },
            );
            match parsed {
                Ok((report, length)) => {
                    self.reports.push(report);
                    prose += &whole[done..start];
                    done = start + length;
                }
                Err(fault) => {
                    self.fault = Some(fault);
                    break;
                }
            }
        }
        prose + &whole[done..]
    }

    fn take_words(&mut self, prose: &str) {
        let is_kept = |c: &char| c.is_ascii_alphanumeric() || "+/-".contains(*c);
        let (bare, mut room) = (String::from_iter(prose.chars().filter(is_kept)), MAX_BYTES);
        let mark = format!("{MARK}-");
        let is_versioned = |rest: &&str| rest.chars().next().is_none_or(|c| c.is_ascii_digit());
        for rest in bare.split(&mark).skip(1).filter(is_versioned) {
            match unpack(rest, &mut room) {
                Ok(report) => self.reports.push(report),
                Err(Fault::TooLarge) => return self.fault = Some(Fault::TooLarge),
                Err(fault) => self.fault = self.fault.take().or(Some(fault)),
            }
        }
    }
}

impl From<Fault> for Reading {
    fn from(fault: Fault) -> Self {
        let (reports, fault) = (Vec::new(), Some(fault));
        Self { reports, fault }
    }
}

/// The lines, unquoted and joined by spaces, and the byte at which each begins there.
fn as_one_line(text: &str) -> (String, Vec<usize>) {
    let (mut whole, mut starts) = (String::new(), Vec::new());
    for (_, line) in text::lines(text) {
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '>' || c == '|');
        if !line.is_empty() && !whole.is_empty() {
            whole.push(' ');
        }
        starts.push(whole.len());
        whole.extend(line.trim_end().chars().map(|c| match c {
            '\u{a0}' => ' ',
            '“' | '”' => '"',
            _ => c,
        }));
    }
    (whole, starts)
}
