//! A junction's orders with their costs. Each that can be played has a replay.

use bevy::prelude::*;

use super::watching::{Review, Watch, lettered};
use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::ui::*;
use crate::railway::{Board, Column, Price};
use crate::scene::livery;

pub const TRAIN: f32 = 24.0;

pub fn orders(review: &Review, words: &Words) -> Element {
    let board = &review.start;
    let buttons = review.orders.iter().enumerate().map(|(place, order)| {
        let is_best = order.price.exact() == Some(review.minimum());
        let (id, written) = match order.price {
            Price::Exactly(cost) => ("review-order", cost.to_string()),
            Price::AtLeast(cost) => ("review-order-at-least", format!("{cost}+")),
            Price::Impossible => ("review-order-impossible", "–".into()),
        };
        let name = Phrase::new(id)
            .with("order", lettered(board, &order.tracks))
            .with("cost", order.price.figure().unwrap_or_default().0);
        let price = row(2.0)
            .wide(54.0)
            .child(label(written, 17.0, INK))
            .children(is_best.then(|| star(true, 16.0)));
        let face = row(2.0)
            .padded(6.0, 0.0)
            .children(order.tracks.iter().map(|&track| train_plate(board, track)))
            .child(price);
        button(words.say(&name), Watch::Order(place))
            .face(face)
            .sized(0.0, 36.0)
            .colour(if is_best { YELLOW } else { CREAM })
            .enabled(order.price.exact().is_some())
    });
    let list = row(8.0).padded(6.0, 4.0).children(buttons);
    scrolling("orders", list.style(|node| node.flex_wrap = FlexWrap::Wrap))
}

pub fn train_plate(board: &Board, track: Column) -> Element {
    row(0.0)
        .sized(TRAIN, TRAIN)
        .rounded(6.0)
        .colour(Color::WHITE)
        .bordered(3.0, livery(board, track).map_or(INK, hex))
        .child(label(lettered(board, &[track]), 13.0, INK))
}
