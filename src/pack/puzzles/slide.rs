//! A sliding puzzle in a pack.

use std::time::Duration;

use crate::pack::message::Message;
use crate::pack::syntax::{Fields, Flaw, Form, Node, Remark, Spot, string_field};
/// What solving keeps from one level to the next. Only this puzzle has any: its tables.
pub use crate::slide::Solver;
use crate::slide::{Board, Puzzle, Unsolved};

pub fn blank() -> Puzzle {
    of_rows(&["1 2 3", "4 5 6", "7 0 8"]).expect("the tiles are a board")
}

pub fn of_rows(rows: &[&str]) -> Option<Puzzle> {
    Puzzle::new(rows.join("/").parse().ok()?, None).ok()
}

pub fn read(form: &mut Form) -> Option<Puzzle> {
    let board = form.required("board", r#"board: "1 2 3/4 0 5/7 8 6""#, tiles);
    let goal = form.optional("goal", tiles);
    let message = |error| Message::new("finding-goal-shape").in_english(error);
    form.accept(Puzzle::new(board?, goal).map_err(|error| (Spot::Value("goal"), message(error))))
}

fn tiles(node: Node<'_>) -> Result<Board, Flaw<'_>> {
    let written: String = node.value("finding-expected-tiles")?;
    let board = written.parse::<Board>();
    board.map_err(|error| Flaw::new(node.0, Message::new("finding-bad-tiles").in_english(error)))
}

pub fn fields(puzzle: &Puzzle) -> Fields {
    let (board, goal) = (puzzle.board(), puzzle.goal());
    let goal = (goal != board.in_order()).then_some(goal);
    vec![
        string_field("board", Some(board)),
        string_field("goal", goal),
    ]
}

pub fn obstacle(puzzle: &Puzzle) -> Option<Remark> {
    (!puzzle.is_solvable()).then(|| Spot::Key("board").error("finding-unreachable-goal"))
}

pub fn remark(puzzle: &Puzzle) -> Option<Remark> {
    (puzzle.is_solved()).then(|| Spot::Key("board").warning("finding-at-goal"))
}

pub fn minimum(puzzle: &Puzzle, solver: &Solver, time: Duration) -> Result<Option<u32>, String> {
    match solver.shortest(puzzle, Some(time)) {
        Ok(steps) => Ok(Some(steps.len() as u32)),
        Err(Unsolved::NoSolution) => Ok(None),
        Err(why) => Err(why.to_string().to_lowercase()),
    }
}

pub fn code(puzzle: &Puzzle) -> String {
    format!("{} > {}", puzzle.board(), puzzle.goal())
}

pub fn from_code(text: &str) -> Option<Puzzle> {
    let read = |code: &str| {
        let (board, goal) = code.rsplit_once('>')?;
        // A chat quotes with the same sign.
        let board = board.rsplit('>').next()?;
        Puzzle::new(board.parse().ok()?, Some(goal.parse().ok()?)).ok()
    };
    let is_prose = |symbol: char| !(symbol.is_ascii_digit() || " />".contains(symbol));
    read(text).or_else(|| text.split(is_prose).find_map(read))
}

/// The board beside its goal.
pub fn sketch(puzzle: &Puzzle) -> String {
    let cell = |tile| match tile {
        0 => "  ·".into(),
        _ => format!("{tile:>3}"),
    };
    let line = |row| {
        let tiles = |of: Board| String::from_iter((0..of.width()).map(|at| cell(of.tile(row, at))));
        format!("{}   →{}\n", tiles(puzzle.board()), tiles(puzzle.goal()))
    };
    (0..puzzle.board().height()).map(line).collect()
}
