//! The list of levels, and what is pasted into it.

use bevy::prelude::*;

use super::{BLANK, SLIDE};
use crate::game::core::Screen;
use crate::game::editor::Session;
use crate::game::tests::harness::{Game, pack_text};
use crate::game::tests::railway::FIRST_LINE;

impl Game {
    fn entry(&self, name: &str) -> Option<Vec2> {
        let mut buttons = self.buttons().into_iter();
        buttons.find_map(|(label, place)| (label == name).then(|| place.center()))
    }
}

#[test]
fn codes_and_rows_replace_the_board_and_levels_are_added() {
    let mut game = Game::editing(FIRST_LINE);
    let original = game.draft().clone();
    game.paste_in_editor("1.1\n.22\n");
    assert_eq!(game.drawn(), "1.1/.22");
    game.paste_in_editor(&format!("Try {} tonight!", original.code()));
    assert_eq!(*game.draft(), original);
    game.paste_in_editor(&pack_text(&format!("{FIRST_LINE}{SLIDE}")));
    assert_eq!(game.ids(), "first first-2 crates");
    game.paste_in_editor("hello there");
    game.assert_shows("holds no code");
}

#[test]
fn rows_pasted_over_a_junction_keep_its_tracks() {
    let mut game = Game::editing(r#"Junction(id: "j", rows: ["...11", "..22."], tracks: [3, 4]),"#);
    game.paste_in_editor("..1.1\n..22.\n");
    assert_eq!(
        (&*game.drawn(), game.draft().tracks().len()),
        ("..1.1/..22.", 2)
    );
}

#[test]
fn duplicate_and_paste_keep_comments() {
    let mut game = Game::editing(&format!("// Mine.\n{BLANK}"));
    game.keys("Control+d");
    game.paste_in_editor(&format!("// Theirs.\n{FIRST_LINE}"));
    let text = game.get::<Session>().document().text();
    assert_eq!(
        ["// Mine.", "// Theirs."].map(|it| text.matches(it).count()),
        [2, 1]
    );
}

#[test]
fn a_level_is_dragged_to_its_place_in_one_step() {
    let mut game = Game::editing(&format!("{FIRST_LINE}{BLANK}{SLIDE}"));
    game.drag(&["3. crates", "2. a", "1. first"].map(|name| game.entry(name).unwrap()));
    assert_eq!(game.ids(), "crates first a");
    game.keys("z");
    game.assert_shows("Undone: moving");
    assert_eq!(game.ids(), "first a crates");
}

#[test]
fn a_long_list_scrolls_and_holds_only_the_entries_in_sight() {
    let levels = (1..=10_000).map(|number| BLANK.replace("\"a\"", &format!("\"n{number}\"")));
    let mut game = Game::editing(&String::from_iter(levels));
    game.wheel(game.entry("1. n1").unwrap(), -1e6);
    assert!(game.buttons().len() < 100);
    game.press("10000. n10000");
    assert_eq!(game.get::<Session>().index(), 9999);
    game.keys(&"PageUp ".repeat(30));
    assert!(game.entry("9970. n9970").is_some());
}

#[test]
fn any_pack_is_opened_by_typing_its_path() {
    let mut game = Game::new();
    std::fs::write(game.pack_file(), pack_text(BLANK)).unwrap();
    game.press("Editor");
    game.assert_fits();
    game.type_text(&format!("{}\n", game.pack_file().display()));
    assert!(game.is_in(Screen::Editor));
    assert_eq!(game.ids(), "a");
}
