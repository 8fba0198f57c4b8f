//! The interpreter at its step limit, and how soon `golf` reaches known lengths.
//!
//! The variable `HERBERT` names a folder of Herbert Online Judge problems, `0001.txt` and so on.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use via_libre::internals::pack::{Content, Pack};
use via_libre::internals::robot::samples::{self, Terrain};
use via_libre::internals::robot::{self, Field, Findings, Grey, Program};

use crate::{best_of, plain_loop, report};

const STAIRS: &str = include_str!("../../tests/cases/robot/stairs.txt");
const MAZE: &str = include_str!("../../tests/cases/robot/maze.txt");
const SURVEY: &[u8] = include_bytes!("../../levels/12-survey.ron");
const BASELINE: &str = "a million interpreted steps";
const FENCED_TIME: Duration = Duration::from_secs(10);
const DRAWN_TIME: Duration = Duration::from_secs(30);
const SURVEY_TIME: Duration = Duration::from_secs(60);
const MAZE_TIME: Duration = Duration::from_secs(10);
const MAZE_BYTES: u32 = 11;
/// Of each sort.
const FIELDS: usize = 20;
/// A problem, the judge's record in bytes, and the seconds allowed.
const RECORDS: [(u32, u32, u64); 15] = [
    (1, 4, 10),
    (2, 4, 10),
    (3, 8, 60),
    (14, 8, 60),
    (4, 9, 30),
    (6, 9, 30),
    (7, 11, 10),
    (9, 11, 10),
    (32, 11, 10),
    (5, 10, 30),
    (22, 10, 30),
    (24, 11, 30),
    (34, 10, 30),
    (27, 14, 120),
    (28, 12, 120),
];

pub fn run() {
    let (stairs, _) = robot::read_judge_file(STAIRS).expect("the stairs are a field");
    let to_step_limit = |source: &str| {
        let program = Program::parse(source).expect("it is a program");
        best_of(5, || robot::run(&stairs, Grey::Fails, &program))
    };
    let baseline = to_step_limit("a:la\na");
    let row = |figure: &str, time| report(figure, time, BASELINE, baseline);

    for source in [
        "a:a\na",
        "a:al\na",
        "a(X):a(XX)\na()",
        "a(X):Xa(XX)\na()",
        "a(X):Xa(X)\na(l)",
    ] {
        let figure = format!("`{}` to the step limit", source.replace('\n', " / "));
        row(&figure, to_step_limit(source));
    }
    let names = Vec::from_iter(('A'..='Z').map(String::from)).join(",");
    let crowded = format!(
        "a({names}):{}Za({names})\na({}l)",
        "ABC".repeat(3_000),
        ",".repeat(25)
    );
    row(
        "26 parameters, and 9,000 empty uses a call, to the step limit",
        to_step_limit(&crowded),
    );

    let (time, outcome) = golf_to(&stairs, Grey::Fails, 13, FENCED_TIME);
    row(&format!("golf, stairs: {outcome}"), time);

    for (kind, shapes, bytes, pads) in [
        ("without parameters", samples::PLAIN, 13, 30),
        ("with a command parameter", samples::ONE_PARAMETER, 9, 30),
        ("with a number", samples::NUMBERS, 11, 10),
    ] {
        let fields = samples::puzzles(shapes, bytes, Terrain::Fenced, pads, 1).take(FIELDS);
        let (time, outcome) = golf_all(
            fields.map(|(_, field)| (field, Grey::Fails, bytes)),
            FENCED_TIME,
        );
        row(
            &format!("golf, fenced fields from {bytes} bytes {kind}: {outcome}"),
            time,
        );
    }

    let survey = Pack::parse("survey", SURVEY).expect("the survey is a pack");
    let levels = survey
        .levels
        .into_iter()
        .filter_map(|level| match level.content {
            Content::Robot(level) => Some((level.field, level.grey, level.bytes)),
            _ => None,
        });
    let (time, outcome) = golf_all(levels, SURVEY_TIME);
    row(&format!("golf, the survey's pars: {outcome}"), time);

    for (kind, shapes) in [
        ("two procedures", samples::TWO_PROCEDURES),
        ("two parameters", samples::SEVERAL_PARAMETERS),
        ("a number that counts up", samples::COUNTING_UP),
    ] {
        for (place, terrain) in [
            ("on open ground", Terrain::Open),
            ("among walls", Terrain::Walls),
            ("with scattered pads", Terrain::Sparse),
        ] {
            let puzzles = samples::long_puzzles(shapes, terrain, FIELDS).into_iter();
            let targets = puzzles
                .map(|(source, field)| (field, Grey::Fails, robot::count_bytes(&source) + 1));
            let (time, outcome) = golf_all(targets, DRAWN_TIME);
            row(
                &format!("golf, within a byte of 11 to 14 with {kind}, {place}: {outcome}"),
                time,
            );
        }
    }

    let (maze, _) = robot::read_judge_file(MAZE).expect("the maze is a field");
    let (time, outcome) = golf_to(&maze, Grey::Resets, MAZE_BYTES, MAZE_TIME);
    row(&format!("golf, maze.txt: {outcome}"), time);
    seeded_mazes();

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

/// The first mazes that the plain loop solves, and the time in all that each search takes to reach the loop's lengths.
fn seeded_mazes() {
    let solved = (0..).map(samples::maze).filter_map(|maze| {
        let start = Instant::now();
        let source = plain_loop::shortest(&maze, MAZE_BYTES as usize)?;
        Some((maze, robot::count_bytes(&source), start.elapsed()))
    });
    let (mut met, mut golf_time, mut loop_time) = (0, Duration::ZERO, Duration::ZERO);
    for (maze, bytes, looped) in solved.take(FIELDS) {
        let (golfed, _) = golf_to(&maze, Grey::Fails, bytes, MAZE_TIME);
        met += usize::from(golfed < MAZE_TIME);
        golf_time += golfed;
        loop_time += looped;
    }
    let figure = format!("golf, seeded mazes: {met} of {FIELDS} as short, in all");
    report(&figure, golf_time, "the plain loop", loop_time);
}

/// The time of the slowest field whose target is met, and how many are.
fn golf_all(
    targets: impl Iterator<Item = (Field, Grey, u32)>,
    time: Duration,
) -> (Duration, String) {
    let mut times =
        Vec::from_iter(targets.map(|(field, grey, target)| golf_to(&field, grey, target, time).0));
    let count = times.len();
    times.retain(|&taken| taken < time);
    let outcome = format!("{} of {count}, the slowest", times.len());
    (times.into_iter().max().unwrap_or(time), outcome)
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
