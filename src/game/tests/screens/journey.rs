//! The map, the scene for a finished country, and the collection.

use std::fs;
use std::sync::Arc;

use bevy::input::gamepad::GamepadButton::*;
use bevy::prelude::*;
use tempfile::TempDir;

use crate::game::art::Picture;
use crate::game::core::Screen;
use crate::game::data::{Save, SavedProgress, Words};
use crate::game::level::{Scenery, Stage};
use crate::game::tests::harness::Game;
use crate::journey::place_of;
use crate::language::Language;
use crate::opening::Opening;
use crate::pack::{Pack, SHIPPED};
use crate::save::Progress;
use crate::score::Stars;

/// Won by one step of its first car.
fn level(id: &str, is_siding: bool) -> String {
    format!(r#"Railway(id: "{id}", siding: {is_siding}, rows: ["1..", ".11", ".1."]),"#)
}
const WIN: &str = "Space Right";

fn shipped() -> Vec<Pack> {
    let read = |file: &include_dir::File| Pack::parse("", file.contents()).unwrap();
    SHIPPED.files().map(read).collect()
}

impl Game {
    /// At the title, with one pack of the user's: `head` has its fields but for its levels.
    pub fn with_pack(head: &str, levels: &[String]) -> Self {
        let home = Arc::new(TempDir::new().unwrap());
        let text = format!("(format: 1, {head}, levels: [{}])", levels.concat());
        fs::create_dir(home.path().join("packs")).unwrap();
        fs::write(home.path().join("packs/own.ron"), text).unwrap();
        Self::open(home, Opening::Title)
    }

    pub fn press_all(&mut self, names: &[&str]) {
        names.iter().for_each(|name| self.press(name));
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress) + Send + 'static) {
        self.app.world_mut().commands().save_progress(change);
        self.app.world_mut().flush();
    }

    /// The scene of each pack but the last counts as seen.
    pub fn win_main_levels(&mut self, packs: Vec<Pack>) {
        self.change_progress(move |progress| {
            for pack in &packs[..packs.len() - 1] {
                progress.note_scene_shown(&pack.id);
            }
            for pack in packs {
                for level in pack.levels.iter().filter(|level| level.is_main()) {
                    progress.win(&place_of(&pack, level), Stars::ALL, false);
                }
            }
        });
    }

    pub fn times_shown(&mut self, drawing: &str) -> usize {
        let (world, drawing) = (self.app.world_mut(), Picture::new(drawing).drawing);
        let mut pictures = world.query::<&Picture>();
        (pictures
            .iter(world)
            .filter(|shown| shown.drawing == drawing))
        .count()
    }

    fn open_levels(&self) -> Vec<(String, Rect)> {
        let mut buttons = self.buttons();
        buttons.retain(|(name, _)| name.starts_with(char::is_numeric));
        buttons
    }

    /// In both languages, upright and wide.
    #[track_caller]
    pub fn assert_fits_everywhere(&mut self) {
        for language in Language::all().iter().map(Language::code).rev() {
            self.set(move |settings| {
                (settings.language, settings.interface_percent) = (Some(language.into()), 120);
            });
            for (width, height) in [(400.0, 700.0), (640.0, 360.0), (960.0, 600.0)] {
                self.resize(width, height);
                self.assert_unclipped();
            }
        }
    }
}

#[test]
fn next_and_the_header_pass_sidings_by() {
    let levels = [
        level("one", false),
        level("spur", true),
        level("two", false),
    ];
    let mut game = Game::playing(&levels.concat());
    game.assert_shows("1 / 2");
    game.keys(WIN);
    game.keys("Enter");
    assert_eq!(game.level_id(), "two");
    game.assert_shows("2 / 2");
    game.keys("Escape");
    game.press("1a spur");
    game.assert_shows("1a / 2");
}

#[test]
fn a_siding_opens_once_its_main_level_is_won() {
    let is_siding =
        |(name, _): &(String, _)| name.split(' ').next().unwrap().parse::<u8>().is_err();
    let first = shipped().swap_remove(0);
    let sidings = first.levels.iter().filter(|level| level.siding).count();
    let mut game = Game::new();
    game.press("Map");
    assert!(!game.open_levels().iter().any(is_siding));
    assert_eq!(game.times_shown("map/siding-locked"), sidings);
    game.keys("Escape");
    game.win_main_levels(vec![first.clone()]);
    game.press_all(&["Map", "Previous page"]);
    let on_the_line = first.levels.iter().filter(|level| !level.depot);
    assert_eq!(game.open_levels().len(), on_the_line.count());
}

#[test]
fn the_map_tells_won_and_half_played_levels_and_the_train_stands_at_the_last_one_played() {
    let mut game = Game::playing(&[level("one", false), level("spur", true)].concat());
    game.keys(WIN);
    game.keys("Escape");
    assert_eq!(game.times_shown("map/station-won"), 1);
    assert_eq!(game.times_shown("icons/medal"), 1);
    assert_eq!(game.times_shown("side/locomotive"), 1);
    game.press("1a spur");
    let place = game.get::<Stage>().place();
    game.change_progress(move |progress| {
        progress.edit_unfinished(&place, |left| {
            (left.moves, left.done) = (vec!["a move".into()], 1)
        })
    });
    game.keys("Escape");
    assert_eq!(game.times_shown("icons/pause"), 1);

    assert_eq!(game.times_shown("map/train"), 1);
    assert_eq!(game.focused().as_deref(), Some("1a spur"));
}

#[test]
fn a_gamepad_walks_the_line_and_its_sidings() {
    let levels = [
        level("one", false),
        level("two", false),
        level("spur", true),
    ];
    let mut game = Game::playing(&levels.concat());
    game.gamepad(&[East, DPadRight]);
    assert_eq!(game.focused().as_deref(), Some("2 two"));
    game.gamepad(&[DPadDown, South]);
    assert_eq!(game.level_id(), "spur");
}

#[test]
fn no_two_signs_overlap_however_the_sidings_fall() {
    let is_siding = |n: usize| n % 7 > 2 || (20..75).contains(&n);
    let levels = Vec::from_iter((0..90).map(|n| level(&format!("n{n}"), is_siding(n))));
    let mut game = Game::playing(&levels.concat());
    game.keys("Escape");
    let mut seen = 0;
    for _ in 0..2 {
        for (width, height) in [(400.0, 700.0), (1280.0, 720.0)] {
            game.resize(width, height);
            game.assert_unclipped();
            let signs = game.open_levels();
            for (index, (name, place)) in signs.iter().enumerate() {
                for (other, its_place) in &signs[..index] {
                    assert!(place.intersect(*its_place).is_empty(), "{name} and {other}");
                }
            }
        }
        seen += game.open_levels().len();
        game.press("Next page");
    }
    assert_eq!(seen, levels.len());
}

#[test]
fn a_country_that_joins_the_line_ends_with_a_scene_once_and_fills_the_collection() {
    let head = r#"id: "own", name: "Ownland", after: "canada", theme: "peru""#;
    let mut game = Game::with_pack(head, &[level("one", false), level("spur", true)]);
    game.press_all(&["Map", "Next page", "1 one"]);
    game.keys(WIN);
    game.keys("Enter");
    game.assert_shows("Ownland: line open!");
    assert_eq!(game.times_shown("side/carriage-peru"), 2);
    game.assert_fits_everywhere();
    game.keys("Escape");
    game.press("1 one");
    game.keys(WIN);
    game.keys("Escape");
    assert!(game.is_in(Screen::Map));

    game.press("The Americas");
    game.assert_fits_everywhere();
    game.press("Collection");
    game.assert_shows("One siding left");
    assert_eq!(game.times_shown("postcards/peru"), 1);
    game.assert_fits_everywhere();
    game.keys("Escape");
    assert!(game.is_in(Screen::Continent));
    game.keys("Escape Escape");
    assert_eq!(game.times_shown("side/carriage-peru"), 1);
    game.assert_fits_everywhere();
}

#[test]
fn the_ending_shows_every_countrys_carriage() {
    let countries: Vec<_> = shipped().into_iter().take(10).collect();
    let mut all_but_one = countries.clone();
    let last = &mut all_but_one[9].levels;
    last.truncate(last.iter().rposition(|level| level.is_main()).unwrap());
    let mut game = Game::new();
    game.win_main_levels(all_but_one);
    game.press("Play");
    game.play_best();
    game.keys("Enter");
    assert!(game.is_in(Screen::Arrival));
    game.keys("Enter");
    game.assert_shows(&Words::new("en").get("ending-main"));
    for country in countries {
        let carriage = format!("side/carriage-{}", country.theme.unwrap());
        assert_eq!(game.times_shown(&carriage), 1, "{carriage}");
    }
    game.assert_fits_everywhere();
}

#[test]
fn a_pack_named_like_a_mode_shares_nothing_with_it() {
    let mut game = Game::with_pack(r#"id: "endless", name: "Mine""#, &[level("1", false)]);
    game.press_all(&["Map", "The Americas", "Mine", "1 1"]);
    let stage = game.get::<Stage>();
    assert_eq!(stage.log_line("won"), "level won pack=endless level=1");
    game.keys(WIN);
    assert_eq!(game.get::<SavedProgress>().won_in("endless"), 0);
    game.keys("Escape");
    game.assert_shows("3 / 3");
}

#[test]
fn a_hidden_file_in_the_folder_is_not_read() {
    let mut game = Game::with_pack(r#"id: "own""#, &[level("one", false)]);
    let folder = game.home.path().join("packs");
    fs::write(folder.join("._a.ron"), "not a pack").unwrap();
    fs::write(folder.join("b.ron"), "(format: 1,").unwrap();
    game.wait_until(|game| game.text().contains("b.ron:1:"));
    assert!(!game.text().contains("._a.ron"));
}

#[test]
fn a_packs_line_runs_over_its_own_landscape() {
    let head = r#"id: "own", after: "canada", landscape: "own.svg""#;
    let mut game = Game::with_pack(head, &[level("one", false)]);
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"><circle r="4"/></svg>"#;
    fs::write(game.home.path().join("packs/own.svg"), svg).unwrap();
    game.press_all(&["Map", "Next page"]);
    assert!(game.own_landscape().is_some());
    game.press("Next page");
    assert!(game.own_landscape().is_none());
    let ground = game
        .get::<Scenery>()
        .0
        .drawing(crate::pack::Part::Ground, 0);
    assert_eq!(ground.name, "places/united-states/ground");
}
