//! Opening a pack: against RON alone, against solving it, and at ten times the levels.

use via_libre::internals::pack::{Content, MAX_LEVELS, Pack};

use crate::matrix::{peak_megabytes, report_memory};
use crate::{best_of, report};

pub fn run() {
    let (small, large) = (pack(MAX_LEVELS / 10, "1"), pack(MAX_LEVELS, "1"));
    let open = |text: &str| Pack::parse("bench.ron", text.as_bytes());
    let opening = best_of(5, || open(&large).expect("the pack is sound"));
    let figure = "Open a pack of 10,000 levels";

    let skipping = best_of(5, || ron::from_str::<serde::de::IgnoredAny>(&large));
    report(figure, opening, "RON's syntax check alone", skipping);
    report(figure, opening, "1,000 levels", best_of(5, || open(&small)));
    let solving = best_of(3, || {
        for level in open(&large).expect("the pack is sound").levels {
            if let Content::Railway(railway) = level.content {
                std::hint::black_box(railway.solution());
            }
        }
    });
    report(figure, opening, "Opening and solving it", solving);

    let folder = tempfile::tempdir().expect("a temporary folder");
    let [less, more] = [&small, &large].map(|text| {
        let file = folder.path().join("bench.ron");
        std::fs::write(&file, text).expect("room for a pack");
        peak_megabytes(&file)
    });
    report_memory(
        "`solve`, a pack of 10,000 levels",
        more,
        "1,000 levels",
        less,
    );

    // On one line, where counting each fault's column from the line's start would be quadratic.
    let refusing = |levels| {
        let text = pack(levels, "?").replace('\n', " ");
        best_of(3, || {
            let faults = open(&text).expect_err("every level is faulty");
            assert_eq!(faults.findings().len(), levels);
            faults.to_string()
        })
    };
    report(
        "Report 10,000 faulty levels",
        refusing(MAX_LEVELS),
        "1,000 faulty levels",
        refusing(MAX_LEVELS / 10),
    );
}

/// Each board starts with `first_cell`.
fn pack(levels: usize, first_cell: &str) -> String {
    let level = |id| {
        format!(
            r#"
        /* Level {id}. */
        Railway(
            id: "level-{id}",
            name: {{"en": "Level {id}", "es": "Nivel {id}"}},
            rows: [
                "{first_cell}..AA.22.",
                "B1.AA..1.",
                "B.333.C.1",
                "B1..1.C..",
                ".22.D1C1.",
                "1...D.11.",
            ],
            costs: {{'A': 7}},
        ),"#
        )
    };
    format!(
        "(format: 1, id: \"bench\", levels: [{}])",
        String::from_iter((0..levels).map(level))
    )
}
