//! The track, and the laying of it when a way is clear.

use bevy::prelude::*;

use super::departures::{Departure, Departures};
use super::shown::{Shown, ShownPlan};
use crate::game::core::Screen;
use crate::game::level::Stage;
use crate::game::ui::*;
use crate::game::world::*;
use crate::scene::pace::{LAYING, POPPING};
use crate::scene::{LIVERIES, Route, laid_rails, mark_slot, standing_track, train_bounds};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_exists_and_changed::<ShownPlan>
        .or_eager(resource_changed::<Departures>)
        .or_eager(when(|stage: &Stage| stage.country.clone()));
    let track = view(Screen::Play, Depth::Track, changed, track);
    app.add_systems(Update, track.run_if(resource_exists::<ShownPlan>));
}

fn track(
    board: Res<Shown>,
    plan: Res<ShownPlan>,
    stage: Res<Stage>,
    departures: Res<Departures>,
    time: Res<Time<Real>>,
    mut scatter: Local<Scatter>,
) -> Figure {
    let mut track = figures(standing_track(&board, &plan, &stage.country));
    for departure in departures.iter() {
        let is_new = departure.began == Some(time.elapsed());
        let line = board.line_area(departure.line);
        for column in line.columns().filter(|_| !board.has_trains()) {
            let route = plan.route(column);
            let sparks = is_new.then(|| sparks(&route, &mut scatter));
            track = track.child(rails(&route, is_new)).children(sparks);
        }
        if is_new && departure.is_last {
            let place = match board.has_trains() {
                true => train_bounds(&board, departure.line)
                    .unwrap_or(mark_slot(&board, departure.line)),
                false => plan.station(),
            };
            track = track.child(confetti(place.centre, departure, &mut scatter));
        }
    }
    track
}

/// A new one is laid from its start.
fn rails(route: &Route, is_new: bool) -> Figure {
    group().children(laid_rails(route).map(|(share, tile)| match is_new {
        true => figure(tile).with(Motion::new(Tween::Pop, POPPING).after(LAYING * share)),
        false => figure(tile),
    }))
}

fn sparks(route: &Route, scatter: &mut Scatter) -> Figure {
    let stretches = route.stretches().iter().flat_map(|stretch| [stretch; 2]);
    let sparks = stretches.map(|stretch| {
        let spark = Particle {
            delay: LAYING * stretch.distance / route.length(),
            travel: scatter.around(0.7),
            scale: [1.0, 0.4],
            angle: [0.0, 120.0],
            ..Particle::lasting(0.4)
        };
        spark
            .drawn("particles/spark", stretch.from, Vec2::splat(0.24))
            .tinted(YELLOW)
    });
    burst(sparks).lifted(5)
}

/// Thrown as the train pulls in.
fn confetti(platform: Vec2, departure: &Departure, scatter: &mut Scatter) -> Figure {
    let scraps = LIVERIES.into_iter().cycle().take(44).map(|paint| {
        let scrap = Particle {
            delay: departure.run.starts + departure.run.seconds * scatter.between(0.72, 0.85),
            travel: scatter.around(1.3) + Vec2::NEG_Y * 0.5,
            pace: EaseFunction::QuarticOut,
            angle: [0.0, scatter.between(-720.0, 720.0)],
            fades: [0.05, 0.3],
            ..Particle::lasting(1.3)
        };
        let from = platform + Vec2::X * scatter.between(-0.6, 0.6);
        scrap
            .drawn("particles/confetti", from, Vec2::new(0.15, 0.09))
            .tinted(hex(paint))
    });
    // Over the trains, which lie two depths higher.
    burst(scraps).lifted(28)
}
