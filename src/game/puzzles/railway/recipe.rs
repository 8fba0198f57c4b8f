//! Boards that the game makes for itself.

use serde::{Deserialize, Serialize};

use crate::game::platform::{Errand, Workshop};
use crate::pack::{Content, RailwayLevel};
use crate::railway::{
    Day, Idea, daily_board, daily_junction, daily_station, fresh_board, fresh_for_idea,
    fresh_junction, fresh_station,
};

#[derive(Serialize, Deserialize)]
pub enum Recipe {
    Daily(Day),
    DailyJunction(Day),
    DailyStation(Day),
    Line {
        seed: u64,
        difficulty: u8,
    },
    Junction {
        seed: u64,
        difficulty: u8,
    },
    Station {
        seed: u64,
        difficulty: u8,
    },
    /// After so many such boards have been won.
    Needing {
        idea: Idea,
        seed: u64,
        won: u32,
    },
}

impl Errand for Recipe {
    type Answer = Option<Content>;

    fn run(self, _: &Workshop) -> Self::Answer {
        let board = match self {
            Self::Daily(day) => daily_board(day),
            Self::DailyJunction(day) => daily_junction(day),
            Self::DailyStation(day) => daily_station(day),
            Self::Line { seed, difficulty } => fresh_board(seed, difficulty),
            Self::Junction { seed, difficulty } => fresh_junction(seed, difficulty),
            Self::Station { seed, difficulty } => fresh_station(seed, difficulty),
            Self::Needing { idea, seed, won } => fresh_for_idea(idea, seed, won),
        };
        Some(Content::Railway(RailwayLevel::new(board.ok()?)))
    }
}
