//! All that there is to tell a player who asks for a hint.

use serde::{Deserialize, Serialize};

use super::hint::Hint;
use super::ladder::ladder;
use super::station::dead_end;
use crate::railway::insight::waste::{Waste, first_waste};
use crate::railway::rules::{Board, Move};
use crate::railway::solver::{Answer, ask};
use crate::score::Energy;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// The move to offer to take back, unless a hint makes an offer of its own.
    pub waste: Option<Waste>,
    /// The lowest rung first. With none, the energy left cannot win.
    pub hints: Vec<Hint>,
}

/// For the position that these legal moves lead to. A rehearsal has no `energy_left`.
pub fn advise(start: &Board, moves: &[Move], energy_left: Option<Energy>) -> Advice {
    let Ok(position) = start.after_all(moves) else {
        return Advice::default();
    };
    let hints = match ask(&position) {
        Answer::Win { cost, .. } if energy_left.is_none_or(|left| cost <= left) => {
            ladder(&position)
        }
        Answer::Unwinnable if start.is_station() => {
            let hints = Vec::from_iter(dead_end(start, moves, energy_left));
            return Advice { waste: None, hints };
        }
        _ => Vec::new(),
    };
    Advice {
        waste: first_waste(start, moves),
        hints,
    }
}
