//! Each day's railway, junction and station. A date gives the same boards on every machine, in one version.

use serde::{Deserialize, Serialize};

use super::idea::Idea;
use super::making::one_for_idea;
use crate::railway::{Board, GenerateError, Goal};

/// The week starts gently and ends hard.
const DIFFICULTY_BY_WEEKDAY: [u8; 7] = [3, 4, 4, 5, 5, 6, 5];

/// A date, as the calendar gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub year: u32,
    pub month: u32,
    pub day: u32,
    pub days_from_monday: u32,
}

impl Day {
    /// The date as a number, such as 20270131.
    fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }

    fn difficulty(self) -> u8 {
        DIFFICULTY_BY_WEEKDAY[self.days_from_monday as usize % DIFFICULTY_BY_WEEKDAY.len()]
    }

    /// The kind's ideas take turns. Should the search fail for the day's, the next stands in.
    fn board(self, goal: Goal) -> Result<Board, GenerateError> {
        let ideas = Vec::from_iter(Idea::all().filter(|idea| idea.goal() == goal));
        let made = |later: usize| {
            let idea = ideas[(self.seed() as usize + later) % ideas.len()];
            one_for_idea(idea, self.seed(), self.difficulty())
        };
        (1..ideas.len()).fold(made(0), |board, later| board.or_else(|_| made(later)))
    }
}

pub fn daily_board(day: Day) -> Result<Board, GenerateError> {
    day.board(Goal::AnyLine)
}

pub fn daily_junction(day: Day) -> Result<Board, GenerateError> {
    day.board(Goal::Junction)
}

pub fn daily_station(day: Day) -> Result<Board, GenerateError> {
    day.board(Goal::Station)
}
