//! Packs that several tests start from.

use proptest::prelude::*;

pub const SAMPLE: &str = include_str!("../../../tests/formats/pack-1.ron");
pub const COUNTRY: &str = include_str!("../../../tests/formats/pack-1-country.ron");

pub const STATIONS: &str = include_str!("../../../tests/formats/pack-1-stations.ron");

const LOOK: &str = include_str!("../../../tests/formats/pack-1-look.ron");

/// A sample, with a few characters cut and a few scraps of RON put in.
pub fn mutated_sample() -> impl Strategy<Value = String> {
    let scraps = vec![
        "",
        " ",
        "\n",
        "\t",
        ",",
        "\"",
        "'",
        "(",
        ")",
        "[",
        "]",
        "{",
        "}",
        ":",
        "\\",
        "“",
        "\u{1b}",
        "\u{fffd}",
        "é",
        "#",
        "1",
        "r#\"",
        "/* a */",
        "// b\n",
        "/*",
        "/* /* \" */ \n */",
        "None",
        "Some(",
        "\\\n",
        "\\u00ed",
        "99999999999",
        "\\u{31}",
    ];
    let change = (
        any::<prop::sample::Index>(),
        prop_oneof![3 => Just(0), 1 => 0..9_usize],
        prop::sample::select(scraps),
    );
    (
        prop::sample::select(vec![SAMPLE, COUNTRY, STATIONS, LOOK]),
        prop::collection::vec(change, 1..4),
    )
        .prop_map(|(sample, changes)| {
            let mut text: Vec<char> = sample.chars().collect();
            for (place, cut, scrap) in changes {
                let start = place.index(text.len());
                text.splice(start..text.len().min(start + cut), scrap.chars());
            }
            String::from_iter(text)
        })
}

pub fn with_levels(levels: &str) -> String {
    format!("(format: 1, id: \"p\", levels: [{levels}])")
}
