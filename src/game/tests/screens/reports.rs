//! Play that is recorded and reported, and solutions that are watched.

use std::fs;
use std::sync::Arc;

use tempfile::TempDir;

use crate::game::core::{Phase, Screen};
use crate::game::data::SavedJournal;
use crate::game::level::Stage;
use crate::game::tests::harness::Game;
use crate::game::tests::railway::{BEST, FIRST_LINE};
use crate::game::tests::side::robot::lane;
use crate::link::{Link, NO_SITE};
use crate::opening::Opening;
use crate::pack::Pack;
use crate::report::{Reading, Try};

const SOLUTION: &str = "2 4 left, 4 4 right";

impl Game {
    fn tries(&self) -> Vec<Try> {
        let level = &self.get::<Stage>().level;
        self.get::<SavedJournal>().of("test", level).tries
    }

    fn tried_moves(&self) -> Vec<String> {
        self.tries().into_iter().map(|it| it.moves).collect()
    }

    fn open_replay(&mut self, moves: &str) {
        let code = self.get::<Stage>().level.content.code().unwrap();
        self.keys("Escape Escape");
        self.press("Level code");
        let link = Link::Replay(code, moves.into()).at(NO_SITE);
        self.type_text(&format!("{link}\n"));
    }
}

#[test]
fn play_outlasts_a_restart_and_is_reported_from_the_ending_and_the_map() {
    let home = Arc::new(TempDir::new().unwrap());
    fs::create_dir(home.path().join("packs")).unwrap();
    let file = home.path().join("packs/test.ron");
    fs::write(&file, crate::game::tests::harness::pack_text(FIRST_LINE)).unwrap();
    let (pack, index) = (Box::new(Pack::read(&file).unwrap()), 0);
    let mut game = Game::open(home, Opening::Level { file, pack, index });
    game.waste(2);
    game.keys("z h");
    game.press("Rehearse");
    game.drag(&[game.cell(1, 3), game.cell(1, 2)]);
    game.keys("z Escape");

    let mut game = game.relaunch();
    game.keys("Enter r");
    game.play_best();
    let first = "1 6 left, 1 5 right, undo";
    assert_eq!(game.tried_moves(), [first, SOLUTION]);
    let tries = game.tries();
    assert!(tries[0].hints == 1 && tries[0].ms > 0 && tries[1].won);

    game.press("Next");
    for way_on in ["Map", "Back"] {
        for (width, height) in [(360.0, 640.0), (640.0, 360.0), (1280.0, 720.0)] {
            game.resize(width, height);
            game.assert_unclipped();
        }
        game.press("Report");
        game.assert_shows("1 level · 2 tries");
        game.press("Save as a file");
        let file = game.home.path().join("outbox/test-report.json");
        let sent = Reading::from_stream(fs::File::open(&file)).reports;
        assert_eq!(sent[0].levels[0].tries, tries);
        fs::remove_file(file).unwrap();
        game.keys("Escape");
        game.press(way_on);
    }
}

#[test]
fn the_campaign_is_reported_whole_and_a_trial_is_not_recorded() {
    let mut game = Game::new();
    game.keys("Enter");
    game.play_best();
    game.keys("Escape");
    game.press("Report");
    game.press("Save as a file");
    assert!(
        game.home
            .path()
            .join("outbox/campaign-report.json")
            .exists()
    );

    let mut game = Game::editing(FIRST_LINE);
    game.keys("F4");
    game.keys(BEST);
    assert_eq!((game.stars(), game.tries()), (Some(3), Vec::new()));
}

#[test]
fn the_side_puzzles_are_recorded() {
    let yard = r#"Slide(id: "a", board: "1 2 3/0 4 5"),"#;
    let mut game = Game::playing(&format!("{yard}{}", lane(3)));
    game.keys("Left z Left Left");
    assert_eq!(game.tried_moves(), ["R, undo, R, R"]);
    game.press("Next");
    for program in ["s", "s", "sss"] {
        game.run_program(program);
    }
    assert_eq!(game.tried_moves(), ["s", "sss"]);
    assert!(game.tries()[1].won);
}

#[test]
fn watching_a_solution_earns_nothing_and_is_help_on_that_board_anywhere() {
    let mut game = Game::playing(FIRST_LINE);
    let in_pack = game.get::<Stage>().clone();
    game.open_replay(SOLUTION);
    game.assert_shows("solved this in 2 moves");
    game.press("Watch");
    assert!(game.is_in(Phase::Watching) && game.board().is_won());
    let id = game.level_id().to_owned();
    assert_eq!(game.record("shared", &id), None);
    game.keys("z");
    game.assert_shows("Move 1 of 2");
    game.keys("r y");
    assert!(game.is_in(Phase::Playing) && game.energy() == 5);
    game.keys(BEST);
    assert_eq!(game.record("shared", &id), Some((3, false)));

    for is_unaided in [false, true] {
        let start = crate::game::level::Start(in_pack.clone());
        game.app.world_mut().trigger(start);
        game.settle();
        game.keys(BEST);
        assert_eq!(game.record("test", "first"), Some((3, is_unaided)));
    }
}

#[test]
fn a_solution_that_is_not_watched_or_does_not_replay_is_no_help() {
    for moves in [SOLUTION, "2 4 left, 1 1 left"] {
        let mut game = Game::playing(FIRST_LINE);
        game.open_replay(moves);
        match moves {
            SOLUTION => game.press("Try it"),
            _ => game.assert_shows("Move 2 of this replay cannot be made"),
        }
        game.keys(BEST);
        assert_eq!(game.record("shared", game.level_id()), Some((3, true)));
    }
    let home = Arc::new(TempDir::new().unwrap());
    let mut game = Game::open(home, Opening::Link("#replay=2-4-left/4-".into()));
    assert!(game.is_in(Screen::Title));
    game.assert_shows("cut short");
}

#[test]
fn a_clip_is_of_the_players_own_win_or_in_the_editor_of_the_best() {
    const LEVEL: &str = r#"Railway(id: "a/b", rows: ["1..", ".11", ".1."]),"#;
    let clip = |game: &mut Game| {
        game.press("Save a clip");
        game.assert_shows("ready to post");
        let file = fs::File::open(game.home.path().join("outbox/test-a-b.gif")).unwrap();
        let frames = gif::DecodeOptions::new()
            .read_info(file)
            .unwrap()
            .into_iter();
        frames.map(|frame| frame.unwrap().delay).sum::<u16>()
    };
    let mut game = Game::playing(LEVEL);
    game.keys("Down Down Right Space Right Up Up Left Left Space Right");
    game.press("Review");
    game.press("Show me");
    let own = clip(&mut game);

    let mut game = Game::editing(&format!(r#"{LEVEL} Railway(id: "full", rows: ["11"]),"#));
    game.press("Level");
    assert!(clip(&mut game) < own);
    game.keys("PageDown");
    game.press("Save a clip");
    game.assert_shows("no solution to show");
}

#[test]
fn a_clip_has_the_land_of_its_levels_stop() {
    let mut game = Game::editing(
        r#"Railway(id: "a", rows: ["1.", ".1", ".1"]), Railway(id: "b", rows: ["1.", ".1"]),"#,
    );
    game.press("Level");
    let clips = ["", "Control+j", "Control+k"].map(|keys| {
        game.keys(keys);
        game.press("Save a clip");
        fs::read(game.home.path().join("outbox/test-a.gif")).unwrap()
    });
    assert!(clips[0] != clips[1] && clips[0] == clips[2]);
}
