//! Where a try went wrong.

use crate::railway::{Board, Move, ask};
use crate::score::Energy;

/// The first move after which the energy spent, plus the least that still wins, is more than before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waste {
    /// How many moves came before it.
    pub moves_before: usize,
    /// The position just before it. No move wins energy back, so this is the last with three stars in reach.
    pub position: Board,
    pub step: Move,
    /// What it added to the total. `None` if nothing wins after it.
    pub loss: Option<Energy>,
}

/// `None` while three stars are in reach, or if they never were. Moves from an illegal one on are not read.
pub fn first_waste(start: &Board, moves: &[Move]) -> Option<Waste> {
    let (minimum, mut end) = (ask(start).cost()?, start.clone());
    let legal = moves
        .iter()
        .take_while(|&&step| end.apply(step).is_ok())
        .count();
    let after = |made: usize| start.after_all(&moves[..made]).expect("they are legal");
    let total = |made| Some(start.cost_of(&moves[..made]) + ask(&after(made)).cost()?);
    // The total never falls, so halving finds the first rise.
    let moves_before =
        Vec::from_iter(1..=legal).partition_point(|&made| total(made) == Some(minimum));
    let step = *moves[..legal].get(moves_before)?;
    let total = total(moves_before + 1);
    Some(Waste {
        moves_before,
        position: after(moves_before),
        step,
        loss: total.and_then(|total| total.checked_sub(minimum)),
    })
}
