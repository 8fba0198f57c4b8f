//! Depots, locks and counts on the map.

use std::fs;

use bevy::prelude::*;

use super::{WIN, countries, level};
use crate::game::art::Picture;
use crate::game::core::Screen;
use crate::game::tests::harness::Game;
use crate::opening::Opening;
use crate::pack::Pack;

fn with_depot() -> Game {
    let levels = [
        level("one", ""),
        level("old", "depot: true,"),
        level("spur", "siding: true,"),
        level("two", ""),
        level("older", "depot: true,"),
    ];
    let mut game = Game::with_pack(r#"id: "own", name: "Mine", author: "A. Designer""#, &levels);
    game.press_all(&["Map", "The Americas", "Mine"]);
    game
}

#[test]
fn a_depot_has_its_own_page_and_its_own_stars() {
    let mut game = with_depot();
    assert!(!game.text().contains("older"));
    game.assert_fits_everywhere();
    game.press_all(&["Depot", "D1 old"]);
    game.assert_shows("· D1");
    game.keys(WIN);
    game.keys("Enter");
    assert_eq!(game.level_id(), "older");
    game.keys("Down Right Space Left Escape");
    game.assert_shows("3 / 6");
    game.assert_fits_everywhere();
    game.press("The line");
    assert!(!game.text().contains("3 / "));

    let mut game = game.relaunch();
    game.press("Continue");
    assert_eq!(game.level_id(), "older");
}

#[test]
fn a_siding_is_explained_once_and_its_stars_stand_apart() {
    let mut game = with_depot();
    game.press("1 one");
    game.keys(WIN);
    game.assert_shows("optional");
    let mut game = game.relaunch();
    game.press_all(&["Map", "The Americas", "Mine"]);
    for words in ["3 / 6", "Sidings", "0 / 3"] {
        game.assert_shows(words);
    }
    game.press("1a spur");
    assert!(!game.text().contains("optional"));
}

#[test]
fn the_ending_and_the_collection_count_the_same_stars() {
    let levels = countries().into_iter().flat_map(|pack| pack.levels);
    let stars = 3 * levels.filter(|level| level.is_main()).count();
    let all = format!("\n{stars} / {stars}\n");
    let mut game = Game::new();
    game.win_main_levels(countries());
    // The last country's scene comes first.
    for _ in 0..2 {
        game = game.relaunch();
        game.press("Continue");
    }
    assert!(game.is_in(Screen::Ending));
    game.assert_shows(&all);
    game.press("Collection");
    game.assert_shows(&all);
}

#[test]
fn a_locked_sign_says_what_opens_it_unless_play_has_opened_all() {
    let fields = ["", "siding: true,", "", "", ""];
    let levels = Vec::from_iter((0..5).map(|n| level(&format!("n{n}"), fields[n])));
    let mut game = Game::with_pack(r#"id: "own", name: "Mine", in_order: true"#, &levels);
    game.press_all(&["Map", "The Americas", "Mine", "Locked: 4 n4"]);
    game.assert_shows("It opens when you win “n0”");
    game.press("Locked: 1a n1");
    game.assert_shows("This siding opens when you win “n0”");
    assert!(game.is_in(Screen::Map));

    let file = game.home.path().join("played.ron");
    fs::rename(game.home.path().join("packs/own.ron"), &file).unwrap();
    let (pack, index) = (Box::new(Pack::read(&file).unwrap()), 0);
    let mut game = Game::open(game.home.clone(), Opening::Level { file, pack, index });
    game.keys("Escape");
    game.press("4 n4");
    assert_eq!(game.level_id(), "n4");
}

#[test]
fn the_map_opens_with_the_train_in_view() {
    let mut almost = countries();
    let last = &mut almost[9].levels;
    last.truncate(last.iter().rposition(|level| level.is_main()).unwrap());
    for (size, bars) in [
        (Vec2::new(390.0, 844.0), 74.0),
        (Vec2::new(844.0, 390.0), 0.0),
    ] {
        let mut game = Game::new();
        game.resize(size.x, size.y);
        game.win_main_levels(almost.clone());
        for (button, train) in [("Map", "side/locomotive"), ("The Americas", "map/train")] {
            game.press(button);
            let (world, drawing) = (game.app.world_mut(), Picture::new(train).drawing);
            let mut pictures = world.query_filtered::<(Entity, &Picture), With<Node>>();
            let found = pictures.iter(world).find(|(_, it)| it.drawing == drawing);
            let train = found.unwrap().0;
            let (place, window) = (
                game.place_of(train),
                game.get::<crate::game::ui::Viewport>().size,
            );
            let foot = if button == "Map" { bars } else { 0.0 };
            assert!(
                place.min.y >= 60.0 && place.max.y <= window.y - foot,
                "{button}: {place:?}"
            );
        }
    }
}
