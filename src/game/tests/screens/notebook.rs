//! Finding ideas, and their pages.

use crate::game::core::Screen;
use crate::game::data::{Save, SavedProgress, Words};
use crate::game::level::Stage;
use crate::game::puzzles::Actors;
use crate::game::tests::harness::Game;
use crate::game::tests::railway::{HOLD, JUNCTION};
use crate::language::Language;
use crate::railway::Idea;

impl Game {
    fn ideas_found(&self) -> Vec<&str> {
        self.get::<SavedProgress>().ideas_found().collect()
    }

    fn open_notebook(&mut self) {
        let mut buttons = self.buttons().into_iter().map(|(name, _)| name);
        let notebook = buttons.find(|name| name.starts_with("Notebook"));
        self.press(&notebook.unwrap());
    }
}

#[test]
fn three_stars_find_an_idea_and_fewer_do_not() {
    let mut game = Game::playing(JUNCTION);
    game.drag(&[game.cell(1, 2), game.cell(1, 3)]);
    game.play_best();
    assert!(game.ideas_found().is_empty());
    game.press("Retry");
    game.play_best();
    assert!(!game.ideas_found().is_empty() && !game.get::<Actors>().0.is_empty());
    game.assert_shows("New in the notebook");
    game.press("Retry");
    game.play_best();
    assert!(!game.text().contains("New in the notebook"));
}

#[test]
fn a_knot_gives_its_idea_for_any_win_and_for_a_clearing_in_rehearsal() {
    for rehearses in [false, true] {
        let mut game = // A light van, so that there is energy for a detour.
Game::playing(&HOLD.replace("22", "VV").replace("trains", "costs: {'V': 1}, trains"));
        game.keys(if rehearses { "e" } else { "" });
        game.drag(&[game.cell(3, 2), game.cell(3, 3)]);
        game.keys("Left");
        assert!(game.ideas_found().is_empty());
        game.keys("Space");
        game.play_best();
        assert!(game.ideas_found().contains(&"hold"));
        game.assert_shows("Keep a train waiting.");
    }
}

#[test]
fn a_page_deals_boards_that_need_its_idea_and_counts_them() {
    let hold = Idea::named("hold").unwrap();
    let mut game = Game::new();
    game.press("Collection");
    game.open_notebook();
    game.assert_shows("written here");
    game.app
        .world_mut()
        .commands()
        .save_progress(|progress| progress.find_idea("hold"));
    game.keys("Escape");
    game.open_notebook();
    game.assert_shows(&Words::new("en").explainer().idea_sentence(hold));
    game.press("A fresh board");
    let level = game.get::<Stage>().level.content.railway().unwrap();
    assert_eq!(hold.is_needed_by(level.board()), Some(true));
    game.play_best();
    game.press("Back");
    assert!(game.is_in(Screen::Notebook));
    game.assert_shows("1 won");
    game.keys("Escape Escape");
    assert!(game.is_in(Screen::Title));
}

#[test]
fn every_page_fits_a_phone_in_every_language() {
    let mut game = Game::new();
    let find_all = |progress: &mut crate::save::Progress| {
        Idea::all().for_each(|idea| progress.find_idea(idea.name()))
    };
    game.app.world_mut().commands().save_progress(find_all);
    game.press("Collection");
    game.open_notebook();
    game.resize(360.0, 640.0);
    for language in Language::all().iter().map(Language::code) {
        game.set(move |settings| settings.language = Some(language.into()));
        let explainer = Words::new(language).explainer();
        for idea in Idea::all() {
            game.press(&explainer.idea_title(idea));
            game.assert_shows(&explainer.idea_sentence(idea));
            game.assert_unclipped();
        }
    }
}
