use std::fs;

use resvg::tiny_skia::{Color, Pixmap};
use tempfile::TempDir;

use super::picture::Landscape;

const RED: &str = r#"<rect width="16" height="9" fill="red"/>"#;

fn svg(inside: &str) -> Vec<u8> {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9">{inside}</svg>"#).into()
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut pixels = Pixmap::new(width, height).unwrap();
    pixels.fill(Color::from_rgba8(255, 0, 0, 255));
    pixels.encode_png().unwrap()
}

/// The pack is in `pack/`, and a red picture lies outside that.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("pack/art")).unwrap();
    fs::write(folder.path().join("outside.svg"), svg(RED)).unwrap();
    folder
}

fn read(folder: &TempDir, name: &str) -> Result<Landscape, String> {
    Landscape::read(&folder.path().join("pack/a.ron"), name).map_err(|finding| finding.cause)
}

fn with(folder: &TempDir, bytes: &[u8]) -> Result<Landscape, String> {
    fs::write(folder.path().join("pack/art/picture"), bytes).unwrap();
    read(folder, r"art\picture")
}

#[test]
fn either_kind_covers_any_shape_of_window() {
    let notepad = ["\u{feff}".as_bytes(), &svg(RED)].concat();
    for bytes in [notepad, png(16, 9)] {
        let landscape = with(&folder(), &bytes).unwrap();
        for (width, height) in [(64, 8), (9, 36)] {
            assert_eq!(
                landscape.rasterise(width, height),
                Pixmap::decode_png(&png(width, height)).ok()
            );
        }
    }
}

#[test]
fn text_is_drawn_whatever_font_it_asks_for() {
    let text = svg(r#"<text y="8" font-size="9" font-family="Unheard Of">Vía</text>"#);
    let drawn = with(&folder(), &text).unwrap().rasterise(64, 36).unwrap();
    assert!(drawn.pixels().iter().any(|pixel| pixel.alpha() > 0));
}

#[test]
fn a_picture_never_shows_another_file() {
    let folder = folder();
    let outside = folder.path().join("outside.svg").display().to_string();
    let image = format!(r#"<image href="{outside}" width="16" height="9"/>"#);
    let filter = format!(
        r#"<filter id="f"><feImage href="{outside}"/></filter><rect width="16" height="9" filter="url(#f)"/>"#
    );
    for inside in [image, filter] {
        let drawn = with(&folder, &svg(&inside)).unwrap().rasterise(16, 9);
        assert_eq!(drawn, Pixmap::new(16, 9));
    }
}

#[test]
fn a_picture_that_is_broken_or_huge_is_refused() {
    let nested = r#"<g id="/>"><!-- </g> -->"#.repeat(10_000) + &"</g>".repeat(10_000);
    let uses = |id: &str| format!(r##"<use href="#{id}"/>"##).repeat(250);
    let multiplied = format!(r#"<g id="a">{}</g>{}"#, RED.repeat(250), uses("a"));
    for (bytes, why) in [
        (Vec::new(), "is no SVG or PNG"),
        (b"\xff\xd8\xff\xe0".into(), "is no SVG or PNG"),
        (svg("<g>"), "is no SVG or PNG"),
        (png(16, 9)[..40].into(), "is no SVG or PNG"),
        (png(4097, 1), "too large"),
        (svg(&" ".repeat(8 << 20)), "too large"),
        (svg(&nested), "too large"),
        (svg(&multiplied), "too large"),
    ] {
        let cause = with(&folder(), &bytes).unwrap_err();
        assert!(cause.contains(why), "{cause}");
    }
}

#[test]
fn a_picture_must_be_a_file_in_the_packs_folder() {
    let folder = folder();
    let outside = folder.path().join("outside.svg");
    for name in [
        "../outside.svg",
        r"art\..\..\outside.svg",
        outside.to_str().unwrap(),
    ] {
        assert!(
            read(&folder, name)
                .unwrap_err()
                .contains("outside the pack's folder")
        );
    }
    for name in ["gone.svg", "art", "", "\0"] {
        assert!(read(&folder, name).unwrap_err().contains("cannot be read"));
    }
}

#[cfg(unix)]
#[test]
fn a_link_counts_for_where_it_leads() {
    let folder = folder();
    with(&folder, &svg(RED)).unwrap();
    for (link, target) in [
        ("near", "art/picture"),
        ("far", "../outside.svg"),
        ("up", ".."),
    ] {
        std::os::unix::fs::symlink(target, folder.path().join("pack").join(link)).unwrap();
    }
    assert!(read(&folder, "near").is_ok());
    for name in ["far", "up/outside.svg"] {
        assert!(
            read(&folder, name)
                .unwrap_err()
                .contains("outside the pack's folder")
        );
    }
}
