//! Making a station of a board: trains that may stand on it, and wagons.

use std::collections::BTreeSet;

use super::board::{Board, Goal};
use super::grid::{Cell, Column};
use super::limits::{MAX_STATION_SIDE, STATION_TRAINS, TRAIN_LENGTHS};
use super::pieces::Kind;
use super::trains::{End, Heading, Train};
use super::vehicle::{Vehicle, VehicleId};

/// Why trains and wagons do not make a board a station. `train` is an index into the trains as they were given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StationError {
    #[error("a station has {} to {} trains, not {found}", STATION_TRAINS.start(), STATION_TRAINS.end())]
    Count { found: usize },
    #[error(
        "the board is {height}x{width}, and a station's limit is {MAX_STATION_SIDE}x{MAX_STATION_SIDE}"
    )]
    TooLarge { height: usize, width: usize },
    #[error("track {track} is not on the board, whose last column is {last}")]
    Outside {
        train: usize,
        track: Column,
        last: Column,
    },
    #[error("track {track} has two trains")]
    Repeated { train: usize, track: Column },
    #[error("a train is {} to {} cells long, not {length}", TRAIN_LENGTHS.start(), TRAIN_LENGTHS.end())]
    Length { train: usize, length: usize },
    #[error("the train on track {track} does not lie wholly on the board at `{}`", end.name())]
    OffBoard {
        train: usize,
        track: Column,
        end: End,
        first: usize,
        last: usize,
    },
    #[error(
        "the train on track {track} is {length} cells long, and cannot stand on a board {height} high"
    )]
    TooLong {
        train: usize,
        track: Column,
        end: End,
        length: usize,
        height: usize,
    },
    #[error("`to` is not ahead of `from` for the train on track {track}")]
    NotAhead {
        train: usize,
        track: Column,
        heading: Heading,
    },
    #[error("the train on track {track} stands on the piece in row {}", cell.row + 1)]
    OnTrain {
        train: usize,
        track: Column,
        cell: Cell,
    },
    #[error("the wagon {letter:?} is wider than one column")]
    WideWagon { letter: char, cell: Cell },
}

impl StationError {
    /// The train at fault, and its field.
    pub fn place(&self) -> Option<(usize, &'static str)> {
        Some(match *self {
            Self::Count { .. } | Self::TooLarge { .. } | Self::WideWagon { .. } => return None,
            Self::Outside { train, .. } | Self::Repeated { train, .. } => (train, "track"),
            Self::Length { train, .. } => (train, "length"),
            Self::OffBoard { train, end, .. } | Self::TooLong { train, end, .. } => {
                (train, end.name())
            }
            Self::NotAhead { train, .. } => (train, "to"),
            Self::OnTrain { train, .. } => (train, "from"),
        })
    }

    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::OnTrain { cell, .. } | Self::WideWagon { cell, .. } => Some(cell),
            _ => None,
        }
    }

    /// How to put it right.
    pub fn help(&self) -> String {
        match *self {
            Self::Count { .. } => "list each train, as in `[(track: 3), (track: 5, to: 1)]`".into(),
            Self::TooLarge { .. } => format!("keep to {MAX_STATION_SIDE} rows and columns"),
            Self::Outside { last, .. } => format!("write a column from 1 to {last}"),
            Self::Repeated { .. } => "give each train a track of its own".into(),
            Self::Length { .. } | Self::TooLong { .. } => "give it another `length`".into(),
            Self::OffBoard { first, last, .. } => {
                format!(
                    "write the row of its front, from {} to {}",
                    first + 1,
                    last + 1
                )
            }
            Self::NotAhead { heading, .. } => match heading {
                Heading::Up => "it heads up, so make `to` less than `from`".into(),
                Heading::Down => "it heads down, so make `to` greater than `from`".into(),
            },
            Self::OnTrain { .. } => "write `.` in the cells that the train covers".into(),
            Self::WideWagon { .. } => "draw it in one column, or take it out of `wagons`".into(),
        }
    }
}

impl Board {
    /// A station at its start, from its pieces.
    pub fn station(
        height: usize,
        width: usize,
        vehicles: Vec<Vehicle>,
        trains: &[Train],
    ) -> Option<Self> {
        let board = Self::laid_out(height, width, 1, vehicles).ok()?;
        board.with_trains(trains, &[]).ok()
    }

    /// The same vehicles as a station at its start, those with one of these letters being wagons. A train whose way
    /// is empty goes at once.
    pub fn with_trains(&self, trains: &[Train], wagons: &[char]) -> Result<Self, StationError> {
        let (height, width) = (self.height(), self.width());
        if !STATION_TRAINS.contains(&trains.len()) {
            return Err(StationError::Count {
                found: trains.len(),
            });
        } else if height.max(width) > MAX_STATION_SIDE {
            return Err(StationError::TooLarge { height, width });
        }
        let mut board = self.clone();
        board.gauge = 1;
        for vehicle in &mut board.vehicles {
            if let Some(letter) = vehicle.letter.filter(|letter| wagons.contains(letter)) {
                if vehicle.width > 1 {
                    let cell = vehicle.corner();
                    return Err(StationError::WideWagon { letter, cell });
                }
                vehicle.kind = Kind::Wagon;
            }
        }
        (0..trains.len()).try_for_each(|index| board.check_train(trains, index))?;
        let mut trains = trains.to_vec();
        trains.sort_by_key(|train| train.track);
        Ok(board.with_goal(Goal::Station, trains))
    }

    /// A rock or a wagon that can never leave a waiting train's way, and that train's track.
    pub fn stuck_on_a_way(&self) -> Option<(VehicleId, Column)> {
        let mut waiting = self
            .trains()
            .iter()
            .filter(|train| !self.has_gone(train.track));
        waiting.find_map(|train| Some((self.stuck_before(train)?, train.track)))
    }

    fn stuck_before(&self, train: &Train) -> Option<VehicleId> {
        let (way, ahead) = (self.way(train), train.heading.direction());
        let is_fixed = |cell: &Cell| self.at(*cell).is_some_and(|id| self.vehicle(id).is_fixed());
        if let Some(rock) = way.cells().find(is_fixed) {
            return self.at(rock);
        }
        // Behind the way is the train or the edge, so wagons have only the room beyond it.
        let wagon_at = |cell| self.at(cell).filter(|&id| self.vehicle(id).may_go(ahead));
        let is_beyond = |cell: &Cell| cell.row < self.height() && !is_fixed(cell);
        let cells = Vec::from_iter(way.cells());
        let last = [cells.first()?, cells.last()?][train.heading as usize];
        let beyond = std::iter::successors(last.next(ahead), |cell| cell.next(ahead));
        let room = beyond
            .take_while(is_beyond)
            .filter(|&cell| wagon_at(cell).is_none());
        let on_it = Vec::from_iter(cells.iter().copied().filter_map(wagon_at));
        let hindmost = [on_it.last()?, on_it.first()?][train.heading as usize];
        (on_it.len() > room.count()).then_some(*hindmost)
    }

    /// The letters of the wagons, as `rows` writes them.
    pub fn wagons(&self) -> Vec<char> {
        let vehicles = self.written_vehicles().into_iter();
        let wagons = vehicles.filter(|vehicle| vehicle.kind == Kind::Wagon);
        Vec::from_iter(BTreeSet::from_iter(wagons.filter_map(|wagon| wagon.letter)))
    }

    fn check_train(&self, trains: &[Train], index: usize) -> Result<(), StationError> {
        let (it, train, height) = (&trains[index], index, self.height());
        let Train {
            track,
            heading,
            length,
            ..
        } = *it;
        let last = Column(self.width() - 1);
        if track > last {
            return Err(StationError::Outside { train, track, last });
        } else if trains[..index].iter().any(|other| other.track == track) {
            return Err(StationError::Repeated { train, track });
        } else if !TRAIN_LENGTHS.contains(&length) {
            return Err(StationError::Length { train, length });
        }
        let fronts = it.fronts(height);
        let is_off = |&end: &End| it.front(end).is_some_and(|row| !fronts.contains(&row));
        if let Some(end) = [End::From, End::To].into_iter().find(is_off) {
            return Err(match fronts.clone().next_back() {
                Some(last) => StationError::OffBoard {
                    train,
                    track,
                    end,
                    first: fronts.start,
                    last,
                },
                None => StationError::TooLong {
                    train,
                    track,
                    end,
                    length,
                    height,
                },
            });
        } else if it.to.is_some() && it.way_rows(height).is_empty() {
            return Err(StationError::NotAhead {
                train,
                track,
                heading,
            });
        }
        let mut covered = self.start(it).into_iter().flat_map(|start| start.cells());
        match covered.find(|&cell| self.at(cell).is_some()) {
            Some(cell) => Err(StationError::OnTrain { train, track, cell }),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests;
