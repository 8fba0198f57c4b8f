//! The survey robot in a report. A try is one program, and its wrong turn is the cell where it failed.

use super::play::Try;
use super::trace::{End, Mark, Spot, Trace, Tried};
use crate::pack::RobotLevel;
use crate::robot::{self, Field, Grey, Program, Run, SIDE};

const RULES: [(Grey, &str); 2] = [(Grey::Fails, "fails"), (Grey::Resets, "resets")];

/// `robot`, the par, what a grey pad does, and the rows.
pub fn write(level: &RobotLevel) -> String {
    let (_, rule) = RULES[usize::from(level.grey == Grey::Resets)];
    let rows = level.field.rows().join(" ");
    format!("robot {} {rule} {rows}", level.bytes)
}

pub fn read(text: &str) -> Option<RobotLevel> {
    let words = Vec::from_iter(text.split_whitespace().take(SIDE + 4));
    let ["robot", par, rule, rows @ ..] = &words[..] else {
        return None;
    };
    Some(RobotLevel {
        field: Field::parse(rows).ok()?,
        grey: RULES.into_iter().find(|(_, name)| name == rule)?.0,
        bytes: par.parse().ok().filter(|&par| par > 0)?,
        solution: None,
    })
}

/// Whether the program works, and where it leaves the robot.
fn run(level: &RobotLevel, source: &str) -> Option<(bool, Spot)> {
    let program = Program::parse(source).ok()?;
    let mut run = Run::new(level.field.clone(), level.grey, program);
    while run.advance().is_some() {}
    let cell = run.pose().cell;
    let spot = Spot {
        moves: source.into(),
        marks: vec![Mark::cell(cell.row, cell.column, None)],
        ..start(level)
    };
    Some((run.verdict()?.is_solved(), spot))
}

fn start(level: &RobotLevel) -> Spot {
    let spaced = |row: &String| Vec::from_iter(row.chars().map(String::from)).join(" ");
    Spot {
        picture: level.field.rows().iter().map(spaced).collect(),
        ..Spot::default()
    }
}

/// The program, and the field with `@` where it leaves the robot.
pub fn position(level: &RobotLevel, source: &str) -> Option<(String, Vec<String>)> {
    let (_, mut spot) = run(level, source)?;
    let Mark { row, column, .. } = spot.marks[0];
    spot.picture[row].replace_range(2 * column..=2 * column, "@");
    Some((spot.moves, spot.picture))
}

pub fn trace(level: &RobotLevel, tried: &Try) -> Trace {
    let bytes = robot::count_bytes(&tried.moves);
    let (end, stop) = match run(level, &tried.moves).filter(|_| !tried.moves.is_empty()) {
        Some((true, stop)) => (End::Won(Some(robot::stars(bytes, level.bytes))), stop),
        None if !tried.moves.is_empty() => (End::BadStep(1, tried.moves.clone()), start(level)),
        _ if tried.won => (End::FalseWin, start(level)),
        Some((false, stop)) => (End::Lost, stop),
        None => (End::Left, start(level)),
    };
    Trace {
        wrong_turn: (end == End::Lost).then(|| stop.clone()),
        tried: Tried {
            end,
            moves: bytes,
            undos: 0,
            hints: tried.hints,
            ms: tried.ms,
        },
        stop,
    }
}
