//! Each column's cost in a matrix of cars, added up a row at a time.

use std::hint::select_unpredictable;

use super::answer::Answer;
use super::limits::MAX_CARS_SIDE;
use super::nearby::Nearby;
use crate::railway::Column;

/// Further than any gap can be.
const NO_GAP: u32 = MAX_CARS_SIDE as u32;
/// So many distances of a byte each fit a `u16`.
const ROWS_PER_BATCH: usize = 256;

#[derive(Default)]
pub struct Tally {
    height: usize,
    costs: Vec<u64>,
    /// Costs that are not yet in `costs`. Narrow sums are quicker to add to.
    batch: Vec<u16>,
    nearby: Nearby,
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
        self.batch.resize(cells.len(), 0);
        match self.nearby.distances(cells) {
            Some(distances) => {
                for (cost, &distance) in self.batch.iter_mut().zip(distances) {
                    *cost += u16::from(distance);
                }
            }
            None => self.add_in_two_passes(cells),
        }
        self.height += 1;
        if self.height.is_multiple_of(ROWS_PER_BATCH) {
            self.close_batch();
        }
    }

    fn close_batch(&mut self) {
        for (cost, more) in self.costs.iter_mut().zip(&mut self.batch) {
            *cost += u64::from(std::mem::take(more));
        }
    }

    fn add_in_two_passes(&mut self, cells: &[u8]) {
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
    }

    pub fn answer(mut self) -> Answer {
        self.close_batch();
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
    fn every_column_has_its_cost_however_far_apart_the_gaps_are() {
        const WIDTH: usize = 700;
        let (mut tally, mut expected) = (Tally::default(), vec![0; WIDTH]);
        for run in 1..=2 * ROWS_PER_BATCH + 9 {
            // One long run of cars, between two stretches of gaps or at the row's end.
            let cars = run * 7 % 290 + 10..(run * 7 % 290 + 10 + run).min(WIDTH);
            let cell = |column| if cars.contains(&column) { b'1' } else { b'0' };
            tally.add(&Vec::from_iter((0..WIDTH).map(cell)));
            for column in cars.clone() {
                let right = if cars.end < WIDTH {
                    cars.end - column
                } else {
                    WIDTH
                };
                expected[column] += right.min(column + 1 - cars.start) as u64;
            }
        }
        tally.close_batch();
        assert_eq!(tally.costs, expected);
    }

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
