//! Kills, and disks that refuse. Permissions do not stop root, so these tests find other obstacles.

use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use super::*;

const CHILD: &str = "VIA_LIBRE_TEST_CHILD";

/// Has `command`, which starts the test program, run the current test again on this folder.
fn as_child<'a>(command: &'a mut Command, folder: &Folder) -> &'a mut Command {
    command
        .args(["--exact", thread::current().name().unwrap()])
        .env(CHILD, folder.path(""))
}

/// In the child, the folder's progress.
fn child_store() -> Option<(Store<Progress>, Option<Notice>)> {
    Some(Store::open(&Home::at(env::var_os(CHILD)?)))
}

#[test]
fn a_kill_at_any_moment_leaves_the_old_save_or_the_new_one() {
    if let Some((mut store, _)) = child_store() {
        for level in store.get().won_in("pack")..5000 {
            win(&mut store, &level.to_string(), 3);
        }
        return;
    }
    let folder = Folder::new();
    let won = || folder.saved::<Progress>().won_in("pack");
    for round in 0..25 {
        let before = won();
        let mut command = Command::new(env::current_exe().unwrap());
        let command = as_child(&mut command, &folder).stdout(Stdio::null());
        let mut child = command.spawn().unwrap();
        while won() == before {
            assert_eq!(child.try_wait().unwrap(), None);
            thread::sleep(Duration::from_millis(1));
        }
        thread::sleep(Duration::from_micros(round * 170));
        child.kill().unwrap();
        child.wait().unwrap();
        let progress: Progress = folder.saved();
        assert!(won() > before);
        assert!((0..won()).all(|level| stars(&progress, &level.to_string()) == Some(3)));
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_harms_neither_a_good_save_nor_a_damaged_one() {
    if let Some((mut store, on_opening)) = child_store() {
        let notice = on_opening.or(win(&mut store, "b", 2));
        assert!(
            matches!(notice, Some(Notice::NotSaved { .. })),
            "{notice:?}"
        );
        assert_eq!(store.get().won_in("pack"), 2);
        return;
    }
    let folder = Folder::new();
    win(&mut folder.store(), "a", 1);
    for contents in [folder.read("progress.ron"), b"damaged".into()] {
        folder.write("progress.ron", &contents);
        // Files can be made but not filled, as on a full disk.
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"trap "" XFSZ; ulimit -f 0; exec "$0" "$@""#]);
        shell.arg(env::current_exe().unwrap());
        let output = as_child(&mut shell, &folder).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains("1 passed"), "{report}");
        assert_eq!(folder.read("progress.ron"), contents);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_caught_up_later() {
    let folder = Folder::new();
    folder.write("obstacle", "");
    let home = Home::at(folder.path("obstacle/home"));
    let (mut store, _) = Store::open(&home);
    assert!(matches!(
        win(&mut store, "a", 1),
        Some(Notice::NotSaved { .. })
    ));
    assert_eq!(win(&mut store, "b", 1), None);
    fs::remove_file(folder.path("obstacle")).unwrap();
    assert_eq!(store.update(|_| ()), None);
    assert_eq!(Store::<Progress>::open(&home).0.get().won_in("pack"), 2);
}

#[test]
fn a_save_that_cannot_be_read_is_left_alone_and_merged_once_it_can() {
    let folder = Folder::new();
    win(&mut folder.store(), "a", 1);
    let good = folder.read("progress.ron");
    let oversized = vec![b' '; crate::save::storage::MAX_BYTES + 1];
    folder.write("progress.ron", &oversized);
    fs::remove_file(folder.path("progress.backup.ron")).unwrap();

    let (mut store, notice) = folder.open();
    assert!(matches!(notice, Some(Notice::Unreadable { .. })));
    win(&mut store, "b", 2);
    assert!(folder.read("progress.ron") == oversized);

    folder.write("progress.ron", good);
    assert_eq!(win(&mut store, "c", 3), None);
    assert_eq!(folder.saved::<Progress>().won_in("pack"), 3);
}

#[cfg(unix)]
#[test]
fn a_link_to_an_absent_drive_is_left_alone() {
    let folder = Folder::new();
    let link = folder.path("progress.ron");
    std::os::unix::fs::symlink(folder.path("drive/progress.ron"), &link).unwrap();
    let (mut store, notice) = folder.open();
    assert!(matches!(notice, Some(Notice::Unreadable { .. })));
    win(&mut store, "a", 1);
    assert!(link.is_symlink());
}

#[test]
fn only_the_leftovers_of_our_own_writes_are_cleared() {
    let folder = Folder::new();
    win(&mut folder.store(), "a", 1);
    let ours = [
        ".progress.ron.a1B2c3",
        ".progress.backup.ron.XXXXXX",
        ".progress.damaged-2.ron.q9Zk00",
    ];
    let others = [
        ".progress.ron.swp",
        ".progress.ron.backup",
        ".progress.mine.ron.a1B2c3",
        ".settings.ron.a1B2c3",
        "progress.ron.a1B2c3",
    ];
    for name in ours.iter().chain(&others) {
        folder.write(name, "(format: 2, rec");
    }
    let is_there = |name: &str| folder.path(name).exists();

    let writing_elsewhere = folder.disk().lock(Progress::NAME).unwrap();
    folder.store::<Progress>();
    assert!(ours.into_iter().all(is_there));
    drop(writing_elsewhere);

    assert_eq!(stars(&folder.saved(), "a"), Some(1));
    assert!(!ours.into_iter().any(is_there) && others.into_iter().all(is_there));
}
