//! A cat on the keyboard.

use std::collections::HashSet;
use std::{env, fs, mem};

use bevy::prelude::*;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::harness::{Game, pack_text};
use super::railway::{FIRST_LINE, JUNCTION};
use super::side::robot::lane;
use crate::game::core::{Go, Phase};
use crate::game::data::OpenFile;
use crate::game::level::{Current, Energy, Stage, Start};
use crate::game::screens::CarryOn;
use crate::game::ui::Viewport;
use crate::railway::{Board, solve};

const KEYS: [&str; 28] = [
    "Up",
    "Down",
    "Left",
    "Right",
    "Left",
    "Right",
    "Left",
    "Right",
    "Down",
    "Space",
    "Space",
    "Space",
    "Enter",
    "z",
    "y",
    "r",
    "h",
    "h",
    "m",
    "7",
    "p",
    "Escape",
    "Tab",
    "Shift+Tab",
    "Control+z",
    "s",
    "Backspace",
    "F5",
];

pub fn from_environment(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// One frame of random keys, clicks and drags.
fn paw(game: &mut Game, frame: u64, random: &mut ChaCha8Rng) {
    let size = game.get::<Viewport>().size;
    for _ in 0..random.random_range(1..5) {
        let mut point = || Vec2::new(random.random(), random.random()) * size;
        let path = [point(), point()];
        match random.random_range(0..40) {
            0..6 => game.send_drag(&path[..1]),
            6..12 => game.send_drag(&path),
            12 => {
                let buttons = game.buttons();
                let button = buttons.choose(random).map(|(_, place)| place.center());
                game.send_drag(&[button.unwrap_or_default()]);
            }
            _ => game.send_keys(KEYS.choose(random).unwrap()),
        }
    }
    // Mostly the next input lands in mid-animation.
    match frame % 8 {
        0 => game.settle(),
        _ => game.app.update(),
    }
}

#[test]
fn fuzz_input_never_panics_and_never_loses_energy() {
    let mut random = ChaCha8Rng::seed_from_u64(from_environment("PROPTEST_RNG_SEED", 1));
    let mut game = Game::new();
    let mut positions_seen = 0;
    for frame in 0..from_environment("PROPTEST_CASES", 800) {
        paw(&mut game, frame, &mut random);
        if let Some(attempt) = game.app.world().get_resource::<Current<Board>>() {
            let minimum = solve(attempt.start()).minimum().unwrap();
            assert_eq!(game.get::<Energy>().left + attempt.spent().0, minimum.0 + 3);
            positions_seen += usize::from(attempt.spent().0 > 0);
        }
        // Menus lead back to a board often enough.
        if frame % 200 == 0 {
            game.settle();
            game.app.world_mut().trigger(CarryOn);
        }
    }
    assert!(positions_seen > 0);
}

#[test]
fn fuzz_input_in_a_review_or_with_the_pencil_never_panics() {
    let mut random = ChaCha8Rng::seed_from_u64(from_environment("PROPTEST_RNG_SEED", 1));
    for level in [FIRST_LINE, JUNCTION] {
        let mut game = Game::playing(level);
        game.set(|settings| settings.reduced_motion = true);
        let stage = game.get::<Stage>().clone();
        for round in 0..from_environment("PROPTEST_CASES", 400) / 40 {
            let afresh = Stage {
                resumes: false,
                ..stage.clone()
            };
            game.app.world_mut().trigger(Start(afresh));
            game.settle();
            let phase = [Phase::Review, Phase::Marking][round as usize % 2];
            if phase == Phase::Review {
                game.play_best();
            }
            game.app.world_mut().trigger(Go::Phase(phase));
            game.settle();
            assert!(game.is_in(phase));
            (1..=8).for_each(|frame| paw(&mut game, frame, &mut random));
        }
    }
}

#[test]
fn fuzz_reloads_among_input_never_panic_whatever_the_level_becomes() {
    let mut random = ChaCha8Rng::seed_from_u64(from_environment("PROPTEST_RNG_SEED", 1));
    let versions = [
        FIRST_LINE.to_owned(),
        r#"Railway(id: "first", rows: ["1.", ".1"])"#.into(),
        r#"Railway(id: "first", rows: ["1.1"])"#.into(),
        r#"Slide(id: "first", board: "1 2/0 3")"#.into(),
        r#"Slide(id: "first", board: "1 3 0/4 2 5")"#.into(),
        lane(1),
        lane(3),
        "Broken(".into(),
    ];
    let mut game = Game::playing(FIRST_LINE);
    let mut kinds_seen = HashSet::new();
    for frame in 0..from_environment("PROPTEST_CASES", 400).max(200) {
        if random.random_ratio(1, 7) {
            let (file, play) = (game.pack_file(), random.random());
            match random.random_ratio(1, 10) {
                true => drop(fs::remove_file(&file)),
                false => {
                    fs::write(&file, pack_text(versions.choose(&mut random).unwrap())).unwrap()
                }
            }
            game.app.world_mut().trigger(OpenFile { file, play });
        }
        if random.random_ratio(1, 40) {
            game.resize(random.random_range(800.0..1400.0), 600.0);
        }
        paw(&mut game, frame, &mut random);
        kinds_seen.insert(mem::discriminant(&game.get::<Stage>().level.content));
    }
    assert!(kinds_seen.len() > 1);
}
