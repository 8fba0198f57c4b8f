//! A board as a place in its country: its ground, and the kerb around it.

use glam::{Vec2, vec2};

use super::art::Art;
use super::bounds::Bounds;
use super::placed::{INK, Placed, Shape};
use crate::pack::{Country, Part};
use crate::railway::Board;

/// How far a kerb reaches beyond its board. A railway's is thin, to leave the cells the room.
pub const EDGE_DEPTH: f32 = 0.3;
pub const KERB: f32 = 0.14;

/// A row of tiles is one picture, so a large board is as quick to draw as a small one.
fn tiled(tile: Art, cells: Bounds) -> Vec<Placed> {
    let lane = tile.repeated(cells.size.x as usize, 1);
    let place = |row| Bounds::from_corner(cells.min() + Vec2::Y * row, cells.size.with_y(1.0));
    Vec::from_iter((0..cells.size.y as usize).map(|row| lane.clone().at(place(row as f32))))
}

pub fn paving(country: &Country, cells: Bounds) -> Vec<Placed> {
    tiled(Art::of(country, Part::Ground, 0), cells)
}

pub fn grounds(country: &Country, rows: usize, columns: usize) -> Vec<Placed> {
    let paving = paving(country, Bounds::cells(0, 0, rows, columns));
    [paving, kerb(country, rows, columns, 0.25)].concat()
}

/// The columns are light and dark by turns. Where any may become the line, each is pegged out for rails.
pub fn railway_ground(board: &Board, country: &Country) -> Vec<Placed> {
    let (rows, columns) = (board.height(), board.width());
    let whole = Bounds::cells(0, 0, rows, columns);
    let mut ground = paving(country, whole);
    ground.extend((0..columns).map(|column| {
        let (shade, opacity) = [(0xffffff, 0.07), (INK, 0.2)][column % 2];
        Placed::new(Shape::Patch(shade), Bounds::cells(0, column, rows, 1)).faded(opacity)
    }));
    ground.extend(tiled(Art::new("track/gutters"), whole));
    if !board.has_trains() {
        ground.extend(tiled(Art::new("track/column"), whole));
    }
    [ground, kerb(country, rows, columns, KERB)].concat()
}

fn kerb(country: &Country, rows: usize, columns: usize, depth: f32) -> Vec<Placed> {
    // The last sixth of the drawing is its shadow, which falls down and to the right.
    let drawn = depth * 1.2;
    let sides = |length: usize| [-depth, length as f32].map(|start| start + drawn / 2.0);
    let [edge, corner] = [Part::Kerb, Part::Corner].map(|part| Art::of(country, part, 0));
    let edge = |x, y| {
        edge.clone()
            .at(Bounds::around(vec2(x, y), vec2(1.0, drawn)))
    };
    let mut kerb = Vec::new();
    for x in sides(columns) {
        kerb.extend((0..rows).map(|row| edge(x, row as f32 + 0.5).turned(-90.0)));
    }
    for y in sides(rows) {
        kerb.extend((0..columns).map(|column| edge(column as f32 + 0.5, y)));
    }
    for y in sides(rows) {
        let place = |x| Bounds::around(vec2(x, y), Vec2::splat(drawn * 1.15));
        kerb.extend(sides(columns).map(|x| corner.clone().at(place(x))));
    }
    kerb
}
