use std::fs;

use bevy::prelude::*;
use bevy::text::EditableText;

use crate::game::art::Picture;
use crate::game::core::{Dialog, Phase, Screen};
use crate::game::data::{SavedProgress, Words};
use crate::game::level::{Award, Stage};
use crate::game::tests::harness::{Game, pack_text};
use crate::pack::{Content, Line};

/// Pads ahead of the robot, and a grey one to its left. Par is 4.
pub fn lane(pads: usize) -> String {
    let row = |row| match row {
        12 => "*u",
        _ if (12 - pads..12).contains(&row) => ".o",
        _ => "..",
    };
    let rows: Vec<_> = (0..25).map(|n| format!("{:.^25}", row(n))).collect();
    format!(r#"Robot(id: "lane", rows: {rows:?}, bytes: 4, solution: "w:sw\nw")"#)
}

impl Game {
    pub fn program(&mut self) -> String {
        let world = self.app.world_mut();
        let field = world.query::<&EditableText>().single(world).unwrap();
        field.value().to_string()
    }

    pub fn run_program(&mut self, program: &str) {
        self.send_keys("Control+a");
        self.type_text(program);
        self.keys("F5");
    }

    fn saved_program(&self) -> Option<&str> {
        let saved = self
            .get::<SavedProgress>()
            .programs(&self.get::<crate::game::level::Stage>().place());
        saved.map(|saved| saved.latest.as_str())
    }
}

#[test]
fn typing_its_solution_wins_every_survey_level_with_three_stars() {
    let mut game = Game::new();
    game.set(|settings| settings.reduced_motion = true);
    game.resize(800.0, 600.0);
    let levels = game.enter_line(Line::Survey);
    assert!(levels >= 20);
    game.keys("F8 F8 F8");
    for _ in 0..levels {
        let Content::Robot(level) = game.get::<Stage>().level.content.clone() else {
            panic!("{} is not a robot level", game.level_id());
        };
        game.run_program(&level.solution.unwrap());
        assert_eq!(game.stars(), Some(3), "{}", game.level_id());
        assert!(game.get::<Award>().is_unaided);
        game.keys("Enter");
    }
    assert!(game.is_in(Screen::Arrival));
    game.keys("Enter");
    assert!(game.is_in(Screen::Ending));
}

#[test]
fn each_byte_over_par_costs_a_star_and_the_shortest_comes_back() {
    let mut game = Game::playing(&lane(3));
    for (bytes, stars) in [(5, 2), (3, 3), (4, 3), (6, 1), (7, 0), (9, 0)] {
        game.run_program(&"s".repeat(bytes));
        assert_eq!(game.stars(), Some(stars), "{bytes} bytes");
        game.press("Retry");
    }
    game.assert_shows("3 white pads are left");
    game.press("Best: 3");
    assert_eq!(game.program(), "sss");
    game.keys("Control+z");
    assert_eq!(game.program(), "sssssssss");
}

#[test]
fn a_failed_run_says_why_and_the_player_goes_on() {
    let mut game = Game::playing(&lane(3));
    for (program, why) in [
        ("ls", "stepped on a grey pad"),
        ("ss", "The program ended. One white pad is left."),
        ("a:a\na", "a million steps. 3 white pads"),
        ("a:ra\nsa", "a million steps. 2 white pads"),
        ("a(X):a(XX)\na()", "a million steps. 3 white pads"),
        ("a(N):a(N+N)\na(1)", "computed 256"),
        ("a:s\nsb", "Line 2, column 2: no procedure b is"),
        ("SSS", "Is Caps Lock on?"),
        ("ыыы", "keyboard’s layout"),
    ] {
        game.run_program(program);
        game.assert_shows(why);
        assert!(game.is_in(Phase::Playing));
    }
}

#[test]
fn a_run_steps_pauses_and_goes_back() {
    let mut game = Game::playing(&lane(5));
    game.type_text("a:sa\na");
    game.keys("F6 F6");
    game.assert_shows("3 white pads");
    game.keys("F5 F5");
    game.assert_shows("2 white pads");
    game.keys("F7");
    game.assert_shows("5 white pads");

    game.keys("F6 Space");
    game.assert_shows("5 white pads");
    game.keys("F6 Control+p");
    game.press("Restart");
    game.assert_shows("5 white pads");
    assert!(game.is_in(Dialog::None));
    game.keys("Control+Enter");
    assert_eq!(game.stars(), Some(3));
}

#[test]
fn keys_within_one_frame_keep_their_order() {
    let mut game = Game::playing(&lane(3));
    game.keys("s l r Control+z Control+z Control+y h p Backspace Left z");
    assert_eq!(game.program(), "slzh");
}

#[test]
fn the_mouse_alone_or_a_gamepad_alone_writes_a_program() {
    use GamepadButton::*;
    let mut game = Game::playing(&lane(3));
    let clicks = "More letters|e|:|s|l|Backspace|e|New line|e|Run";
    clicks.split('|').for_each(|button| game.press(button));
    assert_eq!(
        (game.program().as_str(), game.stars()),
        ("e:se\ne", Some(3))
    );

    game.gamepad(&[West]);
    // The bin is the last key of the last row of keys.
    game.gamepad(&[DPadLeft, DPadDown, DPadDown, South]);
    game.gamepad(&[DPadRight, DPadUp, DPadUp, South, South, South, South]);
    game.gamepad(&[LeftTrigger, RightTrigger2]);
    assert_eq!((game.program().as_str(), game.stars()), ("sss", Some(3)));
}

#[test]
fn hints_give_the_path_then_the_shape_then_the_text_and_cost_only_the_medal() {
    let mut game = Game::playing(&lane(3));
    let sprites = game.count::<Sprite>();
    game.keys("s s Left F2");
    game.assert_shows("3 times");
    assert!(game.count::<Sprite>() > sprites && !game.text().contains("w:"));
    game.keys("F2");
    game.assert_shows("w:_w\nw");
    game.keys("F2 F2 r Right l s Control+r");
    game.assert_shows("w:sw\nw");
    assert_eq!(game.program(), "srsls");
    game.run_program("sss");
    assert_eq!(game.stars(), Some(3));
    assert!(!game.get::<Award>().is_unaided);
}

#[test]
fn a_hint_is_remembered_until_the_level_is_won() {
    let mut game = Game::playing(&lane(3));
    game.keys("F2");
    fs::copy(game.pack_file(), game.home.path().join("packs/test.ron")).unwrap();
    let mut game = game.relaunch();
    game.press("Continue");
    for is_unaided in [false, true] {
        game.run_program("sss");
        assert_eq!(game.get::<Award>().is_unaided, is_unaided);
        game.press("Retry");
    }
}

#[test]
fn a_grey_pad_looks_like_what_it_does() {
    for (rule, drawing) in [("Fails", "survey/pad-fail"), ("Resets", "survey/pad-reset")] {
        let mut game = Game::playing(&lane(3).replace("bytes", &format!("grey: {rule}, bytes")));
        let world = game.app.world_mut();
        let mut pictures = world.query::<&Picture>();
        assert!(
            pictures
                .iter(world)
                .any(|shown| *shown == Picture::new(drawing))
        );
    }
}

#[test]
fn the_program_is_saved_as_it_is_typed_and_outlasts_an_end_with_no_last_frame() {
    let mut game = Game::playing(&lane(3));
    game.keys("s");
    assert_eq!(game.saved_program(), Some("s"));
    game.keys("l Escape");
    assert_eq!(game.saved_program(), Some("sl"));

    game.enter_line(Line::Survey);
    game.keys("r r");
    game.app.world_mut().clear_all();
    let mut game = game.relaunch();
    game.enter_line(Line::Survey);
    game.keys("s");
    assert_eq!(game.program(), "rrs");
}

#[test]
fn a_reload_brings_the_new_field_and_keeps_the_program() {
    let mut game = Game::playing(&lane(3));
    game.keys("s s F6");
    fs::write(game.pack_file(), pack_text(&lane(6))).unwrap();
    game.wait_until(|game| game.text().contains("6 white pads"));
    assert_eq!(game.program(), "ss");
}

#[test]
fn every_fault_and_the_reference_fit_in_both_languages() {
    let faulty = "a:s|s\ns|s!|s:s\ns|a:s\na:s\na|a(s):s\na|a(X,X):s\na|b|X|a(X):X\na(s|a(X):X\na|\
        a(N):a(N-1)\na(256)|a(N):a(N-)\na(1)|3|a(N):Na(N-1)\na(1)|a(N):a(N-1)\na(s)|a(X):X\na(1)";
    for language in ["en", "es"] {
        let mut game = Game::playing(&lane(3));
        game.set(move |settings| {
            (settings.language, settings.interface_percent) = (Some(language.into()), 120);
        });
        game.keys("F2 F2");
        for program in faulty.split('|') {
            game.run_program(program);
            for (width, height) in [(960.0, 600.0), (400.0, 700.0)] {
                game.resize(width, height);
                game.assert_shows(", column");
                game.assert_unclipped();
                assert!(!game.text().contains('…'), "{}", game.text());
            }
        }
        game.keys("F1");
        assert!(game.is_in(Dialog::Reference));
        game.assert_unclipped();
        game.press(&Words::new(language).get("next-page"));
        game.assert_shows("a(12)");
        game.assert_unclipped();
        game.resize(960.0, 600.0);
        game.assert_unclipped();
        game.keys("F1");
        assert!(game.is_in(Dialog::None));
    }
}

#[test]
fn holding_the_step_key_goes_on_stepping() {
    let mut game = Game::playing(&lane(5));
    game.type_text("sssss");
    game.hold_key("F6", 2);
    game.assert_shows("2 white pads are left");
}

#[test]
fn continue_comes_back_to_a_program_until_it_works() {
    let mut game = Game::new();
    game.enter_line(Line::Survey);
    let level = game.level_id().to_owned();
    game.type_text("sl");
    game.keys("Escape");
    let mut game = game.relaunch();
    game.press("Continue");
    assert_eq!((game.program().as_str(), game.level_id()), ("sl", &*level));
    game.run_program("a:sa\na");
    assert!(game.stars().is_some());
    game.press("Map");
    assert_eq!(game.get::<SavedProgress>().last_seen(), None);
}
