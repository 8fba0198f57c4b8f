//! A file that people edit, field by field: a slip costs only its own field, and a write changes only what has changed.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use ron::value::RawValue;
use serde::de::{Deserializer, MapAccess, Visitor};

use super::document::{self, Document};

struct Field<'a> {
    name: &'a str,
    /// With no comment at either end.
    value: &'a str,
}

struct Fields;

impl<'a> Visitor<'a> for Fields {
    type Value = Vec<Field<'a>>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("fields")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        while let Some((name, value)) = map.next_entry::<_, &RawValue>()? {
            let value = value.trim().get_ron();
            fields.push(Field { name, value });
        }
        Ok(fields)
    }
}

/// With the place of the closing bracket. Nothing if the text is not RON.
fn fields(text: &str) -> Option<(Vec<Field<'_>>, usize)> {
    let mut reader = ron::Deserializer::from_str(text).ok()?;
    let fields = reader.deserialize_struct("Settings", &[], Fields).ok()?;
    let read = &text[..text.len() - reader.remainder().len()];
    reader.end().ok()?;
    Some((fields, read.rfind(')')?))
}

fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// RON ends a comment only at a line feed.
fn with_line_feeds(text: &str) -> Cow<'_, str> {
    match text.contains('\n') {
        true => text.into(),
        false => text.replace('\r', "\n").into(),
    }
}

/// Every field that is sound, and the line and the cause of each that is not. Of a repeated one, the last counts.
pub fn read<T: Document>(text: &str) -> Option<(T, Vec<String>)> {
    let text = &with_line_feeds(text);
    let (mut sound, mut slips) = (Vec::<(&str, String)>::new(), Vec::new());
    let (mut line, mut counted) = (1, 0);
    for Field { name, value } in fields(text)?.0 {
        let start = span(text, name).start;
        line += text[std::mem::replace(&mut counted, start)..start]
            .matches('\n')
            .count();
        let written = format!("{name}: {value}");
        match document::parse::<T>(&format!("({written})")) {
            Ok(_) => {
                if sound.iter().any(|(earlier, _)| *earlier == name) {
                    slips.push(format!("line {line}: `{name}` is given twice"));
                }
                sound.retain(|(earlier, _)| *earlier != name);
                sound.push((name, written));
            }
            Err(fault) => slips.push(format!("line {line}: {}", fault.split_once(": ")?.1)),
        }
    }
    let sound = Vec::from_iter(sound.into_iter().map(|(_, written)| written));
    Some((
        document::parse(&format!("({})", sound.join(","))).ok()?,
        slips,
    ))
}

/// The file with the fields that differ from `value` changed, and every other byte as it was.
pub fn rewrite<T: Document>(file: &str, value: &T) -> Option<String> {
    let old = document::to_text(&read::<T>(file)?.0).ok()?;
    let new = document::to_text(value).ok()?;
    let mut text = with_line_feeds(file).into_owned();
    for (old, new) in fields(&old)?.0.iter().zip(fields(&new)?.0) {
        if old.value != new.value {
            text = with_field(&text, new)?;
        }
    }
    (read::<T>(&text)?.0 == *value).then_some(text)
}

fn with_field(text: &str, Field { name, value }: Field) -> Option<String> {
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let value = value.replace('\n', line_end);
    let (written, close) = fields(text)?;
    let mut changed = text.to_owned();
    if let Some(old) = written.iter().rfind(|field| field.name == name) {
        let comments = comments_in(old.value).map(|comment| format!("{comment}{line_end}    "));
        changed.replace_range(
            span(text, old.value),
            &(String::from_iter(comments) + &value),
        );
        return Some(changed);
    }
    let starts_line = text[..close].ends_with('\n');
    let opening = if starts_line { "" } else { line_end };
    changed.insert_str(close, &format!("{opening}    {name}: {value},{line_end}"));
    // The field that was last may have had no comma.
    if fields(&changed).is_none() {
        changed.insert(span(text, written.last()?.value).end, ',');
    }
    Some(changed)
}

fn comments_in(mut value: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            value = &value[value.find(['"', '/'])?..];
            if value.starts_with('"') {
                let mut string = ron::Deserializer::from_str(value).ok()?;
                string.deserialize_str(serde::de::IgnoredAny).ok()?;
                value = string.remainder();
            } else {
                let end = match value.starts_with("//") {
                    true => value.find(['\r', '\n'])?,
                    false => value.find("*/")? + 2,
                };
                return value.split_at_checked(end).map(|(comment, rest)| {
                    value = rest;
                    comment
                });
            }
        }
    })
}
