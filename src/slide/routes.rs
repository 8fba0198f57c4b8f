//! The steps that a search tries from each cell, given the way that the gap came there.

use super::shape::Shape;
use super::step::Step;

/// The gap's cell, and what is remembered of the steps that led there.
pub type Memory = u32;

#[derive(Clone, Copy)]
pub struct Exit {
    pub step: Step,
    pub cell: u8,
    pub memory: Memory,
}

pub struct Routes {
    /// By memory. Before any step, that is the gap's cell.
    exits: Vec<Vec<Exit>>,
}

impl Routes {
    /// Every step but the one straight back.
    pub fn new(shape: Shape) -> Self {
        let cells = shape.cells();
        let exits = |(last, gap): (Option<Step>, usize)| {
            let onward = shape
                .exits(gap)
                .filter(|&(step, _)| Some(step.opposite()) != last);
            let exit = |(step, cell): (Step, usize)| Exit {
                step,
                cell: cell as u8,
                memory: ((step as usize + 1) * cells + cell) as Memory,
            };
            onward.map(exit).collect()
        };
        let lasts = [None].into_iter().chain(Step::ALL.map(Some));
        let memories = lasts.flat_map(|last| (0..cells).map(move |gap| (last, gap)));
        Self {
            exits: memories.map(exits).collect(),
        }
    }

    #[inline(always)]
    pub fn exits(&self, memory: Memory) -> &[Exit] {
        &self.exits[memory as usize]
    }
}
