use std::fs;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::BLANK;
use crate::game::core::{Dialog, Screen};
use crate::game::tests::harness::{Game, pack_text};
use crate::game::tests::railway::FIRST_LINE;
use crate::pack::{Pack, packs_in};

impl Game {
    /// Whether the game exits when its window is asked to close.
    fn closes(&mut self) -> bool {
        let window = Entity::PLACEHOLDER;
        (self.app.world_mut()).write_message(WindowCloseRequested { window });
        self.app.update();
        let exits = self.app.should_exit().is_some();
        self.settle();
        exits
    }

    fn on_disk(&self) -> String {
        fs::read_to_string(self.pack_file()).unwrap()
    }

    fn own_packs(&self) -> Vec<String> {
        let files = packs_in(&self.home.path().join("packs")).unwrap();
        let name = |file: &std::path::PathBuf| file.file_name().unwrap().to_string_lossy().into();
        files.iter().map(name).collect()
    }
}

#[test]
fn unsaved_work_is_asked_about_before_leaving_or_closing() {
    let mut game = Game::editing(FIRST_LINE);
    game.keys("Delete Escape");
    game.assert_shows("Save your work?");
    game.keys("Escape F4 p");
    game.press("Quit");
    game.assert_shows("Save your work?");
    game.press("Cancel");
    assert!(!game.closes());
    assert_eq!(game.on_disk(), pack_text(FIRST_LINE));

    game.send_keys("Enter");
    game.app.update();
    assert!(game.app.should_exit().is_some());
    assert!(game.on_disk().contains("\".11..11\""));
}

#[test]
fn work_can_be_given_up_and_a_clean_pack_closes_at_once() {
    let mut game = Game::editing(FIRST_LINE);
    game.keys("Delete Escape");
    game.press("Don't save");
    assert!(game.is_in(Screen::Packs));
    assert_eq!(game.on_disk(), pack_text(FIRST_LINE));
    game.press("test");
    game.keys("Delete z");
    assert!(game.closes());
}

#[test]
fn a_file_changed_under_unsaved_work_is_replaced_only_on_request() {
    let mut game = Game::editing(FIRST_LINE);
    game.keys("Delete");
    fs::write(game.pack_file(), pack_text(BLANK)).unwrap();
    game.keys("Control+s");
    game.assert_shows("The file has changed");
    game.keys("Enter");
    assert_eq!(game.on_disk(), pack_text(BLANK));

    game.keys("Control+s");
    game.press("Load it");
    assert_eq!(game.ids(), "a");
    game.keys("z");
    assert!(game.drawn().starts_with(".11..11"));

    fs::write(game.pack_file(), "theirs").unwrap();
    game.keys("Control+s");
    game.press("Replace it");
    assert!(game.on_disk().contains("\".11..11\""));
    let kept = game.pack_file().with_added_extension("1.bak");
    assert_eq!(fs::read_to_string(kept).unwrap(), "theirs");
}

#[test]
fn with_nothing_unsaved_the_editor_follows_the_file() {
    let mut game = Game::editing(FIRST_LINE);
    fs::write(game.pack_file(), "(format: 1,").unwrap();
    game.wait_until(|game| game.text().contains("on disk is broken. test.ron:1:"));
    fs::write(game.pack_file(), pack_text(&format!("{BLANK}{FIRST_LINE}"))).unwrap();
    game.wait_until(|game| game.ids() == "a first");
    assert!(game.drawn().starts_with("111..11") && !game.text().contains("broken"));
    game.keys("Delete Control+s");
    assert!(game.is_in(Dialog::None));
}

#[test]
fn a_failed_save_says_so_and_offers_a_copy() {
    let mut game = Game::editing(FIRST_LINE);
    game.keys("Delete");
    // Nobody can write a file over a folder.
    fs::remove_file(game.pack_file()).unwrap();
    fs::create_dir(game.pack_file()).unwrap();
    game.keys("Escape Enter");
    game.press("Replace it");
    game.assert_shows("test.ron could not be written");
    assert!(game.is_in(Screen::Editor));
    game.press("Save a copy");
    assert!(game.is_in(Screen::Packs));
    let copy = game.home.path().join("packs").join(&game.own_packs()[0]);
    assert!(fs::read_to_string(copy).unwrap().contains("\".11..11\""));
}

#[test]
fn a_new_pack_gets_a_safe_file_name_of_its_own() {
    let mut game = Game::new();
    let broken = game.home.path().join("packs/Mine.ron");
    fs::write(&broken, "(").unwrap();
    // A pack's picture is no reason to give it another name.
    fs::write(broken.with_file_name("my-pack.svg"), "").unwrap();
    game.press("Editor");
    game.press("Mine.ron");
    game.assert_shows("cannot be opened");
    game.keys("Escape");
    game.press("Editor");
    for name in ["../Mine", "mine", "", "CON", "Canada", "Vía: 2?"] {
        game.type_text(&format!("{name}\n"));
        game.keys("Control+s Escape");
    }
    let expected = "Mine canada-2 con-2 mine-2 mine-3 my-pack vía-2".split(' ');
    let expected = Vec::from_iter(expected.map(|stem| format!("{stem}.ron")));
    assert_eq!(game.own_packs(), expected);
    assert_eq!(fs::read_to_string(&broken).unwrap(), "(");
    let last = Pack::read(&broken.with_file_name("vía-2.ron")).unwrap();
    assert_eq!(last.name.unwrap().get("en"), "Vía: 2?");
    game.assert_unclipped();
}

#[test]
fn a_pack_dropped_on_the_editor_opens_there() {
    let mut game = Game::editing(FIRST_LINE);
    let path_buf = game.home.path().join("other.ron");
    fs::write(&path_buf, pack_text(BLANK)).unwrap();
    game.keys("Delete");
    game.drop_file(path_buf);
    game.press("Don't save");
    assert_eq!(game.ids(), "a");
}

#[test]
fn work_outlasts_a_kill_until_it_is_saved_or_given_up() {
    let mut game = Game::editing(FIRST_LINE);
    game.keys("Delete");
    let mut game = game.relaunch();
    game.press("Not now");
    let mut game = game.relaunch();
    game.assert_shows("changes to test.ron");
    game.press("Restore it");
    assert!(game.drawn().starts_with(".11..11"));
    game.keys("Control+s");
    assert!(game.on_disk().contains("\".11..11\""));
    game.keys("Right Delete Escape");
    game.press("Don't save");
    assert!(game.is_in(Dialog::None) && game.relaunch().is_in(Dialog::None));
}

#[test]
fn a_renamed_file_is_unsaved_work() {
    let mut game = Game::editing(FIRST_LINE);
    fs::rename(game.pack_file(), game.home.path().join("moved.ron")).unwrap();
    game.wait_until(|game| game.text().contains("deleted or renamed"));
    assert!(!game.text().contains("Saved") && !game.closes());
    game.keys("Escape Control+s");
    assert_eq!(game.on_disk(), pack_text(FIRST_LINE));
}

#[test]
fn changes_to_different_levels_merge_and_undo_says_whose_it_undid() {
    let mut game = Game::editing(&format!("{FIRST_LINE}{BLANK}"));
    game.keys("Delete");
    let theirs = BLANK.replacen(".....", "2 2...", 1);
    fs::write(
        game.pack_file(),
        pack_text(&format!("{FIRST_LINE}{theirs}")),
    )
    .unwrap();
    game.keys("Control+s");
    assert!(game.on_disk().contains("\".11..11\"") && game.on_disk().contains("2 2..."));
    game.keys("z");
    game.assert_shows("another program made the change: the board of a");
    assert_eq!(game.drawn(), "...../...../.....");
}

#[test]
fn a_read_only_file_is_asked_about_and_its_copy_has_its_own_id() {
    let mut game = Game::editing(FIRST_LINE);
    let mut permissions = game.pack_file().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(game.pack_file(), permissions).unwrap();
    game.keys("Delete Control+s");
    game.assert_shows("read-only");
    game.press("Save a copy");
    assert_eq!(game.on_disk(), pack_text(FIRST_LINE));
    let copy = Pack::read(&game.home.path().join("packs/test-2.ron")).unwrap();
    assert_eq!(copy.id, "test-2");
}

#[test]
fn a_test_run_follows_a_reload() {
    let mut game = Game::editing(FIRST_LINE);
    game.keys("F4");
    fs::write(
        game.pack_file(),
        pack_text(&FIRST_LINE.replace("first", "other")),
    )
    .unwrap();
    game.wait_until(|game| game.level_id() == "other");
}

#[test]
fn an_exit_that_asks_nothing_keeps_the_last_change() {
    let mut game = Game::editing(FIRST_LINE);
    game.send_keys("Delete");
    game.app.world_mut().write_message(AppExit::Success);
    game.app.update();
    let mut game = game.relaunch();
    game.press("Throw it away");
    assert!(game.relaunch().is_in(Dialog::None));
}

#[test]
fn an_end_with_no_last_frame_writes_what_the_copy_lacks() {
    let mut game = Game::editing(FIRST_LINE);
    let obstacle = game.home.path().join("recovery");
    fs::write(&obstacle, "").unwrap();
    game.keys("Delete");
    fs::remove_file(obstacle).unwrap();
    // All that Bevy does on Cmd+Q.
    game.app.world_mut().clear_all();
    game.relaunch().assert_shows("Throw it away");
}

#[test]
fn either_answer_to_a_clash_keeps_both_sides_other_work() {
    for (answer, first_row) in [("Load it", "\"1.1..11\""), ("Replace it", "\".11..11\"")] {
        let mut game = Game::editing(FIRST_LINE);
        game.keys("Delete Control+d");
        let theirs = FIRST_LINE.replace("111..11", "1.1..11");
        fs::write(game.pack_file(), pack_text(&format!("{BLANK}{theirs}"))).unwrap();
        game.keys("Control+s");
        game.assert_shows("“rows” of the level “first”");
        game.press(answer);
        game.keys("Control+s");
        assert_eq!(game.ids(), "a first first-2");
        let saved = Pack::read(&game.pack_file()).unwrap();
        assert!(game.on_disk()[saved.levels[1].span().unwrap()].contains(first_row));
        let is_kept = game.pack_file().with_added_extension("1.bak").exists();
        assert_eq!(is_kept, answer == "Replace it");
    }
}
