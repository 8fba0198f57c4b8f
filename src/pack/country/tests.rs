use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::parts::Takes;
use super::themes::style_of;
use super::{Air, Country, Part, Weather};
use crate::assets::ASSETS;
use crate::pack::format::THEMES;
use crate::pack::pictures::picture_bytes;
use crate::pack::{Bundle, Document, Pack, SHIPPED, TypedPack};

const SAMPLE: &str = include_str!("../../../tests/formats/pack-1-look.ron");
const PICTURE: &[u8] = include_bytes!("../../../tests/formats/pack-1-look.svg");

fn text(fields: &str) -> String {
    format!(
        r#"(format: 1, id: "a", {fields}, levels: [Railway(id: "b", rows: ["1.", ".1", ".1"])])"#
    )
}

fn country(text: &str) -> Country {
    let pack = Pack::parse("a.ron", text.as_bytes()).unwrap();
    pack.country(Path::new("a.ron"), &pack.levels[0].content)
}

/// The sample as `a.ron`, beside its picture.
fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("a.ron"), SAMPLE).unwrap();
    fs::write(folder.path().join("pack-1-look.svg"), PICTURE).unwrap();
    folder
}

#[test]
fn the_sample_has_every_field_and_is_written_as_it_is_read() {
    let pack = Pack::parse("a.ron", SAMPLE.as_bytes()).unwrap();
    assert!(Part::all().all(|part| pack.style.get(part).is_some()));
    assert!(
        Part::all()
            .enumerate()
            .all(|(row, part)| part as usize == row)
    );
    assert_eq!(Pack::parse("a.ron", pack.to_ron().as_bytes()), Ok(pack));

    let country = country(SAMPLE);
    assert_eq!(country.colour(Part::Roof), 0xcc3333);
    assert_eq!(country.word::<Weather>(Part::Weather, 5), Weather::Rain);
    assert_eq!(country.music().tempo, 72);
    let prop = country.drawing(Part::Props, 2);
    assert_eq!(prop.own.unwrap().name, "pack-1-look.svg");
    assert_eq!((&*prop.name, prop.paint), ("scenery/bush", Some(0x123456)));
}

#[test]
fn a_released_link_with_pictures_opens() {
    let link = Path::new(include_str!("../../../tests/formats/link-2.txt"));
    assert_eq!(Pack::read(link), Pack::parse("", SAMPLE.as_bytes()));
    assert_eq!(picture_bytes(link, "pack-1-look.svg").unwrap(), PICTURE);
}

#[test]
fn what_a_pack_leaves_out_or_misnames_comes_from_its_theme() {
    let own = country(&text(
        r#"theme: "chile", look: (cars: "places/peru/car", ground: "moon"), music: (tempo: 99)"#,
    ));
    let names = [Part::Cars, Part::Ground, Part::Postcard].map(|part| own.drawing(part, 1).name);
    assert_eq!(
        names,
        ["places/peru/car", "places/chile/ground", "postcards/chile"]
    );
    let mut music = Country::of_theme("chile").music();
    music.tempo = 99;
    assert_eq!(own.music(), music);
}

#[test]
fn each_theme_is_a_shipped_pack_that_leaves_nothing_to_another() {
    let packs = SHIPPED
        .files()
        .map(|file| Pack::parse("", file.contents()).unwrap());
    let packs = Vec::from_iter(packs);
    assert_eq!(packs.len(), THEMES.len());
    // These are drawn alike everywhere.
    let common = [Part::Vans, Part::Tall, Part::Big, Part::Wagons, Part::Rocks];
    for (pack, theme) in packs.iter().zip(THEMES) {
        assert_eq!(&pack.style, style_of(theme));
        assert!(Part::all().all(|part| pack.style.get(part).is_some() != common.contains(&part)));
        assert!(
            pack.picture_names().is_empty() && pack.style.unknown_drawings("".as_ref()).is_empty()
        );
    }
}

#[test]
fn every_word_is_understood_and_every_drawing_has_its_frames_shape() {
    for part in Part::all() {
        for word in part.words() {
            let country = country(&text(&format!(
                "{}: ({}: {word})",
                part.section(),
                part.name()
            )));
            let weather: Weather = country.word(Part::Weather, 0);
            let air: Air = country.word(Part::Air, 0);
            assert!(format!("{:?} {weather:?} {air:?}", country.music()).contains(word));
        }
        if let Takes::Picture { frame, usual, .. } = part.takes() {
            assert!(part.drawings().contains(&usual), "{usual}");
            for name in part.drawings() {
                let svg = ASSETS.get_file(format!("art/{name}.svg")).unwrap();
                let view = svg
                    .contents_utf8()
                    .unwrap()
                    .split("viewBox=\"")
                    .nth(1)
                    .unwrap();
                let sides = view.split([' ', '"']).skip(2).take(2);
                let sides = Vec::from_iter(sides.map(|side| side.parse::<u32>().unwrap()));
                assert_eq!(sides[0] * frame.height, sides[1] * frame.width, "{name}");
            }
        }
    }
}

#[test]
fn a_mistake_is_named_at_its_place() {
    #[rustfmt::skip]
    let mistakes = [
        (r#"look: §"peru""#, "expected fields in round brackets", "look: (soil:"),
        (r#"look: (§car: "a.svg")"#, "unknown field `car`", "did you mean `cars`?"),
        ("music: (tempo: 90, §tempo: 80)", "`tempo`", ""),
        (r#"look: (soil: §"green")"#, "expected a colour", "#9cbf88"),
        (r##"look: (patches: ["#123", §"#12345"])"##, "expected a colour", "#9cbf88"),
        (r#"look: (ground: §["a.svg"])"#, "expected a picture's path", ".svg"),
        (r#"look: (props: [§("a.svg")])"#, "a picture and its paint", "scenery/tree"),
        ("look: (cars: §[])", "may not be empty", "leave the field out"),
        ("look: (weather: §[Rain, Rain, Rain, Rain, Rain, Rain, Rain, Rain, Rain, Rain, Rain, Rain, Rain])", "limit of 12", ""),
        ("look: (weather: [Rain, §Snwo])", "unknown value `Snwo`", "did you mean `Snow`?"),
        (r#"music: (key: §"Minor")"#, "unknown value", "without quotes: `Minor`"),
        (r#"look: (props: §"scenery/birch")"#, "no drawing `scenery/birch`", "use one of `scenery/agave`"),
        (r#"look: (cars: §"pack-1-look")"#, "`pack-1-look` lacks its ending", "`pack-1-look.svg`"),
        (r##"look: (ground: §"#999")"##, "`ground` takes a picture", "one rectangle"),
        ("music: (tempo: §0)", "from 60 to 140", "90"),
        (r##"look: (props: ["scenery/pine", (§"scenery/plam", "#123")])"##, "no drawing `scenery/plam` for `props`", "did you mean `scenery/palm`?"),
        (r#"look: (landmarks: §"iceberg")"#, "no drawing `iceberg`", "`landmarks/village`, `landmarks/volcano`"),
        (r#"look: (cars: §"car-1")"#, "no drawing `car-1`", "use one of `vehicles/car-1`"),
        (r#"look: (ground: §"vehicles/bus")"#, "no drawing `vehicles/bus` for `ground`", "places/canada/ground"),
        (r#"look: (cars: ["pack-1-look.svg", §"gone.svg"])"#, "`gone.svg` cannot be read, so the theme's is shown", "folder"),
        (r#"look: (station: §"../a.svg")"#, "lies outside the pack's folder", "copy"),
        (r#"look: (buses: §"pack-1-look.svg")"#, "its edges are cut", "3 by 1"),
    ];
    let folder = folder();
    for (fields, cause, fix) in mistakes {
        let marked = text(fields);
        let typed = TypedPack::check(
            &folder.path().join("a.ron"),
            &marked.replace('§', ""),
            |_| {},
        );
        let said = typed.report.to_string();
        let place = format!("a.ron:1:{}", marked.find('§').unwrap() + 1);
        assert_eq!(typed.report.findings().len(), 1, "{said}");
        assert!(
            [&place, cause, fix].iter().all(|it| said.contains(it)),
            "{said}"
        );
        assert_ne!(typed.report.in_language("es").to_string(), said);
    }
}

#[test]
fn an_editors_save_keeps_the_look_with_its_comments_and_takes_in_anothers_change() {
    let folder = folder();
    let file = folder.path().join("a.ron");
    let mut document = Document::open(&file).unwrap();
    let style = document.head().style.clone();
    document.set_theme(Some("chile"));
    let text = document.text();
    assert!(
        text.contains("        // Its own.\n        cars: ["),
        "{text}"
    );
    assert!(text.contains("roof: \"#cc3333\", // Red.\n"), "{text}");
    assert_eq!(Pack::parse("", text.as_bytes()).unwrap().style, style);

    fs::write(&file, SAMPLE.replace("tempo: 72", "tempo: 100")).unwrap();
    let merged = document
        .merged_with(&Document::open(&file).unwrap())
        .unwrap();
    merged.save().unwrap();
    let saved = fs::read_to_string(&file).unwrap();
    assert!(saved.contains("theme: \"chile\"") && country(&saved).music().tempo == 100);
}

#[test]
fn a_zip_a_link_and_a_copy_take_every_picture_along() {
    let folder = folder();
    let file = |name: &str| folder.path().join(name);
    // One file under two spellings, and a bitmap, whose bytes are anything.
    let bitmap = b"\x89PNG\r\n\x1a\n\xff\0\xff";
    let fields = r#"landscape: "sea.png", look: (rocks: ["./pack-1-look.svg", "pack-1-look.svg"])"#;
    fs::write(file("a.ron"), text(fields)).unwrap();
    fs::write(file("sea.png"), bitmap).unwrap();
    let bundle = Bundle::read(&file("a.ron")).unwrap();
    bundle.write(&file("far/a.zip")).unwrap();
    let link = bundle.to_link(None).unwrap().address;
    let document = Document::open(link.as_ref()).unwrap();
    document.save_copy(&file("copy/b.ron")).unwrap();
    for place in [file("far/a.zip"), link.into(), file("copy/b.ron")] {
        let pack = Pack::read(&place).unwrap();
        assert_eq!(pack.style, bundle.pack.style);
        let bytes = pack
            .picture_names()
            .into_iter()
            .map(|it| picture_bytes(&place, &it).unwrap());
        assert_eq!(Vec::from_iter(bytes), [PICTURE, PICTURE, bitmap]);
    }

    fs::write(file("copy/pack-1-look.svg"), "another").unwrap();
    let copy = document.save_copy(&file("copy/c.ron")).unwrap();
    assert_eq!(copy.head().picture_names()[1], "2-pack-1-look.svg");
}

#[test]
fn a_link_holds_the_pictures_that_fit_and_leaves_the_rest_to_the_theme() {
    let folder = folder();
    let noise =
        (0..900).map(|n| format!("{:x}", crate::pack::stable_hash(&format!("{n} and more"))));
    let large = format!("<svg><!-- {} --></svg>", String::from_iter(noise));
    fs::write(folder.path().join("large.svg"), large).unwrap();
    let fields =
        r#"look: (ground: "large.svg", cars: ["large.svg", "pack-1-look.svg"], props: [])"#;
    fs::write(folder.path().join("a.ron"), text(fields)).unwrap();
    let link = Bundle::read(&folder.path().join("a.ron"))
        .unwrap()
        .to_link(None)
        .unwrap();
    assert_eq!(link.left_out, ["large.svg"]);
    let left = text(r#"look: (cars: "pack-1-look.svg", props: [])"#);
    assert_eq!(
        Pack::read(link.address.as_ref()),
        Pack::parse("", left.as_bytes())
    );
}
