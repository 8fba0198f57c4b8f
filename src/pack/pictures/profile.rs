//! A photograph's colours, from those of its ICC profile to the screen's sRGB.
//!
//! Cameras, screens and drawing programs write a curve for each channel and a matrix. A profile of tables is not read.

use std::array;

use resvg::tiny_skia::{ColorU8, Pixmap};

use super::css::encoded;

/// From the profile's XYZ, whose white is D50, to linear sRGB.
const XYZ_TO_SRGB: [[f32; 3]; 3] = [
    [3.1339, -1.6169, -0.4906],
    [-0.9788, 1.9161, 0.0335],
    [0.0719, -0.2290, 1.4052],
];
/// Of linear light, enough to tell the darkest shades apart.
const STEPS: usize = 1 << 14;

pub struct Profile {
    /// For each channel and each of its values, the linear sRGB that it adds.
    light: [[[f32; 3]; 256]; 3],
    encoding: Vec<u8>,
}

impl Profile {
    /// None for plain sRGB. The error names the part of the picture that says something else, and cannot be followed.
    pub fn of(picture: &[u8], icc: Option<&[u8]>) -> Result<Option<Self>, &'static str> {
        let Some(icc) = icc else {
            return other_png_colours(picture).map_or(Ok(None), Err);
        };
        Ok(Some(Self::read(icc).ok_or("ICC")?).filter(|profile| !profile.is_srgb()))
    }

    fn read(icc: &[u8]) -> Option<Self> {
        let channel = |name: &str| {
            let xyz = tag(icc, &format!("{name}XYZ"))?;
            let xyz = [fixed(xyz, 8)?, fixed(xyz, 12)?, fixed(xyz, 16)?];
            let primary = XYZ_TO_SRGB.map(|row| (0..3).map(|at| row[at] * xyz[at]).sum::<f32>());
            let curve = curve(tag(icc, &format!("{name}TRC"))?)?;
            Some(curve.map(|light| primary.map(|part| part * light)))
        };
        let light = match icc.get(16..24)? {
            b"RGB XYZ " => [channel("r")?, channel("g")?, channel("b")?],
            b"GRAYXYZ " => [curve(tag(icc, "kTRC")?)?.map(|light| [light / 3.0; 3]); 3],
            _ => return None,
        };
        let step = |step| (255.0 * encoded(step as f32 / STEPS as f32)).round() as u8;
        let encoding = (0..=STEPS).map(step).collect();
        Some(Self { light, encoding })
    }

    fn in_srgb(&self, colour: [u8; 3]) -> [u8; 3] {
        let [red, green, blue] = array::from_fn(|at| &self.light[at][usize::from(colour[at])]);
        array::from_fn(|at| {
            let light = (red[at] + green[at] + blue[at]).clamp(0.0, 1.0);
            self.encoding[(light * STEPS as f32 + 0.5) as usize]
        })
    }

    /// As near as anybody sees. Its many profiles differ in their rounding.
    fn is_srgb(&self) -> bool {
        let probes = [
            [30; 3],
            [128; 3],
            [220, 70, 70],
            [70, 220, 70],
            [70, 70, 220],
        ];
        (probes.into_iter()).all(|probe| {
            let seen = self.in_srgb(probe);
            (0..3).all(|at| seen[at].abs_diff(probe[at]) <= 2)
        })
    }

    pub fn convert(&self, picture: &mut Pixmap) {
        for pixel in picture.pixels_mut() {
            let given = pixel.demultiply();
            let [red, green, blue] = self.in_srgb([given.red(), given.green(), given.blue()]);
            *pixel = ColorU8::from_rgba(red, green, blue, given.alpha()).premultiply();
        }
    }
}

fn number(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn fixed(bytes: &[u8], at: usize) -> Option<f32> {
    Some(number(bytes, at)?.cast_signed() as f32 / 65536.0)
}

/// From where that tag starts.
fn tag<'a>(icc: &'a [u8], name: &str) -> Option<&'a [u8]> {
    let (entries, _) = icc.get(132..)?.as_chunks::<12>();
    let mut entries = entries.iter().take(number(icc, 128)? as usize);
    let entry = entries.find(|entry| entry.starts_with(name.as_bytes()))?;
    icc.get(number(entry, 4)? as usize..)
}

/// The light of each value of a channel.
fn curve(tag: &[u8]) -> Option<[f32; 256]> {
    let values: [f32; 256] = array::from_fn(|value| value as f32 / 255.0);
    if tag.starts_with(b"curv") {
        let points = tag
            .get(12..)?
            .as_chunks()
            .0
            .get(..number(tag, 8)? as usize)?;
        let point = |at: usize| f32::from(u16::from_be_bytes(points[at.min(points.len() - 1)]));
        return Some(values.map(|x| match points.len() {
            0 => x,
            1 => x.powf(point(0) / 256.0),
            count => {
                let at = x * (count - 1) as f32;
                let (below, above) = (point(at as usize), point(at as usize + 1));
                (below + (above - below) * at.fract()) / 65535.0
            }
        }));
    }
    let given = |at: usize| fixed(tag, 12 + 4 * at);
    // Each kind is a case of the last: (ax + b)^g + e from d on, and cx + f below it.
    let (g, kind) = (given(0)?, tag.strip_prefix(b"para")?.get(4..6)?);
    let [a, b, c, d, e, f] = match kind {
        [0, 0] => [1.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        [0, 1] => [given(1)?, given(2)?, 0.0, 0.0, 0.0, 0.0],
        [0, 2] => [given(1)?, given(2)?, 0.0, 0.0, given(3)?, 0.0],
        [0, 3] => [given(1)?, given(2)?, given(3)?, given(4)?, 0.0, 0.0],
        [0, 4] => [
            given(1)?,
            given(2)?,
            given(3)?,
            given(4)?,
            given(5)?,
            given(6)?,
        ],
        _ => return None,
    };
    Some(values.map(|x| match x < d {
        true => c * x + f,
        false => (a * x + b).max(0.0).powf(g) + e,
    }))
}

/// The chunk by which a PNG with no profile says that it is not sRGB.
fn other_png_colours(picture: &[u8]) -> Option<&'static str> {
    let chunk = |name: &[u8]| {
        let mut rest = picture.strip_prefix(b"\x89PNG\r\n\x1a\n")?;
        loop {
            let (data, after) = rest.get(8..)?.split_at_checked(number(rest, 0)? as usize)?;
            if &rest[4..8] == name {
                return Some(data);
            }
            rest = after.get(4..)?;
        }
    };
    let differs = |name: &str, srgb: &[u32]| {
        let is_far =
            |data, at: usize| number(data, 4 * at).is_some_and(|it| it.abs_diff(srgb[at]) > 1000);
        chunk(name.as_bytes()).is_some_and(|data| (0..srgb.len()).any(|at| is_far(data, at)))
    };
    let white_and_primaries = [31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000];
    match chunk(b"cICP") {
        Some(code) => (!code.starts_with(&[1, 13])).then_some("cICP"),
        None if chunk(b"sRGB").is_some() => None,
        None if differs("gAMA", &[45455]) => Some("gAMA"),
        None => differs("cHRM", &white_and_primaries).then_some("cHRM"),
    }
}
