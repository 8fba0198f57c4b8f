//! Drawing boards and typing fields, and what the editor's other tests share.

mod files;
mod insight;
mod kinds;
mod list;
mod look;
mod reports;
mod safekeeping;
mod stations;
mod sturdiness;
mod texts;

use std::fs;
use std::sync::Arc;

use bevy::prelude::*;
use tempfile::TempDir;

use super::harness::{Game, pack_text};
use super::railway::{BEST, FIRST_LINE};
use crate::game::core::{Dialog, Screen};
use crate::game::data::SavedProgress;
use crate::game::editor::{Pasted, Session};
use crate::game::world::Grid;
use crate::opening::Opening;
use crate::pack::{Document, Pack};
use crate::railway::{Board, assess, solve};

pub const BLANK: &str = r#"Railway(id: "a", rows: [".....", ".....", "....."]),"#;
pub const SLIDE: &str = r#"Slide(board:"1 2/0 3",   id:"crates"), // Odd spacing."#;

impl Game {
    /// As `via-libre edit` on a pack with these levels, written to [`Self::pack_file`].
    pub fn editing(levels: &str) -> Self {
        let home = Arc::new(TempDir::new().unwrap());
        let file = home.path().join("test.ron");
        fs::write(&file, pack_text(levels)).unwrap();
        let document = Box::new(Document::open(&file).unwrap());
        Self::open(home, Opening::Editor(Some(document)))
    }

    fn draft(&self) -> &Board {
        self.get::<Session>().board().unwrap()
    }

    pub fn drawn(&self) -> String {
        self.draft().rows().join("/")
    }

    fn ids(&self) -> String {
        let levels = self.get::<Session>().document().levels().iter();
        Vec::from_iter(levels.map(|level| level.id.as_str())).join(" ")
    }

    fn stroke(&mut self, cells: &[(usize, usize)]) {
        let grid = *self.get::<Grid>();
        let middle = |&(row, column): &_| grid.square(row, column).center();
        self.drag(&Vec::from_iter(cells.iter().map(middle)));
    }

    /// The text just under each column.
    fn costs_shown(&mut self) -> String {
        let grid = *self.get::<Grid>();
        let world = self.app.world_mut();
        let mut texts = world.query::<(Entity, &Text)>();
        let under = |column| {
            let point =
                grid.square(grid.rows - 1, column).center() + Vec2::Y * (grid.cell / 2.0 + 30.0);
            let mut texts = texts.iter(self.app.world());
            let (_, text) = texts.find(|(entity, _)| self.place_of(*entity).contains(point))?;
            Some(text.0.as_str())
        };
        Vec::from_iter((0..grid.columns).filter_map(under)).join(" ")
    }

    /// Opens a tab of the panel, and goes by keys to one of its fields.
    fn go_to_field(&mut self, tab: &str, number: usize) {
        self.press(tab);
        self.keys(&"Tab ".repeat(6 + number));
    }

    fn paste_in_editor(&mut self, text: &str) {
        self.app.world_mut().trigger(Pasted(text.into()));
        self.settle();
    }

    /// From a folder that is not the pack's.
    fn drop_text(&mut self, name: &str, text: &str) {
        let elsewhere = TempDir::new().unwrap();
        fs::write(elsewhere.path().join(name), text).unwrap();
        self.drop_file(elsewhere.path().join(name));
    }

    fn pick_a_variation(&mut self) {
        let mut offers = self.buttons().into_iter();
        let (_, place) = offers
            .find(|(name, _)| name.starts_with("Minimum"))
            .unwrap();
        self.click(place.center());
    }

    fn saved(&self) -> Pack {
        Pack::read(&self.pack_file()).unwrap()
    }
}

#[test]
fn the_mouse_paints_moves_and_erases_and_each_drag_is_one_step() {
    let mut game = Game::editing(BLANK);
    let mut history = vec![game.drawn()];
    for (tool, cells, expected) in [
        ("c", &[(0, 0), (0, 3)][..], "1111./...../....."),
        ("v", &[(1, 0), (0, 4), (2, 1)], "1111./AA.../AA..."),
        ("v", &[(2, 4)], "1111./AA.../AA.22"),
        ("k", &[(1, 4)], "1111./AA..#/AA.22"),
        ("a", &[(0, 0)], "<111./AA..#/AA.22"),
        ("x", &[(0, 2), (0, 3)], "<1.../AA..#/AA.22"),
        // It stays at the last place with room.
        ("m", &[(2, 1), (2, 2), (2, 3)], "<1.../.AA.#/.AA22"),
        ("w", &[(0, 3), (0, 4)], "<1.BB/.AA.#/.AA22"),
    ] {
        game.keys(tool);
        game.stroke(cells);
        assert_eq!(game.drawn(), expected);
        history.push(game.drawn());
    }
    // A drag that ends where it began is no step at all.
    game.keys("m");
    game.stroke(&[(0, 1), (0, 2), (0, 1)]);
    for earlier in history.iter().rev().skip(1) {
        game.keys("z");
        assert_eq!(game.drawn(), *earlier);
    }
    game.assert_shows("Saved");
    game.keys(&"Control+y ".repeat(9));
    assert_eq!(Some(&game.drawn()), history.last());
}

#[test]
fn keys_alone_draw_every_piece_and_set_every_number() {
    let mut game = Game::editing(BLANK);
    game.keys("1 2 . # < 9 > v Space Down Right Space");
    assert_eq!(game.drawn(), "122.#/<>AA./..AA.");
    game.keys("= = - m Space Right Space");
    assert_eq!(game.drawn(), "122.#/<>.AA/...AA");
    assert_eq!(game.draft().costs()[&'A'], 5);
    game.keys("Space Left Escape");
    assert_eq!(game.drawn(), "122.#/<>.AA/...AA");

    game.keys("Control+Right Control+Shift+Down Left Left Up Delete");
    assert_eq!(game.drawn(), "<..AA./...AA.");
    while game.focused().as_deref() != Some("Gauge +") {
        game.keys("Tab");
    }
    game.keys("Space Space Escape Space");
    assert_eq!(game.draft().gauge(), 3);
}

#[test]
fn the_keys_stay_with_the_board_after_a_click_on_a_button() {
    let mut game = Game::editing(BLANK);
    game.press("Columns −");
    game.keys("Control+Up");
    game.keys("Right Space");
    assert_eq!(game.drawn(), ".1../....");
}

#[test]
fn costs_and_findings_follow_each_stroke() {
    let mut game = Game::editing(FIRST_LINE);
    assert_eq!(game.costs_shown(), "8 4 3 2 3 6 8");
    game.keys("Delete");
    assert_eq!(game.costs_shown(), "5 3 3 2 3 6 8");
    game.keys("z");
    game.assert_shows("finds nothing wrong");
    game.stroke(&[(0, 3), (0, 4)]);
    game.assert_shows("Invalid row 1");
    game.keys("z Control+d");
    game.assert_shows("repeat or mirror image");
}

#[test]
fn levels_are_added_copied_moved_and_deleted_and_the_rest_stay_as_written() {
    let mut game = Game::editing(&format!("{BLANK}\n{SLIDE}"));
    let mut history = vec![game.ids()];
    for (keys, expected) in [
        ("Control+n Enter", "a level-3 crates"),
        ("PageDown Control+d", "a level-3 crates crates-2"),
        ("PageUp Control+PageUp", "a crates level-3 crates-2"),
        ("PageUp Control+Delete", "crates level-3 crates-2"),
    ] {
        game.keys(keys);
        assert_eq!(game.ids(), expected);
        history.push(game.ids());
    }
    game.keys("1 Space t Control+s");
    assert!(
        fs::read_to_string(game.pack_file())
            .unwrap()
            .contains(SLIDE)
    );
    for earlier in history.iter().rev().skip(1) {
        game.keys("z");
        assert_eq!(game.ids(), *earlier);
    }
    game.keys("Control+Delete Control+Delete");
    game.assert_shows("at least one level");
}

#[test]
fn what_is_typed_is_saved_without_enter_and_comes_back_as_typed() {
    const NAME: &str = r#"Él "dijo" \n 鉄道 // zyx"#;
    let mut game = Game::editing(FIRST_LINE);
    game.go_to_field("Level", 0);
    game.type_text(NAME);
    game.keys("Tab Tab n o Control+s");
    let level = game.saved().levels.remove(0);
    assert_eq!(level.name.unwrap().get("es"), NAME);
    assert_eq!(level.note.unwrap().get("en"), "no");

    // All that was typed in one field is one step, and the field follows the undo.
    game.keys("Control+z s i Control+s");
    assert_eq!(
        game.saved().levels[0].note.as_ref().unwrap().get("en"),
        "si"
    );
    game.go_to_field("Pack", 1);
    game.keys("M Tab 2 Tab Tab Space Control+s");
    let pack = game.saved();
    assert_eq!(pack.name.unwrap().exactly("es"), Some("M"));
    assert_eq!(
        (&*pack.id, pack.theme.as_deref()),
        ("test2", Some("canada"))
    );
}

#[test]
fn an_id_that_is_taken_is_refused_with_the_reason() {
    let mut game = Game::editing(&format!("{FIRST_LINE}{BLANK}"));
    game.go_to_field("Level", 4);
    game.keys("Control+a a");
    game.assert_shows("Another level has it");
    assert_eq!(game.ids(), "first a");
    game.keys("b");
    assert_eq!(game.ids(), "ab a");
    game.keys("Backspace Enter");
    assert_eq!(game.ids(), "first a");
    assert!(!game.text().contains("Another level has it"));
}

#[test]
fn a_trial_returns_to_the_editor_and_saves_no_progress() {
    let mut game = Game::editing(&format!("{FIRST_LINE}{SLIDE}"));
    game.keys("F4 Down Right Right Right Space Left");
    assert_eq!(game.energy(), 4);
    game.keys("F4");
    assert_eq!(game.drawn(), "111..11/1..1111/111.11./1.11.11");
    game.keys(&format!("F4 {BEST}"));
    assert_eq!(game.stars(), Some(3));
    game.keys("Enter PageDown F4");
    assert_eq!(game.level_id(), "crates");
    game.press("Editor");
    assert!(game.is_in(Screen::Editor));
    let progress = game.get::<SavedProgress>();
    assert!(progress.last_seen().is_none() && progress.won_in("test") == 0);
}

#[test]
fn the_same_key_opens_a_pack_that_is_being_played() {
    let mut game = Game::playing(&format!("{FIRST_LINE}{SLIDE}"));
    game.keys(BEST);
    game.keys("Enter F4");
    assert!(game.is_in(Screen::Editor));
    assert_eq!(game.get::<Session>().index(), 1);
}

#[test]
fn the_generator_gives_a_board_and_variations_of_it() {
    let difficulty = |board: &Board| assess(board, &solve(board)).difficulty;
    let mut game = Game::editing(FIRST_LINE);
    let original = game.draft().clone();
    game.keys("t");
    game.pick_a_variation();
    assert!(game.is_in(Dialog::None) && *game.draft() != original);
    assert!(difficulty(game.draft()) >= difficulty(&original));
    game.press("Difficulty −");
    game.keys("g");
    assert_eq!(difficulty(game.draft()), 3);
    game.keys("z z");
    assert_eq!(*game.draft(), original);
}
