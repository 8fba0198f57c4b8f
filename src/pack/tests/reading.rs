use std::fs;

use proptest::prelude::*;

use super::samples::{COUNTRY, SAMPLE, mutated_sample, with_levels};
use crate::pack::*;
use crate::railway::Column;
use crate::robot::Grey;
use crate::score::Energy;

fn parse(text: &str) -> Result<Pack, Report> {
    Pack::parse("a.ron", text.as_bytes())
}

#[test]
fn format_one_still_opens_with_every_field() {
    let pack = parse(SAMPLE).unwrap();
    assert_eq!(
        (pack.id.as_str(), pack.theme.as_deref(), pack.line),
        ("format-one", Some("peru"), Line::Yard)
    );
    assert_eq!(pack.name.unwrap().get("es"), "Formato uno");
    assert_eq!(
        pack.levels[0].note,
        Some(Text::plain("Spaces in a row are ignored."))
    );
    let contents = Vec::from_iter(pack.levels.iter().map(|level| &level.content));
    let [
        Content::Railway(first),
        Content::Railway(roller),
        Content::Slide(crates),
        Content::Robot(stairs),
    ] = contents[..]
    else {
        panic!("{contents:?}");
    };
    assert_eq!(first.written_rows()[..2], ["1110011", "1..1111"]);
    assert_eq!(first.solution().minimum(), Some(Energy(2)));
    assert_eq!(
        (roller.board().gauge(), roller.board().costs()),
        (2, [('H', 3)].into())
    );
    assert_eq!(crates.goal().to_string(), "1 2 3/8 0 4/7 6 5");
    assert_eq!((stairs.grey, stairs.bytes), (Grey::Resets, 13));
    assert_eq!(stairs.solution.as_deref(), Some("a:ssr\nb:sasaaab\nb"));
}

#[test]
fn a_country_opens_with_every_field_and_is_written_back() {
    let pack = parse(COUNTRY).unwrap();
    assert_eq!(
        [&pack.author, &pack.landscape, &pack.after].map(Option::as_deref),
        ["Ana Mora", "pack-1-country.svg", "costa-rica"].map(Some)
    );
    assert_eq!(
        Vec::from_iter(pack.levels.iter().map(|level| level.siding)),
        [false, true, false]
    );
    assert_eq!(pack.levels[2].idea, Some(Text::plain("Go round.")));
    let Content::Railway(junction) = &pack.levels[0].content else {
        panic!("{pack:?}");
    };
    assert_eq!(junction.board().tracks(), [Column(2), Column(3)]);
    assert_eq!(junction.solution().minimum(), Some(Energy(5)));
    assert_ne!(parse(&COUNTRY.replace("[3, 4]", "[3, 5]")).unwrap(), pack);
    let written = pack.to_ron();
    assert!(
        written.contains(&COUNTRY[pack.levels[0].span().unwrap()]),
        "{written}"
    );
    assert_eq!(parse(&written), Ok(pack));
}

#[test]
fn every_way_of_saving_reads_the_same() {
    let text = SAMPLE.replace(r"a:ssr\n", "a:ssr\n");
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let spellings = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " // a\r")
            .replacen(" // a\r", "\n", 1)
            .replace("ssr // a", "ssr"),
        text.replace("    ", "\t"),
        text.replace(": ", " /* a */ : // b\n")
            .replace(",\n", " // c\n,"),
        text.replace("\"peru\"", "Some(\"peru\")")
            .replace("gauge:", "note: None, gauge:"),
        format!("#![enable(implicit_some)]\n{text}// The end."),
    ];
    for bytes in spellings.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(Pack::parse("a.ron", &bytes), parse(SAMPLE));
    }
}

#[test]
fn a_written_pack_is_tidy_and_leaves_out_the_defaults() {
    let text = with_levels(
        r#"Railway(gauge: 1, rows: ["1.", ".1"], id: "a", name: "l'été \"हिन्दी\" \\"), Slide(id: "b", board: "1 0/3 2", goal: "1 2/3 0")"#,
    );
    let tidy = r#"(
    format: 1,
    id: "p",
    levels: [
        Railway(
            id: "a",
            name: "l'été \"हिन्दी\" \\",
            rows: [
                "1.",
                ".1",
            ],
        ),
        Slide(
            id: "b",
            board: "1 0/3 2",
        ),
    ],
)
"#;
    assert_eq!(parse(&text).unwrap().to_ron(), tidy);
}

#[test]
fn a_level_that_cannot_be_won_reads_and_says_why() {
    let levels = r##"Railway(id: "a", rows: ["1.", "11"]), Railway(id: "b", rows: ["#.", ".#"]),
Slide(id: "c", board: "2 1/3 0"), Railway(id: "d", rows: ["1.", ".1"])"##;
    let pack = parse(&with_levels(levels)).unwrap();
    let why = |index| pack.unplayable(index).map(|report| report.brief());
    assert_eq!(
        why(0).unwrap(),
        "a.ron:1:61: Invalid row 2: it has no free cell\nleave at least one cell of the row free"
    );
    assert!(why(1).unwrap().starts_with("a.ron:1:86: No solution"));
    assert!(why(2).unwrap().starts_with("a.ron:2:16: No solution"));
    assert_eq!(why(3), None);
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let levels = |count| {
        with_levels(&String::from_iter(
            (0..count).map(|id| format!("Railway(id:\"{id}\",rows:[\"1.\"]),")),
        ))
    };
    assert_eq!(parse(&levels(MAX_LEVELS)).unwrap().levels.len(), MAX_LEVELS);
    let rows = |count| {
        with_levels(&format!(
            "Railway(id: \"a\", rows: [{}])",
            "\"1.\",".repeat(count)
        ))
    };
    for (text, limit) in [
        (
            levels(MAX_LEVELS + 1),
            "more levels than the limit of 10000",
        ),
        (" ".repeat(MAX_BYTES + 1), "larger than the limit of 16 MiB"),
        (
            with_levels(&"[".repeat(100_000)),
            "nested deeper than the limit",
        ),
        (
            with_levels(&"Some((".repeat(100_000)),
            "nested deeper than the limit",
        ),
        (rows(100_000), "a board has at most 32 rows"),
        (
            with_levels(&format!("Railway(rows: [{}]),", "1,".repeat(5000)).repeat(1000)),
            "a board has at most 32 rows",
        ),
        (rows(33), "more rows than the limit of 32"),
    ] {
        let brief = parse(&text).unwrap_err().brief();
        assert!(brief.contains(limit), "{brief}");
    }
}

#[test]
fn each_of_many_faults_has_its_own_place() {
    let level = |id| format!("Railway(id: \"é{id:03}\", rows: [\"1?\"]),");
    for separator in ["", "\n"] {
        let text = with_levels(&Vec::from_iter((0..300).map(level)).join(separator));
        let expected = text.lines().enumerate().flat_map(|(line, text)| {
            let marks = text.chars().enumerate().filter(|&(_, c)| c == '?');
            marks.map(move |(column, _)| Some((line + 1, column + 1)))
        });
        let report = parse(&text).unwrap_err();
        let found = report
            .findings()
            .iter()
            .map(|finding| finding.place.as_ref()?.position);
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));
    }
}

#[test]
fn a_folder_lists_its_packs_by_name() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["b.ron", "a.RON", "._b.ron", "b.ron~", "notes.txt"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    fs::create_dir(folder.path().join("c.ron")).unwrap();
    assert_eq!(
        packs_in(folder.path()).unwrap(),
        ["a.RON", "b.ron"].map(|name| folder.path().join(name))
    );
}

fn assert_reads_or_explains(bytes: &[u8]) {
    let findings = match Pack::parse("a.ron", bytes) {
        Ok(pack) => {
            assert_eq!(parse(&pack.to_ron()).as_ref(), Ok(&pack));
            let siblings = checking::Siblings::of(&pack, &pack.levels);
            Vec::from_iter(
                (0..pack.levels.len())
                    .flat_map(|index| siblings.findings(index, &pack.levels[index])),
            )
        }
        Err(report) => {
            assert!(report.has_errors());
            report.findings().to_vec()
        }
    };
    for finding in findings {
        let shown = finding.to_string();
        assert_ne!(finding.in_language("es").cause, finding.cause);
        let place = finding.place.unwrap();
        let (line, column) = place.position.expect(&shown);
        assert!(
            shown.contains(&format!("--> a.ron:{line}:{column}\n")),
            "{shown}"
        );
        assert!(
            !shown.contains(|c: char| c.is_control() && c != '\n'),
            "{shown:?}"
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(1500))]

    #[test]
    fn fuzz_any_bytes(bytes: Vec<u8>, is_level: bool) {
        let inside = with_levels(&String::from_utf8_lossy(&bytes));
        assert_reads_or_explains(if is_level { inside.as_bytes() } else { &bytes });
    }

    #[test]
    fn fuzz_a_damaged_pack(text in mutated_sample()) {
        assert_reads_or_explains(text.as_bytes());
    }
}
