//! The sliding puzzle on screen: the freight yard.

mod hand;
mod scene;
mod shuffle;
mod solving;
mod sprites;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use shuffle::{SHUFFLED, shuffle_button, shuffled_stage};

use super::play::{Current, Stepped, attempt_plugin, board_area};
use super::progression::Stage;
use super::state::Screen;
use super::theme::{Grid, Viewport};
use crate::pack::Content;
use crate::slide::{Board, Puzzle, Step};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(attempt_plugin::<Puzzle>)
        .add_plugins((hand::plugin, scene::plugin))
        .add_plugins((shuffle::plugin, solving::plugin))
        .add_systems(OnEnter(Screen::Play), set_up)
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<Stacked>();
        })
        .add_observer(restack);
}

/// The crates on screen, which are there before the level is solved. It exists during yard levels only.
#[derive(Resource, Deref)]
struct Stacked(Puzzle);

fn set_up(mut commands: Commands, stage: Res<Stage>) {
    if let Content::Slide(puzzle) = stage.level.content {
        commands.insert_resource(Stacked(puzzle));
        commands.run_system_cached_with(solving::open, puzzle);
    }
}

fn restack(_: On<Stepped>, attempt: If<Res<Current<Puzzle>>>, mut stacked: If<ResMut<Stacked>>) {
    stacked.0.0 = *attempt.position();
}

/// A row and a column.
type Bay = (usize, usize);

/// The width of the cards on either side of the board, and the room between them and it.
const CARD: f32 = 184.0;
const AISLE: f32 = 34.0;

/// The crates on screen, and where they lie.
#[derive(SystemParam)]
struct Yard<'w> {
    puzzle: Res<'w, Stacked>,
    viewport: Res<'w, Viewport>,
}

impl Yard<'_> {
    fn grid(&self) -> Grid {
        let (area, board) = (board_area(&self.viewport), self.puzzle.board());
        let size = area.size() - Vec2::X * 2.0 * (CARD + AISLE - 24.0);
        let area = Rect::from_center_size(area.center(), size);
        Grid::fit(area, board.height(), board.width(), &self.viewport)
    }

    fn square(&self, (row, column): Bay) -> Rect {
        self.grid().square(row, column)
    }
}

fn bays(board: Board) -> impl Iterator<Item = Bay> {
    (0..board.height()).flat_map(move |row| (0..board.width()).map(move |column| (row, column)))
}

/// Each crate's number and place.
fn crates(board: Board) -> impl Iterator<Item = (u8, Bay)> {
    let tiles = bays(board).map(move |bay| (board.tile(bay.0, bay.1), bay));
    tiles.filter(|&(number, _)| number != 0)
}

/// The way that a crate goes on screen when the gap takes `step`.
fn crate_heading(step: Step) -> Vec2 {
    match step {
        Step::Up => Vec2::Y,
        Step::Down => Vec2::NEG_Y,
        Step::Left => Vec2::X,
        Step::Right => Vec2::NEG_X,
    }
}
