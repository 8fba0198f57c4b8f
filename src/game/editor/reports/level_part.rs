//! How players fared on one board.

use bevy::prelude::*;

use super::studies::Found;
use super::tries::{ChosenPlayer, Replay, tries};
use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::editor::layout::small_button;
use crate::game::editor::panel::{PAGE_WIDTH, heading, sentence};
use crate::game::ui::*;
use crate::report::{Figures, Spot, Standing, Study, clock};
use crate::score::Stars;

pub fn level_part(found: &Found, chosen: &ChosenPlayer, words: &Words) -> Vec<Element> {
    let warning = |text| sentence("warning", BRICK, text);
    let is_changed = found.standing == Standing::Changed;
    let mut parts = Vec::from_iter(is_changed.then(|| warning(words.get("editor-report-changed"))));
    let Some(study) = found.study else {
        parts.push(sentence("info", SLATE, words.get("editor-replaying")));
        return parts;
    };
    let figures = &study.figures;
    let won = Phrase::new("editor-won-by").with("won", figures.won);
    let won = words.say(&won.with("players", figures.players));
    parts.push(row(0.0).child(label_within(&won, [12.0, 17.0], PAGE_WIDTH, INK)));
    let title = heading(&words.get("editor-difficulty-and-time"));
    parts.extend([stars(figures), title, difficulty(study, words)]);

    let unsound = study.tries.iter().flatten().filter(|it| !it.end.is_sound());
    let late = found.board.plays.len() - study.tries.len();
    for (id, count) in [("editor-unsound", unsound.count()), ("editor-late", late)] {
        parts
            .extend((count > 0).then(|| warning(words.say(&Phrase::new(id).with("count", count)))));
    }
    let spots = [
        ("editor-wrong-turn", &study.wrong_turn, figures.players),
        ("editor-gave-up", &study.stop, figures.gave_up),
    ];
    for (id, spot, all) in spots {
        parts.extend(spot.as_ref().map(|it| told(id, it, all, found, words)));
    }
    parts.extend(tries(found, study, chosen, words));
    parts
}

/// How many players' best win had each number of stars.
fn stars(figures: &Figures) -> Element {
    let tile = |count: u32| {
        let players = figures.stars[count as usize];
        let ink = if players > 0 { INK } else { SLATE };
        (column(0.0).child(star_row(Stars::at_most(count), 13.0))).child(label(players, 16.0, ink))
    };
    spread((0..=Stars::ALL.count()).rev().map(tile))
}

fn spread(tiles: impl IntoIterator<Item = Element>) -> Element {
    let tiles = row(0.0).children(tiles);
    tiles.style(|node| node.justify_content = JustifyContent::SpaceAround)
}

fn difficulty(study: &Study, words: &Words) -> Element {
    let mark = |value: Option<u8>| value.map(|it| format!("{it} / 10"));
    let tiles = [
        ("editor-computed", mark(study.computed)),
        ("editor-measured", mark(study.figures.measured)),
        ("editor-time", study.figures.seconds.map(clock)),
    ];
    let tiles = tiles.map(|(id, value)| {
        let width = PAGE_WIDTH / 3.0 - 4.0;
        let value = label_within(value.as_deref().unwrap_or("–"), [11.0, 17.0], width, INK);
        (column(0.0).child(label_within(&words.get(id), [9.0, 12.0], width, SLATE))).child(value)
    });
    spread(tiles).padded(0.0, 4.0).rounded(10.0).colour(SAND)
}

/// A sentence about a spot, beside a button that plays the way there.
fn told(id: &'static str, spot: &Spot, all: usize, found: &Found, words: &Words) -> Element {
    let last = spot.marks.last();
    let way = match last {
        Some(mark) => mark.direction.map_or("robot", |it| it.name()),
        None => "start",
    };
    let phrase = (Phrase::new(id).with("players", spot.players))
        .with("all", all)
        .with("others", all.saturating_sub(spot.players))
        .with("way", way.to_owned())
        .with("number", spot.marks.len())
        .with("row", last.map_or(0, |it| it.row + 1))
        .with("column", last.map_or(0, |it| it.column + 1));
    let watch = last.map(|_| {
        let replay = Replay(found.number, spot.moves.clone());
        small_button("play", words.get(&format!("{id}.watch")), replay)
    });
    let text = column(0.0)
        .aligned(AlignItems::Stretch)
        .style(|node| (node.flex_grow, node.flex_basis, node.min_width) = (1.0, px(0), px(0)))
        .child(paragraph(words.say(&phrase), 13.0, INK));
    row(6.0).child(text).children(watch)
}
