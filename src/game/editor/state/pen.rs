//! Strokes on the board, with the mouse or the keyboard's cursor.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::board_focus::{Canvas, focus_board};
use super::playback::{Playback, Watch};
use super::session::{Gesture, Session};
use super::stroke::Stroke;
use crate::game::core::{Dialog, Screen, on_top};
use crate::game::editor::puzzles::{Point, Tool, end_at};
use crate::game::input::{BoardPointer, Intent};
use crate::game::world::{BringIntoView, Grid, square};
use crate::railway::{Board, Cell, VehicleId};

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
    cursor: Point,
    stroke: Option<Stroke>,
    /// The corners of the locked pieces, each with its level's id.
    locks: Vec<(String, Cell)>,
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
        self.cursor.cell(session.content().size())
    }

    /// The cursor, which may be just above or below the board where a train can be drawn or carried.
    pub fn point(&self, session: &Session) -> Point {
        nearest(self.cursor, self.acting_tool(session), session)
    }

    fn acting_tool(&self, session: &Session) -> Tool {
        let stroke = self.stroke.as_ref().filter(|_| self.is_drawing(session));
        stroke.map_or_else(|| self.tool(session), |stroke| stroke.tool)
    }

    /// Any other change to the session ends a stroke.
    pub fn is_drawing(&self, session: &Session) -> bool {
        self.stroke.is_some() && session.gesture() == Some(&Gesture::Stroke)
    }

    /// Moves the cursor along the rows, as typing does.
    pub fn advance(&mut self, session: &Session, cells: isize) {
        let (at, (height, width)) = (self.cursor(session), session.content().size());
        let place = (at.row * width + at.column).saturating_add_signed(cells);
        let place = place.min(height * width - 1);
        (self.cursor.row, self.cursor.column) = ((place / width) as isize, place % width);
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
        let corner = board.vehicle(board.at(self.cursor(session))?).corner();
        let lock = (session.level().id.clone(), corner);
        match self.locks.iter().position(|known| *known == lock) {
            Some(place) => drop(self.locks.remove(place)),
            None => self.locks.push(lock),
        }
        Some(())
    }

    fn begin(&mut self, session: &mut Session, tool: Tool, from: Point, is_by_mouse: bool) {
        session.end_gesture();
        self.cursor = from;
        let cell = self.cursor(session);
        let is_on_piece = |board: &Board| board.at(cell).is_some() && from.row == cell.row as isize;
        let is_on_nothing =
            (session.board()).is_some_and(|it| !is_on_piece(it) && end_at(it, from).is_none());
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

    /// Takes the cursor as near to a point as it may go, and any stroke with it.
    fn reach(&mut self, session: &mut Session, to: Point) {
        let to = nearest(to, self.acting_tool(session), session);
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

/// The nearest point that a tool can reach.
fn nearest(to: Point, tool: Tool, session: &Session) -> Point {
    let (rows, columns) = session.content().size();
    let is_station = session.board().is_some_and(Board::is_station);
    let margin = isize::from(tool == Tool::Train || (tool == Tool::Move && is_station));
    Point {
        row: to.row.clamp(-margin, rows as isize - 1 + margin),
        column: to.column.min(columns - 1),
    }
}

fn under(mouse: Vec2, grid: &Grid) -> Point {
    let at = grid.in_cells(mouse).floor();
    Point {
        row: at.y as isize,
        column: at.x as usize,
    }
}

/// Where a stroke would begin, if the mouse is near enough to the board.
pub fn point_at(mouse: Vec2, tool: Tool, session: &Session, grid: &Grid) -> Option<Point> {
    let point = nearest(under(mouse, grid), tool, session);
    // An engine that waits beside the board is longer than a cell.
    let is_beside = !(0..grid.rows as isize).contains(&point.row);
    let reach =
        Rect::from_center_size(point.centre(), vec2(1.0, if is_beside { 3.0 } else { 1.0 }));
    reach.contains(grid.in_cells(mouse)).then_some(point)
}

fn use_mouse(
    pointer: On<BoardPointer>,
    mut commands: Commands,
    (mut pen, mut session): (ResMut<Pen>, ResMut<Session>),
    (grid, playback): (Res<Grid>, Res<Playback>),
) {
    match *pointer {
        BoardPointer::Press(..) if playback.is_on() => commands.trigger(Watch::Stop),
        BoardPointer::Press(at, button) => {
            let tool = match button {
                PointerButton::Primary => pen.tool(&session),
                PointerButton::Secondary => Tool::Eraser,
                PointerButton::Middle => Tool::Move,
            };
            if let Some(from) = point_at(at, tool, &session, &grid) {
                pen.begin(&mut session, tool, from, true);
                commands.run_system_cached(focus_board);
            }
        }
        BoardPointer::Drag(at) if pen.is_dragging(&session) => {
            let to = nearest(under(at, &grid), pen.acting_tool(&session), &session);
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
    (mut pen, mut session): (ResMut<Pen>, ResMut<Session>),
    (focus, playback): (Res<InputFocus>, Res<Playback>),
    canvas: Query<(), With<Canvas>>,
) {
    if !focus.get().is_some_and(|entity| canvas.contains(entity)) {
        return;
    }
    let mut at = pen.point(&session);
    match *intent {
        Intent::Left if playback.is_on() => return commands.trigger(Watch::Step(-1)),
        Intent::Right if playback.is_on() => return commands.trigger(Watch::Step(1)),
        Intent::Select if playback.is_on() => return commands.trigger(Watch::Toggle),
        _ if playback.is_on() => return,
        Intent::Up => at.row -= 1,
        Intent::Down => at.row += 1,
        Intent::Left => at.column = at.column.saturating_sub(1),
        Intent::Right => at.column += 1,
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
    commands.trigger(BringIntoView(square(pen.cursor.centre(), 1.0)));
}
