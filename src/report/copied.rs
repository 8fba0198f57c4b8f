//! A report as one word for a message: `via-libre-report-VERSION-LENGTH-DATA`.
//!
//! The data is so many characters of base64, which spell the report's JSON as a gzip stream. It stands in no address,
//! so it keeps to the alphabet with no underscore, which a chat would take for markup.

use std::io::{Read, Write};

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::fault::Fault;
use super::file::{MARK, PlayReport, VERSION};

impl PlayReport {
    pub fn to_word(&self) -> String {
        pack(&serde_json::to_vec(self).expect("a report is plain data"))
    }
}

pub fn pack(json: &[u8]) -> String {
    let mut stream = GzEncoder::new(Vec::new(), Compression::best());
    let packed = stream.write_all(json).and_then(|()| stream.finish());
    let data = BASE64_STANDARD_NO_PAD.encode(packed.expect("memory takes any bytes"));
    format!("{MARK}-{VERSION}-{}-{data}", data.len())
}

/// `rest` follows the mark and its hyphen, and has no white space. What is unpacked is taken from `room`.
pub fn unpack(rest: &str, room: &mut usize) -> Result<PlayReport, Fault> {
    let mut parts = rest.splitn(3, '-');
    let mut number = || parts.next()?.parse::<u64>().ok();
    if number() > Some(VERSION) {
        return Err(Fault::Newer);
    }
    let (length, data) = number().zip(parts.next()).ok_or(Fault::CutShort)?;
    let is_digit = |c: &char| c.is_ascii_alphanumeric() || "+/".contains(*c);
    let data = String::from_iter(data.chars().filter(is_digit).take(length as usize));
    if (data.len() as u64) < length {
        return Err(Fault::CutShort);
    }
    let packed = (BASE64_STANDARD_NO_PAD.decode(data)).map_err(|_| Fault::Damaged)?;
    let mut json = Vec::new();
    let mut stream = GzDecoder::new(&packed[..]).take(*room as u64 + 1);
    let unpacked = stream.read_to_end(&mut json);
    *room = room.checked_sub(json.len()).ok_or(Fault::TooLarge)?;
    let json = unpacked.ok().and_then(|_| String::from_utf8(json).ok());
    let (report, _) = PlayReport::parse(&json.ok_or(Fault::Damaged)?, |_| 1)?;
    Ok(report)
}
