//! An SVG, read from its own text alone.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ImageDecoder, ImageReader};
use resvg::usvg::roxmltree::{Document, Node, ParsingOptions};
use resvg::usvg::{ImageHrefResolver, Options, Tree};

use super::profile::Profile;
use super::unfit::Unfit;
use super::{css, omissions};
use crate::text;

/// The renderer passes over these in silence.
const UNDRAWN: [&str; 10] = [
    "animate",
    "animateMotion",
    "animateTransform",
    "flowPara",
    "foreignObject",
    "hatch",
    "meshgradient",
    "script",
    "set",
    "video",
];

pub fn text_of(bytes: &[u8]) -> Result<String, Unfit> {
    // Read as text, a compressed file is never unpacked.
    let text = text::read(bytes, 3 * bytes.len()).map_err(|_| Unfit::Broken)?;
    Ok(css::simplified(&text))
}

pub fn parse(text: &str, style_sheet: Option<String>) -> Result<Tree, Unfit> {
    let allow_dtd = true;
    let document = Document::parse_with_options(
        text,
        ParsingOptions {
            allow_dtd,
            ..Default::default()
        },
    );
    let document = document.map_err(|_| Unfit::Broken)?;
    if let Some(element) = document.descendants().find(is_undrawn) {
        omissions::note(format!("<{}>", element.tag_name().name()));
    }
    let embedded = ImageHrefResolver::default_data_resolver();
    let mut options = Options {
        image_href_resolver: ImageHrefResolver {
            resolve_data: Box::new(move |kind, data, options| {
                let image = embedded(kind, data.clone(), options);
                if image.is_none() {
                    omissions::note(format!("<image> {kind}"));
                } else if let Some(part) = unheeded_in(&data) {
                    omissions::note(part);
                }
                image
            }),
            // Left to itself, the parser opens whatever file an `href` names.
            resolve_string: Box::new(|href, _| {
                omissions::note(format!("<image href=\"{href}\">"));
                None
            }),
        },
        style_sheet,
        ..Options::default()
    };
    // A family that is not found falls back to the serif one.
    options
        .fontdb_mut()
        .load_font_data(notosans::REGULAR_TTF.into());
    options.fontdb_mut().set_serif_family("Noto Sans");
    Tree::from_xmltree(&document, &options).map_err(|_| Unfit::Broken)
}

/// In a `switch`, another element is drawn in its place.
fn is_undrawn(node: &Node) -> bool {
    let has_stand_in = node
        .parent()
        .is_some_and(|parent| parent.has_tag_name("switch"));
    UNDRAWN.contains(&node.tag_name().name()) && !has_stand_in
}

/// The renderer takes an embedded photograph's pixels as they are stored.
fn unheeded_in(bytes: &[u8]) -> Option<String> {
    let reader = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .ok()?;
    let mut decoder = reader.into_decoder().ok()?;
    if decoder.orientation().ok()? != Orientation::NoTransforms {
        return Some("<image> EXIF orientation".into());
    }
    let profile = Profile::of(bytes, decoder.icc_profile().ok()?.as_deref());
    let part = profile.map_or_else(Some, |profile| profile.and(Some("ICC")))?;
    Some(format!("{}<image> {part}", omissions::COLOURS))
}
