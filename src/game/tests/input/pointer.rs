//! The mouse, through Bevy's picking and widgets.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::picking::input::PointerInputSettings;
use bevy::prelude::*;
use bevy::ui_widgets::Slider;

use crate::game::core::{Dialog, Screen};
use crate::game::data::SavedSettings;
use crate::game::input::Reading;
use crate::game::puzzles::VehicleSprite;
use crate::game::tests::harness::Game;
use crate::game::tests::railway::FIRST_LINE;
use crate::game::ui::{Layer, Motion, Viewport, button, column, never, row, scrolling, view};
use crate::game::world::Grid;

/// A board of 32 by 32 with a diagonal of cars, on which there is energy to spare.
fn large_board() -> Game {
    let row = |row: usize| format!("\"{}1{}\"", ".".repeat(row), ".".repeat(31 - row));
    let rows = Vec::from_iter((0..32).map(row)).join(", ");
    let mut game = Game::playing(&format!("Railway(id: \"large\", rows: [{rows}])"));
    game.resize(800.0, 600.0);
    game
}

#[test]
fn bevy_alone_loses_a_click_that_the_queue_keeps() {
    for (is_queued, opens) in [(true, true), (false, false)] {
        let mut game = Game::playing(FIRST_LINE);
        let buttons = game.buttons();
        let (_, pause) = buttons.iter().find(|(name, _)| name == "Pause").unwrap();
        if !is_queued {
            game.app.configure_sets(PreUpdate, Reading.run_if(|| false));
            game.app
                .world_mut()
                .resource_mut::<PointerInputSettings>()
                .is_mouse_enabled = true;
        }
        // The mouse clicks and has moved on within one frame.
        game.send_drag(&[pause.center()]);
        game.send_mouse(Vec2::ONE, None);
        game.settle();
        assert_eq!(game.is_in(Dialog::Pause), opens);
    }
}

#[test]
fn a_disabled_button_swallows_its_click() {
    let mut game = Game::playing(FIRST_LINE);
    let full = game.energy();
    game.click(game.cell(1, 3));
    let mut texts = game.app.world_mut().query::<(Entity, &Text)>();
    let (undo, _) = (texts
        .iter(game.app.world())
        .find(|(_, text)| text.0 == "Undo"))
    .unwrap();
    game.click(game.place_of(undo).center());
    game.keys("Left");
    assert_eq!(game.energy(), full - 1, "the car is still selected");
}

#[test]
fn a_volume_follows_the_mouse_along_its_slider() {
    let mut game = Game::new();
    game.press("Settings");
    let mut sliders = game
        .app
        .world_mut()
        .query_filtered::<(Entity, &Name), With<Slider>>();
    let (music, _) = (sliders
        .iter(game.app.world())
        .find(|(_, name)| name.as_str() == "Music"))
    .unwrap();
    let place = game.place_of(music);
    let at = |share: f32| {
        Vec2::new(
            (place.min.x + 13.0).lerp(place.max.x - 13.0, share),
            place.center().y,
        )
    };
    for (share, button, volume) in [
        (0.2, Some(Pressed), 2),
        (0.5, None, 5),
        (1.5, Some(Released), 10),
    ] {
        game.send_mouse(at(share), button);
        game.settle();
        assert_eq!(game.get::<SavedSettings>().music_volume, volume);
    }
}

#[test]
fn a_long_list_scrolls_by_the_wheel_and_with_the_focus() {
    let mut game = Game::new();
    #[derive(Event, Clone, Debug)]
    struct Entry(#[expect(dead_code, reason = "it tells the buttons apart")] u8);
    let draw = || {
        let entries = (0..30).map(|number| button(number, Entry(number)).first(number == 0));
        let list = scrolling("test", column(0.0).children(entries));
        row(0.0).fill().child(list.sized(200.0, 300.0))
    };
    (game.app).add_systems(Update, view(Screen::Title, Layer::Dialog, never, draw));
    game.settle();
    let middle = game.get::<Viewport>().size / 2.0;
    let top_of = |game: &Game, name: &str| {
        let buttons = game.buttons();
        buttons
            .iter()
            .find(|(other, _)| other == name)
            .unwrap()
            .1
            .min
            .y
    };
    let top = top_of(&game, "0");
    game.wheel(middle, -1.0);
    let scrolled = top_of(&game, "0");
    assert!(scrolled < top - 20.0, "{scrolled} {top}");
    game.resize(1300.0, 720.0);
    assert_eq!(
        top_of(&game, "0"),
        scrolled,
        "drawing it again does not move it"
    );
    game.keys(&"Down ".repeat(29));
    assert_eq!(game.focused().as_deref(), Some("29"));
    assert!((top..top + 300.0).contains(&top_of(&game, "29")));
}

#[test]
fn a_large_board_zooms_about_the_mouse_pans_by_dragging_and_follows_the_cursor() {
    let mut game = large_board();
    let (whole, at) = (*game.get::<Grid>(), game.cell(14, 20));
    game.wheel(at, 20.0);
    let close = *game.get::<Grid>();
    assert!(close.cell * game.get::<Viewport>().pixels_per_unit >= 44.0);
    assert_eq!(close.locate(at), Some((14, 20)));

    game.drag(&[at, at + Vec2::new(close.cell * 2.0, 0.0)]);
    assert_eq!(game.get::<Grid>().locate(at), Some((14, 18)));

    game.keys(&"Down Left ".repeat(25));
    let window = Rect::from_corners(Vec2::ZERO, game.get::<Viewport>().size);
    assert!(window.contains(game.cell(31, 0)) && !window.contains(game.cell(14, 20)));

    game.keys("- - - - - -");
    assert_eq!(*game.get::<Grid>(), whole);
}

#[test]
fn a_move_goes_on_through_a_resize_and_a_change_of_language() {
    let mut game = Game::playing(FIRST_LINE);
    let vehicles = |game: &mut Game| {
        let mut sprites = game
            .app
            .world_mut()
            .query_filtered::<Entity, (With<VehicleSprite>, With<Sprite>)>();
        std::collections::BTreeSet::from_iter(sprites.iter(game.app.world()))
    };
    let before = vehicles(&mut game);
    assert_eq!(before.len(), game.board().vehicles().len());
    game.send_keys("Down Right Right Right Space Left");
    game.app.update();
    assert!(game.count::<Motion>() > 0);
    game.resize(400.0, 700.0);
    game.set(|settings| settings.language = Some("es".into()));
    assert_eq!(vehicles(&mut game), before);
}
