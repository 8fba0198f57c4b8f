//! Which of a junction's orders can be played for their figures.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::answer::Answer;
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
            Some((_, Answer::Win { cost, moves })) => (Price::Exactly(cost), moves),
            Some((figure, _)) => (Price::AtLeast(figure), Vec::new()),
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

impl Solution {
    /// The best lines of the level that this solves, or every train's track in an order that can be played for the
    /// minimum: on a junction, the first such.
    pub fn best(&self, level: &Board) -> Vec<Column> {
        let Some(minimum) = self.minimum().filter(|_| level.has_trains()) else {
            return self.best_columns();
        };
        let mut orders = self
            .best_orders()
            .into_iter()
            .map(|rest| [level.departed(), rest].concat());
        let playable = orders.find(|order| play(level, order, minimum).cost().is_some());
        let played = || Some(level.after_all(self.moves()).ok()?.departed().to_vec());
        playable.or_else(played).unwrap_or_default()
    }
}

/// A play that has the trains leave in this order, for its figure.
fn play(board: &Board, order: &[Column], figure: Energy) -> Answer {
    // The rest of the order, unless a train has gone out of turn. Those that go together count either way round.
    let rest = |position: &Board| {
        let (gone, rest) = order.split_at(position.departed().len());
        gone.iter()
            .all(|&track| position.has_gone(track))
            .then_some(rest)
    };
    let moves = Orders::new(board).moves(&order[board.departed().len()..]);
    let (moves, mut position) = (moves.unwrap_or_default(), board.clone());
    if (moves.iter()).all(|&step| position.apply(step).is_ok() && rest(&position).is_some()) {
        return Answer::Win {
            cost: figure,
            moves,
        };
    }
    // The same steps in another order, or others as cheap, may keep the train waiting.
    let total = |position: &Board, spent| {
        let rest = rest(position)?;
        (spent + Orders::new(position).cost(rest)? == figure).then_some(figure)
    };
    cheapest_play(
        board,
        WORK / board.pieces().len().max(1),
        Board::is_won,
        total,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::railway::samples::{columns, junction, junction_cases};
    use crate::railway::solve;

    #[test]
    fn the_best_order_that_is_named_can_be_played() {
        // The van leaves track 4 before it can leave track 3, though both orders have the figure 4.
        let level = junction("..22", &[3, 4]);
        assert_eq!(solve(&level).best_orders().len(), 2);
        assert_eq!(solve(&level).best(&level), columns(&[4, 3]));
    }

    #[test]
    fn the_work_settles_every_order_of_the_cases() {
        for (board, _) in junction_cases() {
            for order in solve(&board).orders() {
                let tracks = [board.departed(), &order.tracks].concat();
                let answer = order.at_least.map(|figure| play(&board, &tracks, figure));
                assert_ne!(answer, Some(Answer::GaveUp), "{:?}", board.rows());
            }
        }
    }
}
