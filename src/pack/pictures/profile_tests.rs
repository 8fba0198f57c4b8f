//! Photographs that are not in sRGB.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};
use proptest::prelude::*;
use proptest::sample::Index;

use super::painting::Painting;
use super::profile::Profile;

/// The XYZ of red, green and blue.
type Primaries = [[f32; 3]; 3];
const SRGB: Primaries = [
    [0.4361, 0.2225, 0.0139],
    [0.3851, 0.7169, 0.0971],
    [0.1431, 0.0606, 0.7141],
];
const P3: Primaries = [
    [0.5151, 0.2412, -0.0011],
    [0.2920, 0.6922, 0.0419],
    [0.1571, 0.0666, 0.7841],
];
const ADOBE: Primaries = [
    [0.6097, 0.3111, 0.0195],
    [0.2053, 0.6257, 0.0609],
    [0.1492, 0.0632, 0.7446],
];

const GAMMA_2_2: &[u8] = b"curv\0\0\0\0\0\0\0\x01\x02\x33";
const LINEAR_TABLE: &[u8] = b"curv\0\0\0\0\0\0\0\x03\0\0\x80\0\xff\xff";
const GREEN: [u8; 3] = [100, 180, 90];

fn numbers(head: &[u8], numbers: &[f32]) -> Vec<u8> {
    let numbers = numbers
        .iter()
        .flat_map(|it| ((it * 65536.0) as i32).to_be_bytes());
    head.iter().copied().chain(numbers).collect()
}

fn srgb_curve() -> Vec<u8> {
    numbers(
        b"para\0\0\0\0\0\x03\0\0",
        &[2.4, 0.9479, 0.0521, 0.0774, 0.04045],
    )
}

fn icc(space: &[u8; 4], primaries: Primaries, curve: &[u8]) -> Vec<u8> {
    let columns = ["rXYZ", "gXYZ", "bXYZ"].into_iter().zip(primaries);
    let columns = columns.map(|(name, xyz)| (name, numbers(b"XYZ \0\0\0\0", &xyz)));
    let curves = ["rTRC", "gTRC", "bTRC", "kTRC"].map(|name| (name, curve.to_vec()));
    let mut head = [&[0; 16][..], space, b"XYZ ", &[0; 107], &[7]].concat();
    let mut data = Vec::new();
    for (name, tag) in columns.chain(curves) {
        let place = [132 + 7 * 12 + data.len(), tag.len()].map(|it| (it as u32).to_be_bytes());
        head.extend(name.bytes().chain(place.concat()));
        data.extend(tag);
    }
    [head, data].concat()
}

fn write(mut encoder: impl ImageEncoder, icc: &[u8], colour: [u8; 3]) {
    if !icc.is_empty() {
        encoder.set_icc_profile(icc.into()).unwrap();
    }
    (encoder.write_image(&colour.repeat(64), 8, 8, ExtendedColorType::Rgb8)).unwrap();
}

fn png_and_jpeg(icc: &[u8], colour: [u8; 3]) -> [Vec<u8>; 2] {
    let (mut png, mut jpeg) = (Vec::new(), Vec::new());
    write(PngEncoder::new(&mut png), icc, colour);
    write(JpegEncoder::new_with_quality(&mut jpeg, 100), icc, colour);
    [png, jpeg]
}

fn warning(picture: &[u8]) -> Option<String> {
    Some(
        Painting::drawn_here(picture, None)
            .unwrap()
            .warning("a")?
            .cause,
    )
}

#[test]
fn a_photograph_is_drawn_in_the_colours_of_its_profile() {
    for (profile, stored, seen) in [
        (icc(b"RGB ", SRGB, &srgb_curve()), GREEN, GREEN),
        (
            icc(b"RGB ", P3, &srgb_curve()),
            [150, 204, 232],
            [135, 206, 235],
        ),
        (icc(b"RGB ", ADOBE, GAMMA_2_2), [144, 255, 60], [0, 255, 0]),
        (
            icc(b"RGB ", SRGB, LINEAR_TABLE),
            [55, 128, 255],
            [128, 188, 255],
        ),
        (icc(b"GRAY", SRGB, LINEAR_TABLE), [55; 3], [128; 3]),
    ] {
        for picture in png_and_jpeg(&profile, stored) {
            let drawn = Painting::drawn_here(&picture, None).unwrap();
            let is_near = (0..3).all(|at| drawn.pixels[at].abs_diff(seen[at]) <= 5);
            assert!(is_near, "{:?} for {seen:?}", &drawn.pixels[..3]);
            assert_eq!(drawn.warning("a"), None);
        }
    }
}

#[test]
fn colours_that_are_not_followed_are_warned_of_unless_they_are_srgb() {
    let embedded = |primaries| {
        let [png, _] = png_and_jpeg(&icc(b"RGB ", primaries, &srgb_curve()), GREEN);
        let image = format!(
            r#"<image width="8" height="8" href="data:image/png;base64,{}"/>"#,
            BASE64_STANDARD.encode(png)
        );
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 9">{image}</svg>"#)
            .into_bytes()
    };
    let with_chunk = |chunk: &[u8]| {
        let ([png, _], mut sum) = (png_and_jpeg(&[], GREEN), flate2::Crc::new());
        sum.update(chunk);
        let length = (chunk.len() as u32 - 4).to_be_bytes();
        [
            &png[..33],
            &length,
            chunk,
            &sum.sum().to_be_bytes(),
            &png[33..],
        ]
        .concat()
    };
    let [_, print] = png_and_jpeg(&icc(b"CMYK", SRGB, GAMMA_2_2), GREEN);
    for (picture, part) in [
        (print, "(ICC)"),
        (embedded(P3), "(<image> ICC)"),
        (with_chunk(b"cICP\x09\x10\0\x01"), "(cICP)"),
        (with_chunk(b"gAMA\0\x01\x86\xa0"), "(gAMA)"),
        (
            with_chunk(&[&b"cHRM"[..], &[0, 0, 0x70, 0].repeat(8)].concat()),
            "(cHRM)",
        ),
    ] {
        let warning = warning(&picture);
        assert!(
            warning.as_ref().is_some_and(|it| it.contains(part)),
            "{part}: {warning:?}"
        );
    }
    for picture in [
        embedded(SRGB),
        with_chunk(b"gAMA\0\0\xb1\x8f"),
        with_chunk(b"cICP\x01\x0d\0\x01"),
    ] {
        assert_eq!(warning(&picture), None);
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(128))]

    #[test]
    fn fuzz_a_damaged_profile_is_followed_or_named(kind in 0..3usize, slips: [(Index, u8); 3], cut in 0..40usize) {
        let mut profile = icc(b"RGB ", P3, [&srgb_curve(), GAMMA_2_2, LINEAR_TABLE][kind]);
        for (at, byte) in slips {
            *at.get_mut(&mut profile[128..]) = byte;
        }
        let read = Profile::of(&[], Some(&profile[..profile.len() - cut]));
        prop_assert!(matches!(read, Ok(_) | Err("ICC")));
    }
}
