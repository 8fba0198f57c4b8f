use crate::game::core::{Phase, Screen};
use crate::game::puzzles::Shown;
use crate::game::tests::harness::Game;
use crate::game::tests::railway::{BEST, FIRST_LINE, JUNCTION};
use crate::railway::Column;

impl Game {
    /// The names of the buttons that have a cost.
    fn prices(&self) -> Vec<String> {
        let names = self.buttons().into_iter().map(|(name, _)| name);
        names.filter(|name| name.contains(": ")).collect()
    }
}

#[test]
fn the_review_asks_first_below_three_stars_and_replays_the_best() {
    let mut game = Game::playing(FIRST_LINE);
    game.waste(2);
    game.follow_hints();
    game.press("Review");
    assert!(game.is_in(Phase::Warning));
    game.press("Show me");
    let prices = game.prices();
    let costs = Vec::from_iter(prices.iter().filter_map(|name| name.rsplit(' ').next()));
    assert_eq!(costs, ["8", "4", "3", "2", "3", "6", "8"]);
    game.press("Replay the best");
    assert_eq!(game.get::<Shown>().clear_line(), Some(Column(3)));
    game.press("Next");
    assert!(game.is_in(Screen::Ending));
}

#[test]
fn a_replay_is_stepped_and_paused_with_a_running_total() {
    let mut game = Game::playing(FIRST_LINE);
    game.keys(BEST);
    game.press("Review");
    game.press("Column 1: 8");
    game.assert_shows("Column 1 · Move 8 of 8 · Spent: 8 of 8");
    game.press("One move back");
    game.keys("z z y");
    game.assert_shows("Move 6 of 8 · Spent: 6 of 8");
    game.press("Play the replay");
    game.assert_shows("Move 8 of 8");
    game.press("One move on");
    game.keys("Up");
    // Twice: to play it again, and to pause it.
    game.keys("Enter Enter");
    game.assert_shows("Move 0 of 8");
}

#[test]
fn a_loss_is_reviewed_from_its_first_wasteful_move_and_that_counts_as_help() {
    let mut game = Game::playing(FIRST_LINE);
    game.drag(&[game.cell(1, 3), game.cell(1, 2)]);
    let before = game.board().clone();
    game.waste(4);
    game.press("Review");
    game.assert_shows("no medal");
    game.press("Not yet");
    assert!(game.is_in(Phase::Lost));
    game.press("Review");
    game.press("Show me");
    game.assert_shows("Move 2 wasted 1");
    assert_eq!(**game.get::<Shown>(), before);
    game.press("Go on from here");
    assert!(game.is_in(Phase::Playing) && *game.board() == before);
    game.play_best();
    assert_eq!(game.record("test", "first"), Some((3, false)));
}

#[test]
fn a_review_after_a_win_keeps_the_next_medal_away_and_no_later_one() {
    let mut game = Game::playing(FIRST_LINE);
    game.waste(2);
    game.play_best();
    game.press("Review");
    game.press("Show me");
    for is_unaided in [false, true] {
        game.keys("r");
        game.keys(BEST);
        assert_eq!(game.record("test", "first"), Some((3, is_unaided)));
    }
}

#[test]
fn a_junctions_orders_are_priced_and_only_those_that_can_be_played_are_offered() {
    let tangled = r#"Junction(id: "tangled", rows: ["11.."], tracks: [1, 2]),"#;
    let mut game = Game::playing(&format!("{JUNCTION} {tangled}"));
    game.play_best();
    game.press("Review");
    assert_eq!(game.prices(), ["Yours: 5"]);
    game.press("All orders");
    assert_eq!(game.prices(), ["Trains A, B: 5", "Trains B, A: 6"]);
    game.press("Trains B, A: 6");
    assert_eq!(game.get::<Shown>().departed(), [Column(3), Column(2)]);
    game.assert_shows("6 of 6");

    game.press("Next");
    game.play_best();
    game.press("Review");
    game.press("All orders");
    assert_eq!(game.prices(), ["Trains B, A: 2"]);
    game.assert_shows("+");
}

#[test]
fn a_junctions_review_sets_the_players_play_beside_the_best() {
    let mut game = Game::playing(JUNCTION);
    game.drag(&[game.cell(1, 2), game.cell(1, 3)]);
    game.play_best();
    game.press("Review");
    game.press("Show me");
    assert_eq!(game.prices(), ["Yours: 7", "Best: 5"]);
    for (width, height) in [(360.0, 640.0), (640.0, 360.0)] {
        game.resize(width, height);
        game.assert_unclipped();
    }
    game.press("Yours: 7");
    game.assert_shows("Spent: 7 of 7");
}
