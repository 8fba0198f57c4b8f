//! Text of unknown length in a place of known size: it is set in smaller type if that makes it fit, and else cut.

use bevy::ecs::system::SystemParam;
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
pub const MOST_CHARACTERS: usize = 800;

/// A designer's text on one line.
pub fn label_within(text: &str, [least, most]: [f32; 2], width: f32, colour: Color) -> Element {
    let lines = 1;
    label(text, most, colour).with(Within {
        width,
        lines,
        least,
    })
}

/// Measures text as Bevy will set it.
#[derive(SystemParam)]
pub struct Ruler<'w, 's> {
    fonts: Res<'w, Assets<Font>>,
    viewport: Res<'w, Viewport>,
    pipeline: ResMut<'w, TextPipeline>,
    font_cx: ResMut<'w, FontCx>,
    layout_cx: ResMut<'w, LayoutCx>,
    block: Local<'s, ComputedTextBlock>,
}

/// How a text is set, apart from its words.
pub struct Setting {
    pub font: TextFont,
    pub spacing: LetterSpacing,
    pub breaks: LineBreak,
    pub has_code: bool,
}

impl Ruler<'_, '_> {
    /// The lines that a text takes in a place this wide, and the width of the widest. None until its font has loaded.
    pub fn measure(&mut self, text: &str, setting: &Setting, width: f32) -> Option<(usize, f32)> {
        let scale = self.viewport.pixels_per_unit;
        let stretches = match setting.has_code {
            true => stretches(text),
            false => vec![(text, false)],
        };
        let (code_font, height) = (code_font(&setting.font), LineHeight::default());
        let spans = stretches.into_iter().map(|(text, is_code)| {
            let font = if is_code { &code_font } else { &setting.font };
            (
                Entity::PLACEHOLDER,
                0,
                text,
                font,
                Color::NONE,
                height,
                setting.spacing,
            )
        });
        let is_set = self.pipeline.update_buffer(
            &self.fonts,
            spans,
            setting.breaks,
            Justify::Left,
            TextBounds::new_horizontal((width * scale).floor()),
            scale,
            &mut self.block,
            &mut self.font_cx,
            &mut self.layout_cx,
            self.viewport.size,
            0.0,
        );
        let set = self.block.buffer();
        is_set
            .ok()
            .map(|()| (set.len(), set.width().ceil() / scale))
    }
}

fn fit(
    mut texts: Query<(Entity, &Within, &mut Text, &mut TextFont, &TextLayout), Added<Within>>,
    styles: Query<(Has<HasCode>, &LetterSpacing)>,
    mut ruler: Ruler,
) {
    for (entity, room, mut text, mut font, layout) in &mut texts {
        let style = styles.get(entity).ok();
        let (has_code, spacing) = style.map_or(default(), |(has, &spacing)| (has, spacing));
        let mut fits = |text: &str, font: &TextFont| {
            let setting = Setting {
                font: font.clone(),
                spacing,
                breaks: layout.linebreak,
                has_code,
            };
            (ruler.measure(text, &setting, room.width))
                .is_none_or(|(lines, width)| lines <= room.lines && width <= room.width)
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
