use std::path::Path;

use super::*;
use crate::pack::{Content, Level, Line, Pack, SHIPPED};
use crate::save::{Document, Place, Progress};
use crate::score::Stars;

/// Levels are named by their index; `M` is a main one and `s` a siding. A user's pack has an id that starts with `my`.
fn pack(id: &str, levels: &str, after: Option<&str>) -> Pack {
    let puzzle = crate::slide::Puzzle::new("1 2/0 3".parse().unwrap(), None).unwrap();
    let levels = levels.chars().enumerate().map(|(index, kind)| {
        let mut level = Level::new(index.to_string(), Content::Slide(puzzle));
        level.siding = kind == 's';
        level
    });
    let mut pack = Pack::new(id, levels.collect());
    pack.after = after.map(String::from);
    pack
}

fn journey<'a>(packs: &'a [Pack], progress: &'a Progress) -> Journey<'a, &'a str> {
    let listings = packs.iter().map(|pack| Listing {
        key: pack.id.as_str(),
        pack,
        folder: pack.id.starts_with("my").then_some(Path::new("packs")),
    });
    Journey::new(listings, progress)
}

fn won(levels: &[(&str, usize)]) -> Progress {
    let mut progress = Progress::default();
    for (pack, index) in levels {
        progress.win(pack, &index.to_string(), Stars::at_most(2), false);
    }
    progress
}

/// A word for each pack, with `o` for an open level.
fn open(packs: &[Pack], progress: &Progress) -> String {
    let journey = journey(packs, progress);
    let word = |pack: &Pack| {
        let open = journey.open_levels(&pack.id.as_str()).into_iter();
        String::from_iter(open.map(|is_open| if is_open { 'o' } else { '-' }))
    };
    Vec::from_iter(packs.iter().map(word)).join(" ")
}

fn at(pack: &str, index: usize) -> LevelRef<&str> {
    LevelRef {
        source: pack,
        index,
    }
}

fn countries() -> [Pack; 3] {
    [
        pack("a", "MssMMs", None),
        pack("b", "MsMMMs", None),
        pack("my", "MsM", None),
    ]
}

#[test]
fn three_main_levels_are_open_ahead_and_sidings_behind_a_win() {
    let open = |levels| open(&countries(), &won(levels));
    assert_eq!(open(&[]), "o--oo- ------ ooo");
    assert_eq!(open(&[("a", 0)]), "ooooo- o----- ooo");
    assert_eq!(open(&[("a", 4)]), "o--ooo o-oo-- ooo");
    // A siding, won through `play`, and a user's level open nothing.
    assert_eq!(open(&[("b", 5), ("my", 2)]), "o--oo- -----o ooo");
}

#[test]
fn next_and_the_ending_count_main_levels_only() {
    let (packs, progress) = (countries(), won(&[("b", 4)]));
    let journey = journey(&packs, &progress);
    for (from, next) in [
        (at("a", 0), Next::Level(at("a", 3))),
        (at("a", 1), Next::Level(at("a", 3))),
        (at("a", 4), Next::Level(at("b", 0))),
        (at("b", 4), Next::Ending(Some(Line::Main))),
        (at("b", 5), Next::Map),
        (at("my", 2), Next::Ending(None)),
        (at("gone", 0), Next::Map),
    ] {
        assert_eq!(journey.next(&from), next, "{from:?}");
    }
}

#[test]
fn a_pack_follows_the_one_that_it_names_and_holds_up_nobody() {
    let packs = [
        pack("a", "MM", None),
        pack("b", "MMMM", None),
        pack("my-second", "M", Some("my-first")),
        pack("my-lost", "M", Some("nowhere")),
        pack("my-first", "MMMM", Some("a")),
        pack("my-tail", "M", Some("my-egg")),
        pack("my-hen", "M", Some("my-egg")),
        pack("my-egg", "M", Some("my-hen")),
    ];
    let progress = won(&[("a", 1)]);
    assert!(open(&packs, &progress).starts_with("oo ooo- o o oooo"));
    let journey = journey(&packs, &progress);
    let on_line: Vec<_> = journey.line(Line::Main).map(|at| at.key).collect();
    assert_eq!(on_line, ["a", "my-first", "my-second", "b"]);
    let others: Vec<_> = journey.off_the_lines().map(|at| at.key).collect();
    assert_eq!(others, ["my-lost", "my-hen", "my-egg", "my-tail"]);
    assert_eq!(journey.next(&at("a", 1)), Next::Level(at("my-first", 0)));
    assert_eq!(journey.next(&at("my-second", 0)), Next::Level(at("b", 0)));
}

#[test]
fn a_country_is_finished_by_its_main_levels_and_its_scene_is_due_once() {
    let packs = countries();
    let mut progress = won(&[("a", 0), ("a", 1), ("a", 4)]);
    assert!(!journey(&packs, &progress).is_scene_due(&"a"));
    assert_eq!(journey(&packs, &progress).current(), Some(at("a", 3)));
    progress.win("a", "3", Stars::ALL, false);
    assert!(journey(&packs, &progress).is_scene_due(&"a"));
    progress.note_scene_shown("a");
    progress.look_at(&Place::new("a", "2", ""));

    let journey = journey(&packs, &progress);
    assert!(!journey.is_scene_due(&"a"));
    assert_eq!(journey.current(), Some(at("a", 2)));
    let total = journey.total();
    assert_eq!(
        (total.stars, total.possible_stars(), total.medals),
        (9, 45, 1)
    );
    assert_eq!((total.main_left(), total.sidings_left()), (6, 5));
}

#[test]
fn a_pack_with_the_id_of_a_mode_shares_nothing_with_it() {
    let tally = Tally::of(&pack("shuffle", "MM", None), &won(&[("shuffle", 1)]));
    assert_eq!(tally.won, 0);
}

#[test]
fn whatever_a_save_of_format_1_had_open_is_open_on_the_shipped_lines() {
    let mut files: Vec<_> = SHIPPED.files().collect();
    files.sort_by_key(|file| file.path());
    let read = |file: &include_dir::File| Pack::parse("shipped.ron", file.contents()).unwrap();
    let packs: Vec<_> = files.into_iter().map(read).collect();
    let old = r#"(format: 1, records: {"argentina": {"open-pampa": (stars: 1, unaided: false)}})"#;
    let progress = Progress::read_older(old).unwrap();
    let journey = journey(&packs, &progress);

    let mut kept = 0;
    for pack in &packs {
        for (level, is_open) in pack
            .levels
            .iter()
            .zip(journey.open_levels(&pack.id.as_str()))
        {
            let is_kept = progress.is_kept_open(&pack.id, &level.id);
            assert!(is_open || !is_kept, "{}", level.id);
            kept += usize::from(is_kept);
        }
    }
    // Nine countries, eight levels of the tenth, and three of each side line.
    assert_eq!(kept, 116 + 8 + 3 + 3);
}

#[test]
fn a_users_pack_at_the_end_of_the_line_gives_its_ending_only_once_the_rest_is_won() {
    let packs = [pack("a", "Ms", None), pack("my", "M", Some("a"))];
    let (alone, all) = (won(&[("my", 0)]), won(&[("a", 0), ("my", 0)]));
    let next = |progress| journey(&packs, progress).next(&at("my", 0));
    assert_eq!(next(&alone), Next::Ending(None));
    assert_eq!(next(&all), Next::Ending(Some(Line::Main)));
}
