//! Turns clicks, taps and drags into moves.

use bevy::prelude::*;

use super::selection::{Selection, lies_along, push};
use crate::game::core::{Phase, on_top};
use crate::game::input::{BoardPointer, Intent};
use crate::game::level::{AttemptBegan, Current};
use crate::game::puzzles::railway::arrows::unit;
use crate::game::puzzles::railway::hints::Hint;
use crate::game::puzzles::railway::shown::Shown;
use crate::game::puzzles::railway::sprites::{cell_at, footprint};
use crate::game::world::{Grid, StartPan};
use crate::railway::{Board, Cell, Direction, Move, VehicleId};

pub(super) fn plugin(app: &mut App) {
    let is_playing = on_top(Phase::Playing).and_then(resource_exists::<Current<Board>>);
    app.init_resource::<Held>()
        .add_observer(|_: On<AttemptBegan>, mut held: ResMut<Held>| held.0 = None)
        .add_observer(use_pointer.run_if(is_playing));
}

#[derive(Resource, Default)]
struct Held(Option<Drag>);

struct Drag {
    vehicle: VehicleId,
    /// Where the pointer took hold, in cells from the vehicle's top left corner.
    hold: Vec2,
    /// A click on the selected vehicle releases it, unless it turns out to be a drag.
    releases: bool,
    /// So that pushing against an obstacle is refused once, and not at every pixel.
    stuck: Option<Direction>,
    moves_made: usize,
    /// How many trains had gone when it began. It stops where it lets another go.
    trains_gone: usize,
}

fn use_pointer(
    pointer: On<BoardPointer>,
    mut commands: Commands,
    mut selection: ResMut<Selection>,
    mut held: ResMut<Held>,
    board: Res<Shown>,
    grid: Res<Grid>,
    hint: Res<Hint>,
) {
    match *pointer {
        BoardPointer::Press(at, PointerButton::Primary) => {
            held.0 = press(at, &mut selection, &board, &grid, &hint, &mut commands);
        }
        BoardPointer::Press(at, _) => {
            selection.release();
            commands.trigger(StartPan(at));
        }
        BoardPointer::Drag(at) if held.0.is_some() => {
            commands.run_system_cached_with(drag_towards, grid.in_cells(at));
        }
        BoardPointer::Drag(_) | BoardPointer::Wheel(..) => {}
        BoardPointer::Release => {
            if held.0.take().is_some_and(|drag| drag.releases) {
                selection.release();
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
) -> Option<Drag> {
    let selected = selection.selected();
    let Some(cell) = cell_at(grid, at) else {
        selection.release();
        return None;
    };
    if let Some(vehicle) = board.at(cell) {
        selection.point_at(cell);
        selection.take(board, commands);
        return selection.selected().map(|_| Drag {
            vehicle,
            hold: grid.in_cells(at) - footprint(board.vehicle(vehicle)).min,
            releases: selected == Some(vehicle),
            stuck: None,
            moves_made: 0,
            trains_gone: board.departed().len(),
        });
    }
    // Where the hint's arrow and the selected vehicle's would share a cell, only the hint's is shown.
    let into = |vehicle| move_into(board, vehicle, cell);
    let hinted = hint.step().filter(|&step| into(step.vehicle) == Some(step));
    match hinted.or(selected.and_then(into)) {
        Some(step) => {
            if selected != Some(step.vehicle) {
                selection.point_at(cell.next(step.direction.opposite())?);
                selection.take(board, commands);
            }
            push(step.vehicle, step.direction, commands);
        }
        None => {
            selection.point_at(cell);
            commands.trigger(StartPan(at));
        }
    }
    None
}

/// The step that would take a vehicle into a cell next to it.
fn move_into(board: &Board, vehicle: VehicleId, cell: Cell) -> Option<Move> {
    let direction = Direction::ALL.into_iter().find(|&direction| {
        let from = cell.next(direction.opposite());
        lies_along(board.vehicle(vehicle), direction)
            && from.is_some_and(|from| board.vehicle(vehicle).area().covers(from))
    })?;
    Some(Move { vehicle, direction })
}

/// How far, in cells, the pointer must lead a vehicle to move it. Over a half, so that it never jitters.
const PULL: f32 = 0.6;

/// Takes one step after the pointer, and then looks again.
fn drag_towards(
    In(pointer): In<Vec2>,
    mut commands: Commands,
    mut held: ResMut<Held>,
    selection: Res<Selection>,
    attempt: Res<Current<Board>>,
) {
    let board = attempt.position();
    let goes_on = |drag: &Drag| {
        selection.selected() == Some(drag.vehicle)
            && board.departed().len() <= drag.trains_gone
            && !board.is_won()
    };
    held.0.take_if(|drag| !goes_on(drag));
    let Some(drag) = &mut held.0 else { return };
    let (vehicle, body) = (drag.vehicle, board.vehicle(drag.vehicle));
    let lead = pointer - drag.hold - footprint(body).min;
    let pulled = (Direction::ALL.into_iter())
        .find(|&direction| lies_along(body, direction) && lead.dot(unit(direction)) >= PULL);
    let Some(direction) = pulled.filter(|_| pulled != drag.stuck) else {
        drag.stuck = pulled;
        return;
    };
    (drag.releases, drag.stuck) = (false, None);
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
    commands.run_system_cached_with(drag_towards, pointer);
}
