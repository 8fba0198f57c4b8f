//! Where the railway lies around the board: the line that comes in, the station, and the ways between them.

use glam::{Vec2, vec2};

use super::bounds::Bounds;
use super::route::{RADIUS, Route, SCALE};
use crate::railway::Board;

/// From the board to the middle of a track that runs along it.
const LANE: f32 = 0.52;
/// The room under the board for costs and the player's marks, which no waiting train may take.
pub const MARGIN: f32 = 0.62;
/// The station's drawing, and how far into it its platform starts.
const STATION: Vec2 = vec2(2.7, 1.08);
const PLATFORM: f32 = 0.86;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrackPlan {
    size: Vec2,
    pub is_junction: bool,
    /// The train and the station stand to the board's left and right, or else below and above it.
    is_abreast: bool,
    /// From the board's middle to beyond either side of the window.
    reach: f32,
}

impl TrackPlan {
    /// Whichever layout leaves the board larger in `room`, of a window this wide. Both are in any one unit.
    pub fn new(board: &Board, room: Vec2, window: f32) -> Self {
        let [abreast, stacked] = [true, false].map(|is_abreast| Self {
            size: vec2(board.width() as f32, board.height() as f32),
            is_junction: board.is_junction(),
            is_abreast,
            reach: 0.0,
        });
        let plan = match abreast.shown().cell_in(room) >= stacked.shown().cell_in(room) {
            true => abreast,
            false => stacked,
        };
        // With some to spare, for a board that is not in the window's middle.
        let reach = (window * 0.6 / plan.shown().cell_in(room)).ceil() + 2.0;
        Self { reach, ..plan }
    }

    /// The room that the board needs with its trains.
    pub fn shown(&self) -> Bounds {
        let [side, above, mut below] = match self.is_abreast {
            true => [3.1, LANE + 0.3, LANE + 0.3],
            false => [0.2, -self.station().min().y - 0.1, LANE + SCALE + 0.7],
        };
        if self.is_junction {
            below = MARGIN + 2.0 * SCALE;
        }
        Bounds::between(-vec2(side, above), self.size + vec2(side, below))
    }

    /// The land that it takes.
    pub fn clearings(&self) -> Vec<Bounds> {
        let strip = |from: Vec2, to: f32| Bounds::between(from, from.with_x(to)).grown(0.25);
        let board = Bounds::between(Vec2::ZERO, self.size);
        let waiting = match self.is_junction {
            true => board.including(Vec2::Y * self.shown().max().y),
            false => strip(self.railhead(), board.centre.x - self.reach),
        };
        vec![
            board.grown(LANE + 0.2),
            waiting,
            self.station().grown(-0.1).including(self.arrival()),
            strip(self.arrival(), board.centre.x + self.reach),
        ]
    }

    /// Where the finished line ends, heading right.
    pub fn railhead(&self) -> Vec2 {
        match self.is_abreast {
            true => vec2(-0.15, self.size.y + LANE),
            false => vec2(
                self.size.x.min(4.0) - 0.5 - RADIUS,
                self.size.y + LANE + SCALE,
            ),
        }
    }

    /// The foot of the work train's signal.
    pub fn signal(&self) -> Vec2 {
        match self.is_abreast {
            true => self.railhead() + vec2(-1.05, -0.34),
            false => self.railhead() + vec2(0.3, 0.7),
        }
    }

    /// Where the station's own track starts, heading right.
    pub fn arrival(&self) -> Vec2 {
        match self.is_abreast {
            true => vec2(self.size.x + 1.0 + RADIUS, 1.0),
            false => vec2(self.size.x - 2.5 + RADIUS, -LANE - SCALE),
        }
    }

    pub fn station(&self) -> Bounds {
        let corner = self.arrival() - vec2(PLATFORM, STATION.y + RADIUS - 0.08);
        Bounds::from_corner(corner, STATION)
    }

    /// How far from [`Self::arrival`] a train has to go to stand at the platform.
    pub fn platform(&self) -> f32 {
        STATION.x - PLATFORM + 0.6
    }

    /// The line that comes in.
    pub fn approach(&self) -> Route {
        let railhead = self.railhead();
        Route::through(&[railhead.with_x(self.size.x / 2.0 - self.reach), railhead])
    }

    /// The line past the station.
    pub fn onward(&self) -> Route {
        let arrival = self.arrival();
        Route::through(&[arrival, arrival.with_x(self.size.x / 2.0 + self.reach)])
    }

    /// The track that is laid up a column and on to [`Self::arrival`]: from the railhead, or on a junction from the
    /// board's edge.
    pub fn route(&self, column: usize) -> Route {
        let x = column as f32 + 0.5;
        let (railhead, arrival) = (self.railhead(), self.arrival());
        let (entry, exit) = (railhead + Vec2::X * RADIUS, arrival - Vec2::X * RADIUS);
        let (low, high) = (self.size.y + LANE, -LANE);
        let mut corners = if self.is_junction {
            vec![vec2(x, self.size.y)]
        } else if x > railhead.x {
            vec![railhead, railhead.with_x(x)]
        } else {
            vec![railhead, entry, entry.with_y(low), vec2(x, low)]
        };
        if !self.is_abreast && x < arrival.x {
            corners.extend([arrival.with_x(x), arrival]);
        } else {
            corners.extend([vec2(x, high), exit.with_y(high), exit, arrival]);
        }
        Route::through(&corners)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_runs_unbroken_from_the_railhead_up_its_column_to_the_station() {
        let areas = [vec2(1200.0, 470.0), vec2(400.0, 520.0)];
        for (rows, columns) in [(1, 1), (2, 3), (6, 9), (12, 4), (32, 32)] {
            let board = Board::new(rows, columns, 1, Vec::new()).unwrap();
            for (area, column) in areas
                .iter()
                .flat_map(|&area| (0..columns).map(move |column| (area, column)))
            {
                let plan = TrackPlan::new(&board, area, area.x);
                let route = plan.route(column);
                assert!(route.point(0.0).distance(plan.railhead()) < 0.01);
                assert!(route.point(route.length()).distance(plan.arrival()) < 0.01);
                let steps = (0..(route.length() * 10.0) as usize)
                    .map(|step| route.point(step as f32 / 10.0));
                let points = Vec::from_iter(steps);
                assert!(
                    points
                        .array_windows()
                        .all(|[one, next]| one.distance(*next) < 0.101)
                );
                let is_inside = |point: &&Vec2| point.clamp(Vec2::ZERO, plan.size) == **point;
                let on_board = Vec::from_iter(points.iter().filter(is_inside));
                assert!(on_board.len() + 1 >= rows * 10);
                assert!(
                    on_board
                        .iter()
                        .all(|point| (point.x - column as f32 - 0.5).abs() < 0.01)
                );
            }
        }
    }
}
