//! A move costs the window no more in a large save than in a small one. Work is counted here, and timed in `benches/`.

use std::cell::Cell;
use std::thread;

use serde::{Deserialize, Serialize};

use super::memory::{Memory, play};
use super::*;
use crate::allocations;
use crate::save::document::UniqueKeys;

/// The bytes that this thread allocates for ten moves, on two boards, in a save with so many records.
fn work_of_moves(memory: Memory, records: usize, write: fn(&mut Saver<Progress>)) -> usize {
    memory.saver::<Progress>().update(|progress| {
        for level in 0..records {
            progress.win(&at("pack", &level.to_string()), Stars::ALL, false);
        }
    });
    let mut saver = memory.saver();
    let ((), work) = allocations::during(|| {
        for (level, done) in ["a", "b"]
            .map(|it| [1, 2, 3, 4, 5].map(|done| (it, done)))
            .concat()
        {
            saver.update(|progress| play(progress, level, done));
            write(&mut saver);
        }
    });
    assert!(saver.is_saved() && memory.progress() == *saver.get());
    assert_eq!(memory.won(), records);
    work.in_all
}

#[test]
fn the_windows_part_in_saving_a_move_does_not_grow_with_the_records() {
    let [small, large] = [1, 1000].map(|records| {
        work_of_moves(Memory::default(), records, |saver| {
            let write = saver.start_write().unwrap();
            saver.finish(thread::spawn(|| write.run()).join().unwrap());
        })
    });
    assert!(large <= 2 * small, "{large} bytes against {small}");
}

#[test]
fn on_a_page_the_whole_of_saving_a_move_does_not_grow_with_the_records() {
    let [small, large] = [1, 1000]
        .map(|records| work_of_moves(Memory::page(), records, |saver| drop(saver.flush())));
    assert!(large <= 2 * small, "{large} bytes against {small}");
}

thread_local!(static COMPARISONS: Cell<usize> = const { Cell::new(0) });

#[derive(Clone, Serialize, Deserialize)]
struct Counted;

impl PartialEq for Counted {
    fn eq(&self, _: &Self) -> bool {
        COMPARISONS.set(COMPARISONS.get() + 1);
        true
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Ledger {
    records: UniqueKeys<Counted>,
    moves: usize,
}

impl Document for Ledger {
    const NAME: &str = "ledger";
    const FORMAT: u64 = 1;

    fn merge(&mut self, _: &Self, _: Self) {}
}

/// Comparing allocates nothing, so the tests above cannot see it.
#[test]
fn records_that_a_move_leaves_alone_are_not_compared() {
    let mut saver = Memory::default().saver::<Ledger>();
    saver.update(|ledger| ledger.records.extend([("a".into(), Counted)]));
    saver.flush();
    COMPARISONS.set(0);
    saver.update(|ledger| ledger.moves += 1);
    assert_eq!((saver.flush(), saver.is_saved()), (None, true));
    assert_eq!(COMPARISONS.get(), 0);
}
