//! Which drafts are worth growing, by how likely they are for the pads that they have pressed.
//!
//! A draft's likelihood is the product of its choices' shares. Alone, that would favour short drafts however
//! little they do. So it is measured against the sum over all drafts that have pressed as many pads: each
//! stage of the field then gets about the same work, and a draft that alone gets far has a stage to itself.

use super::style::Style;
use crate::robot::field::SIDE;

/// Enough for every cell of a field to be a pad.
const STAGES: usize = stage((SIDE * SIDE) as u16) + 1;
/// By this factor each round lets in less likely drafts, and takes longer.
const WIDENING: f64 = 4.0;

/// A stage for each of the first few pads, and then four for each doubling.
const fn stage(pads: u16) -> usize {
    let halvings = (pads | 4).ilog2() - 2;
    4 * halvings as usize + (pads >> halvings) as usize
}

/// What a draft is judged by.
#[derive(Clone, Copy)]
pub struct Standing {
    pub likelihood: f64,
    /// At its last hole.
    pub stage: usize,
}

impl Standing {
    pub const EMPTY: Self = Self {
        likelihood: 1.0,
        stage: 0,
    };
}

#[derive(Clone)]
pub struct Guide {
    pub style: Style,
    /// A draft must have this share of its stage's likelihood.
    least_share: f64,
    /// By stage, the likelihood of the drafts that are known to have reached it.
    known: [f64; STAGES],
    /// The same sums for this round alone. Each round starts afresh, so adding to `known` would count drafts twice.
    recounted: [f64; STAGES],
    /// Whether this round has turned a draft away.
    has_refused: bool,
}

impl Guide {
    pub fn new(style: Style) -> Self {
        let mut known = [0.0; STAGES];
        known[0] = 1.0;
        Self {
            style,
            least_share: 1.0 / WIDENING,
            known,
            recounted: [0.0; STAGES],
            has_refused: false,
        }
    }

    /// Moves a draft on to the stage of the pads that it has pressed.
    pub fn advance(&mut self, standing: &mut Standing, pads: u16) {
        let from = std::mem::replace(&mut standing.stage, stage(pads));
        self.count(standing.likelihood, from, standing.stage);
    }

    fn count(&mut self, likelihood: f64, from: usize, to: usize) {
        for stage in from + 1..=to {
            self.recounted[stage] += likelihood;
            self.known[stage] = self.known[stage].max(self.recounted[stage]);
        }
    }

    /// The likelihood that a draft needs at this stage.
    pub fn bar(&self, stage: usize) -> f64 {
        self.known[stage] * self.least_share
    }

    /// Whether the draft is worth growing by a choice with this share.
    pub fn admits(&mut self, standing: &Standing, share: f64) -> bool {
        let is_likely = standing.likelihood * share > self.bar(standing.stage);
        self.has_refused |= !is_likely;
        is_likely
    }

    /// Takes in what a copy has learnt since it was `before`.
    pub fn learn(&mut self, before: &Self, after: &Self) {
        for stage in 1..STAGES {
            self.count(
                after.recounted[stage] - before.recounted[stage],
                stage - 1,
                stage,
            );
        }
        self.has_refused |= after.has_refused;
    }

    /// Starts the next round, unless this one has left nothing out.
    pub fn widen(&mut self) -> bool {
        self.least_share /= WIDENING;
        self.recounted = [0.0; STAGES];
        std::mem::take(&mut self.has_refused)
    }
}
