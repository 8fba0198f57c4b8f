//! A board as a place in its country: its ground, its edges, and the roads that lead to it.

use glam::{Vec2, vec2};

use super::art::Art;
use super::bounds::Bounds;
use super::placed::Placed;

/// What lies left and right of a board.
#[derive(Clone, Copy)]
pub enum Sides {
    Roads,
    Edges,
}

/// How far the edges reach beyond a board.
pub const EDGE_DEPTH: f32 = 0.3;

fn part(theme: &str, name: &str) -> Art {
    Art::new(format!("places/{theme}/{name}"))
}

/// A row of tiles is one picture, so a large board is as quick to draw as a small one.
pub fn paving(theme: &str, cells: Bounds) -> Vec<Placed> {
    let lane = part(theme, "ground").repeated(cells.size.x as usize, 1);
    let place = |row| Bounds::from_corner(cells.min() + Vec2::Y * row, cells.size.with_y(1.0));
    Vec::from_iter((0..cells.size.y as usize).map(|row| lane.clone().at(place(row as f32))))
}

pub fn grounds(theme: &str, rows: usize, columns: usize, sides: Sides) -> Vec<Placed> {
    let (width, height) = (columns as f32, rows as f32);
    let edge =
        |x, y| part(theme, "edge").at(Bounds::from_corner(vec2(x, y), vec2(1.0, EDGE_DEPTH)));
    let mut ground = paving(theme, Bounds::cells(0, 0, rows, columns));
    match sides {
        Sides::Roads => ground.extend([-1.0, width].map(|x| {
            let road = part(theme, "road").repeated(1, rows).mirrored(x < 0.0);
            road.at(Bounds::from_corner(vec2(x, 0.0), vec2(1.0, height)))
        })),
        // Turned so that their shadows fall to the right.
        Sides::Edges => ground.extend([-0.1, width + 0.15].into_iter().flat_map(|x| {
            let middles = (0..rows).map(move |row| vec2(x, row as f32 + 0.5));
            middles.map(|middle| edge(0.0, 0.0).moved_to(middle).turned(-90.0))
        })),
    }
    for y in [-0.25, height] {
        ground.extend((0..columns).map(|column| edge(column as f32, y)));
    }
    for y in [-0.27, height - 0.02] {
        let place = |x| Bounds::from_corner(vec2(x, y), Vec2::splat(EDGE_DEPTH));
        ground.extend([-0.22, width - 0.06].map(|x| part(theme, "corner").at(place(x))));
    }
    ground
}
