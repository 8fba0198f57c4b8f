use bevy::prelude::*;

use super::harness::Game;
use crate::game::core::{Phase, Screen};
use crate::game::level::{Current, Energy};
use crate::game::puzzles::{Hint, Shown};
use crate::game::world::Grid;
use crate::railway::{Board, Column};

pub const FIRST_LINE: &str =
    r#"Railway(id: "first", rows: ["111..11", "1..1111", "111.11.", "1.11.11"]),"#;
/// From the top left, wins `FIRST_LINE` in its two moves.
pub const BEST: &str = "Down Right Right Right Space Left Down Down Right Space Right";

impl Game {
    pub fn board(&self) -> &Board {
        self.get::<Current<Board>>().position()
    }

    pub fn energy(&self) -> u32 {
        self.get::<Energy>().left
    }

    /// The middle of a cell of the railway board.
    pub fn cell(&self, row: usize, column: usize) -> Vec2 {
        self.get::<Grid>().square(row, column).center()
    }

    /// Asks for hints and clicks their arrows until the level ends.
    pub fn follow_hints(&mut self) {
        while self.is_in(Phase::Playing) {
            self.keys("h h");
            let step = self
                .get::<Hint>()
                .step()
                .expect("a hint that leads to a win");
            let vehicle = self.board().vehicle(step.vehicle);
            let column = match step.direction {
                crate::railway::Direction::Left => vehicle.column - 1,
                crate::railway::Direction::Right => vehicle.column + vehicle.width,
            };
            let before = self.energy();
            self.click(self.cell(vehicle.row, column));
            assert!(self.energy() < before, "the hinted move was not made");
        }
    }

    /// Shuffles the top right cars of `FIRST_LINE` about, to no purpose.
    fn waste(&mut self, moves: usize) {
        self.click(self.cell(0, 5));
        for step in ["Left", "Right"].into_iter().cycle().take(moves) {
            self.keys(step);
        }
    }
}

#[test]
fn the_stars_are_the_energy_left() {
    let mut game = Game::playing(FIRST_LINE);
    for wasted in 0..=3 {
        assert_eq!(game.energy(), 5);
        game.waste(wasted);
        game.drag(&[game.cell(1, 3), game.cell(1, 2)]);
        game.click(game.cell(3, 3));
        game.click(game.cell(3, 4));
        assert_eq!(game.stars(), Some(3 - wasted as u32));
        game.press("Retry");
    }
}

#[test]
fn running_out_loses_and_only_a_restart_goes_on() {
    let mut game = Game::playing(FIRST_LINE);
    game.waste(5);
    assert!(game.is_in(Phase::Lost));
    game.keys("z");
    assert_eq!(game.energy(), 0);
    game.keys("Enter");
    assert!(game.is_in(Phase::Playing));
    assert_eq!(game.energy(), 5);
}

#[test]
fn no_input_is_lost_within_a_frame_or_across_a_win() {
    let mut game = Game::playing(&format!(
        "{FIRST_LINE} {}",
        FIRST_LINE.replace("first", "second")
    ));
    game.send_keys("Down Right Right Right Space Left");
    game.send_drag(&[game.cell(3, 3)]);
    // The winning move, a key to skip the train, Next, and a move on the next level.
    game.keys("Right Space Enter Down Right Right Right Space Left");
    assert_eq!((game.level_id(), game.energy()), ("second", 4));
}

#[test]
fn undo_keeps_the_selection_and_redo_pays_again() {
    let mut game = Game::playing(FIRST_LINE);
    game.keys("Down Right Right Right Space Left Left z z");
    assert_eq!(game.energy(), 5);
    game.keys("y");
    assert_eq!(game.board().rows()[1], "1.1.111");
    // The cursor came along, so releasing and selecting finds the same car.
    game.keys("Space Space Right");
    assert_eq!(
        (game.board().rows()[1].as_str(), game.energy()),
        ("1..1111", 3)
    );
}

#[test]
fn a_drag_that_comes_back_costs_nothing_and_a_refusal_is_free() {
    let mut game = Game::playing(FIRST_LINE);
    game.drag(&[game.cell(1, 3), game.cell(1, 0), game.cell(1, 2)]);
    assert_eq!(
        (game.board().rows()[1].as_str(), game.energy()),
        ("1.1.111", 4)
    );
    game.click(game.cell(0, 0));
    game.keys("Left Right");
    assert_eq!(game.energy(), 4);
}

#[test]
fn hints_follow_the_position_and_admit_defeat() {
    let mut game = Game::playing(FIRST_LINE);
    game.keys("h");
    assert_eq!(
        (game.get::<Hint>().line(), game.get::<Hint>().step()),
        (Some(Column(3)), None)
    );
    game.assert_shows("Column 4");

    // Parking a car on the best column, and clearing one from the next, changes the answer.
    game.drag(&[game.cell(0, 2), game.cell(0, 3)]);
    game.keys("h");
    assert_eq!(game.get::<Hint>().line(), Some(Column(2)));
    game.follow_hints();
    assert_eq!(game.stars(), Some(2));

    game.keys("r");
    game.waste(4);
    game.keys("h");
    assert_eq!(*game.get::<Hint>(), Hint::Hopeless);
    game.assert_shows("not enough energy");
}

#[test]
fn the_review_asks_first_below_three_stars_and_replays_the_best() {
    let mut game = Game::playing(FIRST_LINE);
    game.waste(2);
    game.follow_hints();
    game.press("Review");
    assert!(game.is_in(Phase::Warning));
    game.press("Show me");
    let costs: Vec<_> = game
        .buttons()
        .into_iter()
        .filter_map(|(name, _)| Some(name.split_once(": ")?.1.to_owned()))
        .collect();
    assert_eq!(costs, ["8", "4", "3", "2", "3", "6", "8"]);
    game.press("Replay the best");
    assert_eq!(game.get::<Shown>().clear_line(), Some(Column(3)));
    game.press("Next");
    assert!(game.is_in(Screen::Ending));
}

#[test]
fn double_track_is_always_signed() {
    let mut game =
        Game::playing(r#"Railway(id: "two", rows: ["1...", ".1..", "...1"], gauge: 2),"#);
    game.assert_shows("Clear 2 columns");
    game.keys("h");
    game.assert_shows("Columns 2 and 3");
    game.assert_shows("Double track");
}

#[test]
fn a_level_with_no_solution_says_so_and_can_be_left() {
    let mut game = Game::playing(r##"Railway(id: "stuck", rows: ["#.", ".#"]),"##);
    game.assert_shows("no solution");
    game.keys("Space Right h z Escape");
    assert!(game.is_in(Screen::Map));
}
