//! The cursor and the selected vehicle, and what the keys do with them.

use bevy::prelude::*;

use crate::game::core::{Phase, Screen, Sound, on_top};
use crate::game::input::Intent;
use crate::game::level::{AttemptBegan, Current, Play, PositionChanged};
use crate::game::puzzles::railway::hints::{Hint, HintShown};
use crate::game::puzzles::railway::shown::Shown;
use crate::game::world::{BringIntoView, cells};
use crate::railway::{Board, Cell, Direction, Move, Vehicle, VehicleId};
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let is_playing = on_top(Phase::Playing).and_then(resource_exists::<Current<Board>>);
    let let_go = |mut selection: ResMut<Selection>| *selection = Selection::default();
    app.init_resource::<Selection>()
        .add_systems(OnExit(Screen::Play), let_go)
        .add_observer(move |_: On<AttemptBegan>, selection: ResMut<Selection>| let_go(selection))
        .add_observer(use_keys.run_if(is_playing))
        .add_observer(give_way)
        .add_observer(carry_cursor);
}

#[derive(Resource, Default)]
pub struct Selection {
    row: usize,
    column: usize,
    /// With the cursor's place on it, from its top left cell.
    grip: Option<(VehicleId, Cell)>,
    /// Until a key has used the cursor, it would be taken for a part of the puzzle.
    pub(super) shows_cursor: bool,
}

impl Selection {
    pub fn cursor(&self) -> Cell {
        let (row, column) = (self.row, self.column);
        Cell { row, column }
    }

    pub fn selected(&self) -> Option<VehicleId> {
        self.grip.map(|(vehicle, _)| vehicle)
    }

    pub(super) fn release(&mut self) {
        self.grip = None;
    }

    /// Puts the cursor on a cell, with nothing selected.
    pub(super) fn point_at(&mut self, cell: Cell) {
        (self.row, self.column, self.grip) = (cell.row, cell.column, None);
    }

    /// Selects what is under the cursor. A rock only shakes.
    pub(super) fn take(&mut self, board: &Board, commands: &mut Commands) {
        let Some(id) = board.at(self.cursor()) else {
            return;
        };
        let vehicle = board.vehicle(id);
        if vehicle.is_fixed() {
            return push(id, Direction::Right, commands);
        }
        let (row, column) = (self.row - vehicle.row, self.column - vehicle.column);
        self.grip = Some((id, Cell { row, column }));
        commands.write_message(Sound(Effect::Select));
    }
}

pub(super) fn push(vehicle: VehicleId, direction: Direction, commands: &mut Commands) {
    commands.trigger(Play::<Board>(Move { vehicle, direction }));
}

/// Whether a push lies along the vehicle's road or rails. A one-way car can be pushed backwards, and refuses.
pub(super) fn lies_along(vehicle: &Vehicle, push: Direction) -> bool {
    (vehicle.kind.directions().iter()).any(|way| way.is_sideways() == push.is_sideways())
}

fn use_keys(
    intent: On<Intent>,
    mut commands: Commands,
    mut selection: ResMut<Selection>,
    board: Res<Shown>,
) {
    selection.shows_cursor |= matches!(
        *intent,
        Intent::Left | Intent::Right | Intent::Up | Intent::Down | Intent::Select
    );
    let direction = match (*intent, selection.selected()) {
        (Intent::Left, _) => Direction::Left,
        (Intent::Right, _) => Direction::Right,
        (Intent::Up, _) => Direction::Up,
        (Intent::Down, _) => Direction::Down,
        (Intent::Select, Some(_)) => return selection.release(),
        (Intent::Select, None) => return selection.take(&board, &mut commands),
        _ => return,
    };
    match (selection.selected()).filter(|&id| lies_along(board.vehicle(id), direction)) {
        Some(vehicle) => push(vehicle, direction, &mut commands),
        None => {
            let is_on_board =
                |cell: &Cell| cell.row < board.height() && cell.column < board.width();
            let here = selection.cursor();
            selection.point_at(here.next(direction).filter(is_on_board).unwrap_or(here));
        }
    }
    commands.trigger(BringIntoView(cells(selection.row, selection.column, 1, 1)));
}

/// Another vehicle's ring and arrows would be taken for the hint's.
fn give_way(_: On<HintShown>, mut selection: ResMut<Selection>, hint: Res<Hint>) {
    if selection.selected() != hint.step().map(|step| step.vehicle) {
        selection.release();
    }
}

/// The selection stays through moves and undos, and the cursor keeps its place on it.
fn carry_cursor(
    _: On<PositionChanged>,
    mut selection: ResMut<Selection>,
    attempt: If<Res<Current<Board>>>,
) {
    if let Some((id, offset)) = selection.grip {
        let vehicle = attempt.position().vehicle(id);
        (selection.row, selection.column) =
            (vehicle.row + offset.row, vehicle.column + offset.column);
    }
}
