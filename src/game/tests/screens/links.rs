//! Links, and progress that is carried between machines.

use std::fs;
use std::sync::Arc;

use bevy::prelude::*;
use chrono::Days;
use tempfile::TempDir;

use crate::game::core::Screen;
use crate::game::data::SavedProgress;
use crate::game::level::{Stage, link_to};
use crate::game::platform::{Site, Today};
use crate::game::tests::harness::Game;
use crate::game::tests::railway::{BEST, FIRST_LINE, JUNCTION};
use crate::opening::Opening;
use crate::save::{Place, Progress, export};
use crate::score::Stars;

fn follow(address: &str) -> Game {
    let home = Arc::new(TempDir::new().unwrap());
    Game::open(home, Opening::Link(address.into()))
}

#[test]
fn a_link_to_any_level_opens_from_the_address_and_from_a_message() {
    let site = Site(Some("https://example.org/via-libre/".into()));
    for level in [
        FIRST_LINE,
        JUNCTION,
        r#"Slide(id: "a", board: "1 2 3/0 4 5")"#,
    ] {
        let mut game = Game::playing(level);
        let content = game.get::<Stage>().level.content.clone();
        let link = link_to(&content, &site).unwrap();
        assert_eq!(follow(&link).get::<Stage>().level.content, content);

        game.keys("Escape Escape");
        game.press("Level code");
        game.type_text(&format!("Try <{link}>.\n"));
        assert_eq!(game.get::<Stage>().pack_id, "shared");
        assert_eq!(game.get::<Stage>().level.content, content);
    }
}

#[test]
fn a_date_opens_that_days_board_or_says_why_not() {
    for kind in ["daily", "daily-junction", "daily-station"] {
        let game = follow(&format!("#{kind}=2024-01-01"));
        assert_eq!(game.get::<Stage>().pack_id, kind);
        assert_eq!(game.level_id(), "2024-01-01");
    }
    for (address, answer) in [
        (
            format!("#daily={}", Game::new().get::<Today>().date + Days::new(3)),
            "still to come",
        ),
        ("#daily=2024-02-30".into(), "mistyped"),
        ("#daily=-0001-01-01".into(), "mistyped"),
        ("#level=VL1-".into(), "not a level code"),
    ] {
        let mut game = follow(&address);
        assert!(game.is_in(Screen::Title), "{address}");
        game.assert_shows(answer);
    }
}

#[test]
fn a_link_is_offered_only_where_a_site_is_known() {
    for site in [None, Some("https://example.org/".to_owned())] {
        let mut game = Game::playing(FIRST_LINE);
        game.app.insert_resource(Site(site.clone()));
        game.press("Pause");
        assert_eq!(game.text().contains("Copy link"), site.is_some());
    }
}

fn drop_on(game: &mut Game, text: &str) {
    let file = game.home.path().join("from my phone.ron");
    fs::write(&file, text).unwrap();
    game.drop_file(file);
}

#[test]
fn dropped_progress_is_merged_keeping_the_best_of_both() {
    let mut game = Game::playing(FIRST_LINE);
    game.keys(BEST);
    let (mut theirs, one) = (Progress::default(), Stars::try_from(1).unwrap());
    theirs.win(&game.get::<Stage>().place(), one, true);
    theirs.win(&Place::in_pack("test", "other", 1), one, true);
    drop_on(
        &mut game,
        &format!("\u{feff}{}", export(&theirs).unwrap().replace('\n', "\r\n")),
    );
    game.assert_shows("Merged with from my phone.ron");

    let game = game.relaunch();
    let records = ["first", "other"].map(|level| game.record("test", level));
    assert_eq!(records, [Some((3, true)), Some((1, false))]);
}

#[test]
fn released_progress_is_imported_and_a_faulty_one_is_not() {
    let mut game = Game::new();
    drop_on(&mut game, "(format: 2, records: {\n  7");
    game.assert_shows("was not imported: line 2");
    drop_on(&mut game, "(format: 99, records: [])");
    game.assert_shows("newer version");
    assert_eq!(**game.get::<SavedProgress>(), Progress::default());
    drop_on(
        &mut game,
        include_str!("../../../../tests/formats/progress-1.ron"),
    );
    assert_ne!(**game.get::<SavedProgress>(), Progress::default());
}
