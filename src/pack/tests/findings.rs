use std::collections::BTreeSet;
use std::path::Path;

use proptest::prelude::*;

use super::samples::{COUNTRY, SAMPLE, STATIONS, mutated_sample, with_levels};
use crate::language::Language;
use crate::pack::syntax::{code_in, span_in};
use crate::pack::{Finding, TypedPack};

fn inspect(text: &str) -> TypedPack {
    let formats = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats");
    TypedPack::check(&formats.join("a.ron"), text, |_| ())
}

fn only_finding(text: &str) -> Finding {
    let report = inspect(text).report;
    assert_eq!(report.findings().len(), 1, "{report}");
    report.findings()[0].clone()
}

#[test]
fn every_message_that_is_used_is_in_every_language_and_no_other() {
    let code = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/pack");
    let (mut folders, mut used) = (vec![&code], BTreeSet::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        let sources = folder.files().filter_map(|file| file.contents_utf8());
        let strings = sources.flat_map(|source| source.split('"'));
        used.extend(strings.filter(|string| {
            string
                .split_once('-')
                .is_some_and(|(first, _)| first == "finding")
        }));
    }
    let lines = Language::of("en").sources().flat_map(str::lines);
    let messages = lines.filter(|line| line.starts_with(concat!("finding", "-")));
    let ids = BTreeSet::from_iter(messages.filter_map(|line| line.split(' ').next()));
    assert_eq!(ids.symmetric_difference(&used).next(), None);
}

#[test]
fn a_finding_speaks_spanish_and_falls_back_to_english() {
    let finding = only_finding(&SAMPLE.replace("gauge", "guage"));
    let spanish = finding.in_language("es-CR");
    assert_eq!(
        [spanish.cause.as_str(), &spanish.fix],
        ["no existe el campo `guage`", "¿quisiste decir `gauge`?"]
    );
    assert_eq!(spanish.in_language("fr"), finding);
    let ragged = only_finding(&SAMPLE.replace("\"1..1111", "\"1..111")).in_language("es");
    assert_eq!(
        ragged.cause,
        "la fila 2 tiene 6 casillas, y el tablero 7 columnas"
    );
}

#[test]
fn a_quick_fix_puts_a_plain_slip_right() {
    #[rustfmt::skip]
    let slips = [
        (SAMPLE, "gauge", "guage"),
        (SAMPLE, "Slide", "slide"),
        (SAMPLE, "Yard", "\"yard\""),
        (SAMPLE, "\"peru\"", "\"perú\""),
        (SAMPLE, "format: 1", "format: 0"),
        (SAMPLE, "bytes: 13", "bytes: 20"),
        (SAMPLE, "1 0 0 1", "1 O 0 1"),
        (SAMPLE, "line: Yard", "line= Yard"),
        (SAMPLE, "line: Yard", "line:\u{a0}Yard"),
        (SAMPLE, "\"crates\"", "“crates\""),
        (SAMPLE, "1 1\", //", "1 1\" //"),
        (SAMPLE, ", // Either", ", # Either"),
        (&SAMPLE.replace('í', r"\u{ed}"), r"\u{ed}", r"\u00ed"),
        (&SAMPLE.replace('í', r"\u{1f682}"), r"\u{1f682}", r"\uD83D\uDE82"),
        (&SAMPLE.replace('í', r"\\users"), r"\\users", r"\users"),
        (COUNTRY, "costa-rica", "costarica"),
    ];
    for (sound, right, wrong) in slips {
        let mut text = sound.replacen(right, wrong, 1);
        let fix = only_finding(&text).quick_fix.expect(wrong);
        text.replace_range(fix.span, &fix.text);
        assert_eq!(text, sound);
    }
}

#[test]
fn a_missing_bracket_is_reported_where_it_belongs() {
    for sound in [SAMPLE, COUNTRY, STATIONS] {
        let closing = code_in(sound).filter(|mark| ["}", "]"].contains(mark));
        for span in closing.map(|mark| span_in(sound, mark)) {
            let mut text = [&sound[..span.start], &sound[span.end..]].concat();
            let finding = only_finding(&text);
            let fix = finding
                .quick_fix
                .clone()
                .unwrap_or_else(|| panic!("{finding}"));
            let between = &text[finding.place.unwrap().span.start..span.start];
            assert!(code_in(between).all(|mark| mark == ","), "{between}");
            text.replace_range(fix.span, &fix.text);
            let mended = text.replace(",\n            ,", ",");
            assert_eq!(inspect(&mended).pack, inspect(sound).pack, "{mended}");
        }
    }
}

#[test]
fn a_cell_is_found_however_its_row_is_spelt() {
    for row in ["1.\\\n   .?", "\\\r\n\t\\\n1?", r"\xc2\xa0\x31\u{2e}?"] {
        let text = with_levels(&format!("Railway(id: \"a\", rows: [\"{row}\"])"));
        let place = only_finding(&text).place.unwrap();
        assert_eq!(&text[place.span], "?", "{row}");
    }
}

#[test]
fn the_levels_around_a_half_typed_one_keep_their_places() {
    let text = SAMPLE.replace(
        "Slide(id: \"crates\"",
        "// Slide(id: \"old\", board: \"1 0/3 2\"),\nSlide(id: \"cra",
    );
    let TypedPack { pack, report } = inspect(&text);
    let ids = Vec::from_iter(
        pack.levels
            .iter()
            .map(|level| &text[level.span_of("id").unwrap()]),
    );
    assert_eq!(ids, ["\"first-line\"", "\"roller\"", "\"stairs\""]);
    assert!(text[pack.levels[1].span().unwrap()].ends_with("{'H': 3})"));
    assert_eq!(report.findings().len(), 1);
}

proptest! {
    #![proptest_config(crate::seeded::seeded(300))]

    #[test]
    fn fuzz_every_span_lies_in_the_text(text in mutated_sample()) {
        let TypedPack { pack, report } = inspect(&text);
        let findings = report.in_language("es");
        let spans = findings.findings().iter().flat_map(|finding| {
            [finding.place.clone().map(|place| place.span), finding.quick_fix.clone().map(|fix| fix.span)]
        });
        for span in spans.chain(pack.levels.iter().map(|level| level.span())).flatten() {
            prop_assert!(text.get(span).is_some());
        }
    }
}
