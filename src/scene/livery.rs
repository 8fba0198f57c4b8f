//! How a train is known: by a letter, and a colour that no cost uses.

use glam::{Vec2, vec2};

use super::art::Art;
use super::bounds::Bounds;
use super::placed::{INK, Placed};
use crate::railway::{Board, Column, Heading, Train};

/// From the left: magenta, teal, ivory and slate.
pub const LIVERIES: [u32; 4] = [0xd6338f, 0x0a838c, 0xe6dfcd, 0x414a63];

pub fn livery(board: &Board, track: Column) -> Option<u32> {
    let place = board.tracks().iter().position(|&other| other == track)?;
    LIVERIES.get(place).copied()
}

/// It names the train's engine and its plate.
pub fn service(train: &Train) -> &'static str {
    if train.to.is_some() {
        "stopping"
    } else {
        "passing"
    }
}

/// How far a drawing that points up is turned for this train, in degrees.
pub fn turn(train: &Train) -> f32 {
    if train.heading == Heading::Up {
        0.0
    } else {
        180.0
    }
}

/// The plate of a track's train, for a hint to point with.
pub fn train_plate(board: &Board, track: Column, centre: Vec2) -> Placed {
    let train = board.train(track).copied().unwrap_or(Train::new(track));
    plate(board, &train, centre, 0.56)
}

/// A train's letter, dark on a pale plate as no cost is. The plate of a passing train points its way.
pub fn plate(board: &Board, train: &Train, centre: Vec2, size: f32) -> Placed {
    let letter = board
        .train_letter(train.track)
        .map_or(train.track.to_string(), String::from);
    let letter =
        Placed::label(letter, vec2(0.0, size * 0.06), size * 0.6, INK).turned(-turn(train));
    let plate =
        Art::new(format!("trains/plate-{}", service(train))).painted(livery(board, train.track));
    let plate = plate.at(Bounds::around(centre, Vec2::splat(size)));
    plate.turned(turn(train)).with([letter])
}
