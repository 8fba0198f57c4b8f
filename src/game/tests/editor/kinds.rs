//! Junctions, yards and robots' fields, and the fields that every kind has.

use super::BLANK;
use crate::game::editor::Session;
use crate::game::tests::harness::Game;
use crate::game::tests::railway::FIRST_LINE;
use crate::language::Language;
use crate::pack::{Content, Line};
use crate::railway::Column;
use crate::robot::{Cell, Grey, Tile};

impl Game {
    fn adding(kind: &str) -> Self {
        let mut game = Self::editing(FIRST_LINE);
        game.press("Add a level");
        game.press(kind);
        game
    }

    fn saved_last(&mut self) -> Content {
        self.keys("Control+s");
        self.saved().levels.pop().unwrap().content
    }

    /// In each language, upright and wide.
    pub fn assert_fits(&mut self) {
        for language in Language::all().iter().map(Language::code).rev() {
            self.set(move |settings| settings.language = Some(language.into()));
            for (width, height) in [(400.0, 700.0), (1280.0, 720.0)] {
                self.resize(width, height);
                self.assert_unclipped();
            }
        }
    }
}

#[test]
fn tracks_are_laid_moved_and_taken_up() {
    let mut game = Game::adding("Junction");
    game.keys("j");
    for (cells, tracks) in [
        (&[(0, 6)][..], &[2, 4, 6][..]),
        (&[(0, 2), (0, 0)], &[0, 4, 6]),
        (&[(3, 4)], &[0, 6]),
        (&[(3, 6)], &[0, 6]),
    ] {
        game.stroke(cells);
        assert_eq!(
            game.draft().tracks(),
            Vec::from_iter(tracks.iter().copied().map(Column))
        );
    }
    game.keys("c");
    game.stroke(&[(0, 0)]);
    game.stroke(&[(1, 6)]);
    game.press("Insight");
    game.assert_shows("What each order costs");
    game.assert_shows("2nd");
    game.assert_fits();
    assert_eq!(game.saved_last().kind().name(), "Junction");
    game.press("Board");
    game.press("Trains −");
    assert_eq!(game.saved_last().kind().name(), "Railway");
}

#[test]
fn a_yard_has_its_start_and_its_goal_arranged() {
    let mut game = Game::adding("Freight yard");
    game.press("Rows −");
    game.stroke(&[(1, 1), (1, 2)]);
    game.keys("c");
    game.stroke(&[(0, 2), (1, 2)]);
    game.assert_shows("Minimum\n2");
    game.assert_fits();
    let Content::Slide(yard) = game.saved_last() else {
        panic!("not a yard");
    };
    assert_eq!(
        [yard.board(), yard.goal()].map(|board| board.to_string()),
        ["1 2 3/4 0 5", "1 2 0/4 5 3"]
    );
}

#[test]
fn a_field_is_painted_and_given_a_solution_and_a_par() {
    let mut game = Game::adding("Survey robot");
    game.stroke(&[(10, 12), (9, 12)]);
    game.keys("k");
    game.stroke(&[(0, 0), (0, 2)]);
    game.keys("m");
    game.stroke(&[(13, 12)]);
    game.press("A grey pad +1");
    game.press("Find a program");
    game.press("Par +");
    game.assert_fits();
    let Content::Robot(robot) = game.saved_last() else {
        panic!("not a robot level");
    };
    assert_eq!(
        (robot.field.pads().count(), robot.field.start().cell.row),
        (3, 13)
    );
    assert_eq!(robot.field.tile(Cell { row: 0, column: 1 }), Tile::Wall);
    assert_eq!(
        (robot.grey, robot.bytes, robot.solution.as_deref()),
        (Grey::Resets, 5, Some("ssss"))
    );
}

#[test]
fn every_field_is_typed_and_page_down_goes_on_naming() {
    let mut game = Game::editing(&format!("{FIRST_LINE}{BLANK}"));
    game.go_to_field("Level", 5);
    game.keys("i PageDown j Tab Tab Space");
    game.keys("Tab Tab t");
    assert_eq!(game.get::<Session>().index(), 1);
    game.go_to_field("Pack", 6);
    game.keys("p Tab a Tab x Tab Tab Space Control+s");
    let pack = game.saved();
    let ideas = pack
        .levels
        .iter()
        .map(|level| (level.idea.as_ref().unwrap().get("en"), level.siding));
    assert_eq!(Vec::from_iter(ideas), [("i", false), ("j", true)]);
    assert_eq!(pack.levels[1].teaches.as_deref(), Some("t"));
    let typed = [pack.landscape, pack.author, pack.after].map(Option::unwrap);
    assert_eq!((typed.concat().as_str(), pack.line), ("pax", Line::Yard));
}
