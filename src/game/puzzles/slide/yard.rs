//! Which crates are on screen, and where.

use bevy::prelude::*;

use super::solving;
use crate::game::core::{Frame, Screen};
use crate::game::level::Manner;
use crate::game::level::{Current, PositionChanged, Stage, attempt_plugin, board_area};
use crate::game::ui::Viewport;
use crate::game::world::{Framing, cells};
use crate::pack::Content;
use crate::scene::EDGE_DEPTH;
use crate::slide::{Board, Puzzle, Step};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(attempt_plugin::<Puzzle>)
        .add_systems(OnEnter(Screen::Play), set_up)
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<ShownCrates>();
        })
        .add_systems(Update, arrange.in_set(Frame::Arrange))
        .add_observer(restack);
}

/// The crates on screen, which are there before the level is solved. It exists during yard levels only.
#[derive(Resource, Deref)]
pub struct ShownCrates(Puzzle);

fn set_up(mut commands: Commands, stage: Res<Stage>) {
    if let Content::Slide(puzzle) = stage.level.content {
        commands.insert_resource(Manner::plain("won-slide", "rules-slide"));
        commands.insert_resource(ShownCrates(puzzle));
        commands.run_system_cached_with(solving::open, puzzle);
    }
}

fn restack(
    _: On<PositionChanged>,
    attempt: If<Res<Current<Puzzle>>>,
    mut shown: If<ResMut<ShownCrates>>,
) {
    shown.0.0 = *attempt.position();
}

/// A row and a column.
pub type Bay = (usize, usize);

/// The width of the cards on either side of the board, and the room between them and its edge.
pub const CARD: f32 = 184.0;
pub const AISLE: f32 = 14.0;
/// The height of the cards in an upright window, where they lie above the board.
pub const SHELF: f32 = 132.0;

fn arrange(puzzle: If<Res<ShownCrates>>, viewport: Res<Viewport>, mut framing: ResMut<Framing>) {
    let (mut area, board) = (board_area(&viewport), puzzle.board());
    match viewport.is_upright() {
        true => area.min.y += SHELF + AISLE,
        false => {
            area =
                Rect::from_center_size(area.center(), area.size() - Vec2::X * 2.0 * (CARD + AISLE))
        }
    }
    let whole = Framing::new(area, board.height(), board.width());
    framing.set_if_neq(Framing {
        shown: whole.shown.inflate(EDGE_DEPTH),
        allows_zoom: false,
        ..whole
    });
}

pub fn place_of((row, column): Bay) -> Rect {
    cells(row, column, 1, 1)
}

fn bays(board: Board) -> impl Iterator<Item = Bay> {
    (0..board.height()).flat_map(move |row| (0..board.width()).map(move |column| (row, column)))
}

/// Each crate's number and place.
pub fn crates(board: Board) -> impl Iterator<Item = (u8, Bay)> {
    let tiles = bays(board).map(move |bay| (board.tile(bay.0, bay.1), bay));
    tiles.filter(|&(number, _)| number != 0)
}

/// The way that a crate goes on screen when the gap takes `step`.
pub fn crate_heading(step: Step) -> Vec2 {
    match step {
        Step::Up => Vec2::Y,
        Step::Down => Vec2::NEG_Y,
        Step::Left => Vec2::X,
        Step::Right => Vec2::NEG_X,
    }
}
