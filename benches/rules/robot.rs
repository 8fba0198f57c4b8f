//! The interpreter at its step limit, and how soon `golf` reaches known lengths.
//!
//! The variable `HERBERT` names a folder of Herbert Online Judge problems, `0001.txt` and so on.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use via_libre::internals::robot::{self, Field, Findings, Grey, Program, samples};

use crate::{best_of, report};

const STAIRS: &str = include_str!("../../tests/cases/robot/stairs.txt");
const BASELINE: &str = "a million interpreted steps";
const FENCED_TIME: Duration = Duration::from_secs(10);
const FENCED_FIELDS: usize = 20;
/// A problem, the judge's record in bytes, and the seconds allowed.
const RECORDS: [(u32, u32, u64); 6] = [
    (1, 4, 10),
    (2, 4, 10),
    (3, 8, 60),
    (14, 8, 60),
    (4, 9, 30),
    (6, 9, 30),
];

pub fn run() {
    let (stairs, _) = robot::read_judge_file(STAIRS).expect("the stairs are a field");
    let to_step_limit = |source| {
        let program = Program::parse(source).expect("it is a program");
        best_of(5, || robot::run(&stairs, Grey::Fails, &program))
    };
    let baseline = to_step_limit("a:la\na");
    let row = |figure: &str, time| report(figure, time, BASELINE, baseline);

    for source in ["a:a\na", "a:al\na", "a(X):a(XX)\na()", "a(X):Xa(XX)\na()"] {
        let figure = format!("`{}` to the step limit", source.replace('\n', " / "));
        row(&figure, to_step_limit(source));
    }

    let (time, outcome) = golf_to(&stairs, Grey::Fails, 13, FENCED_TIME);
    row(&format!("golf, stairs: {outcome}"), time);

    for (kind, shapes, bytes, pads) in [
        ("without parameters", samples::PLAIN, 13, 30),
        ("with a command parameter", samples::ONE_PARAMETER, 9, 30),
        ("with a number", samples::NUMBERS, 11, 10),
    ] {
        let fields = samples::puzzles(shapes, bytes, pads, 1).take(FENCED_FIELDS);
        let times = fields.map(|(_, field)| golf_to(&field, Grey::Fails, bytes, FENCED_TIME).0);
        let times: Vec<Duration> = times.collect();
        let met = times.iter().filter(|&&time| time < FENCED_TIME).count();
        let figure = format!(
            "golf, slowest of {FENCED_FIELDS} fenced fields from {bytes} bytes {kind} ({met} matched)"
        );
        row(&figure, times.into_iter().max().unwrap_or_default());
    }

    let Some(folder) = std::env::var_os("HERBERT") else {
        return eprintln!("HERBERT is not set, so the judge's problems are skipped");
    };
    for (problem, record, seconds) in RECORDS {
        let path = Path::new(&folder).join(format!("{problem:04}.txt"));
        let text = std::fs::read_to_string(path).expect("HERBERT holds the problem");
        let (field, _) = robot::read_judge_file(&text).expect("the problem is a field");
        let (time, outcome) = golf_to(&field, Grey::Resets, record, Duration::from_secs(seconds));
        row(&format!("golf, Herbert problem {problem}: {outcome}"), time);
    }
}

/// How long it takes to get down to `target` bytes, and the outcome in words.
fn golf_to(field: &Field, grey: Grey, target: u32, time: Duration) -> (Duration, String) {
    let bytes = |findings: &Findings| findings.best.as_ref().map_or(u32::MAX, |best| best.bytes);
    let until_met = |findings: &Findings| {
        if bytes(findings) <= target {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    let start = Instant::now();
    let findings = robot::golf(field, grey, time, &until_met).expect("the field can be solved");
    let outcome = format!("{} bytes, target {target}", bytes(&findings));
    (start.elapsed(), outcome)
}
