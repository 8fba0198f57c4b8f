//! What stands around a board, in every phase and at the smallest sizes.

use bevy::prelude::*;

use super::harness::Game;
use super::railway::{FIRST_LINE, JUNCTION};
use crate::game::core::Phase;
use crate::game::world::Grid;

impl Game {
    /// At both sizes and in both languages, nothing is clipped, and perhaps no word lies on the board.
    #[track_caller]
    fn assert_laid_out(&mut self, shows_board: bool) {
        for language in ["es", "en"] {
            self.set(move |settings| settings.language = Some(language.into()));
            for (width, height) in [(400.0, 700.0), (960.0, 600.0)] {
                self.resize(width, height);
                self.assert_unclipped();
                assert!(!self.text().contains('…'), "{}", self.text());
                let board = self.get::<Grid>().bounds();
                let mut texts = self.app.world_mut().query::<(Entity, &Text)>();
                for (entity, text) in texts.iter(self.app.world()).filter(|_| shows_board) {
                    assert!(
                        self.place_of(entity).intersect(board).is_empty(),
                        "{text:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn words_fit_and_keep_off_the_board_from_the_first_hint_to_the_review() {
    let idea =
        "idea: \"The dear way out is the cheap one, if it also clears the next track.\", rows:";
    let double = FIRST_LINE
        .replace("rows:", "gauge: 2, rows:")
        .replace("1111", "11..");
    for level in [JUNCTION, &double] {
        let mut game = Game::playing(&level.replace("rows:", idea));
        game.set(|settings| (settings.interface_percent, settings.reduced_motion) = (120, true));
        for keys in ["h", "m"] {
            game.keys(keys);
            game.assert_laid_out(true);
        }
        game.keys("m p");
        game.assert_laid_out(false);
        game.keys("p");
        let aimless = if level == JUNCTION { 3 } else { 5 };
        game.click(game.cell(0, aimless));
        game.keys("Left Right h");
        game.assert_laid_out(true);
        game.play_best();
        game.press("Tell me the idea (counts as a hint)");
        game.assert_shows("The dear way out");
        game.assert_laid_out(false);
        game.press("Review");
        game.press("Show me");
        game.assert_laid_out(true);
        game.press("Replay the best");
        game.assert_laid_out(true);
    }
}

#[test]
fn a_loss_leaves_the_board_in_view() {
    let mut game = Game::playing(FIRST_LINE);
    game.waste(5);
    assert!(game.is_in(Phase::Lost));
    game.assert_laid_out(true);
}

#[test]
fn a_junction_states_its_rule_and_the_pause_menu_lists_only_its_pieces() {
    let mut game = Game::playing(JUNCTION);
    game.assert_shows("Each train goes");
    game.keys("p");
    game.assert_shows("you may then park there");
    game.assert_shows("2 a step");
    assert!(game.text().contains("Van") && !game.text().contains("Rock"));
}
