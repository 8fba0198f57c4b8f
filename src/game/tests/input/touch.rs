//! Playing with fingers, on a phone's screen.

use bevy::prelude::*;

use crate::game::core::{Dialog, Screen};
use crate::game::tests::harness::Game;
use crate::game::tests::railway::{BEST, FIRST_LINE};
use crate::game::world::Grid;

const PHONE: [(f32, f32); 2] = [(360.0, 640.0), (640.0, 360.0)];

impl Game {
    fn button_place(&self, name: &str) -> Rect {
        let found = self.buttons().into_iter().rfind(|(own, _)| own == name);
        found.unwrap_or_else(|| panic!("no button {name:?}")).1
    }

    /// A tap goes to the nearest button, so each needs 44 pixels between its middle and its neighbours'.
    #[track_caller]
    fn assert_fits_fingers(&mut self, under: usize) {
        let finger = 43.5 / self.get::<UiScale>().0;
        let buttons = self.buttons();
        let buttons = &buttons[under..];
        for (index, (name, place)) in buttons.iter().enumerate() {
            for (other, its_place) in &buttons[..index] {
                let apart = (place.center() - its_place.center()).abs().max_element();
                assert!(apart >= finger, "{name:?} is {apart} from {other:?}");
            }
        }
        self.assert_unclipped();
    }
}

#[test]
fn a_level_is_won_by_a_drag_and_two_taps() {
    for (width, height) in PHONE {
        let mut game = Game::playing(FIRST_LINE);
        game.resize(width, height);
        game.touch(&[&[game.cell(1, 3), game.cell(1, 2)]]);
        game.tap(game.cell(3, 3));
        game.tap(game.cell(3, 4));
        assert_eq!(game.stars(), Some(3));
    }
}

#[test]
fn a_tap_just_beside_a_small_button_presses_it() {
    let mut game = Game::new();
    game.resize(360.0, 640.0);
    let credits = game.button_place("Credits");
    game.tap(Vec2::new(credits.center().x, credits.max.y + 20.0));
    assert!(game.is_in(Dialog::None));
    game.tap(Vec2::new(credits.center().x, credits.max.y + 6.0));
    assert!(game.is_in(Dialog::Credits));
}

#[test]
fn a_drag_scrolls_a_list_and_presses_nothing_in_it() {
    let mut game = Game::new();
    game.resize(360.0, 640.0);
    game.press("Map");
    let stations = game.buttons();
    let (name, before) = stations[0].clone();
    let from = before.center();
    game.touch(&[&[from, from - Vec2::Y * 20.0, from - Vec2::Y * 60.0]]);
    assert!(game.is_in(Screen::Map));
    let moved = before.center().y - game.button_place(&name).center().y;
    assert!((moved - 60.0).abs() < 2.0, "{moved}");
}

#[test]
fn a_pinch_zooms_and_moves_no_vehicle() {
    let rows = ["\"11.11.11.11.11.1\", \".11.11.11.11.111\", \"1.11.11.11.11.11\""; 4].join(", ");
    let mut game = Game::playing(&format!("Railway(id: \"large\", rows: [{rows}])"));
    game.resize(360.0, 640.0);
    let (cell, energy) = (game.get::<Grid>().cell, game.energy());
    let (left, right) = (game.cell(6, 6), game.cell(6, 10));
    let apart = Vec2::X * cell * 2.0;
    game.touch(&[&[left, left - apart], &[right, right + apart]]);
    let ratio = game.get::<Grid>().cell / cell;
    assert!((1.8..2.2).contains(&ratio), "{ratio}");
    assert_eq!(game.energy(), energy);
}

#[test]
fn a_program_is_typed_on_the_narrow_keypad() {
    let mut game = Game::playing(&crate::game::tests::side::robot::lane(3));
    game.resize(360.0, 640.0);
    for name in [
        "a",
        "(",
        "X",
        ")",
        ":",
        "s",
        "More letters",
        "9",
        "More letters",
        "Z",
    ] {
        game.tap(game.button_place(name).center());
    }
    assert_eq!(game.program(), "a(X):s9Z");
}

#[test]
fn every_button_of_a_players_screens_has_room_for_a_finger() {
    for (width, height) in PHONE {
        let mut game = Game::new();
        game.resize(width, height);
        game.assert_fits_fingers(0);
        let title = game.buttons().len();
        for dialog in ["Settings", "Level code", "Endless", "Daily puzzle"] {
            game.press(dialog);
            game.assert_fits_fingers(title);
            game.keys("Escape");
        }
        let mut game = Game::playing(FIRST_LINE);
        game.resize(width, height);
        game.assert_fits_fingers(0);
        let level = game.buttons().len();
        game.press("Pause");
        game.assert_fits_fingers(level);
        game.keys("Escape");
        game.keys(BEST);
        game.press("Review");
        game.assert_fits_fingers(0);

        let mut game = Game::playing(&crate::game::tests::side::robot::lane(3));
        game.resize(width, height);
        game.assert_fits_fingers(0);
    }
}

#[test]
fn the_second_half_of_a_double_tap_spares_a_button_that_has_just_appeared() {
    let mut game = Game::playing(FIRST_LINE);
    game.resize(390.0, 844.0);
    let hint = game.button_place("Hint");
    game.press("Pencil");
    let at = game.button_place("Done").intersect(hint).center();
    assert!(hint.contains(at));
    game.send_touch(&[&[at]]);
    game.send_touch(&[&[at]]);
    game.settle();
    game.keys(BEST);
    assert_eq!(game.record("test", "first"), Some((3, true)));
}

#[test]
fn a_double_tap_on_one_button_presses_it_twice() {
    let mut game = Game::playing(FIRST_LINE);
    game.waste(3);
    let at = game.button_place("Undo").center();
    game.send_touch(&[&[at]]);
    game.send_touch(&[&[at]]);
    game.settle();
    assert_eq!(game.energy(), 4);
}

#[test]
fn a_tap_that_rolls_still_presses_its_button_and_one_that_slides_off_does_not() {
    let mut game = Game::playing(FIRST_LINE);
    game.resize(390.0, 844.0);
    game.waste(3);
    let at = game.button_place("Undo").center() - Vec2::X * 12.0;
    for (roll, energy) in [
        (Vec2::X * 11.0, 3),
        (Vec2::X * 24.0, 4),
        (Vec2::Y * -80.0, 4),
    ] {
        game.touch(&[&[at, at + roll]]);
        assert_eq!(game.energy(), energy, "{roll}");
    }
}
