//! The text of the files, as the game writes it and as people edit it.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;

const PROGRESS: &str = include_str!("../../../tests/formats/progress-1.ron");
const PROGRESS_2: &str = include_str!("../../../tests/formats/progress-2.ron");
const PROGRESS_3: &str = include_str!("../../../tests/formats/progress-3.ron");
const PROGRESS_4: &str = include_str!("../../../tests/formats/progress-4.ron");
const SETTINGS: &str = include_str!("../../../tests/formats/settings-1.ron");

fn opened<T: Document>(contents: impl AsRef<[u8]>) -> (T, Option<Notice>) {
    let folder = Folder::new();
    folder.write(&format!("{}.ron", T::NAME), contents);
    let (store, notice) = folder.open::<T>();
    (store.get().clone(), notice)
}

#[test]
fn progress_of_format_1_opens_whole() {
    let (progress, notice) = opened::<Progress>(PROGRESS);
    assert_eq!(notice, None);
    let result = |level| {
        progress
            .record(&at("canada", level))
            .map(|it| (it.stars.count(), it.unaided))
    };
    assert_eq!(
        ["first-line", "ñandú \"2\""].map(result),
        [Some((3, true)), Some((0, false))]
    );
    assert_has_the_stairs(&progress);
    assert_left_crates(&progress, &["L", "D"]);
}

#[track_caller]
fn assert_has_the_stairs(progress: &Progress) {
    let stairs = Programs {
        latest: "a:ss\na".into(),
        shortest: Some((13, "a:ssr\nb:sasaaab\nb".into())),
    };
    assert_eq!(progress.programs(&at("survey", "stairs")), Some(&stairs));
}

#[test]
fn progress_of_format_2_opens_whole() {
    assert_opens_whole(PROGRESS_2, Place::new("canada", "two-trains", "a code"));
}

#[test]
fn progress_of_format_4_is_written_as_it_stands() {
    let progress = assert_opens_whole(PROGRESS_4, at("canada", "two-trains"));
    assert_eq!(document::to_text(&progress).unwrap(), PROGRESS_4);
}

#[test]
fn progress_of_format_3_opens_whole() {
    let progress = assert_opens_whole(PROGRESS_3, at("canada", "two-trains"));
    let stars = |board| progress.record(&Place::in_pack("canada", "first-line", board));
    assert_eq!(
        [2, 3].map(|board| Some(stars(board)?.stars.count())),
        [Some(1), None]
    );
    assert_eq!(progress.streak(["2027-02-02", "2027-02-01"]), 2);
    assert_eq!(progress.endless_deal().unwrap().difficulty, 4);
    assert!(progress.ideas_found().eq(["hold"]) && progress.fresh_boards_won("hold") == 1);
    assert!(progress.was_shown("siding") && progress.has_kept_postcard("canada"));
}

/// What the samples of format 2 and later all hold.
fn assert_opens_whole(sample: &str, place: Place) -> Progress {
    let (progress, notice) = opened::<Progress>(sample);
    assert_eq!(notice, None);
    assert!(
        progress
            .record(&at("canada", "first-line"))
            .unwrap()
            .unaided
    );
    assert_has_the_stairs(&progress);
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
    progress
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
        let text = format!("(format: 1, resume: {}", opening.repeat(100_000));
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
        check_text::<Progress>(&mutated(PROGRESS_3));
        check_text::<Progress>(&mutated(PROGRESS_4));
        check_text::<Settings>(&mutated(SETTINGS));
    }

    #[test]
    fn fuzz_saves_keep_any_text_as_it_is(chars: Vec<char>) {
        let text = String::from_iter(chars) + "\u{fffd}\r\n";
        let mut progress = Progress::default();
        progress.solve_with(&at(&text, &text), 1, &text);
        let written = document::to_text(&progress).unwrap();
        prop_assert_eq!(document::parse(&written), Ok(progress));
    }
}
