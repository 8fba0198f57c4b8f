//! The track of a plain railway: the lines that are finished, and what is laid when a column is clear.

use glam::{Vec2, vec2};

use super::art::Art;
use super::bounds::Bounds;
use crate::pack::{Country, Part};

use super::placed::Placed;
use super::plan::TrackPlan;
use super::route::{RADIUS, Route, SCALE, Stretch};
use super::ways::ways;
use crate::railway::{Board, Column};

/// All that is not laid during play. Every column has points at both ends, since any may become the line.
pub fn standing_track(board: &Board, plan: &TrackPlan, country: &Country) -> Vec<Placed> {
    if board.has_trains() {
        return ways(board, board.departed());
    }
    let mut track = [rails(&plan.approach()), rails(&plan.onward())].concat();
    for column in 0..board.width() {
        // The ways to the outer columns pass all the others.
        let is_through = [column == 0 || column + 1 == board.width(), column == 0];
        for (corners, is_through) in plan.ends(column).iter().zip(is_through) {
            let route = Route::through(corners);
            let is_own =
                |part: &&Stretch| is_through || part.ways[1].x == 0.0 || part.ways[0].x == 0.0;
            track.extend(route.stretches().iter().filter(is_own).flat_map(tiles));
        }
    }
    let station = Art::of(country, Part::Station, 0).painted(country.colour(Part::Roof));
    let is_above = plan.station().max().y < 0.0;
    track.push(
        station
            .at(plan.station())
            .turned(180.0 * f32::from(is_above)),
    );
    track
}

/// The surveyor's yellow rails, on the line that a hint or a solution clears.
pub fn ghost_rails(board: &Board, line: Column) -> Placed {
    let ghost = Art::new("track/rails-ghost").repeated(board.gauge(), board.height());
    ghost.at(Bounds::cells(0, line.0, board.height(), board.gauge()))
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
