use std::fs;

use crate::game::data::SavedProgress;
use crate::game::tests::harness::Game;
use crate::game::tests::railway::{BEST, FIRST_LINE};
use crate::opening::Opening;
use crate::pack::Pack;
use crate::save::Place;

impl Game {
    /// On whichever board it was won.
    pub fn record(&self, pack: &str, level: &str) -> Option<(u32, bool)> {
        let progress = self.get::<SavedProgress>();
        let board = progress.boards_won(pack, level).next()?;
        let record = progress.record(&Place::new(pack, level, board))?;
        Some((record.stars.count(), record.unaided))
    }

    /// Goes by the map to a level of the pack in play.
    fn enter_level(&mut self, index: usize) {
        self.keys("Escape");
        let mut names = self.buttons().into_iter().map(|(name, _)| name);
        let name = names.find(|name| name.starts_with(&format!("{} ", index + 1)));
        self.press(&name.unwrap());
    }

    /// Moves the pack of [`Game::playing`] to where the next launch finds it.
    pub fn keep_pack(&self) {
        fs::copy(self.pack_file(), self.home.path().join("packs/test.ron")).unwrap();
    }
}

#[test]
fn only_three_stars_without_a_hint_earn_the_mark() {
    let mut game = Game::playing(FIRST_LINE);
    game.follow_hints();
    assert_eq!(game.record("test", "first"), Some((3, false)));
    game.keys("r");
    game.keys(BEST);
    assert_eq!(game.relaunch().record("test", "first"), Some((3, true)));
}

#[test]
fn a_hint_outlasts_a_restart_and_a_visit_to_the_map() {
    let mut game = Game::playing(FIRST_LINE);
    game.keys("h r Escape Enter");
    game.keys(BEST);
    assert_eq!(game.record("test", "first"), Some((3, false)));
    assert!(!game.text().contains("without a hint"));
}

#[test]
fn every_half_played_level_is_kept() {
    let second = FIRST_LINE.replace("first", "second");
    let mut game = Game::playing(&format!("{FIRST_LINE} {second}"));
    game.keep_pack();
    game.waste(1);
    game.enter_level(1);
    game.waste(2);
    let mut game = game.relaunch();
    game.press("Continue");
    assert_eq!((game.level_id(), game.energy()), ("second", 3));
    game.enter_level(0);
    assert_eq!((game.level_id(), game.energy()), ("first", 4));
}

#[test]
fn a_board_that_starts_won_earns_nothing() {
    let mut game = Game::playing(&format!(
        r#"Railway(id: "open", rows: ["1."]), {FIRST_LINE}"#
    ));
    game.assert_shows("nothing to win");
    game.keys("h r Enter");
    assert_eq!(
        (game.record("test", "open"), game.level_id()),
        (None, "first")
    );
}

#[test]
fn the_game_resumes_at_the_first_unfinished_level() {
    let mut game = Game::new();
    game.press("Play");
    game.follow_hints();
    game.keys("Enter");
    let second = game.level_id().to_owned();
    let mut game = game.relaunch();
    game.press("Continue");
    assert_eq!(game.level_id(), second);
}

#[test]
fn quitting_in_mid_level_keeps_the_history_and_the_hint() {
    let mut game = Game::playing(FIRST_LINE);
    game.keep_pack();
    game.keys("Down Right Right Right Space Left Left z h");
    let mut game = game.relaunch();
    game.press("Continue");
    assert_eq!(
        (game.board().rows()[1].as_str(), game.energy()),
        ("1.1.111", 4)
    );
    game.keys("y");
    assert_eq!(game.energy(), 3);
    game.keys("z z");
    game.keys(BEST);
    assert_eq!(game.record("test", "first"), Some((3, false)));
}

#[test]
fn an_edited_level_and_play_both_start_afresh() {
    let mut game = Game::playing(FIRST_LINE);
    game.keys("Down Right Right Right Space Left");
    let (home, file) = (game.home.clone(), game.pack_file());
    drop(game);

    let edited = fs::read_to_string(&file)
        .unwrap()
        .replace("111..11", "111...1");
    fs::write(home.path().join("packs/test.ron"), edited).unwrap();
    let mut game = Game::open(home.clone(), Opening::Title);
    game.press("Continue");
    assert_eq!(
        (game.level_id(), game.board().rows()[1].as_str()),
        ("first", "1..1111")
    );

    game.keys("Down Right Right Right Space Left");
    let file = home.path().join("packs/test.ron");
    let pack = Box::new(Pack::read(&file).unwrap());
    assert_eq!(
        Game::open(
            home,
            Opening::Level {
                file,
                pack,
                index: 0
            }
        )
        .energy(),
        5
    );
}

#[test]
fn a_damaged_save_is_told_of_without_taking_the_input() {
    let mut game = Game::playing(FIRST_LINE);
    game.keys(BEST);
    game.keys("r Down Right Right Right Space Left");
    fs::write(game.home.path().join("progress.ron"), "(format: 1, pa").unwrap();
    let mut game = game.relaunch();
    game.assert_shows("last good copy");
    assert_eq!(game.record("test", "first"), Some((3, true)));
    game.keys("Enter");
    game.follow_hints();
    assert_eq!(game.stars(), Some(3));
}

#[test]
fn a_disk_that_cannot_be_written_is_reported_and_play_goes_on() {
    let mut game = Game::playing(FIRST_LINE);
    fs::remove_dir_all(game.home.path()).unwrap();
    fs::write(game.home.path(), "a file where the folder was").unwrap();
    game.keys(BEST);
    assert_eq!(game.stars(), Some(3));
    game.assert_shows("progress.ron");
    fs::remove_file(game.home.path()).unwrap();
}

#[test]
fn moves_that_undo_offers_outlast_a_loss_or_a_restart_and_leaving() {
    for (wasted, then, left) in [(5, "Escape Enter", 0), (2, "r Escape Enter", 3)] {
        let mut game = Game::playing(FIRST_LINE);
        game.waste(wasted);
        game.keys(then);
        assert_eq!(game.energy(), 5);
        game.keys("z");
        assert_eq!(game.energy(), left);
    }
}
