//! Under the table: where players went wrong and gave up, and their tries.

use std::io::{self, Write};

use super::row::{OneTry, Row};
use crate::railway::Direction;
use crate::report::{Mark, Spot, clock, positions};
use crate::text::{counted, printable};

pub fn write(out: &mut impl Write, row: &Row) -> io::Result<()> {
    let (study, name) = (&row.study, row.name());
    if let Some(spot) = &study.wrong_turn
        && let Some(mark) = spot.marks.last()
    {
        let (players, all) = (spot.players, counted(study.figures.players, "player"));
        let what = match mark.direction {
            Some(way) => format!("move {}, {} {}", spot.marks.len(), cell(mark), way.name()),
            None => format!("a program that ends at {}", cell(mark)),
        };
        writeln!(
            out,
            "\n{name}: the commonest wrong turn, by {players} of {all}, is {what}"
        )?;
        draw(out, &spot.picture, Some(mark))?;
    }
    if let Some(spot) = &study.stop {
        let (players, all) = (spot.players, study.figures.gave_up);
        let place = stop(spot);
        match players == all {
            true => writeln!(out, "\n{name}: {all} gave up {place}")?,
            false => writeln!(out, "\n{name}: {all} gave up, {players} of them {place}")?,
        }
        if spot.marks.last().is_some_and(|it| it.direction.is_some()) {
            draw(out, &spot.picture, None)?;
        }
    }
    Ok(())
}

fn cell(mark: &Mark) -> String {
    format!("row {} column {}", mark.row + 1, mark.column + 1)
}

fn stop(spot: &Spot) -> String {
    match spot.marks.last() {
        None => "at the start".into(),
        Some(mark) if mark.direction.is_none() => format!("with the robot at {}", cell(mark)),
        Some(_) => format!("here, after {}", counted(spot.marks.len(), "move")),
    }
}

/// The marked piece stands in brackets, and an arrow in the cells that it enters.
fn draw(out: &mut impl Write, picture: &[String], mark: Option<&Mark>) -> io::Result<()> {
    let cells = picture.iter().flat_map(|line| line.split(' '));
    let width = cells.map(str::len).max().unwrap_or(1);
    let covers = |row: Option<usize>, column: Option<usize>| {
        mark.zip(row.zip(column))
            .is_some_and(|(it, (row, column))| {
                (it.row..it.row + it.height).contains(&row)
                    && (it.column..it.column + it.width).contains(&column)
            })
    };
    let arrow = |row: usize, column: usize| {
        let direction = mark?.direction?;
        let (down, right) = direction.delta();
        let is_ahead = covers(
            row.checked_add_signed(-down),
            column.checked_add_signed(-right),
        );
        is_ahead.then_some(match direction {
            Direction::Left => "←",
            Direction::Right => "→",
            Direction::Up => "↑",
            Direction::Down => "↓",
        })
    };
    for (row, line) in picture.iter().enumerate() {
        let cell = |(column, sign)| match covers(Some(row), Some(column)) {
            true => format!("[{sign:>width$}]"),
            false => format!(" {:>width$} ", arrow(row, column).unwrap_or(sign)),
        };
        let line = String::from_iter(line.split(' ').enumerate().map(cell));
        writeln!(out, "  {}", line.trim_end())?;
    }
    Ok(())
}

fn summary(it: &OneTry) -> String {
    let tried = it.tried;
    let length = match it.board.content.par() {
        Some(_) => counted(tried.moves, "byte"),
        None => format!(
            "{}, {}",
            counted(tried.moves, "move"),
            counted(tried.undos, "undo")
        ),
    };
    let (hints, time) = (counted(tried.hints, "hint"), u64::from(tried.ms) + 500);
    let (player, source, end, time) = (it.player, it.source, it.end(), clock(time / 1000));
    format!("player {player} ({source}): {end}; {length}, {hints}, {time}")
}

/// `numbered` counts the tries that have been listed.
pub fn list_tries(out: &mut impl Write, row: &Row, numbered: &mut usize) -> io::Result<()> {
    writeln!(out, "\n{}: the tries", row.name())?;
    for it in row.tries() {
        *numbered += 1;
        writeln!(out, "  {numbered}. {}", summary(&it))?;
        if let Some(link) = it.link() {
            writeln!(out, "     {link}")?;
        }
    }
    Ok(())
}

pub fn replay(out: &mut impl Write, it: &OneTry) -> io::Result<()> {
    writeln!(out, "Try {} of {}", it.number, summary(it))?;
    for (index, (step, picture)) in positions(&it.board.content, it.moves).iter().enumerate() {
        let step = Vec::from_iter(step.lines().map(printable)).join("\n   ");
        writeln!(out, "\n{}. {step}", index + 1)?;
        draw(out, picture, None)?;
    }
    Ok(())
}
