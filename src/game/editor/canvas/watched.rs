//! The vehicles and trains of a solution that is being watched.

use bevy::prelude::*;

use crate::game::editor::layout::show;
use crate::game::editor::state::{Playback, Session};
use crate::game::ui::*;
use crate::game::world::*;
use crate::scene::{Placed, TrackPlan, footprint, still_trains, train_runs, vehicles, ways};

pub(super) fn plugin(app: &mut App) {
    let moved = || when(|playback: &Playback| (playback.is_on(), playback.done));
    show(app, Depth::Track, moved(), |playback: Res<Playback>| {
        let now = playback.positions().into_iter();
        figures(now.flat_map(|[_, now]| ways(&now, now.departed())))
    });
    show(app, Depth::Pieces, moved(), pieces);
    show(app, Depth::Trains, moved(), trains);
}

/// Only while it plays: a step by hand may have gone backwards.
fn arriving(placed: Placed, from: Vec2, seconds: f32, playback: &Playback) -> Figure {
    let way = from - placed.bounds.centre;
    match playback.is_running && way != Vec2::ZERO {
        true => figure(placed).with(Motion::new(Tween::Slide(way), seconds)),
        false => figure(placed),
    }
}

fn pieces(playback: Res<Playback>, session: Res<Session>) -> Figure {
    let (Some((start, _)), Some([before, now])) = (playback.watched(), playback.positions()) else {
        return group();
    };
    let piece =
        |(id, placed)| arriving(placed, footprint(before.vehicle(id)).centre, 0.2, &playback);
    group().children(
        vehicles(start, &now, &session.country())
            .into_iter()
            .map(piece),
    )
}

fn trains(playback: Res<Playback>) -> Figure {
    let Some([before, now]) = playback.positions() else {
        return group();
    };
    let plan = TrackPlan::new(&now, Vec2::ONE, 1.0);
    let sent = now.departed()[before.departed().len()..].iter();
    let runs = sent.flat_map(|&track| train_runs(&now, &plan, track));
    let runs = runs.flat_map(|run| Vec::from_iter(run.cars(0.0).zip(run.cars(1.0))));
    let cars = Vec::from_iter(runs);
    let mut still = still_trains(&now, now.departed());
    still.retain(|placed| cars.iter().all(|(_, car)| car != placed));
    let car = |(from, car): (Placed, _)| arriving(car, from.bounds.centre, 0.9, &playback);
    figures(still).children(cars.into_iter().map(car))
}
