//! What the game does for the page around it. `web/test/` has the page's side.

use std::cell::{Cell, RefCell};
use std::fs;

use crate::game::core::{Dialog, Phase, Screen};
use crate::game::data::SavedProgress;
use crate::game::editor::Session;
use crate::game::level::Stage;
use crate::game::platform::{BackPressed, MayBeCleared, Page};
use crate::game::tests::harness::{Game, pack_text};
use crate::game::tests::railway::{BEST, FIRST_LINE};
use crate::opening::Opening;

thread_local! {
    static NOTED: RefCell<(String, bool)> = RefCell::default();
    static REQUESTS: Cell<usize> = const { Cell::new(0) };
}

impl Game {
    fn in_a_page(mut self) -> Self {
        self.app.insert_resource(Page {
            note_whereabouts: |note, can_go_back| NOTED.set((note.into(), can_go_back)),
            ask_to_keep: || REQUESTS.set(REQUESTS.get() + 1),
            ..Page::IDLE
        });
        self.settle();
        self
    }

    fn press_back(&mut self) {
        self.app.world_mut().write_message(BackPressed);
        self.settle();
    }

    fn started_again(self) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::open(home, Opening::Return(NOTED.take().0)).in_a_page()
    }
}

#[test]
fn the_browsers_back_goes_back_a_screen_until_the_title() {
    let mut game = Game::new().in_a_page();
    let can_go_back = || NOTED.with_borrow(|noted| noted.1);
    game.press("Play");
    game.press("Pause");
    for screen in [Screen::Play, Screen::Map, Screen::Title] {
        assert!(can_go_back());
        game.press_back();
        assert!(game.is_in(screen) && game.is_in(Dialog::None));
    }
    assert!(!can_go_back());
    game.press("Settings");
    assert!(can_go_back());
}

#[test]
fn a_game_that_is_started_again_returns_to_its_own_board_and_screen() {
    let mut game = Game::new().in_a_page();
    game.press("Play");
    let place = game.get::<Stage>().place();
    let link = Opening::Link("#level=VL1-245595988EW9".into());
    let other_tab = Game::open(game.home.clone(), link);
    assert_ne!(other_tab.get::<SavedProgress>().last_seen(), Some(&place));

    let mut game = game.started_again();
    assert!(game.is_in(Screen::Play));
    assert_eq!(game.get::<Stage>().place(), place);
    game.press_back();
    let game = game.started_again();
    assert!(game.is_in(Screen::Map));
    let another_versions = Opening::Return("[]".into());
    assert!(Game::open(game.home.clone(), another_versions).is_in(Screen::Title));
}

#[test]
fn the_editor_comes_back_at_its_level_with_or_without_unsaved_work() {
    let levels = format!("{FIRST_LINE}{}", FIRST_LINE.replace("first", "second"));
    let mut game = Game::editing(&levels).in_a_page();
    for keys in ["PageDown", "Delete"] {
        game.keys(keys);
        let drawn = game.drawn();
        game = game.started_again();
        assert!(game.is_in(Screen::Editor) && game.is_in(Dialog::None));
        assert_eq!((game.get::<Session>().index(), game.drawn()), (1, drawn));
    }
    assert!(game.get::<Session>().document().is_dirty());
}

#[test]
fn lasting_storage_is_asked_for_after_a_win_and_a_risk_is_told_once() {
    let mut game = Game::playing(FIRST_LINE).in_a_page();
    game.app.insert_resource(MayBeCleared::InAFrame);
    game.settle();
    assert!(REQUESTS.get() == 0 && game.is_in(Dialog::None));
    game.keys(BEST);
    assert_eq!(REQUESTS.get(), 1);
    game.assert_shows("inside another site");
    game.press("Export progress");
    game.assert_shows("progress.ron");
    game.press("Continue");
    assert!(game.is_in(Phase::Won) && game.is_in(Dialog::None));

    let mut game = game.relaunch().in_a_page();
    game.app.insert_resource(MayBeCleared::InAFrame);
    game.settle();
    assert!(REQUESTS.get() == 2 && game.is_in(Dialog::None));
}

#[test]
fn a_file_that_a_page_cannot_write_is_saved_as_a_copy_unasked() {
    let mut game = Game::editing(FIRST_LINE).in_a_page();
    let mut permissions = game.pack_file().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(game.pack_file(), permissions).unwrap();
    game.keys("Delete Control+s");
    assert!(game.is_in(Dialog::None));
    assert!(game.home.path().join("packs/test-2.ron").exists());
    let theirs = fs::read_to_string(game.pack_file()).unwrap();
    assert_eq!(theirs, pack_text(FIRST_LINE));
}

#[test]
fn the_editor_needs_no_key_that_a_browser_keeps() {
    let levels = format!("{FIRST_LINE}{}", FIRST_LINE.replace("first", "second"));
    let mut game = Game::editing(&levels);
    for (keys, index) in [("Control+j", 1), ("Control+k", 0)] {
        game.keys(keys);
        let session = game.get::<Session>();
        assert_eq!((session.index(), &*session.level().id), (index, "first"));
    }
    game.keys("Control+i");
    assert!(game.is_in(Dialog::NewLevel));
}
