//! Players' reports in the editor.

use std::fs;
use std::sync::Arc;

use tempfile::TempDir;

use crate::game::core::{Phase, Screen};
use crate::game::editor::Pasted;
use crate::game::tests::harness::Game;
use crate::opening::Opening;
use crate::pack::Document;

const PACK: &str = include_str!("../../../../tests/formats/pack-1.ron");
const FILE: &str = include_str!("../../../../tests/formats/report-1.json");
const WORD: &str = include_str!("../../../../tests/formats/report-1.txt");

fn editing() -> Game {
    let home = Arc::new(TempDir::new().unwrap());
    let file = home.path().join("test.ron");
    fs::write(&file, PACK).unwrap();
    let document = Box::new(Document::open(&file).unwrap());
    Game::open(home, Opening::Editor(Some(document)))
}

fn drop_on(game: &mut Game, text: &str) {
    game.drop_text("friend.json", text);
}

fn reopened(game: Game) -> Game {
    let (home, file) = (game.home.clone(), game.pack_file());
    drop(game);
    let document = Box::new(Document::open(&file).unwrap());
    let mut game = Game::open(home, Opening::Editor(Some(document)));
    game.press("Players’ reports");
    game
}

#[test]
fn reports_outlast_the_game_until_they_are_forgotten() {
    let mut game = editing();
    game.paste_in_editor(WORD);
    drop_on(
        &mut game,
        &FILE.replace("\"first_ms\": ", "\"first_ms\": 1"),
    );
    // One of its levels is another pack's.
    drop_on(
        &mut game,
        &FILE
            .replacen("\"pack\": \"", "\"pack\": \"other-", 1)
            .replacen("\"level\": \"", "\"level\": \"x", 1),
    );
    let damaged = game.home.path().join("inbox/mine.json");
    fs::write(&damaged, &FILE[..300]).unwrap();

    let mut game = reopened(game);
    game.assert_shows("Won by 2 of 2 players");
    game.assert_shows("mine.json: the report was cut short");
    game.assert_shows("Pasted text");
    game.press_all(&["Forget the reports", "Keep them"]);
    game.assert_shows("Won by 2 of 2 players");
    game.press_all(&["Forget the reports", "Delete them"]);
    let mut game = reopened(game);
    assert!(!game.text().contains("Won by"));
    game.assert_shows("of another pack");
    game.press_all(&["Forget the others", "Delete them"]);
    let left = fs::read_dir(damaged.parent().unwrap()).unwrap();
    assert_eq!(Vec::from_iter(left.map(|it| it.unwrap().path())), [damaged]);
}

#[test]
fn reports_are_dropped_and_pasted_and_each_player_counts_once() {
    let mut game = editing();
    drop_on(&mut game, FILE);
    game.assert_shows("Won by 1 of 1 player");
    game.assert_shows("by 1 of 1: move 1, left from row 1, column 6.");
    game.app.world_mut().trigger(Pasted(format!("> {WORD}")));
    game.settle();
    game.assert_shows("It counts once");
    drop_on(
        &mut game,
        &FILE.replace("\"first_ms\": ", "\"first_ms\": 1"),
    );
    game.assert_shows("Won by 2 of 2 players");
    for language in ["es", "en"] {
        game.set(move |settings| settings.language = Some(language.into()));
        for (width, height) in [(360.0, 640.0), (960.0, 600.0)] {
            game.resize(width, height);
            game.assert_unclipped();
        }
    }
    game.press_all(&["Forget the reports", "Delete them"]);
    drop_on(&mut game, &FILE[..300]);
    game.assert_shows("friend.json: the report was cut short");
    assert!(!game.text().contains("Won by"));
}

#[test]
fn any_try_is_replayed_on_the_board_that_was_played() {
    let mut game = editing();
    let played = game.draft().clone();
    game.keys("Delete");
    drop_on(&mut game, FILE);
    game.assert_shows("The board has changed");
    game.press("Try 2");
    assert!(game.is_in(Phase::Watching) && game.board().is_won());
    game.keys("z z");
    assert_eq!(game.board().rows(), played.rows());
    game.keys("Escape");

    game.press("Crates");
    game.assert_shows("1 gave up after move 1.");
    game.press("Watch where they gave up");
    game.assert_shows("Move 1 of 1");
    game.keys("Escape");
    game.press("stairs");
    game.press("Try 1");
    assert_eq!(game.program(), "rs");
    game.keys("F4");
    assert!(game.is_in(Screen::Editor));
}

#[test]
fn a_reports_path_may_be_pasted() {
    let mut game = editing();
    let file = game.home.path().join("Ana's.json");
    fs::write(&file, FILE).unwrap();
    game.paste_in_editor(&format!("{}\n", file.display()));
    game.assert_shows("Won by 1 of 1 player");
}
