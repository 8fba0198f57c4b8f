//! A search that knows nothing of the rules but the move function. Every quicker method is tested against it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::answer::Answer;
use crate::railway::{Board, Move};
use crate::score::Energy;

/// Dijkstra's search, through at most `work` positions.
#[cfg(any(test, feature = "internals"))]
pub fn exhaustive(board: &Board, work: usize) -> Answer {
    cheapest_play(board, work, Board::is_won, |_, spent| Some(spent))
}

/// A* to a position that `is_goal`. For a position and what was spent on it, `least_total` gives a figure that no
/// play through it undercuts, or nothing to rule it out.
pub fn cheapest_play(
    start: &Board,
    mut work: usize,
    is_goal: impl Fn(&Board) -> bool,
    mut least_total: impl FnMut(&Board, Energy) -> Option<Energy>,
) -> Answer {
    // For each position reached, the one before it and the move between them.
    let mut trail: Vec<Option<(usize, Move)>> = vec![None];
    let mut least_spent = HashMap::from([(key(start), Energy(0))]);
    // Among equal totals, the position that is furthest on comes first.
    let mut queue = BinaryHeap::from([(Reverse(Energy(0)), Energy(0), 0)]);
    while let Some((Reverse(queued_for), spent, index)) = queue.pop() {
        let back = std::iter::successors(trail[index], |&(before, _)| trail[before]);
        let mut moves = Vec::from_iter(back.map(|(_, step)| step));
        moves.reverse();
        let position = start.after_all(&moves).expect("they were legal");
        if least_spent[&key(&position)] < spent {
            continue;
        } else if work == 0 {
            return Answer::GaveUp;
        }
        work -= 1;
        match least_total(&position, spent) {
            None => continue,
            Some(total) if total > queued_for => {
                queue.push((Reverse(total), spent, index));
                continue;
            }
            Some(_) if is_goal(&position) => return Answer::Win { cost: spent, moves },
            Some(_) => {}
        }
        for step in position.legal_moves() {
            let next = position.after(step).expect("it is legal");
            let spent = spent + position.step_cost(step);
            let least = least_spent.entry(key(&next)).or_insert(Energy(u32::MAX));
            if spent < *least {
                *least = spent;
                queue.push((Reverse(queued_for.max(spent)), spent, trail.len()));
                trail.push(Some((index, step)));
            }
        }
    }
    Answer::Unwinnable
}

/// All that a move can change.
fn key(position: &Board) -> Vec<u8> {
    let pieces = position.pieces().iter();
    let pieces = pieces.flat_map(|it| [it.row as u8, it.column as u8, it.kind.row().code]);
    pieces
        .chain(position.waiting().iter().map(|track| track.0 as u8))
        .collect()
}
