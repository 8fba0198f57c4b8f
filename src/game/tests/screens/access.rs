use std::collections::BTreeSet;

use bevy::input::gamepad::GamepadButton::*;

use crate::assets::ASSETS;
use crate::game::art::rasterise;
use crate::game::core::{Dialog, Phase, Screen};
use crate::game::data::{SavedSettings, Words};
use crate::game::tests::harness::Game;
use crate::game::tests::railway::{BEST, FIRST_LINE};
use crate::game::ui::{FACES, Motion};
use crate::language::Language;
use crate::pack::SHIPPED;

#[test]
fn the_fonts_have_every_glyph_of_the_messages_and_the_campaign() {
    let messages = Language::all().iter().flat_map(Language::sources);
    let packs = SHIPPED.files().filter_map(|file| file.contents_utf8());
    let written = messages.chain(packs).chain(["Vía Libre Español · − – …"]);
    let characters: BTreeSet<char> = written
        .flat_map(str::chars)
        .filter(|c| !c.is_control())
        .collect();
    for (_, bytes) in FACES {
        let face = ttf_parser::Face::parse(bytes, 0).unwrap();
        let missing: String = characters
            .iter()
            .filter(|&&c| face.glyph_index(c).is_none())
            .collect();
        assert_eq!(missing, "");
    }
}

#[test]
fn every_drawing_can_be_drawn() {
    let mut folders = vec![ASSETS.get_dir("art").unwrap()];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            let size = bevy::math::UVec2::splat(24);
            let name = file.path().strip_prefix("art").unwrap().with_extension("");
            let pixels = rasterise(&name.to_str().unwrap().into(), size, &Default::default());
            assert!(
                pixels.is_some_and(|pixels| pixels.iter().any(|&byte| byte > 0)),
                "{:?}",
                file.path()
            );
        }
    }
}

#[test]
fn every_screen_fits_in_every_language_at_every_size() {
    for language in Language::all().iter().map(Language::code) {
        let words = Words::new(language);
        let mut game = Game::playing(FIRST_LINE);
        game.set(move |settings| {
            (settings.language, settings.interface_percent) = (Some(language.into()), 200)
        });
        let tour = |game: &mut Game| {
            for (width, height) in [(800.0, 600.0), (1280.0, 720.0), (3840.0, 2160.0)] {
                game.resize(width, height);
                game.assert_unclipped();
            }
        };
        for keys in [
            "h",
            "p",
            "Escape",
            BEST,
            "Left Enter",
            "Escape Enter",
            "Enter",
        ] {
            game.keys(keys);
            tour(&mut game);
        }
        game.keys("Escape");
        for _ in 0..14 {
            assert!(game.is_in(Screen::Map) || game.is_in(Screen::Title));
            if game.is_in(Screen::Title) {
                game.press(&words.get("map"));
            }
            game.press(&words.get("next-page"));
            tour(&mut game);
        }
        game.keys("Escape");
        for entry in ["endless", "open-code", "settings", "controls", "credits"] {
            game.press(&words.get(entry));
            assert!(!game.is_in(Dialog::None));
            tour(&mut game);
            game.keys("Escape");
        }
    }
}

#[test]
fn a_gamepad_alone_plays_and_finds_its_way_around() {
    let mut game = Game::playing(FIRST_LINE);
    game.gamepad(&[
        DPadDown,
        DPadRight,
        DPadRight,
        DPadRight,
        South,
        DPadLeft,
        DPadLeft,
        LeftTrigger,
    ]);
    game.assert_shows("LB");
    game.gamepad(&[DPadDown, DPadDown, DPadRight, South, DPadRight]);
    assert_eq!(
        (game.stars(), game.focused().as_deref()),
        (Some(3), Some("Next"))
    );
    game.gamepad(&[East]);
    assert_eq!(game.focused().as_deref(), Some("1 first"));
    game.gamepad(&[South, Start, DPadDown, DPadDown, DPadDown, South]);
    assert!(game.is_in(Dialog::Settings));
    game.gamepad(&[East]);
    assert!(game.is_in(Dialog::Pause));
    game.gamepad(&[East]);
    assert!(game.is_in(Dialog::None) && game.is_in(Phase::Playing));
}

#[test]
fn the_focus_stays_on_a_setting_while_it_changes() {
    let mut game = Game::new();
    game.press("Settings");
    game.keys("Down Down Right Right Left Right Right");
    assert_eq!(game.focused().as_deref(), Some("Music"));
    assert_eq!(game.get::<SavedSettings>().music_volume, 7);
    game.press("Language: English");
    game.assert_shows("Ajustes");
}

#[test]
fn a_rebound_key_swaps_with_its_owner_and_is_remembered() {
    let mut game = Game::new();
    game.press("Controls");
    game.press("Hint: H");
    game.keys("z");
    let mut game = game.relaunch();
    game.press("Controls");
    game.press("Undo: H");
    game.keys("Escape Escape");
    game.press("Play");
    game.keys("z");
    game.assert_shows("Clear column");
}

#[test]
fn with_reduced_motion_nothing_moves_for_more_than_a_frame() {
    for (is_reduced, moves) in [(false, true), (true, false)] {
        let mut game = Game::playing(FIRST_LINE);
        game.set(move |settings| settings.reduced_motion = is_reduced);
        game.send_keys("Down Right Right Right Space Left");
        game.app.update();
        assert_eq!((game.energy(), game.count::<Motion>() > 0), (4, moves));
    }
}
