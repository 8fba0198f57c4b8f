//! A pack in a zip, whether this program made it or someone zipped a folder.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use memchr::memmem;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::files;
use crate::pack::format::{MAX_FILES, MAX_UNPACKED};
use crate::pack::message::{Message, quoted};

/// How each entry of a zip's directory begins, and how the directory ends.
const ENTRY: &[u8] = b"PK\x01\x02";
const ENDING: &[u8] = b"PK\x05\x06";
/// A zip has one, and one for each zip stored in it. The library would search the whole file for each.
const MOST_ENDINGS: usize = 16;

pub fn is_zip(path: &Path) -> bool {
    (path.extension()).is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// The same files always give the same bytes.
pub fn write<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // A pack may spell one file's name in two ways.
    let mut written = HashSet::new();
    for (name, bytes) in files
        .into_iter()
        .filter(|file| written.insert(plain(file.0)))
    {
        let method = match image::guess_format(bytes) {
            Ok(_) => CompressionMethod::Stored,
            Err(_) => CompressionMethod::Deflated,
        };
        let options = SimpleFileOptions::default().compression_method(method);
        zip.start_file(plain(name), options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub struct Archive {
    zip: ZipArchive<Cursor<Vec<u8>>>,
    /// Each ordinary file's name, and its number in the zip.
    files: Vec<(String, usize)>,
    pack: (String, usize),
}

impl Archive {
    /// Every limit is checked here, and nothing is unpacked.
    pub fn open(path: &Path) -> Result<Self, Message> {
        let too_large =
            || Message::new("finding-unreadable-size").with("limit", MAX_UNPACKED >> 20);
        let mut bytes = Vec::new();
        let file = files::open(path).map(|file| file.take(MAX_UNPACKED as u64));
        (file.and_then(|mut file| file.read_to_end(&mut bytes)))
            .map_err(|error| Message::new("finding-unreadable").with_english_detail(error))?;
        let has_over = |most, mark: &[u8]| memmem::find_iter(&bytes, mark).nth(most).is_some();
        if bytes.len() == MAX_UNPACKED {
            return Err(too_large());
        } else if has_over(MAX_FILES, ENTRY) {
            return Err(Message::new("finding-unreadable-count").with("limit", MAX_FILES));
        } else if has_over(MOST_ENDINGS, ENDING) {
            return Err(damaged("it holds too many other zips"));
        }

        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let (mut files, mut size) = (Vec::new(), 0_u64);
        for number in 0..zip.len() {
            let entry = zip.by_index_raw(number).map_err(damaged)?;
            size = size.saturating_add(entry.size());
            // macOS writes UTF-8 and does not say so.
            let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
            files.extend(entry.is_file().then(|| (plain(name), number)));
        }
        if size > MAX_UNPACKED as u64 {
            return Err(too_large());
        }
        let pack = only_pack(&files)?;
        Ok(Self { zip, files, pack })
    }

    pub fn pack_name(&self) -> &str {
        &self.pack.0
    }

    pub fn pack(&mut self) -> Result<Vec<u8>, Message> {
        self.unpacked(self.pack.1).map_err(damaged)
    }

    /// Found as leniently as the designer's own system would have found it.
    pub fn picture(&mut self, name: &str) -> Option<Vec<u8>> {
        let (folder, _) = self.pack.0.rsplit_once('/').unwrap_or_default();
        let wanted = plain(&format!("{folder}/{name}"));
        let spellings: [fn(&str) -> String; 3] = [str::to_owned, str::to_lowercase, outline];
        let number = spellings.into_iter().find_map(|spelt| {
            let wanted = spelt(&wanted);
            let mut alike = self.files.iter().filter(|file| spelt(&file.0) == wanted);
            let (_, number) = alike.next()?;
            alike.next().is_none().then_some(*number)
        })?;
        self.unpacked(number).ok()
    }

    /// An entry gets no more room than it declared.
    fn unpacked(&mut self, number: usize) -> io::Result<Vec<u8>> {
        let entry = self.zip.by_index(number)?;
        let (size, mut bytes) = (entry.size(), Vec::new());
        match entry.take(size + 1).read_to_end(&mut bytes)? as u64 == size {
            true => Ok(bytes),
            false => Err(io::Error::other(
                "a file in it is not the size that it says",
            )),
        }
    }
}

fn damaged(cause: impl Display) -> Message {
    Message::new("finding-unreadable-zip").with_english_detail(cause)
}

/// The pack that lies in the fewest folders. Hidden files do not count, nor what macOS adds.
fn only_pack(files: &[(String, usize)]) -> Result<(String, usize), Message> {
    let is_hidden = |part: &str| part.starts_with('.') || part == "__MACOSX";
    let is_pack = |name: &str| name.to_lowercase().ends_with(".ron");
    let depth = |name: &str| name.matches('/').count();
    let mut packs = Vec::from_iter(files);
    packs.retain(|(name, _)| is_pack(name) && !name.split('/').any(is_hidden));
    packs.sort_by_key(|(name, _)| depth(name));
    match packs[..] {
        [] => Err("finding-unreadable-no-pack".into()),
        [(one, _), (other, _), ..] if depth(one) == depth(other) => {
            let message = Message::new("finding-unreadable-two-packs").with("one", quoted(one));
            Err(message.with("other", quoted(other)))
        }
        [pack, ..] => Ok(pack.clone()),
    }
}

fn plain(name: &str) -> String {
    let parts = name.split(['/', '\\']);
    Vec::from_iter(parts.filter(|part| !matches!(*part, "" | "."))).join("/")
}

/// With a `?` for each letter beyond ASCII. Windows writes those in its own code page, and macOS writes an accent
/// apart from its letter.
fn outline(name: &str) -> String {
    let mut outline = String::new();
    for letter in name.chars() {
        if ('\u{300}'..='\u{36f}').contains(&letter) {
            outline.pop();
        }
        outline.push(if letter.is_ascii() { letter } else { '?' });
    }
    outline.to_lowercase()
}
