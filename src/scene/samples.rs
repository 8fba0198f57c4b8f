//! A part of a country's look by itself, for its designer to judge.

use glam::{Vec2, vec2};

use super::art::Art;
use super::vehicles::vehicle_art;
use crate::pack::{Country, Part};
use crate::railway::{Cell, Kind, Vehicle};

/// The part's picture as a level paints it, with its size in cells. A vehicle that stretches comes in several lengths.
pub fn samples(country: &Country, part: Part) -> Vec<(Art, Vec2)> {
    let pieces = |kind, sizes: &[[usize; 2]]| {
        Vec::from_iter(sizes.iter().map(|&[width, height]| {
            let piece = Vehicle::new(kind, Cell { row: 0, column: 0 }, width, height);
            let art = vehicle_art(&piece, country).mirrored(false);
            (art, vec2(width as f32, height as f32))
        }))
    };
    let art = || Art::of(country, part, 0);
    let roofed = || art().painted(country.colour(Part::Roof));
    match part {
        Part::Cars => pieces(Kind::Plain, &[[1, 1]]),
        Part::Vans => pieces(Kind::Plain, &[[2, 1]]),
        Part::Buses => pieces(Kind::Plain, &[[3, 1]]),
        Part::Trucks => pieces(Kind::Plain, &[[4, 1], [5, 1]]),
        Part::Tall => pieces(Kind::Plain, &[[1, 2], [1, 3], [1, 4]]),
        Part::Big => pieces(Kind::Plain, &[[2, 2], [3, 3]]),
        Part::Wagons => pieces(Kind::Wagon, &[[1, 2], [1, 3], [1, 1]]),
        Part::Rocks => pieces(Kind::Rock, &[[1, 1]]),
        Part::Station => vec![(roofed(), vec2(2.4, 1.2))],
        Part::House => vec![(roofed(), Vec2::ONE)],
        Part::Landmarks => vec![(art(), Vec2::splat(4.0))],
        _ => Vec::from_iter(
            part.frame()
                .map(|frame| (art(), vec2(frame.width as f32 / frame.height as f32, 1.0))),
        ),
    }
}
