//! What pieces, lines and moves are called.

use fluent_bundle::FluentValue;

use super::explainer::Explainer;
use crate::railway::{Board, Column, Kind, Move, PIECES, Vehicle, VehicleId};

/// What a piece looks like, and so what a sentence calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    Car,
    Van,
    Bus,
    Truck,
    /// One column wide and several rows high.
    Tall,
    /// Several of both.
    Big,
    /// One row high, and dearer than its cells.
    Heavy,
    /// Any piece but a plain vehicle.
    Other(Kind),
}

impl Model {
    pub fn of(vehicle: &Vehicle) -> Self {
        match (vehicle.kind, vehicle.width, vehicle.height) {
            // Both one-way cars have one name.
            (kind, ..) if kind != Kind::Plain => {
                let namesake = PIECES.iter().find(|row| row.name == kind.row().name);
                Self::Other(namesake.map_or(kind, |row| row.kind))
            }
            (_, _, 1) if vehicle.is_heavy() => Self::Heavy,
            (_, 1, 1) => Self::Car,
            (_, 2, 1) => Self::Van,
            (_, 3, 1) => Self::Bus,
            (_, _, 1) => Self::Truck,
            (_, 1, _) => Self::Tall,
            _ => Self::Big,
        }
    }

    /// Its messages are `piece-NAME` and `legend-NAME`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Car => "car",
            Self::Van => "van",
            Self::Bus => "bus",
            Self::Truck => "truck",
            Self::Tall => "tall",
            Self::Big => "big",
            Self::Heavy => "heavy",
            Self::Other(kind) => kind.row().name,
        }
    }
}

impl Explainer {
    /// "the van"
    pub fn name_of(&self, vehicle: &Vehicle) -> String {
        self.say(&format!("piece-{}", Model::of(vehicle).name()), &[])
    }

    pub(super) fn piece(&self, board: &Board, id: VehicleId) -> FluentValue<'static> {
        self.name_of(board.vehicle(id)).into()
    }

    /// A piece that is named after `first`: "the bus", or "another bus".
    pub(super) fn piece_after(
        &self,
        board: &Board,
        first: VehicleId,
        id: VehicleId,
    ) -> FluentValue<'static> {
        let model = Model::of(board.vehicle(id));
        if model == Model::of(board.vehicle(first)) {
            self.say(&format!("piece-{}.another", model.name()), &[])
                .into()
        } else {
            self.piece(board, id)
        }
    }

    pub(super) fn these_pieces(&self, count: usize) -> FluentValue<'static> {
        self.say("name-pieces", &[("count", count.into())]).into()
    }

    /// "train A", or in commands "the train on track 3"
    pub fn train(&self, board: &Board, track: Column) -> String {
        match board.train_letter(track).filter(|_| self.letters_trains) {
            Some(letter) => self.say("name-train", &[("letter", letter.to_string().into())]),
            None => self.say("name-train-by-track", &[("first", (track.0 + 1).into())]),
        }
    }

    /// The shortest name for a train or its track: "train A", or in commands "track 3".
    pub(super) fn train_or_track(&self, board: &Board, track: Column) -> FluentValue<'static> {
        match self.letters_trains {
            true => self.train(board, track).into(),
            false => self.line(board, track),
        }
    }

    /// A line, or a train's track.
    pub(super) fn line(&self, board: &Board, line: Column) -> FluentValue<'static> {
        let id = match (board.has_trains(), self.letters_trains) {
            (true, true) => "name-track-by-train",
            (true, false) => "name-track",
            (false, _) => "name-line",
        };
        let arguments = [
            ("letter", String::from_iter(board.train_letter(line)).into()),
            ("gauge", board.gauge().into()),
            ("first", (line.0 + 1).into()),
            ("last", (line.0 + board.gauge()).into()),
        ];
        self.say(id, &arguments).into()
    }

    /// "the van left"
    pub(super) fn step(&self, board: &Board, step: Move) -> FluentValue<'static> {
        let way = format!("name-{}", step.direction.name());
        let arguments = [
            ("piece", self.piece(board, step.vehicle)),
            ("way", self.say(&way, &[]).into()),
        ];
        self.say("name-move", &arguments).into()
    }
}
