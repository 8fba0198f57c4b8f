//! Each cell's distance to the nearest gap, many cells at a time, for a row whose gaps are close together.
//!
//! Once the distances up to some reach are right, looking that far and one more to each side doubles it. No
//! cell waits for its neighbour's result, as it does in a pass from left to right.

/// Further than any reach.
const UNKNOWN: u8 = u8::MAX;
const SHIFTS: [u8; 7] = [1, 2, 4, 8, 16, 32, 64];
/// Unknown cells beyond each end, which spare the ends a case of their own.
const MARGIN: usize = 64;
/// A row with fewer gaps than one in this many cells would need most of the shifts, and might need more.
const CELLS_PER_GAP: usize = 32;

#[derive(Default)]
pub struct Nearby {
    known: Vec<u8>,
    next: Vec<u8>,
}

impl Nearby {
    /// `None` if the gaps are too far apart for this to be the quick way.
    pub fn distances(&mut self, cells: &[u8]) -> Option<&[u8]> {
        let sample = &cells[..cells.len().min(8 * CELLS_PER_GAP)];
        if sample.iter().filter(|&&cell| cell != b'1').count() * CELLS_PER_GAP < sample.len() {
            return None;
        }
        let row = MARGIN..MARGIN + cells.len();
        self.known.resize(row.end + MARGIN, UNKNOWN);
        self.next.resize(row.end + MARGIN, UNKNOWN);
        for (distance, &cell) in self.known[row.clone()].iter_mut().zip(cells) {
            *distance = if cell == b'1' { UNKNOWN } else { 0 };
        }
        for shift in SHIFTS {
            let [left, here, right] = [
                MARGIN - usize::from(shift),
                MARGIN,
                MARGIN + usize::from(shift),
            ]
            .map(|start| &self.known[start..][..cells.len()]);
            let mut furthest = 0;
            for (next, (&here, (&left, &right))) in self.next[row.clone()]
                .iter_mut()
                .zip(here.iter().zip(left.iter().zip(right)))
            {
                *next = here.min(left.min(right).saturating_add(shift));
                furthest = furthest.max(*next);
            }
            std::mem::swap(&mut self.known, &mut self.next);
            if furthest < UNKNOWN {
                return Some(&self.known[row]);
            }
        }
        None
    }
}
