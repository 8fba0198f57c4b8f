//! A result belongs to a board.

use std::fs;

use super::{WIN, level};
use crate::game::tests::harness::Game;

impl Game {
    fn redraw_own_pack(self, from: &str, to: &str) -> Self {
        let file = self.home.path().join("packs/own.ron");
        let text = fs::read_to_string(&file).unwrap();
        assert!(text.contains(from));
        fs::write(file, text.replacen(from, to, 1)).unwrap();
        let mut game = self.relaunch();
        game.press_all(&["Map", "The Americas", "Mine"]);
        game
    }

    fn offers(&self, name: &str) -> bool {
        self.buttons().iter().any(|(button, _)| button == name)
    }
}

#[test]
fn a_pack_with_the_campaigns_ids_wins_nothing_of_the_campaign() {
    let mut game = Game::with_pack(r#"id: "canada", name: "Mine""#, &[level("first-spike", "")]);
    game.press_all(&["Map", "The Americas", "Mine", "1 first-spike"]);
    game.keys(WIN);
    assert_eq!(game.stars(), Some(3));
    let mut game = game.relaunch();
    game.press("Map");
    assert_eq!(game.times_shown("map/station-won"), 0);
    assert_eq!(game.times_shown("map/station-open"), 3);
}

#[test]
fn a_redrawn_level_is_unwon_and_says_so_until_its_board_returns() {
    let levels = ["a", "b", "c", "d", "e"].map(|id| level(id, ""));
    let mut game = Game::with_pack(r#"id: "own", name: "Mine", in_order: true"#, &levels);
    game.press_all(&["Map", "The Americas", "Mine"]);
    assert!(game.offers("Locked: 4 d"));
    game.press("1 a");
    game.keys(WIN);

    let mut game = game.redraw_own_pack(r#"".1."]"#, r#"".11"]"#);
    game.assert_shows("Changed");
    game.assert_shows("0 / 15");
    assert!(game.offers("4 d") && game.offers("Locked: 5 e"));
    game.press("1 a");
    game.assert_shows("has changed since you won it");

    let mut game = game.redraw_own_pack(r#"".11"]"#, r#"".1."]"#);
    game.assert_shows("3 / 15");
    assert!(!game.text().contains("Changed"));
}

#[test]
fn a_released_result_and_its_moves_go_to_the_board_that_is_there_and_not_to_a_later_one() {
    let levels = [level("a", ""), level("b", "")];
    let game = Game::with_pack(r#"id: "own", name: "Mine""#, &levels);
    let rows = ["1..", ".11", ".1."];
    let code = crate::railway::Board::parse(&rows, 1, &Default::default())
        .unwrap()
        .code();
    let old = format!(
        r#"(format: 2, records: {{"own": {{"a": (stars: 2, unaided: false)}}}},
        unfinished: {{"own": {{"b": (board: "{code}", moves: ["2 2 left"], done: 1)}}}},
        last_seen: (pack: "own", level: "b", board: "{code}"))"#
    );
    fs::write(game.home.path().join("progress.ron"), old).unwrap();
    let mut game = game.relaunch();
    game.press("Continue");
    assert_eq!(
        (game.level_id(), game.board().rows()[1].as_str()),
        ("b", "1.1")
    );
    game.keys("Escape");
    game.assert_shows("2 / 6");
    (game.redraw_own_pack(r#"".1."]"#, r#"".11"]"#)).assert_shows("0 / 6");
}
