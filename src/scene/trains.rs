//! The trains and their signals, wherever they are on their runs.

use glam::{FloatExt, Vec2, vec2};

use super::art::Art;
use super::bounds::Bounds;
use super::placed::{Placed, badge};
use super::plan::{MARGIN, TrackPlan};
use super::route::{Route, SCALE};
use crate::railway::{Board, Column};

/// Of a junction's trains, from the left.
pub const LIVERIES: [u32; 4] = [0xd94a3f, 0x2f7fd0, 0xe8b020, 0x2f9c6a];

/// The colour of a junction's train and its track.
pub fn livery(board: &Board, track: Column) -> Option<u32> {
    let place = board.tracks().iter().position(|&other| other == track)?;
    LIVERIES.get(place).copied()
}

/// Each with its length.
const CARS: [(&str, f32); 3] = [
    ("locomotive", 2.0 * SCALE),
    ("carriage", 1.6 * SCALE),
    ("wagon", 1.6 * SCALE),
];
/// From one train's nose to the next one's, on a line of several tracks.
const SPACING: f32 = CARS[0].1 + CARS[1].1 + CARS[2].1 + 0.3;

/// One train, from where it waits to where it ends up. A `progress` is the share of that run that it has gone.
#[derive(Clone, Debug, PartialEq)]
pub struct TrainRun {
    route: Route,
    /// How far along the route its nose is while it waits, and at the end.
    start: f32,
    end: f32,
    /// How far it lets the train on the next track go first.
    lag: f32,
    /// Cars further back than this are yet to come into sight.
    horizon: f32,
    /// From the front, heading up.
    cars: Vec<Placed>,
}

impl TrainRun {
    fn nose(&self, progress: f32) -> f32 {
        let nose = (self.start - self.lag).lerp(self.end, progress);
        nose.max(self.start)
    }

    /// Where it is, so far behind its nose.
    pub fn point(&self, progress: f32, behind: f32) -> Vec2 {
        self.route.point(self.nose(progress) - behind)
    }

    pub fn chimney(&self, progress: f32) -> Vec2 {
        self.point(progress, 0.44 * SCALE)
    }

    /// Always the same pictures in the same order: only their centres, angles and opacities change.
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
                .faded(((self.nose(progress) - behind - self.horizon) / SCALE).clamp(0.0, 1.0))
        })
    }
}

/// The trains of a line, one for each of its columns. The last line's stop at the station, and others run through.
pub fn train_runs(board: &Board, plan: &TrackPlan, line: Column, is_last: bool) -> Vec<TrainRun> {
    let cars = CARS.map(|(name, length)| {
        let art = Art::new(format!("track/{name}")).painted(livery(board, line));
        let is_numbered = plan.is_junction && name == CARS[0].0;
        (art.shadowed()
            .at(Bounds::around(Vec2::ZERO, vec2(SCALE, length))))
        .with(is_numbered.then(|| badge(line, Vec2::Y * SCALE / 2.0)))
    });
    let beyond = match is_last {
        true => plan.platform(),
        false => plan.onward().length() + SPACING,
    };
    // The first takes the rightmost track, whose way is never the longer.
    let runs = (0..board.gauge()).rev().enumerate().map(|(ahead, behind)| {
        let (route, ahead) = (plan.route(line.0 + behind), ahead as f32 * SPACING);
        let (start, lag, horizon) = match plan.is_junction {
            true => (-MARGIN, ahead, -MARGIN - 2.5 * SCALE),
            false => (-0.25 - ahead, 0.0, f32::MIN),
        };
        TrainRun {
            end: route.length() + beyond + behind as f32 * SPACING,
            route,
            start,
            lag,
            horizon,
            cars: cars.to_vec(),
        }
    });
    runs.collect()
}

pub fn signal(board: &Board, plan: &TrackPlan, line: Column, is_clear: bool) -> Placed {
    let corner = Bounds::cells(0, line.0, board.height(), board.gauge()).max();
    let foot = match plan.is_junction {
        true => corner + vec2(-0.06, 0.86),
        false => plan.signal(),
    };
    let place = Bounds::from_corner(foot - vec2(0.24, 0.93) * SCALE, vec2(0.7, 1.0) * SCALE);
    let aspect = if is_clear { "go" } else { "stop" };
    (Art::new(format!("track/signal-{aspect}")).at(place)).lifted(3)
}
