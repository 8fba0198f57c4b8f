//! One page of all that has been won, and of what is left.

use bevy::prelude::*;

use super::keepsakes::{count, country_of, medal_count, postcard, siding_count, star_count};
use super::map::TurnPage;
use crate::game::core::{Go, Phrase, Screen};
use crate::game::data::{Library, Shelf, Source, Words};
use crate::game::ui::*;
use crate::game::world::*;
use crate::journey::{Listing, Tally};
use crate::pack::Line;
use crate::railway::Idea;

pub(super) fn plugin(app: &mut App) {
    let sea = |viewport: Res<Viewport>| backdrop("sea", &viewport);
    app.add_systems(
        Update,
        (
            view(Screen::Collection, Depth::Landscape, never, sea),
            view(
                Screen::Collection,
                Layer::Interface,
                resource_changed::<Shelf>,
                draw,
            ),
        ),
    );
}

const GAP: f32 = 12.0;

fn draw(library: Library, words: Res<Words>, viewport: Res<Viewport>) -> Element {
    let journey = library.journey();
    let packs = Vec::from_iter(
        journey
            .with_postcards()
            .map(|at| (at, journey.tally(at.pack))),
    );
    let (total, all) = (
        journey.line_tally(Line::Main),
        packs.iter().map(|it| it.1).sum(),
    );
    let earned = packs.iter().filter(|(at, _)| journey.is_earned(at)).count();

    let counts = row(18.0)
        .child(star_count(total, 17.0, INK))
        .child(medal_count(total, 17.0, INK))
        .child(count(
            icon("postcard", 21.0, INK),
            earned,
            packs.len(),
            17.0,
            INK,
        ));
    let legend =
        row(4.0)
            .child(emblem("medal", 16.0))
            .child(paragraph(words.get("unaided"), 13.0, SLATE));
    let summary = card(column(2.0))
        .padded(20.0, 10.0)
        .child(label(words.get("collection"), 26.0, INK))
        .child(counts)
        .children(siding_count(total, &words, 14.0, SLATE))
        .child(paragraph(what_is_left(all, &words), 15.0, INK))
        .children((!viewport.is_sideways()).then_some(legend));

    let across = match (viewport.is_upright(), viewport.is_sideways()) {
        (true, _) => 2.0,
        (_, true) => 4.0,
        _ => 6.0,
    };
    let width = ((viewport.size.x - 48.0) / across - GAP).min(220.0).floor();
    let entries = packs
        .iter()
        .map(|&(listing, tally)| entry(listing, tally, journey.is_earned(listing), width, &words));
    let album = row(GAP)
        .padded(GAP / 2.0, 8.0)
        .style(|node| {
            (node.flex_wrap, node.width) = (FlexWrap::Wrap, px(across * (width + GAP + 1.0)))
        })
        .style(|node| node.justify_content = JustifyContent::Start)
        .children(entries);
    let found = Idea::all().filter(|idea| library.progress.has_found(idea.name()));
    let notebook = Phrase::new("notebook-count").with("found", found.count());
    let notebook = words.say(&notebook.with("ideas", Idea::all().len()));
    let notebook = button(notebook, Go::To(Screen::Notebook)).symbol("idea");
    let ways = [
        back_button(&words).colour(CREAM).first(true),
        notebook.sized(0.0, 46.0).colour(YELLOW),
    ];
    column(10.0)
        .fill()
        .padded(0.0, 12.0)
        .child(summary)
        .child(scrolling("album", album))
        .child(row(10.0).children(ways))
}

fn what_is_left(tally: Tally, words: &Words) -> String {
    let id = match (tally.main.left(), tally.sidings.left()) {
        (0, 0) => "left-nothing",
        (_, 0) => "left-stations",
        (0, _) => "left-sidings",
        _ => "left-both",
    };
    let left = Phrase::new(id).with("stations", tally.main.left());
    words.say(&left.with("sidings", tally.sidings.left()))
}

/// It leads to the pack's line.
fn entry(
    listing: &Listing<Source>,
    tally: Tally,
    is_earned: bool,
    width: f32,
    words: &Words,
) -> ButtonBuilder {
    let (name, room) = (words.pack_name(listing.pack), width - 14.0);
    let earned = is_earned.then(|| country_of(listing));
    let score = row(8.0)
        .child(star_count(tally, 12.0, INK))
        .child(medal_count(tally, 12.0, INK));
    let left = Within {
        width: room,
        lines: 2,
        least: 10.0,
    };
    let left = centred(what_is_left(tally, words), 12.0, SLATE).with(left);
    let face = column(2.0)
        .padded(0.0, 7.0)
        .child(postcard(earned, room))
        .child(label_within(&name, [12.0, 16.0], room, INK))
        .child(score)
        .child(row(0.0).sized(room, 32.0).child(left));
    let entry = button(name, TurnPage::To(listing.key.clone()));
    entry.face(face).sized(width, 46.0)
}
