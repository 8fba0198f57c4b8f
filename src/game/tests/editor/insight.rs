//! What the editor sees in a board, and what it asks of the generator.

use bevy::prelude::*;

use crate::game::editor::Session;
use crate::game::tests::harness::Game;
use crate::game::tests::railway::FIRST_LINE;
use crate::game::world::Grid;
use crate::pack::Content;
use crate::railway::{Cell, Piece, is_lean};

#[test]
fn idle_pieces_are_counted_and_stripped() {
    let mut game = Game::editing(FIRST_LINE);
    game.press("Insight");
    game.assert_shows("are idle");
    game.assert_shows("Simulated players");
    game.assert_fits();
    game.press("Strip idle pieces");
    game.assert_shows("every piece matters");
    assert!(is_lean(game.draft()) == Some(true));
}

#[test]
fn pointing_at_a_cost_gives_its_reason() {
    let mut game = Game::editing(FIRST_LINE);
    let Content::Railway(level) = game.get::<Session>().content().clone() else {
        panic!("not a railway level");
    };
    let reason = &crate::railway::insight::reasons(level.board(), level.solution())[0];
    let said = crate::explain::Explainer::english().reason(level.board(), level.solution(), reason);
    assert!(!game.text().contains(&said[0]));
    let foot = game.get::<Grid>().square(3, 0);
    game.click(Vec2::new(foot.center().x, foot.max.y + 30.0));
    game.assert_shows(&said[0]);
}

#[test]
fn the_generator_takes_the_size_the_pieces_and_the_trains() {
    let mut game = Game::editing(FIRST_LINE);
    for choice in [
        "Trains +",
        "Difficulty −",
        "Difficulty −",
        "Rocks",
        "This size",
        "Lean",
        "Generate",
    ] {
        game.press(choice);
    }
    let board = game.draft();
    assert_eq!(
        (board.height(), board.width(), board.tracks().len()),
        (4, 7, 2)
    );
    assert!(Piece::Rocks.is_on(board) && is_lean(board) == Some(true));
}

#[test]
fn variations_keep_the_locked_pieces() {
    let mut game = Game::editing(FIRST_LINE);
    let locked = [
        (0, 1),
        (0, 2),
        (1, 3),
        (1, 4),
        (2, 2),
        (2, 4),
        (3, 2),
        (3, 3),
    ];
    game.keys("l");
    for cell in locked {
        game.stroke(&[cell]);
    }
    let original = game.draft().clone();
    game.keys("t");
    game.pick_a_variation();
    assert_ne!(*game.draft(), original);
    for (row, column) in locked {
        let [was, is] = [&original, game.draft()]
            .map(|board| board.at(Cell { row, column }).map(|id| *board.vehicle(id)));
        assert_eq!(was, is);
    }
}

#[test]
fn an_order_that_cannot_be_played_is_only_at_least_so_dear() {
    // The van lets the first train go on its way off the second track.
    let mut game = Game::editing(r#"Junction(id: "j", rows: ["22.."], tracks: [1, 2]),"#);
    game.assert_shows("Runner-up\nat least 4");
    game.press("Insight");
    game.assert_shows("A, B\n4");
    game.assert_shows("B, A\nat least 4");
}
