//! The track: the line that is finished, a junction's planned ways, and what is laid when a way is clear.

use bevy::prelude::*;

use super::departures::{Departure, Departures, LAYING};
use super::route::{RADIUS, Route, SCALE, Stretch};
use super::shown::Shown;
use super::site::{MARGIN, Site};
use crate::draw::LIVERIES;
use crate::game::art::{Fit, Picture};
use crate::game::core::Screen;
use crate::game::level::Stage;
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{Board, Column};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_exists_and_changed::<Site>
        .or_eager(resource_changed::<Departures>)
        .or_eager(when(|stage: &Stage| stage.theme));
    let track = view(Screen::Play, Depth::Track, changed, track);
    app.add_systems(Update, track.run_if(resource_exists::<Site>));
}

/// The colour of a junction's train and its track.
pub fn livery(board: &Board, track: Column) -> Option<u32> {
    let place = board.tracks().iter().position(|&other| other == track)?;
    LIVERIES.get(place).copied()
}

/// A junction's track before its train has left.
pub fn planned_track(board: &Board, track: Column) -> Figure {
    let paint = livery(board, track);
    let length = board.height() as f32;
    let picture = Picture {
        paint,
        ..Picture::new("track/planned").fitted(Fit::Cells(1, (length / SCALE).round() as u32))
    };
    let band = cells(0, track.0, board.height(), board.gauge());
    let ways = (track.0..track.0 + board.gauge()).map(|column| {
        let centre = Vec2::new(column as f32 + 0.5, length / 2.0);
        sprite(
            picture.clone(),
            Rect::from_center_size(centre, Vec2::new(SCALE, length)),
        )
    });
    group()
        .children(paint.map(|paint| patch(hex(paint).with_alpha(0.3), band)))
        .children(ways)
}

fn track(
    board: Res<Shown>,
    site: Res<Site>,
    stage: Res<Stage>,
    departures: Res<Departures>,
    time: Res<Time<Real>>,
    mut scatter: Local<Scatter>,
) -> Figure {
    let planned = board
        .waiting()
        .iter()
        .map(|&track| planned_track(&board, track));
    let columns = |line: Column| line.0..line.0 + board.gauge();
    let sidings = board.tracks().iter().flat_map(|&track| columns(track));
    let mut track = group()
        .children(planned)
        .children(sidings.map(|column| siding(column, board.height())))
        .children((!site.is_junction).then(|| rails(&site.approach(), None)))
        .child(rails(&site.onward(), None))
        .child(sprite(format!("places/{}/station", stage.theme), site.station()).lifted(4));
    if departures.is_empty() {
        track = track
            .children((!site.is_junction).then(|| buffer(site.railhead(), Vec2::X)))
            .child(buffer(site.arrival(), Vec2::NEG_X));
    }
    for departure in departures.iter() {
        let wait = departure.began.checked_sub(time.elapsed());
        let wait = wait.map(|wait| wait.as_secs_f32());
        for route in columns(departure.line).map(|column| site.route(column)) {
            let sparks = wait.map(|wait| sparks(&route, wait, &mut scatter));
            track = track.child(rails(&route, wait)).children(sparks);
        }
        if let Some(wait) = wait.filter(|_| departure.is_last) {
            track = track.child(confetti(site.station(), departure, wait, &mut scatter));
        }
    }
    track
}

/// Where a junction's train waits. It comes from out of sight, as the roads do.
fn siding(column: usize, rows: usize) -> Figure {
    let top = Vec2::new(column as f32 + 0.5, rows as f32);
    let end = top + Vec2::Y * (MARGIN + 1.5 * SCALE);
    let fading = sprite("track/rails-fading", square(end + Vec2::Y * RADIUS, SCALE));
    rails(&Route::through(&[end, top]), None).child(fading)
}

/// It stands on the last of a track that ends at `end`, heading `way`.
fn buffer(end: Vec2, way: Vec2) -> Figure {
    let size = Vec2::new(SCALE, RADIUS);
    sprite(
        "track/buffer",
        Rect::from_center_size(end + way * 0.02, size),
    )
    .turned(90.0 * way.x)
    .lifted(3)
}

/// With a `wait`, it is laid from its start after so many seconds.
fn rails(route: &Route, wait: Option<f32>) -> Figure {
    group().children(route.stretches().iter().flat_map(|stretch| {
        let laying =
            wait.map(|wait| Motion::new(Tween::Pop, 0.14).after(wait + reached(route, stretch)));
        tiles(stretch).into_iter().map(move |tile| match laying {
            Some(laying) => tile.with(laying),
            None => tile,
        })
    }))
}

/// After how many seconds of laying.
fn reached(route: &Route, stretch: &Stretch) -> f32 {
    LAYING * stretch.distance / route.length()
}

/// Where tracks meet, a curve's bed lies under the straight and its rails over it, which makes a set of points.
fn tiles(stretch: &Stretch) -> Vec<Figure> {
    let [enter, leave] = stretch.ways;
    if stretch.is_curve() {
        let place = square(stretch.from + enter * RADIUS, SCALE);
        let angle = (leave - enter).to_angle().to_degrees() - 45.0;
        let layers = [("track/curve", 0), ("track/curve-rails", 2)];
        return layers
            .map(|(name, lift)| sprite(name, place).turned(angle).lifted(lift))
            .into();
    }
    // A hair longer, so that no seam shows.
    let size = Vec2::new(SCALE, stretch.length + 0.01);
    let place = Rect::from_center_size(stretch.from + enter * stretch.length / 2.0, size);
    vec![
        sprite("track/rails", place)
            .turned(90.0 * enter.x.abs())
            .lifted(1),
    ]
}

fn sparks(route: &Route, wait: f32, scatter: &mut Scatter) -> Figure {
    let stretches = route.stretches().iter().flat_map(|stretch| [stretch; 2]);
    let sparks = stretches.map(|stretch| {
        let spark = Particle {
            delay: wait + reached(route, stretch),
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
