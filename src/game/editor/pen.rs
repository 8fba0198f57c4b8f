//! Strokes on the board, with the mouse or the keyboard's cursor.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::board_focus::{Canvas, focus_board};
use super::session::{Gesture, Session};
use super::tool::Tool;
use crate::game::core::{Dialog, Screen, on_top};
use crate::game::input::{BoardPointer, Intent};
use crate::game::world::{BringIntoView, Grid, cells};
use crate::railway::{Board, Brush, Cell};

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
    pub tool: Tool,
    /// It may lie beyond a board that has shrunk.
    cursor: Cell,
    stroke: Option<Stroke>,
}

struct Stroke {
    tool: Tool,
    /// The board before it.
    base: Board,
    from: Cell,
    is_by_mouse: bool,
}

impl Pen {
    pub fn cursor(&self, board: &Board) -> Cell {
        Cell {
            row: self.cursor.row.min(board.height() - 1),
            column: self.cursor.column.min(board.width() - 1),
        }
    }

    /// Any other change to the session ends a stroke.
    pub fn is_drawing(&self, session: &Session) -> bool {
        self.stroke.is_some() && session.gesture() == Some(Gesture::Stroke)
    }

    /// Moves the cursor along the rows, as typing does.
    pub fn advance(&mut self, board: &Board, cells: isize) {
        let (at, width) = (self.cursor(board), board.width());
        let place = (at.row * width + at.column).saturating_add_signed(cells);
        let place = place.min(board.height() * width - 1);
        (self.cursor.row, self.cursor.column) = (place / width, place % width);
    }

    fn begin(&mut self, session: &mut Session, tool: Tool, from: Cell, is_by_mouse: bool) {
        let Some(base) = session.board().cloned() else {
            return;
        };
        session.end_gesture();
        self.cursor = from;
        if tool != Tool::Move || base.at(from).is_some() {
            session.rewind(Gesture::Stroke);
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
        let is_drawing = self.is_drawing(session);
        let (Some(stroke), Some(board), true) = (&mut self.stroke, session.board(), is_drawing)
        else {
            return;
        };
        let (base, from) = (&stroke.base, stroke.from);
        let drawn = match stroke.tool {
            Tool::Move => return self.carry(session, to),
            // One cell would be a car, which has a tool of its own.
            Tool::Vehicle if to == from => {
                let column = (from.column + 1).min(base.width() - 1);
                let [tail, nose] = [column.saturating_sub(1), column];
                let [tail, nose] = [tail, nose].map(|column| Cell { column, ..from });
                base.painted(Brush::Plain, tail, nose)
            }
            Tool::Vehicle => base.painted(Brush::Plain, from, to),
            Tool::Heavy => base.painted(Brush::Heavy, from, to),
            Tool::Dab(brush) => Some(along(board, last, to, |board, cell| {
                board.painted(brush, cell, cell)
            })),
            Tool::Eraser => Some(along(board, last, to, Board::erased)),
        };
        if let Some(drawn) = drawn {
            session.stroke(drawn);
        }
    }

    /// Where there is no room for the piece, it waits at the last place that had some.
    fn carry(&mut self, session: &mut Session, to: Cell) {
        let Some((stroke, id)) = (self.stroke.as_mut())
            .and_then(|stroke| stroke.base.at(stroke.from).map(|id| (stroke, id)))
        else {
            return;
        };
        let (base, piece) = (&stroke.base, stroke.base.vehicle(id));
        let shift = |corner: usize, from, to: usize, last: usize| {
            (corner + to).saturating_sub(from).min(last)
        };
        let (from, last_row) = (stroke.from, base.height() - piece.height);
        let last_column = base.width() - piece.width;
        let corner = Cell {
            row: shift(piece.row, from.row, to.row, last_row),
            column: shift(piece.column, from.column, to.column, last_column),
        };
        if let Some(moved) = base.moved(id, corner) {
            session.stroke(moved);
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

/// Applies `dab` to every cell of a straight line, since a quick mouse skips some.
fn along(
    board: &Board,
    from: Cell,
    to: Cell,
    dab: impl Fn(&Board, Cell) -> Option<Board>,
) -> Board {
    let point = |cell: Cell| Vec2::new(cell.column as f32, cell.row as f32);
    let steps = (point(to) - point(from)).abs().max_element().max(1.0);
    (1..=steps as usize).fold(board.clone(), |board, step| {
        let at = point(from).lerp(point(to), step as f32 / steps).round();
        let (row, column) = (at.y as usize, at.x as usize);
        dab(&board, Cell { row, column }).unwrap_or(board)
    })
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
                PointerButton::Primary => pen.tool,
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
    let has_focus = focus.get().is_some_and(|entity| canvas.contains(entity));
    let Some(board) = session.board().filter(|_| has_focus) else {
        return;
    };
    let mut at = pen.cursor(board);
    match *intent {
        Intent::Up => at.row = at.row.saturating_sub(1),
        Intent::Down => at.row = (at.row + 1).min(board.height() - 1),
        Intent::Left => at.column = at.column.saturating_sub(1),
        Intent::Right => at.column = (at.column + 1).min(board.width() - 1),
        Intent::Select | Intent::Confirm if pen.is_drawing(&session) => {
            return pen.lift(&mut session);
        }
        Intent::Select | Intent::Confirm => {
            let tool = pen.tool;
            pen.begin(&mut session, tool, at, false);
            if matches!(tool, Tool::Dab(_) | Tool::Eraser) {
                pen.lift(&mut session);
            }
            return;
        }
        _ => return,
    }
    pen.reach(&mut session, at);
    commands.trigger(BringIntoView(cells(at.row, at.column, 1, 1)));
}
