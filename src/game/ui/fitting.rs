//! Text of unknown length in a place of known size: it is set in smaller type if that makes it fit, and else cut.

use bevy::prelude::*;
use bevy::text::{
    ComputedTextBlock, FontCx, LayoutCx, LetterSpacing, LineHeight, TextBounds, TextPipeline,
    load_font_assets_into_font_collection,
};

use super::code_spans::{HasCode, SettingCode, code_font, stretches};
use super::element::Element;
use super::type_face::{clipped, label};
use super::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        fit.after(load_font_assets_into_font_collection)
            .before(SettingCode),
    );
}

/// The room that a text has.
#[derive(Component, Clone, Copy)]
pub struct Within {
    pub width: f32,
    pub lines: usize,
    /// The smallest size of type that it may take.
    pub least: f32,
}

/// No place on screen holds more.
const MOST_CHARACTERS: usize = 800;

/// A designer's text on one line.
pub fn label_within(text: &str, [least, most]: [f32; 2], width: f32, colour: Color) -> Element {
    let lines = 1;
    label(text, most, colour).with(Within {
        width,
        lines,
        least,
    })
}

fn fit(
    mut texts: Query<(Entity, &Within, &mut Text, &mut TextFont, &TextLayout), Added<Within>>,
    styles: Query<(Has<HasCode>, &LetterSpacing)>,
    fonts: Res<Assets<Font>>,
    viewport: Res<Viewport>,
    mut pipeline: ResMut<TextPipeline>,
    mut font_cx: ResMut<FontCx>,
    mut layout_cx: ResMut<LayoutCx>,
    mut block: Local<ComputedTextBlock>,
) {
    let scale = viewport.pixels_per_unit;
    for (entity, room, mut text, mut font, layout) in &mut texts {
        let width = (room.width * scale).floor();
        let style = styles.get(entity).ok();
        let (has_code, spacing) = style.map_or(default(), |(has, &spacing)| (has, spacing));
        let mut fits = |text: &str, font: &TextFont| {
            let stretches = match has_code {
                true => stretches(text),
                false => vec![(text, false)],
            };
            let (code_font, height) = (code_font(font), LineHeight::default());
            let spans = stretches.into_iter().map(|(text, is_code)| {
                let font = if is_code { &code_font } else { font };
                (entity, 0, text, font, Color::NONE, height, spacing)
            });
            let is_set = pipeline.update_buffer(
                &fonts,
                spans,
                layout.linebreak,
                Justify::Left,
                TextBounds::new_horizontal(width),
                scale,
                &mut block,
                &mut font_cx,
                &mut layout_cx,
                viewport.size,
                0.0,
            );
            let set = block.buffer();
            is_set.is_err() || (set.len() <= room.lines && set.width() <= width)
        };
        let whole = clipped(&text, MOST_CHARACTERS);
        while let FontSize::Px(size) = font.font_size
            && size > room.least
            && !fits(&whole, &font)
        {
            font.font_size = FontSize::Px(size - 1.0);
        }
        text.0 = if fits(&whole, &font) {
            whole
        } else {
            let lengths = Vec::from_iter(1..whole.chars().count());
            let longest = lengths.partition_point(|&length| fits(&clipped(&whole, length), &font));
            clipped(&whole, longest)
        };
    }
}
