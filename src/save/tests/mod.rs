//! Each promise about the player's files, tried on a real folder.

mod background;
mod disk;
mod format;
mod growth;
mod memory;
mod migration;
mod page;
mod progress;
mod settings;
mod sharing;
mod store;

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::progress::Programs;
use super::*;
use crate::score::Stars;
use store::Store;

/// A player's folder that goes away with the test.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn open<T: Document>(&self) -> (Store<T>, Option<Notice>) {
        Store::open(&Home::at(self.0.path()))
    }

    /// Opens a file that must give no cause for a notice.
    fn store<T: Document>(&self) -> Store<T> {
        let (store, notice) = self.open();
        assert_eq!(notice, None);
        store
    }

    /// What the next launch would find.
    fn saved<T: Document>(&self) -> T {
        self.store::<T>().get().clone()
    }

    fn disk(&self) -> Disk {
        Disk::new(&Home::at(self.0.path()))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }
}

/// A pack's level, on its first board.
fn at(pack: &str, level: &str) -> Place {
    Place::in_pack(pack, level, 1)
}

fn win(store: &mut Store<Progress>, level: &str, stars: u32) -> Option<Notice> {
    store.update(|progress| progress.win(&at("pack", level), Stars::at_most(stars), false))
}

fn stars(progress: &Progress, level: &str) -> Option<u32> {
    Some(progress.record(&at("pack", level))?.stars.count())
}

fn crates() -> Place {
    Place::new("yard", "crates", "1 3 0/6 2 4/8 7 5")
}

/// Leaves [`crates`] after a hint, with all but the first of these moves undone.
fn leave_crates(progress: &mut Progress, moves: &[&str]) {
    progress.look_at(&crates());
    progress.note_help(&crates());
    progress.edit_unfinished(&crates(), |left| {
        (left.moves, left.done) = (moves.iter().map(|&step| step.into()).collect(), 1);
    });
}

#[track_caller]
fn assert_left_crates(progress: &Progress, moves: &[&str]) {
    let left = progress.unfinished(&crates()).unwrap();
    assert_eq!(left.moves, moves);
    assert_eq!((left.done, progress.last_seen()), (1, Some(&crates())));
    assert!(progress.was_helped(&crates()));
}

#[test]
fn a_win_is_on_disk_at_once_and_only_a_better_one_replaces_it() {
    let folder = Folder::new();
    let mut store = folder.store::<Progress>();
    for (won, hinted, best, unaided) in [
        (0, false, 0, false),
        (3, true, 3, false),
        (2, false, 3, false),
        (3, false, 3, true),
        (1, true, 3, true),
    ] {
        store.update(|progress| progress.win(&at("pack", "a"), Stars::at_most(won), hinted));
        let stars = Stars::at_most(best);
        let record = folder.saved::<Progress>().record(&at("pack", "a"));
        assert_eq!(record, Some(Record { stars, unaided }));
    }
}

#[test]
fn a_level_left_in_mid_play_comes_back_with_its_history() {
    let folder = Folder::new();
    let mut store = folder.store::<Progress>();
    store.update(|progress| leave_crates(progress, &["L", "D"]));
    assert_left_crates(&folder.saved(), &["L", "D"]);
}

#[test]
fn progress_outlasts_packs_that_are_edited_reordered_or_absent() {
    let folder = Folder::new();
    for (level, stars) in [("b", 1), ("a", 2), ("removed", 3)] {
        win(&mut folder.store(), level, stars);
    }
    // A launch that knows nothing of that pack, and has a level with the same id in another.
    let mut store = folder.store::<Progress>();
    store.update(|progress| progress.win(&at("other", "a"), Stars::ALL, false));
    win(&mut folder.store(), "inserted", 0);

    let progress = folder.saved();
    let found = ["inserted", "a", "b", "removed", "unplayed"].map(|level| stars(&progress, level));
    assert_eq!(found, [Some(0), Some(2), Some(1), Some(3), None]);
    assert_eq!((progress.won_in("pack"), progress.won_in("other")), (4, 1));
}

#[test]
fn nothing_is_written_when_nothing_changes() {
    let folder = Folder::new();
    folder
        .store::<Settings>()
        .update(|settings| settings.music_volume = 4);
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
}

#[test]
fn each_damaged_save_is_set_aside_and_the_last_good_copy_used() {
    let folder = Folder::new();
    win(&mut folder.store(), "a", 1);
    win(&mut folder.store(), "b", 2);
    let good = folder.read("progress.ron");
    let damages = [
        &good[..good.len() / 2],
        b"",
        b"()",
        &[0; 512],
        b"\xff\xfe\xfd",
    ];
    let name = |index: usize| format!("progress.damaged-{}.ron", index + 1);
    for (index, damage) in damages.iter().enumerate() {
        folder.write("progress.ron", damage);
        let (store, notice) = folder.open();
        assert!(
            matches!(&notice, Some(Notice::Damaged { set_aside, restored: true, .. }) if *set_aside == folder.path(&name(index))),
            "{notice:?}"
        );
        assert_eq!(stars(store.get(), "b"), Some(2));
        assert_eq!(folder.read("progress.ron"), good);
    }
    for (index, damage) in damages.iter().enumerate() {
        assert_eq!(folder.read(&name(index)), *damage);
    }
}

#[test]
fn with_no_good_copy_both_files_are_kept_and_the_game_starts_afresh() {
    let folder = Folder::new();
    folder.write("progress.ron", "(format: 1, rec");
    folder.write("progress.backup.ron", "(form");
    let (mut store, notice) = folder.open();
    assert!(matches!(
        notice,
        Some(Notice::Damaged {
            restored: false,
            ..
        })
    ));
    assert_eq!(win(&mut store, "a", 1), None);
    assert_eq!(folder.read("progress.damaged-1.ron"), b"(format: 1, rec");
    assert_eq!(folder.read("progress.backup.damaged-1.ron"), b"(form");
}

#[test]
fn damage_during_play_loses_nothing() {
    let folder = Folder::new();
    let mut store = folder.store();
    win(&mut store, "a", 1);
    win(&mut folder.store(), "elsewhere", 1);
    folder.write("progress.ron", "?");
    let notice = win(&mut store, "b", 2);
    assert!(matches!(
        notice,
        Some(Notice::Damaged { restored: true, .. })
    ));
    assert_eq!(folder.saved::<Progress>().won_in("pack"), 3);
}

#[test]
fn deleting_the_save_starts_a_new_game() {
    let folder = Folder::new();
    win(&mut folder.store(), "a", 1);
    fs::remove_file(folder.path("progress.ron")).unwrap();
    assert_eq!(folder.saved::<Progress>(), Progress::default());
}

#[test]
fn a_newer_save_is_never_overwritten() {
    for newer in [
        "(format: 400)",
        "Save(medals: [Gold(1)], format: 10)",
        "// A note.\r(format: 400, records: <a form yet to be invented>)",
    ] {
        let folder = Folder::new();
        let mut running = folder.store();
        folder.write("progress.ron", newer);
        let file = folder.path("progress.ron");
        let (mut launched, notice) = folder.open();
        assert_eq!(notice, Some(Notice::Newer { file }));
        assert_eq!(win(&mut running, "a", 1), notice);
        assert_eq!(win(&mut launched, "a", 1), None, "it was reported already");
        assert_eq!(stars(launched.get(), "a"), Some(1));
        drop((running, launched));
        assert_eq!(folder.read("progress.ron"), newer.as_bytes());
    }
}

#[test]
fn a_newer_backup_is_never_overwritten() {
    let folder = Folder::new();
    folder.write("progress.backup.ron", "(format: 400)");
    assert_eq!(win(&mut folder.store(), "a", 1), None);
    assert_eq!(folder.read("progress.backup.ron"), b"(format: 400)");
}
