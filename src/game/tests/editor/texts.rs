//! A pack's languages, and where its levels stand on the line.

use super::{BLANK, SLIDE};
use crate::game::tests::harness::Game;
use crate::game::tests::railway::FIRST_LINE;
use crate::pack::Text;

const IN_FRENCH: &str = r#"Railway(id: "a", name: {"en": "One", "fr": "Un"}, rows: ["1.", ".1"]),"#;

#[test]
fn any_language_is_shown_added_and_removed() {
    let mut game = Game::editing(IN_FRENCH);
    game.go_to_field("Level", 2);
    game.assert_shows("Name · fr");
    game.keys("Control+a x Control+s");
    let name = |game: &Game| game.saved().levels.remove(0).name.unwrap();
    assert_eq!(name(&game).exactly("fr"), Some("x"));

    game.press("Pack");
    game.press("Add the language");
    game.assert_shows("two or three letters");
    while game.focused().as_deref() != Some("Add the language") {
        game.keys("Tab");
    }
    game.keys("Shift+Tab");
    game.type_text("PT_BR\n");
    game.assert_fits();
    game.go_to_field("Level", 3);
    game.keys("y Control+s");
    assert_eq!(name(&game).exactly("pt-BR"), Some("y"));

    game.press("Pack");
    game.press("Remove fr, with all its texts");
    game.press("Remove pt-BR, with all its texts");
    game.keys("Control+s");
    assert_eq!(name(&game), Text::plain("One"));
    game.keys("Control+z Control+z Control+s");
    assert_eq!(name(&game).exactly("fr"), Some("x"));
    game.assert_shows("Name · fr");
}

#[test]
fn sidings_and_the_depot_are_numbered_as_in_the_game() {
    let last = BLANK.replace("\"a\"", "\"z\"");
    let mut game = Game::editing(&format!("{FIRST_LINE}{BLANK}{SLIDE}\n{last}"));
    game.press("Level");
    game.press("In the depot, off the line");
    game.assert_shows("must be on the main line");
    game.press("2. a");
    game.press("Siding, off the main line");
    game.press("2. crates");
    game.press("In the depot, off the line");
    for entry in ["1. first", "1a. a", "D1. crates", "2. z"] {
        game.assert_shows(entry);
    }
    game.press("Pack");
    game.press("Wins open the levels");
    game.keys("Control+s");
    assert!(game.saved().in_order && game.saved().levels[2].depot);
}
