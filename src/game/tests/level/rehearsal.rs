//! Playing on without limit, and without stars.

use crate::game::core::Phase;
use crate::game::level::Energy;
use crate::game::tests::harness::Game;
use crate::game::tests::railway::{BEST, FIRST_LINE, HOLD, JUNCTION};

impl Game {
    fn is_rehearsing(&self) -> bool {
        self.get::<Energy>().is_rehearsing
    }
}

#[test]
fn a_rehearsal_of_any_kind_wins_nothing_says_what_it_cost_and_leaves_the_medal() {
    for (level, id, minimum) in [
        (FIRST_LINE, "first", 2),
        (JUNCTION, "junction", 5),
        (HOLD, "hold", 8),
    ] {
        let mut game = Game::playing(level);
        game.press("Rehearse");
        game.play_best();
        game.assert_shows(&format!("Cleared in rehearsal for {minimum}"));
        assert!(game.is_in(Phase::Playing) && game.record("test", id).is_none());
        game.press("Play it");
        assert!(!game.is_rehearsing());
        game.play_best();
        assert_eq!(game.record("test", id), Some((3, true)));
    }
}

#[test]
fn a_loss_offers_one_and_stopping_it_returns_to_the_loss() {
    let mut game = Game::playing(FIRST_LINE);
    game.waste(5);
    game.press("Rehearse");
    game.keys("Right Left Right Left Right");
    assert!(game.is_in(Phase::Playing));
    assert_eq!(game.get::<Energy>().spent, 10);
    game.press("Stop");
    assert!(game.is_in(Phase::Lost) && !game.is_rehearsing());
}

#[test]
fn a_move_that_costs_too_much_offers_one() {
    let mut game = Game::playing(JUNCTION);
    game.drag(&[game.cell(0, 3), game.cell(0, 2)]);
    game.keys("Left Right Left Right Left Right");
    assert_eq!(game.energy(), 1);
    game.drag(&[game.cell(1, 2), game.cell(1, 1)]);
    game.assert_shows("costs more energy");
    game.keys("Enter Left");
    assert_eq!(
        (game.is_rehearsing(), game.get::<Energy>().spent),
        (true, 9)
    );
}

#[test]
fn undoing_back_to_where_it_began_ends_it_and_its_hints_ignore_the_energy() {
    let mut game = Game::playing(FIRST_LINE);
    game.keys("e");
    game.waste(8);
    game.keys("h h");
    assert!(!game.text().contains("not enough energy"));
    game.keys("z z z z z z z");
    assert!(game.is_rehearsing());
    game.keys("z");
    assert!(!game.is_rehearsing());
    game.keys("r");
    game.keys(BEST);
    assert_eq!(game.stars(), Some(3));
}
