//! The text of the files, as the game writes it and as people edit it.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;

const PROGRESS: &str = include_str!("../../../tests/formats/progress-1.ron");
const PROGRESS_2: &str = include_str!("../../../tests/formats/progress-2.ron");
const SETTINGS: &str = include_str!("../../../tests/formats/settings-1.ron");

fn opened<T: Document>(contents: impl AsRef<[u8]>) -> (T, Option<Notice>) {
    let folder = Folder::new();
    folder.write(&format!("{}.ron", T::NAME), contents);
    let (store, notice) = folder.open::<T>();
    (store.get().clone(), notice)
}

#[test]
fn progress_of_format_1_opens_whole() {
    let mut progress = Progress::default();
    progress.win("canada", "first-line", Stars::ALL, false);
    progress.win("canada", "ñandú \"2\"", Stars::at_most(0), false);
    progress.solve_with("survey", "stairs", 13, "a:ssr\nb:sasaaab\nb");
    progress.write_program("survey", "stairs", "a:ss\na");
    leave_crates(&mut progress, &["L", "D"]);
    // What any save of that format with these wins has open.
    let wins = r#"(format: 1, records: {"canada": {"first-line": (stars: 0, unaided: false)}})"#;
    progress.merge(&Progress::default(), document::parse(wins).unwrap());
    assert_eq!(opened(PROGRESS), (progress, None));
}

#[test]
fn progress_of_format_2_opens_whole_and_is_written_as_it_stands() {
    let (progress, notice) = opened::<Progress>(PROGRESS_2);
    assert_eq!(notice, None);
    let place = Place::new("canada", "two-trains", "a code");
    let left = progress.unfinished(&place).unwrap();
    assert_eq!((left.moves.len(), left.done), (2, 1));
    assert_eq!(left.marks.crossed_out, [0, 2].into());
    assert_eq!(left.marks.pencilled, [(1, 7)].into());
    assert!(progress.was_helped(&place));
    assert_eq!(progress.last_seen().unwrap().pack, ENDLESS);
    assert_eq!(
        progress.endless_run(),
        Run {
            current: 1,
            best: 4
        }
    );
    assert_eq!(progress.streak(["2027-02-01", "2027-01-31"]), 2);
    assert!(progress.was_scene_shown("canada") && progress.is_kept_open("canada", "first-line"));
    assert_eq!(document::to_text(&progress).unwrap(), PROGRESS_2);
}

#[test]
fn settings_of_format_1_open_whole_however_they_are_saved() {
    let settings = Settings {
        format: Default::default(),
        language: Some("es".into()),
        effects_volume: 9,
        music_volume: 0,
        reduced_motion: true,
        interface_percent: 125,
        window_size: (1920, 1080),
        full_screen: true,
        keys: [("undo".into(), "U".into())].into(),
        endless_difficulty: 8,
    };
    let notepad = format!("\u{feff}{}", SETTINGS.replace('\n', "\r\n"));
    for bytes in [
        SETTINGS.into(),
        notepad.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        notepad.into_bytes(),
        format!("// Mine.\n{SETTINGS}").replace('\n', "\r").into(),
        [b"// M\xfasica\n", SETTINGS.as_bytes()].concat(),
    ] {
        assert_eq!(opened(bytes), (settings.clone(), None));
    }
}

#[test]
fn missing_settings_take_their_defaults_and_numbers_are_brought_into_range() {
    let text = "(effects_volume: 999, music_volume: -1, interface_percent: 112.6, window_size: (0, 1e30), endless_difficulty: 0)";
    let settings = Settings {
        effects_volume: 10,
        music_volume: 0,
        interface_percent: 113,
        window_size: (360, 4320),
        endless_difficulty: 1,
        ..Settings::default()
    };
    assert_eq!(opened(text), (settings, None));
}

#[test]
fn a_slip_in_the_settings_is_named() {
    for (text, named) in [
        (&b"(\r\nmusic_volum: 1)"[..], "music_volum"),
        (b"(music_volume: 1,\nmusic_volume: 2)", "music_volume"),
        (b"(\nkeys: {\"undo\": \"\xd1\"})", "UTF-8"),
        (
            b"(keys: {\"undo\": \"U\",\n\"undo\": \"V\"})",
            "repeated key \"undo\"",
        ),
    ] {
        let (_, Some(Notice::Damaged { cause, .. })) = opened::<Settings>(text) else {
            panic!("{named} passed");
        };
        assert!(
            cause.starts_with("line 2: ") && cause.contains(named),
            "{cause}"
        );
    }
}

#[test]
fn a_repeated_pack_or_level_is_damage_and_no_lost_star() {
    let won = "(stars: 3, unaided: true)";
    for records in [
        format!(r#"{{"a": {{"b": {won}}}, "a": {{}}}}"#),
        format!(r#"{{"b": {{"a": {won}, "a": (stars: 0, unaided: false)}}}}"#),
    ] {
        let text = format!("(format: 1, records: {records})");
        let cause = document::parse::<Progress>(&text).unwrap_err();
        assert_eq!(cause, "line 1: repeated key \"a\"");
    }
}

#[test]
fn absurd_nesting_is_only_damage() {
    for opening in ["(", "[", "(a:", "{1:", "Some(", "/*"] {
        let text = format!("(resume: {}", opening.repeat(100_000));
        let (_, notice) = opened::<Progress>(text);
        assert!(matches!(notice, Some(Notice::Damaged { .. })), "{opening}");
    }
}

/// Whatever reads must survive being written and read again.
fn check_text<T: Document + std::fmt::Debug>(text: &str) {
    if let (false, Ok(value)) = (document::is_newer::<T>(text), document::parse::<T>(text)) {
        let written = document::to_text(&value).unwrap();
        assert_eq!(document::parse(&written), Ok(value));
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded(256))]

    #[test]
    fn fuzz_saves_with_arbitrary_text(text in r#"(\PC|[(){}\[\],:"\\\n]|format|resume|keys){0,40}"#) {
        check_text::<Progress>(&text);
        check_text::<Settings>(&text);
    }

    #[test]
    fn fuzz_saves_with_mutations(at: Index, cut in 0..6usize, patch in r#"[ -~\n\x00ñ]{0,3}|[0-9]{1,30}"#) {
        let mutated = |sample: &str| {
            let mut chars: Vec<char> = sample.chars().collect();
            let start = at.index(chars.len() - cut);
            chars.splice(start..start + cut, patch.chars());
            String::from_iter(chars)
        };
        check_text::<Progress>(&mutated(PROGRESS));
        check_text::<Progress>(&mutated(PROGRESS_2));
        check_text::<Settings>(&mutated(SETTINGS));
    }

    #[test]
    fn fuzz_saves_keep_any_text_as_it_is(chars: Vec<char>) {
        let text = String::from_iter(chars) + "\u{fffd}\r\n";
        let mut progress = Progress::default();
        progress.solve_with(&text, &text, 1, &text);
        let written = document::to_text(&progress).unwrap();
        prop_assert_eq!(document::parse(&written), Ok(progress));
    }
}
