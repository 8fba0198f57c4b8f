//! A station as bits: what never changes in a `Layout`, and what does in a `Position`.

use std::ops::RangeInclusive;

use crate::railway::rules::{
    Area, Board, Column, Direction, MAX_STATION_SIDE, Move, Vehicle, VehicleId,
};

/// A set of cells, a bit each, in reading order on the largest board.
pub type Cells = u128;
/// A set of trains, a bit each, from the left.
pub type Trains = usize;

const SIDE: usize = MAX_STATION_SIDE;
const CELL_COUNT: usize = SIDE * SIDE;
const EVERY_CELL: Cells = (1 << CELL_COUNT) - 1;

/// Where each slider stands, as an index into its `places`.
pub type Places = [u8; CELL_COUNT];

/// The cells covered by what runs sideways and by what runs up and down. Pieces that run the same way cannot pass
/// each other, so that tells where each one is. The trains that have gone follow the last cell of the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position([Cells; 2]);

impl Position {
    pub fn gone(self) -> Trains {
        (self.0[0] >> CELL_COUNT) as Trains
    }

    pub fn with_gone(self, gone: Trains) -> Self {
        let sideways = (self.0[0] & EVERY_CELL) | (gone as Cells) << CELL_COUNT;
        Self([sideways, self.0[1]])
    }

    pub fn covered(self) -> Cells {
        (self.0[0] | self.0[1]) & EVERY_CELL
    }

    /// The same, with a slider moved from one place to another.
    pub fn shifted(mut self, slider: &Slider, from: usize, to: usize) -> Self {
        self.0[slider.axis] ^= slider.places[from] ^ slider.places[to];
        self
    }
}

/// A piece that can move.
#[derive(Clone, Debug)]
pub struct Slider {
    pub id: VehicleId,
    pub cost: u32,
    /// 0 if it runs sideways, 1 if up and down.
    pub axis: usize,
    /// Its cells at each place that rocks, edges and the pieces in its lane leave it.
    pub places: Vec<Cells>,
    /// Every cell that it covers at some place.
    pub sweep: Cells,
    /// The direction that takes it to an earlier place and to a later one, if it may go that way.
    directions: [Option<Direction>; 2],
    /// Its area at its first place.
    first: Area,
    /// Its top left cell at every place.
    corners: Cells,
}

impl Slider {
    fn new(id: VehicleId, vehicle: &Vehicle, range: RangeInclusive<usize>) -> Self {
        let axis = axis(vehicle);
        let at = |along| moved(vehicle.area(), axis, along);
        let places = Vec::from_iter(range.clone().map(|along| cells(at(along))));
        let both = [
            [Direction::Left, Direction::Right],
            [Direction::Up, Direction::Down],
        ][axis];
        Self {
            id,
            cost: vehicle.step_cost.0,
            axis,
            sweep: places.iter().fold(0, |all, place| all | place),
            corners: (places.iter()).fold(0, |all, place| all | 1 << place.trailing_zeros()),
            places,
            directions: both.map(|direction| vehicle.may_go(direction).then_some(direction)),
            first: at(*range.start()),
        }
    }

    /// The place one step back (`way` 0) or on (1), if it could ever take that step.
    pub fn next(&self, place: usize, way: usize) -> Option<usize> {
        let next = (place + 2 * way).wrapping_sub(1);
        (self.directions[way].is_some() && next < self.places.len()).then_some(next)
    }

    pub fn step(&self, way: usize) -> Move {
        Move {
            vehicle: self.id,
            direction: self.directions[way].expect("only steps from `next` are taken"),
        }
    }

    /// The cells that a step needs to be free.
    pub fn entered(&self, from: usize, to: usize) -> Cells {
        self.places[to] & !self.places[from]
    }

    pub fn area(&self, place: usize) -> Area {
        moved(self.first, self.axis, span(self.first, self.axis).0 + place)
    }
}

/// A legal move, before any train has gone by it.
pub struct Step {
    pub slider: usize,
    pub way: usize,
    pub from: usize,
    pub to: usize,
    pub after: Position,
}

pub struct Layout {
    /// In the order of their ids.
    pub sliders: Vec<Slider>,
    pub tracks: Vec<Column>,
    /// Each train's way.
    pub ways: Vec<Cells>,
    /// For each set of trains gone, the cells of rocks and standing trains.
    pub walls: Vec<Cells>,
    /// The sliders, each after all that stand before it in its lane.
    in_lane_order: Vec<usize>,
}

impl Layout {
    pub fn new(board: &Board, keep: impl Fn(VehicleId) -> bool) -> Self {
        let (ids, pieces): (Vec<_>, Vec<_>) = board.vehicles().filter(|&(id, _)| keep(id)).unzip();
        let ranges = ranges(&pieces, board.height(), board.width());
        let movers = (0..pieces.len()).filter(|&index| !pieces[index].is_fixed());
        let sliders =
            Vec::from_iter(movers.map(|i| Slider::new(ids[i], pieces[i], ranges[i].clone())));
        let mut in_lane_order = Vec::from_iter(0..sliders.len());
        in_lane_order.sort_by_key(|&index| span(sliders[index].first, sliders[index].axis).0);

        let rocks = (pieces.iter().filter(|piece| piece.is_fixed()))
            .fold(0, |all, rock| all | cells(rock.area()));
        let trains = board.trains();
        let walls =
            |gone: Trains| {
                let standing = trains.iter().enumerate().filter_map(|(index, train)| {
                    match gone >> index & 1 {
                        0 => board.start(train),
                        _ => board.stop(train),
                    }
                });
                standing.fold(rocks, |all, area| all | cells(area))
            };
        Self {
            sliders,
            tracks: board.tracks().to_vec(),
            ways: trains.iter().map(|train| cells(board.way(train))).collect(),
            walls: (0..1 << trains.len()).map(walls).collect(),
            in_lane_order,
        }
    }

    /// `board` is the one that this was made from, at any position.
    pub fn position(&self, board: &Board) -> Position {
        let mut covered = [0; 2];
        for slider in &self.sliders {
            covered[slider.axis] |= cells(board.vehicle(slider.id).area());
        }
        let gone = (self.tracks.iter().enumerate())
            .map(|(index, &track)| usize::from(board.has_gone(track)) << index);
        Position(covered).with_gone(gone.sum())
    }

    pub fn slider_of(&self, id: VehicleId) -> Option<usize> {
        (self.sliders.binary_search_by_key(&id, |slider| slider.id)).ok()
    }

    pub fn trains(&self, tracks: &[Column]) -> Trains {
        let bit = |(index, track)| usize::from(tracks.contains(track)) << index;
        self.tracks.iter().enumerate().map(bit).sum()
    }

    pub fn every_train(&self) -> Trains {
        self.walls.len() - 1
    }

    /// No search sees more.
    pub fn most_positions(&self) -> u64 {
        let places = self.sliders.iter().map(|slider| slider.places.len() as u64);
        places.fold(self.walls.len() as u64, u64::saturating_mul)
    }

    pub fn places(&self, position: Position) -> Places {
        let (mut unclaimed, mut places) = (position.0, [0; CELL_COUNT]);
        for &index in &self.in_lane_order {
            let slider = &self.sliders[index];
            let corner = (unclaimed[slider.axis] & slider.corners).trailing_zeros() as usize;
            let place = match slider.axis {
                0 => corner % SIDE - slider.first.column,
                _ => corner / SIDE - slider.first.row,
            };
            unclaimed[slider.axis] ^= slider.places[place];
            places[index] = place as u8;
        }
        places
    }

    /// A slider's step back (`way` 0) or on (1), if it is legal.
    #[inline]
    pub fn step(
        &self,
        position: Position,
        places: &Places,
        slider: usize,
        way: usize,
    ) -> Option<Step> {
        let (mover, from) = (&self.sliders[slider], usize::from(places[slider]));
        let to = mover.next(from, way)?;
        let taken = position.covered() | self.walls[position.gone()];
        (mover.entered(from, to) & taken == 0).then(|| Step {
            slider,
            way,
            from,
            to,
            after: position.shifted(mover, from, to),
        })
    }

    pub fn steps(&self, position: Position, places: &Places) -> impl Iterator<Item = Step> {
        (0..2 * self.sliders.len())
            .filter_map(move |each| self.step(position, places, each / 2, each % 2))
    }

    /// The waiting trains whose ways are empty.
    pub fn ready(&self, position: Position) -> Trains {
        let covered = position.covered() | self.walls[position.gone()];
        let is_empty = |(index, way)| usize::from(covered & way == 0) << index;
        self.ways.iter().enumerate().map(is_empty).sum::<Trains>() & !position.gone()
    }

    /// The same, once every train that can go has gone, but for the patient ones.
    pub fn dispatched(&self, position: Position, patient: Trains) -> Position {
        position.with_gone(position.gone() | (self.ready(position) & !patient))
    }
}

/// The members of a set of trains.
pub fn each(trains: Trains) -> impl Iterator<Item = usize> {
    (0..(Trains::BITS - trains.leading_zeros()) as usize)
        .filter(move |index| trains >> index & 1 == 1)
}

/// A piece keeps to its rows or to its column, which is all that a position can tell.
fn axis(vehicle: &Vehicle) -> usize {
    usize::from(vehicle.directions().iter().any(|way| !way.is_sideways()))
}

fn cells(area: Area) -> Cells {
    let row: Cells = ((1 << area.width) - 1) << area.column;
    area.rows()
        .fold(0, |all, index| all | row << (index * SIDE))
}

/// Where an area starts along an axis, and its length.
fn span(area: Area, axis: usize) -> (usize, usize) {
    [(area.column, area.width), (area.row, area.height)][axis]
}

fn moved(area: Area, axis: usize, along: usize) -> Area {
    match axis {
        0 => Area {
            column: along,
            ..area
        },
        _ => Area { row: along, ..area },
    }
}

/// For each piece, where it could start along its axis if all in its lane were pushed to one end, or to the other.
/// That is the same at every position.
fn ranges(pieces: &[&Vehicle], height: usize, width: usize) -> Vec<RangeInclusive<usize>> {
    let mut ranges = vec![0..=0; pieces.len()];
    for (along, side) in [width, height].into_iter().enumerate() {
        let mut lane = Vec::from_iter(
            (0..pieces.len()).filter(|&i| pieces[i].is_fixed() || axis(pieces[i]) == along),
        );
        lane.sort_by_key(|&index| span(pieces[index].area(), along).0);
        let spans = |index: usize| {
            let area = pieces[index].area();
            let (across, breadth) = span(area, 1 - along);
            (span(area, along), across..across + breadth)
        };
        let mut first_free = [0; SIDE];
        for &index in &lane {
            let ((start, length), across) = spans(index);
            let pushed = first_free[across.clone()].iter().max().copied();
            let least = pushed
                .filter(|_| !pieces[index].is_fixed())
                .unwrap_or(start);
            first_free[across].fill(least + length);
            ranges[index] = least..=least;
        }
        let mut first_taken = [side; SIDE];
        for &index in lane.iter().rev() {
            let ((start, length), across) = spans(index);
            let pushed = first_taken[across.clone()]
                .iter()
                .min()
                .map(|end| end - length);
            let most = pushed
                .filter(|_| !pieces[index].is_fixed())
                .unwrap_or(start);
            first_taken[across].fill(most);
            ranges[index] = *ranges[index].start()..=most;
        }
    }
    ranges
}
