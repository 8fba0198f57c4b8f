//! A part's name, and each of its values as it is seen.

use bevy::prelude::*;

use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::editor::layout::one_line;
use crate::game::ui::*;
use crate::pack::{Country, Item, Part};
use crate::scene::samples;

pub fn part_name(part: Part, words: &Words) -> String {
    words.say(&Phrase::new("editor-part").with("part", part.name().to_owned()))
}

pub fn item_name(part: Part, item: &Item, words: &Words) -> String {
    match part.words() {
        [] => item.to_string(),
        _ => words.say(&Phrase::new("editor-word").with("word", item.to_string())),
    }
}

/// A picture or a colour, as large as fits the room. With no item, what the game draws for the part anyway.
pub fn face(country: &Country, part: Part, item: Option<&Item>, room: Vec2) -> Option<Element> {
    if let Some(Item::Colour(colour)) = item {
        let side = room.min_element();
        let swatch = block().sized(side, side).rounded(side / 4.0);
        return Some(swatch.colour(hex(*colour)).bordered(1.0, SLATE));
    }
    let alone = item.map(|item| country.with_only(part, item));
    let (art, size) = samples(alone.as_ref().unwrap_or(country), part)
        .into_iter()
        .next()?;
    let size = (size * (room / size).min_element()).round();
    Some(picture(art).sized(size.x, size.y))
}

/// What the part is now, side by side within this width.
pub fn values(country: &Country, part: Part, width: f32, words: &Words) -> Vec<Element> {
    let items = country.items(part);
    let shown = &items[..items.len().min((width / 32.0) as usize)];
    let room = Vec2::new(width / shown.len().max(1) as f32 - 3.0, 30.0);
    let faces = match shown {
        [] if part.may_be_empty() => return vec![label("–", 14.0, INK)],
        [] => Vec::from_iter(face(country, part, None, room)),
        _ => Vec::from_iter(
            shown
                .iter()
                .filter_map(|it| face(country, part, Some(it), room)),
        ),
    };
    if !faces.is_empty() {
        return faces;
    }
    let names = Vec::from_iter(items.iter().map(|it| item_name(part, it, words)));
    vec![one_line(&names.join(", "), 13.0, width, INK)]
}
