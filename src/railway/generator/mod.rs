//! New levels, found by search. The same request gives the same boards on any machine.

mod brief;
mod climb;
mod dice;
mod edit;
mod piece;
#[cfg(test)]
mod tests;
mod variations;

use std::collections::HashSet;

use rayon::prelude::*;

use super::board::Board;
use super::limits::MAX_SIDE;
use super::quality::DIFFICULTIES;
use brief::Brief;
use climb::{MAX_STEPS, Search};
use dice::Dice;
pub use piece::Piece;
pub use variations::variations;

/// The steps that may go on failed searches and repeats before a request counts as impossible.
const PATIENCE: usize = 4 * MAX_STEPS;
/// What each new level earns back.
const PATIENCE_A_LEVEL: usize = MAX_STEPS / 2;
/// A repeat is quick to find, but means that the size is running out of levels.
const LEAST_WASTE: usize = MAX_STEPS / 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub seed: u64,
    pub count: usize,
    /// Rows and columns. Without it the size suits the difficulty.
    pub size: Option<(usize, usize)>,
    pub difficulty: u8,
    pub with: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("the difficulty is {0}, and must be 1 to 10")]
    Difficulty(u8),
    #[error("a board has 1 to {MAX_SIDE} rows and columns, not {0}x{1}")]
    Size(usize, usize),
    #[error(
        "found {found} of {wanted} different levels of difficulty {difficulty} on a {height}x{width} board; \
         ask for a larger size, a lower difficulty, fewer kinds of piece or fewer levels"
    )]
    TooFew {
        found: usize,
        wanted: usize,
        difficulty: u8,
        height: usize,
        width: usize,
    },
}

/// Calls `on_level` for each level found.
pub fn generate(
    request: &Request,
    on_level: &(dyn Fn() + Sync),
) -> Result<Vec<Board>, GenerateError> {
    let brief = brief_for(request)?;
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
        let mut search = Search::new(&brief, Dice::new(request.seed, stream as u64));
        (search.level(), search.steps)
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

/// One level with a mix of pieces that suits its difficulty.
pub fn fresh_board(seed: u64, difficulty: u8) -> Result<Board, GenerateError> {
    // The searches count their streams up from 0.
    let mut dice = Dice::new(seed, u64::MAX);
    let extras = [Piece::Long, Piece::Rocks, Piece::OneWay, Piece::Heavy];
    let mut with = Vec::from_iter((0..difficulty.min(4) / 2).map(|_| dice.pick(&extras)));
    if difficulty >= 7 || (difficulty >= 4 && !dice.one_in(3)) {
        with.push(Piece::Tall);
    }
    if difficulty >= 4 && dice.one_in(6) {
        with.push(Piece::Double);
    }
    let request = Request {
        seed,
        count: 1,
        size: None,
        difficulty,
        with,
    };
    Ok(generate(&request, &|| {})?.remove(0))
}

fn brief_for(request: &Request) -> Result<Brief, GenerateError> {
    let difficulty = request.difficulty;
    if !DIFFICULTIES.contains(&difficulty) {
        return Err(GenerateError::Difficulty(difficulty));
    }
    let pieces = Vec::from_iter(Piece::ALL.into_iter().filter(|p| request.with.contains(p)));
    let (height, width) = request.size.unwrap_or_else(|| {
        let (height, width) = match difficulty {
            ..=2 => (4, 7),
            3..=4 => (5, 8),
            5..=7 => (6, 9),
            8 => (6, 10),
            _ => (7, 11),
        };
        let extra = usize::from(pieces.contains(&Piece::Double)) + usize::from(pieces.len() > 3);
        // Untied rows make a hard level only by their number, and fewer would be packed solid.
        let untied = usize::from(difficulty >= 4 && !pieces.contains(&Piece::Tall));
        (height + untied, width + extra)
    });
    if ![height, width]
        .iter()
        .all(|side| (1..=MAX_SIDE).contains(side))
    {
        return Err(GenerateError::Size(height, width));
    }
    Ok(Brief {
        height,
        width,
        difficulty,
        pieces,
    })
}
