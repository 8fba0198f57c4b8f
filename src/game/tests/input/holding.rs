//! Keys, buttons and sticks that stay down.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::gamepad::{
    GamepadAxisChangedEvent, GamepadConnection, GamepadConnectionEvent, GamepadEvent,
};
use bevy::prelude::*;

use crate::game::tests::harness::Game;

/// A car with a free row ahead of it, and energy to drive along it.
fn on_open_road() -> Game {
    Game::playing(r#"Railway(id: "road", rows: ["1......#", "AAAAAAA."], costs: {'A': 20})"#)
}

fn lean(game: &mut Game, value: f32) {
    let change = GamepadAxisChangedEvent::new(Entity::PLACEHOLDER, GamepadAxis::LeftStickX, value);
    game.app
        .world_mut()
        .write_message(GamepadEvent::Axis(change));
    game.app.update();
}

#[test]
fn a_held_stick_repeats_until_it_is_let_go_or_unplugged() {
    let unplug = |game: &mut Game| {
        let gone =
            GamepadConnectionEvent::new(Entity::PLACEHOLDER, GamepadConnection::Disconnected);
        game.app
            .world_mut()
            .write_message(GamepadEvent::Connection(gone));
    };
    let ends: [fn(&mut Game); 2] = [|game| lean(game, 0.0), unplug];
    for end in ends {
        let mut game = on_open_road();
        let full = game.energy();
        game.keys("Space");
        lean(&mut game, 1.0);
        game.app.update();
        assert_eq!(full - game.energy(), 1, "a tap is one step");
        game.app.update();
        game.app.update();
        end(&mut game);
        game.settle();
        assert_eq!(full - game.energy(), 3);
    }
}

#[test]
fn a_stick_flicked_right_across_counts_both_ways() {
    let mut game = on_open_road();
    let (start, full) = (game.board().clone(), game.energy());
    game.keys("Space");
    for value in [1.0, -1.0, 0.0] {
        lean(&mut game, value);
    }
    assert_eq!((game.board(), full - game.energy()), (&start, 2));
}

#[test]
fn a_drag_ends_when_a_dialog_opens_over_it() {
    let mut game = on_open_road();
    let full = game.energy();
    game.send_mouse(game.cell(0, 0), Some(Pressed));
    game.keys("p");
    game.send_mouse(game.cell(0, 0), Some(Released));
    game.keys("Escape");
    game.send_mouse(game.cell(0, 5), None);
    game.settle();
    assert_eq!(game.energy(), full);
}

#[test]
fn the_key_that_asks_for_a_rebinding_is_not_its_answer() {
    let mut game = Game::new();
    game.press("Controls");
    game.press("Hint: H");
    game.keys("Escape");
    game.hold_key("Enter", 3);
    game.keys("j");
    assert_eq!(game.focused().as_deref(), Some("Hint: J"));
}
