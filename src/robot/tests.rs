use proptest::prelude::*;

use super::ProgramFault::*;
use super::*;
use crate::seeded::seeded;
use crate::text::lines;

const TRACES: &str = include_str!("../../tests/cases/robot/traces.tsv");
pub const STAIRS: &str = include_str!("../../tests/cases/robot/stairs.txt");

/// A field with these rows in its top-left corner, and free cells elsewhere.
pub fn field(corner: &[&str]) -> Field {
    let row = |index| format!("{:.<SIDE$}", corner.get(index).unwrap_or(&""));
    Field::parse(&(0..SIDE).map(row).collect::<Vec<_>>()).unwrap()
}

/// The first commands, and why there are no more if there are fewer than `limit`.
fn trace(source: &str, limit: usize) -> (String, Option<Halt>) {
    let mut interpreter = Interpreter::new(Program::parse(source).unwrap());
    let mut letters = String::new();
    while letters.len() < limit {
        match interpreter.next_command() {
            Ok((command, _)) => letters.push(command.letter()),
            Err(halt) => return (letters, Some(halt)),
        }
    }
    (letters, None)
}

fn verdict(corner: &[&str], grey: Grey, source: &str) -> Verdict {
    run(&field(corner), grey, &Program::parse(source).unwrap())
}

fn cases() -> impl Iterator<Item = (String, u32, &'static str)> {
    TRACES.lines().skip(1).map(|line| {
        let cells: Vec<&str> = line.split('\t').collect();
        (
            cells[0].replace("\\n", "\n"),
            cells[1].parse().unwrap(),
            cells[2],
        )
    })
}

#[test]
fn programs_run_and_count_as_on_the_judge_however_they_are_laid_out() {
    assert_eq!(cases().count(), 20);
    for (source, bytes, commands) in cases() {
        let spaced = source
            .replace(':', " :\t")
            .replace('(', " ( ")
            .replace('\n', " \r\n\r\n");
        for layout in [
            format!("\n{spaced}\n\n"),
            source.replace('\n', "\r"),
            source,
        ] {
            assert_eq!(trace(&layout, 60).0, commands, "{layout}");
            assert_eq!(Program::parse(&layout).unwrap().bytes(), bytes, "{layout}");
        }
    }
}

#[test]
fn unfinished_text_has_a_byte_count() {
    assert_eq!(count_bytes("a(X,:s 12+ñ3"), 5);
    assert_eq!(count_bytes(""), 0);
}

#[test]
fn errors_point_at_the_character() {
    let count = |expected, given| ArgumentCount {
        name: 'a',
        expected,
        given,
    };
    for (source, fault, line, column) in [
        ("a(X):sa(X-1)\na()", NumberDue('a'), 2, 3),
        ("a(X):Xa(X-1)\na(3)", UsedBothWays('X'), 1, 9),
        ("a:s\r\na:r\r\na", DefinedTwice('a'), 2, 1),
        ("a(X):sa(X-1)\ra(256)", NumberOutOfRange, 2, 3),
        ("a(X):s\na(1-99999999999999999999)", NumberOutOfRange, 2, 5),
        ("a(X):b(X)\nb(Y):Y\na(3)", CommandsDue('a'), 3, 3),
        ("a(X):Xb(X)\nb(N):b(N-1)\na(s)", NumberDue('b'), 1, 9),
        (" \n", Empty, 1, 1),
        ("a:ss", NoMainLine, 1, 2),
        ("ss\nss", NotADefinition, 1, 1),
        ("ab:s\na", NotADefinition, 1, 2),
        ("l:s\nl", ReservedName('l'), 1, 1),
        ("a(x):s\na", ParameterDue, 1, 3),
        ("a(X,X):s\na", RepeatedParameter('X'), 1, 5),
        ("a(X:s\na", Unclosed, 1, 2),
        ("\n\n s b", UnknownProcedure('b'), 3, 4),
        ("a(X):Y\na(s)", UnknownParameter('Y'), 1, 6),
        ("a(X):X\na(a(s)", Unclosed, 2, 2),
        ("a(X):X\nsa", count(1, 0), 2, 2),
        ("a(X):X\na(s,)", count(1, 2), 2, 1),
        ("a(X):s\na(1+)", TermDue, 2, 5),
        ("a(X):s\na(s2)", MisplacedNumber, 2, 4),
        ("a(X):s\na(1 2)", MisplacedNumber, 2, 5),
        ("s)", Unexpected(')'), 1, 2),
        ("s\u{a0}ñ", Unexpected('ñ'), 1, 3),
    ] {
        let error = Program::parse(source).unwrap_err();
        assert_eq!(
            (error.fault, error.line, error.column),
            (fault, line, column),
            "{source}"
        );
    }
}

#[test]
fn the_longest_program_is_read_however_deeply_it_nests() {
    let depth = (MAX_CHARACTERS - 8) / 3;
    let nested = format!("a(X):X\n{}s{}", "a(".repeat(depth), ")".repeat(depth));
    assert_eq!(trace(&nested, 9), ("s".into(), Some(Halt::Ended)));
    let longest = "s".repeat(MAX_CHARACTERS);
    assert!(Program::parse(&format!("{longest}\r\n")).is_ok());
    assert_eq!(
        Program::parse(&format!("{longest}s")).unwrap_err().fault,
        TooLong
    );
}

#[test]
fn endless_programs_that_never_move_reach_the_step_limit() {
    for source in ["a:a\na", "a:al\na", "a(X):a(XX)\na()", "a(X):Xa(XX)\na()"] {
        assert_eq!(
            trace(source, 1),
            (String::new(), Some(Halt::OutOfSteps)),
            "{source}"
        );
    }
}

#[test]
fn commands_and_calls_are_a_step_each_and_parameters_are_free() {
    let commands = |source| trace(source, usize::MAX).0.len() as u32;
    assert_eq!(commands("a:sa\na"), MAX_STEPS / 2);
    let padding = "Y".repeat(4_000);
    for source in [
        "a(X):Xa(s)\na(s)",
        "a(X):Xa(X)\na(s)",
        "a(X,Y):XYa(YXY,YY)\na(s,)",
        &format!("a(X,Y):{padding}Xa({padding}X,Y)\na(s,)"),
    ] {
        assert_eq!(
            trace(source, usize::MAX).0.len() as u32,
            MAX_STEPS / 2,
            "{source}"
        );
    }
}

#[test]
fn arguments_passed_on_among_empty_ones_keep_their_order() {
    let source = "a(X,Y,Z):XYXZYa(ZYZ,XZ,Yr)l\na(,s,)";
    let (mut x, mut y, mut z) = (String::new(), String::from("s"), String::new());
    let mut expected = String::new();
    for _ in 0..9 {
        expected += &format!("{x}{y}{x}{z}{y}");
        (x, y, z) = (format!("{z}{y}{z}"), format!("{x}{z}"), y + "r");
    }
    assert_eq!(trace(source, expected.len()).0, expected);
    assert_eq!(
        trace("a(X,Y):YXYb(Y,X)\nb(X,Y):XYrYX\na(sl,)a(,r)", 99).0,
        "slslrslrrrrr"
    );
}

#[test]
fn a_number_computed_out_of_range_ends_the_run() {
    let halted = |letters: &str, value| (letters.into(), Some(Halt::NumberOutOfRange(value)));
    assert_eq!(trace("a(N):sa(N+1)\na(254)", 9), halted("ss", 256));
    assert_eq!(trace("a(N):s\na(-255)ra(-255-1)", 9), halted("r", -256));
    assert_eq!(trace("a(N):s\na(255+255-255)", 9).0, "s");
}

#[test]
fn the_robot_wins_on_the_last_pad_and_is_stopped_by_walls_and_edges() {
    assert!(verdict(&["*", "o", "u"], Grey::Fails, "a:sa\na").is_solved());
    assert!(verdict(&["xo", "u."], Grey::Fails, "slsllsls").is_solved());
    let halted = Verdict::Halted {
        halt: Halt::Ended,
        pads_left: 1,
    };
    assert_eq!(verdict(&["o", "x", "u"], Grey::Fails, "sss"), halted);
}

#[test]
fn a_grey_pad_fails_the_run_or_releases_the_pads() {
    let corner = ["oo", "*.", "o.", "u."];
    let grey = Cell { row: 1, column: 0 };
    assert_eq!(
        verdict(&corner, Grey::Fails, "sssrs"),
        Verdict::SteppedOnGrey(grey)
    );
    assert!(!verdict(&corner, Grey::Resets, "sssrs").is_solved());
    assert!(verdict(&corner, Grey::Resets, "sssrsrssrs").is_solved());
}

#[test]
fn a_watched_run_tells_each_event_and_its_letter() {
    let program = Program::parse("a(X):Xr\nsa(ss)").unwrap();
    let mut run = Run::new(field(&["oo", "..", "u."]), Grey::Fails, program);
    let seen: Vec<_> = std::iter::from_fn(|| Some((run.advance()?, run.span()?.start))).collect();
    use Event::*;
    assert_eq!(
        seen,
        [(Stepped, 8), (Pressed, 11), (Blocked, 12), (Turned, 6)]
    );
    let Pose { cell, heading } = run.pose();
    assert_eq!(
        (cell.index(), heading, run.pads_left()),
        (0, Heading::Right, 1)
    );
    assert!(run.is_pressed(cell));
}

#[test]
fn each_byte_over_par_costs_a_star() {
    assert_eq!(
        [9, 10, 11, 12, 13, 99].map(|bytes| stars(bytes, 10).count()),
        [3, 3, 2, 1, 0, 0]
    );
}

#[test]
fn a_judges_file_reads_the_same_however_it_is_saved() {
    let (stairs, limit) = read_judge_file(STAIRS).unwrap();
    assert_eq!(limit, Some(13));
    assert_eq!(stairs.rows(), STAIRS.lines().take(SIDE).collect::<Vec<_>>());
    for saved in [
        STAIRS.replace('\n', "\r"),
        STAIRS.replacen('\n', "", SIDE - 1),
        STAIRS.replacen('\n', " ", SIDE),
        STAIRS.replace('\n', " \r\n\r\n"),
        STAIRS.replace('.', ". "),
        STAIRS.replace('.', ".,").replace("13", ",,\n13,,,"),
        STAIRS.replace('.', "\".\";").replace("13", "\"13\";;"),
    ] {
        assert!(looks_like_field(&saved));
        assert_eq!(read_judge_file(&saved), Ok((stairs.clone(), limit)));
    }
    assert_eq!(
        read_judge_file(&STAIRS.replace("13", "")),
        Ok((stairs, None))
    );
    assert!(!looks_like_field(
        "you too\n2 25\n.........................\n1........................"
    ));
}

#[test]
fn a_faulty_field_is_refused_with_its_line() {
    for (text, message) in [
        (
            STAIRS.replace('u', "U"),
            "line 22, column 4: unexpected character 'U'",
        ),
        (
            format!("\n{}", STAIRS.replacen('.', "", 1)),
            "line 2: a field's row has 25 cells",
        ),
        (
            STAIRS.replacen('.', "u", 1),
            "line 22, column 4: a second robot",
        ),
        (
            STAIRS.replacen('\n', "", SIDE - 1).replace('u', "U"),
            "line 1, column 529: unexpected character 'U'",
        ),
        (
            STAIRS.replacen('\n', "", SIDE - 1)[1..].into(),
            "line 1: a field on one line has 625 cells, but this one has 624",
        ),
        (
            STAIRS
                .replacen('\n', "", SIDE - 1)
                .replace("13", "13 bytes"),
            "line 2: the line after the rows",
        ),
        (STAIRS.replace('u', "."), "the field has no robot"),
        (STAIRS.replace('o', "."), "the field has no white pad"),
        (
            STAIRS[SIDE + 1..].into(),
            "a field has 25 rows, but this one has 24",
        ),
        (
            STAIRS.replace("13", "..\n13"),
            "line 26: a field has 25 rows, but this one has 26",
        ),
        (
            STAIRS.replace("13", "13 bytes"),
            "line 26: the line after the rows",
        ),
        (
            STAIRS.replace("13", "0"),
            "line 26: the line after the rows",
        ),
    ] {
        let error = read_judge_file(&text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

/// The text with a few characters put in or replaced.
fn mutated(
    text: impl Strategy<Value = String>,
    pieces: &'static str,
) -> impl Strategy<Value = String> {
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..2usize, pieces), 1..4);
    (text, edits).prop_map(|(text, edits)| {
        let mut letters: Vec<char> = text.chars().collect();
        for (place, removed, inserted) in edits {
            let at = place.index(letters.len() + 1);
            letters.splice(at..letters.len().min(at + removed), inserted.chars());
        }
        letters.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn fuzz_a_program_runs_or_has_a_fault_within_it(source in prop_oneof![
        any::<String>(),
        "[abslrXY0-9(),:+\n\r -]{0,24}",
        mutated(prop::sample::select(cases().map(|case| case.0).collect::<Vec<_>>()), "[abslrXYA0-9(),:+\n\r ñ-]?"),
    ]) {
        match Program::parse(&source) {
            Ok(program) => {
                let mut interpreter = Interpreter::new(program);
                for (command, span) in std::iter::from_fn(|| interpreter.next_command().ok()).take(99) {
                    prop_assert_eq!(&source[span], command.letter().to_string());
                }
            }
            Err(error) => {
                let (_, line) = lines(&source).nth(error.line - 1).unwrap();
                let pointed_at: String = line.chars().skip(error.column - 1).take(1).collect();
                prop_assert_eq!(pointed_at, source[error.span].replace(['\n', '\r'], ""));
            }
        }
    }

    #[test]
    fn fuzz_a_field_is_written_back_or_refused_safely(text in prop_oneof![
        any::<String>(),
        mutated(Just(STAIRS.to_owned()), "[.o*xu0-9\n\r \u{1b}ñ]?"),
    ]) {
        match read_judge_file(&text) {
            Ok((field, _)) => {
                prop_assert!(looks_like_field(&text));
                prop_assert_eq!(Field::parse(&field.rows()), Ok(field));
            }
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
