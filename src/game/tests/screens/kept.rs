//! Packs that are handed on as a file or a link, and kept.

use bevy::text::TextEdit;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use tempfile::TempDir;

use crate::game::core::Screen;
use crate::game::input::Edit;

use crate::game::tests::harness::{Game, pack_text};
use crate::game::tests::railway::{BEST, FIRST_LINE};
use crate::opening::Opening;
use crate::pack::{Bundle, Document, Pack, packs_in};

const SECOND: &str = r#"Railway(id: "second", rows: ["1.1", ".11"]),"#;

/// A designer's pack, with a picture, in a folder of its own.
fn designed(levels: &str) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let head = r#"name: "Trip", author: "Ana", landscape: "a.svg", levels:"#;
    let file = folder.path().join("trip.ron");
    fs::write(&file, pack_text(levels).replacen("levels:", head, 1)).unwrap();
    let picture = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"/>"#;
    fs::write(folder.path().join("a.svg"), picture).unwrap();
    (folder, file)
}

fn link_to(levels: &str) -> String {
    let (_folder, file) = designed(levels);
    Bundle::read(&file).unwrap().to_link(None).unwrap().address
}

fn kept(game: &Game) -> usize {
    packs_in(&game.home.path().join("kept")).map_or(0, |files| files.len())
}

#[test]
fn a_linked_pack_is_kept_replaced_by_a_newer_one_and_removed() {
    let home = Arc::new(TempDir::new().unwrap());
    let mut game = Game::open(home, Opening::Link(link_to(FIRST_LINE)));
    game.keys(BEST);
    assert_eq!(game.stars(), Some(3));

    let (folder, file) = designed(&format!("{SECOND}{FIRST_LINE}"));
    let zip = folder.path().join("newer.zip");
    Bundle::read(&file).unwrap().write(&zip).unwrap();
    game.drop_file(&zip);
    assert_eq!((game.level_id(), kept(&game)), ("second", 1));
    drop(folder);

    let mut game = game.relaunch();
    game.assert_shows("Trip · second");
    game.press("Continue");
    assert_eq!(game.level_id(), "second");
    assert!(game.own_landscape().is_some());
    game.keys("Escape");
    game.press("The Americas");
    game.assert_shows("by Ana");
    game.assert_shows("3 / 6");
    game.assert_unclipped();
    game.press("Remove Trip");
    game.assert_unclipped();
    game.press("Back");
    assert_eq!(kept(&game), 1);
    game.press("Remove Trip");
    game.press("Remove");
    assert!(kept(&game) == 0 && !game.text().contains("Trip"));
    assert_eq!(game.record("test", "first"), Some((3, true)));
}

#[test]
fn a_pasted_link_opens_beside_the_designers_own_file_or_says_that_it_is_cut() {
    let (mut game, link) = (Game::new(), link_to(SECOND));
    let own = game.home.path().join("packs/test.ron");
    fs::write(&own, pack_text(FIRST_LINE)).unwrap();
    game.press("Level code");
    game.type_text(&format!("{}\n", &link[..30]));
    game.assert_shows("the link was cut short");
    game.app
        .world_mut()
        .trigger(Edit(TextEdit::Insert(link[30..].into())));
    game.keys("Enter");
    assert_eq!((game.level_id(), kept(&game)), ("second", 1));
    assert_eq!(fs::read_to_string(own).unwrap(), pack_text(FIRST_LINE));
}

#[test]
fn a_dropped_file_is_followed_and_the_one_given_to_play_is_not_copied() {
    let mut game = Game::playing(FIRST_LINE);
    let working_file = game.pack_file();
    game.drop_file(&working_file);
    assert_eq!(kept(&game), 0);

    let (_folder, file) = designed(SECOND);
    game.drop_file(&file);
    fs::write(&file, pack_text(&SECOND.replace("second", "third"))).unwrap();
    game.wait_until(|game| game.level_id() == "third");
    assert_eq!(kept(&game), 1);
}

#[test]
fn a_pack_that_cannot_be_kept_is_played_all_the_same() {
    let home = Arc::new(TempDir::new().unwrap());
    fs::write(home.path().join("kept"), "in the way").unwrap();
    let mut game = Game::open(home, Opening::Link(link_to(SECOND)));
    assert!(game.is_in(Screen::Play) && game.own_landscape().is_some());
    game.assert_shows("Trip can be played now, but could not be kept");
}

#[test]
fn the_editor_shares_a_pack_and_saves_a_shared_one_as_a_copy() {
    let link = Document::open(link_to(SECOND).as_ref()).unwrap();
    let home = Arc::new(TempDir::new().unwrap());
    let mut game = Game::open(home.clone(), Opening::Editor(Some(Box::new(link))));
    game.keys("Delete");
    game.press("Pack");
    game.press("Share as a file");
    game.assert_shows("ready to send");
    let sent = Bundle::read(&home.path().join("outbox/test.zip")).unwrap();
    assert!(sent.lacks.is_empty() && sent.pack.to_ron().contains("\"..1\""));
    game.press("Share as a link");
    assert!(game.text().contains("holds the whole pack") || game.text().contains("clipboard"));
    game.keys("Control+s");
    let copies = packs_in(&home.path().join("packs")).unwrap();
    assert_eq!(Pack::read(&copies[0]).unwrap().levels, sent.pack.levels);
}
