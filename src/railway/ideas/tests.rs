use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::case::Case;
use super::step::{Marks, Step};
use super::*;
use crate::railway::insight::is_lean;
use crate::railway::samples::{
    board, boards, hold_the_signal, junction, junctions, station_cases, stations,
};
use crate::railway::{
    Board, Cell, Column, Edge, FULL_WORK, Goal, Move, Piece, Request, Train, ask, solve,
};
use crate::score::Energy;

fn idea(name: &str) -> Idea {
    Idea::named(name).unwrap()
}

/// Whoever needs the first needs the second.
fn implies(one: Idea, other: Idea) -> bool {
    let holds = [
        "wrong-holder",
        "put-back",
        "relay",
        "arrow-hold",
        "wagon-hold",
    ];
    match other.name() {
        "hold" => holds.contains(&one.name()),
        "open-road" => one.name() == "drawbridge",
        _ => false,
    }
}

#[test]
fn each_example_is_small_and_lean_and_needs_its_idea() {
    for idea in Idea::all() {
        let level = idea.example();
        assert!(ideas_of(&level).contains(&idea), "{idea:?}");
        assert_eq!(is_lean(&level), Some(true), "{idea:?}");
        assert!(level.height() * level.width() <= 42 && solve(&level).moves().len() <= 12);
        assert!((1..=3).contains(&idea.actors(&level).len()), "{idea:?}");
        let json = serde_json::to_string(&idea).unwrap();
        assert_eq!(json, format!("{:?}", idea.name()));
        assert_eq!(serde_json::from_str::<Idea>(&json).unwrap(), idea);
    }
    assert!(serde_json::from_str::<Idea>("\"luck\"").is_err());
}

#[test]
fn half_of_the_stations_ideas_do_without_the_hold() {
    let of_stations = Idea::all().filter(|idea| idea.goal() == Goal::Station);
    let (with, without): (Vec<_>, Vec<_>) =
        of_stations.partition(|it| ideas_of(&it.example()).contains(&idea("hold")));
    assert!(Idea::all().len() >= 24 && with.len() >= 6 && without.len() >= with.len());
}

#[test]
fn for_any_two_ideas_a_board_needs_one_and_not_the_other() {
    let more = include_str!("../../../tests/cases/ideas.txt").lines();
    let more = more.map(|code| Board::from_code(code).unwrap());
    let levels = Vec::from_iter(Idea::all().map(Idea::example).chain(more));
    let needs = Vec::from_iter(levels.iter().map(ideas_of));
    for one in Idea::all() {
        for other in Idea::all().filter(|&other| other != one) {
            let tells_apart = |(level, needed): (&Board, &Vec<Idea>)| {
                needed.contains(&one) && other.is_needed_by(level) == Some(false)
            };
            let is_told_apart = levels.iter().zip(&needs).any(tells_apart);
            assert_eq!(
                is_told_apart,
                !implies(one, other),
                "{one:?} without {other:?}"
            );
        }
    }
}

#[test]
fn each_idea_is_rare_among_random_boards_that_can_be_won() {
    const BOARDS: usize = 200;
    let kinds = [
        boards(6, 9, 40).boxed(),
        junctions(5, 7, 24).boxed(),
        stations(5, 6, 16).boxed(),
    ];
    let (mut runner, mut counts) = (TestRunner::deterministic(), BTreeMap::new());
    for kind in kinds {
        let random = std::iter::repeat_with(|| kind.new_tree(&mut runner).unwrap().current());
        let is_a_puzzle = |it: &Board| it.vehicles().len() >= 4 && ask(it).cost() > Some(Energy(1));
        for idea in random
            .filter(is_a_puzzle)
            .take(BOARDS)
            .flat_map(|level| ideas_of(&level))
        {
            *counts.entry(idea).or_insert(0) += 1;
        }
    }
    assert!(
        counts.len() >= 10 && counts.values().all(|count| 4 * count < BOARDS),
        "{counts:?}"
    );
}

#[test]
fn the_hold_agrees_with_a_plain_search() {
    for (level, case) in station_cases() {
        assert_eq!(
            idea("hold").is_needed_by(&level),
            Some(case.hold),
            "{:?}",
            level.rows()
        );
    }
}

#[test]
fn the_manuals_station_is_held_by_its_van_and_tucks_its_car_in() {
    let level = hold_the_signal();
    let at = |row, column| vec![level.at(Cell { row, column }).unwrap()];
    assert_eq!(ideas_of(&level)[0], idea("hold"));
    assert_eq!(idea("hold").actors(&level), at(3, 2));
    assert_eq!(idea("tuck-in").actors(&level), at(1, 0));
    assert_eq!(idea("airlock").actors(&level), []);
    assert!(!returns(&level) && returns(&idea("give-way").example()));
}

#[test]
fn a_level_that_is_won_or_cannot_be_needs_nothing() {
    for level in [board("1./1."), board("#1/1#"), junction("#.1", &[1, 3])] {
        assert!(Idea::all().all(|idea| idea.is_needed_by(&level) == Some(false)));
    }
}

#[test]
fn a_junction_too_large_to_search_keeps_only_the_ideas_of_the_cut() {
    let tall = |name| idea(name).example().resized(Edge::Bottom, 10).unwrap();
    assert_eq!(idea("shuttle").is_needed_by(&tall("shuttle")), None);
    assert!(!ideas_of(&tall("shuttle")).contains(&idea("shuttle")));
    assert!(ideas_of(&tall("favour")).contains(&idea("favour")));
}

#[test]
fn a_railway_is_sharp_if_few_lines_win_and_the_emptiest_loses() {
    let facts = |rows| {
        let (level, solution) = (board(rows), solve(&board(rows)));
        let within = lines_within_energy(&level, &solution);
        (
            within,
            tempting_line(&level, &solution),
            is_sharp(&level, &solution),
        )
    };
    assert_eq!(
        facts("....A/....A/....A/.BCD./1BCD."),
        (3, Some(Column(0)), true)
    );
    assert_eq!(
        facts("111..11/1..1111/111.11./1.11.11"),
        (4, Some(Column(4)), false)
    );
}

fn request(with: &[Piece], trains: Option<usize>) -> Request {
    Request {
        seed: 1,
        count: 2,
        size: None,
        difficulty: 3,
        with: with.into(),
        trains,
        lean: false,
    }
}

#[test]
fn levels_made_for_an_idea_are_lean_and_need_it() {
    for idea in ["staircase", "there-and-back", "hold"].map(idea) {
        let mut levels = generate_for_idea(idea, &request(&[], None), &|| {}).unwrap();
        levels.push(fresh_for_idea(idea, 1, 0).unwrap());
        for level in levels {
            assert!(
                ideas_of(&level).contains(&idea) && is_lean(&level) == Some(true),
                "{idea:?}"
            );
        }
    }
}

#[test]
fn an_idea_refuses_to_be_made_into_another_kind_of_level() {
    for (name, request) in [
        ("queue", request(&[], Some(2))),
        ("queue", request(&[Piece::Stops], None)),
        ("favour", request(&[Piece::Wagons], None)),
    ] {
        let error = generate_for_idea(idea(name), &request, &|| {}).unwrap_err();
        assert!(error.to_string().contains("is an idea of"), "{error}");
    }
}

#[test]
fn a_days_three_boards_are_lean_and_each_needs_an_idea() {
    let day = Day {
        year: 2027,
        month: 1,
        day: 4,
        days_from_monday: 0,
    };
    let levels = [daily_board(day), daily_junction(day), daily_station(day)].map(Result::unwrap);
    assert_eq!(
        levels.each_ref().map(Board::goal),
        [Goal::AnyLine, Goal::Junction, Goal::Station]
    );
    assert!(
        levels
            .iter()
            .all(|it| !ideas_of(it).is_empty() && is_lean(it) == Some(true))
    );
}

/// Whether some win for this much has no vehicle turn round, by trying every move.
fn wins_with_no_turn(position: &Board, left: Energy, made: &mut Vec<Move>) -> bool {
    position.is_won()
        || position.legal_moves().any(|step| {
            let (after, left) = (
                position.after(step).unwrap(),
                left.checked_sub(position.step_cost(step)),
            );
            let turns = made
                .iter()
                .any(|it| it.vehicle == step.vehicle && *it != step);
            let Some(left) = left.filter(|&left| !turns && ask(&after).cost() == Some(left)) else {
                return false;
            };
            made.push(step);
            let wins = wins_with_no_turn(&after, left, made);
            made.pop();
            wins
        })
}

#[test]
fn what_every_best_solution_has_agrees_with_trying_them_all() {
    let examples = Idea::all()
        .filter(|idea| idea.goal() != Goal::AnyLine)
        .map(Idea::example);
    let cases = station_cases().map(|(level, _)| level);
    let mut verdicts = Vec::new();
    for level in examples.chain(cases) {
        let Some(case) = Case::new(&level, FULL_WORK)
            .ok()
            .filter(|it| it.moves.len() <= 8)
        else {
            continue;
        };
        let verdict =
            case.every_play(|step: &Step, marks: &mut Marks| marks.turns(step.made).then(Vec::new));
        assert_eq!(
            verdict.is_err(),
            wins_with_no_turn(&level, case.minimum, &mut Vec::new()),
            "{}",
            level.code()
        );
        verdicts.push(verdict);
    }
    assert!(verdicts.iter().any(Result::is_ok) && verdicts.contains(&Err(case::BY_HALF)));
}

fn mirrored(level: &Board) -> Board {
    let (height, width, gauge) = (level.height(), level.width(), level.gauge());
    let vehicles = Vec::from_iter(level.pieces().iter().map(|it| it.mirrored(width)));
    let turned = |train: &Train| Train {
        track: Column(width - gauge - train.track.0),
        ..*train
    };
    let trains = Vec::from_iter(level.trains().iter().map(turned));
    if level.is_station() {
        return Board::station(height, width, vehicles, &trains).unwrap();
    }
    let railway = Board::new(height, width, gauge, vehicles).unwrap();
    let tracks = Vec::from_iter(trains.iter().map(|train| train.track));
    railway.with_tracks(&tracks).unwrap_or(railway)
}

proptest! {
    #![proptest_config(crate::seeded::seeded(384))]

    /// The solver breaks ties leftwards, so this shows that no verdict rests on its own solution alone.
    #[test]
    fn fuzz_a_mirror_image_needs_the_same_ideas_and_each_has_actors(
        level in prop_oneof![boards(5, 7, 24), junctions(4, 6, 16), stations(4, 5, 12)],
    ) {
        let ideas = ideas_of(&level);
        prop_assert_eq!(&ideas, &ideas_of(&mirrored(&level)), "{}", level.code());
        prop_assert!(ideas.iter().all(|idea| !idea.actors(&level).is_empty()), "{}", level.code());
    }
}
