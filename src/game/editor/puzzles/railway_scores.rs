//! The figures under a railway board.

use super::draft::Score;
use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::pack::{Measure, RailwayLevel};
use crate::railway::{Board, Column, Goal, Price, Quality};
use crate::score::Energy;

const MOST_COLUMNS_NAMED: usize = 4;

/// None until the level has been solved.
pub fn scores(
    level: &RailwayLevel,
    measure: Option<&Measure>,
    words: &Words,
) -> Option<Vec<Score>> {
    let (quality, board) = (level.known_quality()?, level.board());
    let (minimum, best) = (level.solution().minimum(), level.best());
    let name = |&line| line_name(board, line);
    let mut named = Vec::from_iter(best.iter().take(MOST_COLUMNS_NAMED).map(name));
    named.extend((best.len() > MOST_COLUMNS_NAMED).then(|| "…".into()));
    let (best, third) = match board.goal() {
        Goal::AnyLine => ("editor-best", quality.runner_up.map(|it| it.to_string())),
        Goal::Junction => (
            "editor-best-order",
            level.runner_up().map(|it| price_text(it, words)),
        ),
        Goal::Station => {
            let idle = measure.and_then(|it| it.idle.as_ref());
            ("editor-best-order", idle.map(|it| it.len().to_string()))
        }
    };
    let is_level = minimum > Some(Energy(0));
    let difficulty = format!("{} / 10", quality.difficulty);
    let grade = words.get(grade(quality, board.is_station()));
    let captions = match board.is_station() {
        true => ["editor-idle-pieces", "editor-knot"],
        false => ["editor-runner-up", "editor-quality"],
    };
    Some(vec![
        ("editor-minimum", minimum.map(|cost| cost.to_string())),
        (best, minimum.map(|_| named.join(", "))),
        (captions[0], third),
        ("difficulty", is_level.then_some(difficulty)),
        (captions[1], is_level.then_some(grade)),
    ])
}

/// Its train's letter, or else its column.
pub fn line_name(board: &Board, line: Column) -> String {
    (board.train_letter(line)).map_or(line.to_string(), String::from)
}

/// A figure that is only a bound says so.
pub fn price_text(price: Price, words: &Words) -> String {
    match price {
        Price::Exactly(cost) => cost.to_string(),
        Price::AtLeast(bound) => words.say(&Phrase::new("editor-at-least").with("cost", bound.0)),
        Price::Impossible => "–".into(),
    }
}

fn grade(quality: Quality, is_station: bool) -> &'static str {
    match quality.knot {
        Some(true) => "editor-is-knot",
        Some(false) => "editor-no-knot",
        None if is_station => "editor-unknown",
        None if quality.deep => "editor-deep",
        None if quality.deceptive => "editor-deceptive",
        None if quality.unique => "editor-unique",
        None => "editor-tied",
    }
}
