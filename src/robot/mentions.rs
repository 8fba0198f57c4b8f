//! Where a program names its parameters, worked out once so that a run can pass over the empty ones.
//!
//! Naming a parameter costs no step, so nothing else would bound the time spent on those that hold nothing.

use super::program::{Instruction, Program};

/// A bit for each parameter.
pub type Parameters = u32;

/// What the code holds from one instruction to the end of its line or argument.
#[derive(Clone, Debug, Default)]
pub struct Mentions {
    /// The first mention of each parameter before `after`, nearest first, with its instruction.
    first: Vec<(usize, usize)>,
    named: Parameters,
    repeated: Parameters,
    /// The next instruction that is not a parameter.
    after: usize,
}

/// What an argument comes to, once its empty parameters are left out.
pub enum Gist {
    Nothing,
    OneParameter(usize),
    More,
}

impl Mentions {
    /// One for each instruction.
    pub fn of(program: &Program) -> Vec<Self> {
        let mut all = vec![Self::default(); program.code.len()];
        for (at, &instruction) in program.code.iter().enumerate().rev() {
            let Instruction::Parameter(parameter) = instruction else {
                all[at].after = at;
                continue;
            };
            let mut mentions = all[at + 1].clone();
            mentions.first.retain(|&(other, _)| other != parameter);
            mentions.first.insert(0, (parameter, at));
            mentions.repeated |= mentions.named & 1 << parameter;
            mentions.named |= 1 << parameter;
            all[at] = mentions;
        }
        all
    }

    /// The next instruction that is not one of the empty parameters.
    pub fn past(&self, empty: Parameters) -> usize {
        let filled = self
            .first
            .iter()
            .find(|(parameter, _)| empty >> parameter & 1 == 0);
        filled.map_or(self.after, |&(_, at)| at)
    }

    pub fn gist(&self, program: &Program, empty: Parameters) -> Gist {
        let filled = self.named & !empty;
        match filled.count_ones() {
            _ if program.code[self.after] != Instruction::End => Gist::More,
            0 => Gist::Nothing,
            1 if filled & self.repeated == 0 => {
                Gist::OneParameter(filled.trailing_zeros() as usize)
            }
            _ => Gist::More,
        }
    }
}
