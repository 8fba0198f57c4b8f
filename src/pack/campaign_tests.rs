//! What the shipped railway packs promise as a whole. docs/campaign.md lists the bounds.

use std::collections::HashSet;

use super::{Content, Level, Line, Pack, RailwayLevel, SHIPPED, THEMES, Text};
use crate::railway::{Board, Goal, Idea, Move, Piece, Quality, assess, is_lean, is_sharp, returns};
use crate::score::Energy;

type Rule = fn(&Board) -> bool;

/// Every rule but the first level's, in the order that they arrive, each with its country's place on the line.
const RULES: [(usize, Rule); 10] = [
    (0, |board| Piece::Long.is_on(board)),
    (0, Board::has_trains),
    (1, |board| Piece::Tall.is_on(board)),
    (1, |board| board.trains().iter().any(|it| it.to.is_some())),
    (3, |board| Piece::Rocks.is_on(board)),
    (4, |board| Piece::OneWay.is_on(board)),
    (5, |board| Piece::Double.is_on(board)),
    (5, |board| Piece::Wagons.is_on(board)),
    (6, |board| Piece::Heavy.is_on(board)),
    (7, |board| board.trains().iter().any(|it| it.from.is_some())),
];

/// The countries with no new rule, and the idea by which each turns an old one against the player.
const TWISTS: [(usize, &str); 3] = [(2, "hold"), (8, "wagon-hold"), (9, "put-back")];

fn shipped() -> Vec<Pack> {
    let mut files = Vec::from_iter(SHIPPED.files());
    files.sort_by_key(|file| file.path());
    files.retain(|file| super::is_pack_file(file.path()));
    let packs = (files.iter()).map(|file| Pack::parse("shipped", file.contents()).unwrap());
    packs.collect()
}

fn countries() -> Vec<Pack> {
    let packs = shipped().into_iter();
    packs.filter(|pack| pack.line == Line::Main).collect()
}

fn levels(packs: &[Pack]) -> impl Iterator<Item = &Level> {
    packs.iter().flat_map(|pack| &pack.levels)
}

fn main_line(packs: &[Pack]) -> Vec<&Level> {
    levels(packs).filter(|level| level.is_main()).collect()
}

fn railway(level: &Level) -> &RailwayLevel {
    level.content.railway().expect(&level.id)
}

fn board(level: &Level) -> &Board {
    railway(level).board()
}

fn quality(level: &Level) -> Quality {
    assess(board(level), railway(level).solution())
}

fn needs(level: &Level, idea: &str) -> bool {
    railway(level).ideas().iter().any(|it| it.name() == idea)
}

fn count(levels: &[&Level], is: impl Fn(&Level) -> bool) -> usize {
    levels.iter().filter(|level| is(level)).count()
}

/// Whether every play in which no vehicle turns round wins, and within the energy.
fn cannot_be_failed(board: &Board, made: &[Move], energy: Energy) -> bool {
    let turns = |step: &Move| {
        (made.iter()).any(|it| it.vehicle == step.vehicle && it.direction != step.direction)
    };
    let steps = Vec::from_iter(board.legal_moves().filter(|step| !turns(step)));
    let wins = |&step: &Move| {
        let (next, made) = (board.after(step).unwrap(), [made, &[step]].concat());
        (energy.checked_sub(board.step_cost(step)))
            .is_some_and(|left| cannot_be_failed(&next, &made, left))
    };
    board.is_won() || !steps.is_empty() && steps.iter().all(wins)
}

#[test]
fn ten_countries_have_their_landscapes_and_texts() {
    let packs = countries();
    assert_eq!(
        Vec::from_iter(packs.iter().map(|pack| &pack.id)),
        THEMES[..10]
    );
    assert!(
        packs
            .iter()
            .all(|pack| pack.theme.as_ref() == Some(&pack.id))
    );
    for level in levels(&packs) {
        let fits = |text: &Text, limit| {
            let is_short = |said: &str| said.chars().count() < limit;
            ["en", "es"].map(|it| text.exactly(it).is_some_and(is_short)) == [true; 2]
        };
        let mut short = level.note.iter().chain([level.name.as_ref().unwrap()]);
        assert!(short.all(|text| fits(text, 90)), "{}", level.id);
        assert!(level.depot || level.idea.is_some(), "{}", level.id);
        if let Some(idea) = &level.idea {
            let has_sums = |language| idea.exactly(language).unwrap().contains(char::is_numeric);
            assert!(
                fits(idea, 125) && !has_sums("en") && !has_sums("es"),
                "{}",
                level.id
            );
        }
    }
}

/// Each line of the file is a pack, a level, and the FNV-1a digest of the board as it was released.
/// A robot level's line ends with the par that it had, which may fall and never rise.
#[test]
fn every_released_level_keeps_its_pack_id_and_board() {
    let written = |level: &Level, par: Option<&&str>| match &level.content {
        Content::Railway(railway) => {
            let (rows, costs) = (railway.written_rows().join("/"), railway.written_costs());
            let tracks = String::from_iter(railway.tracks().iter().map(|it| format!(" {it}")));
            format!("{rows} {} {costs:?}{tracks}", railway.gauge())
        }
        Content::Slide(puzzle) => format!("{} to {}", puzzle.board(), puzzle.goal()),
        Content::Robot(robot) => {
            let rows = robot.field.rows().join("/");
            let par: u32 = par.unwrap().parse().unwrap();
            assert!(robot.bytes <= par, "{}", level.id);
            format!("{rows} {:?} {par}", robot.grey)
        }
    };
    let mix = |digest: u32, byte| (digest ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let packs = shipped();
    let released = include_str!("../../tests/formats/released-levels.txt").lines();
    assert_eq!(released.clone().count(), 250);
    for line in released {
        let words = Vec::from_iter(line.split(' '));
        let pack = packs.iter().find(|pack| pack.id == words[0]).expect(line);
        let level = pack.levels.iter().find(|level| level.id == words[1]);
        let digest = written(level.expect(line), words.get(3))
            .bytes()
            .fold(0x811c_9dc5, mix);
        assert_eq!(format!("{digest:08x}"), words[2], "{line}");
    }
}

#[test]
fn the_line_has_enough_of_each_kind_and_brings_each_early() {
    let packs = countries();
    let main = main_line(&packs);
    assert_eq!(main[0].id, "first-spike");
    assert!(main.iter().any(|level| level.id == "first-line"));
    for (goal, least, within) in [
        (Goal::AnyLine, 18, 1),
        (Goal::Junction, 18, 6),
        (Goal::Station, 30, 14),
    ] {
        let is_one = |level: &Level| board(level).goal() == goal;
        assert!(
            count(&main, is_one) >= least && count(&main[..within], is_one) > 0,
            "{goal:?}"
        );
    }
    let is_blunt =
        |it: &Level| !board(it).has_trains() && !is_sharp(board(it), railway(it).solution());
    assert!(count(&main, is_blunt) <= 5);

    let mut seen = HashSet::new();
    for level in levels(&packs) {
        assert!(seen.insert(board(level).canonical()), "{}", level.id);
    }
}

#[test]
fn the_stations_are_small_and_knots_of_many_sorts() {
    let packs = countries();
    let mut stations = main_line(&packs);
    stations.retain(|level| board(level).is_station());
    let median = |size: fn(&Level) -> usize| {
        let mut sizes = Vec::from_iter(stations.iter().map(|level| size(level)));
        sizes.sort_unstable();
        sizes[sizes.len() / 2]
    };
    assert!(median(|level| board(level).vehicles().len()) <= 7);
    assert!(median(|level| railway(level).solution().moves().len()) <= 14);

    let mut knots = stations;
    knots.retain(|level| quality(level).knot == Some(true));
    assert!(knots.len() >= 24);
    assert!(count(&knots, |level| !needs(level, "hold")) >= 9);
    assert!(count(&knots, |level| Piece::Wagons.is_on(board(level))) >= 7);
    assert!(count(&knots, |level| returns(board(level))) >= 5);
}

#[test]
fn a_rule_arrives_alone_on_a_board_that_cannot_be_failed_and_the_next_level_has_it() {
    let packs = countries();
    let on_the_line = Vec::from_iter(levels(&packs).filter(|level| !level.depot));
    let lessons = RULES.map(|(country, is_on)| {
        let place = on_the_line.iter().position(|it| is_on(board(it))).unwrap();
        let (lesson, test) = (on_the_line[place], on_the_line[place + 1]);
        assert!(packs[country].levels.contains(lesson), "{}", lesson.id);
        assert!(
            lesson.is_main() && test.is_main() && is_on(board(test)),
            "{}",
            lesson.id
        );
        let energy = railway(lesson).solution().minimum().unwrap() + Energy(3);
        assert!(
            cannot_be_failed(board(lesson), &[], energy),
            "{}",
            lesson.id
        );
        place
    });
    assert!(lessons.is_sorted_by(|one, next| one < next));

    // The three levels before the first lesson teach the game itself.
    for (place, level) in on_the_line.iter().enumerate().skip(3) {
        assert_eq!(
            level.teaches.is_none(),
            lessons.contains(&place),
            "{}",
            level.id
        );
    }
}

#[test]
fn each_country_brings_something_gets_harder_and_ends_by_joining_it_to_an_earlier_rule() {
    for (country, pack) in countries().chunks(1).enumerate() {
        let main = main_line(pack);
        let last = main[main.len() - 1];
        let in_last = Vec::from_iter(RULES.iter().filter(|(_, is_on)| is_on(board(last))));
        let is_brought = match TWISTS.iter().find(|twist| twist.0 == country) {
            Some(&(_, idea)) => main[0].teaches.as_deref() == Some(idea) && needs(last, idea),
            None => in_last.last().is_some_and(|rule| rule.0 == country),
        };
        assert!(is_brought && in_last.len() >= 2, "{}", last.id);

        let total = |half: &[&Level]| half.iter().map(|it| quality(it).rating).sum::<u32>();
        let half = main.len() / 2;
        assert!(
            total(&main[..half]) < total(&main[main.len() - half..]),
            "{}",
            pack[0].id
        );
    }
}

#[test]
fn every_idea_is_taught_by_a_few_lean_levels_and_never_twice_running() {
    let packs = countries();
    let main = main_line(&packs);
    for idea in Idea::all().map(Idea::name) {
        let teaches = |level: &Level| level.teaches.as_deref() == Some(idea);
        let teachers = Vec::from_iter(levels(&packs).filter(|level| teaches(level)));
        assert!(count(&main, teaches) >= 1 && teachers.len() <= 5, "{idea}");
        assert!(
            main.windows(2).all(|pair| count(pair, teaches) < 2),
            "{idea}"
        );
        for level in teachers {
            assert!(
                needs(level, idea) && is_lean(board(level)) == Some(true),
                "{}",
                level.id
            );
        }
    }
}

#[test]
fn the_sidings_are_small_and_need_two_ideas_each() {
    let packs = countries();
    let sidings = Vec::from_iter(levels(&packs).filter(|level| level.siding));
    assert!((15..=30).contains(&sidings.len()));
    for level in sidings {
        // An idea that comes with another is not a second one.
        let has = |ideas: &[&str]| ideas.iter().any(|idea| needs(level, idea));
        let is_its_own = |idea: &&Idea| match idea.name() {
            "mirage" | "wall" => false,
            "hold" => !has(&[
                "wrong-holder",
                "put-back",
                "relay",
                "arrow-hold",
                "wagon-hold",
            ]),
            "open-road" => !has(&["drawbridge"]),
            _ => true,
        };
        let ideas = railway(level).ideas().iter().filter(is_its_own).count();
        assert!(
            ideas >= 2 && board(level).vehicles().len() <= 9,
            "{}",
            level.id
        );
    }
}
