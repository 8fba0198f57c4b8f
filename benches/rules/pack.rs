//! Opening a pack: against RON alone, against solving it, and at ten times the levels.

use std::path::Path;

use via_libre::internals::pack::{Content, Document, MAX_LEVELS, Pack};

use crate::matrix::{peak_megabytes, peak_megabytes_of, report_memory};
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

    largest_boards(&folder.path().join("largest.ron"));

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

/// Checking and editing the most levels that a pack may have, each as large as a board may be.
fn largest_boards(file: &Path) {
    let level = |id: usize| {
        // The first row spells the id in binary, so that no board repeats another. The others are half full.
        let rows = (1..32).map(|row| ["1.", ".1"][row % 2].repeat(16));
        let rows = Vec::from_iter([format!("1{id:030b}0")].into_iter().chain(rows));
        format!("Railway(id: \"{id}\", rows: {rows:?}),\n")
    };
    let levels = String::from_iter((0..MAX_LEVELS).map(level));
    std::fs::write(
        file,
        format!("(format: 1, id: \"bench\", levels: [{levels}])"),
    )
    .expect("room for a pack");
    let [checking, solving] = ["check", "solve"].map(|command| peak_megabytes_of(command, file));
    report_memory(
        "`check`, 10,000 boards of 32×32",
        checking,
        "`solve`",
        solving,
    );

    let open = || Document::open(file).expect("the pack is sound");
    let mut document = open();
    let editing = best_of(5, || {
        document.reorder(0, 1);
        (document.findings(0..10), document.is_dirty())
    });
    report(
        "Edit and review 10,000 boards of 32×32",
        editing,
        "Opening them",
        best_of(1, open),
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
