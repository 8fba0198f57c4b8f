//! What the saves of earlier releases keep on today's line.

use super::*;
use crate::pack::SHIPPED;
use crate::save::Document;

#[test]
fn a_level_of_the_campaign_has_changed_only_if_a_release_had_the_board_that_was_won() {
    let released = shipped_packs().swap_remove(0);
    let redrawn = |tiles| {
        let mut pack = released.clone();
        pack.levels[0].content = board(tiles);
        pack
    };
    let (today, strangers) = ([redrawn("0 2/1 3")], redrawn("1 2/0 3"));
    for (played, has_changed) in [(&released, true), (&strangers, false)] {
        let mut progress = Progress::default();
        progress.win(&place_of(played, &played.levels[0]), Stars::ALL, false);
        let journey = journey(&today, &progress);
        let listing = journey.packs().next().unwrap();
        assert_eq!(
            journey.has_changed(listing, &today[0].levels[0]),
            has_changed
        );
        assert_eq!(journey.tally(&today[0]).main.won, 0);
        let opened = open(&today, &progress) != open(&today, &Progress::default());
        assert_eq!(opened, has_changed);
    }
}

#[test]
fn the_game_knows_the_board_of_every_shipped_level() {
    let mut lacking = String::new();
    for pack in shipped_packs() {
        for level in &pack.levels {
            let (ids, board) = (
                format!("{} {} ", pack.id, level.id),
                place_of(&pack, level).board,
            );
            let is_known = results::released_boards(&pack.id, &level.id).any(|it| it == board);
            if !is_known {
                lacking += &format!("{ids}{board}\n");
            }
        }
    }
    assert!(
        lacking.is_empty(),
        "add to src/journey/released_boards.txt:\n{lacking}"
    );
}

#[test]
fn a_released_save_keeps_its_countries_and_postcards_when_their_levels_move_to_depots() {
    let renamed = |id, levels, depot: &str| {
        let mut pack = pack(id, levels, None);
        pack.levels.last_mut().unwrap().id = depot.into();
        pack
    };
    let packs = [
        renamed("canada", "MMMMd", "jasper"),
        renamed("united-states", "MMMd", "snake-river"),
        renamed("mexico", "Md", "chihuahua"),
    ];
    let canada = "first-spike yukon-morning good-neighbours peace-river jasper kicking-horse-pass spiral-tunnels";
    let wins = canada
        .split(' ')
        .map(|id| format!("{id:?}: (stars: 3, unaided: false),"));
    let old = format!(
        r#"(format: 2, records: {{"canada": {{{}}}}}, last_seen: (pack: "united-states", level: "marias-pass", board: "a"))"#,
        String::from_iter(wins)
    );
    let mut progress = Progress::read_older(&old, 2).unwrap();
    progress.claim(&journey(&packs, &progress.clone()).claimants());
    assert_eq!(open(&packs, &progress), "ooooo o--o --");
    let journey = journey(&packs, &progress);
    let earned = Vec::from_iter(journey.packs().map(|at| journey.is_earned(at)));
    assert_eq!(earned, [true, false, false]);
    assert_eq!(journey.tally(&packs[0]).depot.stars, 3);
    assert_eq!(
        (progress.last_seen(), journey.current()),
        (None, Some(at("canada", 0)))
    );
}

fn shipped_packs() -> Vec<Pack> {
    let mut files: Vec<_> = SHIPPED.files().collect();
    files.sort_by_key(|file| file.path());
    let read = |file: &include_dir::File| Pack::parse("shipped.ron", file.contents()).unwrap();
    files.into_iter().map(read).collect()
}

#[test]
fn whatever_a_save_of_format_1_had_open_is_open_on_the_shipped_lines() {
    let packs = shipped_packs();
    let old = r#"(format: 1, records: {"argentina": {"open-pampa": (stars: 1, unaided: false)}})"#;
    let progress = Progress::read_older(old, 1).unwrap();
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
    // Nine countries, eight levels of the tenth, and three of each side line, besides those that format 2 added.
    assert!(kept >= 116 + 8 + 3 + 3);
}

/// The list also pins the boards of that line.
#[test]
fn however_far_a_save_of_format_3_had_come_it_keeps_its_stars_postcards_and_open_levels() {
    let packs = shipped_packs();
    let mut stops = Vec::new();
    for row in include_str!("../../save/progress/campaign_3.txt").lines() {
        let (pack, levels) = row.split_once(' ').unwrap();
        let pack = packs.iter().find(|it| it.id == pack).unwrap();
        for word in levels.split(' ') {
            let (id, board) = word.trim_start_matches('+').split_once('=').unwrap();
            let index = pack.levels.iter().position(|it| it.id == id).expect(id);
            assert_eq!(place_of(pack, &pack.levels[index]).board, board, "{id}");
            stops.push((pack, index, word.starts_with('+')));
        }
    }
    let main = Vec::from_iter((0..stops.len()).filter(|&number| !stops[number].2));
    let mut played = Progress::default();
    for (number, &won) in main.iter().enumerate() {
        let (pack, index, _) = stops[won];
        played.win(&place_of(pack, &pack.levels[index]), Stars::ALL, false);
        let progress = Progress::read_older(&ron::to_string(&played).unwrap(), 3).unwrap();
        let journey = journey(&packs, &progress);
        let next = main.get(number + 1).map_or(stops.len(), |&next| next);
        let ahead = main.iter().skip(number + 1).take(3).copied();
        for (pack, index, _) in (0..next).chain(ahead).map(|open| stops[open]) {
            let is_open = journey.is_open(&at(&pack.id, index));
            assert!(is_open, "{} after {number}", pack.levels[index].id);
        }
        let listing = journey.packs().find(|it| it.pack.id == pack.id).unwrap();
        let was_finished = stops.get(next).is_none_or(|next| next.0.id != pack.id);
        assert_eq!(journey.is_earned(listing), was_finished, "{number}");
        assert!(journey.record(pack, &pack.levels[index]).is_some());
    }
}
