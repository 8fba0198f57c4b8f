//! What the shipped railway packs promise as a whole. docs/ideas.md has the figures.

use std::collections::HashSet;

use super::{Content, Level, Line, Pack, RailwayLevel, SHIPPED, THEMES, Text};
use crate::railway::insight::{Verdict, trials};
use crate::railway::{Board, Piece, Quality, assess, is_lean};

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

fn railway(level: &Level) -> &RailwayLevel {
    match &level.content {
        Content::Railway(railway) => railway,
        _ => panic!("{} is not a railway level", level.id),
    }
}

fn main_line(packs: &[Pack]) -> Vec<&RailwayLevel> {
    let main = levels(packs).filter(|level| !level.siding);
    main.map(railway).collect()
}

fn sidings(packs: &[Pack]) -> Vec<&RailwayLevel> {
    let sidings = levels(packs).filter(|level| level.siding);
    sidings.map(railway).collect()
}

/// Main levels and sidings that are not junctions.
fn plain(packs: &[Pack]) -> Vec<&RailwayLevel> {
    let railways = levels(packs).map(railway);
    railways.filter(|level| level.tracks().is_empty()).collect()
}

fn fits_in_both_languages(text: Option<&Text>, limit: usize) -> bool {
    let fits = |language| Some(text?.exactly(language)?.chars().count() < limit);
    ["en", "es"].map(fits) == [Some(true); 2]
}

fn quality(level: &RailwayLevel) -> Quality {
    assess(level.board(), level.solution())
}

/// In hundredths.
fn mean_difficulty(levels: &[&RailwayLevel]) -> usize {
    let ratings = levels
        .iter()
        .map(|level| usize::from(quality(level).difficulty));
    100 * ratings.sum::<usize>() / levels.len()
}

#[test]
fn ten_countries_have_their_landscapes_and_texts() {
    let packs = countries();
    assert_eq!(
        Vec::from_iter(packs.iter().map(|pack| &pack.id)),
        THEMES[..10]
    );
    for pack in &packs {
        assert_eq!(pack.theme.as_ref(), Some(&pack.id));
        assert!(pack.levels.len() >= 12);
        for level in &pack.levels {
            for text in level.note.iter().chain([level.name.as_ref().unwrap()]) {
                assert!(fits_in_both_languages(Some(text), 90), "{}", level.id);
            }
            let has_idea = fits_in_both_languages(level.idea.as_ref(), 125);
            assert!(level.siding || has_idea, "{}", level.id);
        }
    }
}

/// Each line of the file is a pack, a level, and the FNV-1a digest of the board that version 1 shipped.
/// A robot level's line ends with the par that it had, which may fall and never rise.
#[test]
fn every_released_level_keeps_its_pack_id_and_board() {
    let written = |level: &Level, par: Option<&&str>| match &level.content {
        Content::Railway(railway) => {
            assert!(railway.tracks().is_empty());
            let (rows, costs) = (railway.written_rows().join("/"), railway.written_costs());
            format!("{rows} {} {costs:?}", railway.gauge())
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
    assert_eq!(released.clone().count(), 175);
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
fn each_country_has_a_short_main_line_with_its_sidings_spread_along_it() {
    for pack in countries().chunks(1) {
        assert!((6..=9).contains(&main_line(pack).len()), "{}", pack[0].id);
        let mut branches = pack[0].levels.split(|level| !level.siding);
        assert!(branches.all(|branch| branch.len() <= 2), "{}", pack[0].id);
    }
}

#[test]
fn the_main_line_is_lean_deceptive_and_small() {
    let packs = countries();
    let main = main_line(&packs);
    let percent = |is: fn(&RailwayLevel) -> bool| {
        100 * main.iter().filter(|level| is(level)).count() / main.len()
    };
    assert!(percent(|level| is_lean(level.board()) == Some(true)) >= 80);
    assert!(percent(|level| quality(level).deceptive) >= 70);
    assert_eq!(percent(|level| quality(level).unique), 100);

    let mut pieces = Vec::from_iter(main.iter().map(|level| level.board().vehicles().len()));
    pieces.sort_unstable();
    assert!(pieces[pieces.len() / 2] <= 14);
    for level in main {
        let (board, pieces) = (level.board(), level.board().vehicles().len());
        let earns_its_size = pieces <= 18 && quality(level).deep;
        assert!(pieces <= 14 || earns_its_size, "{:?}", board.rows());
        assert!(board.height() <= 7 && board.width() <= 10);
        assert!(board.rows().iter().all(|row| row.contains(|c| c != '.')));
    }
}

#[test]
fn junctions_start_in_the_second_country_and_share_the_line_with_plain_levels() {
    let packs = countries();
    let junctions = |packs| {
        let mut main = main_line(packs);
        main.retain(|level| level.board().is_junction());
        main
    };
    assert!(junctions(&packs[..1]).is_empty() && !junctions(&packs[..2]).is_empty());
    let junctions = junctions(&packs);
    assert!(junctions.len() >= 35);
    assert!(junctions.iter().filter(|level| quality(level).deep).count() >= 15);
    assert!(main_line(&packs).len() - junctions.len() >= 30);
    for level in junctions {
        assert_eq!(level.board().waiting(), level.tracks());
    }
}

#[test]
fn a_tall_vehicle_and_a_surprise_come_within_six_levels() {
    let packs = countries();
    assert_eq!(packs[0].levels[0].id, "first-spike");
    let opening = &main_line(&packs)[..6];
    assert!(opening.iter().any(|level| Piece::Tall.is_on(level.board())));
    assert!(opening.iter().any(|level| quality(level).deceptive));
}

#[test]
fn the_main_line_gets_harder_and_each_country_ends_deep() {
    let packs = countries();
    for pack in packs.chunks(1) {
        let main = main_line(pack);
        let (first, second) = main.split_at(main.len() / 2);
        assert!(
            mean_difficulty(first) < mean_difficulty(second),
            "{}",
            pack[0].id
        );
        assert!(quality(main.last().unwrap()).deep, "{}", pack[0].id);
    }
    let means = Vec::from_iter(packs.chunks(2).map(|two| mean_difficulty(&main_line(two))));
    assert!(means.is_sorted(), "{means:?}");
}

#[test]
fn the_last_level_defeats_every_simulated_player() {
    let packs = countries();
    let last = main_line(&packs).pop().unwrap();
    let trials = trials(last.board(), last.solution());
    assert!(
        trials
            .iter()
            .all(|trial| matches!(trial.verdict, Verdict::Fails(_)))
    );
    assert_eq!(trials.len(), 3);
}

#[test]
fn nearly_all_are_unique_most_deceptive_and_many_deep() {
    let packs = countries();
    let qualities = Vec::from_iter(plain(&packs).into_iter().map(quality));
    let count = |is: fn(&&Quality) -> bool| qualities.iter().filter(is).count();
    assert!(qualities.len() >= 120);
    assert!(count(|level| level.unique) * 10 >= qualities.len() * 9);
    assert!(count(|level| level.deceptive) * 10 >= qualities.len() * 7);
    assert!(count(|level| level.deep) >= 30);
}

#[test]
fn a_main_level_with_a_note_brings_each_piece_in_turn_and_each_is_well_used() {
    let packs = countries();
    let assert_brought_by = |country: usize, has_it: &dyn Fn(&Board) -> bool| {
        let first = levels(&packs).find(|level| has_it(railway(level).board()));
        let first = first.unwrap();
        assert!(!first.siding && first.note.is_some(), "{}", first.id);
        assert!(packs[country].levels.contains(first), "{}", first.id);
    };
    use Piece::*;
    for (country, piece) in [0, 1, 3, 4, 5, 6]
        .into_iter()
        .zip([Tall, Long, Rocks, OneWay, Double, Heavy])
    {
        assert_brought_by(country, &|board| piece.is_on(board));
        let uses = plain(&packs)
            .into_iter()
            .filter(|level| piece.is_on(level.board()));
        assert!(uses.count() >= 12, "{piece:?}");
    }
    for (country, trains) in [(1, 2), (3, 3), (7, 4)] {
        assert_brought_by(country, &|board| board.tracks().len() >= trains);
    }
}

#[test]
fn it_starts_with_one_move_and_the_first_deep_level_is_small() {
    let packs = countries();
    let levels = plain(&packs);
    assert_eq!(levels[0].solution().moves().len(), 1);
    let first_deep = levels.iter().find(|level| quality(level).deep).unwrap();
    assert!(first_deep.board().vehicles().len() <= 12);
}

#[test]
fn the_sidings_difficulty_rises_within_each_country_and_over_the_whole() {
    let packs = countries();
    let mut means = Vec::new();
    for pack in packs.chunks(1) {
        let levels = sidings(pack);
        let thirds = levels.chunks(levels.len().div_ceil(3));
        assert!(thirds.map(mean_difficulty).is_sorted(), "{}", pack[0].id);
        means.push(mean_difficulty(&levels));
    }
    assert!(means.is_sorted(), "{means:?}");
}

#[test]
fn boards_are_readable_short_to_play_and_all_different() {
    let packs = countries();
    let mut seen = HashSet::new();
    for level in levels(&packs).map(railway) {
        let board = level.board();
        assert!(board.height() <= 8 && (board.height() + 1..=13).contains(&board.width()));
        let most_moves = if board.is_junction() { 20 } else { 15 };
        assert!((1..=most_moves).contains(&level.solution().moves().len()));
        assert!(seen.insert(board.canonical()), "{:?}", board.rows());
    }
}

#[test]
fn no_fifth_of_the_board_is_a_good_guess() {
    let packs = countries();
    let levels = plain(&packs);
    let mut wins = [0; 5];
    for level in &levels {
        let best = level.solution().best_columns()[0].0;
        wins[(2 * best + 1) * 5 / (2 * level.board().lines().count())] += 1;
    }
    let shares = wins.map(|count| 100 * count / levels.len());
    assert!(
        shares.iter().all(|share| (15..=25).contains(share)),
        "{shares:?}"
    );
}
