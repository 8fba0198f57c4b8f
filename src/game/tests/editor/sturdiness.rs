//! The editor at any size, and under any input.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::game::data::Words;
use crate::game::tests::railway::JUNCTION;
use crate::game::tests::random::from_environment;
use crate::game::ui::Viewport;
use crate::language::Language;

#[test]
fn the_editor_fits_in_every_language_at_every_size() {
    for language in Language::all().iter().map(Language::code) {
        let words = Words::new(language);
        let mut game = Game::editing(&format!("{FIRST_LINE}{SLIDE}"));
        game.set(move |settings| {
            (settings.language, settings.interface_percent) = (Some(language.into()), 200)
        });
        let tour = |game: &mut Game, keys: &str| {
            game.keys(keys);
            for (width, height) in [(400.0, 700.0), (800.0, 600.0), (1280.0, 720.0)] {
                game.resize(width, height);
                game.assert_unclipped();
            }
        };
        tour(&mut game, "t");
        tour(&mut game, "Escape F1");
        tour(&mut game, "Escape Control+n");
        tour(&mut game, &format!("Escape {}", "Control+d ".repeat(12)));
        for tab in ["editor-insight", "editor-level", "editor-pack"] {
            game.press(&words.get(tab));
            tour(&mut game, "PageDown");
        }
        fs::write(game.pack_file(), "(").unwrap();
        tour(&mut game, "Escape");
        tour(&mut game, "Enter");
        game.press(&words.get("editor-save-copy"));
        tour(&mut game, "");
        assert!(game.is_in(Screen::Packs));
    }
}

/// A track's tag is narrower than its cell, which must therefore never round to nothing.
#[test]
fn a_junction_can_be_edited_in_a_window_of_any_smallness() {
    let mut game = Game::editing(JUNCTION);
    for (width, height) in [(1.0, 1.0), (12.0, 900.0), (900.0, 8.0), (40.0, 30.0)] {
        game.resize(width, height);
        game.assert_shows("1st");
    }
}

#[test]
fn a_window_of_any_size_can_be_edited_in() {
    let mut game = Game::editing(&format!("{FIRST_LINE}{SLIDE}"));
    for (width, height) in [
        (1.0, 1.0),
        (2.0, 900.0),
        (900.0, 3.0),
        (40.0, 30.0),
        (159.0, 161.0),
    ] {
        game.resize(width, height);
        for keys in [
            "Delete",
            "h Right",
            "Escape n Space Down Space",
            "F1",
            "Escape Control+n",
            "Escape PageDown",
            "PageUp z z",
        ] {
            game.keys(keys);
        }
        game.click(game.get::<Grid>().bounds().center());
        game.keys("z");
    }
    game.resize(1280.0, 720.0);
    game.assert_unclipped();
    assert_eq!(game.drawn(), "111..11/1..1111/111.11./1.11.11");
}

#[test]
fn fuzz_editing_never_panics_and_can_all_be_undone() {
    const KEYS: &str = "Up Down Left Right Right Space Space Enter Tab Shift+Tab 1 3 . # < = - Delete m c v w \
        a k x z y n u j r h [ ] Control+m PageUp PageDown Control+n Control+d Control+Delete Control+PageUp Control+Left Control+Up \
        Control+Right Control+Shift+Up Control+Shift+Right Control+s";
    let keys = Vec::from_iter(KEYS.split_whitespace());
    let mut random = ChaCha8Rng::seed_from_u64(from_environment("PROPTEST_RNG_SEED", 1));
    let levels = format!("{FIRST_LINE}\n{SLIDE}");
    let mut game = Game::editing(&levels);
    let frames = from_environment("PROPTEST_CASES", 60) as usize;
    for _ in 0..frames {
        let size = game.get::<Viewport>().size;
        let mut point = || Vec2::new(random.random(), random.random()) * size;
        let path = [point(), point(), point()];
        // Leaving would end the history, so the corner with the way out is never pressed.
        if path[0].max_element() > 60.0 {
            game.drag(&path[..random.random_range(1..4)]);
        }
        for _ in 0..3 {
            while !game.is_in(Dialog::None) || !game.is_in(Screen::Editor) {
                game.keys("Escape");
            }
            if game.focused().as_deref() == Some("Back") {
                game.keys("Tab");
            }
            game.keys(keys.choose(&mut random).unwrap());
        }
    }
    game.keys("F1 Escape");
    game.keys("Control+s");
    let levels_saved = game.saved().levels.into_iter().map(Arc::new);
    assert_eq!(
        game.get::<Session>().document().levels(),
        Vec::from_iter(levels_saved)
    );
    game.keys(&("Control+z ".repeat(frames * 4) + "Control+s"));
    let text = fs::read_to_string(game.pack_file()).unwrap();
    assert_eq!(text, pack_text(&levels));
}
