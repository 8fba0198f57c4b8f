//! The fonts, and text set in them.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::text::{FontAtlasSet, FontFeatureTag, FontFeatures};

use super::element::Element;
use super::viewport::Viewport;
use crate::game::core::Frame;

const REGULAR: Handle<Font> = uuid_handle!("7d1c5a10-62f3-4c55-9d0e-0a51a11b7e01");
const BOLD: Handle<Font> = uuid_handle!("7d1c5a10-62f3-4c55-9d0e-0a51a11b7e02");
const MONO: Handle<Font> = uuid_handle!("7d1c5a10-62f3-4c55-9d0e-0a51a11b7e03");

pub const FACES: [(Handle<Font>, &[u8]); 3] = [
    (REGULAR, notosans::REGULAR_TTF),
    (BOLD, notosans::BOLD_TTF),
    (MONO, ttf_firacode::REGULAR),
];

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (handle, bytes) in FACES {
        fonts
            .insert(&handle, Font::from_bytes(bytes.to_vec()))
            .expect("a handle made from a UUID is always valid");
    }
    // Bevy keeps a megabyte for good for each size of type, and every size of window has its own. A new viewport
    // has all text set again, so none is left pointing at the old glyphs.
    let forget_glyphs = |mut atlases: ResMut<FontAtlasSet>| atlases.clear();
    let forget_glyphs = forget_glyphs.run_if(resource_changed::<Viewport>);
    app.add_systems(Update, forget_glyphs.in_set(Frame::Draw));
}

pub fn bold_font(size: f32) -> TextFont {
    font(BOLD, size)
}

pub fn regular_font(size: f32) -> TextFont {
    font(REGULAR, size)
}

fn font(face: Handle<Font>, size: f32) -> TextFont {
    TextFont {
        font: face.into(),
        // Each size has its own glyph atlas, so boards share whole sizes.
        font_size: FontSize::Px(size.round()),
        ..default()
    }
}

pub fn mono_font(size: f32) -> TextFont {
    // Ligatures would run a program's marks together.
    let plain = FontFeatures::builder().set(FontFeatureTag::CONTEXTUAL_ALTERNATES, 0);
    TextFont {
        font_features: plain.build(),
        ..font(MONO, size)
    }
}

fn set(text: String, font: TextFont, colour: Color, linebreak: LineBreak) -> Element {
    let layout = TextLayout {
        linebreak,
        ..default()
    };
    let text = Element::text(linebreak).with((Text(text), font, TextColor(colour), layout));
    // Blending in linear light thins dark strokes. Drawing them twice gives their weight back.
    let twice = TextShadow {
        offset: Vec2::ZERO,
        color: colour,
    };
    match colour.luminance() < 0.2 {
        true => text.with(twice),
        false => text,
    }
}

/// Bold text on one line.
pub fn label(text: impl ToString, size: f32, colour: Color) -> Element {
    set(
        text.to_string(),
        font(BOLD, size),
        colour,
        LineBreak::NoWrap,
    )
}

/// Text that wraps.
pub fn paragraph(text: impl ToString, size: f32, colour: Color) -> Element {
    let face = regular_font(size);
    set(text.to_string(), face, colour, LineBreak::WordOrCharacter)
}

/// Text that wraps, with its lines centred.
pub fn centred(text: impl ToString, size: f32, colour: Color) -> Element {
    paragraph(text, size, colour).with(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter))
}

/// Bold text that wraps, with its lines centred: for a sentence that must be read at a glance.
pub fn caption(text: impl ToString, size: f32, colour: Color) -> Element {
    centred(text, size, colour).with(font(BOLD, size))
}

/// Text of even width that wraps.
pub fn code(text: impl ToString, size: f32, colour: Color) -> Element {
    let face = mono_font(size);
    set(text.to_string(), face, colour, LineBreak::WordOrCharacter)
}

/// The first so many characters of a text.
pub fn clipped(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.to_owned(),
    }
}
