//! The tracks of a junction or a station: what each train waits for, where it will stay, and where wagons run.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::art::Art;
use super::bounds::Bounds;
use super::ground::KERB;
use super::livery::{livery, plate, turn};
use super::placed::Placed;
use crate::railway::{Area, Board, Cell, Column, Direction, Heading, Train, Vehicle};

/// Between the board and the nose of a train that waits beside it. Its signal stands there.
pub const GAP: f32 = 0.3;
pub const ENGINE: f32 = 1.3;
/// The room beside the board for an arrow, a cost or a pencil mark.
const MARGIN: f32 = 0.62;

/// One step of a train.
pub fn forward(train: &Train) -> Vec2 {
    Vec2::Y * train.heading.direction().offset() as f32
}

/// The middle of the side of these cells that the train comes to last.
pub fn far_side(train: &Train, cells: impl Into<Bounds>) -> Vec2 {
    let cells = cells.into();
    cells.centre + forward(train) * cells.size.y / 2.0
}

/// The middle of the train's front, before it goes.
pub fn nose(board: &Board, train: &Train) -> Vec2 {
    let entered =
        far_side(train, board.line_area(train.track)) - forward(train) * board.height() as f32;
    (board.start(train)).map_or(entered - forward(train) * GAP, |start| {
        far_side(train, start)
    })
}

/// How far rails run beyond the board, to leave any window.
pub fn reach(board: &Board) -> usize {
    board.width().max(4) + 2
}

/// Where a train is seen before it goes: its cells, or its engine beside the board.
fn waiting_bounds(board: &Board, train: &Train) -> Bounds {
    let engine = nose(board, train) - forward(train) * ENGINE / 2.0;
    let engine = Bounds::around(engine, vec2(board.gauge() as f32, ENGINE));
    board.start(train).map_or(engine, Bounds::from)
}

/// Where a train is seen now, unless it has left.
pub fn train_bounds(board: &Board, track: Column) -> Option<Bounds> {
    let train = board.train(track)?;
    match board.has_gone(track) {
        true => board.stop(train).map(Bounds::from),
        false => Some(waiting_bounds(board, train)),
    }
}

/// Where a line's cost or pencil mark may lie: under the board, unless a train comes from there.
pub fn mark_slot(board: &Board, line: Column) -> Bounds {
    let below = Train {
        heading: Heading::Down,
        ..Train::new(line)
    };
    let train = board.train(line).unwrap_or(&below);
    let centre = far_side(train, board.line_area(line)) + forward(train) * MARGIN / 2.0;
    Bounds::around(centre, vec2(1.0, MARGIN))
}

/// The board, with the engines that wait beside it. It is the same in every position.
pub fn room_for_trains(board: &Board) -> Bounds {
    let whole = Bounds::cells(0, 0, board.height(), board.width()).grown(KERB);
    let parts = (board.trains().iter())
        .flat_map(|train| [waiting_bounds(board, train), mark_slot(board, train.track)]);
    parts.fold(whole, |room, part| {
        room.including(part.min()).including(part.max())
    })
}

/// Every track, once the trains of the tracks in `gone` have gone.
pub fn ways(board: &Board, gone: &[Column]) -> Vec<Placed> {
    let trains = board.trains().iter();
    let (spent, live): (Vec<_>, Vec<_>) = trains.partition(|train| gone.contains(&train.track));
    let wagons = board
        .vehicles()
        .filter(|(_, piece)| piece.may_go(Direction::Up));
    let mut sidings = Vec::from_iter(wagons.map(|(_, wagon)| (wagon.column, run_of(board, wagon))));
    sidings.sort_by_key(|(column, rows)| (*column, rows.start));
    sidings.dedup();

    let mut ways = Vec::from_iter(
        spent
            .iter()
            .flat_map(|train| track(board, train, "track/spent")),
    );
    for (column, rows) in sidings {
        let tile = |row| Art::new("track/siding").at(Bounds::cells(row, column, 1, 1));
        ways.extend(rows.map(tile));
    }
    ways.extend(
        live.iter()
            .flat_map(|train| track(board, train, "track/rails")),
    );
    ways.extend(live.iter().flat_map(|train| promise(board, train)));
    ways.extend(board.trains().iter().filter_map(|train| {
        let centre = far_side(train, board.stop(train)?) + forward(train) * 0.03;
        let block = Art::new("track/stop-block").at(Bounds::around(centre, vec2(1.0, 0.2)));
        Some(block.turned(turn(train)))
    }));
    ways
}

/// The rows that a wagon could ever reach.
fn run_of(board: &Board, wagon: &Vehicle) -> Range<usize> {
    let is_shut = |&row: &usize| {
        let piece = board.at(Cell {
            row,
            column: wagon.column,
        });
        piece.is_some_and(|piece| board.vehicle(piece).is_fixed())
    };
    let top = (0..wagon.row).rfind(is_shut).map_or(0, |row| row + 1);
    top..(wagon.row..board.height())
        .find(is_shut)
        .unwrap_or(board.height())
}

/// The cells of a train's track between two heights, on the board or off it.
fn cells(board: &Board, train: &Train, ends: [f32; 2]) -> impl Iterator<Item = Bounds> + use<> {
    let [top, bottom] = [ends[0].min(ends[1]), ends[0].max(ends[1])].map(|y| y.round() as i32);
    let columns = board.line_area(train.track).columns();
    (top..bottom).flat_map(move |row| {
        let cell = move |column| Bounds::from_corner(vec2(column as f32, row as f32), Vec2::ONE);
        columns.clone().map(cell)
    })
}

/// From the train's tail, or from out of sight, to where it stays or to out of sight again.
fn track(board: &Board, train: &Train, tile: &str) -> Vec<Placed> {
    let (way, beyond) = (forward(train).y, reach(board) as f32);
    let behind = train.from.map_or(beyond, |_| train.length as f32);
    let last = (board.stop(train)).map_or(
        far_side(train, board.line_area(train.track)).y + way * beyond,
        |stop| far_side(train, stop).y,
    );
    let cells = cells(board, train, [nose(board, train).y - way * behind, last]);
    cells.map(|cell| Art::new(tile).at(cell)).collect()
}

/// What a train will do: its way in its colour, paler where it will stay, or with an arrow off the board.
fn promise(board: &Board, train: &Train) -> Vec<Placed> {
    let painted = |name, place| {
        let art = Art::new(name).painted(livery(board, train.track));
        art.at(place).turned(turn(train))
    };
    let stop = board.stop(train);
    let mut promise = Vec::from_iter(board.way(train).cells().map(|cell| {
        let is_berth = stop.is_some_and(|stop| stop.covers(cell));
        let name = if is_berth { "track/berth" } else { "track/way" };
        painted(name, Bounds::cells(cell.row, cell.column, 1, 1))
    }));
    let dashes = |stop: Area| Art::new("track/outline").repeated(1, stop.height);
    promise.extend(stop.map(|stop| {
        dashes(stop)
            .painted(livery(board, train.track))
            .at(stop.into())
    }));
    let exit = mark_slot(board, train.track).grown(-0.03);
    promise.extend(stop.is_none().then(|| painted("track/exit", exit)));
    promise
}

/// The letter at a train's stop. It lies over the vehicles, which are often parked there.
pub fn stop_sign(board: &Board, train: &Train) -> Option<Placed> {
    let place = far_side(train, board.stop(train)?) - forward(train) * 0.06;
    let edge = place.y.round() as usize;
    // A cost is written in a vehicle's middle, which for these can come to lie under the sign.
    let may_be_covered = |(_, piece): (_, &Vehicle)| {
        let can_come = match piece.may_go(Direction::Up) {
            true => board
                .line_area(train.track)
                .columns()
                .contains(&piece.column),
            false => piece.row + piece.height / 2 == edge,
        };
        can_come && piece.height % 2 == 0 && piece.width % 2 == 1
    };
    let aside = if board.vehicles().any(may_be_covered) {
        0.38
    } else {
        0.0
    };
    Some(plate(board, train, place - Vec2::X * aside, 0.4))
}
