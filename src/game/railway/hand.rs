//! The cursor and the selected vehicle: turns keys, clicks and drags into moves.

use bevy::prelude::*;

use super::Lot;
use super::hint::Hint;
use crate::game::input::{Intent, Touch};
use crate::game::play::{Began, Current, Play, Stepped};
use crate::game::sound::{Effect, Sound};
use crate::game::state::{Phase, Screen, on_top};
use crate::railway::{Board, Cell, Direction, Kind, Move, VehicleId};

pub(super) fn plugin(app: &mut App) {
    let is_playing = || on_top(Phase::Playing).and_then(resource_exists::<Current<Board>>);
    let let_go = |mut hand: ResMut<Hand>| *hand = Hand::default();
    app.init_resource::<Hand>()
        .add_systems(OnExit(Screen::Play), let_go)
        .add_observer(move |_: On<Began>, hand: ResMut<Hand>| let_go(hand))
        .add_observer(use_keys.run_if(is_playing()))
        .add_observer(use_mouse.run_if(is_playing()))
        .add_observer(carry_cursor);
}

#[derive(Resource, Default)]
pub struct Hand {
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

impl Hand {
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

fn use_keys(intent: On<Intent>, mut commands: Commands, mut hand: ResMut<Hand>, lot: Lot) {
    let board = &lot.board;
    match (*intent, hand.selected()) {
        (Intent::Left, Some(vehicle)) => push(vehicle, Direction::Left, &mut commands),
        (Intent::Right, Some(vehicle)) => push(vehicle, Direction::Right, &mut commands),
        (Intent::Left, None) => hand.column = hand.column.saturating_sub(1),
        (Intent::Right, None) => hand.column = (hand.column + 1).min(board.width() - 1),
        (Intent::Up, _) => (hand.grip, hand.row) = (None, hand.row.saturating_sub(1)),
        (Intent::Down, _) => (hand.grip, hand.row) = (None, (hand.row + 1).min(board.height() - 1)),
        (Intent::Select, Some(_)) => hand.grip = None,
        (Intent::Select, None) => hand.take(board, &mut commands),
        _ => return,
    }
    hand.drag = None;
}

fn use_mouse(
    touch: On<Touch>,
    mut commands: Commands,
    mut hand: ResMut<Hand>,
    lot: Lot,
    hint: Res<Hint>,
) {
    match *touch {
        Touch::Press(at, MouseButton::Left) => press(at, &mut hand, &lot, &hint, &mut commands),
        Touch::Press(..) => hand.grip = None,
        Touch::Move(at) if hand.drag.is_some() => {
            commands.run_system_cached_with(drag_towards, lot.grid().in_cells(at).x);
        }
        Touch::Move(_) => {}
        Touch::Release => {
            if hand.drag.take().is_some_and(|drag| drag.releases) {
                hand.grip = None;
            }
        }
    }
}

fn press(at: Vec2, hand: &mut Hand, lot: &Lot, hint: &Hint, commands: &mut Commands) {
    let board = &lot.board;
    let Some(cell) = lot.cell_at(at) else {
        hand.grip = None;
        return;
    };
    if let Some(vehicle) = board.at(cell) {
        let releases = hand.selected() == Some(vehicle);
        (hand.row, hand.column) = (cell.row, cell.column);
        hand.take(board, commands);
        hand.drag = hand.grip.map(|_| Drag {
            hold: lot.grid().in_cells(at).x - board.vehicle(vehicle).column as f32,
            releases,
            stuck: None,
            moves_made: 0,
        });
        return;
    }
    // Where the hint's arrow and the selected vehicle's would share a cell, only the hint's is shown.
    let selected = hand
        .selected()
        .and_then(|vehicle| move_into(board, vehicle, cell));
    let hinted = hint
        .step()
        .filter(|&step| move_into(board, step.vehicle, cell) == Some(step));
    match hinted.or(selected) {
        Some(step) => {
            if hand.selected() != Some(step.vehicle) {
                (hand.row, hand.grip) = (cell.row, Some((step.vehicle, 0)));
            }
            commands.trigger(Play::<Board>(step));
        }
        None => (hand.row, hand.column, hand.grip) = (cell.row, cell.column, None),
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
    mut hand: ResMut<Hand>,
    attempt: Res<Current<Board>>,
) {
    let (Some(vehicle), Some(drag)) = (
        hand.selected(),
        hand.bypass_change_detection().drag.as_mut(),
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
    if lead.abs() < PULL || attempt.outcome().is_some() {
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

/// The selection stays through moves and undos, and the cursor keeps its place on it.
fn carry_cursor(_: On<Stepped>, mut hand: ResMut<Hand>, attempt: If<Res<Current<Board>>>) {
    if let Some((vehicle, offset)) = hand.grip {
        hand.column = attempt.position().vehicle(vehicle).column + offset;
    }
}
