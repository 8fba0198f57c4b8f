//! Other programs and other windows, and what must outlast them.

use std::fs;

use crate::game::core::Dialog;
use crate::game::tests::harness::{Game, pack_text};
use crate::game::tests::railway::FIRST_LINE;
use crate::opening::Opening;
use crate::pack::Pack;

#[test]
fn different_fields_of_one_level_merge_unasked() {
    let mut game = Game::editing(FIRST_LINE);
    game.keys("Delete");
    let theirs = FIRST_LINE.replace("rows", r#"name: "Theirs", rows"#);
    fs::write(game.pack_file(), pack_text(&theirs)).unwrap();
    game.keys("Control+s");
    assert!(game.is_in(Dialog::None));
    let saved = fs::read_to_string(game.pack_file()).unwrap();
    assert!(saved.contains("Theirs") && saved.contains("\".11..11\""));
}

#[test]
fn saving_after_an_undone_reload_keeps_the_other_version() {
    let mut game = Game::editing(FIRST_LINE);
    let theirs = pack_text(&FIRST_LINE.replace("111..11", "1.1..11"));
    fs::write(game.pack_file(), &theirs).unwrap();
    game.wait_until(|game| game.drawn().starts_with("1.1"));
    game.keys("z Control+s");
    let kept = game.pack_file().with_added_extension("1.bak");
    assert_eq!(fs::read_to_string(kept).unwrap(), theirs);
}

#[test]
fn the_work_of_a_window_that_is_still_open_is_not_offered() {
    let mut game = Game::editing(FIRST_LINE);
    game.keys("Delete");
    assert!(Game::open(game.home.clone(), Opening::Title).is_in(Dialog::None));
    game.relaunch().assert_shows("Restore your work?");
}

#[test]
fn a_copy_takes_its_landscape_along() {
    const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"/>"#;
    let mut game = Game::editing(FIRST_LINE);
    fs::write(game.pack_file().with_file_name("hills.svg"), PICTURE).unwrap();
    game.go_to_field("Pack", 6);
    game.type_text("hills.svg");
    fs::write(game.pack_file(), "(").unwrap();
    game.keys("Control+s");
    game.press("Save a copy");
    let copy = game.home.path().join("packs/test-2.ron");
    let picture = copy.with_file_name(Pack::read(&copy).unwrap().landscape.unwrap());
    assert_eq!(fs::read_to_string(picture).unwrap(), PICTURE);
}
