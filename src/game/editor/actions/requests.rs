//! What the editor's buttons and shortcuts do to the pack.

use bevy::prelude::*;

use super::messages::{history_step, refusal};
use super::text_fields::follow_session;
use crate::game::core::{Notify, Phrase, Sound};
use crate::game::data::Words;
use crate::game::editor::puzzles::Tool;
use crate::game::editor::state::{Pen, Session, focus_board};
use crate::pack::{
    Content, Document, EditError, LevelKind, Line, RailwayLevel, RobotLevel, THEMES,
};
use crate::railway::{Board, Brush, Cell, Edge};
use crate::robot::Grey;
use crate::score::Energy;
use crate::slide::Puzzle;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Take(Tool),
    Select(usize),
    /// Selects the level this far down the list.
    Skip(isize),
    Undo,
    Redo,
    Pack(PackEdit),
    Puzzle(PuzzleEdit),
}

/// A change to the pack's own fields, or to its list of levels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PackEdit {
    Theme(isize),
    Line(isize),
    Siding,
    Add(LevelKind),
    Duplicate,
    /// Moves the level down the list.
    Shift(isize),
    Delete,
}

/// A change to the puzzle of the level at hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleEdit {
    /// A piece this many cells long at the cursor, which moves past it.
    Type(Brush, usize),
    /// Erases at the cursor, after moving it by the first number and before moving it by the second.
    Erase(isize, isize),
    Resize(Edge, isize),
    Gauge(isize),
    Trains(isize),
    /// Of the piece under the cursor.
    Cost(isize),
    Par(isize),
    GreyRule,
}

fn obey(
    request: On<Request>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    mut pen: ResMut<Pen>,
    words: Res<Words>,
) {
    session.end_gesture();
    commands.run_system_cached(follow_session);
    let index = session.index();
    match *request {
        Request::Take(tool) => {
            pen.take(tool);
            commands.run_system_cached(focus_board);
        }
        Request::Select(index) => session.select(index),
        Request::Skip(by) => session.select(index.saturating_add_signed(by)),
        Request::Undo | Request::Redo => {
            let (sentence, change) = match *request {
                Request::Undo => ("editor-undid", session.undo()),
                _ => ("editor-redid", session.redo()),
            };
            if let Some(change) = change {
                commands.tell(history_step(sentence, &change, &words));
            }
        }
        Request::Pack(PackEdit::Siding) if index == 0 => {
            commands.warn(Phrase::new("editor-first-level"))
        }
        Request::Pack(edit) => {
            if let Err(why) = session.change(|document, index| arrange(edit, document, index)) {
                commands.warn(refusal(&why));
                commands.write_message(Sound(Effect::Refusal));
            }
        }
        Request::Puzzle(edit) => match edited(edit, &session, &mut pen) {
            Some(content) => session.set_content(content),
            None => drop(commands.write_message(Sound(Effect::Refusal))),
        },
    }
}

fn edited(edit: PuzzleEdit, session: &Session, pen: &mut Pen) -> Option<Content> {
    Some(match session.content() {
        Content::Railway(railway) => Content::Railway(RailwayLevel::new(edited_board(
            edit,
            railway.board(),
            session,
            pen,
        )?)),
        Content::Slide(_) => Content::Slide(resized_yard(edit, session.size())?),
        Content::Robot(robot) => Content::Robot(edited_rules(edit, robot.clone())?),
    })
}

fn edited_board(
    edit: PuzzleEdit,
    board: &Board,
    session: &Session,
    pen: &mut Pen,
) -> Option<Board> {
    let at = pen.cursor(session);
    match edit {
        PuzzleEdit::Type(brush, length) => {
            let column = at.column + length - 1;
            let painted = board.painted(brush, at, Cell { column, ..at })?;
            pen.advance(session, length as isize);
            Some(painted)
        }
        PuzzleEdit::Erase(before, after) => {
            pen.advance(session, before);
            let erased = board.erased(pen.cursor(session));
            pen.advance(session, after);
            erased.or_else(|| Some(board.clone()))
        }
        PuzzleEdit::Resize(edge, by) => board.resized(edge, by),
        PuzzleEdit::Gauge(by) => board.with_gauge(board.gauge().checked_add_signed(by)?),
        PuzzleEdit::Trains(by) => board.with_trains_changed(by > 0),
        PuzzleEdit::Cost(by) => {
            let id = board.at(at)?;
            let cost = board.vehicle(id).step_cost.0;
            board.priced(id, Energy(cost.checked_add_signed(by as i32)?))
        }
        PuzzleEdit::Par(_) | PuzzleEdit::GreyRule => None,
    }
}

fn resized_yard(edit: PuzzleEdit, (rows, columns): (usize, usize)) -> Option<Puzzle> {
    match edit {
        PuzzleEdit::Resize(Edge::Top | Edge::Bottom, by) => {
            Puzzle::of_size(rows.checked_add_signed(by)?, columns)
        }
        PuzzleEdit::Resize(_, by) => Puzzle::of_size(rows, columns.checked_add_signed(by)?),
        _ => None,
    }
}

fn edited_rules(edit: PuzzleEdit, mut robot: RobotLevel) -> Option<RobotLevel> {
    match (edit, robot.grey) {
        (PuzzleEdit::Par(by) | PuzzleEdit::Cost(by), _) => {
            robot.bytes = robot.bytes.checked_add_signed(by as i32)?
        }
        (PuzzleEdit::GreyRule, Grey::Fails) => robot.grey = Grey::Resets,
        (PuzzleEdit::GreyRule, Grey::Resets) => robot.grey = Grey::Fails,
        _ => return None,
    }
    Some(robot)
}

fn arrange(edit: PackEdit, document: &mut Document, index: &mut usize) -> Result<(), EditError> {
    let at = *index;
    match edit {
        PackEdit::Theme(by) => {
            let choices = Vec::from_iter([None].into_iter().chain(THEMES.map(Some)));
            let now = choices
                .iter()
                .position(|&choice| choice == document.head().theme.as_deref());
            document.set_theme(cycled(&choices, now.unwrap_or(0), by));
        }
        PackEdit::Line(by) => {
            let choices = [Line::Main, Line::Yard, Line::Survey];
            document.set_line(cycled(&choices, document.head().line as usize, by));
        }
        PackEdit::Siding => document.set_siding(at, !document.levels()[at].siding),
        PackEdit::Add(blank) => {
            *index += 1;
            match blank {
                LevelKind::Railway => document.add(*index)?,
                _ => document.add_content(*index, blank.blank())?,
            }
        }
        PackEdit::Duplicate => {
            *index += 1;
            document.duplicate(at)?;
        }
        PackEdit::Shift(by) => {
            *index = (at.saturating_add_signed(by)).min(document.levels().len() - 1);
            document.reorder(at, *index);
        }
        PackEdit::Delete => document.delete(at)?,
    }
    Ok(())
}

fn cycled<T: Copy>(choices: &[T], now: usize, by: isize) -> T {
    choices[(now as isize + by).rem_euclid(choices.len() as isize) as usize]
}
