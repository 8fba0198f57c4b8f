//! Writes that run apart from the changes.

use std::sync::atomic::Ordering;
use std::thread;

use super::memory::Memory;
use super::*;

fn win(saver: &mut Saver<Progress>, level: &str) {
    saver.update(|progress| progress.win(&at("pack", level), Stars::ALL, false));
}

fn write(saver: &mut Saver<Progress>) -> Option<Notice> {
    let write = saver.start_write().unwrap();
    saver.finish(thread::spawn(|| write.run()).join().unwrap())
}

#[test]
fn a_change_shows_at_once_and_is_stored_only_by_its_write() {
    let memory = Memory::default();
    let mut saver = memory.saver();
    assert!(saver.start_write().is_none());
    win(&mut saver, "a");
    assert_eq!((saver.get().won_in("pack"), memory.won()), (1, 0));
    assert!(!saver.is_saved());
    assert_eq!(write(&mut saver), None);
    assert_eq!(memory.won(), 1);
    assert!(saver.is_saved() && saver.start_write().is_none());
}

#[test]
fn changes_during_a_write_and_those_of_another_copy_are_all_kept() {
    let memory = Memory::default();
    let mut saver = memory.saver::<Settings>();
    saver.update(|settings| settings.music_volume = 9);
    let write = saver.start_write().unwrap();
    // Back to what the storage has, which the write is about to change.
    saver.update(|settings| settings.music_volume = 4);
    assert!(saver.start_write().is_none() && !saver.is_saved());
    (memory.saver::<Settings>()).update(|settings| settings.full_screen = true);

    saver.finish(write.run());
    assert!(!saver.is_saved());
    drop(saver);
    let settings = memory.saver::<Settings>().get().clone();
    assert_eq!((settings.music_volume, settings.full_screen), (4, true));
}

#[test]
fn a_failed_write_is_told_once_and_waits_to_be_tried_again() {
    let memory = Memory::default();
    let mut saver = memory.saver();
    memory.is_full.store(true, Ordering::Relaxed);
    win(&mut saver, "a");
    assert!(matches!(write(&mut saver), Some(Notice::NotSaved { .. })));
    assert_eq!((write(&mut saver), saver.is_failing()), (None, true));
    memory.is_full.store(false, Ordering::Relaxed);
    assert_eq!((write(&mut saver), saver.is_failing()), (None, false));
    assert_eq!(memory.won(), 1);
}

#[test]
fn a_flush_overtakes_a_write_that_has_not_run_and_is_not_undone_by_it() {
    let memory = Memory::default();
    let mut saver = memory.saver();
    win(&mut saver, "a");
    let late = saver.start_write().unwrap();
    win(&mut saver, "b");
    assert_eq!((saver.flush(), memory.won()), (None, 2));

    win(&mut saver, "c");
    let next = saver.start_write().unwrap();
    saver.finish(late.run());
    assert_eq!((memory.won(), saver.is_saved()), (2, false));
    saver.finish(next.run());
    assert_eq!((memory.won(), saver.is_saved()), (3, true));
}
