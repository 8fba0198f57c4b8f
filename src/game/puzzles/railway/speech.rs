//! The board for a screen reader: each row to browse, and the cursor's cell as it moves.

use accesskit::Role;
use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;

use super::selection::Selection;
use super::shown::Shown;
use crate::game::core::{Phase, Phrase};
use crate::game::data::Words;
use crate::game::level::Energy;
use crate::game::ui::*;
use crate::railway::{Board, Cell, Kind, Vehicle};

pub(super) fn plugin(app: &mut App) {
    let is_listening = |requested: Res<AccessibilityRequested>| requested.get();
    let moved = || resource_exists_and_changed::<Shown>;
    let pointed = moved().or_eager(when(|selection: &Selection| {
        (selection.cursor(), selection.selected())
    }));
    app.add_systems(
        Update,
        (
            view(Phase::Playing, Layer::Backing, moved(), rows),
            view(Phase::Playing, Layer::Backing, pointed, cursor),
        )
            .run_if(
                is_listening
                    .and_then(resource_exists::<Shown>)
                    .and_then(resource_exists::<Energy>),
            ),
    );
}

fn describe(vehicle: &Vehicle, words: &Words) -> String {
    let moves = match vehicle.kind {
        Kind::Rock => "never".into(),
        Kind::OneWay(way) => format!("{way:?}").to_lowercase(),
        _ => "both".into(),
    };
    let phrase = Phrase::new("spoken-piece")
        .with("piece", words.explainer().name_of(vehicle))
        .with("width", vehicle.width)
        .with("first", vehicle.column + 1)
        .with("last", vehicle.column + vehicle.width)
        .with("moves", moves)
        .with("cost", vehicle.step_cost.0);
    words.say(&phrase)
}

fn row_in_words(board: &Board, row: usize, words: &Words) -> String {
    let mut pieces =
        Vec::from_iter((0..board.width()).filter_map(|column| board.at(Cell { row, column })));
    pieces.dedup();
    let pieces = Vec::from_iter(pieces.iter().map(|&id| describe(board.vehicle(id), words)));
    let phrase = Phrase::new("spoken-row")
        .with("row", row + 1)
        .with("count", pieces.len());
    words.say(&phrase.with("pieces", pieces.join("; ")))
}

fn rows(board: Res<Shown>, words: Res<Words>) -> Element {
    let waiting = Vec::from_iter(board.waiting().iter().map(|track| track.to_string()));
    let whole = Phrase::new("spoken-board")
        .with("rows", board.height())
        .with("columns", board.width())
        .with("trains", waiting.len())
        .with("tracks", waiting.join(", "));
    let rows = (0..board.height())
        .map(|row| block().described(Role::ListItem, &row_in_words(&board, row, &words)));
    block()
        .described(Role::List, &words.say(&whole))
        .children(rows)
}

fn cursor(
    board: Res<Shown>,
    selection: Res<Selection>,
    energy: Res<Energy>,
    words: Res<Words>,
) -> Element {
    let cell = selection.cursor();
    let there = board.at(cell).map(|id| describe(board.vehicle(id), &words));
    let phrase = Phrase::new(
        selection
            .selected()
            .map_or("spoken-cell", |_| "spoken-selected"),
    )
    .with("row", cell.row + 1)
    .with("column", cell.column + 1)
    .with("there", there.unwrap_or_else(|| words.get("spoken-free")))
    .with("energy", energy.left);
    block().announced(&words.say(&phrase))
}
