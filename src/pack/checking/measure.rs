//! What solving a level tells of it.

use serde::{Deserialize, Serialize};

use crate::pack::level::Level;
use crate::railway::insight::{self, Trial};
use crate::railway::{self, Board, Cell, Column, Idea, Quality};

/// Finding the idle pieces solves a level again for each, and a junction in every order.
const MOST_PIECES: usize = 64;
const MOST_JUNCTION_PIECES: usize = 32;

/// Small enough to be kept for every level of a pack, which its solution is not.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Measure {
    /// The least energy; none for a robot level, or for a slide level that took too long.
    pub minimum: Option<u32>,
    /// The lines that cost the minimum; with trains, a best order.
    pub best: Vec<Column>,
    pub quality: Option<Quality>,
    /// Whether no play was found for the figure of a junction's runner-up.
    pub runner_up_is_bound: bool,
    pub trials: Vec<Trial>,
    /// The most telling first.
    pub ideas: Vec<Idea>,
    /// The top left cell of each piece that makes no difference; none if that is too much work to tell.
    pub idle: Option<Vec<Cell>>,
}

impl Measure {
    /// Of a railway level, a junction or a station. For any other it is empty.
    pub fn of(level: &Level) -> Self {
        let Some(railway) = level.content.railway() else {
            return Self::default();
        };
        let (board, solution) = (railway.board(), railway.solution());
        let Some(minimum) = solution.minimum() else {
            return Self::default();
        };
        Self {
            minimum: Some(minimum.0),
            best: railway.best(),
            quality: Some(railway::assess(board, solution)),
            runner_up_is_bound: (railway.runner_up()).is_some_and(|price| price.exact().is_none()),
            trials: insight::trials(board, solution),
            ideas: railway.ideas().into(),
            idle: idle_corners(board),
        }
    }
}

fn idle_corners(board: &Board) -> Option<Vec<Cell>> {
    let most = if board.is_junction() {
        MOST_JUNCTION_PIECES
    } else {
        MOST_PIECES
    };
    let idle = (board.vehicles().len() <= most).then(|| railway::idle_pieces(board))?;
    // A station may have a piece that takes too much work to judge.
    if idle.is_empty() && board.is_station() {
        railway::is_lean(board)?;
    }
    Some(
        idle.into_iter()
            .map(|id| board.vehicle(id).corner())
            .collect(),
    )
}
