//! Boards as rows of text.

use std::collections::BTreeMap;

use crate::railway::rules::{check_cost, check_size, letters};
use crate::railway::{Board, BoardError, Cell, Kind, MAX_SIDE, Vehicle};
use crate::score::Energy;

const FREE: char = '.';

/// A cell's character, and how far along its row it was written.
#[derive(Clone, Copy)]
struct Written {
    symbol: char,
    offset: usize,
}

impl Board {
    /// Reads rows, ignoring the white space in them. A row with no free cell is allowed: see `full_rows`.
    pub fn parse(
        rows: &[impl AsRef<str>],
        gauge: usize,
        costs: &BTreeMap<char, u32>,
    ) -> Result<Self, BoardError> {
        if rows.len() > MAX_SIDE {
            return Err(BoardError::TooTall(rows.len()));
        }
        let mut grid = (rows.iter().enumerate())
            .map(|(row, text)| read_row(row, text.as_ref()))
            .collect::<Result<Vec<_>, _>>()?;
        let width = common_width(&grid)?;
        check_size(grid.len(), width, gauge)?;
        for (&letter, &cost) in costs {
            if !letters::is_letter(letter) {
                return Err(BoardError::CostKey(letter));
            }
            check_cost(letter, cost)?;
        }
        let mut vehicles = Vec::new();
        for row in 0..grid.len() {
            for column in 0..width {
                let Some(mut vehicle) = vehicle_at(&grid, Cell { row, column })? else {
                    continue;
                };
                if let Some(&cost) = costs.get(&grid[row][column].symbol) {
                    vehicle.step_cost = Energy(cost);
                }
                for cell in vehicle.cells() {
                    grid[cell.row][cell.column].symbol = FREE;
                }
                vehicles.push(vehicle);
            }
        }
        Self::new(grid.len(), width, gauge, vehicles)
    }

    /// The position as it stands, as `parse` reads it.
    pub fn rows(&self) -> Vec<String> {
        let vehicles = self.written_vehicles();
        let row = |row| {
            let cells = self.row(row).iter();
            cells.map(|id| id.map_or(FREE, |id| symbol(&vehicles[id.index()])))
        };
        (0..self.height()).map(|at| row(at).collect()).collect()
    }

    /// The step costs that go with `rows`: those that are not a vehicle's number of cells.
    pub fn costs(&self) -> BTreeMap<char, u32> {
        (self.written_vehicles().iter())
            .filter(|vehicle| vehicle.step_cost != vehicle.plain_cost())
            .map(|vehicle| (symbol(vehicle), vehicle.step_cost.0))
            .collect()
    }
}

fn symbol(vehicle: &Vehicle) -> char {
    vehicle.letter.or(vehicle.sign()).unwrap_or(FREE)
}

fn read_row(row: usize, text: &str) -> Result<Vec<Written>, BoardError> {
    let mut cells = Vec::new();
    for (offset, found) in text.chars().enumerate() {
        let symbol = match found {
            _ if found.is_whitespace() => continue,
            _ if cells.len() == MAX_SIDE => return Err(BoardError::TooWide { row, offset }),
            'O' | 'o' => return Err(BoardError::LetterO { row, offset, found }),
            '0' | FREE => FREE,
            _ if found.is_ascii_alphanumeric() || Kind::of_sign(found).is_some() => found,
            _ => return Err(BoardError::UnknownCell { row, offset, found }),
        };
        cells.push(Written { symbol, offset });
    }
    Ok(cells)
}

/// The width that most rows have, so that the odd row is blamed even when it is the first.
fn common_width(grid: &[Vec<Written>]) -> Result<usize, BoardError> {
    let widths = || grid.iter().map(Vec::len);
    let votes = |&width: &usize| widths().filter(|&other| other == width).count();
    let commonest = widths().rev().filter(|&width| width > 0).max_by_key(votes);
    let expected = commonest.ok_or(BoardError::Empty)?;
    match widths().enumerate().find(|&(_, found)| found != expected) {
        Some((row, found)) => Err(BoardError::Ragged {
            row,
            found,
            expected,
        }),
        None => Ok(expected),
    }
}

/// The vehicle whose top left cell this is. All before it in reading order have been rubbed out.
fn vehicle_at(grid: &[Vec<Written>], corner: Cell) -> Result<Option<Vehicle>, BoardError> {
    let Cell { row, column } = corner;
    let Written { symbol, offset } = grid[row][column];
    let same = |cell: &Written| cell.symbol == symbol;
    let run = grid[row][column..].iter().take_while(|c| same(c)).count();
    let signed = Kind::of_sign(symbol);
    let (width, height) = match symbol {
        FREE => return Ok(None),
        _ if signed.is_some() => (1, 1),
        '1'..='9' => {
            let length = usize::from(symbol as u8 - b'0');
            if run < length {
                return Err(BoardError::CutShort {
                    row,
                    offset,
                    length,
                    found: run,
                });
            }
            (length, 1)
        }
        letter => {
            let end = column + run;
            let joined = |cells: &&Vec<Written>| cells[column..end].iter().any(same);
            let exact = |cells: &Vec<Written>| {
                let beside = [cells[..column].last(), cells.get(end)];
                cells[column..end].iter().all(same) && !beside.into_iter().flatten().any(same)
            };
            let height = grid[row..].iter().take_while(joined).count();
            if !grid[row..row + height].iter().all(exact) {
                return Err(BoardError::NotRectangle {
                    row,
                    offset,
                    letter,
                });
            }
            (run, height)
        }
    };
    Ok(Some(Vehicle {
        letter: Some(symbol).filter(char::is_ascii_alphabetic),
        ..Vehicle::new(signed.unwrap_or(Kind::Plain), corner, width, height)
    }))
}
