//! A designer's own country: its pictures on the board, in the editor, on the map and in the collection.

use std::fs;

use bevy::prelude::*;

use crate::game::art::{Gallery, Picture, rasterise};
use crate::game::core::Screen;
use crate::game::level::Stage;
use crate::game::tests::harness::{Game, pack_text};
use crate::game::tests::railway::{BEST, FIRST_LINE};
use crate::link::{Link, NO_SITE};
use crate::opening::Opening;
use crate::pack::Bundle;

const LOOK: &str = r#"name: "Mine", music: (tempo: 111),
    look: (cars: "art/car.svg", postcard: "view.svg", carriage: "coach.svg"), levels:"#;

fn plain(width: u32, height: u32, attributes: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"><rect width="100%" height="100%" {attributes}/></svg>"#
    )
}

impl Game {
    /// The colour in the middle of a pack's picture, if that is on screen.
    fn middle_of(&mut self, name: &str) -> Option<[u8; 3]> {
        let is_it = |picture: &Picture| picture.own().is_some_and(|own| own.name == name);
        let picture = self.all(Picture::clone).into_iter().find(is_it)?;
        let pixels = rasterise(&picture, UVec2::splat(9), self.get::<Gallery>().pictures())?;
        pixels[4 * 40..].first_chunk().copied()
    }
}

#[test]
fn own_vehicles_are_painted_reloaded_and_replaced_when_broken() {
    let mut game = Game::playing(FIRST_LINE);
    let folder = game.home.path().join("art");
    fs::write(
        game.pack_file(),
        pack_text(FIRST_LINE).replacen("levels:", LOOK, 1),
    )
    .unwrap();
    game.wait_until(|game| game.text().contains("cannot be read, so the theme"));
    assert_eq!(game.get::<Stage>().country.music().tempo, 111);
    let stand_in = game.middle_of("art/car.svg").unwrap();

    fs::create_dir(&folder).unwrap();
    for (attributes, colour) in [
        (r#"fill="red""#, [255, 0, 0]),
        (r#"fill="red" class="paint""#, [0x62, 0xb8, 0xea]),
        ("<", stand_in),
        (r#"fill="lime""#, [0, 255, 0]),
    ] {
        fs::write(folder.join("car.svg"), plain(1, 1, attributes)).unwrap();
        game.wait_until(|game| game.middle_of("art/car.svg") == Some(colour));
    }
    game.keys(crate::game::input::FLIP_KEY);
    assert!(game.is_in(Screen::Editor));
    assert_eq!(game.middle_of("art/car.svg"), Some([0, 255, 0]));
}

#[test]
fn a_kept_country_earns_its_own_postcard_and_carriage() {
    let (mut game, folder) = (Game::new(), tempfile::TempDir::new().unwrap());
    let file = |name: &str| folder.path().join(name);
    fs::create_dir(file("art")).unwrap();
    for (name, text) in [
        ("a.ron", pack_text(FIRST_LINE).replacen("levels:", LOOK, 1)),
        ("art/car.svg", plain(1, 1, r#"fill="red""#)),
        ("view.svg", plain(9, 6, r#"fill="lime""#)),
        ("coach.svg", plain(13, 10, r#"fill="blue""#)),
    ] {
        fs::write(file(name), text).unwrap();
    }
    let send = |game: &mut Game| {
        Bundle::read(&file("a.ron"))
            .unwrap()
            .write(&file("a.zip"))
            .unwrap();
        game.drop_file(file("a.zip"));
    };
    send(&mut game);
    assert_eq!(game.middle_of("art/car.svg"), Some([255, 0, 0]));
    fs::write(file("art/car.svg"), plain(1, 1, r#"fill="white""#)).unwrap();
    send(&mut game);
    assert_eq!(game.middle_of("art/car.svg"), Some([255; 3]));
    drop(folder);

    game.keys(BEST);
    game.keys("Enter");
    assert!(game.is_in(Screen::Arrival));
    let keepsakes = |game: &mut Game| ["view.svg", "coach.svg"].map(|it| game.middle_of(it));
    let own = [Some([0, 255, 0]), Some([0, 0, 255])];
    assert_eq!(keepsakes(&mut game), own);
    game.keys("Escape");
    assert!(game.is_in(Screen::Map));
    assert_eq!(keepsakes(&mut game), own);

    let code = game.get::<Stage>().level.content.code().unwrap();
    let mut game = game.relaunch();
    assert_eq!(keepsakes(&mut game), [None, own[1]]);
    game.press_all(&["Map", "The Americas", "Collection"]);
    assert_eq!(keepsakes(&mut game), own);

    let link = Link::Replay(code, "2 4 left".into()).at(NO_SITE);
    let mut game = Game::open(game.home.clone(), Opening::Link(link));
    assert_eq!(game.middle_of("art/car.svg"), Some([255; 3]));
}
