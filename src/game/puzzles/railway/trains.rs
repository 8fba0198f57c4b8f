//! The trains and their signals: waiting, running and steaming.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::departures::{Departure, Departures};
use super::shown::{Shown, ShownPlan};
use crate::game::core::{Frame, Screen};
use crate::game::data::SavedSettings;
use crate::game::level::Life;
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::Column;
use crate::scene::{TrainRun, signals, train_runs};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_exists_and_changed::<ShownPlan>.or_eager(resource_changed::<Departures>);
    let air = || group().with(Air).lifted(6);
    app.add_systems(
        Update,
        (
            view(Screen::Play, Depth::Trains, changed, trains),
            view(Screen::Play, Depth::Trains, never, air),
            (drive, steam.run_if(is_lively))
                .chain()
                .in_set(Frame::Follow),
        )
            .run_if(resource_exists::<ShownPlan>),
    );
}

/// Its children are its cars.
#[derive(Component)]
pub struct TrainOnTrack {
    pub run: TrainRun,
    pub progress: f32,
    departure: Option<Departure>,
    is_running: bool,
    last_puff: Option<Duration>,
}

/// Where steam hangs, whatever becomes of its train.
#[derive(Component)]
struct Air;

fn trains(board: Res<Shown>, plan: Res<ShownPlan>, departures: Res<Departures>) -> Figure {
    let lines = match board.has_trains() {
        true => board.tracks().to_vec(),
        false => vec![departures.first().map_or(Column(0), |left| left.line)],
    };
    group().children(lines.into_iter().map(|line| {
        let departure = departures.iter().find(|left| left.line == line).copied();
        let trains = train_runs(&board, &plan, line).into_iter().map(|run| {
            figures(run.cars(0.0)).with(TrainOnTrack {
                run,
                progress: 0.0,
                departure,
                is_running: false,
                last_puff: None,
            })
        });
        let signals = signals(&board, &plan, line, departure.is_some());
        figures(signals).children(trains)
    }))
}

fn drive(
    mut trains: Query<(&mut TrainOnTrack, &Children)>,
    mut cars: Query<(&mut Spot, &mut Heading)>,
    mut frames: MessageWriter<RequestRedraw>,
    time: Res<Time<Real>>,
    settings: Res<SavedSettings>,
) {
    for (mut train, children) in &mut trains {
        if !train.is_added() && !train.is_running {
            continue;
        }
        let progress = train
            .departure
            .map(|departure| match settings.reduced_motion {
                true => 1.0,
                false => departure.progress(time.elapsed()),
            });
        train.is_running = progress.is_some_and(|progress| progress < 1.0);
        train.progress = progress.unwrap_or(0.0);
        frames.write(RequestRedraw);
        for (entity, car) in children.iter().zip(train.run.cars(train.progress)) {
            if let Ok((mut spot, mut heading)) = cars.get_mut(entity) {
                (spot.0, heading.0) = (car.bounds.centre, car.angle);
            }
        }
    }
}

/// How long a puff lasts, in seconds.
const PUFF: f32 = 1.3;

fn steam(
    mut commands: Commands,
    mut trains: Query<&mut TrainOnTrack>,
    mut scatter: Local<Scatter>,
    air: Single<Entity, With<Air>>,
    life: Res<Life>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    for mut train in &mut trains {
        let pause = Duration::from_millis(if train.is_running { 45 } else { 380 });
        let is_due = train.last_puff.is_none_or(|last| now - last >= pause);
        if !is_due || !(train.is_running || life.has_time_for(PUFF, &time)) {
            continue;
        }
        train.last_puff = Some(now);
        let puff = Particle {
            travel: Vec2::new(-0.4, -0.25) + scatter.around(0.18),
            scale: [0.3, 1.0],
            angle: [0.0, scatter.between(-90.0, 90.0)],
            opacity: 0.9,
            fades: [0.06, 0.75],
            ..Particle::lasting(PUFF)
        };
        let puff = puff.drawn(
            "particles/steam",
            train.run.chimney(train.progress),
            Vec2::splat(0.7),
        );
        commands.queue(burst([puff]).add_to(*air));
    }
}
