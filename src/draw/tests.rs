use std::collections::BTreeMap;

use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::Document;

use super::art::Symbol;
use super::*;
use crate::pack::{Country, Pack, Pictures, THEMES, Text};
use crate::railway::{Board, Cell, Column, Kind, Vehicle, solve};
use crate::scene::vehicle_art;
use crate::score::Energy;
use crate::slide::Solver;

fn sample() -> Pack {
    Pack::parse("a.ron", include_bytes!("../../tests/formats/pack-1.ron")).unwrap()
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().into()).collect()
}

#[test]
fn a_solution_shows_only_when_it_is_asked_for() {
    let solver = Solver::new(None);
    let solve = |puzzle: &_| solver.shortest(puzzle, None);
    let pack = sample();
    for (index, answer) in [
        (0, "Minimum 2: column 4"),
        (2, " of the gap: "),
        (3, "b:sasaaab"),
    ] {
        let shows = |solver| {
            let svg = Sheet::single(Card::new(&pack.levels[index], Country::default(), solver))
                .to_svg()
                .unwrap();
            texts(&svg).concat().contains(answer)
        };
        assert!(shows(Some(&solve)) && !shows(None), "{answer}");
    }
}

#[test]
fn a_sheet_in_any_theme_defines_once_all_that_it_refers_to() {
    let pack = sample();
    let levels = pack.levels.iter().cycle().zip(THEMES);
    let cards = levels.map(|(level, theme)| Card::new(level, Country::of_theme(theme), None));
    let svg = Sheet::contact("All", cards.collect()).to_svg().unwrap();
    let references = ["href=\"", "url("]
        .into_iter()
        .flat_map(|opening| svg.split(opening).skip(1));
    let ids = references.map(|rest| rest.split(['"', ')']).next().unwrap());
    for id in ids.collect::<std::collections::BTreeSet<_>>() {
        let definition = format!(" id=\"{}\"", id.strip_prefix('#').unwrap());
        assert_eq!(svg.matches(&definition).count(), 1, "{id}");
    }
}

#[test]
fn every_vehicle_has_a_drawing() {
    for (width, height) in (1..=4).flat_map(|width| (1..=4).map(move |height| (width, height))) {
        for (variety, theme) in THEMES.iter().cycle().take(120).enumerate() {
            let kind = [Kind::Plain, Kind::Rock][usize::from(variety % 11 == 0)];
            let mut vehicle = Vehicle::new(
                kind,
                Cell {
                    row: variety / 12,
                    column: variety % 7,
                },
                width,
                height,
            );
            vehicle.step_cost += Energy([0, 0, 0, 1, 3][variety % 5]);
            let art = Symbol::of(&vehicle_art(&vehicle, &Country::of_theme(theme)));
            let [columns, rows] = art.parts().0.to_array().map(|units| units as usize / 100);
            let fits = |drawn, wanted| drawn == wanted || drawn == 3 && wanted > 1;
            assert!(
                kind == Kind::Rock || fits(columns, width) && fits(rows, height),
                "{art:?}"
            );
        }
    }
}

#[test]
fn a_users_words_stay_words_and_long_ones_are_cut() {
    let mut level = sample().levels.remove(0);
    level.name = Some(Text::plain("</text><b>&amp; \u{1b}\u{ffff}"));
    level.note = Some(Text::plain("ñ".repeat(5000)));
    let texts = texts(
        &Sheet::single(Card::new(&level, Country::default(), None))
            .to_svg()
            .unwrap(),
    );
    assert!(texts.contains(&r"</text><b>&amp; \u{1b}\u{ffff}".into()));
    assert!(texts.last().unwrap().ends_with("ñ…"));
    assert!(texts.iter().all(|line| line.chars().count() < 100));
}

#[test]
fn a_junctions_arrows_are_sorted_by_the_train_that_they_make_way_for() {
    let board = Board::parse(&["...11", "..22."], 1, &BTreeMap::new()).unwrap();
    let board = board.with_tracks(&[Column(2), Column(3)]).unwrap();
    let stages = railway::stages(&board, solve(&board).moves());
    let van = board.at(Cell { row: 1, column: 2 }).unwrap();
    let car = board.at(Cell { row: 0, column: 3 }).unwrap();
    let columns = stages.iter().flat_map(|stage| {
        (stage.shifts.iter()).map(|(id, from, to)| (stage.train, *id, from.column, to.column))
    });
    assert_eq!(
        Vec::from_iter(columns),
        [(Some(Column(2)), van, 2, 0), (Some(Column(3)), car, 3, 2)]
    );
}

#[test]
fn a_packs_own_landscape_shows_in_both_kinds_of_picture() {
    let folder = tempfile::tempdir().unwrap();
    let red = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0" fill="red"/></svg>"#;
    std::fs::write(folder.path().join("red.svg"), red).unwrap();
    let mut pack = sample();
    pack.landscape = Some("red.svg".into());
    let country = pack.country(&folder.path().join("a.ron"), &pack.levels[2].content);
    let (pictures, _) = Pictures::read(&country.pictures());
    let sheet = Sheet::single(Card::new(&pack.levels[2], country, None)).with_pictures(pictures);

    let png = Pixmap::decode_png(&sheet.to_png().unwrap()).unwrap();
    assert_eq!(png.data()[..4], [255, 0, 0, 255]);
    let svg = sheet.to_svg().unwrap();
    assert!(svg.contains("data:image/png;base64,iVBORw0KGgo") && !svg.contains("scenery-"));
}

#[test]
fn a_packs_own_vehicles_show_painted_in_a_picture_and_a_clip_and_none_of_their_markup_does() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/pack-1-look.ron").as_ref();
    let mut pack = Pack::read(file).unwrap();
    // Its props would show the same picture.
    let text = pack
        .to_ron()
        .replace(r#"("pack-1-look.svg""#, r#"("scenery/tree""#);
    pack = Pack::parse("", text.as_bytes()).unwrap();
    let country = pack.country(file, &pack.levels[0].content);
    let (pictures, warnings) = Pictures::read(&country.pictures());
    assert!(warnings.is_empty());
    let solver = Solver::new(None);
    let solve = |puzzle: &_| solver.shortest(puzzle, None);
    let sheet = |pictures: &Pictures| {
        let card = Card::new(&pack.levels[0], country.clone(), Some(&solve));
        Sheet::small(card).with_pictures(pictures.clone())
    };
    let count = |pictures, colour: [u8; 4]| {
        let png = Pixmap::decode_png(&sheet(pictures).to_png().unwrap()).unwrap();
        png.data().chunks(4).filter(|it| *it == colour).count()
    };
    let none = Pictures::default();
    let [magenta, unpainted] = [[255, 0, 255, 255], [0x88, 0x88, 0x88, 255]];
    assert!(count(&pictures, magenta) > 200 && count(&none, magenta) == 0);
    assert!(count(&pictures, unpainted) < 20);
    let svg = sheet(&pictures).to_svg().unwrap();
    assert!(
        svg.contains("data:image/png") && !svg.contains("#f0f") && !svg.contains("pack-1-look")
    );

    let clip = sheet(&pictures).into_gif().unwrap();
    let clip = gif::Decoder::new(&clip[..]).unwrap();
    let mut palette = clip.global_palette().unwrap().chunks(3);
    assert!(palette.any(|it| it[0] > 230 && it[1] < 30 && it[2] > 230));
}
