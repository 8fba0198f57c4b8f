//! All the play on one board, replayed.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::figures::Figures;
use super::kinds::referee;
use super::pile::Reported;
use super::trace::{Mark, Spot, Trace, Tried};
use crate::pack::Solver;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Study {
    pub minimum: Option<u32>,
    /// The solver's difficulty, which only railways have.
    pub computed: Option<u8>,
    pub figures: Figures,
    /// Each player's tries, in the order of the plays. Those for whom there was no time are missing from its end.
    pub tries: Vec<Vec<Tried>>,
    /// The one that most players took.
    pub wrong_turn: Option<Spot>,
    /// Where most of those who never won stopped.
    pub stop: Option<Spot>,
}

/// Counts each player once at a spot, however they came to it.
#[derive(Default)]
struct Tally(BTreeMap<(Vec<String>, Option<Mark>), (Spot, usize)>);

impl Tally {
    fn add(&mut self, spot: Spot, by: Option<Mark>, player: usize) {
        let (known, last) =
            (self.0.entry((spot.picture.clone(), by))).or_insert((spot, usize::MAX));
        known.players += usize::from(std::mem::replace(last, player) != player);
    }

    /// Of equals, the earliest in play.
    fn commonest(self) -> Option<Spot> {
        let spots = self.0.into_values().map(|(spot, _)| spot);
        spots.min_by_key(|spot| (Reverse(spot.players), spot.marks.len()))
    }
}

impl Study {
    /// Solving the board has `patience`, and so has replaying its tries.
    pub fn of(reported: &Reported, solver: &Solver, patience: Duration) -> Self {
        let mut referee = referee(&reported.content, solver, patience);
        let deadline = Instant::now() + patience.min(Duration::from_secs(1 << 24));
        let (mut tries, mut turns, mut stops) = (Vec::new(), Tally::default(), Tally::default());
        for (player, play) in reported.plays.iter().enumerate() {
            let traces = play.played.tries.iter().map(|tried| {
                let trace = (referee.trace)(tried, deadline);
                (Instant::now() < deadline).then_some(trace)
            });
            let Some(traces) = traces.collect::<Option<Vec<Trace>>>() else {
                break;
            };
            tries.push(Vec::from_iter(traces.iter().map(|it| it.tried.clone())));
            let sound = Vec::from_iter(traces.into_iter().filter(|it| it.tried.end.is_sound()));
            let last = sound.iter().rfind(|it| it.tried.moves > 0).or(sound.last());
            if let Some(last) = last.filter(|_| !sound.iter().any(|it| it.tried.end.is_won())) {
                // The robot is not in its picture.
                let robot = last.stop.marks.last().filter(|it| it.direction.is_none());
                stops.add(last.stop.clone(), robot.copied(), player);
            }
            for spot in sound.into_iter().filter_map(|it| it.wrong_turn) {
                let by = spot.marks.last().copied();
                turns.add(spot, by, player);
            }
        }
        let dropped = reported.plays.iter().map(|play| play.played.dropped);
        Self {
            minimum: referee.minimum,
            computed: referee.difficulty,
            figures: Figures::of(tries.iter().map(Vec::as_slice).zip(dropped)),
            tries,
            wrong_turn: turns.commonest(),
            stop: stops.commonest(),
        }
    }
}
