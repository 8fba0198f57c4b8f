//! What the game tells the player in passing.

use std::fs;

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;

use crate::game::art::Picture;
use crate::game::core::{Notify, Phrase};
use crate::game::screens::Toast;
use crate::game::tests::harness::{Game, pack_text};
use crate::game::tests::railway::FIRST_LINE;
use crate::game::tests::side::robot::lane;

impl Game {
    #[track_caller]
    fn assert_notice_covers_no_button_or_star(&mut self) {
        let world = self.app.world_mut();
        let toast = world
            .query_filtered::<Entity, With<Toast>>()
            .single(world)
            .unwrap();
        let toast = self.place_of(toast);
        for (name, place) in self.buttons() {
            assert!(
                place.intersect(toast).is_empty(),
                "{toast:?} covers {name:?}"
            );
        }
        let mut pictures = self
            .app
            .world_mut()
            .query_filtered::<(Entity, &Picture), With<Node>>();
        let stars = pictures
            .iter(self.app.world())
            .filter(|(_, shown)| **shown == Picture::new("icons/star"));
        for (star, _) in stars {
            assert!(
                self.place_of(star).intersect(toast).is_empty(),
                "{toast:?} covers a star"
            );
        }
        self.assert_unclipped();
    }
}

#[test]
fn a_notice_keeps_off_the_buttons_and_stars_of_every_screen() {
    for level in [
        FIRST_LINE,
        r#"Slide(id: "two", board: "1 2 3/0 4 5")"#,
        &lane(3),
    ] {
        let mut game = Game::playing(level);
        for _ in ["the level", "the map", "the title"] {
            for (width, height) in [(400.0, 700.0), (960.0, 600.0)] {
                game.app.world_mut().warn(Phrase::new("code-unreadable"));
                game.resize(width, height);
                game.assert_notice_covers_no_button_or_star();
            }
            game.keys("Escape");
        }
    }
}

#[test]
fn broken_packs_are_told_of_in_turn_in_the_players_language_until_they_are_mended() {
    let mut game = Game::new();
    let files = ["a", "b", "c"].map(|name| game.home.path().join(format!("packs/{name}.ron")));
    for file in &files {
        fs::write(file, pack_text(&FIRST_LINE.replace("rows", "rws"))).unwrap();
    }
    game.wait_until(|game| game.text().contains("2 more"));
    let about_a = |game: &mut Game| {
        let text = game.text();
        text.lines()
            .find(|line| line.starts_with("a.ron:"))
            .unwrap()
            .to_owned()
    };
    let english = about_a(&mut game);
    assert!(
        english.contains("rws") && !english.contains('`'),
        "{english}"
    );
    game.set(|settings| settings.language = Some("es".into()));
    assert_ne!(about_a(&mut game), english);

    fs::write(&files[0], pack_text(FIRST_LINE)).unwrap();
    game.wait_until(|game| game.text().contains("b.ron:"));
    game.assert_shows("1 más");
    files[1..]
        .iter()
        .for_each(|file| fs::remove_file(file).unwrap());
    game.wait_until(|game| game.count::<Toast>() == 0);
}

#[test]
fn a_failed_save_is_told_of_until_one_works() {
    let mut game = Game::new();
    fs::remove_dir_all(game.home.path()).unwrap();
    fs::write(game.home.path(), "a file where the folder was").unwrap();
    game.set(|settings| settings.music_volume = 1);
    game.assert_shows("settings.ron");
    fs::remove_file(game.home.path()).unwrap();
    fs::create_dir(game.home.path()).unwrap();
    game.set(|settings| settings.music_volume = 2);
    assert_eq!(game.count::<Toast>(), 0);
}

#[test]
fn a_long_notice_is_shown_whole_however_it_wraps() {
    let word = "WWWWWWWWWWWWWWWWWWWWWWWWWWW ";
    let said = format!("{}end", word.repeat(12));
    let mut game = Game::new();
    for (width, height) in [(1280.0, 720.0), (390.0, 844.0)] {
        game.resize(width, height);
        game.app.world_mut().warn(Phrase::verbatim(said.clone()));
        game.settle();
        game.assert_shows(&said);
        let mut texts = game
            .app
            .world_mut()
            .query::<(&Text, &TextLayoutInfo, &ComputedNode)>();
        let (_, set, node) = texts
            .iter(game.app.world())
            .find(|it| it.0.0 == said)
            .unwrap();
        assert!(
            set.size.y > 40.0 && set.size.y * set.scale_factor <= node.size().y + 2.0,
            "{:?} in {:?}",
            set.size,
            node.size()
        );
        game.assert_unclipped();
    }
}
