//! A cat on the keyboard.

use std::env;

use bevy::prelude::*;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::harness::Game;
use crate::game::play::{Current, Energy};
use crate::game::theme::Viewport;
use crate::railway::{Board, solve};

const KEYS: [&str; 26] = [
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

#[test]
fn fuzz_input_never_panics_and_never_loses_energy() {
    let mut random = ChaCha8Rng::seed_from_u64(from_environment("PROPTEST_RNG_SEED", 1));
    let mut game = Game::new();
    let mut positions_seen = 0;
    for frame in 0..from_environment("PROPTEST_CASES", 800) {
        let size = game.get::<Viewport>().size;
        for _ in 0..random.random_range(1..5) {
            let mut point = || Vec2::new(random.random(), random.random()) * size;
            let path = [point(), point()];
            match random.random_range(0..40) {
                0..6 => game.send_drag(&path[..1]),
                6..12 => game.send_drag(&path),
                12 => {
                    let buttons = game.buttons();
                    let button = buttons.choose(&mut random).map(|(_, place)| place.center());
                    game.send_drag(&[button.unwrap_or_default()]);
                }
                _ => game.send_keys(KEYS.choose(&mut random).unwrap()),
            }
        }
        // Mostly the next input lands in mid-animation.
        match frame % 8 {
            0 => game.settle(),
            _ => game.app.update(),
        }
        if let Some(attempt) = game.app.world().get_resource::<Current<Board>>() {
            let minimum = solve(attempt.start()).minimum().unwrap();
            assert_eq!(game.get::<Energy>().left + attempt.spent().0, minimum.0 + 3);
            positions_seen += usize::from(attempt.spent().0 > 0);
        }
        // Menus lead back to a board often enough.
        if frame % 200 == 0 {
            game.settle();
            game.app.world_mut().trigger(crate::game::screens::CarryOn);
        }
    }
    assert!(positions_seen > 0);
}
