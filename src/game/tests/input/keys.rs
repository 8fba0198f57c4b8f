//! Keys that the player has changed.

use crate::game::core::{Dialog, Go};
use crate::game::data::SavedSettings;
use crate::game::tests::harness::Game;
use crate::game::tests::side::robot::lane;
use crate::language::Language;

#[test]
fn directions_on_the_tools_letters_leave_the_tools_the_arrows() {
    let mut game = Game::editing(r#"Railway(id: "a", rows: ["...", "..."])"#);
    game.set(|settings| {
        let wasd = [("up", "W"), ("left", "A"), ("down", "S"), ("right", "D")];
        settings.keys = wasd.map(|(name, key)| (name.into(), key.into())).into();
    });
    game.keys("Left Space s d Right Space");
    assert_eq!(game.drawn(), "<../.>.");
}

#[test]
fn the_robot_takes_only_keys_that_type_nothing() {
    let mut game = Game::playing(&lane(2));
    game.keys("Control+p");
    game.press("Controls");
    game.press("Run: F5");
    game.keys("g");
    game.assert_shows("G has another job");
    assert!(game.get::<SavedSettings>().keys.is_empty());
    game.press("Run: F5");
    game.keys("Control+g Escape Escape");
    game.assert_shows("Ctrl+G");
    game.run_program("ss");
    assert_eq!(game.stars(), None);
    game.keys("Control+g");
    assert_eq!(game.stars(), Some(3));
}

#[test]
fn settings_and_controls_fit_upright_and_wide() {
    for language in Language::all().iter().map(Language::code) {
        let mut game = Game::new();
        game.set(move |settings| settings.language = Some(language.into()));
        for dialog in [Dialog::Settings, Dialog::Controls] {
            game.app.world_mut().trigger(Go::Open(dialog));
            for (width, height) in [(400.0, 700.0), (960.0, 600.0)] {
                game.resize(width, height);
                game.assert_unclipped();
            }
            assert!(game.is_in(dialog));
        }
    }
}
