//! The trains and their signals, wherever they are on their runs.

use glam::{FloatExt, Vec2, vec2};

use super::art::Art;
use super::bounds::Bounds;
use super::livery::{livery, service, train_plate, turn};
use super::placed::Placed;
use super::plan::TrackPlan;
use super::route::{Route, SCALE};
use super::ways::{ENGINE, GAP, far_side, forward, nose, reach, stop_sign};
use crate::railway::{Board, Column, Heading, Train};

/// The train of a plain railway, each car with its length.
const WORK_TRAIN: [(&str, f32); 3] = [("locomotive", 2.0), ("carriage", 1.6), ("wagon", 1.6)];
/// From its nose to the next one's, on a line of several tracks.
const SPACING: f32 = 5.2 * SCALE + 0.3;

/// One train, from where it waits to where it ends up. A `progress` is the share of that run that it has gone.
#[derive(Clone, Debug, PartialEq)]
pub struct TrainRun {
    route: Route,
    /// How far along the route its nose is while it waits, and at the end.
    start: f32,
    end: f32,
    /// From the front, heading up.
    cars: Vec<Placed>,
}

impl TrainRun {
    /// Where it is, so far behind its nose.
    pub fn point(&self, progress: f32, behind: f32) -> Vec2 {
        self.route
            .point(self.start.lerp(self.end, progress) - behind)
    }

    pub fn chimney(&self, progress: f32) -> Vec2 {
        self.point(progress, 0.33)
    }

    /// Always the same pictures in the same order: only their centres and angles change.
    pub fn cars(&self, progress: f32) -> impl Iterator<Item = Placed> {
        let mut tail = 0.0;
        self.cars.iter().map(move |car| {
            let length = car.bounds.size.y;
            let behind = tail + length / 2.0;
            tail += length;
            // A car rides on two bogies, and so cuts a curve as a real one does.
            let [front, back] =
                [-0.3, 0.3].map(|share| self.point(progress, behind + length * share));
            (car.clone().moved_to(front.midpoint(back)))
                .turned(Vec2::NEG_Y.angle_to(front - back).to_degrees())
        })
    }
}

/// The trains of a line or a track, one for each of its columns.
pub fn train_runs(board: &Board, plan: &TrackPlan, line: Column) -> Vec<TrainRun> {
    if let Some(train) = board.train(line) {
        return straight_runs(board, train).collect();
    }
    let cars = WORK_TRAIN.map(|(name, length)| {
        let place = Bounds::around(Vec2::ZERO, vec2(1.0, length) * SCALE);
        Art::new(format!("track/{name}")).shadowed().at(place)
    });
    // The first takes the rightmost track, and makes room for the last at the platform.
    let runs = (0..board.gauge()).rev().enumerate().map(|(ahead, behind)| {
        let route = plan.route(line.0 + behind);
        TrainRun {
            start: -0.2 - ahead as f32 * SPACING,
            end: route.length() + plan.platform() + behind as f32 * SPACING,
            route,
            cars: cars.to_vec(),
        }
    });
    runs.collect()
}

/// From the middle of a track to the middle of each of its columns.
fn across(board: &Board) -> impl Iterator<Item = Vec2> + use<> {
    let first = (1.0 - board.gauge() as f32) / 2.0;
    (0..board.gauge()).map(move |column| Vec2::X * (first + column as f32))
}

fn straight_runs(board: &Board, train: &Train) -> impl Iterator<Item = TrainRun> + use<> {
    let (from, cars) = (nose(board, train), cars_of(board, train));
    let out_of_sight = forward(train) * (reach(board) + cars.len()) as f32;
    let to = (board.stop(train)).map_or(
        far_side(train, board.line_area(train.track)) + out_of_sight,
        |stop| far_side(train, stop),
    );
    across(board).map(move |aside| TrainRun {
        route: Route::through(&[from + aside, to + aside]),
        start: 0.0,
        end: from.distance(to),
        cars: cars.clone(),
    })
}

/// They fill the train's cells. One that never stands on the board is drawn longer.
fn cars_of(board: &Board, train: &Train) -> Vec<Placed> {
    let length = train.from.or(train.to).map_or(4, |_| train.length);
    let car = |name: &str, length| {
        let art = Art {
            // Turned round, a shadow would fall towards the light.
            shadow: train.heading == Heading::Up,
            ..Art::new(format!("trains/{name}")).painted(livery(board, train.track))
        };
        art.at(Bounds::around(Vec2::ZERO, vec2(1.0, length)))
    };
    let engine = match length {
        1 => car(&format!("{}-short", service(train)), 1.0),
        _ => car(service(train), ENGINE),
    };
    let cab = Vec2::Y * (engine.bounds.size.y / 2.0 - 0.3);
    let mut cars = vec![engine.with([train_plate(board, train.track, cab).turned(0.0)])];
    cars.extend((length > 1).then(|| car("tender", 2.0 - ENGINE)));
    cars.extend((2..length).map(|_| car("coach", 1.0)));
    cars
}

/// A barrier and a lamp in front of each of a line's trains, within the train's own column, and the sign of one that will stay.
pub fn signals(board: &Board, plan: &TrackPlan, line: Column, is_clear: bool) -> Vec<Placed> {
    let Some(train) = board.train(line) else {
        let (railhead, way) = plan.railhead();
        let signal = signal(railhead - way * 0.08, 0.85, is_clear);
        return vec![signal.turned(90.0 * way.x)];
    };
    signals_of(board, train, is_clear)
}

fn signals_of(board: &Board, train: &Train, is_clear: bool) -> Vec<Placed> {
    let ahead = match train.from {
        // Vehicles will cross where it stood.
        Some(_) if is_clear => return Vec::new(),
        Some(_) => 0.04,
        None => GAP / 2.0,
    };
    let centre = nose(board, train) + forward(train) * ahead;
    let signal = |aside| signal(centre + aside, 1.0, is_clear).turned(turn(train));
    let sign = stop_sign(board, train).filter(|_| !is_clear);
    sign.into_iter().chain(across(board).map(signal)).collect()
}

fn signal(centre: Vec2, width: f32, is_clear: bool) -> Placed {
    let (aspect, lift) = if is_clear { ("go", 0) } else { ("stop", 3) };
    let place = Bounds::around(centre, vec2(1.0, 0.36) * width);
    Art::new(format!("track/signal-{aspect}"))
        .at(place)
        .lifted(lift)
}

/// The trains of a junction or a station at rest, once those of the tracks in `gone` have gone.
pub fn still_trains(board: &Board, gone: &[Column]) -> Vec<Placed> {
    let mut pictures = Vec::new();
    for train in board.trains() {
        let has_gone = gone.contains(&train.track);
        pictures.extend(signals_of(board, train, has_gone));
        for run in straight_runs(board, train).filter(|_| !has_gone || train.to.is_some()) {
            pictures.extend(run.cars(f32::from(has_gone)));
        }
    }
    pictures
}
