//! Each column's cost in a matrix of cars, added up a row at a time.

use std::hint::select_unpredictable;

use super::answer::Answer;
use super::limits::MAX_CARS_SIDE;
use crate::railway::Column;

/// Further than any gap can be.
const NO_GAP: u32 = MAX_CARS_SIDE as u32;

#[derive(Default)]
pub struct Tally {
    height: usize,
    costs: Vec<u64>,
    full_rows: Vec<usize>,
    /// For the row in hand, each cell's distance to a gap on its left.
    to_the_left: Vec<u32>,
}

impl Tally {
    pub fn height(&self) -> usize {
        self.height
    }

    /// A cell costs its distance to the nearest gap, since every car on the way moves one step.
    pub fn add(&mut self, cells: &[u8]) {
        self.costs.resize(cells.len(), 0);
        self.to_the_left.resize(cells.len(), 0);
        // A branch here would be guessed wrong for up to half of the cells.
        let step = |distance: u32, cell: u8| select_unpredictable(cell == b'1', distance + 1, 0);

        let mut distance = NO_GAP;
        for (&cell, left) in cells.iter().zip(&mut self.to_the_left) {
            distance = step(distance, cell);
            *left = distance;
        }
        if distance > NO_GAP {
            self.full_rows.push(self.height);
        }
        let mut distance = NO_GAP;
        let row = cells.iter().zip(&self.to_the_left);
        for ((&cell, &left), cost) in row.zip(&mut self.costs).rev() {
            distance = step(distance, cell);
            *cost += u64::from(distance.min(left));
        }
        self.height += 1;
    }

    pub fn answer(self) -> Answer {
        match self.costs.iter().min() {
            Some(&minimum) if self.full_rows.is_empty() => {
                let columns = (0..self.costs.len()).filter(|&at| self.costs[at] == minimum);
                let columns = columns.map(Column).collect();
                Answer::Cheapest { minimum, columns }
            }
            _ => Answer::FullRows(self.full_rows),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costs_may_pass_32_bits() {
        let mut tally = Tally {
            costs: vec![u32::MAX.into(); 3],
            ..Tally::default()
        };
        tally.add(b"011");
        tally.add(b"110");
        assert_eq!(tally.answer().to_string(), "4294967297 1 2 3");
    }
}
