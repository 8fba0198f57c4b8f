//! Runs a draft until it wins, fails or comes to a hole.
//!
//! Unlike the interpreter's, its whole state is a small value: scopes and return cursors are only ever added,
//! so going back to a hole is a copy and two truncations. It never counts more steps than the interpreter does.

use super::draft::{Draft, Node, Op, Slot};
use super::ground::{Footing, Ground, Stance};
use super::memo::Memo;
use crate::robot::field::{Grey, SIDE};
use crate::robot::interpreter::MAX_STEPS;
use crate::robot::program::{Command, MAX_NUMBER};

/// A run that uses parameters more often than this for each step is dropped: it is expanding empty arguments.
const EXPANSIONS_PER_STEP: u32 = 8;

/// A bit for each cell.
type Cells = [u64; (SIDE * SIDE).div_ceil(64)];

/// How long a run may go without success before it is given up.
#[derive(Clone, Copy)]
pub struct Patience {
    /// Steps without more pads pressed than ever before.
    pub steps: u32,
    /// More of them for each pad pressed, since a program that grows retraces more and more.
    pub per_pad: u32,
    /// More of them for each cell visited. Above 0 the run may wander: a new cell counts as a gain, and a
    /// [`Memo`] is kept, whose skipped steps use up no patience.
    pub per_cell: u32,
    /// Steps in a row onto cells without a white pad.
    pub strays: u32,
}

impl Patience {
    pub const fn steps(steps: u32) -> Self {
        Self {
            steps,
            per_pad: 0,
            per_cell: 0,
            strays: u32::MAX,
        }
    }

    pub const fn wandering(steps: u32) -> Self {
        Self {
            per_cell: 16,
            ..Self::steps(steps)
        }
    }
}

/// A parameter's value: commands and their scope, or a written number and what has been added to it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Binding {
    slot: Slot,
    scope_or_change: i32,
}

/// Where a run is in its draft.
#[derive(Clone, Copy, Default)]
struct DraftCursor {
    slot: Slot,
    /// The index of the scope's first binding.
    scope: u32,
    /// The index of the cursor to return to.
    back: u32,
}

/// A call that has not returned. If it is made again from the same stance, the program is in a loop.
/// A newer call is watched at doubling intervals, as in Brent's cycle detection.
#[derive(Clone, Copy, Default)]
struct Watch {
    call: Option<(DraftCursor, Stance)>,
    laps: u8,
    calls: u32,
}

#[derive(Clone, Copy)]
pub struct State {
    cursor: DraftCursor,
    stance: Stance,
    pressed: Cells,
    pads_left: u16,
    fewest_left: u16,
    pub steps: u32,
    expansions: u32,
    strays: u32,
    last_gain: u32,
    last_step: u32,
    watch: Watch,
    bindings: usize,
    returns: usize,
}

pub enum Outcome {
    Solved,
    Failed,
    Hole(Slot),
    /// The run goes one way if the number in this slot lies in the first range, and another if in the second.
    Undecided(Slot, [(u8, u8); 2]),
}

pub struct Machine<'a> {
    pub ground: &'a Ground<'a>,
    patience: Patience,
    /// The steps that patience allows are multiplied by this.
    pub indulgence: u32,
    bindings: Vec<Binding>,
    returns: Vec<DraftCursor>,
    memo: Memo,
    /// The cells visited since the last hole, a bit each, and how many they are.
    visited: (Cells, u32),
    /// The steps that the memo has saved since the last hole.
    skipped: u32,
    /// The steps and expansions of all its runs, less those skipped.
    pub work: u64,
}

impl<'a> Machine<'a> {
    pub fn new(ground: &'a Ground, patience: Patience) -> Self {
        Self {
            ground,
            patience,
            indulgence: 1,
            bindings: Vec::new(),
            returns: Vec::new(),
            memo: Memo::new(),
            visited: Default::default(),
            skipped: 0,
            work: 0,
        }
    }

    pub fn start(&self) -> State {
        State {
            cursor: DraftCursor::default(),
            stance: self.ground.start,
            pressed: Default::default(),
            pads_left: self.ground.pads,
            fewest_left: self.ground.pads,
            steps: 0,
            expansions: 0,
            strays: 0,
            last_gain: 0,
            last_step: 0,
            watch: Watch::default(),
            bindings: 0,
            returns: 0,
        }
    }

    /// The most pads that were pressed at one time.
    pub fn most_pressed(&self, state: &State) -> u16 {
        self.ground.pads - state.fewest_left
    }

    fn last_step(&self, state: &State) -> u32 {
        let steps = self.patience.steps
            + self.patience.per_pad * u32::from(self.most_pressed(state))
            + self.patience.per_cell * self.visited.1;
        state
            .last_gain
            .saturating_add(steps.saturating_mul(self.indulgence))
            .min(MAX_STEPS)
    }

    /// Goes on from `state`, which is the start or where a run of this draft's beginning stopped.
    pub fn resume(&mut self, draft: &Draft, state: &mut State) -> Outcome {
        self.bindings.truncate(state.bindings);
        self.returns.truncate(state.returns);
        self.memo.forget();
        (self.visited, self.skipped) = Default::default();
        // A local copy can live in registers.
        let mut running = *state;
        running.last_step = self.last_step(state);
        let outcome = if self.patience.per_cell > 0 {
            self.run::<true>(draft, &mut running)
        } else {
            self.run::<false>(draft, &mut running)
        };
        let steps = running.steps - state.steps - self.skipped;
        self.work += u64::from(steps + running.expansions - state.expansions);
        (running.bindings, running.returns) = (self.bindings.len(), self.returns.len());
        *state = running;
        outcome
    }

    /// `WANDERS` is a constant so that the other runs pay nothing for the memo.
    #[inline(always)]
    fn run<const WANDERS: bool>(&mut self, draft: &Draft, state: &mut State) -> Outcome {
        while state.steps < state.last_step {
            let node = draft.node(state.cursor.slot);
            match node.op {
                Op::Command(command) => {
                    state.steps += 1;
                    state.cursor.slot = node.next;
                    if let Err(outcome) = self.obey::<WANDERS>(command, state) {
                        return outcome;
                    }
                }
                Op::Parameter(index) => {
                    state.expansions += 1;
                    if state.expansions / EXPANSIONS_PER_STEP > state.steps + EXPANSIONS_PER_STEP {
                        break;
                    }
                    let argument = self.binding(state.cursor.scope, index);
                    let scope = argument.scope_or_change as u32;
                    let this_use = (argument.slot, scope, state.stance);
                    if WANDERS && let Some((end, steps)) = self.memo.recall(this_use) {
                        (state.stance, state.cursor.slot) = (end, node.next);
                        state.steps += steps;
                        self.skipped += steps;
                        state.last_gain += steps;
                        state.last_step = (state.last_step + steps).min(MAX_STEPS);
                        continue;
                    }
                    self.enter(draft, state, node, argument.slot, scope);
                    if WANDERS {
                        self.memo.begin(this_use, state.cursor.back, state.steps);
                    }
                }
                Op::Call(callee) => {
                    if let Err(outcome) = self.call(draft, state, node, callee) {
                        return outcome;
                    }
                }
                Op::End => {
                    if WANDERS {
                        self.memo
                            .finish(state.cursor.back, state.stance, state.steps);
                    }
                    self.leave(state);
                }
                _ => return Outcome::Hole(state.cursor.slot),
            }
        }
        Outcome::Failed
    }

    #[inline(always)]
    fn obey<const WANDERS: bool>(
        &mut self,
        command: Command,
        state: &mut State,
    ) -> Result<(), Outcome> {
        if command != Command::Step {
            let quarters = if command == Command::Left { 3 } else { 1 };
            state.stance = (state.stance & !3) | ((state.stance + quarters) & 3);
            return Ok(());
        }
        let (stance, footing) = self.ground.steps[usize::from(state.stance)];
        state.stance = stance;
        let cell = usize::from(stance / 4);
        let (word, bit) = (cell / 64, 1 << (cell % 64));
        if WANDERS && self.visited.0[word] & bit == 0 {
            self.visited.0[word] |= bit;
            self.visited.1 += 1;
            state.last_gain = state.steps;
            state.last_step = self.last_step(state);
        }
        match footing {
            Footing::Nothing => {}
            Footing::White if state.pressed[word] & bit == 0 => {
                state.pressed[word] |= bit;
                (state.pads_left, state.strays) = (state.pads_left - 1, 0);
                if state.pads_left == 0 {
                    return Err(Outcome::Solved);
                }
                if state.pads_left < state.fewest_left {
                    state.fewest_left = state.pads_left;
                    state.last_gain = state.steps;
                    state.last_step = self.last_step(state);
                }
            }
            Footing::White | Footing::Start => state.strays = 0,
            Footing::Grey if self.ground.grey == Grey::Fails => return Err(Outcome::Failed),
            Footing::Bare | Footing::Grey => {
                state.strays += 1;
                if state.strays > self.patience.strays {
                    return Err(Outcome::Failed);
                }
                if footing == Footing::Grey {
                    (state.pressed, state.pads_left) = (Default::default(), self.ground.pads);
                    self.memo.forget();
                }
            }
        }
        Ok(())
    }

    fn binding(&self, scope: u32, parameter: u8) -> Binding {
        self.bindings[scope as usize + usize::from(parameter)]
    }

    #[inline(always)]
    fn enter(&mut self, draft: &Draft, state: &mut State, from: &Node, slot: Slot, scope: u32) {
        if draft.node(from.next).op != Op::End {
            self.returns.push(DraftCursor {
                slot: from.next,
                ..state.cursor
            });
            state.cursor.back = self.returns.len() as u32 - 1;
        }
        (state.cursor.slot, state.cursor.scope) = (slot, scope);
    }

    #[inline(always)]
    fn leave(&mut self, state: &mut State) {
        let back = state.cursor.back;
        state.watch.call.take_if(|(call, _)| call.back == back);
        state.cursor = self.returns[back as usize];
        // Those from before this run are kept, since the search will resume from earlier holes.
        self.returns.truncate(state.returns.max(back as usize));
    }

    #[inline(always)]
    fn call(
        &mut self,
        draft: &Draft,
        state: &mut State,
        node: &Node,
        callee: u8,
    ) -> Result<(), Outcome> {
        let scope = self.bindings.len() as u32;
        let mut skipped = false;
        for slot in draft.arguments(node) {
            let binding = self.bind(draft, slot, state.cursor.scope)?;
            skipped = skipped || is_spent(draft, binding)?;
            self.bindings.push(binding);
        }
        state.steps += 1;
        if skipped {
            state.cursor.slot = node.next;
            return Ok(());
        }
        self.enter(draft, state, node, draft.procedure(callee).start, scope);
        let watch = &mut state.watch;
        if let Some((call, stance)) = watch.call
            && (call.slot, stance) == (state.cursor.slot, state.stance)
            && self.scopes_agree(draft, call.scope, scope)
        {
            // Where grey resets, the second lap can finish what the first began after its last reset.
            watch.laps += 1;
            if watch.laps > u8::from(self.ground.grey == Grey::Resets) {
                return Err(Outcome::Failed);
            }
        }
        watch.calls += 1;
        if watch.call.is_none() || watch.calls.is_power_of_two() {
            (watch.call, watch.laps) = (Some((state.cursor, state.stance)), 0);
        }
        Ok(())
    }

    #[inline(always)]
    fn bind(&self, draft: &Draft, slot: Slot, scope: u32) -> Result<Binding, Outcome> {
        let node = draft.node(slot);
        let here = |scope_or_change| Binding {
            slot,
            scope_or_change,
        };
        Ok(match node.op {
            Op::NumberHole => return Err(Outcome::Hole(slot)),
            Op::Number { .. } => here(0),
            Op::Sum { parameter, change } => {
                let mut number = self.binding(scope, parameter);
                number.scope_or_change += i32::from(change);
                number
            }
            // Passing the value itself lets a loop show as equal scopes.
            Op::Parameter(index) if draft.node(node.next).op == Op::End => {
                self.binding(scope, index)
            }
            _ => here(scope as i32),
        })
    }

    /// Whether the newest scope makes its procedure behave as an older scope of it did.
    fn scopes_agree(&self, draft: &Draft, older: u32, newest: u32) -> bool {
        let mut pairs =
            (self.bindings[newest as usize..].iter()).zip(&self.bindings[older as usize..]);
        pairs.all(|(new, old)| {
            let is_number = matches!(draft.node(new.slot).op, Op::Number { .. });
            new == old || (new.slot == old.slot && !is_number && !draft.reads_parameters(new.slot))
        })
    }
}

/// Whether the binding is a number that skips the call.
#[inline(always)]
fn is_spent(draft: &Draft, binding: Binding) -> Result<bool, Outcome> {
    let Op::Number { low, high } = draft.node(binding.slot).op else {
        return Ok(false);
    };
    let pivot = -binding.scope_or_change;
    if i32::from(low) - pivot > MAX_NUMBER {
        Err(Outcome::Failed)
    } else if (low.into()..high.into()).contains(&pivot) {
        let halves = [(low, pivot as u8), (pivot as u8 + 1, high)];
        Err(Outcome::Undecided(binding.slot, halves))
    } else {
        Ok(pivot >= high.into())
    }
}
