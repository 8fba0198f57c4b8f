//! The daily boards, endless play and level codes.

use chrono::Days;

use crate::game::core::Dialog;
use crate::game::data::{SavedProgress, Words};
use crate::game::level::Stage;
use crate::game::platform::Today;
use crate::game::screens::{dated, result_to_share};
use crate::game::tests::harness::Game;
use crate::pack::Content;
use crate::save::Run;

#[test]
fn a_past_day_can_be_caught_up_on_and_makes_a_streak() {
    let mut game = Game::new();
    let (words, yesterday) = (Words::new("en"), game.get::<Today>().date - Days::new(1));
    let name = words.say(&dated("daily-name", yesterday));
    game.press("Daily puzzle");
    game.assert_shows("start a streak");
    if game.buttons().iter().all(|(button, _)| *button != name) {
        game.press("Previous month");
    }
    game.press(&name);
    game.press("Daily puzzle");
    assert_eq!(game.level_id(), yesterday.to_string());
    game.follow_hints();
    game.keys("Enter");
    assert!(game.is_in(Dialog::Daily));
    game.assert_shows("A streak of one day");
    assert_eq!(
        result_to_share(yesterday, game.get::<SavedProgress>(), &words),
        format!("Vía Libre · {name}\nDaily puzzle ★★★\nA streak of one day")
    );
    game.assert_fits_everywhere();
}

#[test]
fn the_daily_junction_stands_beside_the_puzzle_and_continue_returns_to_it() {
    let mut game = Game::new();
    game.press("Daily puzzle");
    game.press("Daily junction");
    let board = game.board().clone();
    assert!(board.is_junction());
    let mut game = game.relaunch();
    game.press("Continue");
    assert_eq!(*game.board(), board);
    assert_eq!(game.get::<Stage>().pack_id, "daily-junction");
}

#[test]
fn an_endless_board_waits_unplayed_and_dealing_again_ends_the_run() {
    let mut game = Game::new();
    for button in ["Endless", "Difficulty −", "Play"] {
        game.press(button);
    }
    game.follow_hints();
    game.press("Next");
    let second = game.board().clone();

    let mut game = game.relaunch();
    game.press("Continue");
    assert_eq!(*game.board(), second);
    assert!(game.text().to_lowercase().contains("difficulty 2"));
    game.keys("Escape");
    game.assert_fits_everywhere();
    game.press("Continue");
    assert_eq!(*game.board(), second);
    let run = |game: &Game| game.get::<SavedProgress>().endless_run();
    assert_eq!(
        run(&game),
        Run {
            current: 1,
            best: 1
        }
    );

    game.keys("Escape");
    game.press("Junctions");
    game.press("Deal again");
    assert!(game.board().is_junction());
    assert_eq!(
        (game.level_id(), run(&game)),
        (
            "2",
            Run {
                current: 0,
                best: 1
            }
        )
    );
}

#[test]
fn the_pause_menu_deals_again_at_the_same_difficulty() {
    let mut game = Game::new();
    game.press("Endless");
    game.press("Play");
    let first = game.board().clone();
    game.keys("p");
    game.press("Deal again");
    let deal = game.get::<SavedProgress>().endless_deal().unwrap();
    assert_ne!(*game.board(), first);
    assert_eq!(
        (&deal.place.board, deal.difficulty),
        (&game.board().code(), 3)
    );
}

#[test]
fn the_dialogs_for_codes_credits_and_shuffles_fit() {
    let mut game = Game::new();
    for dialog in ["Level code", "Credits"] {
        game.press(dialog);
        game.assert_fits_everywhere();
        game.keys("Escape");
    }
    for button in ["Map", "The Americas", "The freight yard", "Shuffle"] {
        game.press(button);
    }
    game.assert_fits_everywhere();
}

#[test]
fn a_code_of_any_kind_opens_from_within_a_sentence() {
    for level in [
        r#"Junction(id: "a", rows: ["...11", "..22."], tracks: [3, 4])"#,
        r#"Railway(id: "a", rows: ["1.", ".1"])"#,
        r#"Slide(id: "a", board: "1 2 3/0 4 5")"#,
    ] {
        let mut game = Game::playing(level);
        let content = game.get::<Stage>().level.content.clone();
        let code = content.code().unwrap();
        for text in [
            format!("> {code}"),
            format!("I got 3 stars on “{code}”. And you?"),
        ] {
            assert_eq!(Content::from_code(&text).as_ref(), Ok(&content), "{text}");
        }
        game.keys("Escape Escape");
        game.press("Level code");
        game.type_text(&format!("Try {code} some time\n"));
        assert_eq!(game.get::<Stage>().pack_id, "shared");
        assert_eq!(game.get::<Stage>().level.content, content);
    }
}
