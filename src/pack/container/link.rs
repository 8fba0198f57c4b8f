//! A pack as the end of an address: `#pack=VERSION-LENGTH-DATA`.
//!
//! The data is a gzip stream in base64url, of so many characters. It holds the pack's text and, after a byte that no
//! UTF-8 has, its picture.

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
const VERSION: u32 = 1;
const SEPARATOR: u8 = 0xff;
const DAMAGED: &str = "finding-unreadable-link";

/// Whether a link stands where a file's name was expected, alone or within a sentence.
pub fn is_link(path: &Path) -> bool {
    path.to_string_lossy().contains(MARK) && !files::is_file(path)
}

pub fn write(site: &str, text: &str, picture: Option<&[u8]>) -> String {
    let picture = picture.map(|bytes| [&[SEPARATOR][..], bytes].concat());
    let mut stream = GzEncoder::new(Vec::new(), Compression::best());
    let written = stream.write_all(&[text.as_bytes(), &picture.unwrap_or_default()].concat());
    let packed = written.and_then(|()| stream.finish());
    let data = BASE64_URL_SAFE_NO_PAD.encode(packed.expect("memory takes any bytes"));
    let page = site.split('#').next().unwrap_or(site);
    format!("{page}{MARK}{VERSION}-{}-{data}", data.len())
}

/// The pack's text, and its picture.
pub fn read(sentence: &str) -> Result<(Vec<u8>, Option<Vec<u8>>), Message> {
    let (_, rest) = sentence.split_once(MARK).ok_or(DAMAGED)?;
    let mut text = unpacked(rest)?;
    let picture = memchr::memchr(SEPARATOR, &text).map(|at| text.split_off(at).split_off(1));
    Ok((text, picture))
}

fn unpacked(rest: &str) -> Result<Vec<u8>, Message> {
    let cut_short = || Message::new("finding-unreadable-cut-link");
    let is_ours = |c: &char| c.is_ascii_alphanumeric() || "-_".contains(*c);
    let word = String::from_iter(rest.chars().take_while(is_ours));
    let (length, data): (usize, _) = match Vec::from_iter(word.splitn(3, '-'))[..] {
        [version, ..] if version.parse().is_ok_and(|found: u32| found > VERSION) => {
            return Err("finding-unreadable-newer-link".into());
        }
        [version, length, data] if version.parse() == Ok(VERSION) => {
            (length.parse().map_err(|_| DAMAGED)?, data)
        }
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
