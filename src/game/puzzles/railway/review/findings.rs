//! What the solver has to say of a try.

use serde::{Deserialize, Serialize};

use crate::game::platform::{Errand, Workshop};
use crate::railway::insight::{Waste, first_waste};
use crate::railway::{Board, Move, Price, PricedOrder, ask, priced_orders, solve};
use crate::score::Energy;

#[derive(Serialize, Deserialize)]
pub struct Reviewing {
    pub start: Board,
    pub played: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
pub struct Findings {
    pub start: Board,
    pub played: Vec<Move>,
    pub mistake: Option<Waste>,
    /// A best play that keeps to the player's for as long as one does.
    pub best: Vec<Move>,
    pub column_costs: Vec<Option<Energy>>,
    /// A junction's, from the cheapest.
    pub orders: Vec<PricedOrder>,
}

impl Findings {
    pub fn minimum(&self) -> Energy {
        self.start.cost_of(&self.best)
    }
}

impl Errand for Reviewing {
    type Answer = Findings;

    fn run(self, _: &Workshop) -> Findings {
        let Self { start, played } = self;
        let (solution, mistake) = (solve(&start), first_waste(&start, &played));
        let best = match &mistake {
            Some(waste) => [&played[..waste.moves_before], ask(&waste.position).moves()].concat(),
            None => played.clone(),
        };
        let mut orders = priced_orders(&start, &solution);
        orders.sort_by_key(|order| {
            let price = order.price;
            (
                price == Price::Impossible,
                price.figure(),
                price.exact().is_none(),
            )
        });
        Findings {
            column_costs: solution.column_costs().to_vec(),
            start,
            played,
            mistake,
            best,
            orders,
        }
    }
}
