use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::bundle::{Bundle, LINK_LENGTH};
use crate::pack::container::archive;
use crate::pack::container::link::{self, Cargo};
use crate::pack::editing::{Document, SaveError};
use crate::pack::folder::{SHIPPED, packs_in};
use crate::pack::format::{MAX_FILES, MAX_UNPACKED};
use crate::pack::ids::stable_hash;
use crate::pack::level_pack::{Line, Pack};
use crate::pack::pictures::{Unfit, picture_bytes};

const SITE: Option<&str> = Some("https://example.org/games/via-libre/");
const PICTURE: &[u8] = include_bytes!("../../../tests/formats/pack-1-country.svg");

fn text(fields: &str, row: &str) -> String {
    format!(
        "// Mine.\n(format: 1, id: \"trip\", {fields} levels: [Railway(id: \"a\", rows: [\"{row}\"])])"
    )
}

fn naming(picture: &str) -> String {
    text(&format!("landscape: {picture:?},"), "1.1")
}

fn put(folder: &TempDir, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let file = folder.path().join(name);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

/// With the names exactly as given.
fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = memchr::memmem::find(&bytes, old) {
        bytes[at..at + new.len()].copy_from_slice(new);
    }
    bytes
}

fn link_to(file: &Path) -> String {
    Bundle::read(file).unwrap().to_link(SITE).unwrap().address
}

fn refusal(path: impl AsRef<Path>) -> String {
    let report = Pack::read(path.as_ref()).unwrap_err();
    assert_ne!(report.brief(), report.in_language("es").brief());
    report.brief()
}

#[test]
fn a_zip_and_a_link_hold_the_pack_and_its_picture() {
    let folder = TempDir::new().unwrap();
    put(&folder, "art/hills.svg", PICTURE);
    let file = put(&folder, "a.ron", naming(r".\art\hills.svg"));
    let zip = put(
        &folder,
        "far/a.ZIP",
        Bundle::read(&file).unwrap().to_zip().unwrap(),
    );
    for shared in [zip.clone(), link_to(&file).into(), link_to(&zip).into()] {
        assert_eq!(Pack::read(&shared), Pack::read(&file));
        assert_eq!(picture_bytes(&shared, r".\art\hills.svg").unwrap(), PICTURE);
    }
    assert!(Document::open(&zip).unwrap().text().starts_with("// Mine."));
}

#[test]
fn a_released_link_opens() {
    let link = Path::new(include_str!("../../../tests/formats/link-1.txt"));
    let pack = Pack::parse(
        "",
        include_bytes!("../../../tests/formats/pack-1-country.ron"),
    );
    assert_eq!(Pack::read(link), pack);
    assert_eq!(picture_bytes(link, "pack-1-country.svg").unwrap(), PICTURE);
}

#[test]
fn every_shipped_pack_goes_into_a_link_and_a_country_into_a_short_one() {
    let folder = TempDir::new().unwrap();
    for shipped in SHIPPED.files() {
        let file = put(&folder, "a.ron", shipped.contents());
        let (pack, link) = (Pack::read(&file).unwrap(), link_to(&file));
        let fits = link.len() <= LINK_LENGTH || pack.line != Line::Main;
        assert!(fits, "{}: {}", pack.id, link.len());
        assert_eq!(Pack::read(link.as_ref()).unwrap(), pack);
    }
}

#[test]
fn a_picture_that_does_not_fit_stays_out_of_a_link() {
    let folder = TempDir::new().unwrap();
    let noise = (0..900).map(|n| format!("{:x}", stable_hash(&format!("{n} and more"))));
    put(
        &folder,
        "a.svg",
        format!("<svg><!-- {} --></svg>", String::from_iter(noise)),
    );
    let bundle = Bundle::read(&put(&folder, "a.ron", naming("a.svg"))).unwrap();
    let link = bundle.to_link(SITE).unwrap();
    assert!(link.left_out == ["a.svg"] && link.address.len() < 300);
    assert_eq!(Pack::read(link.address.as_ref()).unwrap().landscape, None);
}

#[test]
fn a_link_is_found_in_a_message_and_says_when_it_is_not_whole() {
    let folder = TempDir::new().unwrap();
    let link = link_to(&put(&folder, "a.ron", text("", "1.1")));
    let (start, end) = link.split_at(80);
    for message in [
        format!("Try <{link}>, or a.zip"),
        format!("> {start}\r\n> {end}\r\nBye"),
    ] {
        assert_eq!(Pack::read(message.as_ref()).unwrap().id, "trip");
    }
    for length in link.find('=').unwrap() + 1..link.len() {
        for after in ["", "… Have fun", " and so on"] {
            let cut = refusal(format!("{}{after}", &link[..length]));
            assert!(cut.starts_with("link: the link was cut short"), "{cut}");
        }
    }
    assert!(refusal(format!("{start}AAAA{}", &end[4..])).contains("damaged"));
    assert!(refusal(link.replace("=1-", "=3-")).contains("newer version"));
}

#[test]
fn a_folder_opens_as_windows_or_macos_zips_it() {
    let (folder, pack) = (TempDir::new().unwrap(), naming("Art/montaña.svg"));
    let macos = zipped(&[
        ("__MACOSX/Trip/._a.ron", b"\0\x05"),
        ("Trip/.DS_Store", b"\0"),
        ("Trip/._a.ron", b"\0\x05"),
        ("Trip/old/a.ron", b"("),
        ("Trip/a.ron", pack.as_bytes()),
        ("Trip/Art/montanXXa.svg", PICTURE),
    ]);
    let windows = zipped(&[
        (r"My trip\A.RON", format!("\u{feff}{pack}").as_bytes()),
        (r"My trip\Thumbs.db", b"\0"),
        (r"My trip\art\montaXa.SVG", PICTURE),
    ]);
    for bytes in [
        replaced(macos, b"montanXX", "montan\u{303}".as_bytes()),
        replaced(windows, b"montaXa", b"monta\xa4a"),
    ] {
        let zip = put(&folder, "a.zip", bytes);
        assert_eq!(Pack::read(&zip).unwrap().id, "trip");
        assert_eq!(picture_bytes(&zip, "Art/montaña.svg").unwrap(), PICTURE);
    }
}

#[test]
fn a_zip_that_is_no_pack_or_passes_a_limit_says_which() {
    let (folder, pack) = (TempDir::new().unwrap(), text("", "1.1"));
    let sound = zipped(&[("a.ron", pack.as_bytes())]);
    let claiming = |size: usize| {
        let (mut bytes, at) = (
            sound.clone(),
            memchr::memmem::find(&sound, b"PK\x01\x02").unwrap(),
        );
        bytes[at + 24..at + 28].copy_from_slice(&(size as u32).to_le_bytes());
        bytes
    };
    let names = Vec::from_iter((0..=MAX_FILES).map(|number| number.to_string()));
    let many = Vec::from_iter(names.iter().map(|name| (name.as_str(), &b"GIF89a"[..])));
    for (bytes, cause) in [
        (pack.clone().into(), "cannot be read as a zip"),
        (sound[..sound.len() - 9].into(), "cannot be read as a zip"),
        (zipped(&[("../a.ron", pack.as_bytes())]), "holds no pack"),
        (
            zipped(&[("a.ron", b""), ("b.ron", b"")]),
            "`a.ron` and `b.ron`",
        ),
        (zipped(&[("in/a.ron", b"\n(format 1")]), "a.zip/in/a.ron:2:"),
        (claiming(MAX_UNPACKED + 1), "limit of 64 MiB"),
        (claiming(5), "cannot be read as a zip"),
        (archive::write(many).unwrap(), "limit of 1000 files"),
    ] {
        let refusal = refusal(put(&folder, "a.zip", bytes));
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn nothing_beside_a_shared_pack_is_read_and_only_pictures_are_handed_on() {
    let folder = TempDir::new().unwrap();
    let beside = put(&folder, "beside.svg", PICTURE);
    let pack = naming("beside.svg");
    let zip = zipped(&[("in/a.ron", pack.as_bytes()), ("beside.svg", PICTURE)]);
    let zip = put(&folder, "a.zip", zip);
    assert_eq!(picture_bytes(&zip, "beside.svg"), Err(Unfit::Missing));
    let link = PathBuf::from(link::write("", &pack, Cargo::Landscape(Some(PICTURE))));
    for name in ["../beside.svg", r"C:\beside.svg", beside.to_str().unwrap()] {
        assert_eq!(picture_bytes(&zip, name), Err(Unfit::Outside));
        assert_eq!(picture_bytes(&link, name), Err(Unfit::Outside));
    }
    // A copy that was saved from the editor would put it among the player's packs.
    assert_eq!(picture_bytes(&link, "planted.ron"), Err(Unfit::Broken));

    put(&folder, "diary.txt", "Dear diary");
    let bundle = Bundle::read(&put(&folder, "a.ron", naming("diary.txt"))).unwrap();
    let bytes = bundle.to_zip().unwrap();
    assert!(bundle.lacks.len() == 1 && memchr::memmem::find(&bytes, b"diary.txt").is_none());
}

#[test]
fn a_newer_version_takes_the_place_of_its_own_pack_alone() {
    let (folder, kept) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let keep = |text: String| {
        let bundle = Bundle::read(&put(&folder, "a.ron", text)).unwrap();
        let file = bundle.keep_in(kept.path()).unwrap();
        assert_eq!(Pack::read(&file).unwrap(), bundle.pack);
        file.strip_prefix(kept.path()).unwrap().to_owned()
    };
    for (fields, row, file) in [
        (r#"name: "Trip","#, "1.1", "trip-1.zip"),
        (r#"name: "Trip","#, "1.11", "trip-1.zip"),
        (r#"name: "Tour", author: "Ana","#, "1.11", "trip-1.zip"),
        (r#"name: "Ride", author: "Ana","#, "11.1", "trip-1.zip"),
        (r#"name: "Ride", author: "Bo","#, "11.1", "trip-2.zip"),
        (r#"name: "Other","#, "1..1", "trip-3.zip"),
    ] {
        assert_eq!(keep(text(fields, row)), Path::new(file), "{fields}");
    }
    let climbing = text("", "1.1").replace("trip", "../../NUL");
    assert_eq!(keep(climbing), Path::new("packnul-1.zip"));
}

#[test]
fn a_shared_pack_is_edited_only_as_a_copy() {
    let folder = TempDir::new().unwrap();
    let bytes = zipped(&[("a.ron", naming("a.svg").as_bytes()), ("a.svg", PICTURE)]);
    let zip = put(&folder, "a.zip", &bytes);
    for (shared, copy) in [
        (zip.clone(), "one/b.ron"),
        (link_to(&zip).into(), "two/b.ron"),
    ] {
        let (document, copy) = (Document::open(&shared).unwrap(), folder.path().join(copy));
        assert!(!document.is_dirty());
        assert!(matches!(document.replace(), Err(SaveError::ReadOnly)));
        document.save_copy(&copy).unwrap();
        assert!(fs::read_to_string(&copy).unwrap().lines().count() > 1);
        assert_eq!(picture_bytes(&copy, "a.svg").unwrap(), PICTURE);
    }
    assert_eq!(fs::read(&zip).unwrap(), bytes);
}

#[test]
fn a_folder_lists_a_zip_unless_its_source_is_beside_it() {
    let folder = TempDir::new().unwrap();
    let [a, _, b] = ["a.ron", "a.zip", "b.zip"].map(|name| put(&folder, name, ""));
    assert_eq!(packs_in(folder.path()).unwrap(), [a, b]);
}

proptest! {
    #![proptest_config(crate::seeded::seeded(150))]

    #[test]
    fn fuzz_a_damaged_zip_or_link_is_refused_or_read_rightly(place: usize, byte: u8) {
        let (folder, text) = (TempDir::new().unwrap(), text("", "1.1"));
        let damaged = |mut bytes: Vec<u8>| {
            let at = place % bytes.len();
            bytes[at] = byte;
            bytes
        };
        let zip = put(&folder, "a.zip", damaged(zipped(&[("a.ron", text.as_bytes())])));
        let link = damaged(link::write("", &text, Cargo::Landscape(None)).into());
        for shared in [zip, String::from_utf8_lossy(&link).into_owned().into()] {
            if let Ok(pack) = Pack::read(&shared) {
                prop_assert_eq!(pack, Pack::parse("", text.as_bytes()).unwrap());
            }
        }
    }
}
