//! One slice of the depth-first search: a bounded amount of work on the programs that grow from one draft.

use super::draft::{Choice, Draft, Op, Slot};
use super::findings::Solution;
use super::ground::Ground;
use super::guide::{Guide, Standing};
use super::machine::{Machine, Outcome, Patience, State};
use super::menus::Menus;

/// Some milliseconds' worth of steps. After it a thread checks the clock, and picks a lane again.
const SLICE: u64 = 1_000_000;
/// What trying one choice costs, in steps.
const CHOICE_WORK: u64 = 12;

/// Which programs a slice tries.
#[derive(Clone)]
pub struct Bounds {
    pub bytes: u8,
    pub patience: Patience,
    /// Without one, all of them.
    pub guide: Option<Guide>,
}

/// A draft that is waiting to be grown.
pub struct Task {
    draft: Draft,
    standing: Standing,
}

impl Task {
    pub fn new(draft: Draft) -> Self {
        Self {
            draft,
            standing: Standing::EMPTY,
        }
    }
}

pub struct Slice {
    pub found: Option<Solution>,
    /// What there was no time for, the most urgent first.
    pub postponed: Vec<Task>,
    pub work: u64,
    pub guide: Option<Guide>,
}

pub fn explore(ground: &Ground, task: Task, bounds: Bounds) -> Slice {
    let mut explorer = Explorer {
        machine: Machine::new(ground, bounds.patience),
        draft: task.draft,
        menus: bounds.guide.as_ref().map(|guide| Menus::new(guide.style)),
        bounds,
        choices: Vec::new(),
        found: None,
        postponed: Vec::new(),
    };
    explorer.descend(explorer.machine.start(), task.standing);
    Slice {
        found: explorer.found,
        postponed: explorer.postponed,
        work: explorer.machine.work + CHOICE_WORK,
        guide: explorer.bounds.guide,
    }
}

struct Explorer<'a> {
    machine: Machine<'a>,
    draft: Draft,
    bounds: Bounds,
    menus: Option<Menus>,
    /// The choices at every open depth, one list after another, each with the likelihood that it leaves.
    choices: Vec<(Choice, f64)>,
    found: Option<Solution>,
    postponed: Vec<Task>,
}

impl Explorer<'_> {
    /// Recurses once for each byte and each narrowing of a number, so never deeply.
    fn descend(&mut self, mut state: State, mut standing: Standing) {
        if let Some(guide) = &self.bounds.guide {
            // The further a draft's likelihood is above the bar, the longer it may run without gaining a pad.
            let margin = (standing.likelihood / guide.bar(standing.stage)).sqrt() as f32;
            self.machine.indulgence = (margin * margin.sqrt() / 2.0).max(1.0) as u32;
        }
        let first = self.choices.len();
        let (slot, halves) = match self.machine.resume(&self.draft, &mut state) {
            Outcome::Failed => return,
            Outcome::Solved => return self.keep_solution(),
            Outcome::Hole(slot) => (slot, None),
            Outcome::Undecided(slot, halves) => (slot, Some(halves)),
        };
        if let Some(guide) = &mut self.bounds.guide {
            guide.advance(&mut standing, self.machine.most_pressed(&state));
        }
        match halves {
            None => self.list_fillings(slot, &standing),
            Some(halves) => self.list_halves(halves, &standing),
        }
        if self.choices.len() == first {
            return;
        }
        let checkpoint = self.draft.checkpoint(slot);
        for index in first..self.choices.len() {
            let choice;
            (choice, standing.likelihood) = self.choices[index];
            self.draft.fill(slot, choice);
            if self.draft.least_bytes() <= self.bounds.bytes {
                if self.machine.work < SLICE {
                    self.machine.work += CHOICE_WORK;
                    self.descend(state, standing);
                } else {
                    let draft = self.draft.clone();
                    self.postponed.push(Task { draft, standing });
                }
            }
            self.draft.restore(&checkpoint);
        }
        self.choices.truncate(first);
    }

    #[inline(always)]
    fn list_fillings(&mut self, slot: Slot, standing: &Standing) {
        let (Some(guide), Some(menus)) = (&mut self.bounds.guide, &mut self.menus) else {
            let first = self.choices.len();
            self.draft.list_choices(slot, self.bounds.bytes, |choice| {
                self.choices.push((choice, 1.0))
            });
            // Calls and parameters go before commands: at one length, they make the programs that get furthest.
            return self.choices[first..].reverse();
        };
        for &(choice, share) in menus.of(&self.draft, slot) {
            if !guide.admits(standing, share) {
                break;
            }
            self.choices.push((choice, standing.likelihood * share));
        }
    }

    fn list_halves(&mut self, halves: [(u8, u8); 2], standing: &Standing) {
        for (low, high) in halves {
            let mut share = 1.0;
            if let Some(guide) = &mut self.bounds.guide {
                share =
                    guide.style.numbers(low, high) / guide.style.numbers(halves[0].0, halves[1].1);
                if share == 0.0 || !guide.admits(standing, share) {
                    continue;
                }
            }
            self.choices.push((
                Choice::Put(Op::Number { low, high }),
                standing.likelihood * share,
            ));
        }
    }

    /// From here on, only a shorter program is wanted.
    #[cold]
    fn keep_solution(&mut self) {
        let Ground { field, grey, .. } = *self.machine.ground;
        if let Some(solution) = Solution::checked(self.draft.source(), field, grey) {
            self.bounds.bytes = solution.bytes as u8 - 1;
            self.found = Some(solution);
        }
    }
}
