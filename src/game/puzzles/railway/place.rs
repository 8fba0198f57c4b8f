//! The board as a place in its country: its ground, the roads that lead to it, and its edges.

use bevy::prelude::*;

use crate::game::art::{Fit, Picture};
use crate::game::world::{Figure, cells, group, sprite};
use crate::railway::Board;

/// A row of tiles is one sprite and one picture, so a large board is as quick to draw as a small one.
pub fn ground(board: &Board, theme: &str) -> Figure {
    let part = |name: &str| Picture::new(format!("places/{theme}/{name}"));
    let (rows, columns) = (board.height(), board.width());
    let (width, height) = (columns as f32, rows as f32);
    let sized = |picture, x: f32, y: f32, size: Vec2| {
        let corner = Vec2::new(x, y);
        sprite(picture, Rect::from_corners(corner, corner + size))
    };

    let lane = part("ground").fitted(Fit::Cells(columns as u32, 1));
    let lanes = (0..rows).map(|row| sprite(lane.clone(), cells(row, 0, 1, columns)));
    let roads = [(-1.0, true), (width, false)].map(|(x, mirrored)| {
        let road = Picture {
            mirrored,
            ..part("road").fitted(Fit::Cells(1, rows as u32))
        };
        sized(road, x, 0.0, Vec2::new(1.0, height))
    });
    let edges = [-0.25, height].into_iter().flat_map(|y| {
        (0..columns).map(move |column| sized(part("edge"), column as f32, y, Vec2::new(1.0, 0.3)))
    });
    let corners = [-0.27, height - 0.02]
        .into_iter()
        .flat_map(|y| [-0.22, width - 0.06].map(|x| sized(part("corner"), x, y, Vec2::splat(0.3))));
    group()
        .children(lanes)
        .children(roads)
        .children(edges)
        .children(corners)
}
