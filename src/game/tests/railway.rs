use bevy::prelude::*;

use super::harness::Game;
use crate::game::core::{Phase, Screen};
use crate::game::level::{Current, Energy};
use crate::game::puzzles::Hint;
use crate::game::world::Grid;
use crate::railway::Board;

pub const FIRST_LINE: &str =
    r#"Railway(id: "first", rows: ["111..11", "1..1111", "111.11.", "1.11.11"]),"#;
/// Sending the van right is the cheap way for track 3, and a mistake.
pub const JUNCTION: &str = r#"Junction(id: "junction", rows: ["...11", "..22."], tracks: [3, 4]),"#;
/// The van has to hold train B while train A pulls in.
pub const HOLD: &str = r#"Station(
    id: "hold",
    idea: "Keep a train waiting.",
    rows: [".T...", "1T...", ".....", "..22."],
    trains: [(track: 1, heading: Down, to: 4), (track: 2, to: 1)],
),"#;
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
            // The offer to go back, the nudge, the line and the move.
            for _ in 0..4 {
                if self.get::<Hint>().step().is_none() {
                    self.keys("h");
                }
            }
            let step = self
                .get::<Hint>()
                .step()
                .expect("a hint that leads to a win");
            let body = self.board().vehicle(step.vehicle).area();
            let mut entered = body.cells().filter_map(|cell| cell.next(step.direction));
            let cell = entered.find(|&cell| !body.covers(cell)).unwrap();
            let before = self.energy();
            self.click(self.cell(cell.row, cell.column));
            assert!(self.energy() < before, "the hinted move was not made");
        }
    }

    /// Shuffles the top right cars of `FIRST_LINE` about, to no purpose.
    pub fn waste(&mut self, moves: usize) {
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
fn running_out_loses_and_the_loss_and_a_restart_can_be_undone() {
    let mut game = Game::playing(FIRST_LINE);
    game.waste(5);
    assert!(game.is_in(Phase::Lost));
    game.assert_shows("Out of energy");
    game.keys("z");
    assert!(game.is_in(Phase::Playing) && game.energy() == 1);
    game.keys("y Enter");
    assert!(game.is_in(Phase::Playing));
    assert_eq!(game.energy(), 5);
    game.keys("z");
    assert!(game.is_in(Phase::Lost) && game.energy() == 0);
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
fn double_track_is_always_signed() {
    let mut game =
        Game::playing(r#"Railway(id: "two", rows: ["1...", ".1..", "...1"], gauge: 2),"#);
    game.assert_shows("as many columns side by side as the sign shows");
    game.keys("h h");
    game.assert_shows("columns 2–3");
    game.assert_shows("Double track");
}

#[test]
fn a_level_with_no_solution_says_so_and_can_be_left() {
    let mut game = Game::playing(r##"Railway(id: "stuck", rows: ["#.", ".#"]),"##);
    game.assert_shows("no solution");
    game.keys("Space Right h z Escape");
    assert!(game.is_in(Screen::Map));
}
