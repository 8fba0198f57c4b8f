//! The railway puzzle on screen.

mod hand;
mod hint;
mod marks;
mod rails;
mod review;
mod scene;
mod sprites;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

#[cfg(test)]
pub use hint::Hint;
pub use review::cost_tag;
pub use sprites::{ground, ring, vehicle_sprite};

use super::jobs::{Awaited, StartJob};
use super::play::{Current, Stepped, attempt_plugin, begin, board_area};
use super::progression::Stage;
use super::state::Screen;
use super::theme::{Grid, Viewport};
use crate::attempt::Attempt;
use crate::pack::Content;
use crate::railway::{Board, Cell, Column, Vehicle};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(attempt_plugin::<Board>)
        .add_plugins((hand::plugin, hint::plugin, marks::plugin))
        .add_plugins((rails::plugin, review::plugin, scene::plugin))
        .add_systems(OnEnter(Screen::Play), set_up)
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<Shown>();
        })
        .add_observer(
            |_: On<Stepped>, commands: Commands, attempt: If<Res<Current<Board>>>| {
                show_position(commands, attempt);
            },
        );
}

/// The board on screen: the attempt's position, or the review's. It exists during railway levels only.
#[derive(Resource, Deref)]
pub struct Shown(Board);

/// A board of up to this many cells takes far less than a frame to solve, so its energy shows with it.
const SOLVED_AT_ONCE: usize = 128;

fn set_up(mut commands: Commands, stage: Res<Stage>) {
    let Content::Railway(level) = stage.level.content.clone() else {
        return;
    };
    commands.insert_resource(Shown(level.board().clone()));
    let cells = level.board().height() * level.board().width();
    let solve = move || {
        Some(Attempt::new(
            level.board().clone(),
            level.solution().minimum()?,
        ))
    };
    if cells <= SOLVED_AT_ONCE {
        return commands.queue(move |world: &mut World| begin(solve(), world));
    }
    commands
        .job(solve, begin)
        .insert((Awaited, DespawnOnExit(Screen::Play)));
}

fn show_position(mut commands: Commands, attempt: If<Res<Current<Board>>>) {
    commands.insert_resource(Shown(attempt.position().clone()));
}

/// The board on screen, and where it lies.
#[derive(SystemParam)]
struct Lot<'w> {
    board: Res<'w, Shown>,
    viewport: Res<'w, Viewport>,
}

impl Lot<'_> {
    fn grid(&self) -> Grid {
        let (rows, columns) = (self.board.height(), self.board.width());
        Grid::fit(board_area(&self.viewport), rows, columns, &self.viewport)
    }

    fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let (row, column) = self.grid().locate(point)?;
        Some(Cell { row, column })
    }

    /// The columns that a line takes.
    fn strip(&self, line: Column) -> Rect {
        self.grid()
            .span(0, line.0, self.board.height(), self.board.gauge())
    }
}

pub fn footprint(grid: &Grid, vehicle: &Vehicle) -> Rect {
    grid.span(vehicle.row, vehicle.column, vehicle.height, vehicle.width)
}
