//! A board as a place in its country: its ground, its edges, and the roads that lead to it.

use bevy::prelude::*;

use super::figure::{Figure, group, sprite};
use crate::game::art::{Fit, Picture};

/// What lies left and right of a board.
#[derive(Clone, Copy)]
pub enum Sides {
    Roads,
    Edges,
}

/// How far the edges reach beyond a board, in cells.
pub const EDGE_DEPTH: f32 = 0.3;

fn part(theme: &str, name: &str) -> Picture {
    Picture::new(format!("places/{theme}/{name}"))
}

fn sized(picture: Picture, x: f32, y: f32, size: Vec2) -> Figure {
    let corner = Vec2::new(x, y);
    sprite(picture, Rect::from_corners(corner, corner + size))
}

/// A row of tiles is one sprite and one picture, so a large board is as quick to draw as a small one.
pub fn paving(theme: &str, cells: Rect) -> Figure {
    let lane = part(theme, "ground").fitted(Fit::Cells(cells.width() as u32, 1));
    let (corner, size) = (cells.min, Vec2::new(cells.width(), 1.0));
    let rows = 0..cells.height() as usize;
    group().children(rows.map(|row| sized(lane.clone(), corner.x, corner.y + row as f32, size)))
}

pub fn grounds(theme: &str, rows: usize, columns: usize, sides: Sides) -> Figure {
    let (width, height) = (columns as f32, rows as f32);
    let edge = |x, y| sized(part(theme, "edge"), x, y, Vec2::new(1.0, EDGE_DEPTH));
    let sides = match sides {
        Sides::Roads => group().children([(-1.0, true), (width, false)].map(|(x, mirrored)| {
            let road = part(theme, "road").fitted(Fit::Cells(1, rows as u32));
            sized(Picture { mirrored, ..road }, x, 0.0, Vec2::new(1.0, height))
        })),
        // Turned so that their shadows fall to the right.
        Sides::Edges => group().children([-0.1, width + 0.15].into_iter().flat_map(|x| {
            (0..rows).map(move |row| {
                edge(0.0, 0.0)
                    .at(Vec2::new(x, row as f32 + 0.5))
                    .turned(-90.0)
            })
        })),
    };
    let ends = [-0.25, height].into_iter();
    let ends = ends.flat_map(|y| (0..columns).map(move |column| edge(column as f32, y)));
    let corners = [-0.27, height - 0.02].into_iter().flat_map(|y| {
        [-0.22, width - 0.06].map(|x| sized(part(theme, "corner"), x, y, Vec2::splat(EDGE_DEPTH)))
    });
    group()
        .child(paving(theme, Rect::new(0.0, 0.0, width, height)))
        .child(sides)
        .children(ends)
        .children(corners)
}
