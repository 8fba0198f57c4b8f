//! Text keeps to its place, whatever a designer writes.

use bevy::prelude::*;

use crate::game::core::Screen;
use crate::game::tests::harness::Game;
use crate::game::tests::railway::FIRST_LINE;
use crate::game::ui::*;

/// Where each text on screen lies.
fn texts(game: &mut Game) -> Vec<(String, Rect)> {
    let mut texts = game.app.world_mut().query::<(Entity, &Text)>();
    let texts = texts.iter(game.app.world());
    texts
        .map(|(entity, text)| (text.0.clone(), game.place_of(entity)))
        .collect()
}

#[track_caller]
fn assert_apart(game: &mut Game) {
    game.assert_unclipped();
    let texts = texts(game);
    for (index, (text, place)) in texts.iter().enumerate() {
        for (other, its_place) in &texts[..index] {
            let shared = place.inflate(-2.0).intersect(*its_place);
            assert!(shared.is_empty(), "{text:?} runs into {other:?}");
        }
    }
}

#[test]
fn long_wide_and_broken_names_run_into_nothing() {
    for word in ["W", "WOMBAT MEADOW ", "line\\n", "Щш ", "il"] {
        let text = word.repeat(300);
        let level = FIRST_LINE.replace(
            "rows:",
            &format!("name: \"{text}\", note: \"{text}\", gauge: 2, rows:"),
        );
        let mut game = Game::playing(&level);
        let pack = format!("(format: 1, id: \"test\", name: \"{text}\", levels: [{level}])");
        std::fs::write(game.pack_file(), pack).unwrap();
        game.wait_until(|game| !game.text().contains("TEST"));
        game.set(|settings| settings.interface_percent = 120);
        game.resize(800.0, 600.0);
        assert_apart(&mut game);
        game.keys("Escape");
        assert_apart(&mut game);
        game.keys("Escape");
        game.press("Editor");
        assert_apart(&mut game);
    }
}

#[test]
fn text_of_a_set_width_wraps_to_it_in_a_row_too() {
    const SENTENCE: &str = "A sentence that takes two lines at this width.";
    let mut game = Game::new();
    let draw = || {
        row(8.0)
            .at(Rect::new(0.0, 0.0, 400.0, 60.0))
            .child(paragraph(SENTENCE, 16.0, INK).wide(240.0))
    };
    game.app
        .add_systems(Update, view(Screen::Title, Layer::Notice, never, draw));
    game.settle();
    let (_, place) = texts(&mut game)
        .into_iter()
        .find(|(text, _)| text == SENTENCE)
        .unwrap();
    assert_eq!(place.width(), 240.0);
    assert!((32.0..48.0).contains(&place.height()), "{place:?}");
}

#[test]
fn the_controls_page_has_the_robots_keys() {
    let mut game = Game::new();
    game.press("Controls");
    game.press("Step: F6");
}

#[test]
fn a_level_survives_a_window_of_any_smallness() {
    let mut game = Game::playing(FIRST_LINE);
    for (width, height) in [
        (1.0, 1.0),
        (1.0, 900.0),
        (900.0, 1.0),
        (30.0, 20.0),
        (960.0, 600.0),
    ] {
        game.resize(width, height);
    }
    game.play_best();
    assert_eq!(game.stars(), Some(3));
}
