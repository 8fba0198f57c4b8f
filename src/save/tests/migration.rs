//! Saves of format 1.

use super::*;

fn format_1(wins: &[(&str, &str)]) -> String {
    let records: String = wins
        .iter()
        .map(|(pack, level)| format!("{pack:?}: {{{level:?}: (stars: 2, unaided: false)}},"))
        .collect();
    format!("(format: 1, records: {{{records}}})")
}

#[test]
fn each_line_stays_open_to_three_levels_past_its_furthest_win() {
    let lines: Vec<_> = released::lines().collect();
    assert_eq!(lines.iter().map(Vec::len).sum::<usize>(), 175);
    let open = |wins: &[(&str, &str)]| {
        let progress: Progress = document::parse(&format_1(wins)).unwrap();
        let count = |line: &Vec<(&str, &str)>| {
            let is_open = |(pack, level): &&(&str, &str)| progress.is_kept_open(pack, level);
            let count = line.iter().take_while(is_open).count();
            assert_eq!(line.iter().filter(is_open).count(), count);
            count
        };
        lines.iter().map(count).collect::<Vec<_>>()
    };
    assert_eq!(open(&[]), [3, 3, 3]);
    assert_eq!(open(&[lines[0][0], lines[0][40], lines[2][1]]), [44, 3, 5]);
    assert_eq!(open(&[lines[0][129]]), [130, 3, 3]);
}

#[test]
fn the_first_change_writes_format_2_with_all_that_was_kept() {
    let folder = Folder::new();
    let old = format_1(&[("canada", "first-line"), (DAILY, "2026-12-24")]);
    folder.write("progress.ron", &old);
    let mut store = folder.store::<Progress>();
    assert_eq!(folder.read("progress.ron"), old.as_bytes());
    win(&mut store, "a", 1);
    assert!(
        folder
            .read("progress.ron")
            .starts_with(b"(\n    format: 2,")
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
