use super::harness::Game;
use crate::game::core::{Phase, Screen};
use crate::game::data::{Library, SavedProgress};
use crate::game::level::Stage;
use crate::pack::Line;

#[test]
fn hints_alone_win_every_level_of_the_main_line_with_three_stars() {
    let mut game = Game::new();
    game.resize(800.0, 600.0);
    let count = |library: Library| {
        let journey = library.journey();
        let packs = journey.line(Line::Main);
        packs
            .map(|at| journey.tally(at.pack).main_levels)
            .sum::<usize>()
    };
    let levels = game.app.world_mut().run_system_cached(count).unwrap();
    assert!(levels >= 120);
    game.press("Play");
    for _ in 0..levels {
        game.assert_unclipped();
        game.follow_hints();
        assert_eq!(game.stars(), Some(3), "{}", game.level_id());
        game.keys("Enter");
    }
    assert!(game.is_in(Screen::Ending));
    game.assert_shows(&format!("{0} / {0}", levels * 3));
}

#[test]
fn two_levels_beyond_the_next_are_open() {
    let open = |game: &Game| {
        let names = game.buttons().into_iter().map(|(name, _)| name);
        names
            .filter(|name| name.starts_with(char::is_numeric))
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
