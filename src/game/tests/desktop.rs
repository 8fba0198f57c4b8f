//! What real desktops do: layouts, input methods, focus and monitors.

use bevy::a11y::{AccessibilityNode, AccessibilityRequested};
use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::window::{Monitor, OnMonitor, WindowEvent};
use bevy::winit::RawWinitWindowEvent;
use winit::keyboard::ModifiersState;

use super::harness::Game;
use super::railway::FIRST_LINE;
use crate::game::core::{Dialog, Go};
use crate::game::desktop::monitors;

#[test]
fn alt_that_comes_up_as_meta_is_not_thought_held() {
    let mut game = Game::playing(FIRST_LINE);
    game.send_key(Key::Alt, Pressed);
    game.send_key(Key::Shift, Pressed);
    game.send_key(Key::Meta, Released);
    game.send_key(Key::Shift, Released);
    game.app.world_mut().write_message(RawWinitWindowEvent {
        window_id: winit::window::WindowId::dummy(),
        event: winit::event::WindowEvent::ModifiersChanged(ModifiersState::empty().into()),
    });
    game.settle();
    game.keys("p");
    assert!(game.is_in(Dialog::Pause));
}

#[test]
fn characters_from_option_and_from_dead_keys_are_typed_in_order() {
    let mut game = Game::new();
    game.app.world_mut().trigger(Go::Open(Dialog::Code));
    game.settle();
    game.send_keys("a Alt+# Alt+f");
    let (window, value) = (game.window, "í".to_owned());
    let world = game.app.world_mut();
    world.write_message(Ime::Commit {
        window,
        value: value.clone(),
    });
    world.write_message(WindowEvent::Ime(Ime::Commit { window, value }));
    game.keys("b");
    let mut fields = game.app.world_mut().query::<&EditableText>();
    assert_eq!(
        fields.single(game.app.world()).unwrap().value().to_string(),
        "a#íb"
    );
}

#[test]
fn a_gamepad_is_ignored_while_another_window_has_the_focus() {
    let mut game = Game::playing(FIRST_LINE);
    for is_focused in [false, true] {
        game.app
            .world_mut()
            .get_mut::<Window>(game.window)
            .unwrap()
            .focused = is_focused;
        game.gamepad(&[GamepadButton::Start]);
        assert_eq!(game.is_in(Dialog::Pause), is_focused);
    }
}

#[test]
fn the_window_outlasts_its_monitor() {
    let mut game = Game::new();
    monitors::plugin(&mut game.app);
    let world = game.app.world_mut();
    let monitor = world.spawn(Monitor {
        name: None,
        physical_width: 1920,
        physical_height: 1080,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 2.0,
        video_modes: Vec::new(),
    });
    let monitor = monitor.id();
    world.entity_mut(game.window).insert(OnMonitor(monitor));
    world.flush();
    world.despawn(monitor);
    assert!(world.get::<Window>(game.window).is_some());
}

#[test]
fn a_screen_reader_is_told_the_board_the_cursor_and_the_hint() {
    let mut game =
        Game::playing(r#"Junction(id: "two", rows: ["...11", "..22."], tracks: [3, 4])"#);
    game.get::<AccessibilityRequested>().set(true);
    let mut heard_after = |keys, is_live: bool| {
        game.keys(keys);
        let mut nodes = game.app.world_mut().query::<&AccessibilityNode>();
        let nodes = nodes
            .iter(game.app.world())
            .filter(|node| node.live().is_some() == is_live);
        Vec::from_iter(nodes.filter_map(|node| node.label())).join("\n")
    };
    for (keys, is_live, sentence) in [
        (
            "Down",
            false,
            "2 rows and 5 columns. 2 trains have yet to go.",
        ),
        (
            "Right",
            false,
            "Row 2: the van in columns 3 to 4, 2 a step.",
        ),
        ("Left", true, "Row 2, column 1: free."),
        (
            "Right Right Space Left",
            true,
            "Selected: the van in columns 2 to 3, 2 a step. Energy 6.",
        ),
        ("h", true, "train A"),
    ] {
        let heard = heard_after(keys, is_live);
        assert!(heard.contains(sentence), "{sentence:?} is not in {heard}");
    }
}
