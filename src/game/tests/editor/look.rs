//! Choosing a pack's look and music.

use std::fs;

use super::BLANK;
use crate::game::data::Words;
use crate::game::level::LineStop;
use crate::game::tests::harness::{Game, pack_text};
use crate::game::tests::railway::FIRST_LINE;
use crate::language::Language;
use crate::pack::Part;

const TRAM: &str = include_str!("../../../../tests/formats/pack-1-look.svg");

fn choosing(part: &str) -> Game {
    let mut game = Game::editing(BLANK);
    for button in ["Pack", "Look and music", part] {
        game.press(button);
    }
    game
}

impl Game {
    fn go_to_part(&mut self, part: &str) {
        self.press("Look and music");
        self.press(part);
    }

    fn type_item(&mut self, words: &str) {
        while self.focused().as_deref() != Some("Add it") {
            self.keys("Tab");
        }
        self.keys("Shift+Tab Control+a");
        self.type_text(&format!("{words}\n"));
    }

    /// None if it is left to the theme.
    fn saved_part(&mut self, part: Part) -> Option<String> {
        self.keys("Control+s");
        let items = self.saved().style.get(part)?.clone();
        Some(Vec::from_iter(items.iter().map(ToString::to_string)).join(", "))
    }
}

#[test]
fn drawings_colours_and_music_are_chosen_and_each_choice_is_a_step() {
    let mut game = choosing("Cars");
    for car in ["places/peru/car", "vehicles/car-2", "vehicles/car-3"] {
        game.press(car);
    }
    game.press("Remove vehicles/car-2");
    let cars = |game: &mut Game| game.saved_part(Part::Cars);
    assert_eq!(cars(&mut game).unwrap(), "places/peru/car, vehicles/car-3");
    game.press("As in the theme");
    assert_eq!(cars(&mut game), None);
    game.keys("Control+z");
    game.press("places/peru/car");
    assert_eq!(cars(&mut game).unwrap(), "vehicles/car-3");

    game.go_to_part("Soil");
    game.type_item("green");
    game.assert_shows("three or six digits");
    game.type_item("#123456");
    game.type_item(" ABC");
    assert_eq!(game.saved_part(Part::Soil).unwrap(), "#aabbcc");

    game.go_to_part("Props");
    game.type_item("tree.svg #6fa36");
    assert_eq!(game.saved_part(Part::Props), None);
    game.type_item("tram");
    game.assert_shows("with its ending");
    // These keys would otherwise erase, and generate a board.
    game.type_text(".svg\n");
    assert_eq!(game.drawn(), "...../...../.....");
    game.press("Remove tram.svg");
    game.type_item("scenery/palm #123");
    assert_eq!(
        game.saved_part(Part::Props).unwrap(),
        "scenery/palm #112233"
    );
    game.press("None at all");
    assert_eq!(game.saved_part(Part::Props).unwrap(), "");

    game.go_to_part("Lead");
    game.press("Banjo");
    game.press("Pan flute");
    assert_eq!(game.saved_part(Part::Lead).unwrap(), "PanFlute");
    game.go_to_part("Tempo");
    (0..22).for_each(|_| game.press("Beats a minute +"));
    game.press("Beats a minute −");
    assert_eq!(game.saved_part(Part::Tempo).unwrap(), "136");
}

#[test]
fn a_list_takes_no_more_than_a_pack_may_hold() {
    let mut game = choosing("Patches");
    (0..13).for_each(|shade| game.type_item(&format!("#00{shade:x}")));
    game.assert_shows("The list is full");
    assert!(game.saved_part(Part::Patches).unwrap().ends_with("#0000bb"));
}

#[test]
fn a_dropped_picture_is_copied_beside_the_pack_and_replaces_no_other() {
    let mut game = Game::editing(BLANK);
    let folder = game.home.path().to_owned();
    game.drop_text("tram.svg", TRAM);
    game.assert_shows("Choose what the picture is for");
    assert!(!folder.join("tram.svg").exists());

    game.press("Cars");
    let other = format!("{TRAM}<!-- another -->");
    for picture in [TRAM, &other, TRAM] {
        game.drop_text("tram.svg", picture);
    }
    #[cfg(unix)]
    {
        game.drop_text("at 12:45.svg", TRAM);
        game.press("Remove at 12-45.svg");
    }
    game.drop_text("notes.png", "no picture");
    game.assert_shows("notes.png cannot be read");
    assert_eq!(game.saved_part(Part::Cars).unwrap(), "tram.svg, 2-tram.svg");
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!([read("tram.svg"), read("2-tram.svg")], [TRAM, &other]);

    // One that is in the pack's folder already stays where it is.
    fs::create_dir(folder.join("art")).unwrap();
    fs::write(folder.join("art/sea.svg"), TRAM).unwrap();
    game.press("Pack");
    game.drop_file(folder.join("art/sea.svg"));
    game.keys("Control+s");
    assert_eq!(game.saved().landscape.unwrap(), "art/sea.svg");
    assert!(!folder.join("sea.svg").exists());
}

#[test]
fn every_part_has_its_own_name_and_a_page_that_fits() {
    for language in Language::all().iter().map(Language::code) {
        let words = Words::new(language);
        let mut game = choosing("Ground");
        game.set(move |settings| settings.language = Some(language.into()));
        let name = |part: Part| {
            let phrase = crate::game::core::Phrase::new("editor-part");
            words.say(&phrase.with("part", part.name().to_owned()))
        };
        let names = std::collections::BTreeSet::from_iter(Part::all().map(name));
        assert_eq!(names.len(), Part::all().count());
        for (width, height) in [(960.0, 600.0), (400.0, 700.0)] {
            game.resize(width, height);
            for part in Part::all() {
                game.press(&words.get("editor-look"));
                game.assert_unclipped();
                game.press(&name(part));
                // A page that is laid out too long stretches its switches.
                let mut buttons = game.buttons().into_iter();
                let switch = buttons.find(|it| it.0 == words.get("editor-from-theme"));
                assert!(switch.unwrap().1.height() < 40.0, "{part:?}");
                game.assert_unclipped();
            }
        }
    }
}

#[test]
fn a_level_keeps_its_stop_through_a_trial_that_starts_again() {
    let second = FIRST_LINE.replace("\"first\"", "\"second\"");
    let mut game = Game::editing(&format!("{BLANK}{second}"));
    game.keys("PageDown F4");
    let changed = second.replace("111..11", "11...11");
    fs::write(game.pack_file(), pack_text(&format!("{BLANK}{changed}"))).unwrap();
    game.wait_until(|game| game.board().rows()[0] == "11...11");
    assert_eq!(game.get::<LineStop>().0, 1);
    game.keys("F4 Escape");
    assert_eq!(game.get::<LineStop>().0, 0);
}
