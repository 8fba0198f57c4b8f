//! What a pack earns, as several screens show it.

use bevy::prelude::*;

use crate::game::art::Picture;
use crate::game::data::{Source, Words};
use crate::game::ui::*;
use crate::journey::{Count, Listing, Tally};
use crate::pack::{Country, Part};
use crate::scene::Art;
use crate::scene::postcard::{CARRIAGE, SIZE};

/// The land, the postcard and the carriage of a whole pack.
pub fn country_of(listing: &Listing<Source>) -> Country {
    (listing.pack).country(listing.key.file(), &listing.pack.levels[0].content)
}

/// What a country's postcard shows.
pub fn view_of(country: &Country) -> Picture {
    Art::of(country, Part::Postcard, 0).into()
}

pub fn carriage_of(country: &Country) -> Picture {
    Art::of(country, Part::Carriage, 0).into()
}

/// A place's postcard with its carriage on the rail or, until that is earned, a blank one.
pub fn postcard(earned: Option<Country>, width: f32) -> Element {
    let scale = width / SIZE.x;
    let card = |view: Picture| picture(view).sized(width, SIZE.y * scale);
    let Some(country) = earned else {
        return card("postcards/blank".into()).raised(2.0);
    };
    let carriage = Rect::from_center_size(CARRIAGE.centre * scale, CARRIAGE.size * scale);
    card(view_of(&country))
        .raised(3.0)
        .child(picture(carriage_of(&country)).at(carriage))
        .child(picture("postcards/frame").fill())
}

/// A symbol, and so many out of so many.
pub fn count(
    symbol: Element,
    won: impl ToString,
    all: impl ToString,
    size: f32,
    ink: Color,
) -> Element {
    let figures = format!("{} / {}", won.to_string(), all.to_string());
    row(size * 0.3)
        .child(symbol)
        .child(label(figures, size, ink))
}

pub fn stars_of(levels: Count, size: f32, ink: Color) -> Element {
    let (won, all) = (levels.stars, levels.possible_stars());
    count(star(true, size * 1.2), won, all, size, ink)
}

/// The main levels' stars. Sidings and depots are counted apart, and named.
pub fn star_count(tally: Tally, size: f32, ink: Color) -> Element {
    stars_of(tally.main, size, ink)
}

pub fn siding_count(tally: Tally, words: &Words, size: f32, ink: Color) -> Option<Element> {
    (tally.sidings.levels > 0).then(|| {
        row(size * 0.4)
            .child(label(words.get("sidings"), size, ink))
            .child(stars_of(tally.sidings, size, ink))
    })
}

pub fn medal_count(tally: Tally, size: f32, ink: Color) -> Element {
    let Count { medals, levels, .. } = tally.main;
    count(emblem("medal", size * 1.2), medals, levels, size, ink)
}
