//! Every cheapest way to clear one line.

use super::cut::{Blockers, members};
use super::tolls::Lines;
use crate::railway::{Board, Column, Move};
use crate::score::Energy;

/// Moves that empty one track and do nothing more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    pub track: Column,
    pub cost: Energy,
    pub moves: Vec<Move>,
}

impl Way {
    /// The position that it leads to from the one that it was found for.
    pub fn played_on(&self, board: &Board) -> Board {
        (board.after_all(&self.moves)).expect("the solver's moves are legal")
    }
}

/// Each ends in a different position. Ties multiply, so take only as many as are needed.
pub fn cheapest_ways(board: &Board, track: Column) -> impl Iterator<Item = Way> {
    let mut lines = Lines::new(board);
    // Each entry stands for all the ways in which these blockers go left and right. No two overlap.
    let mut unexplored: Vec<[Blockers; 2]> = Vec::from_iter(lines.prepare(track));
    let mut least = None;
    std::iter::from_fn(move || {
        while let Some(mut forced) = unexplored.pop() {
            let (cost, going) = lines.choose(forced);
            if cost > *least.get_or_insert(cost) {
                continue;
            }
            for blocker in members((going[0] | going[1]) & !(forced[0] | forced[1])) {
                let side = (going[1] >> blocker & 1) as usize;
                let mut other_way = forced;
                other_way[1 - side] |= 1 << blocker;
                unexplored.push(other_way);
                forced[side] |= 1 << blocker;
            }
            let moves = lines.moves_for(going);
            return Some(Way { track, cost, moves });
        }
        None
    })
}
