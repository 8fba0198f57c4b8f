//! The trains and their signals: waiting, running and steaming.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::departures::{Departure, Departures};
use super::rails::livery;
use super::route::{Route, SCALE};
use super::shown::Shown;
use super::site::{MARGIN, Site};
use super::sprites::badge;
use crate::game::art::Picture;
use crate::game::core::{Frame, Screen};
use crate::game::data::SavedSettings;
use crate::game::level::Life;
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{Board, Column};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_exists_and_changed::<Site>.or_eager(resource_changed::<Departures>);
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
            .run_if(resource_exists::<Site>),
    );
}

/// Each with its length.
const CARS: [(&str, f32); 3] = [
    ("locomotive", 2.0 * SCALE),
    ("carriage", 1.6 * SCALE),
    ("wagon", 1.6 * SCALE),
];
/// From one train's nose to the next one's, on a line of several tracks.
const SPACING: f32 = CARS[0].1 + CARS[1].1 + CARS[2].1 + 0.3;

#[derive(Component)]
pub struct TrainOnTrack {
    route: Route,
    /// How far along the route its nose is: while it waits, at the end of its run, and now.
    start: f32,
    end: f32,
    nose: f32,
    /// How far it lets the train on the next track go first.
    lag: f32,
    /// Cars further back than this are yet to come into sight.
    horizon: f32,
    departure: Option<Departure>,
    is_running: bool,
    last_puff: Option<Duration>,
}

impl TrainOnTrack {
    /// Where it is, so far behind its nose.
    pub fn place(&self, behind: f32) -> Vec2 {
        self.route.point(self.nose - behind)
    }
}

#[derive(Component)]
struct Car {
    /// From the train's nose to the car's middle.
    behind: f32,
    length: f32,
}

/// Where steam hangs, whatever becomes of its train.
#[derive(Component)]
struct Air;

fn trains(board: Res<Shown>, site: Res<Site>, departures: Res<Departures>) -> Figure {
    let lines = match site.is_junction {
        true => board.tracks().to_vec(),
        false => vec![departures.first().map_or(Column(0), |left| left.line)],
    };
    group().children(lines.into_iter().map(|line| {
        let departure = departures.iter().find(|left| left.line == line).copied();
        let trains = (0..board.gauge()).map(|place| train(&board, &site, line, place, departure));
        let foot = match site.is_junction {
            true => Vec2::new(
                (line.0 + board.gauge()) as f32 - 0.06,
                board.height() as f32 + 0.86,
            ),
            false => site.signal(),
        };
        group()
            .children(trains)
            .child(signal(foot, departure.is_some()))
    }))
}

/// Of the trains of one line, the first takes the rightmost track, whose way is never the longer.
fn train(
    board: &Board,
    site: &Site,
    line: Column,
    place: usize,
    departure: Option<Departure>,
) -> Figure {
    let route = site.route(line.0 + board.gauge() - 1 - place);
    let (ahead, behind) = (
        place as f32 * SPACING,
        (board.gauge() - 1 - place) as f32 * SPACING,
    );
    let beyond = match departure.is_some_and(|departure| departure.is_last) {
        true => site.platform(),
        false => site.onward().length() + SPACING,
    };
    let (start, lag, horizon) = match site.is_junction {
        true => (-MARGIN, ahead, -MARGIN - 2.5 * SCALE),
        false => (-0.25 - ahead, 0.0, f32::MIN),
    };
    let train = TrainOnTrack {
        end: route.length() + beyond + behind,
        route,
        start,
        nose: start,
        lag,
        horizon,
        departure,
        is_running: false,
        last_puff: None,
    };
    let mut tail = 0.0;
    let cars = CARS.map(|(name, length)| {
        let picture = Picture {
            paint: livery(board, line),
            ..Picture::new(format!("track/{name}")).shadowed()
        };
        let is_numbered = site.is_junction && tail == 0.0;
        let behind = tail + length / 2.0;
        tail += length;
        sprite(
            picture,
            Rect::from_center_size(Vec2::ZERO, Vec2::new(SCALE, length)),
        )
        .with(Car { behind, length })
        .children(is_numbered.then(|| badge(line, Vec2::Y * SCALE / 2.0)))
    });
    group().with(train).children(cars)
}

fn signal(foot: Vec2, is_clear: bool) -> Figure {
    let name = if is_clear {
        "track/signal-go"
    } else {
        "track/signal-stop"
    };
    let size = Vec2::new(0.7, 1.0) * SCALE;
    let corner = foot - Vec2::new(0.24, 0.93) * SCALE;
    sprite(name, Rect::from_corners(corner, corner + size)).lifted(3)
}

fn drive(
    mut trains: Query<(&mut TrainOnTrack, &Children)>,
    mut cars: Query<(&Car, &mut Spot, &mut Pose, &mut Heading)>,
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
        let nose = (train.start - train.lag).lerp(train.end, progress.unwrap_or(0.0));
        train.nose = nose.max(train.start);
        frames.write(RequestRedraw);
        let mut cars = cars.iter_many_mut(children);
        while let Some((car, mut spot, mut pose, mut heading)) = cars.fetch_next() {
            // A car rides on two bogies, and so cuts a curve as a real one does.
            let [front, back] =
                [-0.3, 0.3].map(|share| train.place(car.behind + car.length * share));
            spot.0 = front.midpoint(back);
            heading.0 = Vec2::NEG_Y.angle_to(front - back).to_degrees();
            pose.alpha = Some(((train.nose - car.behind - train.horizon) / SCALE).clamp(0.0, 1.0));
        }
    }
}

const CHIMNEY: f32 = 0.44 * SCALE;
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
        let puff = puff.drawn("particles/steam", train.place(CHIMNEY), Vec2::splat(0.7));
        commands.queue(burst([puff]).add_to(*air));
    }
}
