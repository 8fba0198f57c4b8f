//! A level's answer, with the figures for the other ways to win it.

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use crate::railway::{Column, Move};
use crate::score::Energy;

/// One order in which a junction's waiting trains might leave.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    pub tracks: Vec<Column>,
    /// The least energy that has each track empty in turn, if any does. A train may get away in passing, so this
    /// is not always a cost that can be paid: `priced_orders` tells.
    pub at_least: Option<Energy>,
}

/// Only a railway's has columns, and only a junction's has orders.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub(super) answer: Answer,
    pub(super) column_costs: Vec<Option<Energy>>,
    pub(super) orders: Vec<Order>,
}

impl Solution {
    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    pub fn minimum(&self) -> Option<Energy> {
        self.answer.cost()
    }

    /// They win for exactly the minimum.
    pub fn moves(&self) -> &[Move] {
        self.answer.moves()
    }

    pub fn gave_up(&self) -> bool {
        self.answer == Answer::GaveUp
    }

    /// The cost of each line from the left, or `None` for one that cannot be cleared.
    pub fn column_costs(&self) -> &[Option<Energy>] {
        &self.column_costs
    }

    /// Every order of the waiting trains, in numerical order.
    pub fn orders(&self) -> &[Order] {
        &self.orders
    }

    /// Every line that has the minimum, ascending.
    pub fn best_columns(&self) -> Vec<Column> {
        least((0..).map(Column).zip(self.column_costs.iter().copied()))
    }

    /// Every order whose figure is the minimum, in numerical order.
    pub fn best_orders(&self) -> Vec<&[Column]> {
        least(
            self.orders
                .iter()
                .map(|order| (&order.tracks[..], order.at_least)),
        )
    }
}

fn least<T>(priced: impl Iterator<Item = (T, Option<Energy>)> + Clone) -> Vec<T> {
    let minimum = priced.clone().filter_map(|(_, cost)| cost).min();
    let cheapest = priced.filter(|(_, cost)| cost.is_some() && *cost == minimum);
    cheapest.map(|(item, _)| item).collect()
}
