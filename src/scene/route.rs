//! A way for a train: straights joined by quarter circles. Places and distances are in cells.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

/// The width of the track and its trains, whose drawings are one cell wide.
pub const SCALE: f32 = 0.7;
pub const RADIUS: f32 = SCALE / 2.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Route(Vec<Stretch>);

/// About as much of a route as one drawing covers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    /// How far along its route it starts.
    pub distance: f32,
    pub length: f32,
    pub from: Vec2,
    /// The directions in which a train enters and leaves it.
    pub ways: [Vec2; 2],
}

impl Stretch {
    pub fn is_curve(&self) -> bool {
        self.ways[0] != self.ways[1]
    }

    /// Before its start and after its end, it goes straight on.
    fn point(&self, along: f32) -> Vec2 {
        let [enter, leave] = self.ways;
        if !self.is_curve() || along < 0.0 {
            return self.from + enter * along;
        }
        let (sine, cosine) = (along.min(self.length) / RADIUS).sin_cos();
        let beyond = leave * (along - self.length).max(0.0);
        self.from + (enter * sine + leave * (1.0 - cosine)) * RADIUS + beyond
    }
}

impl Route {
    /// Each corner is level with the one before, or straight above or below it, and leaves room for the curves.
    pub fn through(corners: &[Vec2]) -> Self {
        let mut legs: Vec<(Vec2, f32)> = Vec::new();
        for [from, to] in corners.array_windows() {
            let (way, length) = ((to - from).normalize_or_zero().round(), from.distance(*to));
            match legs.last_mut() {
                _ if length < 0.001 => {}
                Some(leg) if leg.0 == way => leg.1 += length,
                _ => legs.push((way, length)),
            }
        }
        let mut route = Self(Vec::new());
        let mut from = corners[0];
        let mut add = |ways, length| {
            let distance = route.length();
            let stretch = Stretch {
                distance,
                length,
                from,
                ways,
            };
            from = stretch.point(length);
            route.0.push(stretch);
        };
        for (index, &(way, length)) in legs.iter().enumerate() {
            let next = legs.get(index + 1);
            let curves = u8::from(index > 0) + u8::from(next.is_some());
            let straight = length - RADIUS * f32::from(curves);
            let tiles = (straight / SCALE).round().max(1.0);
            if straight > 0.001 {
                (0..tiles as usize).for_each(|_| add([way; 2], straight / tiles));
            }
            if let Some(&(next, _)) = next {
                add([way, next], RADIUS * FRAC_PI_2);
            }
        }
        route
    }

    pub fn stretches(&self) -> &[Stretch] {
        &self.0
    }

    pub fn length(&self) -> f32 {
        self.0
            .last()
            .map_or(0.0, |last| last.distance + last.length)
    }

    /// Before its start and after its end, it goes straight on.
    pub fn point(&self, distance: f32) -> Vec2 {
        let begun = self
            .0
            .partition_point(|stretch| stretch.distance <= distance);
        let stretch = self.0[begun.saturating_sub(1)];
        stretch.point(distance - stretch.distance)
    }
}
