//! How the players of one board fared, in numbers.

use serde::{Deserialize, Serialize};

use super::trace::{End, Tried};
use crate::score::Stars;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub players: usize,
    pub won: usize,
    /// How many players' best win had no stars, one, two and three.
    pub stars: [usize; 4],
    pub gave_up: usize,
    /// These four are the sums of all players'.
    pub tries: u64,
    pub moves: u64,
    pub undos: u64,
    pub hints: u64,
    /// The median time to a first win, or to giving up.
    pub seconds: Option<u64>,
    /// The median difficulty, from 1 to 10.
    pub measured: Option<u8>,
}

impl Figures {
    /// From each player's tries, and how many more were dropped.
    pub(super) fn of<'a>(players: impl Iterator<Item = (&'a [Tried], u32)>) -> Self {
        let (mut figures, mut times, mut marks) = (Self::default(), Vec::new(), Vec::new());
        for (tries, dropped) in players {
            let tries = Vec::from_iter(tries.iter().filter(|it| it.end.is_sound()));
            if tries.is_empty() {
                continue;
            }
            let first_win = tries.iter().position(|it| it.end.is_won());
            figures.players += 1;
            figures.won += usize::from(first_win.is_some());
            figures.gave_up += usize::from(first_win.is_none());
            if let Some(best) = tries.iter().filter_map(|it| stars(it)).max() {
                figures.stars[best.count() as usize] += 1;
            }
            figures.tries += tries.len() as u64 + u64::from(dropped);
            figures.moves += sum(&tries, |it| it.moves);
            figures.undos += sum(&tries, |it| it.undos);
            figures.hints += sum(&tries, |it| it.hints);
            let until_won = &tries[..first_win.map_or(tries.len(), |index| index + 1)];
            let seconds = (sum(until_won, |it| it.ms) + 500) / 1000;
            times.push(seconds);
            marks.extend(difficulty(until_won, seconds));
        }
        figures.seconds = median(times);
        figures.measured = median(marks).map(|mark| mark as u8);
        figures
    }
}

fn sum(tries: &[&Tried], part: fn(&Tried) -> u32) -> u64 {
    tries.iter().map(|it| u64::from(part(it))).sum()
}

fn stars(tried: &Tried) -> Option<Stars> {
    match tried.end {
        End::Won(stars) => stars,
        _ => None,
    }
}

/// What a board was to one player, up to their first win. docs/reports.md states the rule. One who only looked says
/// nothing of it.
fn difficulty(tries: &[&Tried], seconds: u64) -> Option<u64> {
    let last = tries.last()?;
    if !last.end.is_won() {
        return (sum(tries, |it| it.moves) > 0).then_some(10);
    }
    let doublings = (seconds / 10).max(1).ilog2();
    let missed = stars(last).map_or(0, |stars| Stars::ALL.count() - stars.count());
    let help = 2 * u32::from(sum(tries, |it| it.hints) > 0);
    Some((1 + doublings + missed + help).min(10).into())
}

/// Of an even number, halfway between the middle two, rounded up.
fn median(mut values: Vec<u64>) -> Option<u64> {
    values.sort_unstable();
    let lower = values.get(values.len().checked_sub(1)? / 2)?;
    Some((lower + values[values.len() / 2]).div_ceil(2))
}

/// Minutes and seconds.
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
