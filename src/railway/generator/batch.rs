//! Many searches at once, until there are enough different levels.

use std::collections::HashSet;

use rayon::prelude::*;

use super::brief::Brief;
use super::climb::{Climb, MAX_STEPS};
use super::dice::Dice;
use super::piece::Piece;
use super::request::{GenerateError, Request, Wish};
use crate::railway::Board;

/// The steps that may go on failed searches and repeats before a request counts as impossible.
const PATIENCE: usize = 4 * MAX_STEPS;
/// What each new level earns back.
const PATIENCE_A_LEVEL: usize = MAX_STEPS / 2;
/// A repeat is quick to find, but means that the size is running out of levels.
const LEAST_WASTE: usize = MAX_STEPS / 20;

/// Calls `on_level` for each level found.
pub fn generate(
    request: &Request,
    on_level: &(dyn Fn() + Sync),
) -> Result<Vec<Board>, GenerateError> {
    generate_wishing(request, None, on_level)
}

/// As [`generate`], with one more promise.
pub fn generate_wishing(
    request: &Request,
    wish: Option<Wish>,
    on_level: &(dyn Fn() + Sync),
) -> Result<Vec<Board>, GenerateError> {
    let brief = Brief::new(request, wish)?;
    let too_few = |found| GenerateError::TooFew {
        found,
        wanted: request.count,
        difficulty: brief.difficulty,
        height: brief.height,
        width: brief.width,
    };
    if brief.width <= brief.gauge() || (brief.height == 1 && brief.has(Piece::Tall)) {
        return Err(too_few(0));
    }
    let search = |stream: usize| {
        let mut climb = Climb::new(&brief, Dice::new(request.seed, stream as u64));
        (climb.level(), climb.steps)
    };
    let (mut levels, mut seen) = (Vec::new(), HashSet::new());
    let (mut searched, mut patience) = (0, PATIENCE);
    while levels.len() < request.count {
        // Results are taken in order, so the size of a batch changes nothing but the speed. Batches grow
        // with success, which keeps the cores busy and an impossible request short.
        let batch = rayon::current_num_threads() * levels.len().clamp(1, 16);
        let streams = searched..searched + batch.min(request.count - levels.len());
        searched = streams.end;
        let results: Vec<_> = streams
            .into_par_iter()
            .with_max_len(1)
            .map(search)
            .collect();
        for (level, steps) in results {
            if let Some(level) = level.filter(|level| seen.insert(level.canonical())) {
                levels.push(level);
                patience = PATIENCE.min(patience + PATIENCE_A_LEVEL);
                on_level();
            } else {
                let left = patience.checked_sub(steps.max(LEAST_WASTE));
                patience = left.ok_or_else(|| too_few(levels.len()))?;
            }
        }
    }
    Ok(levels)
}
