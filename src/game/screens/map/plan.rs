//! Where a page's stations and track lie. The line winds down the page, with each main level's sign above it and
//! its sidings below. A depot is rows of straight track.

use std::ops::Range;

use bevy::prelude::*;

use super::bookmark::Page;
use super::track::bend;
use crate::pack::Level;

/// From one station to the next.
const PITCH: Range<f32> = 116.0..164.0;
/// At each side, for the line to turn in.
const MARGIN: f32 = 32.0;
const TURN: f32 = 44.0;
/// How far the line wanders up and down.
const WAVE: f32 = 11.0;
/// Between the line and the signs above it, where the train stands.
const HEADROOM: f32 = 36.0;
/// From the line to a first siding, and from each sign to the siding under it.
const SPUR: f32 = 60.0;
const COUPLING: f32 = 30.0;
/// The part of a sign that is not its picture.
pub const LETTERING: f32 = 54.0;

/// The place of a level or, with the index after the last, of the terminus.
pub struct Stop {
    pub index: usize,
    pub marker: Vec2,
    pub sign: Rect,
    /// The track that leads here.
    pub approach: Vec<Vec2>,
    /// 1 where the line runs to the right, and -1 where it runs to the left.
    pub heading: f32,
}

pub struct Plan {
    pub stops: Vec<Stop>,
    /// From the last station off the page, if the line goes on.
    pub onward: Option<[Vec2; 2]>,
    pub height: f32,
}

/// A main level and its sidings. A page may open among the sidings of a level on the page before.
struct Halt {
    main: Option<usize>,
    sidings: Vec<usize>,
}

fn halts(levels: &[Level], page: &Page) -> Vec<Halt> {
    let mut halts: Vec<Halt> = Vec::new();
    let terminus = (page.is_last() && !page.is_depot).then_some(levels.len());
    for index in page.levels.iter().copied().chain(terminus) {
        let is_siding = levels.get(index).is_some_and(|level| level.siding);
        match halts.last_mut() {
            Some(halt) if is_siding => halt.sidings.push(index),
            _ => halts.push(Halt {
                main: (!is_siding).then_some(index),
                sidings: is_siding.then_some(index).into_iter().collect(),
            }),
        }
    }
    halts
}

fn sign_size(width: f32) -> Vec2 {
    Vec2::new(width, width * 0.6 + LETTERING).round()
}

/// From the end of one row round to the start of the next, by way of `side`.
fn turn(from: Vec2, to: Vec2, side: f32) -> Vec<Vec2> {
    let across = Vec2::X * (side - from.x) * 0.75;
    let (top, bottom) = (Vec2::new(side, from.y + TURN), Vec2::new(side, to.y - TURN));
    let down = Vec2::Y * TURN * 0.7;
    [
        bend(from, across, down, top),
        bend(bottom, down, -across, to),
    ]
    .concat()
}

impl Plan {
    pub fn new(page: &Page, width: f32) -> Self {
        let goes_on = !page.is_last() && !page.is_depot;
        let halts = halts(&page.listing.pack.levels, page);
        let room = width - 2.0 * MARGIN;
        let rows = halts.len().div_ceil(((room / PITCH.start) as usize).max(1));
        let across = halts.len().div_ceil(rows);
        let pitch = (room / across as f32).min(PITCH.end).floor();
        let (sign, small_sign) = (sign_size(pitch - 12.0), sign_size(PITCH.start - 20.0));
        let step = small_sign.y + COUPLING;

        let (mut stops, mut height, mut last) = (Vec::new(), 0.0, None);
        for (number, row) in halts.chunks(across).enumerate() {
            let heading = if number % 2 == 0 || page.is_depot {
                1.0
            } else {
                -1.0
            };
            let ahead = Vec2::X * heading * pitch;
            let edge = width / 2.0 - ahead.x * across as f32 / 2.0;
            let line = height + WAVE + 8.0 + sign.y + HEADROOM;
            for (place, halt) in row.iter().enumerate() {
                let wave = if page.is_depot { 0.0 } else { WAVE };
                let wander = wave * (place as f32 * 1.1 + number as f32).sin();
                let marker =
                    Vec2::new(edge + ahead.x * (place as f32 + 0.5), line + wander).round();
                let approach = match last.replace(marker) {
                    _ if page.is_depot => vec![marker - ahead * 0.5, marker + ahead * 0.5],
                    None => vec![marker.with_x((edge - MARGIN).max(0.0)), marker],
                    Some(last) if place == 0 => turn(last, marker, edge - heading * 16.0),
                    Some(last) => bend(last, ahead * 0.4, ahead * 0.4, marker),
                };
                let above = marker - Vec2::Y * (HEADROOM + sign.y / 2.0);
                let switch = marker - ahead * 0.42;
                stops.extend(halt.main.map(|index| Stop {
                    index,
                    marker,
                    sign: Rect::from_center_size(above, sign),
                    approach,
                    heading,
                }));
                for (depth, index) in halt.sidings.iter().copied().enumerate() {
                    let end = marker + Vec2::Y * (SPUR + depth as f32 * step);
                    let below = end + Vec2::Y * (8.0 + small_sign.y / 2.0);
                    stops.push(Stop {
                        index,
                        marker: end,
                        sign: Rect::from_center_size(below, small_sign),
                        approach: match depth {
                            0 => bend(switch, ahead * 0.25, Vec2::Y * SPUR * 0.55, end),
                            _ => vec![end - Vec2::Y * COUPLING, end],
                        },
                        heading,
                    });
                }
            }
            let depth = row.iter().map(|halt| halt.sidings.len()).max();
            height = line + WAVE + 34.0 + depth.unwrap_or_default() as f32 * step;
            height += if depth > Some(0) { SPUR - 40.0 } else { 0.0 };
        }
        let edge = if rows % 2 == 1 { width } else { 0.0 };
        let onward = last
            .filter(|_| goes_on)
            .map(|last| [last, last.with_x(edge)]);
        Self {
            stops,
            onward,
            height,
        }
    }
}
