//! One search that goes on in ever wider rounds, a slice at a time.

use super::draft::Draft;
use super::family::Family;
use super::findings::SKIM_PATIENCE;
use super::ground::Ground;
use super::guide::Guide;
use super::ledger::{MAX_BYTES, MAX_GUIDED_BYTES};
use super::machine::Patience;
use super::search::{Bounds, Slice, Task};
use super::style::Style;
use crate::robot::field::SIDE;
use crate::robot::interpreter::MAX_STEPS;

/// Each exhaustive lane's family, patience, and share of the work.
///
/// Impatient lanes reach long programs early. Only one that waits out the step limit proves that a length holds none.
const EXHAUSTIVE: [(Family, Patience, u64); 11] = [
    // Every loop without parameters is detected, so these need no impatient lane.
    (Family::Plain, Patience::steps(MAX_STEPS), 7),
    (Family::OneParameter, Patience::steps(SKIM_PATIENCE), 2),
    (Family::OneParameter, Patience::wandering(4_000), 6),
    (Family::OneParameter, Patience::wandering(60_000), 4),
    (Family::OneParameter, Patience::wandering(MAX_STEPS), 1),
    (Family::SeveralParameters, Patience::steps(SKIM_PATIENCE), 1),
    (Family::SeveralParameters, Patience::wandering(4_000), 1),
    (Family::SeveralParameters, Patience::wandering(MAX_STEPS), 1),
    (Family::Numbers, Patience::steps(SKIM_PATIENCE), 1),
    (Family::Numbers, Patience::steps(4_000), 1),
    (Family::Numbers, Patience::steps(MAX_STEPS), 1),
];

/// Each wandering lane's parameters, patience in steps and leash, and its share of the work where the pads
/// form a path, where they are scattered, and in a maze.
const WANDERING: [(u8, u32, Leash, [u64; 3]); 7] = [
    (1, 30, Leash::Tight, [20, 2, 1]),
    (2, 30, Leash::Tight, [6, 1, 1]),
    (1, 30, Leash::Off, [4, 12, 60]),
    (2, 30, Leash::Off, [1, 6, 30]),
    (1, 2_000, Leash::Off, [1, 3, 15]),
    (1, MAX_STEPS, Leash::Off, [1, 1, 15]),
    (2, MAX_STEPS, Leash::Off, [1, 1, 3]),
];

/// A field with a gap this wide between its pads counts as a maze: they say little about the way.
const MAZE_GAP: u32 = 12;

/// How far a run may stray from the pads.
#[derive(Clone, Copy)]
enum Leash {
    /// Only as far as the widest gap between them.
    Tight,
    Loose,
    Off,
}

impl Leash {
    fn strays(self, gap: u32) -> u32 {
        match self {
            Self::Tight => gap,
            Self::Loose => 3 * gap + 3,
            Self::Off => u32::MAX,
        }
    }
}

/// Each guided lane, with its share of the work where the pads form a path, and where they are scattered.
const GUIDED: [(Style, Leash, [u64; 2]); 11] = [
    (Style::Any, Leash::Tight, [24, 4]),
    (Style::Growth, Leash::Tight, [28, 3]),
    (Style::Motif, Leash::Tight, [20, 3]),
    (Style::Counting, Leash::Tight, [28, 3]),
    (Style::Fractal, Leash::Tight, [8, 1]),
    (Style::Mirrored, Leash::Tight, [16, 1]),
    (Style::Any, Leash::Loose, [4, 6]),
    (Style::Growth, Leash::Loose, [2, 6]),
    (Style::Motif, Leash::Loose, [2, 5]),
    (Style::Counting, Leash::Loose, [2, 6]),
    (Style::Growth, Leash::Off, [2, 6]),
];

enum Order {
    /// The length being searched. All shorter ones are done.
    ByLength(Family, u8),
    ByLikelihood(Box<Guide>),
}

pub struct Lane {
    order: Order,
    patience: Patience,
    share: u64,
    waiting: Vec<Task>,
    /// How many of its tasks threads are working on.
    taken: usize,
    work: u64,
}

impl Lane {
    pub fn all(ground: &Ground) -> Vec<Self> {
        let gap = ground.widest_gap();
        let exhaustive = EXHAUSTIVE.map(|(family, patience, share)| {
            Self::new(Order::ByLength(family, 1), patience, share)
        });
        let wandering = WANDERING.map(|(arity, steps, leash, shares)| {
            let mut patience = Patience::wandering(steps);
            patience.strays = leash.strays(gap);
            let share = shares[usize::from(gap > 0) + usize::from(gap >= MAZE_GAP)];
            Self::new(
                Order::ByLength(Family::Wandering(arity), 1),
                patience,
                share,
            )
        });
        // A field is usually drawn from a program's path, so a run that leaves the pads is probably wrong.
        let guided = GUIDED.map(|(style, leash, shares)| {
            Self::guided(style, leash.strays(gap), shares[usize::from(gap > 0)])
        });
        exhaustive
            .into_iter()
            .chain(wandering)
            .chain(guided)
            .collect()
    }

    pub fn guided(style: Style, strays: u32, share: u64) -> Self {
        // The further a run may stray, the longer it takes from pad to pad.
        let slack = strays.min(SIDE as u32);
        let patience = Patience {
            steps: 40 + 8 * slack,
            per_pad: 6 + slack,
            per_cell: 0,
            strays,
        };
        Self::new(
            Order::ByLikelihood(Guide::new(style).into()),
            patience,
            share,
        )
    }

    fn new(order: Order, patience: Patience, share: u64) -> Self {
        let mut lane = Self {
            order,
            patience,
            share,
            waiting: Vec::new(),
            taken: 0,
            work: 0,
        };
        lane.begin_round();
        lane
    }

    fn begin_round(&mut self) {
        let family = match self.order {
            Order::ByLength(family, _) => Some(family),
            Order::ByLikelihood(_) => None,
        };
        self.waiting.push(Task::new(Draft::new(family)));
    }

    /// Whether it is exhaustive, and has programs left that are shorter than the best.
    pub fn is_proving(&self, best_bytes: u32) -> bool {
        matches!(self.order, Order::ByLength(_, length) if length <= MAX_BYTES && u32::from(length) < best_bytes)
    }

    pub fn is_ready(&self, best_bytes: u32) -> bool {
        let is_guided = matches!(self.order, Order::ByLikelihood(_));
        !self.waiting.is_empty() && (is_guided || self.is_proving(best_bytes))
    }

    /// The lane with the least of this is furthest behind its share.
    pub fn service(&self) -> u64 {
        self.work / self.share
    }

    /// The length up to which it has tried the family's programs with at least this patience.
    pub fn covered(&self, family: Family, steps: u32) -> u32 {
        let is_patient = self.patience.steps >= steps && self.patience.strays == u32::MAX;
        match self.order {
            Order::ByLength(own, length) if is_patient && own.includes(family) => {
                u32::from(length) - 1
            }
            _ => 0,
        }
    }

    pub fn take(&mut self, best_bytes: u32) -> Option<(Task, Bounds)> {
        let task = self.waiting.pop()?;
        self.taken += 1;
        let (bytes, guide) = match &self.order {
            Order::ByLength(_, length) => (*length, None),
            Order::ByLikelihood(guide) => (
                (best_bytes - 1).min(MAX_GUIDED_BYTES.into()) as u8,
                Some((**guide).clone()),
            ),
        };
        Some((
            task,
            Bounds {
                bytes,
                patience: self.patience,
                guide,
            },
        ))
    }

    /// Whether the slice, which was taken on these bounds, completes a length.
    pub fn hand_in(&mut self, bounds: &Bounds, slice: Slice) -> bool {
        self.taken -= 1;
        self.work += slice.work;
        self.waiting.extend(slice.postponed.into_iter().rev());
        let is_done = self.taken == 0 && self.waiting.is_empty();
        match &mut self.order {
            Order::ByLength(_, length) if is_done => {
                *length += 1;
                self.begin_round();
                return true;
            }
            Order::ByLength(..) => {}
            Order::ByLikelihood(guide) => {
                if let (Some(before), Some(after)) = (&bounds.guide, &slice.guide) {
                    guide.learn(before, after);
                }
                if is_done && guide.widen() {
                    self.begin_round();
                }
            }
        }
        false
    }
}
