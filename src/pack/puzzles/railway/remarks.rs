//! What is wrong with a board that reads.

use super::level::RailwayLevel;
use crate::pack::message::Message;
use crate::pack::syntax::{Remark, Spot};

pub fn obstacles(level: &RailwayLevel) -> Vec<Remark> {
    let full_rows = level.board().full_rows();
    if full_rows.is_empty() && level.solution().minimum().is_none() {
        return vec![Spot::Key("rows").error(match level.tracks() {
            [] => "finding-no-line",
            _ => "finding-no-order",
        })];
    }
    let message = |row| Message::new("finding-full-row").with("row", row + 1);
    let invalid = |row: usize| Spot::Cell(Some(row), None).error(message(row));
    full_rows.into_iter().map(invalid).collect()
}

pub fn remarks(level: &RailwayLevel) -> Vec<Remark> {
    let board = level.board();
    let clear = |field, id, line| Spot::Key(field).warning(Message::new(id).with("column", line));
    let mut remarks = Vec::new();
    remarks.extend((board.clear_line()).map(|line| clear("rows", "finding-clear-line", line)));
    for &track in board.departed() {
        remarks.push(clear("tracks", "finding-empty-track", track));
    }
    for &letter in level.written_costs().keys() {
        if !board.vehicles().any(|(_, it)| it.letter == Some(letter)) {
            let message = Message::new("finding-unused-cost").with("letter", letter);
            remarks.push(Spot::CostKey(letter).warning(message));
        }
    }
    remarks
}
