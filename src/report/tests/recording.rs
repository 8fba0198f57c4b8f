use std::io;

use proptest::prelude::*;

use super::*;
use crate::attempt::Attempt;
use crate::report::journal::MAX_WEIGHT;
use crate::report::limits::{MAX_MOVES_BYTES, MAX_TRIES};
use crate::save::{Disk, Document, Home, Saver, Storage};
use crate::score::{Energy, Outcome};

fn recorder() -> Recorder {
    Recorder::new(played(0, 0, &[]))
}

fn written(recorder: &Recorder) -> Vec<&str> {
    let tries = recorder.played().tries.iter();
    tries.map(|it| it.moves.as_str()).collect()
}

#[test]
fn a_restart_and_a_win_end_a_try_and_leaving_does_not() {
    let mut recorder = recorder();
    recorder.pass(700);
    recorder.follow(&["a", "b"]);
    recorder.hint();
    recorder.pass(50);
    let mut recorder = Recorder::new(recorder.played().clone());
    recorder.begin(false);
    recorder.follow(&["a", "c"]);
    recorder.begin(true);
    recorder.follow(&[]);
    recorder.follow(&["d"]);
    recorder.win();
    recorder.hint();
    recorder.pass(9000);
    assert_eq!(written(&recorder), ["a, b, undo, c", "d"]);
    recorder.begin(true);
    recorder.follow(&["e"]);
    let tries = recorder.played().tries.iter();
    let figures = Vec::from_iter(tries.map(|it| (it.first_ms, it.ms, it.hints, it.won)));
    let expected = [(700, 750, 1, false), (0, 0, 0, true), (0, 0, 1, false)];
    assert_eq!(figures, expected);
}

#[test]
fn a_board_keeps_its_first_try_and_its_first_win_within_the_limits() {
    let mut recorder = recorder();
    for number in 0..100 {
        recorder.begin(true);
        recorder.follow(&[&number.to_string()]);
        if number >= 5 {
            recorder.win();
        }
    }
    let tries = written(&recorder);
    assert_eq!((tries.len(), &tries[..2]), (MAX_TRIES, &["0", "5"][..]));
    assert_eq!((tries.last(), recorder.played().dropped), (Some(&"99"), 60));
    for _ in 0..20_000 {
        recorder.follow(&["1 1 right"]);
        recorder.follow(&[]);
    }
    assert!(
        written(&recorder)
            .iter()
            .all(|it| it.len() <= MAX_MOVES_BYTES)
    );
    assert!(recorder.played().weight() < MAX_WEIGHT / 3);
}

#[test]
fn a_full_journal_forgets_the_board_played_longest_ago() {
    let (mut journal, pack) = (Journal::default(), pack());
    journal.keep(played(0, 1, &[BEST]));
    journal.keep(played(1, 1, &[""]));
    for number in 0..30 {
        let level = number.to_string();
        let long = played(0, 1, &[&"x".repeat(MAX_WEIGHT / 20)]);
        journal.keep(Played { level, ..long });
        journal.keep(played(1, 1, &[""]));
    }
    assert_eq!(journal.report([&pack]).levels, [played(1, 1, &[""])]);
}

#[test]
fn a_report_has_nothing_of_another_pack_with_the_same_ids() {
    let (mut journal, mut other) = (Journal::default(), pack());
    journal.keep(played(0, 1, &[BEST]));
    other.levels[0].content = other.levels[1].content.clone();
    assert_eq!(journal.report([&other]).levels, []);
}

#[test]
fn two_windows_keep_each_others_play() {
    let home = tempfile::tempdir().unwrap();
    let open = || Saver::<Journal>::open(Disk::new(&Home::at(home.path()))).0;
    let (mut one, mut other) = (open(), open());
    one.update(|it| it.keep(played(0, 1, &["a", "b"])));
    other.update(|it| it.keep(played(0, 2, &["c"])));
    other.update(|it| it.keep(played(2, 2, &["L"])));
    assert_eq!((one.flush(), other.flush()), (None, None));
    let both = [played(0, 1, &["a", "b"]), played(2, 2, &["L"])];
    assert_eq!(open().get().report([&pack()]).levels, both);
}

/// A folder that is written as a browser's storage is.
struct Page(Disk);

impl Storage for Page {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.0.write(name, text)
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.copy(from, to)
    }

    fn exists(&self, name: &str) -> bool {
        self.0.exists(name)
    }

    fn holds_up_the_window(&self) -> bool {
        true
    }
}

#[test]
fn a_browser_writes_only_the_boards_in_play_and_loses_none() {
    let home = tempfile::tempdir().unwrap();
    let open = || Saver::<Journal>::open(Page(Disk::new(&Home::at(home.path())))).0;
    let whole = || std::fs::read(home.path().join("plays.ron")).ok();
    let (mut saver, mut whole_writes) = (open(), 0);
    for number in 0..30 {
        let (level, before) = ((number / 3).to_string(), whole());
        let play = played(0, 1, &[&"x".repeat(number)]);
        saver.update(|it| it.keep(Played { level, ..play }));
        assert_eq!(saver.flush(), None);
        assert_eq!(open().get(), saver.get());
        whole_writes += usize::from(whole() != before);
    }
    assert_eq!(whole_writes, 3);
}

#[test]
fn a_journal_of_the_first_format_opens_whole() {
    let (journal, _) = Journal::read(include_str!("../../../tests/formats/plays-1.ron")).unwrap();
    let sent = Reading::of(include_str!("../../../tests/formats/report-1.json"));
    assert_eq!(sent.reports, [journal.report([&pack()])]);
}

proptest! {
    #![proptest_config(crate::seeded::seeded(60))]

    #[test]
    fn fuzz_any_play_replays_and_is_one_player_whenever_it_is_reported(
        deeds in prop::collection::vec((0..12, 0..99usize, 1..3000u32), 1..80),
    ) {
        let board = pack().levels[0].content.railway().unwrap().board().clone();
        let (mut attempt, mut recorder) = (Attempt::new(board, Energy(2)), recorder());
        let mut reports = Vec::new();
        for (deed, choice, ms) in deeds {
            recorder.pass(ms);
            let moves = Vec::from_iter(attempt.position().legal_moves());
            match deed {
                0 => drop(attempt.step_back()),
                1 => drop(attempt.step_forward()),
                2 => recorder.hint(),
                3 => {
                    attempt.restart();
                    recorder.begin(true);
                }
                4 => {
                    recorder.give_up();
                    recorder = Recorder::new(recorder.played().clone());
                }
                5 | 6 => drop(steps(BEST).all(|step| take_step(&mut attempt, step))),
                _ => drop(attempt.play(moves[choice % moves.len()])),
            }
            recorder.follow(&attempt.written_moves());
            if let Some(Outcome::Won(_)) = attempt.outcome() {
                recorder.win();
                attempt.restart();
            }
            reports.extend(Some(recorder.played().clone()).filter(|it| !it.tries.is_empty()));
        }
        for pile in [pile_of(reports.clone()), pile_of(reports.iter().rev().cloned())] {
            for board in pile.boards() {
                prop_assert_eq!(Vec::from_iter(board.plays.iter().map(|it| &it.played)), [recorder.played()]);
                let ends = super::study::study(board).tries.concat().into_iter().map(|it| it.end);
                for (end, written) in ends.zip(&recorder.played().tries) {
                    prop_assert!(end.is_sound() && end.is_won() == written.won, "{written:?}: {end:?}");
                }
            }
        }
    }
}
