//! Trains that stay, and wagons.

use bevy::a11y::{AccessibilityNode, AccessibilityRequested};
use bevy::input::gamepad::GamepadButton::{DPadDown, DPadRight, South};

use crate::game::core::Phase;
use crate::game::puzzles::Hint;
use crate::game::tests::harness::Game;
use crate::game::tests::railway::HOLD;
use crate::railway::{Cell, Column};

/// The wagon has to go down two rows, to get beyond the train's stop.
const AIRLOCK: &str = r#"Station(
    id: "airlock", rows: [".W..", "..##", "....", "...."], trains: [(track: 2, heading: Down, to: 2)], wagons: ['W'],
),"#;

impl Game {
    /// The row of what started in the second column of [`AIRLOCK`].
    fn wagon_row(&self) -> usize {
        let row = (0..4).find(|&row| self.board().at(Cell { row, column: 1 }).is_some());
        row.unwrap()
    }

    /// In [`HOLD`], lets train B shut the car in.
    pub fn spoil_hold(&mut self) {
        self.drag(&[self.cell(0, 1), self.cell(0, 2)]);
    }

    fn spoken(&mut self) -> String {
        let mut nodes = self.app.world_mut().query::<&AccessibilityNode>();
        let said = nodes
            .iter(self.app.world())
            .filter_map(|node| node.label().or(node.value()));
        Vec::from_iter(said).join("\n")
    }
}

#[test]
fn a_wagon_goes_up_and_down_by_keys_gamepad_clicks_drags_and_touch() {
    let ways: [fn(&mut Game); 5] = [
        |game| game.keys("Right Space Down Down"),
        |game| game.gamepad(&[DPadRight, South, DPadDown, DPadDown]),
        |game| (0..3).for_each(|row| game.click(game.cell(row, 1))),
        |game| game.drag(&[game.cell(0, 1), game.cell(2, 0)]),
        |game| game.touch(&[&[game.cell(0, 1), game.cell(1, 1), game.cell(2, 1)]]),
    ];
    let mut game = Game::playing(AIRLOCK);
    for way in ways {
        way(&mut game);
        assert_eq!((game.wagon_row(), game.stars()), (2, Some(3)));
        game.press("Retry");
    }
}

#[test]
fn left_and_right_let_go_of_a_wagon_and_undo_takes_the_cursor_back_with_it() {
    let mut game = Game::playing(AIRLOCK);
    game.keys("Right Space Down z Left Down Down");
    assert_eq!((game.wagon_row(), game.energy()), (0, 5));
    game.keys("Up Up Right Space Down");
    assert_eq!(game.wagon_row(), 1);
}

#[test]
fn a_drag_stops_where_it_lets_a_train_go_and_undo_brings_the_train_back() {
    let mut game = Game::playing(HOLD);
    game.drag(&[game.cell(0, 1), game.cell(0, 4)]);
    assert_eq!(
        (game.board().departed(), game.energy()),
        (&[Column(1)][..], 9)
    );
    game.keys("z");
    assert_eq!((game.board().departed(), game.energy()), (&[][..], 11));
}

#[test]
fn a_train_that_has_pulled_in_is_in_the_way_and_is_there_again_after_a_relaunch() {
    let mut game = Game::playing(HOLD);
    game.spoil_hold();
    game.drag(&[game.cell(1, 0), game.cell(1, 1)]);
    assert_eq!(game.energy(), 9);
    let (position, file) = (game.board().clone(), game.pack_file());
    std::fs::copy(file, game.home.path().join("packs/test.ron")).unwrap();
    let mut game = game.relaunch();
    game.press("Continue");
    assert_eq!(*game.board(), position);
}

#[test]
fn a_dead_end_is_told_of_only_when_asked_and_the_hint_offers_the_way_back() {
    let mut game = Game::playing(HOLD);
    game.spoil_hold();
    assert!(game.is_in(Phase::Playing) && !game.text().contains("Go back"));
    game.keys("h");
    assert_eq!(game.get::<Hint>().told().unwrap().go_back(), Some(0));
    game.press("Go back");
    assert_eq!(game.energy(), 11);
    game.keys("h");
    assert!(game.get::<Hint>().step().is_none());
    game.follow_hints();
    assert_eq!(game.stars(), Some(3));
}

#[test]
fn the_review_of_a_lost_station_opens_on_the_move_that_made_it_impossible() {
    let mut game = Game::playing(HOLD);
    game.spoil_hold();
    game.click(game.cell(3, 3));
    game.keys("Right Left Right Left");
    assert!(game.is_in(Phase::Lost));
    game.press("Review");
    game.press("Show me");
    game.assert_shows("Move 1");
    game.press("Best: 8");
    game.assert_shows("Trains A, B · Move 5 of 5");
}

#[test]
fn a_screen_reader_is_told_of_trains_and_wagons() {
    let mut game = Game::playing(&format!("{HOLD} {AIRLOCK}"));
    game.get::<AccessibilityRequested>().set(true);
    game.keys("Right");
    let said = "Train A, on track 1, waits above the board, heading down. It needs rows 1 to 4 of its track empty. \
        It will stay on rows 3 to 4.";
    assert!(game.spoken().contains(said), "{}", game.spoken());
    game.keys("Space Right");
    let said = "Train B has pulled in, and stays on rows 1 to 2 of track 2. Selected";
    assert!(game.spoken().contains(said), "{}", game.spoken());
    game.keys("r");
    game.play_best();
    game.press("Next");
    assert!(
        game.spoken().contains("on row 1, which goes up and down"),
        "{}",
        game.spoken()
    );
}
