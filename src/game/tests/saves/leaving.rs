//! Quitting, importing and editing the settings.

use std::fs;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use tempfile::TempDir;

use super::{WIN, countries, level};
use crate::game::core::{Dialog, Screen};
use crate::game::data::{ExportFolders, SavedSettings, Words};
use crate::game::platform::Page;
use crate::game::tests::harness::Game;

impl Game {
    /// Returns whether the game has ended.
    fn is_closed_by(&mut self, act: impl FnOnce(&mut Self)) -> bool {
        #[derive(Resource)]
        struct Ended;
        let note = |mut commands: Commands| commands.insert_resource(Ended);
        self.app
            .add_systems(Last, note.run_if(on_message::<AppExit>));
        act(self);
        self.app.world().contains_resource::<Ended>()
    }

    fn ask_to_close(&mut self) {
        let window = self.window;
        (self.app.world_mut()).write_message(WindowCloseRequested { window });
        self.settle();
    }

    /// With a win that a newer version's save leaves no place for.
    fn with_unsaved_win() -> Self {
        let mut game = Self::playing(&level("a", ""));
        fs::write(game.home.path().join("progress.ron"), "(format: 99)").unwrap();
        game.keys(WIN);
        game
    }
}

#[test]
fn with_everything_saved_closing_asks_nothing() {
    let mut game = Game::playing(&level("a", ""));
    game.keys(WIN);
    assert!(game.is_closed_by(Game::ask_to_close));
}

#[test]
fn leaving_with_unsaved_progress_asks_first_and_its_export_brings_the_win_back() {
    let (mut game, elsewhere) = (Game::with_unsaved_win(), TempDir::new().unwrap());
    let folders = vec![elsewhere.path().join("absent"), elsewhere.path().into()];
    game.app.insert_resource(ExportFolders(folders));
    assert!(!game.is_closed_by(Game::ask_to_close) && game.is_in(Dialog::Unsaved));
    game.assert_fits_everywhere();
    game.press("Stay");
    game.keys("p");
    assert!(!game.is_closed_by(|game| game.press("Quit")));
    game.press("Export progress");
    game.assert_shows("via-libre-progress-1.ron");
    assert!(game.is_closed_by(|game| game.press("Quit anyway")));

    let mut other = Game::new();
    other.drop_file(elsewhere.path().join("via-libre-progress-1.ron"));
    assert_eq!(other.record("test", "a"), Some((3, true)));
}

#[test]
fn leaving_asks_first_when_the_disk_takes_nothing() {
    let mut game = Game::playing(&level("a", ""));
    // Not even the superuser can write a lock file where a folder is.
    let lock = game.home.path().join("progress.lock");
    fs::remove_file(&lock).unwrap();
    fs::create_dir(&lock).unwrap();
    game.keys(WIN);
    assert!(!game.is_closed_by(Game::ask_to_close) && game.is_in(Dialog::Unsaved));
    game.press("Stay");
    fs::remove_dir(lock).unwrap();
    assert!(game.is_closed_by(Game::ask_to_close));
    assert_eq!(game.relaunch().record("test", "a"), Some((3, true)));
}

#[test]
fn a_page_has_the_browser_ask_and_then_offers_the_export() {
    use std::sync::Mutex;
    static CALLS: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let mut game = Game::with_unsaved_win();
    game.app.insert_resource(Page {
        download: |name, _| CALLS.lock().unwrap().push(name.into()),
        guard_leaving: |is_guarded| CALLS.lock().unwrap().push(is_guarded.to_string()),
        ..Page::IDLE
    });
    game.ask_to_close();
    assert!(!game.text().contains("Quit anyway"));
    game.press("Export progress");
    fs::remove_file(game.home.path().join("progress.ron")).unwrap();
    assert!(!game.is_closed_by(Game::ask_to_close));
    game.settle();
    assert_eq!(*CALLS.lock().unwrap(), ["true", "progress.ron", "false"]);
}

#[test]
fn progress_that_is_imported_during_a_designers_trial_is_kept() {
    let mut game = Game::editing(&level("a", ""));
    game.keys("F4");
    assert!(game.is_in(Screen::Play));
    let file = game.home.path().join("other.ron");
    let theirs = r#"(format: 2, records: {"far": {"away": (stars: 1, unaided: false)}})"#;
    fs::write(&file, theirs).unwrap();
    game.drop_file(file);
    assert_eq!(game.relaunch().record("far", "away"), Some((1, false)));
}

#[test]
fn a_misspelt_setting_is_named_and_outlasts_a_change_with_the_rest_of_the_file() {
    let (game, mine) = (
        Game::new(),
        "// Mine.\n(music_volum: 1, language: \"en\", effects_volume: 2)",
    );
    let file = game.home.path().join("settings.ron");
    fs::write(&file, mine).unwrap();
    let mut game = game.relaunch();
    game.assert_shows("music_volum");
    assert_eq!(game.get::<SavedSettings>().effects_volume, 2);
    game.set(|settings| settings.effects_volume = 3);
    assert_eq!(fs::read_to_string(file).unwrap(), mine.replace('2', "3"));
}

#[test]
fn a_scene_and_the_ending_are_still_shown_after_quitting_on_the_award() {
    let mut game = Game::new();
    game.win_main_levels(countries());
    let mut game = game.relaunch();
    game.press("Continue");
    assert!(game.is_in(Screen::Arrival));
    let mut game = game.relaunch();
    game.press("Continue");
    game.assert_shows(&Words::new("en").get("ending-main"));
    let mut game = game.relaunch();
    game.press("Continue");
    assert!(game.is_in(Screen::Map));
}
