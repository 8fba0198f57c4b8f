//! Text on its way in from users' files, and on its way out to files and terminals.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// What a byte that does not decode becomes. Each reader reports it with its line.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// The bytes as valid UTF-8, whether they came as UTF-8 or, with a byte-order mark, as UTF-16.
pub fn decode(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(bytes)
}

/// All of the text, unless it is longer than `limit` bytes: then the error is `FileTooLarge`.
pub fn read(bytes: impl Read, limit: usize) -> io::Result<String> {
    let mut text = Vec::new();
    decode(bytes)
        .take(limit as u64 + 1)
        .read_to_end(&mut text)?;
    if text.len() > limit {
        let cause = format!("it is larger than the limit of {limit} bytes");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    String::from_utf8(text).map_err(io::Error::other)
}

pub fn read_file(path: &Path, limit: usize) -> io::Result<String> {
    read(File::open(path)?, limit)
}

/// Leaves the old file or the new one, whenever the program is stopped.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    // Writing through a link keeps the link.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(contents.as_ref())?;
    file.commit()
}

/// One line of a user's text with its control characters spelt out, so that it cannot drive a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_hidden =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_hidden) {
        return text.into();
    }
    let mut shown = String::new();
    for c in text.chars() {
        if is_hidden(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let utf16: Vec<u8> = "\u{feff}Vía"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for bytes in ["Vía".as_bytes(), "\u{feff}Vía".as_bytes(), &utf16] {
            assert_eq!(read(bytes, 99).unwrap(), "Vía");
        }
        assert_eq!(read(&b"V\xeda"[..], 99).unwrap(), format!("V{UNDECODED}a"));
    }

    #[test]
    fn text_past_the_limit_is_refused_even_in_mid_character() {
        let error = read("aí".as_bytes(), 1).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::FileTooLarge);
    }

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(printable("ñ\u{1b}[2J\n"), "ñ\\u{1b}[2J\\n");
    }
}
