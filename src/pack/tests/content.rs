use std::collections::HashSet;

use super::samples::{COUNTRY, SAMPLE, STATIONS, with_levels};
use crate::pack::{Content, Level, LevelKind, Pack};

fn contents(text: &str) -> Vec<Content> {
    let levels = Pack::parse("a.ron", text.as_bytes()).unwrap().levels;
    levels.into_iter().map(|level| level.content).collect()
}

fn fingerprint(kind: &str, fields: &str) -> u64 {
    contents(&with_levels(&format!("{kind}(id: \"a\", {fields})")))[0].fingerprint()
}

#[test]
fn every_kind_starts_as_a_level_that_reads_back_and_shares_its_code() {
    for kind in LevelKind::ALL {
        let blank = kind.blank();
        let text = Pack::new("p", vec![Level::new("a", blank.clone())]).to_ron();
        assert_eq!((blank.kind(), &contents(&text)[0]), (kind, &blank));
        let shared = blank.code().map(|code| Content::from_code(&code).unwrap());
        assert_eq!(shared, blank.par().is_none().then_some(blank));
    }
}

/// Saves hold these. If one changes, players lose their stars.
#[test]
fn fingerprints_never_change() {
    let all = [SAMPLE, COUNTRY, STATIONS].map(contents).concat();
    let found = Vec::from_iter(all.iter().map(|it| format!("{:016x}", it.fingerprint())));
    assert_eq!(
        found,
        [
            "8575c76f2286cfa3",
            "289974c3ab59fdd3",
            "9de16e498f19e319",
            "541932002518c836",
            "d06dcd4d40df4744",
            "5b231abaf296972b",
            "172f96db549ffa25",
            "dcee6225b6481193",
            "4558218b9feb651b",
            "21f81e976f1dec7c"
        ]
    );
}

#[test]
fn a_fingerprint_follows_the_board_and_not_its_spelling() {
    assert_eq!(
        fingerprint("Railway", r#"rows: ["A 0 22"], costs: {'A': 1, 'Z': 5}"#),
        fingerprint("Railway", r#"rows: ["1.bb"]"#)
    );
    let [robot, other_par] = ["bytes: 13", "bytes: 14"]
        .map(|par| contents(&SAMPLE.replace("bytes: 13", par))[3].fingerprint());
    assert_eq!(robot, other_par);

    let differing = [
        ("Railway", ""),
        ("Railway", "gauge: 2"),
        ("Railway", "costs: {'A': 2}"),
        ("Junction", "tracks: [1, 2]"),
        ("Junction", "tracks: [1, 3]"),
        ("Station", "trains: [(track: 1), (track: 2)]"),
        ("Station", "trains: [(track: 2)]"),
        ("Station", "trains: [(track: 2)], wagons: ['A']"),
        ("Station", "trains: [(track: 2, heading: Down)]"),
        ("Station", "trains: [(track: 2, from: 1)]"),
        ("Station", "trains: [(track: 2, to: 1)]"),
        ("Station", "trains: [(track: 2, to: 1, length: 1)]"),
    ];
    let found = differing
        .map(|(kind, rest)| fingerprint(kind, &format!(r#"rows: ["A..", "..>"], {rest}"#)));
    assert_eq!(HashSet::from(found).len(), differing.len());
}
