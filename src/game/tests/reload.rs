use std::fs;

use bevy::prelude::*;

use super::harness::{Game, pack_text};
use super::railway::FIRST_LINE;
use crate::files;
use crate::game::core::Screen;
use crate::game::data::Library;

const OTHER: &str = r#"Railway(id: "other", rows: ["1.", ".1"]),"#;

fn shows(words: &str) -> impl Fn(&mut Game) -> bool {
    move |game| game.text().contains(words)
}

#[test]
fn a_save_restarts_the_level_only_if_its_board_changed() {
    let mut game = Game::playing(FIRST_LINE);
    game.keys("Down Right Right Right Space Left");

    let renamed = FIRST_LINE.replace("rows", "name: \"Renamed\", rows");
    fs::write(game.pack_file(), pack_text(&format!("{OTHER}{renamed}"))).unwrap();
    game.wait_until(shows("Renamed"));
    assert_eq!((game.level_id(), game.energy()), ("first", 4));

    // By rename, as many editors save.
    files::write(
        &game.pack_file(),
        pack_text(&FIRST_LINE.replace("111..11", "11...11")),
    )
    .unwrap();
    game.wait_until(|game| game.board().rows()[0] == "11...11");
    assert_eq!(game.board().rows()[1], "1..1111");
}

#[test]
fn a_broken_save_leaves_the_last_good_version_playable() {
    let mut game = Game::playing(FIRST_LINE);
    for (fault, message) in [("111..1", "test.ron:"), ("1111111", "Invalid row 1")] {
        fs::write(
            game.pack_file(),
            pack_text(&FIRST_LINE.replace("111..11", fault)),
        )
        .unwrap();
        game.wait_until(shows(message));
        game.follow_hints();
        assert_eq!(game.stars(), Some(3));
        game.keys("r");
    }
    fs::write(game.pack_file(), pack_text(FIRST_LINE)).unwrap();
    game.wait_until(|game| !game.text().contains("test.ron"));
}

#[test]
fn one_bad_pack_in_the_folder_hides_no_other() {
    let mut game = Game::new();
    let folder = game.home.path().join("packs");
    fs::write(folder.join("a.ron"), "(format: 1,").unwrap();
    fs::write(folder.join("b.ron"), pack_text(OTHER)).unwrap();
    game.press("Map");
    game.press("The Americas");
    game.wait_until(shows("a.ron:1:"));
    game.wait_until(|game| game.buttons().iter().any(|(name, _)| name == "test"));
    game.press("test");
    game.press("1 other");
    assert_eq!(game.energy(), 4);
}

#[test]
fn a_dropped_file_opens() {
    let mut game = Game::new();
    fs::write(game.pack_file(), pack_text(OTHER)).unwrap();
    game.drop_file(game.pack_file());
    assert!(game.is_in(Screen::Play));
    assert_eq!(game.level_id(), "other");
}

#[test]
fn a_pack_of_ten_thousand_levels_opens_and_fits_the_map() {
    let levels: String = (0..10_000)
        .map(|n| OTHER.replace("other", &format!("n{n}")))
        .collect();
    let mut game = Game::playing(&levels);
    game.assert_shows("1 / 10000");
    game.keys("Escape");
    game.assert_shows("1 / 625");
    game.assert_unclipped();
}

#[test]
fn a_pack_left_broken_does_not_cover_the_boards_of_others() {
    let mut game = Game::new();
    fs::write(game.home.path().join("packs/a.ron"), "(format: 1,").unwrap();
    game.wait_until(shows("a.ron:1:"));
    game.press("Play");
    assert!(!game.text().contains("a.ron"));
    game.keys("Escape");
    game.assert_shows("a.ron:1:");
}

#[test]
fn a_pack_deleted_in_play_can_be_won_and_leads_to_the_map() {
    let mut game = Game::playing(FIRST_LINE);
    fs::remove_file(game.pack_file()).unwrap();
    let is_shelved = |library: Library| library.packs().any(|(_, pack)| pack.id == "test");
    game.wait_until(|game| !game.app.world_mut().run_system_cached(is_shelved).unwrap());
    game.follow_hints();
    game.press("Next");
    assert!(game.is_in(Screen::Map));
}
