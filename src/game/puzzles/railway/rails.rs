//! The track, and the laying of it when a way is clear.

use bevy::prelude::*;

use super::departures::{Departure, Departures, LAYING};
use super::shown::{Shown, ShownPlan};
use crate::game::core::Screen;
use crate::game::level::Stage;
use crate::game::ui::*;
use crate::game::world::*;
use crate::scene::{LIVERIES, Route, laid_rails, standing_track};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_exists_and_changed::<ShownPlan>
        .or_eager(resource_changed::<Departures>)
        .or_eager(when(|stage: &Stage| stage.theme));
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
    let mut track = figures(standing_track(
        &board,
        &plan,
        stage.theme,
        !departures.is_empty(),
    ));
    for departure in departures.iter() {
        let wait = departure.began.checked_sub(time.elapsed());
        let wait = wait.map(|wait| wait.as_secs_f32());
        let columns = departure.line.0..departure.line.0 + board.gauge();
        for route in columns.map(|column| plan.route(column)) {
            let sparks = wait.map(|wait| sparks(&route, wait, &mut scatter));
            track = track.child(rails(&route, wait)).children(sparks);
        }
        if let Some(wait) = wait.filter(|_| departure.is_last) {
            track = track.child(confetti(
                plan.station().into(),
                departure,
                wait,
                &mut scatter,
            ));
        }
    }
    track
}

/// With a `wait`, it is laid from its start after so many seconds.
fn rails(route: &Route, wait: Option<f32>) -> Figure {
    group().children(laid_rails(route).map(|(share, tile)| match wait {
        Some(wait) => figure(tile).with(Motion::new(Tween::Pop, 0.14).after(wait + LAYING * share)),
        None => figure(tile),
    }))
}

fn sparks(route: &Route, wait: f32, scatter: &mut Scatter) -> Figure {
    let stretches = route.stretches().iter().flat_map(|stretch| [stretch; 2]);
    let sparks = stretches.map(|stretch| {
        let spark = Particle {
            delay: wait + LAYING * stretch.distance / route.length(),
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
fn confetti(station: Rect, departure: &Departure, wait: f32, scatter: &mut Scatter) -> Figure {
    let platform = Vec2::new(station.center().x + 0.4, station.max.y - 0.3);
    let scraps = LIVERIES.into_iter().cycle().take(44).map(|paint| {
        let scrap = Particle {
            delay: wait + departure.starts + departure.seconds() * scatter.between(0.72, 0.85),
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
    burst(scraps).lifted(5)
}
