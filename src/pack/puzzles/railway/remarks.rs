//! What is wrong with a board that reads.

use super::level::RailwayLevel;
use crate::pack::message::Message;
use crate::pack::syntax::{Remark, Spot};
use crate::railway::{Column, Goal};

pub fn obstacles(level: &RailwayLevel) -> Vec<Remark> {
    let board = level.board();
    let full_rows = board.full_rows();
    if !full_rows.is_empty() && !board.is_station() {
        let message = |row| Message::new("finding-full-row").with("row", row + 1);
        let invalid = |row: usize| Spot::Cell(Some(row), None).error(message(row));
        return full_rows.into_iter().map(invalid).collect();
    }
    let unsolved = || Spot::Key("rows").error(why_unsolved(level));
    let is_unsolved = || level.solution().minimum().is_none();
    Vec::from_iter(stuck_piece(level).or_else(|| is_unsolved().then(unsolved)))
}

fn why_unsolved(level: &RailwayLevel) -> &'static str {
    match level.board().goal() {
        _ if level.solution().gave_up() => "finding-too-hard",
        Goal::AnyLine => "finding-no-line",
        Goal::Junction => "finding-no-order",
        Goal::Station => "finding-no-departure",
    }
}

/// A station's rock or wagon that shuts a train's way for good.
fn stuck_piece(level: &RailwayLevel) -> Option<Remark> {
    let board = Some(level.board()).filter(|board| board.is_station())?;
    let (id, track) = board.stuck_on_a_way()?;
    let piece = board.vehicle(id);
    let message = Message::new(match piece.is_fixed() {
        true => "finding-rock-on-way",
        false => "finding-wagon-on-way",
    });
    let spot = level.spot_of(piece.corner());
    Some(spot.error(message.with("track", track)))
}

pub fn remarks(level: &RailwayLevel) -> Vec<Remark> {
    let board = level.board();
    let mut remarks = Vec::from_iter(board.departed().iter().map(|&it| early_train(level, it)));
    if let Some(line) = board.clear_line() {
        let message = Message::new("finding-clear-line").with("column", line);
        remarks.push(Spot::Key("rows").warning(message));
    }
    let costs = (level.written_costs().keys())
        .map(|&letter| (letter, Spot::CostKey(letter), "finding-unused-cost"));
    let wagons = (level.written_wagons().iter().zip(0..))
        .map(|(&letter, index)| (letter, Spot::Item("wagons", index), "finding-unused-wagon"));
    for (letter, spot, id) in costs.chain(wagons) {
        if !board.vehicles().any(|(_, it)| it.letter == Some(letter)) {
            remarks.push(spot.warning(Message::new(id).with("letter", letter)));
        }
    }
    remarks
}

/// About a train that goes before the first move.
fn early_train(level: &RailwayLevel, track: Column) -> Remark {
    let trains = level.written_trains();
    let (spot, id) = match trains.iter().position(|train| train.track == track) {
        None => (Spot::Key("tracks"), "finding-empty-track"),
        Some(index) if level.board().way(&trains[index]).height == 0 => {
            (Spot::Item("trains", index), "finding-no-way")
        }
        Some(index) => (Spot::Item("trains", index), "finding-empty-way"),
    };
    spot.warning(Message::new(id).with("column", track))
}
