//! Players who clear each of a junction's tracks in a cheapest way, with no thought for the next train.
//!
//! Like the costs of orders, they take no notice of a train that gets away in passing.

use std::collections::HashMap;

use crate::railway::solver::{Lines, Solution, Way, cheapest_ways};
use crate::railway::{Board, Column};
use crate::score::Energy;

/// The ways that a player may try. Work is counted, never timed, so a verdict is the same everywhere.
const MAX_WAYS: usize = 5_000;

/// What such a player does, a track at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub ways: Vec<Way>,
    /// `None` if the player is left with a track that cannot be cleared.
    pub cost: Option<Energy>,
}

/// How a player picks the next track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    CheapestFirst,
    BestOrder,
}

/// The play of one with this habit, with the luckiest ties that a fixed amount of work finds.
pub fn luckiest_play(board: &Board, habit: Habit) -> Play {
    let mut player = Greedy::new(board, habit, None, Energy(u32::MAX));
    player.visit(&board.without_tracks(), Energy(0));
    let cost = player.best.as_deref().map(total);
    let ways = player.best.or(player.first_dead_end).unwrap_or_default();
    Play { ways, cost }
}

/// Whether the player misses the minimum however ties are broken; `None` if the ties are too many to try.
pub fn misses_minimum(board: &Board, solution: &Solution, habit: Habit) -> Option<bool> {
    let Some(minimum) = solution.minimum() else {
        return Some(false);
    };
    // Whatever the habit, only a best order can come to the minimum.
    let mut player = Greedy::new(board, habit, Some(solution.best_orders()), minimum);
    player.visit(&board.without_tracks(), Energy(0));
    match player.best {
        Some(_) => Some(false),
        None => (player.ways_left > 0).then_some(true),
    }
}

fn total(ways: &[Way]) -> Energy {
    ways.iter().map(|way| way.cost).sum()
}

struct Greedy<'a> {
    tracks: &'a [Column],
    habit: Habit,
    /// The orders to keep to, if it is only asked whether any play fits the budget.
    orders: Option<Vec<&'a [Column]>>,
    /// The most that a play worth finding spends. `None` once there is nothing left to find.
    budget: Option<Energy>,
    ways_left: usize,
    played: Vec<Way>,
    /// The least spent on reaching each set of vehicles' columns, with these tracks cleared in turn.
    reached: HashMap<(Vec<u8>, Vec<Column>), Energy>,
    best: Option<Vec<Way>>,
    first_dead_end: Option<Vec<Way>>,
}

impl<'a> Greedy<'a> {
    fn new(
        board: &'a Board,
        habit: Habit,
        orders: Option<Vec<&'a [Column]>>,
        budget: Energy,
    ) -> Self {
        Self {
            tracks: board.waiting(),
            habit,
            orders,
            budget: Some(budget),
            ways_left: MAX_WAYS,
            played: Vec::new(),
            reached: HashMap::new(),
            best: None,
            first_dead_end: None,
        }
    }

    fn visit(&mut self, position: &Board, spent: Energy) {
        let cleared = Vec::from_iter(self.played.iter().map(|way| way.track));
        if cleared.len() == self.tracks.len() {
            self.best = Some(self.played.clone());
            self.budget = spent
                .checked_sub(Energy(1))
                .filter(|_| self.orders.is_none());
            return;
        }
        if !self.is_new(position, &cleared, spent) {
            return;
        }
        let Some(costs) = self.waiting_costs(position, &cleared) else {
            (self.first_dead_end).get_or_insert_with(|| self.played.clone());
            return;
        };
        let cheapest = costs.iter().map(|&(_, cost)| cost).min();
        // Every waiting track has to be cleared, so the play costs at least this.
        let at_least = costs.iter().map(|&(_, cost)| spent + cost).max();
        for &(track, cost) in &costs {
            let is_habit = self.habit == Habit::BestOrder || Some(cost) == cheapest;
            if !is_habit || !self.may_follow(&cleared, track) {
                continue;
            }
            let mut ways = cheapest_ways(position, track);
            while at_least <= self.budget
                && self.ways_left > 0
                && let Some(way) = ways.next()
            {
                self.follow(position, spent, way);
            }
        }
    }

    fn follow(&mut self, position: &Board, spent: Energy, way: Way) {
        self.ways_left -= 1;
        let (next, spent) = (way.played_on(position), spent + way.cost);
        self.played.push(way);
        self.visit(&next, spent);
        self.played.pop();
    }

    /// `None` if one of them can never be cleared.
    fn waiting_costs(&self, position: &Board, cleared: &[Column]) -> Option<Vec<(Column, Energy)>> {
        let mut lines = Lines::new(position);
        let waiting = self.tracks.iter().filter(|track| !cleared.contains(track));
        waiting
            .map(|&track| Some((track, lines.cost(track)?)))
            .collect()
    }

    fn may_follow(&self, cleared: &[Column], track: Column) -> bool {
        let goes_on =
            |order: &&[Column]| order.starts_with(cleared) && order[cleared.len()] == track;
        (self.orders.as_ref()).is_none_or(|orders| orders.iter().any(goes_on))
    }

    fn is_new(&mut self, position: &Board, cleared: &[Column], spent: Energy) -> bool {
        let columns = position.pieces().iter().map(|vehicle| vehicle.column as u8);
        let key = (columns.collect(), cleared.to_vec());
        let least = self.reached.entry(key).or_insert(Energy(u32::MAX));
        let is_cheaper = spent < *least;
        *least = spent.min(*least);
        is_cheaper
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::railway::samples::{junction, junction_cases};
    use crate::railway::solve;

    fn cheapest_first(board: &Board) -> Play {
        luckiest_play(board, Habit::CheapestFirst)
    }

    #[test]
    fn the_cheapest_first_player_sends_the_van_the_wrong_way() {
        let play = cheapest_first(&junction("...11/..22.", &[3, 4]));
        let ways = Vec::from_iter(play.ways.iter().map(|way| (way.track, way.cost.0)));
        assert_eq!(ways, [(Column(2), 2), (Column(3), 5)]);
        assert_eq!(play.cost, Some(Energy(7)));
    }

    #[test]
    fn the_cheapest_first_player_can_be_left_with_no_way() {
        let play = cheapest_first(&junction(".>./..1/..1", &[2, 3]));
        assert_eq!((play.ways.len(), play.cost), (1, None));
    }

    #[test]
    fn the_luckiest_play_has_the_minimum_unless_the_level_is_deceptive() {
        for (board, case) in junction_cases() {
            let has_minimum = cheapest_first(&board).cost == solve(&board).minimum();
            assert_eq!(has_minimum, !case.deceptive, "{:?}", board.rows());
        }
    }
}
