//! The cursor and the selected vehicle: turns keys, clicks and drags into moves.

use bevy::prelude::*;

use super::hint::{Hint, HintShown};
use super::shown::Shown;
use super::sprites::cell_at;
use crate::game::core::{Phase, Screen, Sound, on_top};
use crate::game::input::{BoardPointer, Intent};
use crate::game::level::{AttemptBegan, Current, Play, PositionChanged};
use crate::game::world::{BringIntoView, Grid, StartPan, cells};
use crate::railway::{Board, Cell, Direction, Kind, Move, VehicleId};
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let is_playing = || on_top(Phase::Playing).and_then(resource_exists::<Current<Board>>);
    let let_go = |mut selection: ResMut<Selection>| *selection = Selection::default();
    app.init_resource::<Selection>()
        .add_systems(OnExit(Screen::Play), let_go)
        .add_observer(move |_: On<AttemptBegan>, selection: ResMut<Selection>| let_go(selection))
        .add_observer(use_keys.run_if(is_playing()))
        .add_observer(use_mouse.run_if(is_playing()))
        .add_observer(give_way)
        .add_observer(carry_cursor);
}

#[derive(Resource, Default)]
pub struct Selection {
    row: usize,
    column: usize,
    /// With how far right of its left end the cursor is.
    grip: Option<(VehicleId, usize)>,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
struct Drag {
    /// How far right of the vehicle's left edge the mouse took hold, in cells.
    hold: f32,
    /// A click on the selected vehicle releases it, unless it turns out to be a drag.
    releases: bool,
    /// So that pushing against an obstacle is refused once, and not at every pixel.
    stuck: Option<Direction>,
    moves_made: usize,
}

impl Selection {
    pub fn cursor(&self) -> Cell {
        let (row, column) = (self.row, self.column);
        Cell { row, column }
    }

    pub fn selected(&self) -> Option<VehicleId> {
        self.grip.map(|(vehicle, _)| vehicle)
    }

    /// Selects what is under the cursor. A rock only shakes.
    fn take(&mut self, board: &Board, commands: &mut Commands) {
        self.grip = None;
        let Some(vehicle) = board.at(self.cursor()) else {
            return;
        };
        if board.vehicle(vehicle).kind == Kind::Rock {
            return push(vehicle, Direction::Right, commands);
        }
        self.grip = Some((vehicle, self.column - board.vehicle(vehicle).column));
        commands.write_message(Sound(Effect::Select));
    }
}

fn push(vehicle: VehicleId, direction: Direction, commands: &mut Commands) {
    commands.trigger(Play::<Board>(Move { vehicle, direction }));
}

fn use_keys(
    intent: On<Intent>,
    mut commands: Commands,
    mut selection: ResMut<Selection>,
    board: Res<Shown>,
) {
    match (*intent, selection.selected()) {
        (Intent::Left, Some(vehicle)) => push(vehicle, Direction::Left, &mut commands),
        (Intent::Right, Some(vehicle)) => push(vehicle, Direction::Right, &mut commands),
        (Intent::Left, None) => selection.column = selection.column.saturating_sub(1),
        (Intent::Right, None) => selection.column = (selection.column + 1).min(board.width() - 1),
        (Intent::Up, _) => {
            (selection.grip, selection.row) = (None, selection.row.saturating_sub(1))
        }
        (Intent::Down, _) => {
            (selection.grip, selection.row) = (None, (selection.row + 1).min(board.height() - 1))
        }
        (Intent::Select, Some(_)) => selection.grip = None,
        (Intent::Select, None) => selection.take(&board, &mut commands),
        _ => return,
    }
    selection.drag = None;
    commands.trigger(BringIntoView(cells(selection.row, selection.column, 1, 1)));
}

fn use_mouse(
    pointer: On<BoardPointer>,
    mut commands: Commands,
    mut selection: ResMut<Selection>,
    board: Res<Shown>,
    grid: Res<Grid>,
    hint: Res<Hint>,
) {
    match *pointer {
        BoardPointer::Press(at, PointerButton::Primary) => {
            press(at, &mut selection, &board, &grid, &hint, &mut commands)
        }
        BoardPointer::Press(at, _) => {
            selection.grip = None;
            commands.trigger(StartPan(at));
        }
        BoardPointer::Drag(at) if selection.drag.is_some() => {
            commands.run_system_cached_with(drag_towards, grid.in_cells(at).x);
        }
        BoardPointer::Drag(_) | BoardPointer::Wheel(..) => {}
        BoardPointer::Release => {
            if selection.drag.take().is_some_and(|drag| drag.releases) {
                selection.grip = None;
            }
        }
    }
}

fn press(
    at: Vec2,
    selection: &mut Selection,
    board: &Board,
    grid: &Grid,
    hint: &Hint,
    commands: &mut Commands,
) {
    let Some(cell) = cell_at(grid, at) else {
        selection.grip = None;
        return;
    };
    if let Some(vehicle) = board.at(cell) {
        let releases = selection.selected() == Some(vehicle);
        (selection.row, selection.column) = (cell.row, cell.column);
        selection.take(board, commands);
        selection.drag = selection.grip.map(|_| Drag {
            hold: grid.in_cells(at).x - board.vehicle(vehicle).column as f32,
            releases,
            stuck: None,
            moves_made: 0,
        });
        return;
    }
    // Where the hint's arrow and the selected vehicle's would share a cell, only the hint's is shown.
    let selected = selection
        .selected()
        .and_then(|vehicle| move_into(board, vehicle, cell));
    let hinted = hint
        .step()
        .filter(|&step| move_into(board, step.vehicle, cell) == Some(step));
    match hinted.or(selected) {
        Some(step) => {
            if selection.selected() != Some(step.vehicle) {
                (selection.row, selection.grip) = (cell.row, Some((step.vehicle, 0)));
            }
            commands.trigger(Play::<Board>(step));
        }
        None => {
            (selection.row, selection.column, selection.grip) = (cell.row, cell.column, None);
            commands.trigger(StartPan(at));
        }
    }
}

/// The step that would take a vehicle into a cell beside it.
fn move_into(board: &Board, vehicle: VehicleId, cell: Cell) -> Option<Move> {
    let body = board.vehicle(vehicle);
    let direction = match cell.column {
        column if column + 1 == body.column => Direction::Left,
        column if column == body.column + body.width => Direction::Right,
        _ => return None,
    };
    let is_level = (body.row..body.row + body.height).contains(&cell.row);
    is_level.then_some(Move { vehicle, direction })
}

/// How far, in cells, the mouse must lead a vehicle to move it. Over a half, so that it never jitters.
const PULL: f32 = 0.6;

/// Takes one step after the mouse, and then looks again.
fn drag_towards(
    In(mouse): In<f32>,
    mut commands: Commands,
    mut selection: ResMut<Selection>,
    attempt: Res<Current<Board>>,
) {
    let (Some(vehicle), Some(drag)) = (
        selection.selected(),
        selection.bypass_change_detection().drag.as_mut(),
    ) else {
        return;
    };
    let board = attempt.position();
    let lead = mouse - drag.hold - board.vehicle(vehicle).column as f32;
    let direction = if lead < 0.0 {
        Direction::Left
    } else {
        Direction::Right
    };
    if lead.abs() < PULL || board.is_won() {
        drag.stuck = None;
        return;
    }
    if drag.stuck == Some(direction) {
        return;
    }
    drag.releases = false;
    // Dragging back the way it came takes the step back, so that overshooting is free.
    let came = Move {
        vehicle,
        direction: direction.opposite(),
    };
    if drag.moves_made > 0 && attempt.last_move() == Some(came) {
        drag.moves_made -= 1;
        commands.trigger(Intent::Undo);
    } else if attempt.allows(Move { vehicle, direction }) {
        drag.moves_made += 1;
        push(vehicle, direction, &mut commands);
    } else {
        drag.stuck = Some(direction);
        return push(vehicle, direction, &mut commands);
    }
    commands.run_system_cached_with(drag_towards, mouse);
}

/// Another vehicle's ring and arrows would be taken for the hint's.
fn give_way(_: On<HintShown>, mut selection: ResMut<Selection>, hint: Res<Hint>) {
    if selection.selected() != hint.step().map(|step| step.vehicle) {
        (selection.grip, selection.drag) = (None, None);
    }
}

/// The selection stays through moves and undos, and the cursor keeps its place on it.
fn carry_cursor(
    _: On<PositionChanged>,
    mut selection: ResMut<Selection>,
    attempt: If<Res<Current<Board>>>,
) {
    if let Some((vehicle, offset)) = selection.grip {
        selection.column = attempt.position().vehicle(vehicle).column + offset;
    }
}
