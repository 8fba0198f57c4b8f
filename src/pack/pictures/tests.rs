use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use resvg::tiny_skia::{Color, Pixmap};
use tempfile::TempDir;

use super::own::OwnPicture;
use super::painting::{Frame, Painting};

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

fn read(folder: &TempDir, name: &str) -> Result<Painting, String> {
    let own = OwnPicture::new(&folder.path().join("pack/a.ron"), name, None);
    let drawn = own.bytes().and_then(|it| Painting::drawn_apart(&it, None));
    drawn.map_err(|unfit| own.refusal(unfit).cause)
}

fn with(folder: &TempDir, bytes: &[u8]) -> Result<Painting, String> {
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
        let drawn = with(&folder, &svg(&inside)).unwrap();
        assert_eq!(drawn.rasterise(16, 9), Pixmap::new(16, 9));
        assert!(
            drawn
                .warning("a.svg")
                .unwrap()
                .cause
                .contains("<image href=")
        );
    }
}

#[test]
fn a_picture_that_is_broken_or_huge_is_refused() {
    for (bytes, why) in [
        (Vec::new(), "is no SVG, PNG"),
        (b"\xff\xd8\xff\xe0".into(), "is no SVG, PNG"),
        (svg("<g>"), "is no SVG, PNG"),
        (png(16, 9)[..40].into(), "is no SVG, PNG"),
        (vec![b' '; (32 << 20) + 1], "too large"),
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

fn colour_at(drawn: &Painting, row: u32) -> [u8; 3] {
    let pixel = drawn.rasterise(16, 16).unwrap().pixel(8, row).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

fn is_near(one: [u8; 3], other: [u8; 3]) -> bool {
    (0..3).all(|channel| one[channel].abs_diff(other[channel]) <= 4)
}

/// Red on the left and blue on the right, from a camera that says to turn it clockwise.
fn write_turned(mut encoder: impl ImageEncoder) {
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(exif.into()).unwrap();
    let pixels = [[255, 0, 0].repeat(16), [0, 0, 255].repeat(16)]
        .concat()
        .repeat(32);
    encoder
        .write_image(&pixels, 32, 32, ExtendedColorType::Rgb8)
        .unwrap();
}

#[test]
fn a_photograph_is_turned_as_its_camera_was_held() {
    let (mut jpeg, mut png) = (Vec::new(), Vec::new());
    write_turned(JpegEncoder::new_with_quality(&mut jpeg, 95));
    write_turned(PngEncoder::new(&mut png));
    for bytes in [jpeg, png] {
        let drawn = with(&folder(), &bytes).unwrap();
        assert!(
            is_near(colour_at(&drawn, 2), [255, 0, 0])
                && is_near(colour_at(&drawn, 13), [0, 0, 255])
        );
    }
}

#[test]
fn a_photograph_of_a_cameras_size_is_drawn() {
    let (width, height, mut jpeg) = (4032, 3024, Vec::new());
    let grey = vec![120; width as usize * height as usize];
    let encoder = JpegEncoder::new(&mut jpeg);
    encoder
        .write_image(&grey, width, height, ExtendedColorType::L8)
        .unwrap();
    assert!(is_near(
        colour_at(&with(&folder(), &jpeg).unwrap(), 2),
        [120; 3]
    ));
}

#[test]
fn what_drawing_programs_write_is_drawn_in_its_colour_with_no_warning() {
    let filled = |style: &str| format!(r#"<rect width="16" height="9" style="{style}"/>"#);
    let data = BASE64_STANDARD.encode(png(16, 9));
    let (red, sky) = ([255, 0, 0], [135, 206, 235]);
    for (inside, colour) in [
        (
            filled("fill:red;fill:color(display-p3 0.59 0.80 0.91);fill-opacity:1"),
            sky,
        ),
        (filled("fill:color(srgb 100% 0 0 / 1)"), red),
        (
            filled("fill: light-dark(rgb(255, 0, 0), var(--dark, #121212))"),
            red,
        ),
        (filled("--a: red; --b: var(--a); fill: var(--b, blue)"), red),
        (filled("fill:var(--unset, red)"), red),
        (
            format!(
                "<!-- a: b --><style>:root{{--sky:#87ceeb}}rect{{fill:var(--sky)}}</style>{}",
                filled("")
            ),
            sky,
        ),
        (
            format!(r#"<image width="16" height="9" href="data:image/png;base64,{data}"/>"#),
            red,
        ),
        (
            format!(r#"<rect width="0" height="0"/><switch><foreignObject/>{RED}</switch>{RED}"#),
            red,
        ),
    ] {
        let drawn = with(&folder(), &svg(&inside)).unwrap();
        assert!(
            is_near(colour_at(&drawn, 8), colour),
            "{inside}: {:?}",
            colour_at(&drawn, 8)
        );
        assert_eq!(drawn.warning("a.svg"), None, "{inside}");
    }
}

#[test]
fn whatever_is_not_drawn_is_named_in_a_warning() {
    for (inside, part) in [
        (
            r#"<rect width="9" height="9" fill="oklch(70% 0.1 200)"/>"#,
            "oklch(",
        ),
        (
            r#"<rect width="9" height="9" fill="var(--unset)"/>"#,
            "--unset",
        ),
        (r#"<g style="--a:red"/><g style="--a:blue"/>"#, "--a: blue"),
        (
            r#"<image width="9" height="9" href="data:image/avif;base64,AAAA"/>"#,
            "image/avif",
        ),
        (
            r#"<foreignObject width="9" height="9"/>"#,
            "<foreignObject>",
        ),
        ("<text>鉄道</text>", "鉄"),
    ] {
        let warning = with(&folder(), &svg(inside)).unwrap().warning("a.svg");
        assert!(
            warning.as_ref().is_some_and(|it| it.cause.contains(part)),
            "{inside}: {warning:?}"
        );
    }
}

fn framed(bytes: &[u8], width: u32, height: u32) -> Painting {
    let frame = Frame {
        width,
        height,
        is_painted: true,
    };
    Painting::drawn_apart(bytes, Some(frame)).unwrap()
}

#[test]
fn painted_parts_take_a_paints_shades_however_they_are_styled_and_others_keep_their_colour() {
    let drawing = svg(
        r#"<rect width="3" height="9" class="paint" style="fill:red"/>
        <g class="paint-dark" fill="red"><rect x="3" width="3" height="9"/></g>
        <rect x="6" width="3" height="9" class="shiny paint-light"/>
        <path d="M10.5 0V9" stroke="red" stroke-width="3" class="paint-line"/>
        <rect x="12" width="4" height="9" fill="lime"/>"#,
    );
    let painting = framed(&drawing, 16, 9);
    let colours = |paint| {
        let pixels = painting.stretched([16, 9], paint).unwrap();
        [1, 4, 7, 10, 14].map(|x| {
            let pixel = pixels.pixel(x, 4).unwrap();
            format!(
                "{:02x}{:02x}{:02x}",
                pixel.red(),
                pixel.green(),
                pixel.blue()
            )
        })
    };
    let painted = colours(Some(0x62b8ea));
    for ((_, style), colour) in super::shades(0x62b8ea).iter().zip(&painted) {
        assert!(style.contains(colour), "{style} {colour}");
    }
    assert_eq!([&painted[4], &colours(None)[0]], ["00ff00", "ff0000"]);
}

#[test]
fn a_picture_of_another_shape_than_its_place_covers_it_with_a_warning() {
    for bytes in [svg(RED), png(16, 9)] {
        assert!(framed(&bytes, 64, 36).warning("a").is_none());
        let square = framed(&bytes, 32, 32);
        assert!(square.warning("a").unwrap().cause.contains("edges are cut"));
        let red = Pixmap::decode_png(&png(8, 8)).ok();
        assert_eq!(square.stretched([8, 8], Some(0xffffff)), red);
    }
}
