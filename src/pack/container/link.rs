//! A pack as the end of an address: `#pack=VERSION-LENGTH-DATA`.
//!
//! The data is a gzip stream in base64url, of so many characters. It holds the pack's text and, after a byte that no
//! UTF-8 has, its pictures. In version 1 that is the landscape alone. In version 2 each has its name, that byte again,
//! and its length in four bytes before it.

use std::io::{Read, Write};
use std::path::Path;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::files;
use crate::pack::format::MAX_UNPACKED;
use crate::pack::message::Message;

const MARK: &str = "#pack=";
const NEWEST: u32 = 2;
const SEPARATOR: u8 = 0xff;
const DAMAGED: &str = "finding-unreadable-link";

/// Whether a link stands where a file's name was expected, alone or within a sentence.
pub fn is_link(path: &Path) -> bool {
    path.to_string_lossy().contains(MARK) && !files::is_file(path)
}

/// What follows a pack's text.
pub enum Cargo<'a> {
    /// Version 1, which every release opens.
    Landscape(Option<&'a [u8]>),
    Pictures(&'a [(&'a str, &'a [u8])]),
}

pub fn write(site: &str, text: &str, cargo: Cargo) -> String {
    let named = |&(name, bytes): &(&str, &[u8])| {
        let length = (bytes.len() as u32).to_be_bytes();
        [name.as_bytes(), &[SEPARATOR], &length, bytes].concat()
    };
    let (version, cargo) = match cargo {
        Cargo::Landscape(bytes) => (1, bytes.unwrap_or_default().to_vec()),
        Cargo::Pictures(all) => (2, all.iter().flat_map(named).collect()),
    };
    let separator = Vec::from_iter((!cargo.is_empty()).then_some(SEPARATOR));
    let mut stream = GzEncoder::new(Vec::new(), Compression::best());
    let written = stream.write_all(&[text.as_bytes(), &separator, &cargo].concat());
    let packed = written.and_then(|()| stream.finish());
    let data = BASE64_URL_SAFE_NO_PAD.encode(packed.expect("memory takes any bytes"));
    let page = site.split('#').next().unwrap_or(site);
    format!("{page}{MARK}{version}-{}-{data}", data.len())
}

pub fn text(sentence: &str) -> Result<Vec<u8>, Message> {
    let (_, rest) = sentence.split_once(MARK).ok_or(DAMAGED)?;
    let mut text = unpacked(rest)?;
    text.truncate(memchr::memchr(SEPARATOR, &text).unwrap_or(text.len()));
    Ok(text)
}

pub fn picture(sentence: &str, name: &str) -> Option<Vec<u8>> {
    let (_, rest) = sentence.split_once(MARK)?;
    let all = unpacked(rest).ok()?;
    let (_, mut cargo) = split(&all)?;
    if rest.starts_with("1-") {
        return Some(cargo.into());
    }
    loop {
        let (found, after) = split(cargo)?;
        let (length, after) = after.split_first_chunk()?;
        let (bytes, after) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if found == name.as_bytes() {
            return Some(bytes.into());
        }
        cargo = after;
    }
}

fn split(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    memchr::memchr(SEPARATOR, bytes).map(|at| (&bytes[..at], &bytes[at + 1..]))
}

fn unpacked(rest: &str) -> Result<Vec<u8>, Message> {
    let cut_short = || Message::new("finding-unreadable-cut-link");
    let is_ours = |c: &char| c.is_ascii_alphanumeric() || "-_".contains(*c);
    let word = String::from_iter(rest.chars().take_while(is_ours));
    let (length, data): (usize, _) = match Vec::from_iter(word.splitn(3, '-'))[..] {
        [version, ..] if version.parse().is_ok_and(|found: u32| found > NEWEST) => {
            return Err("finding-unreadable-newer-link".into());
        }
        ["1" | "2", length, data] => (length.parse().map_err(|_| DAMAGED)?, data),
        _ if word.chars().all(|c| c.is_ascii_digit() || c == '-') => return Err(cut_short()),
        _ => return Err(DAMAGED.into()),
    };
    if let Some(data) = data.get(..length) {
        return inflated(data);
    }
    // A mail program may have broken it into lines, and quoted them.
    let later = rest[word.len() - data.len()..].chars();
    let joined = later.filter(|c| !c.is_whitespace() && *c != '>');
    let joined = String::from_iter(joined.take_while(is_ours).take(length));
    inflated(&joined).map_err(|_| cut_short())
}

fn inflated(data: &str) -> Result<Vec<u8>, Message> {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(data).map_err(|_| DAMAGED)?;
    let mut bytes = Vec::new();
    let mut stream = GzDecoder::new(&packed[..]).take(MAX_UNPACKED as u64 + 1);
    match stream.read_to_end(&mut bytes) {
        Ok(..=MAX_UNPACKED) => Ok(bytes),
        Ok(_) => Err(Message::new("finding-unreadable-size").with("limit", MAX_UNPACKED >> 20)),
        Err(_) => Err(DAMAGED.into()),
    }
}
