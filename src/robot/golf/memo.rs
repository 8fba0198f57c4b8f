//! Remembers where an argument took the robot from each stance, so that a run can skip it the next time.
//!
//! The same argument from the same stance walks the same cells, so it presses no new pad unless a grey pad
//! has released some since. An argument that holds itself twice then costs a few steps a level, not twice as many.

use super::draft::Slot;
use super::ground::Stance;

const BUCKETS: usize = 1 << 13;

/// An argument, by its first slot and its scope, and the stance that it starts from.
pub type Use = (Slot, u32, Stance);

#[derive(Clone, Copy, Default)]
struct Passage {
    of: Use,
    /// It holds only while the memo's era is the same.
    era: u32,
    /// Where it ends, and the steps that it takes.
    result: (Stance, u32),
}

pub struct Memo {
    /// By the hash of the use. On a collision the newer one replaces the older.
    finished: Vec<Passage>,
    /// The uses under way, innermost last: each with the cursor that it returns to, and the steps before it.
    begun: Vec<(Use, u32, u32)>,
    era: u32,
}

impl Memo {
    pub fn new() -> Self {
        Self {
            finished: vec![Passage::default(); BUCKETS],
            begun: Vec::new(),
            era: 0,
        }
    }

    pub fn forget(&mut self) {
        self.era += 1;
        self.begun.clear();
    }

    #[inline(always)]
    pub fn recall(&self, of: Use) -> Option<(Stance, u32)> {
        let known = &self.finished[bucket(of)];
        (known.era == self.era && known.of == of).then_some(known.result)
    }

    #[inline(always)]
    pub fn begin(&mut self, of: Use, back: u32, steps: u32) {
        self.begun.push((of, back, steps));
    }

    /// Records every use that returns to `back`. There are several when one argument ends with another.
    #[inline(always)]
    pub fn finish(&mut self, back: u32, end: Stance, steps: u32) {
        while let Some((of, _, before)) = self.begun.pop_if(|begun| begun.1 == back) {
            let (era, result) = (self.era, (end, steps - before));
            // An empty argument is left out, so that the machine's limit on expansions still ends such a run.
            if steps > before {
                self.finished[bucket(of)] = Passage { of, era, result };
            }
        }
    }
}

fn bucket((slot, scope, stance): Use) -> usize {
    (usize::from(slot) * 3_571 + scope as usize * 1_237 + usize::from(stance)) % BUCKETS
}
