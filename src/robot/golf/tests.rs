use std::ops::ControlFlow;
use std::time::Duration;

use proptest::prelude::*;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::draft::{Choice, Draft, Op};
use super::family::Family;
use super::findings::{Solution, Unreachable};
use super::ground::Ground;
use super::lane::Lane;
use super::ledger::Signature;
use super::machine::{Machine, Outcome, Patience};
use super::search::{Bounds, Task};
use super::style::Style;
use super::*;
use crate::robot::samples::{self, Shapes, Terrain};
use crate::robot::tests::{STAIRS, field};
use crate::robot::{Command, Field, Grey, MAX_STEPS, Program, Run, read_judge_file, run};
use crate::seeded::seeded;

/// One lane's answer for one length, on this thread.
fn find(
    field: &Field,
    grey: Grey,
    family: Family,
    limit: u32,
    patience: Patience,
) -> Option<Solution> {
    let ground = Ground::new(field, grey);
    let mut waiting = vec![Task::new(Draft::new(Some(family)))];
    let bounds = Bounds {
        bytes: limit as u8,
        patience,
        guide: None,
    };
    loop {
        let slice = search::explore(&ground, waiting.pop()?, bounds.clone());
        if slice.found.is_some() {
            return slice.found;
        }
        waiting.extend(slice.postponed);
    }
}

fn drawn(program: Program, terrain: Terrain) -> Field {
    samples::drawn_field(program, terrain, &mut ChaCha8Rng::seed_from_u64(1)).unwrap()
}

fn words(letters: &str, length: u32) -> Vec<String> {
    (0..length).fold(vec![String::new()], |words, _| {
        let longer = |word| letters.chars().map(move |letter| format!("{word}{letter}"));
        words.iter().flat_map(longer).collect()
    })
}

/// Every program without parameters of this length, short of those that call themselves before any command.
/// A second procedure saves nothing under eight bytes.
fn plain_programs(bytes: u32) -> Vec<Program> {
    let mut sources = words("slr", bytes);
    for body in (1..bytes.saturating_sub(1)).flat_map(|length| words("slra", length)) {
        let mains = words("slra", bytes - 1 - body.len() as u32);
        if !body.starts_with('a') {
            sources.extend(mains.iter().map(|main| format!("a:{body}\n{main}")));
        }
    }
    sources
        .iter()
        .map(|source| Program::parse(source).unwrap())
        .collect()
}

#[test]
fn the_search_agrees_with_trying_every_text() {
    let programs: Vec<Program> = (1..=6).flat_map(plain_programs).collect();
    let mut lengths = Vec::new();
    for corner in [
        &["o", "u"][..],
        &["o.x", "..u"],
        &["oo", "uo"],
        &["o*o", "oou"],
        &["o.o", "***", ".u."],
        &["o", "o", "*", ".", "u"],
        &["u......o"],
        &["o..o", "x..x", "u*.."],
        &["..o", ".*.", "o.u", "x.."],
    ] {
        for grey in [Grey::Fails, Grey::Resets] {
            let field = field(corner);
            let solves = |program: &&Program| {
                let mut run = Run::new(field.clone(), grey, (*program).clone());
                std::iter::from_fn(|| run.advance()).take(150).count();
                run.verdict().is_some_and(|verdict| verdict.is_solved())
            };
            let least = programs.iter().find(solves).map(Program::bytes);
            let found = (1..=6).find_map(|limit| {
                find(
                    &field,
                    grey,
                    Family::Plain,
                    limit,
                    Patience::steps(MAX_STEPS),
                )
            });
            assert_eq!(found.map(|found| found.bytes), least, "{corner:?} {grey:?}");
            lengths.push(least);
        }
    }
    assert!(
        [None, Some(1), Some(5), Some(6)]
            .iter()
            .all(|length| lengths.contains(length))
    );
}

proptest! {
    #![proptest_config(seeded(12))]

    /// No rule that prunes the search may lose a program, unless it keeps one as short.
    #[test]
    fn fuzz_a_field_drawn_from_a_program_is_solved_in_as_few_bytes(seed: u64) {
        let draws: [(Shapes, u32); 4] = [
            (samples::PLAIN, 11),
            (samples::ONE_PARAMETER, 8),
            (samples::SEVERAL_PARAMETERS, 9),
            (samples::NUMBERS, 10),
        ];
        for (shapes, bytes) in draws {
            let (source, field) = samples::puzzles(shapes, bytes, Terrain::Fenced, 5, seed).next().unwrap();
            let search = |patience| {
                Family::ALL.into_iter().find_map(|family| find(&field, Grey::Fails, family, bytes, Patience::steps(patience)))
            };
            let found = search(SKIM_PATIENCE).or_else(|| search(20_000));
            prop_assert!(found.is_some_and(|found| found.bytes <= bytes), "{}", source);
        }
    }
}

#[test]
fn each_family_finds_what_only_it_can() {
    for (family, source) in [
        (Family::Plain, "a:sss\nb:aarb\nab"),
        (Family::OneParameter, "a(X):Xra(Xs)\na()"),
        (Family::SeveralParameters, "a(X,Y):Xra(Y,XY)\na(s,s)"),
        (Family::Numbers, "a(N):sa(N-1)\na(11)rs"),
        (Family::Wandering(1), "a(X):Xra(Xs)\nla()"),
        (Family::Wandering(2), "a(X,Y):Xra(Y,XY)\na(s,s)"),
    ] {
        let program = Program::parse(source).unwrap();
        let bytes = program.bytes();
        let field = drawn(program, Terrain::Fenced);
        let found = find(
            &field,
            Grey::Fails,
            family,
            bytes,
            Patience::steps(SKIM_PATIENCE),
        )
        .expect(source);
        assert!(found.bytes <= bytes, "{source}");
    }
}

#[test]
fn a_loop_is_stopped_early_but_gets_a_second_lap_where_grey_resets() {
    // `a:srsrsrsra` goes round a square in one call.
    let circle = |corner: &[&str]| {
        let field = field(corner);
        let ground = Ground::new(&field, Grey::Resets);
        let mut machine = Machine::new(&ground, Patience::steps(MAX_STEPS));
        let (mut draft, mut state) = (Draft::new(Some(Family::Plain)), machine.start());
        let side = [Command::Step, Command::Right].map(Op::Command);
        let body = side.repeat(4).into_iter().chain([Op::Call(1)]);
        let mut choices = [Choice::CallNew(Default::default())]
            .into_iter()
            .chain(body.map(Choice::Put));
        loop {
            match machine.resume(&draft, &mut state) {
                Outcome::Hole(slot) => draft.fill(slot, choices.next().unwrap()),
                outcome => return (matches!(outcome, Outcome::Solved), machine.work),
            }
        }
    };
    assert_eq!(circle(&["o*", "uo"]), (true, 11));
    // The second call is the one watched, so the run stops at the fourth.
    assert_eq!(circle(&["o*", "u.o"]), (false, 4 + 3 * 8));
}

/// Every program of the family and length that the machine runs to a win, with the step at which it wins.
fn winners(ground: &Ground, family: Family, bytes: u8, patience: Patience) -> Vec<(String, u32)> {
    let mut machine = Machine::new(ground, patience);
    let mut waiting = vec![(Draft::new(Some(family)), machine.start())];
    let mut wins = Vec::new();
    while let Some((draft, mut state)) = waiting.pop() {
        match machine.resume(&draft, &mut state) {
            Outcome::Solved => wins.push((draft.source(), state.steps)),
            Outcome::Hole(slot) => draft.list_choices(slot, bytes, |choice| {
                let mut filled = draft.clone();
                filled.fill(slot, choice);
                waiting.extend((filled.least_bytes() <= bytes).then_some((filled, state)));
            }),
            Outcome::Failed | Outcome::Undecided(..) => {}
        }
    }
    wins
}

#[test]
fn the_memo_loses_no_win_and_invents_none() {
    let field = field(&["o.ox", ".x.x", "u.*x", "xxxx"]);
    for (grey, family, bytes) in [
        (Grey::Fails, Family::Wandering(1), 10),
        (Grey::Resets, Family::OneParameter, 9),
        (Grey::Resets, Family::Wandering(2), 10),
    ] {
        let ground = Ground::new(&field, grey);
        let without = winners(&ground, family, bytes, Patience::steps(300));
        let with = winners(&ground, family, bytes, Patience::wandering(300));
        assert!(!without.is_empty(), "{grey:?} {family:?}");
        for win in &without {
            assert!(with.contains(win), "{win:?}");
        }
        for (source, _) in with {
            let program = Program::parse(&source).unwrap();
            assert!(run(&field, grey, &program).is_solved(), "{source}");
        }
    }
}

#[test]
fn a_run_that_doubles_its_argument_reaches_the_step_limit_in_little_work() {
    let field = field(&["uxo", "xx"]);
    let ground = Ground::new(&field, Grey::Fails);
    let mut machine = Machine::new(&ground, Patience::wandering(MAX_STEPS));
    let (mut draft, mut state) = (Draft::new(None), machine.start());
    let (step, x) = (Op::Command(Command::Step), Op::Parameter(0));
    let signature = Signature {
        commands: 1,
        arity: 1,
    };
    let rest = [x, step, Op::End, Op::Call(1), x, x, Op::End].map(Choice::Put);
    let mut choices = [Choice::CallNew(signature)].into_iter().chain(rest);
    while let Outcome::Hole(slot) = machine.resume(&draft, &mut state) {
        draft.fill(slot, choices.next().unwrap());
    }
    assert_eq!(draft.source(), "a(X):Xa(XX)\na(s)");
    assert!(machine.work < 200, "{}", machine.work);
}

#[test]
fn a_maze_is_solved_by_a_program_that_goes_thousands_of_steps_without_a_pad() {
    let (maze, family) = (samples::maze(0), Family::Wandering(1));
    assert_eq!(
        find(
            &maze,
            Grey::Fails,
            family,
            11,
            Patience::steps(SKIM_PATIENCE)
        ),
        None
    );
    let found = find(&maze, Grey::Fails, family, 11, Patience::wandering(30));
    assert_eq!(found.map(|found| found.bytes), Some(11));
}

#[test]
fn a_lane_vouches_only_for_runs_that_it_does_not_cut_short() {
    let field = field(&["o", "u"]);
    let ground = Ground::new(&field, Grey::Fails);
    for mut lane in Lane::all(&ground) {
        let (task, bounds) = lane.take(2).unwrap();
        lane.hand_in(&bounds, search::explore(&ground, task, bounds.clone()));
        let is_cut_short = bounds.patience.steps < MAX_STEPS || bounds.patience.strays < u32::MAX;
        let vouches = Family::ALL
            .iter()
            .any(|&family| lane.covered(family, MAX_STEPS) > 0);
        assert_eq!(vouches, !is_cut_short);
    }
}

fn golf_for(field: &Field, grey: Grey, seconds: u64) -> Result<Findings, Unreachable> {
    golf(field, grey, Duration::from_secs(seconds), &|_| {
        ControlFlow::Continue(())
    })
}

#[test]
fn a_finished_search_calls_its_program_shortest_in_every_family() {
    let findings = golf_for(&field(&["o", "o", "o", "o", "o", "u"]), Grey::Fails, 600).unwrap();
    assert_eq!(findings.best.as_ref().unwrap().source, "a:sa\na");
    assert!(
        Family::ALL
            .into_iter()
            .all(|family| findings.is_shortest_in(family))
    );
}

#[test]
fn with_no_time_there_is_a_working_program_and_no_claim() {
    let (stairs, _) = read_judge_file(STAIRS).unwrap();
    let findings = golf_for(&stairs, Grey::Fails, 0).unwrap();
    let best = Program::parse(&findings.best.as_ref().unwrap().source).unwrap();
    assert!(run(&stairs, Grey::Fails, &best).is_solved());
    assert!(
        !Family::ALL
            .into_iter()
            .any(|family| findings.is_shortest_in(family))
    );
}

#[test]
fn pads_that_no_walk_presses_are_reported_at_once() {
    let behind_grey = field(&["oo*", "***", "u"]);
    assert_eq!(golf_for(&behind_grey, Grey::Fails, 600), Err(Unreachable));
    assert!(
        golf_for(&behind_grey, Grey::Resets, 0)
            .unwrap()
            .best
            .is_some()
    );
    assert_eq!(
        golf_for(&field(&["o*", "*o", "u"]), Grey::Resets, 600),
        Err(Unreachable)
    );
}

/// One guided search, alone on this thread, until it has a program of `bytes` or has done a fixed amount of work.
fn guided(field: &Field, style: Style, bytes: u32) -> Option<Solution> {
    const MOST_WORK: u64 = 100_000_000;
    let ground = Ground::new(field, Grey::Fails);
    let mut lane = Lane::guided(style, ground.widest_gap(), 1);
    while lane.service() < MOST_WORK {
        let (task, bounds) = lane.take(bytes + 1)?;
        let slice = search::explore(&ground, task, bounds.clone());
        if slice.found.is_some() {
            return slice.found;
        }
        lane.hand_in(&bounds, slice);
    }
    None
}

#[test]
fn each_style_finds_a_long_program_of_its_kind_with_no_fence_to_help() {
    for (style, source, terrain) in [
        (Style::Any, "a(N):sssrsla(N-1)lsrs\na(2)", Terrain::Open),
        (Style::Growth, "a(X):XlXsra(Xss)\na(s)", Terrain::Walls),
        (Style::Motif, "a(X):XXX\na(a(ssrsl)r)", Terrain::Open),
        (
            Style::Counting,
            "a(N):sa(N-1)lsrs\nb:a(4)rb\nb",
            Terrain::Open,
        ),
        (
            Style::Fractal,
            "a(N,X):a(N-1,l)ssXa(N-1,r)\na(5,l)",
            Terrain::Open,
        ),
        (
            Style::Mirrored,
            "a(N,X,Y):a(N-1,X,Y)ssXa(N-1,Y,X)\na(4,l,r)",
            Terrain::Open,
        ),
    ] {
        let program = Program::parse(source).unwrap();
        let bytes = program.bytes();
        let found = guided(&drawn(program, terrain), style, bytes).expect(source);
        assert!(found.bytes <= bytes, "{source}");
    }
}

#[test]
fn the_widest_gap_is_the_longest_crossing_that_no_walk_avoids() {
    for (corner, grey, gap) in [
        (&["oo", "uo"][..], Grey::Fails, 0),
        (&["ouo"], Grey::Fails, 0),
        (&["u.o...o..o"], Grey::Fails, 3),
        (&["uxo"], Grey::Fails, 3),
        (&["u*o"], Grey::Fails, 3),
        (&["u*o"], Grey::Resets, 1),
    ] {
        assert_eq!(
            Ground::new(&field(corner), grey).widest_gap(),
            gap,
            "{corner:?}"
        );
    }
}
