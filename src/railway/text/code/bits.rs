//! A board as five-bit digits. The bits say where they end, so whatever follows them is left unread.

use crate::railway::Column;
use crate::railway::rules::letters::{self, LETTERS};
use crate::railway::{Area, Board, Cell, Direction, Goal, Heading, Kind, PIECES, Train, Vehicle};
use crate::score::Energy;

/// The first versions had bits for only the pieces with codes below this.
const FIRST_NAMED_PIECE: u8 = 4;

/// What a code's prefix says of its bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layout {
    pub goal: Goal,
    /// Each piece may begin with its code in the table of pieces.
    pub names_pieces: bool,
}

impl Layout {
    /// The oldest that serves, so that older games open all that they can.
    pub fn of(board: &Board) -> Self {
        let is_named = |piece: &Vehicle| piece.kind.row().code >= FIRST_NAMED_PIECE;
        Self {
            goal: board.goal(),
            names_pieces: board.is_station() || board.pieces().iter().any(is_named),
        }
    }
}

pub fn encode(board: &Board) -> Vec<usize> {
    let (mut bits, layout) = (Writer::default(), Layout::of(board));
    bits.number(board.height() - 1, 5);
    bits.number(board.width() - 1, 5);
    bits.number(board.gauge() - 1, 2);
    for cell in Area::new(0..board.height(), 0..board.width()).cells() {
        match board.at(cell).map(|id| board.vehicle(id)) {
            None => bits.number(0, 1),
            Some(vehicle) if vehicle.corner() == cell => bits.vehicle(vehicle, layout),
            Some(_) => {}
        }
    }
    if board.has_trains() {
        let is_track = board.lines().map(|line| board.tracks().contains(&line));
        bits.bits.extend(is_track);
    }
    for train in board.trains().iter().filter(|_| board.is_station()) {
        bits.number(train.heading as usize, 1);
        bits.number(train.length - 1, 2);
        bits.unusual(train.from, 4);
        bits.unusual(train.to, 4);
    }
    bits.digits()
}

/// The board that these digits start with, and how many of them it takes.
pub fn decode(digits: &[usize], layout: Layout) -> Option<(Board, usize)> {
    let mut bits = Reader {
        bits: digits.iter().flat_map(|&digit| bits_of(digit, 5)),
        next_letter: 0,
    };
    let (height, width) = (bits.number(5)? + 1, bits.number(5)? + 1);
    let gauge = bits.number(2)? + 1;
    let mut vehicles: Vec<Vehicle> = Vec::new();
    for cell in Area::new(0..height, 0..width).cells() {
        if !vehicles.iter().any(|vehicle| vehicle.covers(cell)) && bits.flag()? {
            vehicles.push(bits.vehicle(cell, layout)?);
        }
    }
    let mut tracks = Vec::new();
    for line in (0..(width + 1).checked_sub(gauge)?).filter(|_| layout.goal != Goal::AnyLine) {
        tracks.extend(bits.flag()?.then_some(Column(line)));
    }
    let board = match layout.goal {
        Goal::AnyLine => Board::new(height, width, gauge, vehicles).ok()?,
        Goal::Junction => Board::new(height, width, gauge, vehicles)
            .ok()?
            .with_tracks(&tracks)
            .ok()?,
        Goal::Station => {
            let trains: Option<Vec<_>> = tracks.iter().map(|&track| bits.train(track)).collect();
            Board::station(height, width, vehicles, &trains?).filter(|_| gauge == 1)?
        }
    };
    let unread: Vec<bool> = bits.bits.collect();
    let padding = &unread[..unread.len() % 5];
    (!padding.contains(&true)).then_some((board, digits.len() - unread.len() / 5))
}

fn bits_of(number: usize, length: usize) -> impl Iterator<Item = bool> {
    (0..length).rev().map(move |place| number >> place & 1 == 1)
}

#[derive(Default)]
struct Writer {
    bits: Vec<bool>,
    /// The place in `LETTERS` after the last letter used, which takes one bit to write.
    next_letter: usize,
}

impl Writer {
    fn number(&mut self, number: usize, length: usize) {
        self.bits.extend(bits_of(number, length));
    }

    fn unusual(&mut self, number: Option<usize>, length: usize) {
        self.bits.push(number.is_some());
        if let Some(number) = number {
            self.number(number, length);
        }
    }

    fn length(&mut self, length: usize) {
        self.bits.extend((1..=length).map(|place| place < length));
    }

    fn vehicle(&mut self, vehicle: &Vehicle, layout: Layout) {
        let code = Some(vehicle.kind.row().code).filter(|&code| code >= FIRST_NAMED_PIECE);
        self.number(1, 1);
        if layout.names_pieces {
            self.unusual(code.map(usize::from), 4);
        }
        match (vehicle.kind, vehicle.letter) {
            (_, None) if code.is_some() => {}
            (Kind::Rock, _) => self.number(0b100, 3),
            (Kind::OneWay(direction), _) => self.number(0b1010 + direction as usize, 4),
            (_, None) if vehicle.width == 1 => self.number(0, 1),
            (_, None) => {
                self.number(0b110, 3);
                self.length(vehicle.width - 1);
            }
            (_, Some(letter)) => {
                if code.is_none() {
                    self.number(0b111, 3);
                }
                let place = LETTERS.find(letter).unwrap_or_default();
                self.unusual((place != self.next_letter).then_some(place), 6);
                self.next_letter = place + 1;
                self.length(vehicle.width);
                self.length(vehicle.height);
                let cost = Some(vehicle.step_cost).filter(|&cost| cost != vehicle.plain_cost());
                self.unusual(cost.map(|cost| cost.0 as usize), 7);
            }
        }
    }

    fn digits(mut self) -> Vec<usize> {
        self.bits.resize(self.bits.len().next_multiple_of(5), false);
        let digit = |bits: &[bool]| bits.iter().fold(0, |sum, &bit| 2 * sum + usize::from(bit));
        self.bits.chunks(5).map(digit).collect()
    }
}

struct Reader<I> {
    bits: I,
    next_letter: usize,
}

impl<I: Iterator<Item = bool>> Reader<I> {
    fn flag(&mut self) -> Option<bool> {
        self.bits.next()
    }

    fn number(&mut self, length: usize) -> Option<usize> {
        (0..length).try_fold(0, |sum, _| Some(2 * sum + usize::from(self.flag()?)))
    }

    fn length(&mut self) -> Option<usize> {
        Some(1 + self.bits.position(|bit| !bit)?)
    }

    fn unusual(&mut self, length: usize) -> Option<Option<usize>> {
        match self.flag()? {
            true => self.number(length).map(Some),
            false => Some(None),
        }
    }

    fn train(&mut self, track: Column) -> Option<Train> {
        Some(Train {
            track,
            heading: [Heading::Up, Heading::Down][self.number(1)?],
            length: self.number(2)? + 1,
            from: self.unusual(4)?,
            to: self.unusual(4)?,
        })
    }

    /// Reads what follows a vehicle's first bit.
    fn vehicle(&mut self, corner: Cell, layout: Layout) -> Option<Vehicle> {
        let one_cell = |kind| Some(Vehicle::new(kind, corner, 1, 1));
        if layout.names_pieces
            && let Some(code) = self.unusual(4)?
        {
            let row = PIECES.iter().find(|row| usize::from(row.code) == code)?;
            return row
                .sign
                .map_or_else(|| self.lettered(row.kind, corner), |_| one_cell(row.kind));
        }
        if !self.flag()? {
            return one_cell(Kind::Plain);
        }
        match self.number(2)? {
            0b00 => one_cell(Kind::Rock),
            0b01 => one_cell(Kind::OneWay(Direction::SIDEWAYS[self.number(1)?])),
            0b10 => Some(Vehicle::new(Kind::Plain, corner, self.length()? + 1, 1)),
            _ => self.lettered(Kind::Plain, corner),
        }
    }

    fn lettered(&mut self, kind: Kind, corner: Cell) -> Option<Vehicle> {
        let place = self.unusual(6)?.unwrap_or(self.next_letter);
        self.next_letter = place + 1;
        let mut vehicle = Vehicle::new(kind, corner, self.length()?, self.length()?);
        vehicle.letter = Some(letters::nth(place));
        if let Some(cost) = self.unusual(7)? {
            vehicle.step_cost = Energy(cost as u32);
        }
        Some(vehicle)
    }
}
