//! Every railway, junction and station that ships is won here. The yard and the robot have the like in their own files.

use std::collections::BTreeSet;

use super::harness::Game;
use crate::game::core::{Phase, Screen};
use crate::game::data::{Library, SavedProgress};
use crate::game::level::Stage;
use crate::journey::Tally;
use crate::pack::Line;
use crate::railway::{Board, Move, solve};

/// The keys that make these moves from any state of the cursor.
fn keys_for(start: &Board, moves: &[Move]) -> String {
    let (mut board, mut keys) = (start.clone(), String::new());
    for &step in moves {
        // Up would not let go of a wagon.
        keys += if keys.is_empty() { "" } else { "Space " };
        let vehicle = board.vehicle(step.vehicle);
        keys += &("Up ".repeat(board.height()) + &"Left ".repeat(board.width()));
        keys += &("Down ".repeat(vehicle.row) + &"Right ".repeat(vehicle.column));
        keys += &format!("Space {:?} ", step.direction);
        board.apply(step).unwrap();
    }
    keys
}

impl Game {
    /// Types the solver's moves, all in one frame.
    pub fn play_best(&mut self) {
        self.keys(&keys_for(self.board(), solve(self.board()).moves()));
    }

    /// Wins what is open on this page of the map, and what that opens, of the signs whose numbers have this prefix.
    /// Says whether there were any.
    fn win_signs(&mut self, prefix: &str) -> bool {
        let mut won = BTreeSet::new();
        let is_sign = |name: &str| {
            (name.strip_prefix(prefix)).is_some_and(|rest| rest.starts_with(char::is_numeric))
        };
        while let Some((name, _)) =
            (self.buttons().into_iter()).find(|(name, _)| is_sign(name) && !won.contains(name))
        {
            self.press(&name);
            self.play_best();
            assert_eq!(self.stars(), Some(3), "{name}");
            while !self.is_in(Screen::Map) {
                self.keys("Escape");
            }
            won.insert(name);
        }
        self.assert_unclipped();
        !won.is_empty()
    }

    fn main_line(&mut self) -> Tally {
        let sum = |library: Library| library.journey().line_tally(Line::Main);
        self.app.world_mut().run_system_cached(sum).unwrap()
    }
}

#[test]
fn hints_alone_win_every_level_of_the_main_line_with_three_stars() {
    let mut game = Game::new();
    game.set(|settings| settings.reduced_motion = true);
    game.resize(800.0, 600.0);
    let line = game.main_line();

    game.press("Play");
    let (mut countries, mut junctions, mut stations) = (0, 0, 0);
    for _ in 0..line.main.levels {
        game.assert_unclipped();
        junctions += usize::from(game.board().is_junction());
        stations += usize::from(game.board().is_station());
        game.follow_hints();
        assert_eq!(game.stars(), Some(3), "{}", game.level_id());
        game.assert_unclipped();
        game.keys("Enter");
        if game.is_in(Screen::Arrival) {
            countries += 1;
            game.assert_unclipped();
            game.keys("Enter");
        }
    }
    assert!(game.is_in(Screen::Ending) && countries == 10 && junctions >= 18 && stations >= 30);
    let all = format!("{0} / {0}", line.main.levels * 3);
    game.assert_shows(&all);
    game.press("Collection");
    game.assert_shows(&all);
}

#[test]
fn every_level_of_every_country_can_be_reached_on_the_map_and_won() {
    let mut game = Game::new();
    game.set(|settings| settings.reduced_motion = true);
    game.press("Map");
    for _ in 0..10 {
        assert!(game.win_signs(""));
        game.press("Depot");
        // After a depot's last page comes the next country's line.
        while game.win_signs("D") {
            game.press("Next page");
        }
    }
    let line = game.main_line();
    let line = line.main + line.sidings + line.depot;
    assert_eq!((line.won, line.medals), (line.levels, line.levels));
}

#[test]
fn two_levels_beyond_the_next_are_open() {
    let open = |game: &Game| {
        let names = game.buttons().into_iter().map(|(name, _)| name);
        names
            .filter(|name| name.split(' ').next().unwrap().parse::<u8>().is_ok())
            .collect::<Vec<_>>()
    };
    let mut game = Game::new();
    game.press("Map");
    let levels = open(&game);
    assert_eq!(levels.len(), 3);
    game.press(&levels[2]);
    game.follow_hints();
    game.keys("Escape");
    assert_eq!(open(&game).len(), 6);
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_endless_goes_on() {
    let (mut game, mut friend) = (Game::new(), Game::new());
    game.press("Daily puzzle");
    friend.press("Daily puzzle");
    game.keys("Enter");
    friend.keys("Enter");
    // Unless midnight came between them.
    assert_eq!(
        game.board() == friend.board(),
        game.level_id() == friend.level_id()
    );

    game.keys("Escape Escape");
    game.press("Endless");
    game.press("Play");
    let first = game.get::<Stage>().level.content.clone();
    game.follow_hints();
    game.press("Next");
    assert!(game.is_in(Phase::Playing) && game.get::<Stage>().level.content != first);
    assert_eq!(
        (
            game.level_id(),
            game.get::<SavedProgress>().won_in("endless")
        ),
        ("2", 1)
    );
}

#[test]
fn a_typed_code_opens_its_board_and_a_mistyped_one_is_refused() {
    let board = Game::playing(super::railway::FIRST_LINE).board().clone();
    let mut game = Game::new();
    game.press("Level code");
    game.type_text(&format!("{}x", board.code()));
    game.keys("Enter");
    game.assert_shows("not a level code");
    game.keys("Backspace");
    game.keys("Enter");
    assert_eq!(*game.board(), board);
}
