//! Which board is on screen, and where.

use bevy::prelude::*;

use crate::game::core::{Frame, Screen};
use crate::game::level::{
    BoardRoom, Clearings, Current, PositionChanged, attempt_plugin, board_area,
};

use crate::game::ui::Viewport;
use crate::game::world::Framing;

use crate::railway::Board;
use crate::scene::{Bounds, TrackPlan};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(attempt_plugin::<Board>)
        .add_systems(OnExit(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<Shown>();
            commands.remove_resource::<ShownPlan>();
        })
        .add_systems(Update, arrange.in_set(Frame::Arrange))
        .add_observer(
            |_: On<PositionChanged>, commands: Commands, attempt: If<Res<Current<Board>>>| {
                show_position(commands, attempt);
            },
        );
}

/// The board on screen: the attempt's position, or the review's. It exists during railway levels only.
#[derive(Resource, Deref)]
pub struct Shown(pub(super) Board);

/// Where the railway lies around that board.
#[derive(Resource, Deref, PartialEq)]
pub struct ShownPlan(TrackPlan);

/// How much of the foot of the board's room a list has taken.
#[derive(Resource)]
pub(super) struct RoomTaken(pub f32);

pub(super) fn show_position(mut commands: Commands, attempt: If<Res<Current<Board>>>) {
    commands.insert_resource(Shown(attempt.position().clone()));
}

fn arrange(
    mut commands: Commands,
    board: If<Res<Shown>>,
    viewport: Res<Viewport>,
    room: BoardRoom,
    old: Option<Res<ShownPlan>>,
    taken: Option<Res<RoomTaken>>,
    mut framing: ResMut<Framing>,
    mut clearings: ResMut<Clearings>,
) {
    let fit = |area: Rect| {
        let plan = ShownPlan(TrackPlan::new(&board, area.size(), viewport.size.x));
        let whole = Framing::new(area, board.height(), board.width());
        let shown = plan.shown().into();
        (plan, Framing { shown, ..whole })
    };
    // The land is laid out for play, and stays as it is when a card comes.
    let mut area = board_area(&viewport);
    let (plan, in_play) = fit(area);
    let in_window = |land: Bounds| {
        let cell = in_play.fitting_cell();
        let centre = in_play.area.center() + (land.centre - in_play.shown.center()) * cell;
        Rect::from_center_size(centre, land.size * cell)
    };
    clearings.set_if_neq(Clearings(
        plan.clearings(&board).into_iter().map(in_window).collect(),
    ));
    // The board moves only if the award would cover it.
    let corner = in_window(Bounds::cells(0, 0, board.height(), board.width()).grown(0.2)).max;
    area.max.y -= taken.map_or(0.0, |taken| taken.0);
    let smaller = room.beside_award().filter(|left| !left.contains(corner));
    let (plan, fitted) = fit(smaller.unwrap_or(area));
    framing.set_if_neq(fitted);
    if old.as_deref() != Some(&plan) {
        commands.insert_resource(plan);
    }
}
