//! A board as five-bit digits. The bits say where they end, so whatever follows them is left unread.

use crate::railway::rules::letters::{self, LETTERS};
use crate::railway::{Area, Board, Cell, Direction, Kind, Vehicle};
use crate::score::Energy;

pub fn encode(board: &Board) -> Vec<usize> {
    let mut bits = Writer::default();
    bits.number(board.height() - 1, 5);
    bits.number(board.width() - 1, 5);
    bits.number(board.gauge() - 1, 2);
    for cell in Area::new(0..board.height(), 0..board.width()).cells() {
        match board.at(cell).map(|id| board.vehicle(id)) {
            None => bits.number(0, 1),
            Some(vehicle) if vehicle.corner() == cell => bits.vehicle(vehicle),
            Some(_) => {}
        }
    }
    if board.is_junction() {
        let is_track = board.lines().map(|line| board.tracks().contains(&line));
        bits.bits.extend(is_track);
    }
    bits.digits()
}

/// The board that these digits start with, and how many of them it takes.
pub fn decode(digits: &[usize], is_junction: bool) -> Option<(Board, usize)> {
    let mut bits = Reader {
        bits: digits.iter().flat_map(|&digit| bits_of(digit, 5)),
        next_letter: 0,
    };
    let (height, width) = (bits.number(5)? + 1, bits.number(5)? + 1);
    let gauge = bits.number(2)? + 1;
    let mut vehicles: Vec<Vehicle> = Vec::new();
    for cell in Area::new(0..height, 0..width).cells() {
        if !vehicles.iter().any(|vehicle| vehicle.covers(cell)) && bits.flag()? {
            vehicles.push(bits.vehicle(cell)?);
        }
    }
    let mut board = Board::new(height, width, gauge, vehicles).ok()?;
    if is_junction {
        let mut tracks = Vec::new();
        for line in board.lines() {
            tracks.extend(bits.flag()?.then_some(line));
        }
        board = board.with_tracks(&tracks).ok()?;
    }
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

    fn vehicle(&mut self, vehicle: &Vehicle) {
        match (vehicle.kind, vehicle.letter) {
            (Kind::Rock, _) => self.number(0b1100, 4),
            (Kind::OneWay(direction), _) => self.number(0b11010 + direction as usize, 5),
            (_, None) if vehicle.width == 1 => self.number(0b10, 2),
            (_, None) => {
                self.number(0b1110, 4);
                self.length(vehicle.width - 1);
            }
            (_, Some(letter)) => {
                self.number(0b1111, 4);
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

    /// Reads what follows a vehicle's first bit.
    fn vehicle(&mut self, corner: Cell) -> Option<Vehicle> {
        let one_cell = |kind| Some(Vehicle::new(kind, corner, 1, 1));
        if !self.flag()? {
            return one_cell(Kind::Plain);
        }
        match self.number(2)? {
            0b00 => one_cell(Kind::Rock),
            0b01 => one_cell(Kind::OneWay(Direction::SIDEWAYS[self.number(1)?])),
            0b10 => Some(Vehicle::new(Kind::Plain, corner, self.length()? + 1, 1)),
            _ => {
                if self.flag()? {
                    self.next_letter = self.number(6)?;
                }
                let mut vehicle = Vehicle::new(Kind::Plain, corner, self.length()?, self.length()?);
                vehicle.letter = Some(letters::nth(self.next_letter));
                self.next_letter += 1;
                if self.flag()? {
                    vehicle.step_cost = Energy(self.number(7)? as u32);
                }
                Some(vehicle)
            }
        }
    }
}
