//! The room that a board takes with its railway. On a plain one, a line runs under the board and another over it,
//! to the station, and a clear column joins them.

use glam::{Vec2, vec2};

use super::bounds::Bounds;
use super::ground::KERB;
use super::route::{RADIUS, Route, SCALE};
use super::ways::{reach, room_for_trains};
use crate::railway::Board;

/// From the board to the middle of a track that runs along it, and to that track's far side.
const LANE: f32 = 0.46;
const VERGE: f32 = LANE + 0.31;
/// The part of the waiting train that is always in view.
const WAITING: f32 = 0.25 + 2.0 * SCALE;
const STATION: Vec2 = vec2(2.4, 1.2);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrackPlan {
    size: Vec2,
    shown: Bounds,
    /// The train and the station stand to the board's left and right, or else below and above it.
    is_abreast: bool,
    /// From the board's middle to beyond either side of the window.
    reach: f32,
}

impl TrackPlan {
    /// The layout that suits the board in `room`, of a window this wide. Both are in any one unit.
    pub fn new(board: &Board, room: Vec2, window: f32) -> Self {
        let size = vec2(board.width() as f32, board.height() as f32);
        let around = |before: Vec2, after: Vec2| Bounds::between(-before, size + after);
        let abreast = around(vec2(KERB + WAITING, VERGE), vec2(KERB, VERGE));
        let stacked = around(vec2(KERB, VERGE), vec2(KERB, LANE + RADIUS + WAITING));
        let [beside, below] = [abreast, stacked].map(|layout| layout.cell_in(room));
        // A low, wide board would be a strip across the window, so its train fills the height if that costs little.
        let is_strip = (size.y + VERGE) * beside < 0.83 * room.y;
        let is_abreast = below <= beside * if is_strip { 0.8 } else { 1.0 };
        // The station gets only the room that the board cannot use.
        let spare = |tight: Bounds| (room / tight.cell_in(room) - tight.size).max(Vec2::ZERO);
        let shown = if board.has_trains() {
            room_for_trains(board)
        } else if is_abreast {
            let right = spare(abreast).x.min(STATION.x + 0.3);
            let left = (spare(abreast).x - right).min(STATION.x + 0.3 - WAITING);
            Bounds::between(
                abreast.min() - Vec2::X * left,
                abreast.max() + Vec2::X * right,
            )
        } else {
            stacked.including(stacked.min() - Vec2::Y * spare(stacked).y.min(STATION.y))
        };
        // With some to spare, for a board that is not in the window's middle.
        let reach = (window * 0.6 / shown.cell_in(room)).ceil() + 2.0;
        Self {
            size,
            shown,
            is_abreast,
            reach,
        }
    }

    /// The room that the board needs with its trains.
    pub fn shown(&self) -> Bounds {
        self.shown
    }

    /// The land that the board and its railway take.
    pub fn clearings(&self, board: &Board) -> Vec<Bounds> {
        let cells = Bounds::between(Vec2::ZERO, self.size);
        if board.has_trains() {
            let tracks = board.tracks().iter().map(|&track| {
                let track = Bounds::from(board.line_area(track));
                Bounds::around(
                    track.centre,
                    track.size + Vec2::Y * 2.0 * reach(board) as f32,
                )
            });
            return tracks.chain([cells.grown(KERB)]).collect();
        }
        let strip = |route: Route| {
            Bounds::between(route.point(0.0), route.point(route.length())).grown(RADIUS)
        };
        let lanes = Bounds::around(cells.centre, self.size + 2.0 * vec2(KERB, VERGE));
        vec![
            lanes,
            self.station(),
            strip(self.approach()),
            strip(self.onward()),
        ]
    }

    /// Where the work train waits, and the way that it faces.
    pub fn railhead(&self) -> (Vec2, Vec2) {
        let lane = self.size.y + LANE;
        match self.is_abreast {
            true => (vec2(-KERB, lane), Vec2::X),
            false => (
                vec2((self.size.x / 2.0).floor() + 0.5, lane + RADIUS),
                Vec2::NEG_Y,
            ),
        }
    }

    /// Where the line leaves the board's corner, heading right.
    fn arrival(&self) -> Vec2 {
        vec2(self.size.x, -LANE)
    }

    /// Under the line, or else over it. It is smaller where there is little room.
    pub fn station(&self) -> Bounds {
        let fitted = |share: f32| STATION * share.clamp(0.45, 1.0);
        if self.is_abreast {
            let corner = vec2(self.size.x + KERB + 0.1, VERGE - 2.0 * LANE);
            return Bounds::from_corner(
                corner,
                fitted((self.shown.max().x - corner.x) / STATION.x),
            );
        }
        let corner = vec2(self.size.x, -VERGE);
        Bounds::between(
            corner,
            corner - fitted((corner.y - self.shown.min().y) / STATION.y),
        )
    }

    /// How far beyond the end of its route a train goes, to stand at the platform and in view.
    pub fn platform(&self) -> f32 {
        self.shown.max().x - self.arrival().x - KERB
    }

    /// The line that comes in.
    pub fn approach(&self) -> Route {
        let (railhead, way) = self.railhead();
        Route::through(&[railhead - way * self.reach * 1.5, railhead])
    }

    /// The line past the station.
    pub fn onward(&self) -> Route {
        let arrival = self.arrival();
        Route::through(&[arrival, arrival.with_x(self.size.x / 2.0 + self.reach)])
    }

    /// The corners of the way from the railhead to the foot of a column, and of the way on from its head.
    pub(super) fn ends(&self, column: usize) -> [Vec<Vec2>; 2] {
        let (x, lane, railhead) = (column as f32 + 0.5, self.size.y + LANE, self.railhead().0);
        [
            vec![
                railhead,
                railhead.with_y(lane),
                vec2(x, lane),
                vec2(x, self.size.y),
            ],
            vec![vec2(x, 0.0), vec2(x, -LANE), self.arrival()],
        ]
    }

    /// From the railhead, up a column, to where the line leads on.
    pub fn route(&self, column: usize) -> Route {
        Route::through(&self.ends(column).concat())
    }
}
