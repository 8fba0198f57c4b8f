//! The parts that many screens share.

use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle};
use bevy::ui::UiSystems;

use super::element::{Element, block, row};
use super::focus::Focusable;
use super::palette::{CREAM, INK, KERB, YELLOW};
use super::type_face::{label, mono_font};
use crate::game::art::{Picture, PixelSize, Rasterising};
use crate::score::Stars;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        measure_pictures
            .after(UiSystems::Layout)
            .before(Rasterising),
    );
}

fn measure_pictures(mut pictures: Query<(&ComputedNode, &mut PixelSize), Changed<ComputedNode>>) {
    for (node, mut size) in &mut pictures {
        size.set_if_neq(PixelSize::of(node.size()));
    }
}

pub fn picture(picture: impl Into<Picture>) -> Element {
    block().with((
        picture.into(),
        ImageNode::default().with_mode(NodeImageMode::Stretch),
    ))
}

/// One of the white icons, in `colour`.
pub fn icon(name: &str, size: f32, colour: Color) -> Element {
    let tint = ImageNode::default()
        .with_mode(NodeImageMode::Stretch)
        .with_color(colour);
    picture(format!("icons/{name}"))
        .with(tint)
        .sized(size, size)
}

/// One of the icons that have their own colours.
pub fn emblem(name: &str, size: f32) -> Element {
    icon(name, size, Color::WHITE)
}

pub fn star(is_lit: bool, size: f32) -> Element {
    emblem(if is_lit { "star" } else { "star-empty" }, size)
}

pub fn star_row(stars: Stars, size: f32) -> Element {
    row(size * 0.06).children((0..Stars::ALL.count()).map(|n| star(n < stars.count(), size)))
}

pub fn key_cap(key: String) -> Element {
    row(0.0)
        .style(|node| (node.min_width, node.height) = (px(26), px(26)))
        .padded(6.0, 0.0)
        .rounded(7.0)
        .colour(INK.with_alpha(0.16))
        .child(label(key, 14.0, INK))
}

/// Gives an element the look of a card.
pub fn card(content: Element) -> Element {
    content.rounded(16.0).colour(CREAM).raised(4.0).solid()
}

/// One line to type in.
pub fn text_field(text: &str, size: f32) -> Element {
    let cursor = TextCursorStyle {
        color: INK,
        selection_color: YELLOW,
        ..default()
    };
    block()
        .padded(10.0, 8.0)
        .rounded(8.0)
        .colour(Color::WHITE)
        .bordered(2.0, KERB)
        .solid()
        .described(accesskit::Role::TextInput, "")
        .with((EditableText::new(text), cursor, TextLayout::no_wrap()))
        // A field cannot be drawn twice, as other dark text is, so it takes the darkest ink.
        .with((mono_font(size), TextColor(Color::BLACK), Focusable))
}
