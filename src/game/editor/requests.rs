//! What the editor's buttons and shortcuts do to the pack.

use bevy::prelude::*;

use super::board_focus::focus_board;
use super::fields::follow_session;
use super::messages::{history_step, refusal};
use super::pen::Pen;
use super::session::Session;
use super::tool::Tool;
use crate::game::core::{Notify, Sound};
use crate::game::data::Words;
use crate::pack::{Document, EditError, THEMES};
use crate::railway::{Board, Brush, Cell, Edge};
use crate::score::Energy;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Take(Tool),
    /// A piece this many cells long at the cursor, which moves past it.
    Type(Brush, usize),
    /// Erases at the cursor, after moving it by the first number and before moving it by the second.
    Erase(isize, isize),
    Resize(Edge, isize),
    Gauge(isize),
    /// Of the piece under the cursor.
    Cost(isize),
    Theme(isize),
    Select(usize),
    /// Selects the level this far down the list.
    Skip(isize),
    Add,
    Duplicate,
    /// Moves the level down the list.
    Shift(isize),
    Delete,
    Undo,
    Redo,
}

fn obey(
    request: On<Request>,
    mut commands: Commands,
    mut session: ResMut<Session>,
    mut pen: ResMut<Pen>,
    words: Res<Words>,
) {
    session.end_gesture();
    if matches!(*request, Request::Take(_)) {
        commands.run_system_cached(focus_board);
    }
    commands.run_system_cached(follow_session);
    let index = session.index();
    match *request {
        Request::Take(tool) => pen.tool = tool,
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
        Request::Theme(_)
        | Request::Add
        | Request::Duplicate
        | Request::Shift(_)
        | Request::Delete => {
            if let Err(why) = session.change(|document, index| arrange(*request, document, index)) {
                commands.tell(refusal(&why));
                commands.write_message(Sound(Effect::Refusal));
            }
        }
        _ => match (session.board()).and_then(|board| redraft(*request, board, &mut pen)) {
            Some(board) => session.set_board(board),
            None => drop(commands.write_message(Sound(Effect::Refusal))),
        },
    }
}

fn redraft(request: Request, board: &Board, pen: &mut Pen) -> Option<Board> {
    let at = pen.cursor(board);
    match request {
        Request::Type(brush, length) => {
            let column = at.column + length - 1;
            let painted = board.painted(brush, at, Cell { column, ..at })?;
            pen.advance(board, length as isize);
            Some(painted)
        }
        Request::Erase(before, after) => {
            pen.advance(board, before);
            let erased = board.erased(pen.cursor(board));
            pen.advance(board, after);
            erased.or_else(|| Some(board.clone()))
        }
        Request::Resize(edge, by) => board.resized(edge, by),
        Request::Gauge(by) => board.with_gauge(board.gauge().checked_add_signed(by)?),
        Request::Cost(by) => {
            let id = board.at(at)?;
            let cost = board.vehicle(id).step_cost.0;
            board.priced(id, Energy(cost.checked_add_signed(by as i32)?))
        }
        _ => None,
    }
}

fn arrange(request: Request, document: &mut Document, index: &mut usize) -> Result<(), EditError> {
    let at = *index;
    match request {
        Request::Theme(by) => {
            let choices = Vec::from_iter([None].into_iter().chain(THEMES.map(Some)));
            let theme = document.head().theme.as_deref();
            let now = choices.iter().position(|&choice| choice == theme);
            let next = (now.unwrap_or(0) as isize + by).rem_euclid(choices.len() as isize);
            document.set_theme(choices[next as usize]);
        }
        Request::Add => {
            *index += 1;
            document.add(*index)?;
        }
        Request::Duplicate => {
            *index += 1;
            document.duplicate(at)?;
        }
        Request::Shift(by) => {
            *index = (at.saturating_add_signed(by)).min(document.levels().len() - 1);
            document.reorder(at, *index);
        }
        Request::Delete => document.delete(at)?,
        _ => {}
    }
    Ok(())
}
