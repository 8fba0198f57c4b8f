//! A page's moving picture: a small board that is solved once, a move at a time.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::game::core::{Frame, Screen};
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::Country;
use crate::railway::{Board, Idea, Move, solve};
use crate::scene::{self, railway_ground, still_trains, ways};

pub(super) fn plugin(app: &mut App) {
    let moved = || when(|shown: &Demonstration| (shown.idea, shown.moves_left.len()));
    let ground =
        |shown: Res<Demonstration>| figures(railway_ground(&shown.start, &Country::default()));
    let tracks =
        |shown: Res<Demonstration>| figures(ways(&shown.position, shown.position.departed()));
    let trains = |shown: Res<Demonstration>| {
        figures(still_trains(&shown.position, shown.position.departed()))
    };
    let systems = (
        advance
            .in_set(Frame::React)
            .run_if(in_state(Screen::Notebook)),
        view(
            Screen::Notebook,
            Depth::Ground,
            when(|shown: &Demonstration| shown.idea),
            ground,
        ),
        view(Screen::Notebook, Depth::Track, moved(), tracks),
        view(Screen::Notebook, Depth::Pieces, moved(), pieces),
        view(Screen::Notebook, Depth::Trains, moved(), trains),
    );
    app.add_systems(Update, systems.run_if(resource_exists::<Demonstration>))
        .add_observer(begin);
}

const FIRST_LOOK: Duration = Duration::from_millis(1200);
const BEAT: Duration = Duration::from_millis(750);

#[derive(Resource)]
pub struct Demonstration {
    pub idea: Idea,
    pub position: Board,
    start: Board,
    last_move: Option<Move>,
    /// The next is last.
    moves_left: Vec<Move>,
    due: Duration,
}

/// Turns to an idea's page, and plays its picture from the start.
#[derive(Event, Clone, Copy, Debug)]
pub struct Show(pub Idea);

fn begin(show: On<Show>, mut commands: Commands, time: Res<Time<Real>>) {
    let start = show.0.example();
    commands.insert_resource(Demonstration {
        idea: show.0,
        position: start.clone(),
        last_move: None,
        moves_left: solve(&start).moves().iter().rev().copied().collect(),
        due: time.elapsed() + FIRST_LOOK,
        start,
    });
}

fn advance(mut commands: Commands, mut shown: ResMut<Demonstration>, time: Res<Time<Real>>) {
    let Some(&step) = shown.moves_left.last() else {
        return;
    };
    commands.write_message(RequestRedraw);
    if time.elapsed() >= shown.due && shown.position.apply(step).is_ok() {
        (shown.last_move, shown.due) = (shown.moves_left.pop(), time.elapsed() + BEAT);
    }
}

fn pieces(shown: Res<Demonstration>) -> Figure {
    let pieces = scene::vehicles(&shown.start, &shown.position, &Country::default()).into_iter();
    group().children(pieces.map(|(id, piece)| {
        let Some(step) = shown.last_move.filter(|step| step.vehicle == id) else {
            return figure(piece);
        };
        let (rows, columns) = step.direction.delta();
        let from = -Vec2::new(columns as f32, rows as f32);
        figure(piece).with(Motion::new(Tween::Drive(from), 0.5))
    }))
}
