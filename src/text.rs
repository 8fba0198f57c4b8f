//! Text on its way in from users' files, and on its way out to terminals.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::files;

/// What a byte that does not decode becomes. Each reader reports it with its line.
pub const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// Large enough that a long file takes few system calls. It is no multiple of a page: some processors copy
/// many times slower between two buffers that start at nearly the same place in their pages.
const BUFFER_BYTES: usize = 60_000;

/// The bytes as valid UTF-8, whether they came as UTF-8 or, with a byte-order mark, as UTF-16.
fn decode(bytes: impl Read) -> impl BufRead {
    // The decoder reads again after the end, and a terminal would wait for a second Ctrl+D. A chain stays ended.
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build_with_buffer(bytes.chain(io::empty()), vec![0; BUFFER_BYTES])
        .expect("the buffer holds a character");
    // Asked for less than a character's room, the decoder cuts the last character short.
    BufReader::with_capacity(BUFFER_BYTES, decoder)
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
    read(files::open(path)?, limit)
}

#[derive(Default)]
pub struct Line {
    /// From 1.
    pub number: usize,
    bytes: Vec<u8>,
}

impl Line {
    /// Cheaper than [`Self::text`], for a line that need not be checked as UTF-8 again.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.bytes).expect("decoded text splits cleanly at a line end")
    }
}

/// The lines of a stream, ended by LF, CRLF or CR. Each is handed over as soon as it is complete.
pub struct Lines<'a> {
    text: Box<dyn BufRead + 'a>,
    limit: usize,
    count: usize,
    after_cr: bool,
}

impl<'a> Lines<'a> {
    pub fn new(bytes: impl Read + 'a, limit: usize) -> Self {
        Self {
            text: Box::new(decode(bytes)),
            limit,
            count: 0,
            after_cr: false,
        }
    }

    /// Fills `line` with the next one, if there is one. Past the limit, the error is `FileTooLarge`.
    pub fn read(&mut self, line: &mut Line) -> io::Result<bool> {
        self.count += 1;
        line.number = self.count;
        line.bytes.clear();
        if std::mem::take(&mut self.after_cr) && self.text.fill_buf()?.starts_with(b"\n") {
            self.text.consume(1);
        }
        loop {
            let chunk = self.text.fill_buf()?;
            let end = memchr::memchr2(b'\n', b'\r', chunk);
            let length = end.unwrap_or(chunk.len());
            if line.bytes.len() + length > self.limit {
                line.bytes.clear();
                let cause = format!("it is longer than the limit of {} bytes", self.limit);
                return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
            }
            line.bytes.extend_from_slice(&chunk[..length]);
            if end.is_some() {
                self.after_cr = chunk[length] == b'\r';
                self.text.consume(length + 1);
                return Ok(true);
            }
            if length == 0 {
                return Ok(!line.bytes.is_empty());
            }
            self.text.consume(length);
        }
    }
}

/// The lines of a text with their byte offsets, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut start = 0;
    text.split(['\n', '\r']).filter_map(move |line| {
        let offset = start;
        start += line.len() + 1;
        let inside_crlf = text[..offset].ends_with('\r') && text[offset..].starts_with('\n');
        (!inside_crlf).then_some((offset, line))
    })
}

/// A spreadsheet's `sep=;`.
pub fn names_separator(line: &str) -> bool {
    let bare = line.trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c));
    bare.eq_ignore_ascii_case("sep=")
}

/// A chat's code fence: three backticks or tildes, and maybe a language's name.
pub fn is_fence(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let marks = line.iter().take_while(|byte| b"`~".contains(byte)).count();
    let name = line[marks..].trim_ascii();
    marks >= 3
        && name
            .iter()
            .all(|byte| byte.is_ascii_alphabetic() || b",;".contains(byte))
}

/// Names a character that has no place where it stands.
pub fn describe_stray(found: char) -> String {
    if found == UNDECODED {
        "a byte does not decode; save the file as UTF-8".into()
    } else {
        format!("unexpected character {found:?}")
    }
}

/// Whether the character could drive a terminal, break a line or reverse it.
pub fn is_hidden(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One line of a user's text with its hidden characters spelt out.
pub fn printable(text: &str) -> Cow<'_, str> {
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

/// At most so many characters of the text, with an ellipsis for any more.
pub fn shortened(text: &str, characters: usize) -> Cow<'_, str> {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// `1 row` or `2 rows`, for the English of the command line.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// For a heading. Greek loses its accents there.
pub fn in_capitals(text: &str) -> String {
    let bare = |letter| {
        "ΆΈΉΊΌΎΏ"
            .chars()
            .zip("ΑΕΗΙΟΥΩ".chars())
            .find(|it| it.0 == letter)
    };
    let capitals = text.to_uppercase().replace("\u{308}\u{301}", "\u{308}");
    String::from_iter(
        capitals
            .chars()
            .map(|letter| bare(letter).map_or(letter, |it| it.1)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_greek_capitals_lose_their_accents() {
        assert_eq!(
            in_capitals("Ελλάδα, Ήπειρος, Perú"),
            "ΕΛΛΑΔΑ, ΗΠΕΙΡΟΣ, PERÚ"
        );
    }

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
    fn text_that_ends_in_mid_character_ends_undecoded_at_any_length() {
        for length in 0..300 {
            let start = "a".repeat(length);
            let utf16 = format!("\u{feff}{start}");
            let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
            for bytes in [[start.as_bytes(), b"\xe2\x82"], [&utf16, b"a"]] {
                let text = read(&bytes.concat()[..], 999).unwrap();
                assert_eq!(text, format!("{start}{UNDECODED}"));
            }
        }
    }

    #[test]
    fn nothing_is_read_after_the_end() {
        /// Like a terminal, it has more to give after each end.
        struct Typed(Vec<&'static [u8]>);
        impl Read for Typed {
            fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
                self.0.remove(0).read(buffer)
            }
        }
        let typed = Typed(vec![b"10\n", b"", b"01\n", b"", b""]);
        assert_eq!(read(typed, 99).unwrap(), "10\n");
    }

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(printable("ñ\u{1b}[2J\n"), "ñ\\u{1b}[2J\\n");
    }
}
