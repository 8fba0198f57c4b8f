use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use crate::game::core::Phase;
use crate::game::puzzles::Pencil;
use crate::game::tests::harness::Game;
use crate::game::tests::railway::FIRST_LINE;
use crate::game::world::Grid;
use crate::save::Marks;

impl Game {
    #[track_caller]
    fn assert_marked(&self, crossed_out: &[usize], pencilled: &[(usize, u32)]) {
        let marks = Marks {
            crossed_out: BTreeSet::from_iter(crossed_out.iter().copied()),
            pencilled: BTreeMap::from_iter(pencilled.iter().copied()),
        };
        assert_eq!(self.get::<Pencil>().marks, marks);
    }
}

#[test]
fn typed_marks_outlast_undo_restart_and_quitting() {
    let mut game = Game::playing(FIRST_LINE);
    game.keep_pack();
    game.waste(1);
    game.keys("m Space 1 2 Right 9 Backspace Right 7 Left Right 3 Escape");
    assert!(game.is_in(Phase::Playing));
    game.keys("z y r");
    let mut game = game.relaunch();
    game.press("Continue");
    game.assert_marked(&[4], &[(4, 12), (6, 3)]);
}

#[test]
fn marks_stay_for_another_try_after_a_win() {
    let mut game = Game::playing(FIRST_LINE);
    game.keep_pack();
    game.keys("m Space m");
    game.play_best();
    game.press("Retry");
    let mut game = game.relaunch();
    game.press("Continue");
    game.assert_marked(&[0], &[]);
}

#[test]
fn the_mouse_and_the_gamepad_mark_too() {
    use GamepadButton::*;
    let mut game = Game::playing(FIRST_LINE);
    let under = game.get::<Grid>().in_window(Vec2::new(2.5, 4.3));
    game.click(under);
    game.press("One more");
    game.click(under);
    game.press("Done");
    game.assert_marked(&[2], &[(2, 1)]);

    game.gamepad(&[
        LeftTrigger2,
        South,
        DPadRight,
        DPadUp,
        DPadUp,
        DPadUp,
        DPadDown,
        East,
    ]);
    game.assert_marked(&[0, 2], &[(1, 2), (2, 1)]);
    assert!(game.is_in(Phase::Playing) && game.energy() == 5);
}
