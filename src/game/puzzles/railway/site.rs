//! Where the railway lies around the board: the line that comes in, the station, and the ways between them.

use bevy::prelude::*;

use super::route::{RADIUS, Route, SCALE};
use crate::game::world::Framing;
use crate::railway::Board;

/// From the board to the middle of a track that runs along it.
const LANE: f32 = 0.52;
/// The room under the board for costs and the player's marks, which no waiting train may take.
pub const MARGIN: f32 = 0.62;
/// The station's drawing, and how far into it its platform starts.
const STATION: Vec2 = Vec2::new(2.7, 1.08);
const PLATFORM: f32 = 0.86;

/// All in cells from the board's top left corner.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Site {
    size: Vec2,
    pub is_junction: bool,
    /// The train and the station stand to the board's left and right, or else below and above it.
    is_abreast: bool,
    /// From the board's middle to beyond either side of the window.
    reach: f32,
}

impl Site {
    /// Whichever layout leaves the board larger in `area`, of a window this wide.
    pub fn new(board: &Board, area: Rect, window: f32) -> Self {
        let [abreast, stacked] = [true, false].map(|is_abreast| Self {
            size: Vec2::new(board.width() as f32, board.height() as f32),
            is_junction: board.is_junction(),
            is_abreast,
            reach: 0.0,
        });
        let cell = |site: Self| site.framing(area).fitting_cell();
        let site = if cell(abreast) >= cell(stacked) {
            abreast
        } else {
            stacked
        };
        // With some to spare, for a board that is not in the window's middle.
        let reach = (window * 0.6 / cell(site)).ceil() + 2.0;
        Self { reach, ..site }
    }

    pub fn framing(&self, area: Rect) -> Framing {
        let [side, above, mut below] = match self.is_abreast {
            true => [3.1, LANE + 0.3, LANE + 0.3],
            false => [0.2, -self.station().min.y - 0.1, LANE + SCALE + 0.7],
        };
        if self.is_junction {
            below = MARGIN + 2.0 * SCALE;
        }
        Framing {
            shown: Rect::new(-side, -above, self.size.x + side, self.size.y + below),
            ..Framing::new(area, self.size.y as usize, self.size.x as usize)
        }
    }

    /// The land that it takes, in the window, with all of the board in view.
    pub fn clearings(&self, area: Rect) -> Vec<Rect> {
        let framing = self.framing(area);
        let strip = |from: Vec2, to: f32| Rect::from_corners(from, from.with_x(to)).inflate(0.25);
        let (board, middle) = (Rect::from_corners(Vec2::ZERO, self.size), self.size.x / 2.0);
        let waiting = match self.is_junction {
            true => board.union_point(Vec2::Y * framing.shown.max.y),
            false => strip(self.railhead(), middle - self.reach),
        };
        let platform = self.station().inflate(-0.1).union_point(self.arrival());
        let taken = [
            board.inflate(LANE + 0.2),
            waiting,
            platform,
            strip(self.arrival(), middle + self.reach),
        ];
        let in_window =
            |point: Vec2| area.center() + (point - framing.shown.center()) * framing.fitting_cell();
        taken
            .map(|place| Rect::from_corners(in_window(place.min), in_window(place.max)))
            .into()
    }

    /// Where the finished line ends, heading right.
    pub fn railhead(&self) -> Vec2 {
        match self.is_abreast {
            true => Vec2::new(-0.15, self.size.y + LANE),
            false => Vec2::new(
                self.size.x.min(4.0) - 0.5 - RADIUS,
                self.size.y + LANE + SCALE,
            ),
        }
    }

    /// The foot of the work train's signal.
    pub fn signal(&self) -> Vec2 {
        match self.is_abreast {
            true => self.railhead() + Vec2::new(-1.05, -0.34),
            false => self.railhead() + Vec2::new(0.3, 0.7),
        }
    }

    /// Where the station's own track starts, heading right.
    pub fn arrival(&self) -> Vec2 {
        match self.is_abreast {
            true => Vec2::new(self.size.x + 1.0 + RADIUS, 1.0),
            false => Vec2::new(self.size.x - 2.5 + RADIUS, -LANE - SCALE),
        }
    }

    pub fn station(&self) -> Rect {
        let corner = self.arrival() - Vec2::new(PLATFORM, STATION.y + RADIUS - 0.08);
        Rect::from_corners(corner, corner + STATION)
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
            vec![Vec2::new(x, self.size.y)]
        } else if x > railhead.x {
            vec![railhead, railhead.with_x(x)]
        } else {
            vec![railhead, entry, entry.with_y(low), Vec2::new(x, low)]
        };
        if !self.is_abreast && x < arrival.x {
            corners.extend([arrival.with_x(x), arrival]);
        } else {
            corners.extend([Vec2::new(x, high), exit.with_y(high), exit, arrival]);
        }
        Route::through(&corners)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_runs_unbroken_from_the_railhead_up_its_column_to_the_station() {
        let areas = [
            Rect::new(0.0, 0.0, 1200.0, 470.0),
            Rect::new(0.0, 0.0, 400.0, 520.0),
        ];
        for (rows, columns) in [(1, 1), (2, 3), (6, 9), (12, 4), (32, 32)] {
            let board = Board::new(rows, columns, 1, Vec::new()).unwrap();
            for (area, column) in areas
                .iter()
                .flat_map(|&area| (0..columns).map(move |column| (area, column)))
            {
                let site = Site::new(&board, area, area.width());
                let route = site.route(column);
                assert!(route.point(0.0).distance(site.railhead()) < 0.01);
                assert!(route.point(route.length()).distance(site.arrival()) < 0.01);
                let steps = (0..(route.length() * 10.0) as usize)
                    .map(|step| route.point(step as f32 / 10.0));
                let points = Vec::from_iter(steps);
                assert!(
                    points
                        .array_windows()
                        .all(|[one, next]| one.distance(*next) < 0.101)
                );
                let whole = Rect::from_corners(Vec2::ZERO, site.size);
                let on_board =
                    Vec::from_iter(points.iter().filter(|&&point| whole.contains(point)));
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
