//! Where a try went wrong.

use serde::{Deserialize, Serialize};

use crate::railway::{Answer, Board, Move, ask};
use crate::score::Energy;

/// The first move after which the energy spent, plus the least that still wins, is more than before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waste {
    /// How many moves came before it.
    pub moves_before: usize,
    /// The position just before it. No move wins energy back, so this is the last with three stars in reach.
    pub position: Board,
    pub step: Move,
    /// The level's.
    pub minimum: Energy,
    /// What it added to the total. `None` if nothing wins after it, or nothing that the energy could pay for.
    pub loss: Option<Energy>,
    /// Whether it is proved that nothing wins after it at any price.
    pub is_fatal: bool,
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
    let (spent, rest) = (
        start.cost_of(&moves[..=moves_before]),
        ask(&after(moves_before + 1)),
    );
    Some(Waste {
        moves_before,
        position: after(moves_before),
        step,
        minimum,
        loss: rest
            .cost()
            .and_then(|rest| (spent + rest).checked_sub(minimum)),
        is_fatal: rest == Answer::Unwinnable,
    })
}
