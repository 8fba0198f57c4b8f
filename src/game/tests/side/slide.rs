use bevy::prelude::*;

use crate::game::core::{Phase, Screen};
use crate::game::data::{LevelAddress, Library};
use crate::game::level::{Current, Enter};
use crate::game::platform::{Announced, Job};
use crate::game::tests::harness::Game;
use crate::game::world::{Grid, Spot};
use crate::pack::Line;
use crate::slide::Puzzle;

/// Two moves from its goal.
const TWO_MOVES: &str = r#"Slide(id: "two", board: "1 2 3/0 4 5")"#;

impl Game {
    /// Opens the first level of a side line, and says how many it has.
    pub fn enter_line(&mut self, line: Line) -> usize {
        let first = |In(line): In<Line>, library: Library| {
            let journey = library.journey();
            let first = journey.line(line).next().unwrap();
            (first.key.clone(), journey.tally(first.pack).main.levels)
        };
        let world = self.app.world_mut();
        let (source, levels) = world.run_system_cached_with(first, line).unwrap();
        world.trigger(Enter(LevelAddress { source, index: 0 }));
        world.flush();
        self.settle();
        levels
    }

    fn yard(&self) -> (String, u32) {
        let attempt = self.get::<Current<Puzzle>>();
        (attempt.position().board().to_string(), attempt.energy().0)
    }

    fn click_crate(&mut self, number: &str) {
        let mut labels = self.app.world_mut().query::<(&Text2d, &ChildOf)>();
        let world = self.app.world();
        let (_, sprite) = labels
            .iter(world)
            .find(|(text, _)| text.0 == number)
            .unwrap();
        let spot = world.get::<Spot>(sprite.0).unwrap();
        self.click(self.get::<Grid>().in_window(spot.0));
    }

    /// Presses the arrow that each hint names, and counts the moves.
    fn follow_yard_hints(&mut self) -> u32 {
        let mut moves = 0;
        while self.is_in(Phase::Playing) {
            self.keys("h");
            let text = self.text();
            let hint = text.lines().find(|line| line.starts_with("Slide crate"));
            let ways = ["Up", "Down", "Left", "Right"].into_iter();
            let mut named = ways.filter(|way| hint.unwrap().contains(&way.to_lowercase()));
            self.keys(named.next().unwrap());
            moves += 1;
        }
        moves
    }
}

#[test]
fn hints_alone_win_every_yard_with_three_stars() {
    let mut game = Game::new();
    game.set(|settings| settings.reduced_motion = true);
    game.resize(800.0, 600.0);
    let levels = game.enter_line(Line::Yard);
    assert!(levels >= 15);
    for _ in 0..levels {
        game.assert_unclipped();
        game.follow_yard_hints();
        assert_eq!(game.stars(), Some(3), "{}", game.level_id());
        game.keys("Enter");
    }
    assert!(game.is_in(Screen::Arrival));
    game.keys("Enter");
    assert!(game.is_in(Screen::Ending));
}

#[test]
fn each_detour_costs_a_star_and_one_too_many_loses() {
    let mut game = Game::playing(TWO_MOVES);
    for (detours, stars) in [Some(3), Some(2), Some(1), Some(0)].into_iter().enumerate() {
        game.keys(&format!("{} Left Left", "Down Up ".repeat(detours)));
        assert_eq!(game.stars(), stars);
        game.press("Retry");
    }
    game.keys(&format!("{} Down h", "Down Up ".repeat(3)));
    game.assert_shows("not enough energy");
    game.keys("Up");
    assert!(game.is_in(Phase::Lost));
    game.press("Retry");
    assert_eq!(game.yard(), ("1 2 3/0 4 5".into(), 8));
}

#[test]
fn a_click_slides_a_whole_line_and_a_refusal_is_free() {
    let mut game = Game::playing(TWO_MOVES);
    game.click_crate("3");
    game.assert_shows("Only a crate in the gap's row or column");
    game.keys("Right Up");
    assert_eq!(game.yard(), ("1 2 3/0 4 5".into(), 8));

    game.click_crate("1");
    game.click_crate("3");
    assert_eq!(game.yard(), ("2 3 0/1 4 5".into(), 5));
    game.keys("z z z h");
    game.assert_shows("Slide crate 4 to the left.");
    game.gamepad(&[GamepadButton::DPadLeft; 2]);
    assert_eq!(game.stars(), Some(3));
}

#[test]
fn a_shuffle_has_the_chosen_depth_resumes_and_deals_another_like_it() {
    let mut game = Game::new();
    game.enter_line(Line::Yard);
    game.keys("Escape");
    for button in ["Shuffle", "Size +", "Moves −", "Moves −"] {
        game.press(button);
    }
    game.assert_unclipped();
    game.press("Play");
    assert_eq!(game.yard().1, 6 + 6);
    // One of the two can always move.
    game.keys("Left");
    if game.yard().1 == 12 {
        game.keys("Right");
    }
    let left = game.yard();

    let mut game = game.relaunch();
    game.press("Continue");
    assert_eq!(game.yard(), left);
    game.keys("z");
    assert_eq!(game.follow_yard_hints(), 6);
    game.press("Next");
    let goal = game.get::<Current<Puzzle>>().start().goal();
    assert_eq!((goal.height(), goal.width()), (3, 4));
    assert_eq!((game.level_id(), game.yard().1), ("2", 12));
}

#[test]
fn the_largest_and_the_flattest_yards_fit_upright_and_wide() {
    for board in [
        "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15",
        "1 2 3 4 5/6 7 8 0 9",
        "1 2/3 4/5 6/0 7",
    ] {
        let mut game = Game::playing(&format!(r#"Slide(id: "yard", board: "{board}")"#));
        for language in ["en", "es"] {
            game.set(move |settings| settings.language = Some(language.into()));
            for (width, height) in [(400.0, 700.0), (960.0, 600.0)] {
                game.resize(width, height);
                game.assert_unclipped();
            }
        }
    }
}

#[test]
fn leaving_a_level_ends_the_search_for_its_minimum() {
    // Eighty moves: none of its size is deeper.
    let deep = r#"Slide(id: "deep", board: "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1")"#;
    let mut game = Game::playing(&format!("{TWO_MOVES}, {deep}"));
    game.keys("Left Left");
    game.send_keys("Enter");
    let is_alive = (0..20).find_map(|_| {
        game.app.update();
        let world = game.app.world_mut();
        let mut searches = world.query_filtered::<&Job, With<Announced>>();
        searches.iter(world).next().map(Job::liveness)
    });
    let is_alive = is_alive.unwrap();
    game.send_keys("Escape");
    game.wait_until(|game| game.is_in(Screen::Map) && !is_alive());
}
