//! The daily boards and endless play, from day to day and from kind to kind.

use bevy::prelude::*;
use chrono::{NaiveDate, NaiveDateTime};

use crate::game::level::Stage;
use crate::game::platform::Today;
use crate::game::tests::harness::Game;
use crate::save::{DAILY, DAILY_STATION, Place};
use crate::score::Stars;

fn morning_of(day: u32) -> NaiveDateTime {
    NaiveDate::from_ymd_opt(2027, 2, day).unwrap().into()
}

impl Game {
    fn set_clock(&mut self, clock: fn() -> NaiveDateTime) {
        let mut today = self.app.world_mut().resource_mut::<Today>();
        today.bypass_change_detection().clock = clock;
        self.settle();
    }
}

#[test]
fn the_titles_tick_and_the_calendar_turn_at_midnight() {
    let mut game = Game::new();
    let won = Place::new(DAILY_STATION, "2027-02-01", "a code");
    game.change_progress(move |progress| progress.win(&won, Stars::ALL, false));
    game.set_clock(|| morning_of(1));
    assert_eq!(game.times_shown("icons/calendar"), 0);
    game.set_clock(|| morning_of(2));
    assert_eq!(game.times_shown("icons/calendar"), 1);
    game.press("Daily puzzle");
    game.assert_shows("2 February 2027");
    game.assert_shows("A streak of one day");
    game.set_clock(|| morning_of(3));
    game.assert_shows("3 February 2027");
    game.assert_shows("start a streak");
}

#[test]
fn a_day_that_was_begun_on_another_board_goes_on_with_that_one() {
    let rows = ["1..", ".11", ".1."];
    let old = crate::railway::Board::parse(&rows, 1, &Default::default()).unwrap();
    let place = Place::new(DAILY, "2027-02-01", old.code());
    let mut game = Game::new();
    game.change_progress(move |progress| {
        progress.edit_unfinished(&place, |left| {
            (left.moves, left.done) = (vec!["2 2 left".into()], 1)
        });
    });
    game.set_clock(|| morning_of(1));
    game.press_all(&["Daily puzzle", "Daily puzzle"]);
    assert_eq!(game.board().rows(), ["1..", "1.1", ".1."]);
}

#[test]
fn the_daily_station_is_a_station_and_continue_returns_to_it() {
    let mut game = Game::new();
    game.set_clock(|| morning_of(1));
    game.press_all(&["Daily puzzle", "Daily station"]);
    let board = game.board().clone();
    let mut game = game.relaunch();
    game.press("Continue");
    assert!(board.is_station() && *game.board() == board);
    assert_eq!(game.get::<Stage>().pack_id, DAILY_STATION);
}

#[test]
fn an_endless_board_is_titled_by_its_kind() {
    for (kind, title) in [("Junctions", "Junction 1"), ("Stations", "Station 1")] {
        let mut game = Game::new();
        game.press_all(&["Endless", kind, "Play"]);
        game.assert_shows(title);
    }
}
