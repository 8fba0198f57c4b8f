//! The fonts, and text set in them.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::text::FontAtlasSet;

use super::{Element, Viewport};
use crate::game::Frame;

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
    // draws every view again, so no text is left pointing at the old glyphs.
    let forget_glyphs = |mut atlases: ResMut<FontAtlasSet>| atlases.clear();
    let forget_glyphs = forget_glyphs.run_if(resource_changed::<Viewport>);
    app.add_systems(Update, forget_glyphs.in_set(Frame::Draw));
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
    font(MONO, size)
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
    let face = font(REGULAR, size);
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

/// A letter's width in the bold face, as a share of the type's size. It errs on the wide side.
fn advance(letter: char) -> f32 {
    match letter {
        _ if " .,:;'!·iíjl".contains(letter) => 0.31,
        _ if "frtIÍJ-/()".contains(letter) => 0.45,
        _ if "mwMW@%".contains(letter) || letter > '\u{24f}' => 0.98,
        _ if "DGHNÑOÓQUÚ&".contains(letter) => 0.81,
        _ if letter.is_uppercase() => 0.69,
        _ => 0.62,
    }
}

/// How wide a text is on one line, at most.
pub fn breadth(text: &str, size: f32) -> f32 {
    text.chars().map(advance).sum::<f32>() * size
}

/// A designer's text, cut to the width that there is for it.
pub fn fitted(text: &str, size: f32, width: f32) -> String {
    if breadth(text, size) <= width {
        return text.to_owned();
    }
    let mut room = width / size - advance('…');
    let kept = text.chars().take_while(|&letter| {
        room -= advance(letter);
        room >= 0.0
    });
    clipped(text, kept.count())
}

/// A designer's text on one line: in smaller type if that makes it fit, and else cut.
pub fn label_within(text: &str, [least, most]: [f32; 2], width: f32, colour: Color) -> Element {
    let size = (width / breadth(text, 1.0)).floor().clamp(least, most);
    label(fitted(text, size, width), size, colour)
}
