//! Cards that ask something of the player.

use bevy::prelude::*;

use super::button::{ButtonBuilder, button, symbol_button};
use super::element::{Element, column, row, spring};
use super::motion::{Motion, Tween};
use super::palette::INK;
use super::scrolling::scrolling;
use super::type_face::{caption, centred, label};
use super::viewport::Viewport;
use super::widgets::card;
use crate::game::data::Words;
use crate::game::input::{Action, Intent};

/// A card in the middle of a dimmed window. Nothing under it can be clicked.
pub fn modal(content: Element) -> Element {
    let rise = Motion::new(Tween::Slide(Vec2::new(0.0, 28.0)), 0.2);
    let sheet = card(column(0.0))
        .aligned(AlignItems::Stretch)
        .style(|node| (node.padding, node.max_height) = (UiRect::axes(vw(1.5), px(16)), vh(97)))
        .child(scrolling(
            "dialog",
            content.style(|node| node.padding = UiRect::axes(vw(1.5), px(6))),
        ))
        .rounded(24.0)
        .entering(rise);
    column(0.0)
        .fill()
        .colour(INK.with_alpha(0.62))
        .solid()
        .child(sheet)
}

/// A [`modal`] with a heading.
pub fn dialog(heading: String, content: Element) -> Element {
    modal(
        column(16.0)
            .child(
                caption(&heading, 30.0, INK)
                    .announced(&heading)
                    .style(|node| node.max_width = vw(84)),
            )
            .child(content),
    )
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

/// A [`dialog`] of a heading, a sentence and the answers to it.
pub fn question_dialog(
    (heading, sentence): (String, String),
    answers: impl IntoIterator<Item = ButtonBuilder>,
) -> Element {
    let sentence = centred(&sentence, 18.0, INK)
        .wide(460.0)
        .announced(&sentence);
    let answers = row(12.0).wrapping().padded(0.0, 6.0).children(answers);
    dialog(heading, column(16.0).child(sentence).child(answers))
}

pub fn back_button(words: &Words) -> ButtonBuilder {
    button(words.get("back"), Intent::Back)
        .symbol("arrow-left")
        .sized(0.0, 46.0)
        .flat()
}

/// A card on the calm side of the key art, or under its middle in an upright window.
pub fn poster(sheet: Element, viewport: &Viewport) -> Element {
    let page = row(0.0).fill().child(sheet);
    match viewport.is_upright() {
        true => page.aligned(AlignItems::End).padded(0.0, 16.0),
        false => page.style(|node| {
            (node.justify_content, node.padding.left) = (JustifyContent::Start, vw(4))
        }),
    }
}
