//! Levels made to order for an idea.

use super::case::Miss;
use super::idea::Idea;
use crate::railway::{Board, GenerateError, Goal, Request, assess, generate_wishing, solve};

/// The positions that a station's minimum may take while many are being tried.
const WORK_A_BOARD: usize = 20_000;
/// How far a board is from an idea if that is too much work to tell.
const UNKNOWN_DISTANCE: u32 = 8;
/// Harder boards take too long to make while a player waits.
const LAST_DIFFICULTY: u32 = 6;

impl Idea {
    /// That of its example. A search for an easier level would only waste its work.
    fn least_difficulty(self) -> u8 {
        assess(&self.example(), &solve(&self.example())).difficulty
    }
    /// The request, made lean and hard enough, with this idea's pieces, and its trains unless it has a number already.
    pub fn completed(self, mut request: Request) -> Request {
        request.difficulty = request.difficulty.max(self.least_difficulty());
        request.with.extend(self.row().with);
        if self.goal() != Goal::AnyLine {
            request.trains.get_or_insert(self.row().trains);
        }
        Request {
            lean: true,
            ..request
        }
    }
}

/// Lean levels that need the idea, and keep the promises of the request once it is [completed](Idea::completed).
pub fn generate_for_idea(
    idea: Idea,
    request: &Request,
    on_level: &(dyn Fn() + Sync),
) -> Result<Vec<Board>, GenerateError> {
    let distance = |board: &Board| match idea.verdict(board, WORK_A_BOARD) {
        Ok(_) => 0,
        Err(Miss::By(distance)) => distance,
        Err(Miss::TooMuchWork) => UNKNOWN_DISTANCE,
    };
    let other_kind = |kind, unwanted| {
        Err(GenerateError::OtherKind {
            idea: idea.name(),
            kind,
            unwanted,
        })
    };
    let is_station = request.with.iter().any(|piece| piece.makes_stations());
    match idea.goal() {
        Goal::AnyLine if is_station || request.trains.is_some() => {
            other_kind("plain railway levels", "trains, `stops` and `wagons`")
        }
        Goal::Junction if is_station => other_kind("junctions", "`stops` and `wagons`"),
        _ => generate_wishing(&idea.completed(request.clone()), Some(&distance), on_level),
    }
}

/// One level for a player who has won this many of them: a step harder for each.
pub fn fresh_for_idea(idea: Idea, seed: u64, won: u32) -> Result<Board, GenerateError> {
    let difficulty = u32::from(idea.least_difficulty())
        .saturating_add(won)
        .min(LAST_DIFFICULTY);
    one_for_idea(idea, seed, difficulty as u8)
}

pub(super) fn one_for_idea(idea: Idea, seed: u64, difficulty: u8) -> Result<Board, GenerateError> {
    let request = Request {
        seed,
        count: 1,
        size: None,
        difficulty,
        with: Vec::new(),
        trains: None,
        lean: true,
    };
    Ok(generate_for_idea(idea, &request, &|| {})?.remove(0))
}
