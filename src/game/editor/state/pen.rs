//! Strokes on the board, with the mouse or the keyboard's cursor.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::board_focus::{Canvas, focus_board};
use super::session::{Gesture, Session};
use crate::game::core::{Dialog, Screen, on_top};
use crate::game::editor::puzzles::{Tool, draft_of};
use crate::game::input::{BoardPointer, Intent};
use crate::game::world::{BringIntoView, Grid, cells};
use crate::pack::Content;
use crate::railway::{Cell, VehicleId};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pen>()
        // A dialog would take the release that ends a drag.
        .add_systems(OnExit(Dialog::None), |mut pen: ResMut<Pen>| {
            pen.stroke = None
        })
        .add_observer(use_mouse.run_if(on_top(Screen::Editor)))
        .add_observer(use_keys.run_if(on_top(Screen::Editor)));
}

#[derive(Resource, Default)]
pub struct Pen {
    /// The last that was chosen, perhaps on another kind of level.
    tool: Option<Tool>,
    /// It may lie beyond a board that has shrunk.
    cursor: Cell,
    stroke: Option<Stroke>,
    /// The corners of the locked pieces, each with its level's id.
    locks: Vec<(String, Cell)>,
}

struct Stroke {
    tool: Tool,
    /// The puzzle before it.
    base: Content,
    from: Cell,
    is_by_mouse: bool,
}

impl Stroke {
    /// The puzzle once the stroke has gone on from `last` to `to`. With none it stays as it is `now`.
    fn extended(&self, now: &Content, last: Cell, to: Cell) -> Option<Content> {
        if !self.tool.dabs() {
            return draft_of(&self.base).stroked(self.tool, self.from, to);
        }
        // Every cell of a straight line, since a quick mouse skips some.
        let [last, to] = [last, to].map(|cell| vec2(cell.column as f32, cell.row as f32));
        let steps = (to - last).abs().max_element().max(1.0);
        Some((1..=steps as usize).fold(now.clone(), |now, step| {
            let at = last.lerp(to, step as f32 / steps).round();
            let (row, column) = (at.y as usize, at.x as usize);
            let cell = Cell { row, column };
            draft_of(&now).stroked(self.tool, cell, cell).unwrap_or(now)
        }))
    }
}

/// A run condition: what `aspect` picks from the session and the pen is not what it was.
pub fn when_either<T: PartialEq + Send + Sync + 'static>(
    aspect: impl Fn(&Session, &Pen) -> T,
) -> impl Fn(Option<Res<Session>>, Res<Pen>, Local<Option<T>>) -> bool {
    move |session, pen, mut last| {
        let now = session.filter(|session| session.is_changed() || pen.is_changed());
        let now = now.map(|session| aspect(&session, &pen));
        now.is_some() && std::mem::replace(&mut *last, now) != *last
    }
}

impl Pen {
    pub fn take(&mut self, tool: Tool) {
        self.tool = Some(tool);
    }

    pub fn tool(&self, session: &Session) -> Tool {
        let (tools, usual) = session.draft().tools();
        let held = tools.iter().find(|button| Some(button.tool) == self.tool);
        held.map_or(usual, |button| button.tool)
    }

    pub fn cursor(&self, session: &Session) -> Cell {
        let (rows, columns) = session.content().size();
        Cell {
            row: self.cursor.row.min(rows - 1),
            column: self.cursor.column.min(columns - 1),
        }
    }

    /// Any other change to the session ends a stroke.
    pub fn is_drawing(&self, session: &Session) -> bool {
        self.stroke.is_some() && session.gesture() == Some(Gesture::Stroke)
    }

    /// Moves the cursor along the rows, as typing does.
    pub fn advance(&mut self, session: &Session, cells: isize) {
        let (at, (height, width)) = (self.cursor(session), session.content().size());
        let place = (at.row * width + at.column).saturating_add_signed(cells);
        let place = place.min(height * width - 1);
        (self.cursor.row, self.cursor.column) = (place / width, place % width);
    }

    /// The pieces of the board at hand that variations must keep.
    pub fn locked(&self, session: &Session) -> Vec<VehicleId> {
        let locks = (self.locks.iter()).filter(|(level, _)| *level == session.level().id);
        let piece_at = |&(_, corner): &(_, Cell)| {
            let mut pieces = session.board()?.vehicles();
            pieces.find_map(|(id, piece)| (piece.corner() == corner).then_some(id))
        };
        locks.filter_map(piece_at).collect()
    }

    fn toggle_lock(&mut self, session: &Session) -> Option<()> {
        let board = session.board()?;
        let corner = board.vehicle(board.at(self.cursor)?).corner();
        let lock = (session.level().id.clone(), corner);
        match self.locks.iter().position(|known| *known == lock) {
            Some(place) => drop(self.locks.remove(place)),
            None => self.locks.push(lock),
        }
        Some(())
    }

    fn begin(&mut self, session: &mut Session, tool: Tool, from: Cell, is_by_mouse: bool) {
        session.end_gesture();
        self.cursor = from;
        let is_on_nothing = session.board().is_some_and(|it| it.at(from).is_none());
        if tool == Tool::Lock {
            self.toggle_lock(session);
        } else if !(tool == Tool::Move && is_on_nothing) {
            session.rewind(Gesture::Stroke);
            let base = session.content().clone();
            self.stroke = Some(Stroke {
                tool,
                base,
                from,
                is_by_mouse,
            });
            self.reach(session, from);
        }
    }

    /// Takes the cursor to a cell, and any stroke with it.
    fn reach(&mut self, session: &mut Session, to: Cell) {
        let last = std::mem::replace(&mut self.cursor, to);
        let stroke = self.stroke.as_ref().filter(|_| self.is_drawing(session));
        if let Some(drawn) = stroke.and_then(|stroke| stroke.extended(session.content(), last, to))
        {
            session.stroke(drawn);
        }
    }

    fn lift(&mut self, session: &mut Session) {
        if self.is_drawing(session) {
            session.end_gesture();
        }
        self.stroke = None;
    }

    pub fn abandon(&mut self, session: &mut Session) {
        session.rewind(Gesture::Stroke);
        self.lift(session);
    }

    fn is_dragging(&self, session: &Session) -> bool {
        self.is_drawing(session) && (self.stroke.as_ref()).is_some_and(|stroke| stroke.is_by_mouse)
    }
}

fn use_mouse(
    pointer: On<BoardPointer>,
    mut commands: Commands,
    mut pen: ResMut<Pen>,
    mut session: ResMut<Session>,
    grid: Res<Grid>,
) {
    match *pointer {
        BoardPointer::Press(at, button) => {
            let tool = match button {
                PointerButton::Primary => pen.tool(&session),
                PointerButton::Secondary => Tool::Eraser,
                PointerButton::Middle => Tool::Move,
            };
            if let Some((row, column)) = grid.locate(at) {
                pen.begin(&mut session, tool, Cell { row, column }, true);
                commands.run_system_cached(focus_board);
            }
        }
        BoardPointer::Drag(at) if pen.is_dragging(&session) => {
            let at = grid.in_cells(at);
            let to = Cell {
                row: (at.y as usize).min(grid.rows - 1),
                column: (at.x as usize).min(grid.columns - 1),
            };
            if to != pen.cursor {
                pen.reach(&mut session, to);
            }
        }
        BoardPointer::Release if pen.is_dragging(&session) => pen.lift(&mut session),
        _ => {}
    }
}

fn use_keys(
    intent: On<Intent>,
    mut commands: Commands,
    mut pen: ResMut<Pen>,
    mut session: ResMut<Session>,
    focus: Res<InputFocus>,
    canvas: Query<(), With<Canvas>>,
) {
    if !focus.get().is_some_and(|entity| canvas.contains(entity)) {
        return;
    }
    let (mut at, (rows, columns)) = (pen.cursor(&session), session.content().size());
    match *intent {
        Intent::Up => at.row = at.row.saturating_sub(1),
        Intent::Down => at.row = (at.row + 1).min(rows - 1),
        Intent::Left => at.column = at.column.saturating_sub(1),
        Intent::Right => at.column = (at.column + 1).min(columns - 1),
        Intent::Select | Intent::Confirm if pen.is_drawing(&session) => {
            return pen.lift(&mut session);
        }
        Intent::Select | Intent::Confirm => {
            let tool = pen.tool(&session);
            pen.begin(&mut session, tool, at, false);
            if tool.dabs() {
                pen.lift(&mut session);
            }
            return;
        }
        _ => return,
    }
    pen.reach(&mut session, at);
    commands.trigger(BringIntoView(cells(at.row, at.column, 1, 1)));
}
