//! What the editor's buttons and shortcuts do to the pack.

use bevy::prelude::*;

use super::messages::{history_step, refusal};
use super::text_fields::follow_session;
use crate::game::core::{Notify, Phrase, Sound};
use crate::game::data::Words;
use crate::game::editor::puzzles::{Dial, Tool};
use crate::game::editor::state::{Pen, Session, Watch, focus_board};
use crate::pack::{Content, Document, EditError, LevelKind, Line, THEMES};
use crate::railway::{Brush, Cell, Kind};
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
    Turn(Dial, isize),
    /// A piece this many cells long at the cursor, which moves past it.
    Type(Kind, usize),
    /// Erases at the cursor, after moving it by the first number and before moving it by the second.
    Erase(isize, isize),
}

/// A change to the pack's own fields, or to its list of levels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PackEdit {
    Theme(isize),
    Line(isize),
    InOrder,
    Siding,
    Depot,
    Add(LevelKind),
    Duplicate,
    /// Moves the level down the list.
    Shift(isize),
    Delete,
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
    commands.trigger(Watch::Stop);
    let index = session.index();
    match *request {
        Request::Take(tool) => {
            pen.take(tool);
            commands.run_system_cached(focus_board);
        }
        Request::Select(index) => session.select(index),
        Request::Skip(by) => session.select(index.saturating_add_signed(by)),
        Request::Undo | Request::Redo => {
            let redoes = *request == Request::Redo;
            if let Some(change) = session.retrace(redoes) {
                commands.tell(history_step(redoes, &change, &words));
            }
        }
        Request::Pack(PackEdit::Siding | PackEdit::Depot) if index == 0 => {
            commands.warn(Phrase::new("editor-first-level"))
        }
        Request::Pack(edit) => {
            if let Err(why) = session.change(|document, index| arrange(edit, document, index)) {
                commands.warn(refusal(&why));
                commands.write_message(Sound(Effect::Refusal));
            }
        }
        edit => match edited(edit, &session, &mut pen) {
            Some(content) => session.set_content(content),
            None if edit == Request::Turn(Dial::Station, 1) => {
                commands.warn(Phrase::new("editor-no-station"))
            }
            None => drop(commands.write_message(Sound(Effect::Refusal))),
        },
    }
}

fn edited(edit: Request, session: &Session, pen: &mut Pen) -> Option<Content> {
    let at = pen.cursor(session);
    let (board, advance) = match (edit, session.board()) {
        (Request::Turn(dial, by), _) => return session.draft().turned(dial, by, at),
        (Request::Type(kind, length), Some(board)) => {
            let column = at.column + length - 1;
            let painted = board.painted(Brush::Piece(kind), at, Cell { column, ..at });
            (painted?, length as isize)
        }
        (Request::Erase(before, after), Some(board)) => {
            pen.advance(session, before);
            let erased = board.erased(pen.cursor(session));
            (erased.unwrap_or(board.clone()), after)
        }
        _ => return None,
    };
    pen.advance(session, advance);
    Some(Content::Railway(board.into()))
}

fn arrange(edit: PackEdit, document: &mut Document, index: &mut usize) -> Result<(), EditError> {
    let at = *index;
    *index += usize::from(matches!(edit, PackEdit::Add(_) | PackEdit::Duplicate));
    match edit {
        PackEdit::Theme(by) => {
            let choices = Vec::from_iter([None].into_iter().chain(THEMES.map(Some)));
            let now = document.head().theme.clone();
            document.set_theme(cycled(&choices, now.as_deref(), by));
        }
        PackEdit::Line(by) => document.set_line(cycled(&Line::ALL, document.head().line, by)),
        PackEdit::Siding => document.set_siding(at, !document.levels()[at].siding),
        PackEdit::Depot => document.set_depot(at, !document.levels()[at].depot),
        PackEdit::InOrder => document.set_in_order(!document.head().in_order),
        PackEdit::Add(LevelKind::Railway) => document.add(*index)?,
        PackEdit::Add(kind) => document.add_content(*index, kind.blank())?,
        PackEdit::Duplicate => document.duplicate(at)?,
        PackEdit::Shift(by) => {
            *index = (at.saturating_add_signed(by)).min(document.levels().len() - 1);
            document.reorder(at, *index);
        }
        PackEdit::Delete => document.delete(at)?,
    }
    Ok(())
}

fn cycled<T: Copy + PartialEq>(choices: &[T], now: T, by: isize) -> T {
    let now = choices.iter().position(|&choice| choice == now);
    choices[(now.unwrap_or(0) as isize + by).rem_euclid(choices.len() as isize) as usize]
}
