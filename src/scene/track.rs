//! The track: the line that is finished, a junction's planned ways, and what is laid when a way is clear.

use glam::{Vec2, vec2};

use super::art::Art;
use super::bounds::Bounds;
use super::placed::{Placed, Shape};
use super::plan::{MARGIN, TrackPlan};
use super::route::{RADIUS, Route, SCALE, Stretch};
use super::trains::livery;
use crate::railway::{Board, Column};

/// All that is not laid during play. Buffer stops close the line until a train `has_left`.
pub fn standing_track(board: &Board, plan: &TrackPlan, theme: &str, has_left: bool) -> Vec<Placed> {
    let mut track = planned_tracks(board, board.waiting());
    for line in board.tracks() {
        let columns = line.0..line.0 + board.gauge();
        track.extend(columns.flat_map(|column| siding(column, board.height())));
    }
    if !plan.is_junction {
        track.extend(rails(&plan.approach()));
        track.extend((!has_left).then(|| buffer(plan.railhead(), Vec2::X)));
    }
    track.extend(rails(&plan.onward()));
    track.extend((!has_left).then(|| buffer(plan.arrival(), Vec2::NEG_X)));
    let station = Art::new(format!("places/{theme}/station"));
    track.push(station.at(plan.station()).lifted(4));
    track
}

/// These tracks of a junction, before their trains have left.
pub fn planned_tracks(board: &Board, lines: &[Column]) -> Vec<Placed> {
    let length = board.height() as f32;
    let planned = lines.iter().flat_map(|&line| {
        let paint = livery(board, line);
        let art = Art::new("track/planned").repeated(1, (length / SCALE).round() as usize);
        let band = Bounds::cells(0, line.0, board.height(), board.gauge());
        let ways = (line.0..line.0 + board.gauge()).map(move |column| {
            let centre = vec2(column as f32 + 0.5, length / 2.0);
            (art.clone().painted(paint)).at(Bounds::around(centre, vec2(SCALE, length)))
        });
        let band = paint.map(|paint| Placed::new(Shape::Patch(paint), band).faded(0.3));
        band.into_iter().chain(ways)
    });
    planned.collect()
}

/// The surveyor's yellow rails, on the line that a hint or a solution clears.
pub fn ghost_rails(board: &Board, line: Column) -> Placed {
    let ghost = Art::new("track/rails-ghost").repeated(board.gauge(), board.height());
    ghost.at(Bounds::cells(0, line.0, board.height(), board.gauge()))
}

/// Where a junction's train waits. It comes from out of sight, as the roads do.
fn siding(column: usize, rows: usize) -> Vec<Placed> {
    let top = vec2(column as f32 + 0.5, rows as f32);
    let end = top + Vec2::Y * (MARGIN + 1.5 * SCALE);
    let mut siding = rails(&Route::through(&[end, top]));
    let fading = Bounds::around(end + Vec2::Y * RADIUS, Vec2::splat(SCALE));
    siding.push(Art::new("track/rails-fading").at(fading));
    siding
}

/// It stands on the last of a track that ends at `end`, heading `way`.
fn buffer(end: Vec2, way: Vec2) -> Placed {
    let buffer = Art::new("track/buffer").at(Bounds::around(end + way * 0.02, vec2(SCALE, RADIUS)));
    buffer.turned(90.0 * way.x).lifted(3)
}

fn rails(route: &Route) -> Vec<Placed> {
    laid_rails(route).map(|(_, tile)| tile).collect()
}

/// A route's tiles, each after the share of the route that comes before it.
pub fn laid_rails(route: &Route) -> impl Iterator<Item = (f32, Placed)> {
    route.stretches().iter().flat_map(|stretch| {
        let share = stretch.distance / route.length();
        tiles(stretch).into_iter().map(move |tile| (share, tile))
    })
}

/// Where tracks meet, a curve's bed lies under the straight and its rails over it, which makes a set of points.
fn tiles(stretch: &Stretch) -> Vec<Placed> {
    let [enter, leave] = stretch.ways;
    if stretch.is_curve() {
        let place = Bounds::around(stretch.from + enter * RADIUS, Vec2::splat(SCALE));
        let angle = (leave - enter).to_angle().to_degrees() - 45.0;
        let layers = [("track/curve", 0), ("track/curve-rails", 2)];
        return layers
            .map(|(name, lift)| Art::new(name).at(place).turned(angle).lifted(lift))
            .into();
    }
    // A hair longer, so that no seam shows.
    let size = vec2(SCALE, stretch.length + 0.01);
    let place = Bounds::around(stretch.from + enter * stretch.length / 2.0, size);
    let straight = Art::new("track/rails").at(place);
    vec![straight.turned(90.0 * enter.x.abs()).lifted(1)]
}
