mod released;

use std::path::Path;

use super::*;
use crate::pack::{Content, Level, Line, Pack};
use crate::save::Progress;
use crate::score::Stars;

/// Levels are named by their index; `M` is a main one, `s` a siding and `d` in the depot. A user's pack has an id that
/// starts with `my`, or an author.
fn pack(id: &str, levels: &str, after: Option<&str>) -> Pack {
    let levels = levels.chars().enumerate().map(|(index, kind)| {
        let mut level = Level::new(index.to_string(), board("1 2/0 3"));
        (level.siding, level.depot) = (kind == 's', kind == 'd');
        level
    });
    let mut pack = Pack::new(id, levels.collect());
    pack.after = after.map(String::from);
    pack
}

fn board(tiles: &str) -> Content {
    Content::Slide(crate::slide::Puzzle::new(tiles.parse().unwrap(), None).unwrap())
}

fn key(pack: &Pack) -> &str {
    pack.author.as_deref().unwrap_or(&pack.id)
}

fn journey<'a>(packs: &'a [Pack], progress: &'a Progress) -> Journey<'a, &'a str> {
    let listings = packs.iter().map(|pack| Listing {
        key: key(pack),
        pack,
        folder: key(pack).starts_with("my").then_some(Path::new("packs")),
        is_unlocked: key(pack) == "my-played",
    });
    Journey::new(listings, progress)
}

fn place(id: &str, index: usize) -> crate::save::Place {
    let pack = pack(id, &"M".repeat(index + 1), None);
    place_of(&pack, &pack.levels[index])
}

fn half_play(progress: &mut Progress, place: &crate::save::Place) {
    progress.edit_unfinished(place, |left| {
        (left.moves, left.done) = (vec!["U".into()], 1)
    });
}

fn won(levels: &[(&str, usize)]) -> Progress {
    let mut progress = Progress::default();
    for &(pack, index) in levels {
        progress.win(&place(pack, index), Stars::at_most(2), false);
    }
    progress
}

/// A word for each pack, with `o` for an open level.
fn open(packs: &[Pack], progress: &Progress) -> String {
    let journey = journey(packs, progress);
    let word = |pack: &Pack| {
        let open = journey.open_levels(&key(pack)).into_iter();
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
    assert_eq!(journey(&packs, &progress).unconcluded(), None);
    assert_eq!(journey(&packs, &progress).current(), Some(at("a", 3)));
    progress.win(&place("a", 3), Stars::ALL, false);
    assert_eq!(journey(&packs, &progress).unconcluded(), Some(at("a", 4)));
    progress.note_scene_shown(&journey(&packs, &progress).scene_due(&"a").unwrap());
    progress.look_at(&place("a", 2));

    let journey = journey(&packs, &progress);
    assert_eq!(
        (journey.scene_due(&"a"), journey.unconcluded()),
        (None, None)
    );
    assert_eq!(journey.current(), Some(at("a", 2)));
    let Tally { main, sidings, .. } = journey.line_tally(Line::Main);
    assert_eq!((main.stars, main.possible_stars(), main.medals), (7, 21, 1));
    assert_eq!((main.left(), sidings.left(), sidings.stars), (4, 4, 2));
}

#[test]
fn the_ending_is_due_until_it_has_been_shown() {
    let (packs, mut progress) = (countries(), won(&[("b", 4)]));
    assert_eq!(journey(&packs, &progress).unconcluded(), Some(at("b", 4)));
    progress.note_shown(&Progress::ending_after("b", "4"));
    assert_eq!(journey(&packs, &progress).unconcluded(), None);
}

#[test]
fn a_pack_with_the_id_of_a_mode_shares_nothing_with_it() {
    let (packs, mut progress) = ([pack("shuffle", "MM", None)], Progress::default());
    progress.win(
        &crate::save::Place::on_any_board("shuffle", "1"),
        Stars::ALL,
        false,
    );
    assert_eq!(journey(&packs, &progress).tally(&packs[0]).main.won, 0);
}

#[test]
fn a_depot_opens_with_its_country_and_counts_for_nothing_on_the_line() {
    let packs = [pack("a", "MdMsMd", None), pack("b", "MMdd", None)];
    assert_eq!(open(&packs, &won(&[])), "ooo-oo ----");
    assert_eq!(open(&packs, &won(&[("a", 5)])), "ooo-oo ----");
    let progress = won(&[("a", 0), ("a", 1)]);
    assert_eq!(open(&packs, &progress), "ooo-oo o-oo");
    let journey = journey(&packs, &progress);
    let Tally { main, depot, .. } = journey.line_tally(Line::Main);
    assert_eq!(
        (main.stars, main.levels, depot.stars, depot.levels),
        (2, 5, 2, 4)
    );
    let next = [0, 1, 5].map(|index| journey.next(&at("a", index)));
    assert_eq!(
        next,
        [Next::Level(at("a", 2)), Next::Level(at("a", 5)), Next::Map]
    );
    assert_eq!(journey.next(&at("b", 1)), Next::Ending(Some(Line::Main)));
    let numbers = Vec::from_iter(numbers(&packs[0].levels).map(|it| it.to_string()));
    assert_eq!(numbers, ["1", "D1", "2", "2a", "3", "D2"]);
}

#[test]
fn a_lock_names_the_win_that_opens_it() {
    let packs = [pack("a", "MMsM", None), pack("b", "MMd", None)];
    let progress = Progress::default();
    let journey = journey(&packs, &progress);
    assert_eq!(journey.locks(&"a")[2], Some(Lock::Siding(at("a", 1))));
    let locks = [
        Lock::Ahead(at("a", 0)),
        Lock::Ahead(at("a", 1)),
        Lock::Depot,
    ];
    assert_eq!(journey.locks(&"b"), locks.map(Some));
    assert!(open(&packs, &won(&[("a", 1)])).ends_with("ooo"));
}

#[test]
fn continue_goes_to_a_half_played_level_even_in_a_depot_or_else_along_the_line() {
    let (packs, mut progress) = ([pack("a", "MMdd", None)], won(&[("a", 0)]));
    progress.look_at(&place("a", 3));
    assert_eq!(journey(&packs, &progress).current(), Some(at("a", 1)));
    half_play(&mut progress, &place("a", 2));
    assert_eq!(journey(&packs, &progress).current(), Some(at("a", 2)));
    half_play(&mut progress, &place("a", 3));
    assert_eq!(journey(&packs, &progress).current(), Some(at("a", 3)));
}

fn in_order(id: &str) -> Pack {
    Pack {
        in_order: true,
        ..pack(id, "MsMMMMd", None)
    }
}

#[test]
fn a_users_pack_may_open_in_order_unless_it_was_given_to_play() {
    let packs = [in_order("my"), in_order("my-other"), in_order("my-played")];
    assert_eq!(open(&packs, &won(&[("my", 0)])), "ooooo-o o-oo--o ooooooo");
}

#[test]
fn a_changed_board_is_unwon_and_says_so_and_what_it_opened_stays_open() {
    let (mut packs, progress) = ([in_order("my")], won(&[("my", 0)]));
    let state = |packs: &[Pack]| {
        let journey = journey(packs, &progress);
        let has_changed = journey.has_changed(journey.listing(&"my").unwrap(), &packs[0].levels[0]);
        (
            journey.tally(&packs[0]).main.stars,
            has_changed,
            open(packs, &progress),
        )
    };
    packs[0].levels[0].content = board("0 2/1 3");
    assert_eq!(state(&packs), (0, true, "ooooo-o".into()));
    packs[0].levels[0].content = board("1 2/0 3");
    assert_eq!(state(&packs), (2, false, "ooooo-o".into()));
}

#[test]
fn two_packs_with_one_id_do_each_other_no_harm() {
    let mut mine = in_order("a");
    (mine.author, mine.levels[0].content) = (Some("my".into()), board("0 2/1 3"));
    let packs = [pack("a", "MsMMM", None), mine];
    let mut progress = Progress::default();
    progress.win(&place_of(&packs[1], &packs[1].levels[0]), Stars::ALL, false);
    assert_eq!(open(&packs, &progress), "o-oo- ooooo-o");
    assert_eq!(open(&packs[..1], &progress), "o-oo-");
    assert_eq!(open(&packs, &won(&[("a", 0)])), "ooooo o-oo--o");
    progress.look_at(&place_of(&packs[1], &packs[1].levels[0]));
    assert_eq!(journey(&packs, &progress).current(), Some(at("my", 0)));
    assert_eq!(journey(&packs[..1], &progress).last_seen(), None);
}

#[test]
fn a_users_pack_at_the_end_of_the_line_gives_its_ending_only_once_the_rest_is_won() {
    let packs = [pack("a", "Ms", None), pack("my", "M", Some("a"))];
    let (alone, all) = (won(&[("my", 0)]), won(&[("a", 0), ("my", 0)]));
    let next = |progress| journey(&packs, progress).next(&at("my", 0));
    assert_eq!(next(&alone), Next::Ending(None));
    assert_eq!(next(&all), Next::Ending(Some(Line::Main)));
}
