use proptest::prelude::*;

use super::oracle::{any_board, explainers, is_on, line_cost, own_price, shipped_boards};
use crate::railway::insight::greedy::{Habit, luckiest_play};
use crate::railway::insight::{Player, Slip, Trial, Verdict, trials};
use crate::railway::samples::{board, junction, junction_cases};
use crate::railway::{Board, Column, Direction, Kind, assess, solve};
use crate::seeded::seeded;

/// What the first three players make of a line.
fn estimate(board: &Board, player: Player, line: Column) -> Option<u32> {
    let blockers = board.vehicles().filter(|&(id, _)| is_on(board, id, line));
    let span = line.0..line.0 + board.gauge();
    let prices = blockers.map(|(id, vehicle)| match player {
        _ if vehicle.kind == Kind::Rock => None,
        Player::CountsCells => Some(
            vehicle
                .cells()
                .filter(|cell| span.contains(&cell.column))
                .count() as u32,
        ),
        Player::AddsCosts => Some(vehicle.step_cost.0),
        _ => (Direction::SIDEWAYS
            .into_iter()
            .filter_map(|way| own_price(board, line, id, way)))
        .min(),
    });
    prices.sum()
}

fn check_trial(board: &Board, trial: &Trial, minimum: u32) {
    let Trial { player, verdict } = trial;
    let chosen = || {
        let least = (board
            .lines()
            .filter_map(|line| estimate(board, *player, line)))
        .min();
        (board.lines()).filter(move |&line| estimate(board, *player, line) == least)
    };
    let is_best = |line| line_cost(board, line) == Some(minimum);
    if *player <= Player::AddsCosts {
        assert_eq!(chosen().all(is_best), *verdict == Verdict::Solves);
        assert_eq!(chosen().any(is_best), !matches!(verdict, Verdict::Fails(_)));
    }
    let Some(mistake) = verdict.mistake() else {
        return;
    };
    let total = mistake.total.map(|total| total.0);
    assert!(mistake.minimum.0 == minimum && total.is_none_or(|total| total > minimum));
    assert!(*player > Player::PricesAlone || chosen().any(|line| line == mistake.line));
    assert!(*player > Player::AddsCosts || total == line_cost(board, mistake.line));
    assert!(
        *player != Player::CheapestFirst
            || mistake.total == luckiest_play(board, Habit::CheapestFirst).cost
    );
    let may_start = (solve(board).best_orders().iter()).any(|order| order[0] == mistake.line);
    let holds = match mistake.slip {
        Slip::WrongLine => !is_best(mistake.line),
        Slip::CheaperWays => is_best(mistake.line),
        Slip::WrongTrain { after: 0 } => !may_start,
        Slip::WrongWay { after: 0 } => may_start,
        Slip::WrongTrain { after } | Slip::WrongWay { after } => after + 1 < board.waiting().len(),
    };
    assert!(
        holds,
        "{trial:?} on {:?} {:?}",
        board.rows(),
        board.tracks()
    );
}

fn check_trials(board: &Board) {
    let solution = solve(board);
    let trials = trials(board, &solution);
    assert_eq!(trials.is_empty(), solution.minimum().is_none());
    for trial in &trials {
        check_trial(board, trial, solution.minimum().unwrap().0);
        let [english, spanish] = explainers().map(|explainer| explainer.trial(board, trial));
        assert_ne!(english, spanish);
    }
}

fn failures(board: &Board) -> Vec<Player> {
    let trials = trials(board, &solve(board)).into_iter();
    let failed = trials.filter(|trial| matches!(trial.verdict, Verdict::Fails(_)));
    failed.map(|trial| trial.player).collect()
}

#[test]
fn each_player_follows_its_rule_on_the_shipped_levels() {
    shipped_boards().for_each(|board| check_trials(&board));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn and_on_any_board(board in any_board()) {
        check_trials(&board);
    }
}

#[test]
fn the_junction_players_fail_where_an_independent_judge_says() {
    for (board, case) in junction_cases().step_by(3) {
        check_trials(&board);
        let failed = failures(&board);
        assert_eq!(failed.contains(&Player::CheapestFirst), case.deceptive);
        assert_eq!(failed.contains(&Player::BestOrder), case.deep);
        assert!(!failed.contains(&Player::LooksAhead) || board.waiting().len() > 2);
    }
}

#[test]
fn a_level_that_beats_more_players_rates_higher() {
    let boards = [
        board("111..11/1..1111/111.11./1.11.11"),
        junction("...11/..22.", &[3, 4]),
        board("F1....AA./FG.I..AAE/FG1I...DE/.H.I1B.D./.H..JBC1./....J1C.."),
    ];
    assert_eq!(
        boards.each_ref().map(|board| failures(board).len()),
        [0, 2, 4]
    );
    let points = boards.map(|board| assess(&board, &solve(&board)).rating);
    assert!(
        points.is_sorted_by(|easier, harder| easier < harder),
        "{points:?}"
    );
}
