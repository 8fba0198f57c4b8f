//! One value, as it is written.

use std::fmt::Display;
use std::mem;
use std::ops::Range;

use serde::de::DeserializeOwned;

use super::flaw::Flaw;
use super::tokens::{code_in, span_in};
use crate::pack::format::{MAX_LEVELS, MAX_PARTS};
use crate::pack::message::Message;
use crate::pack::translated::Text;
use crate::railway::MAX_SIDE;

/// The text of one value, with no comment at either end.
#[derive(Clone, Copy, Debug)]
pub struct Node<'a>(pub &'a str);

impl<'a> Node<'a> {
    /// The name that the value starts with, if any.
    pub fn word(self) -> &'a str {
        let end = self.0.find(|c: char| !c.is_alphanumeric() && c != '_');
        &self.0[..end.unwrap_or(self.0.len())]
    }

    /// `expected` is the id of the message for any other value.
    pub fn value<T: DeserializeOwned>(self, expected: &'static str) -> Result<T, Flaw<'a>> {
        let read = if self.0.contains('\r') {
            // A string may span lines.
            ron::from_str(&self.0.replace("\r\n", "\n"))
        } else {
            ron::from_str(self.0)
        };
        read.map_err(|_| Flaw::new(self.0, expected))
    }

    /// The values within the bracket that this one starts with, each with its key. A list's keys are empty.
    pub fn parts(self) -> Vec<(&'a str, Self)> {
        let (mut parts, mut depth, mut key) = (Vec::new(), 0, &self.0[..0]);
        let mut span: Option<Range<usize>> = None;
        for token in code_in(self.0) {
            let opens = matches!(token, "(" | "[" | "{");
            depth -= i32::from(matches!(token, ")" | "]" | "}"));
            match (depth, token) {
                (0, _) if opens => {}
                (1, ":") => key = span.take().map_or(key, |it| &self.0[it]),
                (1, ",") | (..=0, _) => {
                    let key = mem::replace(&mut key, &token[..0]);
                    parts.extend(span.take().map(|it| (key, Self(&self.0[it]))));
                }
                _ => {
                    let Range { start, end } = span_in(self.0, token);
                    span = Some(span.map_or(start, |it| it.start)..end);
                }
            }
            depth += i32::from(opens);
            // Nothing may have more, and millions would fill the memory.
            if depth <= 0 || parts.len() > MAX_LEVELS {
                break;
            }
        }
        parts
    }

    /// As [`Self::parts`], if the value starts with that bracket and has no more than `most`.
    pub fn parts_in(
        self,
        (bracket, expected): (char, &'static str),
        (most, too_many): (usize, &'static str),
    ) -> Result<Vec<(&'a str, Self)>, Flaw<'a>> {
        let parts = self.parts();
        let message = match self.0.starts_with(bracket) {
            true if parts.len() <= most => return Ok(parts),
            true => Message::new(too_many).with("limit", most),
            false => expected.into(),
        };
        Err(Flaw::new(self.0, message))
    }

    pub fn rows(self) -> Result<Vec<String>, Flaw<'a>> {
        let limit = (MAX_SIDE, "finding-too-many-rows");
        let rows = self.parts_in(('[', "finding-expected-rows"), limit)?;
        (rows
            .iter()
            .map(|(_, row)| row.value("finding-expected-row")))
        .collect()
    }

    /// `expected` has the messages for the map, a key and a value.
    pub fn map<K, V>(self, expected: [&'static str; 3]) -> Result<Vec<(K, V)>, Flaw<'a>>
    where
        K: DeserializeOwned + PartialEq + Display,
        V: DeserializeOwned,
    {
        let mut entries: Vec<(K, V)> = Vec::new();
        for (at, value) in
            self.parts_in(('{', expected[0]), (MAX_PARTS, "finding-too-many-keys"))?
        {
            let key: K = Self(at).value(expected[1])?;
            if entries.iter().any(|(earlier, _)| *earlier == key) {
                return Err(Flaw::repeated(at, &key.to_string()));
            }
            entries.push((key, value.value(expected[2])?));
        }
        Ok(entries)
    }

    pub fn id(self) -> Result<String, Flaw<'a>> {
        let id = Some(self.value::<String>("finding-expected-id")?);
        (id.filter(|id| !id.trim().is_empty())).ok_or_else(|| Flaw::new(self.0, "finding-empty-id"))
    }

    pub fn text(self) -> Result<Text, Flaw<'a>> {
        let expected = "finding-expected-text";
        if !self.0.starts_with('{') {
            return self.value::<String>(expected).map(Text::plain);
        }
        let all = self.map([
            expected,
            "finding-expected-language",
            "finding-expected-words",
        ])?;
        Text::translated(all).ok_or_else(|| Flaw::new(self.0, expected))
    }

    /// One of a few bare words. `unknown` is the id of the message for any other.
    pub fn choice<T: Copy>(self, unknown: &'static str, of: &[(&str, T)]) -> Result<T, Flaw<'a>> {
        let chosen = of.iter().find(|(name, _)| *name == self.0).map(|it| it.1);
        let names = || Vec::from_iter(of.iter().map(|&(name, _)| name));
        chosen.ok_or_else(|| Flaw::unknown(self.0, unknown, &names()))
    }

    /// The text that spells the character at `index` of this string; past its end, the closing quote.
    pub fn character(self, index: usize) -> &'a str {
        let is_raw = self.0.starts_with('r');
        let mut rest = self.0.split_once('"').map_or(self.0, |(_, inside)| inside);
        let mut spellings = std::iter::from_fn(|| {
            // A backslash at a line's end spells nothing, and nor does the white space after it.
            while !is_raw && matches!(rest.as_bytes(), [b'\\', b'\r' | b'\n', ..]) {
                rest = rest[1..].trim_start_matches([' ', '\t', '\r', '\n']);
            }
            let length = match rest.as_bytes() {
                [b'\r', b'\n', ..] => 2,
                [b'\\', b'u', ..] if !is_raw => rest.find('}')? + 1,
                [b'\\', b'x', ..] if !is_raw => {
                    // The first byte of a character in UTF-8 tells how many it has.
                    let first = u8::from_str_radix(rest.get(2..4)?, 16).ok()?;
                    4 * first.leading_ones().max(1) as usize
                }
                [b'\\', ..] if !is_raw => 2,
                _ => rest.chars().next()?.len_utf8(),
            };
            let spelling;
            (spelling, rest) = rest.split_at_checked(length)?;
            Some(spelling)
        });
        spellings.nth(index).unwrap_or(self.0)
    }
}
