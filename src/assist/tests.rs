use std::path::Path;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::pack::{Level, Solver};

const PACK: &str = r#"(
    format: 1, id: "mine", theme: "peru",
    levels: [
        Railway(
            id: "first", name: "Ñandú 🚂",
            rows: ["111..11", "1..1111", "111.11.", "1.11.11"],
        ),
        Junction(id: "trains", rows: ["...11", "..22."], tracks: [3, 4], siding: true),
        Slide(id: "crates", board: "1 2/0 3"),
    ],
)"#;

fn analysed(text: &str, earlier: Option<&Analysis>) -> Analysis {
    Analysis::new(Path::new("mine.ron"), text, earlier)
}

fn summaries(analysis: &Analysis) -> Vec<(usize, &str)> {
    analysis.summaries(0..usize::MAX, &Solver::new(None))
}

/// What is written for each choice at the `|`, and what it replaces.
fn choices(text: &str) -> (Vec<String>, String) {
    let (offset, text) = (text.find('|').unwrap(), text.replace('|', ""));
    complete(&text, offset).map_or_else(Default::default, |found| {
        let written = found.choices.into_iter().map(|(_, written)| written);
        (written.collect(), text[found.span].into())
    })
}

#[test]
fn each_level_is_summed_up_at_the_end_of_its_first_line() {
    let analysis = analysed(PACK, None);
    assert_eq!(analysis.findings(), []);
    let expected = [
        ("Railway(", "minimum 2 · column 4 · "),
        ("siding: true)", "minimum 5 · order 3 4 · "),
        ("0 3\")", "minimum 1"),
    ];
    let found = summaries(&analysis);
    assert_eq!(found.len(), expected.len());
    for ((end, line), (before, start)) in found.into_iter().zip(expected) {
        assert!(
            PACK[..end].ends_with(before) && line.starts_with(start),
            "{line}"
        );
    }
    let last = PACK.find("Slide").unwrap()..PACK.len();
    assert_eq!(analysis.summaries(last, &Solver::new(None)).len(), 1);
}

#[test]
fn a_level_is_explained_with_its_costs_and_reasons() {
    let (analysis, solver) = (analysed(PACK, None), Solver::new(None));
    let at = |word| analysis.explanation(PACK.find(word).unwrap(), &solver);
    let (span, page) = at("1..1111").unwrap();
    assert!(PACK[span].starts_with("Railway("));
    assert!(
        page.contains("\n8 4 3 2 3 6 8\n") && page.contains("olumn 7"),
        "{page}"
    );
    assert!(at("crates").unwrap().1.ends_with("  ·  3   →  3  ·"));
    assert_eq!(at("theme"), None);
}

#[test]
fn a_station_is_summed_up_and_explained() {
    let stations = include_str!("../../tests/formats/pack-1-stations.ron");
    let analysis = analysed(stations, None);
    assert_eq!(analysis.findings(), []);
    let (offset, knot) = summaries(&analysis)[0];
    assert!(knot.starts_with("minimum 8 · order 1 2 · "), "{knot}");
    assert!(knot.contains(" · knot"), "{knot}");
    let (_, page) = analysis.explanation(offset, &Solver::new(None)).unwrap();
    assert!(page.starts_with("Station hold-the-signal\n"), "{page}");
    assert!(page.contains("1 T . . ."), "{page}");
}

#[test]
fn whole_levels_outlive_a_half_typed_one() {
    let text = PACK.replace(r#""..22."], tracks: [3, 4], siding: true),"#, "\"..");
    let analysis = analysed(&text, None);
    assert!(analysis.findings()[0].is_error());
    let spans = analysis.levels().iter().filter_map(|it| it.span_of("id"));
    let ids = Vec::from_iter(spans.map(|span| &text[span]));
    assert_eq!(ids, ["\"first\"", "\"crates\""]);
}

#[test]
fn a_byte_order_mark_is_no_fault() {
    let analysis = analysed(&format!("\u{feff}{PACK}"), None);
    assert_eq!(analysis.findings(), []);
    assert_eq!(
        Some(analysis.levels()[0].span().unwrap().start - 3),
        PACK.find("Railway")
    );
}

#[test]
fn only_the_fields_that_are_missing_are_offered() {
    let (pack, typed) = choices(
        "(format: 1, /* name: */ a|u\n id: \"a:\", levels: [Slide(name: \"\")], line: Main)",
    );
    assert_eq!(
        pack,
        [
            "name: ",
            "author: ",
            "theme: ",
            "landscape: ",
            "after: ",
            "in_order: ",
            "look: ",
            "music: "
        ]
    );
    assert_eq!(typed, "au");
    let unclosed =
        "(levels: [Railway(rows: [\"1.\",\n Junction(id: \"a\", name: {\"en\": \"b\"}, |";
    let (level, _) = choices(unclosed);
    assert!(level.contains(&"tracks: ".into()) && !level.contains(&"name: ".into()));
    assert_eq!(choices("(levels: [Slide(i|: 1)])").0[0], "id");
}

#[test]
fn values_and_kinds_are_offered_where_they_belong() {
    for (text, first, typed) in [
        ("(theme: |", Some("\"canada\""), ""),
        (
            "(theme: \"costa-r|\", id: \"a\")",
            Some("canada"),
            "costa-r",
        ),
        ("(line: Y|", Some("Main"), "Y"),
        ("(look: (ground: \"a.svg\", |", Some("kerb: "), ""),
        (
            "(look: (vans: [\"a.svg\", |",
            Some("\"vehicles/van-1\""),
            "",
        ),
        (
            "(look: (props: [(\"scenery/p|ine\"",
            Some("scenery/agave"),
            "scenery/pine",
        ),
        ("(look: (weather: [Rain, |", Some("Clear"), ""),
        (
            "(look: (soil: \"#fff\"), music: (key: M|",
            Some("Major"),
            "M",
        ),
        ("(levels: [Slide(id: \"a\"), Ju|", Some("Railway("), "Ju"),
        ("(levels: [Robot(grey: |", Some("Fails"), ""),
        (
            "(levels: [Station(trains: [(track: 1), (|",
            Some("track: "),
            "",
        ),
        (
            "(levels: [Station(trains: [(track: 1, |)])])",
            Some("heading: "),
            "",
        ),
        ("(levels: [Station(trains: [(heading: D|", Some("Up"), "D"),
        ("(levels: [Station(depot: |", Some("true"), ""),
        ("(levels: [Railway(rows: [|", None, ""),
        ("(name: \"theme: |", None, ""),
        ("( // a note |", None, ""),
        ("|", None, ""),
    ] {
        let (found, replaced) = choices(text);
        assert_eq!(
            (found.first().map(String::as_str), &*replaced),
            (first, typed),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(128))]

    #[test]
    fn fuzz_an_edit_gives_what_a_fresh_look_does(at: Index, cut in 0..9usize, patch in r#"[ -~\r\nñ🚂]{0,3}|[1.]"#) {
        let mut chars: Vec<char> = PACK.chars().collect();
        let start = at.index(chars.len() - cut);
        let offset = String::from_iter(&chars[..start]).len() + patch.len();
        chars.splice(start..start + cut, patch.chars());
        let text = String::from_iter(chars);

        let earlier = analysed(PACK, None);
        summaries(&earlier);
        let (edited, fresh) = (analysed(&text, Some(&earlier)), analysed(&text, None));
        prop_assert_eq!(edited.findings(), fresh.findings());
        prop_assert_eq!(summaries(&edited), summaries(&fresh));
        prop_assert_eq!(edited.levels(), fresh.levels());
        prop_assert!(edited.levels().iter().map(Level::span).eq(fresh.levels().iter().map(Level::span)));
        if let Some(found) = complete(&text, offset) {
            prop_assert!(text.get(found.span).is_some());
        }
    }
}
