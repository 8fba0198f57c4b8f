//! The board for a screen reader: each train and row to browse, and the cursor's cell as it moves.

use accesskit::Role;
use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;

use super::controls::Selection;
use super::shown::Shown;
use crate::game::core::{Phase, Phrase};
use crate::game::data::Words;
use crate::game::level::Energy;
use crate::game::ui::*;
use crate::railway::{Area, Board, Cell, Column, Train, Vehicle};

pub(super) fn plugin(app: &mut App) {
    let is_listening = |requested: Res<AccessibilityRequested>| requested.get();
    let moved = || resource_exists_and_changed::<Shown>;
    let pointed = moved().or_eager(when(|it: &Selection| (it.cursor(), it.selected())));
    let views = (
        view(Phase::Playing, Layer::Backing, moved(), whole_board),
        view(Phase::Playing, Layer::Backing, pointed, cursor),
    );
    let has_board = resource_exists::<Shown>.and_then(resource_exists::<Energy>);
    app.add_systems(Update, views.run_if(is_listening.and_then(has_board)));
}

fn rows_of(area: Area, words: &Words) -> String {
    let rows = Phrase::new("spoken-rows").with("height", area.height);
    words.say(
        &rows
            .with("first", area.row + 1)
            .with("last", area.row + area.height),
    )
}

fn piece(vehicle: &Vehicle, words: &Words) -> String {
    let moves = match vehicle.directions() {
        [] => "never",
        [only] => only.name(),
        [first, ..] if first.is_sideways() => "both",
        _ => "rails",
    };
    let phrase = Phrase::new("spoken-piece")
        .with("piece", words.explainer().name_of(vehicle))
        .with("width", vehicle.width)
        .with("first", vehicle.column + 1)
        .with("last", vehicle.column + vehicle.width)
        .with("rows", rows_of(vehicle.area(), words))
        .with("moves", moves.to_owned())
        .with("cost", vehicle.step_cost.0);
    words.say(&phrase)
}

fn about(id: &'static str, board: &Board, track: Column) -> Phrase {
    let letter = String::from_iter(board.train_letter(track));
    Phrase::new(id)
        .with("letter", letter)
        .with("track", track.0 + 1)
}

/// Where it is, what it waits for, and where it will stay.
fn train(board: &Board, train: &Train, words: &Words) -> String {
    let say = |id, area: Option<Area>| {
        let rows = area.map_or("none".into(), |area| rows_of(area, words));
        let heading = train.heading.direction().name().to_owned();
        words.say(
            &about(id, board, train.track)
                .with("rows", rows)
                .with("heading", heading),
        )
    };
    match board.has_gone(train.track) {
        true => say("spoken-train-gone", board.stop(train)),
        false => [
            say("spoken-train-waits", board.start(train)),
            say("spoken-train-needs", Some(board.way(train))),
            say("spoken-train-will", board.stop(train)),
        ]
        .join(" "),
    }
}

fn what_is_at(board: &Board, cell: Cell, words: &Words) -> Option<String> {
    let standing = || Some(words.say(&about("spoken-train", board, board.train_at(cell)?.track)));
    (board.at(cell).map(|id| piece(board.vehicle(id), words))).or_else(standing)
}

fn row_in_words(board: &Board, row: usize, words: &Words) -> String {
    let cells = (0..board.width()).map(|column| Cell { row, column });
    let mut pieces = Vec::from_iter(cells.filter_map(|cell| what_is_at(board, cell, words)));
    pieces.dedup();
    let phrase = Phrase::new("spoken-row")
        .with("row", row + 1)
        .with("count", pieces.len());
    words.say(&phrase.with("pieces", pieces.join("; ")))
}

fn whole_board(board: Res<Shown>, words: Res<Words>) -> Element {
    let whole = Phrase::new("spoken-board")
        .with("rows", board.height())
        .with("columns", board.width())
        .with("trains", board.waiting().len());
    let trains = board.trains().iter().map(|it| train(&board, it, &words));
    let rows = (0..board.height()).map(|row| row_in_words(&board, row, &words));
    let items = trains
        .chain(rows)
        .map(|said| block().described(Role::ListItem, &said));
    block()
        .described(Role::List, &words.say(&whole))
        .children(items)
}

/// Trains that have gone, or come back, since it last spoke are told of first.
fn cursor(
    board: Res<Shown>,
    selection: Res<Selection>,
    energy: Res<Energy>,
    words: Res<Words>,
    mut gone: Local<Vec<Column>>,
) -> Element {
    let has_changed = |it: &&Train| board.has_gone(it.track) != gone.contains(&it.track);
    let news = board.trains().iter().filter(has_changed);
    let mut said = Vec::from_iter(news.map(|it| train(&board, it, &words)));
    *gone = board.departed().to_vec();
    let cell = selection.cursor();
    let there = what_is_at(&board, cell, &words).unwrap_or_else(|| words.get("spoken-free"));
    let phrase = Phrase::new(
        selection
            .selected()
            .map_or("spoken-cell", |_| "spoken-selected"),
    )
    .with("row", cell.row + 1)
    .with("column", cell.column + 1)
    .with("there", there)
    .with("energy", energy.left);
    said.push(words.say(&phrase));
    block().announced(&said.join(" "))
}
