//! The parts that many screens share.

use bevy::prelude::*;
use bevy::text::{EditableText, TextCursorStyle};

use super::*;
use crate::game::art::{Fit, Picture};
use crate::game::input::{Action, Shield};
use crate::score::Stars;

pub fn picture(name: impl Into<String>) -> Element {
    block().with(Picture::new(name))
}

/// A drawing that covers the window.
pub fn backdrop(name: impl Into<String>) -> Element {
    block().fill().with(Picture::new(name).fitted(Fit::Cover))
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
    content.rounded(16.0).colour(CREAM).raised(4.0)
}

/// A card in the middle of a dimmed window. Nothing under it can be clicked.
pub fn modal(content: Element) -> Element {
    let rise = Motion::new(Tween::Slide(Vec2::new(0.0, 28.0)), 0.2);
    let sheet = card(content)
        .padded(32.0, 22.0)
        .rounded(24.0)
        .entering(rise);
    column(0.0)
        .fill()
        .colour(INK.with_alpha(0.62))
        .with(Shield)
        .child(sheet)
}

/// A [`modal`] with a heading.
pub fn dialog(heading: String, content: Element) -> Element {
    modal(column(16.0).child(label(heading, 30.0, INK)).child(content))
}

/// A named value between two buttons that step it down and up.
pub fn stepper(name: &str, value: impl ToString, [less, more]: [Action; 2]) -> Element {
    row(8.0)
        .child(label(name, 18.0, INK))
        .child(spring())
        .child(symbol_button("minus", format!("{name} −"), less))
        .child(row(0.0).wide(120.0).child(label(value, 18.0, INK)))
        .child(symbol_button("plus", format!("{name} +"), more))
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
        .with((EditableText::new(text), cursor, TextLayout::no_wrap()))
        // A field cannot be drawn twice, as other dark text is, so it takes the darkest ink.
        .with((mono_font(size), TextColor(Color::BLACK), Focusable))
}

/// A [`dialog`] of a heading, a sentence and the answers to it.
pub fn question_dialog(
    (heading, sentence): (String, String),
    answers: impl IntoIterator<Item = Push>,
) -> Element {
    let sentence = centred(sentence, 18.0, INK).style(|node| node.max_width = px(460));
    let answers = row(12.0).padded(0.0, 6.0).children(answers);
    dialog(heading, column(16.0).child(sentence).child(answers))
}

/// A round mark with a symbol on it.
pub fn disc(centre: Vec2, size: f32, colour: Color, symbol: &str) -> Element {
    row(0.0)
        .at(Rect::from_center_size(centre, Vec2::splat(size)))
        .rounded(size)
        .colour(colour)
        .raised(size * 0.06)
        .child(icon(symbol, size * 0.62, INK))
}

/// The keyboard's cursor: a cell's four corners.
pub fn brackets(cell: Rect) -> Element {
    let (arm, thickness) = (cell.width() * 0.24, (cell.width() * 0.05).max(2.0));
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
        .into_iter()
        .enumerate();
    block().at(cell).children(corners.map(|(turns, (x, y))| {
        let min = Vec2::new(x, y) * (cell.size() - arm);
        block()
            .at(Rect::from_corners(min, min + arm))
            .style(|node| {
                node.border = UiRect::new(px(thickness), px(0), px(thickness), px(0));
                node.border_radius = BorderRadius::top_left(px(arm * 0.5));
            })
            .with(BorderColor::all(Color::WHITE))
            .with(UiTransform::from_rotation(Rot2::degrees(
                90.0 * turns as f32,
            )))
    }))
}
