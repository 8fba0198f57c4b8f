//! Trains that stand on the board, wagons, and watching a solution.

use bevy::prelude::*;

use crate::game::core::Screen;
use crate::game::editor::{Playback, Session};
use crate::game::tests::harness::Game;
use crate::game::world::Grid;
use crate::pack::LevelKind;
use crate::railway::Piece;

const HOLD: &str = r#"Station(id: "hold", rows: [".A...", "1A...", ".....", "..22."],
    trains: [(track: 1, heading: Down, to: 4), (track: 2, to: 1)]),"#;
const HOLD_TRAINS: &str = "1 Down 2 -4, 2 Up 2 -1";
const AIRLOCK: &str = r#"Station(id: "airlock", rows: [".W...", ".W.22", ".22..", ".....", "....."],
    trains: [(track: 4)], wagons: ['W']),"#;
const EMPTY: &str = r#"Railway(id: "a", rows: [".....", ".....", ".....", "....."]),"#;

impl Game {
    /// Each train's track, heading, length, and start and stop, as a pack counts them.
    fn trains(&self) -> String {
        let row = |row: Option<usize>| row.map_or(String::new(), |row| (row + 1).to_string());
        let trains = self.draft().trains().iter().map(|it| {
            let (from, to) = (row(it.from), row(it.to));
            format!("{} {:?} {} {from}-{to}", it.track, it.heading, it.length)
        });
        Vec::from_iter(trains).join(", ")
    }

    /// A stroke that may go beyond the board.
    fn long_stroke(&mut self, cells: &[(i8, i8)]) {
        let grid = *self.get::<Grid>();
        let middle =
            |&(row, column): &(i8, i8)| grid.in_window(vec2(column.into(), row.into()) + 0.5);
        self.drag(&Vec::from_iter(cells.iter().map(middle)));
    }

    fn assert_is_the_hold(&mut self) {
        assert_eq!(self.drawn(), ".A.../1A.../...../..22.");
        assert_eq!(self.trains(), HOLD_TRAINS);
        for figure in [
            "Minimum\n8",
            "Best order\nA, B",
            "Idle pieces\n0",
            "Knot\nyes",
        ] {
            self.assert_shows(figure);
        }
    }
}

#[test]
fn the_mouse_draws_a_knot() {
    let mut game = Game::editing(EMPTY);
    game.keys("n");
    game.long_stroke(&[(-1, 0), (1, 0), (3, 0)]);
    game.long_stroke(&[(4, 1), (0, 1)]);
    game.keys("v");
    game.stroke(&[(0, 1), (1, 1)]);
    game.stroke(&[(3, 2)]);
    game.keys("c");
    game.stroke(&[(1, 0)]);
    game.assert_is_the_hold();
    game.assert_fits();
    game.keys("Control+s");
    assert_eq!(
        game.saved().levels[0].content,
        *game.get::<Session>().content()
    );
    game.keys("z z z z");
    assert_eq!(game.trains(), "1 Down 2 -4");
    game.keys("z");
    assert!(!game.draft().has_trains());
}

#[test]
fn the_keyboard_draws_the_same_knot() {
    let mut game = Game::editing(EMPTY);
    game.keys("n Up Space Down Down Down Down Space Right Down Space Up Up Up Up Space");
    game.keys("v Space Down Space Left 1 Down Down Right 2");
    game.assert_is_the_hold();
}

#[test]
fn a_start_and_a_stop_are_dragged_on_to_the_board_and_off_it() {
    let mut game = Game::editing(&AIRLOCK.replace("track: 4", "track: 1"));
    game.keys("m");
    for (cells, expected) in [
        (&[(5, 0), (3, 0)][..], "1 Up 2 4-"),
        (&[(-1, 0), (1, 0)], "1 Up 2 4-2"),
        // By its tail.
        (&[(2, 0), (1, 0)], "1 Up 2 4-1"),
        // The stop stays ahead of the start.
        (&[(0, 0), (2, 0), (4, 0)], "1 Up 2 4-3"),
        (&[(3, 0), (3, 2)], "3 Up 2 4-3"),
        (&[(4, 2), (5, 2)], "3 Up 2 -3"),
        (&[(3, 2), (-1, 2)], "3 Up 2 -"),
    ] {
        game.long_stroke(cells);
        assert_eq!(game.trains(), expected);
    }
    // The cursor is still above the board, where the stop was left.
    game.keys("Space Down Space");
    assert_eq!(game.trains(), "3 Up 2 -1");
    assert_eq!(game.drawn(), ".W.../.W.22/.22../...../.....");
}

#[test]
fn a_junction_becomes_a_station_whose_trains_the_panel_sets() {
    let mut game = Game::editing(
        r#"Junction(id: "j", rows: ["...11", "..22.", ".....", "....."], tracks: [3, 4]),"#,
    );
    for (button, expected) in [
        ("Station", "3 Up 2 -, 4 Up 2 -"),
        ("Stops on row +", "3 Up 2 -1, 4 Up 2 -"),
        ("Starts on row +", "3 Up 2 3-1, 4 Up 2 -"),
        ("Length −", "3 Up 1 3-1, 4 Up 2 -"),
        ("Starts on row +", "3 Up 1 4-1, 4 Up 2 -"),
        ("Length +", "3 Up 2 3-1, 4 Up 2 -"),
        ("Starts on row +", "3 Up 2 -1, 4 Up 2 -"),
        ("Turn the train round", "3 Down 2 -, 4 Up 2 -"),
        ("Trains +", "3 Down 2 -, 4 Up 2 -, 5 Up 2 -"),
        ("Trains −", "3 Down 2 -, 4 Up 2 -"),
    ] {
        game.press(button);
        assert_eq!(game.trains(), expected, "{button}");
    }
    game.keys("Right Right Right r ]");
    assert_eq!(game.trains(), "3 Down 2 -, 4 Down 3 -");
    game.press("Station");
    assert!(game.draft().is_junction());
    game.keys(
        "Control+Right Control+Right Control+Right Control+Right Control+Right Control+Right",
    );
    game.press("Station");
    game.assert_shows("at most 10 rows");
}

#[test]
fn wagons_and_trains_outlast_resizing_mirroring_codes_and_a_test_run() {
    let mut game = Game::editing(HOLD);
    game.keys("u");
    game.stroke(&[(0, 4), (1, 3)]);
    let drawn = game.draft().clone();
    assert_eq!(drawn.wagons().len(), 1);
    game.assert_shows("Idle pieces\n1");
    game.keys("Control+Shift+Up Control+Shift+Left");
    assert_eq!(game.trains(), "2 Down 2 -5, 3 Up 2 -2");
    game.keys("Control+m");
    assert_eq!(game.trains(), "4 Up 2 -2, 5 Down 2 -5");
    assert_eq!(game.draft().wagons().len(), 1);
    game.paste_in_editor(&drawn.code());
    assert_eq!(game.draft().code(), drawn.code());
    game.keys("F4");
    assert_eq!(game.energy(), 11);
    game.keys("F4");
    assert!(game.is_in(Screen::Editor));
    game.press("Insight");
    game.press("Strip idle pieces");
    game.assert_is_the_hold();
}

#[test]
fn the_solution_plays_and_is_stepped_through_and_changes_nothing() {
    let mut game = Game::editing(HOLD);
    game.send_keys("h");
    let mut orders = Vec::new();
    while orders.is_empty() || game.get::<Playback>().is_on() {
        game.app.update();
        let now = game.get::<Playback>().positions();
        orders.extend(now.map(|[_, now]| now.departed().len()));
    }
    orders.dedup();
    assert_eq!(orders, [0, 1, 2]);

    game.keys("h Right Right Left");
    game.assert_shows("Move 1 of 5 · 2 spent");
    game.assert_fits();
    // A press only ends the watching.
    game.stroke(&[(2, 4)]);
    assert!(!game.get::<Playback>().is_on());
    game.keys("h Right Escape");
    game.assert_is_the_hold();
    game.keys("k Space h");
    game.assert_shows("no move to show");
}

#[test]
fn the_generator_is_asked_for_an_idea_of_the_boards_kind() {
    let mut game = Game::editing(EMPTY);
    game.press("Wagons");
    for (kind, turn, title, name) in [
        ("Station", "+1", "A train is a wall", "wall"),
        ("Junction", "+1", "The spent track", "spent-track"),
        ("Railway", "-1", "Two birds", "two-birds"),
    ] {
        game.press("Add a level");
        game.press(kind);
        game.assert_shows("Any");
        game.press(&format!("Generate for an idea {turn}"));
        game.assert_shows(title);
        game.keys("g");
        let idea = crate::railway::Idea::named(name).unwrap();
        assert_eq!(idea.is_needed_by(game.draft()), Some(true), "{name}");
        game.assert_fits();
    }
}

#[test]
fn a_new_station_is_generated_and_varied() {
    let mut game = Game::editing(EMPTY);
    game.press("Add a level");
    game.press("Station");
    assert_eq!(game.get::<Session>().content().kind(), LevelKind::Station);
    game.keys("g");
    assert!(Piece::Stops.is_on(game.draft()));
    game.assert_shows("Knot\nyes");
    game.press("Wagons");
    game.keys("g");
    assert!(Piece::Wagons.is_on(game.draft()));

    let mut game = Game::editing(HOLD);
    game.keys("t");
    game.pick_a_variation();
    assert_ne!(game.drawn(), ".A.../1A.../...../..22.");
    assert_eq!(game.trains(), HOLD_TRAINS);
}
