//! Saves of earlier formats.

use super::*;
use crate::save::progress::released::{CAMPAIGN_1, CAMPAIGN_2, CAMPAIGN_3, Stop, lines};

fn format_1(wins: &[(&str, &str)]) -> String {
    let records: String = wins
        .iter()
        .map(|(pack, level)| format!("{pack:?}: {{{level:?}: (stars: 2, unaided: false)}},"))
        .collect();
    format!("(format: 1, records: {{{records}}})")
}

fn format_2(wins: &[(&str, &str)]) -> String {
    format_1(wins).replace("format: 1", "format: 2")
}

fn open_in(save: &str, campaign: &'static str) -> Vec<Vec<&'static str>> {
    let progress: Progress = document::parse(save).unwrap();
    let open = |line: Vec<Stop>| {
        let open = line
            .into_iter()
            .filter(|it| progress.is_kept_open(it.pack, it.level));
        open.map(|stop| stop.level).collect()
    };
    lines(campaign).into_iter().map(open).collect()
}

#[test]
fn in_format_1_each_line_was_open_to_three_levels_past_its_furthest_win() {
    let all = lines(CAMPAIGN_1);
    assert_eq!(all.concat().len(), 175);
    let won = [all[0][40], all[2][1]].map(|stop| (stop.pack, stop.level));
    let open = open_in(&format_1(&won), CAMPAIGN_1);
    for ((line, open), count) in all.iter().zip(open).zip([44, 3, 5]) {
        assert!(line[..count].iter().all(|stop| open.contains(&stop.level)));
        assert!(!open.contains(&line[count + 10].level));
    }
}

#[test]
fn in_format_2_main_levels_were_open_three_ahead_and_sidings_behind_a_win() {
    assert_eq!(lines(CAMPAIGN_2).concat().len(), 255);
    let open = open_in(&format_2(&[("canada", "good-neighbours")]), CAMPAIGN_2);
    assert_eq!(
        open[0].join(" "),
        "first-spike yukon-morning good-neighbours first-line peace-river jasper kicking-horse-pass"
    );
    assert_eq!((open[1].len(), open[2].len()), (3, 3));
}

#[test]
fn in_format_3_only_a_win_on_the_campaigns_own_board_opened_or_finished_anything() {
    let line = lines(CAMPAIGN_3).remove(0);
    assert_eq!(line.len(), 79 + 17);
    let save = |board: fn(Stop) -> Place| {
        let mut progress = Progress::default();
        for &stop in line
            .iter()
            .filter(|it| it.pack == "canada" && !it.is_siding)
        {
            progress.win(&board(stop), crate::score::Stars::ALL, false);
        }
        (document::to_text(&progress).unwrap()).replace("format: 4", "format: 3")
    };
    let is_finished = |save: &str| {
        let progress: Progress = document::parse(save).unwrap();
        progress.has_kept_postcard("canada")
    };
    let own = save(Stop::place);
    assert_eq!(
        open_in(&own, CAMPAIGN_3)[0][8..].join(" "),
        "craigellachie crowsnest-pass whitefish pocatello cheyenne"
    );
    let redrawn = save(|stop| Place::in_pack(stop.pack, stop.level, 1));
    assert_eq!(open_in(&redrawn, CAMPAIGN_3)[0].len(), 3);
    assert!(is_finished(&own) && !is_finished(&redrawn));
}

#[test]
fn an_old_result_goes_to_the_boards_that_claim_it_and_to_no_later_one() {
    let folder = Folder::new();
    let old = r#"(format: 2, records: {"pack": {"a": (stars: 2, unaided: false)}},
        programs: {"pack": {"a": (latest: "s", shortest: (2, "ss"))}},
        unfinished: {"pack": {"a": (board: "code", moves: ["L"], done: 1, helped: true)}},
        last_seen: (pack: "pack", level: "a", board: "code"))"#;
    folder.write("progress.ron", old);
    let [played, namesake, redrawn] = [1, 2, 3].map(|board| Place::in_pack("pack", "a", board));
    let (mut store, mut other) = (folder.store::<Progress>(), folder.store::<Progress>());
    assert!(store.get().is_unclaimed("pack", "a"));
    let boards = [
        (namesake.clone(), "other".into()),
        (played.clone(), "code".into()),
    ];
    for window in [&mut store, &mut other] {
        window.update(|progress| progress.claim(&boards));
    }

    let progress: Progress = folder.saved();
    assert!(!progress.is_unclaimed("pack", "a"));
    let holds = |place| {
        [
            progress.record(place).is_some(),
            progress.programs(place).is_some(),
            progress.is_half_played(place),
        ]
    };
    assert_eq!(
        [&played, &namesake, &redrawn].map(holds),
        [[true; 3], [true, true, false], [false; 3]]
    );
    assert!(progress.was_helped(&played) && progress.last_seen() == Some(&played));
}

#[test]
fn a_pack_that_had_the_id_of_a_later_mode_keeps_its_stars() {
    let ids = [NOTEBOOK, DAILY_STATION, "pack:notebook"];
    let progress: Progress = document::parse(&format_2(&ids.map(|id| (id, "a")))).unwrap();
    assert_eq!(ids.map(|id| progress.won_in(&progress_key(id))), [1; 3]);
    assert_eq!(progress.won_in(NOTEBOOK), 0);
}

#[test]
fn the_first_change_writes_format_4_with_all_that_was_kept() {
    let folder = Folder::new();
    let old = format_1(&[("canada", "first-line"), (DAILY, "2026-12-24")]);
    folder.write("progress.ron", &old);
    let mut store = folder.store::<Progress>();
    assert_eq!(folder.read("progress.ron"), old.as_bytes());
    win(&mut store, "a", 1);
    assert!(
        folder
            .read("progress.ron")
            .starts_with(b"(\n    format: 4,")
    );
    let progress: Progress = folder.saved();
    assert_eq!(&progress, store.get());
    assert!(progress.is_kept_open("canada", "first-line"));
    assert_eq!(progress.streak(["2026-12-25", "2026-12-24"]), 1);
}

#[test]
fn a_pack_that_had_the_id_of_a_mode_keeps_its_stars_apart() {
    let old = format_1(&[(SHUFFLED, "crates"), (ENDLESS, "7"), (DAILY, "monday")]);
    let progress: Progress = document::parse(&old).unwrap();
    let won = |pack| (progress.won_in(pack), progress.won_in(&progress_key(pack)));
    assert_eq!(
        [SHUFFLED, ENDLESS, DAILY].map(won),
        [(0, 1), (1, 0), (0, 1)]
    );
}
