//! One slice of the depth-first search: a bounded amount of work on the programs that grow from one draft.

use std::ops::ControlFlow;

use super::Solution;
use super::draft::{Choice, Draft, Op};
use super::machine::{Ground, Machine, State, Stop};

/// Some milliseconds' worth of steps. After it a thread looks at the clock, and at who is due a turn.
const SLICE: u64 = 1_000_000;
/// What trying one choice costs, in steps.
const CHOICE_WORK: u64 = 12;

pub struct Slice {
    pub found: Option<Solution>,
    /// The drafts that there was no time for, the most urgent first.
    pub postponed: Vec<Draft>,
    pub work: u64,
}

/// Tries the programs of up to `limit` bytes that grow from the draft.
pub fn explore(ground: &Ground, draft: Draft, limit: u8, patience: u32) -> Slice {
    let mut search = Search {
        ground,
        machine: Machine::new(ground, patience),
        draft,
        limit,
        choices: Vec::new(),
        postponed: Vec::new(),
    };
    let found = search.descend(search.machine.start()).break_value();
    Slice {
        found,
        postponed: search.postponed,
        work: search.machine.work + CHOICE_WORK,
    }
}

struct Search<'a> {
    ground: &'a Ground<'a>,
    machine: Machine<'a>,
    draft: Draft,
    limit: u8,
    /// The choices at every open depth, one list after another.
    choices: Vec<Choice>,
    postponed: Vec<Draft>,
}

impl Search<'_> {
    /// Recurses once for each byte and each narrowing of a number, so never deeply.
    fn descend(&mut self, mut state: State) -> ControlFlow<Solution> {
        let first = self.choices.len();
        let slot = match self.machine.resume(&self.draft, &mut state) {
            Stop::Failed => return ControlFlow::Continue(()),
            Stop::Solved => {
                let Ground { field, grey, .. } = *self.ground;
                let solution = Solution::checked(self.draft.source(), field, grey);
                return solution.map_or(ControlFlow::Continue(()), ControlFlow::Break);
            }
            Stop::Hole(slot) => {
                self.draft.list_choices(slot, self.limit, &mut self.choices);
                slot
            }
            Stop::Undecided {
                slot,
                low,
                pivot,
                high,
            } => {
                let halves = [(low, pivot), (pivot + 1, high)];
                self.choices
                    .extend(halves.map(|(low, high)| Choice::Put(Op::Number { low, high })));
                slot
            }
        };
        let checkpoint = self.draft.checkpoint(slot);
        for index in first..self.choices.len() {
            self.draft.fill(slot, self.choices[index]);
            if self.draft.least_bytes() <= self.limit {
                if self.machine.work < SLICE {
                    self.machine.work += CHOICE_WORK;
                    self.descend(state)?;
                } else {
                    self.postponed.push(self.draft.clone());
                }
            }
            self.draft.restore(&checkpoint);
        }
        self.choices.truncate(first);
        ControlFlow::Continue(())
    }
}
