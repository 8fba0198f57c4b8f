//! The players of a junction.

use super::player::{Mistake, Player, Slip, Trial, Verdict};
use crate::railway::insight::greedy::{Habit, Play, luckiest_play, misses_minimum};
use crate::railway::insight::leg::first_leg;
use crate::railway::{Board, Solution, Way, ask, solve};
use crate::score::Energy;

pub fn trials(board: &Board, solution: &Solution, minimum: Energy) -> Vec<Trial> {
    let fails = |play: Play| mistake(board, &play, minimum).map_or(Verdict::Solves, Verdict::Fails);
    let by_habit = |habit| match misses_minimum(board, solution, habit) {
        Some(true) => fails(luckiest_play(board, habit)),
        Some(false) => Verdict::Solves,
        None => Verdict::Unknown,
    };
    let verdicts = [
        (Player::CheapestFirst, by_habit(Habit::CheapestFirst)),
        (Player::BestOrder, by_habit(Habit::BestOrder)),
        (Player::LooksAhead, fails(looking_ahead(board))),
    ];
    Vec::from(verdicts.map(|(player, verdict)| Trial { player, verdict }))
}

/// Ties go the solver's way.
fn looking_ahead(board: &Board) -> Play {
    let (mut position, mut ways) = (board.clone(), Vec::new());
    while let Some(way) = towards_the_cheapest_pair(&position) {
        position = way.played_on(&position);
        ways.push(way);
    }
    let spent = ways.iter().map(|way| way.cost).sum();
    let cost = position.is_won().then_some(spent);
    Play { ways, cost }
}

/// The first leg of the cheapest way to see two trains off, or the last one.
fn towards_the_cheapest_pair(board: &Board) -> Option<Way> {
    let tracks = board.waiting();
    let pairs = (0..tracks.len()).flat_map(|i| (0..i).map(move |j| [tracks[j], tracks[i]]));
    let answers = pairs.filter_map(|pair| Some(ask(&board.with_tracks(&pair).ok()?)));
    let cheapest = answers
        .filter(|it| it.cost().is_some())
        .min_by_key(|it| it.cost());
    first_leg(board, cheapest.unwrap_or_else(|| ask(board)).moves())
}

/// The first way of the play after which the minimum is out of reach.
fn mistake(board: &Board, play: &Play, minimum: Energy) -> Option<Mistake> {
    let (mut position, mut solution, mut spent) = (board.clone(), solve(board), Energy(0));
    for (trains_gone, way) in play.ways.iter().enumerate() {
        let may_go = (solution.best_orders().iter()).any(|order| order.first() == Some(&way.track));
        position = way.played_on(&position);
        solution = solve(&position);
        spent += way.cost;
        if solution.minimum().map(|rest| spent + rest) != Some(minimum) {
            return Some(Mistake {
                slip: match may_go {
                    true => Slip::WrongWay { after: trains_gone },
                    false => Slip::WrongTrain { after: trains_gone },
                },
                line: way.track,
                total: play.cost,
                minimum,
            });
        }
    }
    None
}
