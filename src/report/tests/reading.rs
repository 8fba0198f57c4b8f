use proptest::prelude::*;

use super::*;
use crate::report::copied;
use crate::report::limits::{MAX_BYTES, MAX_LEVELS, MAX_MOVES_BYTES, MAX_TRIES};

const FILE: &str = include_str!("../../../tests/formats/report-1.json");
const WORD: &str = include_str!("../../../tests/formats/report-1.txt");

fn sample() -> PlayReport {
    Reading::of(FILE).reports.remove(0)
}

fn fault_in(text: &str) -> String {
    let fault = Reading::of(text).fault.unwrap();
    assert_ne!(fault.say("es"), fault.say("en"));
    fault.say("en")
}

/// As a mail program would: at spaces where it can, and else within a word.
fn wrapped(text: &str, width: usize, quote: &str, end: &str) -> String {
    let mut lines = Vec::new();
    for mut line in text.lines() {
        while line.len() > width {
            let cut = line[..width].rfind(' ').filter(|&at| at > 0);
            lines.push(&line[..cut.unwrap_or(width)]);
            line = line[cut.unwrap_or(width)..].trim_start();
        }
        lines.push(line);
    }
    String::from_iter(lines.iter().map(|line| format!("{quote}{line}{end}")))
}

#[test]
fn both_forms_of_the_first_format_read_alike() {
    let (file, word) = (Reading::of(FILE), Reading::of(WORD));
    assert_eq!((file.fault.is_none(), sample().levels.len()), (true, 4));
    assert_eq!(file, word);
    let thread = format!("Hi {{all}}!\n{FILE}and\n```\n{WORD}```\n{FILE}{WORD}");
    assert_eq!(Reading::of(&thread).reports, vec![sample(); 4]);
}

#[test]
fn a_report_holds_nothing_else() {
    let pieces = Vec::from_iter(sample().to_json().split('"').map(String::from));
    let keys = pieces.windows(2).filter(|pair| pair[1].starts_with(':'));
    let keys = std::collections::BTreeSet::from_iter(keys.map(|pair| pair[0].as_str()));
    let all = "board dropped first_ms hints level levels moves ms pack tries via-libre-report won";
    assert_eq!(Vec::from_iter(keys).join(" "), all);
}

#[test]
fn each_limit_and_fault_is_named() {
    let of = |levels| PlayReport::new(levels).to_json();
    let one = |tries: &[&str]| of(vec![played(0, 1, tries)]);
    let bomb = copied::pack(&vec![b' '; MAX_BYTES + 1]);
    for (text, cause) in [
        ("(format: 1)".into(), "no report in it"),
        (" ".repeat(MAX_BYTES + 1), "limit of 4 MiB"),
        (bomb, "limit of 4 MiB"),
        (of(vec![played(0, 1, &[""]); MAX_LEVELS + 1]), "5000 levels"),
        (
            of(vec![played(0, 1, &[""]); 2]),
            "“first-line” stands twice",
        ),
        (one(&[""; MAX_TRIES + 1]), "limit of 40"),
        (one(&[&"x".repeat(MAX_MOVES_BYTES + 1)]), "30000 bytes"),
        (FILE.replacen("VL1-", "VL1-0", 1), "board of the level"),
        (FILE.replacen(": 1,", ": 2, \"new\": [],", 1), "newer"),
        (WORD.replacen("-1-", "-2-", 1), "newer"),
        (WORD.replacen("H4sI", "H4sJ", 1), "damaged"),
        (FILE.replacen("first", "\u{fffd}", 1), "line 6: a byte"),
        (
            FILE.replacen("dropped", "\\u001b[2J", 1),
            "line 8: unknown field `\\u{1b}[2J`",
        ),
    ] {
        let said = fault_in(&text);
        assert!(said.contains(cause), "{cause}: {said}");
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(150))]

    #[test]
    fn fuzz_a_mailed_report_reads_the_same(
        (is_file, width) in (any::<bool>(), 45..120usize),
        quote in "(|> |>> |> > |\\| |    )",
        end in "(\n|\r\n| \n|\n\n)",
    ) {
        let body = wrapped(if is_file { FILE } else { WORD }, width, &quote, &end);
        let reading = Reading::of(&format!("Here it is:{end}{body}{end}Sent from my phone"));
        prop_assert_eq!((reading.fault, reading.reports), (None, vec![sample()]));
    }

    #[test]
    fn fuzz_a_report_that_was_cut_says_so(is_file: bool, share in 0.05..0.99f64) {
        let text = if is_file { FILE } else { WORD };
        let cut = &text[..(text.len() as f64 * share) as usize];
        prop_assert_eq!(Reading::of(cut), Fault::CutShort.into());
    }

    #[test]
    fn fuzz_whatever_is_read_can_be_studied(
        is_file: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, "[0-9 ,a-z\"{é-]{0,2}"), 1..3),
    ) {
        let mut text = Vec::from_iter((if is_file { FILE } else { WORD }).chars());
        for (at, length, new) in edits {
            let at = at.index(text.len() - length);
            text.splice(at..at + length, new.chars());
        }
        let reading = Reading::of(&String::from_iter(text));
        prop_assert_eq!(reading.reports.len() + reading.fault.iter().len(), 1);
        for report in reading.reports {
            // A word has a checksum.
            prop_assert!(is_file || report == sample());
            for board in pile_of(report.levels).boards() {
                prop_assert_eq!(super::study::study(board).tries.len(), 1);
            }
        }
    }
}

#[test]
fn an_id_comes_back_whatever_it_holds() {
    let mut report = sample();
    report.levels[0].level = "el “rápido”".into();
    let as_released = serde_json::to_string_pretty(&report).unwrap();
    assert_eq!(Reading::of(&as_released).reports, [report.clone()]);
    report.levels[0].level += "\u{a0}\u{2028}\u{fffd} 🚂";
    assert_eq!(Reading::of(&report.to_json()).reports, [report]);
}
