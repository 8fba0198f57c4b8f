//! Boards at a chosen distance from their goal.

use std::cmp::Reverse;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::board::Board;
use super::heuristic::{Estimate, Formula, Heuristic};
use super::ida_star::Search;
use super::limit::Deadline;
use super::patterns::{Library, Plan};
use super::puzzle::Puzzle;
use super::step::Step;
use super::tiles::Nibbles;

/// Up to this size all of a goal's boards can be listed: 181,440 of them.
const LISTED_CELLS: usize = 9;
/// Nodes for the proof of one step's distance, and for a whole shuffle.
const NODES_PER_PROOF: u64 = 100_000;
const NODES_PER_SHUFFLE: u64 = 20_000_000;
/// Tables up to this size are built in a few milliseconds.
const QUICK_TABLE_BYTES: usize = 2 << 20;
/// Proofs grow dear as the estimate falls behind the distance. From here on, steps that raise it come first.
const EASY_SHORTFALL: u32 = 4;
const LONGEST_RETREAT: u32 = 12;

/// A puzzle whose shortest solution has `depth` steps, the same for a seed on every machine.
///
/// Where the shape has none so deep, or a bounded effort proves none, it is the deepest one found.
pub fn shuffle(goal: Board, depth: usize, seed: u64) -> Puzzle {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let board = if goal.shape().cells() <= LISTED_CELLS {
        let layer = layers(goal).take(depth.saturating_add(1)).last();
        let layer = layer.expect("the goal is a layer");
        layer[random.random_range(0..layer.len() as u32) as usize]
    } else {
        let (plan, library) = (Plan::new(&goal), Library::new(None));
        let is_quick = library.bytes_to_fetch(&plan) <= QUICK_TABLE_BYTES;
        match is_quick.then(|| library.patterns(&plan, Deadline::NEVER)) {
            Some(Ok(patterns)) => walk_away(&patterns, goal, depth, &mut random),
            _ => {
                let manhattan = Formula::new(Heuristic::Manhattan, &goal);
                walk_away(&manhattan, goal, depth, &mut random)
            }
        }
    };
    Puzzle::between(board, goal)
}

/// The boards at each distance from `goal`, nearest first.
pub(super) fn layers(goal: Board) -> impl Iterator<Item = Vec<Board>> {
    let mut nearer = Vec::new();
    std::iter::successors(Some(vec![goal]), move |layer| {
        let neighbours = |board: &Board| Step::ALL.map(|step| board.stepped(step));
        let mut further: Vec<Board> = layer.iter().flat_map(neighbours).flatten().collect();
        further.sort_unstable_by_key(Board::tiles);
        further.dedup();
        // By parity, a step leads one layer in or one layer out.
        further.retain(|board| nearer.binary_search(&board.tiles()).is_err());
        nearer = layer.iter().map(Board::tiles).collect();
        (!further.is_empty()).then_some(further)
    })
}

/// A random walk of steps that are each proved to lead further out. It backs out of dead ends.
fn walk_away(
    estimate: &impl Estimate<Tiles = Nibbles>,
    goal: Board,
    depth: usize,
    random: &mut ChaCha8Rng,
) -> Board {
    let mut search = Search::new(estimate, &Puzzle::between(goal, goal), Deadline::NEVER);
    let mut path = vec![goal];
    let mut deepest = (0, goal);
    while deepest.0 < depth && search.expanded() < NODES_PER_SHUFFLE {
        let distance = path.len() - 1;
        let mut steps = Step::ALL;
        steps.shuffle(random);
        let mut neighbours = steps.map(|step| path[distance].stepped(step));
        if distance as u32 >= estimate.of(&path[distance]) + EASY_SHORTFALL {
            neighbours.sort_by_key(|next| Reverse(next.map(|next| estimate.of(&next))));
        }
        let further = neighbours.into_iter().flatten().find(|&next| {
            search.allow(NODES_PER_PROOF);
            !path.contains(&next)
                && search.within(&Puzzle::between(next, goal), distance as u32) == Ok(None)
        });
        if let Some(next) = further {
            path.push(next);
            if distance == deepest.0 {
                deepest = (distance + 1, next);
            }
        } else {
            let retreat = random.random_range(1..=LONGEST_RETREAT) as usize;
            path.truncate(path.len().saturating_sub(retreat).max(1));
        }
    }
    deepest.1
}
