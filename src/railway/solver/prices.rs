//! Which of a junction's orders can be played for their figures.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::exhaustive::cheapest_play;
use super::orders::Orders;
use super::solution::Solution;
use crate::railway::{Board, Column, Move};
use crate::score::Energy;

/// The positions that one order's search may try, times the pieces, since each position takes a cut.
const WORK: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Price {
    /// Some play has the trains leave in this order for this much.
    Exactly(Energy),
    /// None costs less, and none was found for this much: a train gets away ahead of its turn.
    AtLeast(Energy),
    Impossible,
}

impl Price {
    pub fn figure(self) -> Option<Energy> {
        match self {
            Self::Exactly(figure) | Self::AtLeast(figure) => Some(figure),
            Self::Impossible => None,
        }
    }

    pub fn exact(self) -> Option<Energy> {
        self.figure()
            .filter(|&figure| self == Self::Exactly(figure))
    }
}

impl fmt::Display for Price {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exactly(cost) => cost.fmt(formatter),
            Self::AtLeast(figure) => write!(formatter, "≥{figure}"),
            Self::Impossible => formatter.write_str("-"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PricedOrder {
    /// Every train's, those that have gone already coming first.
    pub tracks: Vec<Column>,
    pub price: Price,
    /// The play, where the price is exact.
    pub moves: Vec<Move>,
}

/// In numerical order. Only a junction has any.
pub fn priced_orders(board: &Board, solution: &Solution) -> Vec<PricedOrder> {
    let priced = solution.orders().iter().map(|order| {
        let tracks = [board.departed(), &order.tracks].concat();
        let (price, moves) = match order.at_least.map(|it| (it, play(board, &tracks, it))) {
            Some((cost, Some(moves))) => (Price::Exactly(cost), moves),
            Some((figure, None)) => (Price::AtLeast(figure), Vec::new()),
            None => (Price::Impossible, Vec::new()),
        };
        PricedOrder {
            tracks,
            price,
            moves,
        }
    });
    priced.collect()
}

fn play(board: &Board, order: &[Column], figure: Energy) -> Option<Vec<Move>> {
    // The rest of the order, unless a train has gone out of turn. Those that go together count either way round.
    let rest = |position: &Board| {
        let (gone, rest) = order.split_at(position.departed().len());
        gone.iter()
            .all(|&track| position.has_gone(track))
            .then_some(rest)
    };
    let (moves, mut position) = (Orders::new(board).moves(rest(board)?)?, board.clone());
    if (moves.iter()).all(|&step| position.apply(step).is_ok() && rest(&position).is_some()) {
        return Some(moves);
    }
    // The same steps in another order, or others as cheap, may keep the train waiting.
    let total = |position: &Board, spent| {
        let rest = rest(position)?;
        (spent + Orders::new(position).cost(rest)? == figure).then_some(figure)
    };
    let found = cheapest_play(
        board,
        WORK / board.pieces().len().max(1),
        Board::is_won,
        total,
    );
    found.cost().map(|_| found.moves().to_vec())
}
