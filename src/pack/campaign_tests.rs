//! What the shipped railway packs promise as a whole. docs/generator.md has the figures.

use std::collections::HashSet;

use super::{Content, Line, Pack, RailwayLevel, SHIPPED, THEMES};
use crate::railway::{Piece, Quality, assess};

fn countries() -> Vec<Pack> {
    let mut files = Vec::from_iter(SHIPPED.files());
    files.sort_by_key(|file| file.path());
    files.retain(|file| super::is_pack_file(file.path()));
    let packs = (files.iter()).map(|file| Pack::parse("shipped", file.contents()).unwrap());
    packs.filter(|pack| pack.line == Line::Main).collect()
}

fn railways(packs: &[Pack]) -> Vec<&RailwayLevel> {
    let levels = packs.iter().flat_map(|pack| &pack.levels);
    let railways = levels.filter_map(|level| match &level.content {
        Content::Railway(railway) => Some(railway),
        _ => None,
    });
    railways.collect()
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
        assert!(pack.levels[..2].iter().all(|level| level.note.is_some()));
        for level in &pack.levels {
            for text in level.note.iter().chain([level.name.as_ref().unwrap()]) {
                let lengths =
                    ["en", "es"].map(|language| text.exactly(language).unwrap().chars().count());
                assert!(lengths.iter().all(|&length| length < 90), "{}", level.id);
            }
        }
    }
}

#[test]
fn nearly_all_are_unique_most_deceptive_and_many_deep() {
    let packs = countries();
    let qualities = Vec::from_iter(railways(&packs).into_iter().map(quality));
    let count = |is: fn(&&Quality) -> bool| qualities.iter().filter(is).count();
    assert!(qualities.len() >= 120);
    assert!(count(|level| level.unique) * 10 >= qualities.len() * 9);
    assert!(count(|level| level.deceptive) * 10 >= qualities.len() * 7);
    assert!(count(|level| level.deep) >= 30);
}

#[test]
fn the_pieces_come_in_turn_and_each_is_well_used() {
    let packs = countries();
    let uses = |packs, piece: Piece| {
        let levels = railways(packs).into_iter();
        levels.filter(|level| piece.is_on(level.board())).count()
    };
    use Piece::*;
    for (before, piece) in (1..).zip([Long, Tall, Rocks, OneWay, Double, Heavy]) {
        assert_eq!(uses(&packs[..before], piece), 0, "{piece:?}");
        assert!(piece.is_on(railways(&packs[before..])[0].board()));
        assert!(uses(&packs, piece) >= 12, "{piece:?}");
    }
}

#[test]
fn it_starts_with_one_move_and_the_first_deep_level_is_small() {
    let packs = countries();
    let levels = railways(&packs);
    assert_eq!(levels[0].solution().moves().len(), 1);
    let first_deep = levels.iter().find(|level| quality(level).deep).unwrap();
    assert!(first_deep.board().vehicles().len() <= 12);
}

#[test]
fn difficulty_rises_within_each_country_and_over_the_whole() {
    let packs = countries();
    let mut means = Vec::new();
    for pack in packs.chunks(1) {
        let levels = railways(pack);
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
    for level in railways(&packs) {
        let board = level.board();
        assert!(board.height() <= 8 && (board.height() + 1..=13).contains(&board.width()));
        assert!((1..=15).contains(&level.solution().moves().len()));
        assert!(seen.insert(board.canonical()), "{:?}", board.rows());
    }
}

#[test]
fn no_fifth_of_the_board_is_a_good_guess() {
    let packs = countries();
    let levels = railways(&packs);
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
