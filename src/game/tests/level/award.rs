//! What a win shows, and where.

use bevy::prelude::*;

use crate::game::core::Phase;
use crate::game::tests::harness::Game;
use crate::game::tests::railway::{BEST, FIRST_LINE, HOLD, JUNCTION};
use crate::game::world::Grid;

fn with_idea() -> Game {
    Game::playing(&FIRST_LINE.replace("rows", "idea: \"Look again.\", rows"))
}

#[test]
fn the_idea_comes_with_three_stars_or_on_request_as_help() {
    for asks in [false, true] {
        let mut game = with_idea();
        game.waste(2);
        game.play_best();
        assert!(!game.text().contains("Look again."));
        if asks {
            game.press("Tell me the idea (counts as a hint)");
            game.assert_shows("Look again.");
        }
        game.press("Retry");
        game.keys(BEST);
        game.assert_shows("Look again.");
        assert_eq!(game.record("test", "first"), Some((3, !asks)));
    }
}

#[test]
fn nobody_is_warned_about_a_medal_that_they_hold() {
    let mut game = with_idea();
    game.keys(BEST);
    game.press("Retry");
    game.waste(2);
    game.play_best();
    assert!(!game.text().contains("counts as a hint"));
    game.press("Review");
    assert!(game.is_in(Phase::Review));
}

#[test]
fn the_award_leaves_the_whole_board_in_view() {
    for level in [FIRST_LINE, JUNCTION, HOLD] {
        let mut game = Game::playing(level);
        game.play_best();
        for (width, height) in [
            (1280.0, 720.0),
            (390.0, 844.0),
            (360.0, 640.0),
            (640.0, 360.0),
        ] {
            game.resize(width, height);
            let board = game.get::<Grid>().bounds();
            let mut solids =
                (game.app.world_mut())
                    .query_filtered::<Entity, (With<Node>, With<BackgroundColor>, With<Pickable>)>(
                    );
            for solid in solids.iter(game.app.world()) {
                assert!(game.place_of(solid).intersect(board).is_empty(), "{width}");
            }
            game.assert_unclipped();
        }
    }
}

#[test]
fn the_meter_says_what_is_spent_what_three_stars_allow_and_what_is_left() {
    let mut game = Game::playing(JUNCTION);
    game.drag(&[game.cell(1, 2), game.cell(1, 1)]);
    let text = game.text();
    let lines = Vec::from_iter(text.lines());
    assert!(
        ["2", "5", "6 left"]
            .iter()
            .all(|figure| lines.contains(figure)),
        "{text}"
    );
}

#[test]
fn a_rule_is_taught_in_any_pack_until_a_level_with_it_is_won() {
    let mut game = Game::playing(&format!("{HOLD} {JUNCTION} {FIRST_LINE}"));
    game.assert_shows("and all must go. A train stops on its outline");
    game.play_best();
    game.press("Next");
    game.assert_shows("A long vehicle moves whole");
    assert!(!game.text().contains("all must go"));
    game.play_best();
    game.press("Retry");
    assert!(!game.text().contains("A long vehicle"));
}

#[test]
fn a_vehicle_that_is_tall_and_heavy_has_both_lessons() {
    let both = r#"Railway(id: "both", rows: ["A1.", "A.1"], costs: {'A': 5}),"#;
    let mut game = Game::playing(&format!("{FIRST_LINE} {both}"));
    game.keys(BEST);
    game.press("Next");
    game.assert_shows("needs room in all of them. A heavy vehicle");
}
