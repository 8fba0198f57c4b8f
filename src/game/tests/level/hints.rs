//! The ladder of hints on screen. `explain`'s own tests hold its claims against the solver.

use crate::explain::Explainer;
use crate::game::puzzles::{Hint, Spotlight};
use crate::game::tests::harness::Game;
use crate::game::tests::railway::{FIRST_LINE, JUNCTION};
use crate::game::world::Framing;
use crate::railway::Column;
use crate::railway::insight::ladder;

impl Game {
    fn hinted_line(&self) -> Option<Column> {
        Some(self.get::<Hint>().told()?.line)
    }
}

#[test]
fn each_press_climbs_one_rung_and_its_sentence_follows_the_language() {
    let mut game = Game::playing(JUNCTION);
    let (board, rungs) = (game.board().clone(), ladder(game.board()));
    assert!(rungs.len() == 3 && rungs[0].is_nudge());
    for rung in rungs.iter().chain(rungs.last()) {
        game.keys("h");
        for language in ["es", "en"] {
            game.set(move |settings| settings.language = Some(language.into()));
            game.assert_shows(&Explainer::of(language).hint(&board, rung));
        }
    }
    game.follow_hints();
    assert_eq!(
        (game.stars(), game.get::<Spotlight>()),
        (Some(3), &Spotlight(None))
    );
}

#[test]
fn a_nudge_lights_only_its_reason_and_lets_go_of_the_selection() {
    let mut game =
        Game::playing(r#"Railway(id: "two", rows: ["1...", ".1..", "...1"], gauge: 2),"#);
    let nudge = ladder(game.board()).remove(0);
    assert!(nudge.is_nudge());
    game.keys("Space h Right");
    assert_eq!(
        (&game.get::<Spotlight>().0, game.energy()),
        (&Some(nudge.lit), 4)
    );
    game.keys("h");
    assert_eq!(game.get::<Spotlight>().0, None);
}

#[test]
fn a_hint_on_a_zoomed_board_brings_its_move_into_view() {
    let mut rows = vec![format!("\"{}.\"", "#".repeat(31)); 32];
    rows[31] = format!("\"{}.1\"", "#".repeat(30));
    let mut game = Game::playing(&format!("Railway(id: \"far\", rows: [{}])", rows.join(",")));
    game.resize(390.0, 844.0);
    game.keys("= = = = Down Up");
    let is_in_view = |game: &Game| game.get::<Framing>().area.contains(game.cell(31, 31));
    assert!(!is_in_view(&game));
    game.keys("h h h");
    assert!(is_in_view(&game));
}

#[test]
fn hints_follow_the_position_and_admit_defeat() {
    let mut game = Game::playing(FIRST_LINE);
    game.keys("h h h");
    assert_eq!(game.hinted_line(), Some(Column(3)));

    // Parking a car on the best column, and clearing one from the next, changes the answer.
    game.drag(&[game.cell(0, 2), game.cell(0, 3)]);
    assert_eq!(game.hinted_line(), None);
    game.keys("h h h h");
    assert_eq!(game.hinted_line(), Some(Column(2)));
    game.follow_hints();
    assert_eq!(game.stars(), Some(2));

    game.keys("r");
    game.waste(4);
    game.keys("h h");
    game.assert_shows("not enough energy");
}

#[test]
fn a_hint_first_offers_to_go_back_to_three_stars_and_asks_only_once() {
    let mut game = Game::playing(FIRST_LINE);
    game.drag(&[game.cell(1, 3), game.cell(1, 2)]);
    game.waste(2);
    game.keys("h");
    game.assert_shows("Take back 2 moves?");
    game.keys("Enter");
    assert_eq!(game.energy(), 4);

    game.keys("y h");
    game.press("Go back");
    assert_eq!(game.energy(), 4);

    game.keys("y h h y h");
    assert!(game.hinted_line().is_some());
}
