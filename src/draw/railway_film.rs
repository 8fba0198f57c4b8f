//! A railway level being solved: its vehicles step aside, and its trains go.

use glam::{Vec2, vec2};

use super::film::{Film, beat, ground_of};
use crate::pack::Country;
use crate::railway::{Board, Column, Move, VehicleId};
use crate::scene::pace::{self, DRIVING, LAYING, POPPING, Timetable};
use crate::scene::{
    self, Placed, Scene, TrackPlan, footprint, laid_rails, signals, train_runs, vehicles, ways,
};

struct Step {
    begins: f32,
    vehicle: VehicleId,
    /// Its centre before and after.
    from: Vec2,
    to: Vec2,
}

struct Script {
    board: Board,
    plan: TrackPlan,
    pieces: Vec<(VehicleId, Placed)>,
    standing_track: Vec<Placed>,
    beat: f32,
    steps: Vec<Step>,
    /// Each line or track, with the time at which it is clear.
    departures: Vec<(Column, f32)>,
}

pub fn film(board: Board, plan: TrackPlan, country: &Country, moves: &[Move]) -> Film {
    let beat = beat(DRIVING + 0.1, moves.len());
    let (mut now, mut seconds) = (board.clone(), 0.0);
    let (mut steps, mut departures) = (Vec::new(), Vec::new());
    // Trains whose way is empty from the start go before any move.
    for step in [None].into_iter().chain(moves.iter().copied().map(Some)) {
        let mut cleared = seconds;
        if let Some(step) = step {
            let from = footprint(now.vehicle(step.vehicle)).centre;
            now.apply(step).expect("a solution's moves are legal");
            steps.push(Step {
                begins: seconds,
                vehicle: step.vehicle,
                from,
                to: footprint(now.vehicle(step.vehicle)).centre,
            });
            (cleared, seconds) = (seconds + beat / 4.0, seconds + beat);
        }
        let lines = now.departed().iter().copied().chain(now.clear_line());
        for line in lines.skip(departures.len()) {
            let run = Timetable::of(&board, line);
            seconds = f32::max(seconds, cleared + run.starts + run.seconds);
            departures.push((line, cleared));
        }
    }
    let still = scene::railway(&board, &plan, country);
    let backdrop = ground_of(&still);
    let script = Script {
        pieces: vehicles(&board, &board, country),
        standing_track: still.track,
        board,
        plan,
        beat,
        steps,
        departures,
    };
    Film {
        backdrop,
        seconds,
        at: Box::new(move |time| script.scene(time).back_to_front().cloned().collect()),
    }
}

impl Script {
    fn scene(&self, time: f32) -> Scene {
        let (board, plan) = (&self.board, &self.plan);
        let ages = (self.departures.iter()).map(|&(line, cleared)| (line, time - cleared));
        let ages = Vec::from_iter(ages.filter(|&(_, age)| age >= 0.0));
        let gone = Vec::from_iter(ages.iter().map(|&(line, _)| line));
        let mut scene = Scene::new(plan.shown(), Vec::new(), self.vehicles(time));
        let lines = if board.has_trains() {
            scene.track = ways(board, &gone);
            board.tracks().to_vec()
        } else {
            scene.track = self.standing_track.clone();
            (scene.track).extend(ages.iter().flat_map(|&(line, age)| self.rails(line, age)));
            vec![gone.first().copied().unwrap_or(Column(0))]
        };
        for line in lines {
            let age = ages.iter().find(|left| left.0 == line).map(|left| left.1);
            let progress = age.map_or(0.0, |age| Timetable::of(board, line).progress(age));
            (scene.trains).extend(signals(board, plan, line, age.is_some()));
            for run in train_runs(board, plan, line) {
                scene.trains.extend(run.cars(progress));
            }
        }
        scene
    }

    fn vehicles(&self, time: f32) -> Vec<Placed> {
        let begun = &self.steps[..self.steps.partition_point(|step| step.begins <= time)];
        let moved = |(id, piece): &(VehicleId, Placed)| {
            let Some(step) = begun.iter().rfind(|step| step.vehicle == *id) else {
                return piece.clone();
            };
            let done = ((time - step.begins) / self.beat.min(DRIVING)).min(1.0);
            let (offset, turn, stretch) = pace::drive(step.from - step.to, done);
            let mut piece = piece.clone().moved_to(step.to + offset).turned(turn);
            piece.bounds.size *= vec2(1.0 + stretch, 1.0 - stretch);
            piece
        };
        self.pieces.iter().map(moved).collect()
    }

    /// As much of a plain railway's line as is laid.
    fn rails(&self, line: Column, age: f32) -> Vec<Placed> {
        let mut rails = Vec::new();
        for column in self.board.line_area(line).columns() {
            let route = self.plan.route(column);
            for (share, mut tile) in laid_rails(&route).filter(|laid| age > LAYING * laid.0) {
                tile.bounds.size *= pace::pop((age - LAYING * share) / POPPING);
                rails.push(tile);
            }
        }
        rails
    }
}
