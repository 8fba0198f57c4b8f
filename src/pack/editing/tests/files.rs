use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::samples::{COMMENTED, text_of};
use crate::pack::*;

fn opened() -> (TempDir, PathBuf, Document) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.ron");
    fs::write(&path, COMMENTED).unwrap();
    let document = Document::open(&path).unwrap();
    (folder, path, document)
}

#[test]
fn undoing_past_a_save_is_unsaved_work_but_no_change_on_disk() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("packs/new.ron");
    let before = Document::start(&path, "");
    assert!(!before.is_dirty() && !before.changed_on_disk());
    let mut after = before.clone();
    after.add(1).unwrap();
    assert!(after.is_dirty());
    after.save().unwrap();
    assert_eq!(Pack::read(&path).unwrap().levels[1].id, "level-2");
    assert!(!after.is_dirty());
    assert!(before.is_dirty() && !before.changed_on_disk());
}

#[test]
fn a_file_changed_by_someone_else_is_replaced_only_on_request_and_kept() {
    let (folder, path, mut document) = opened();
    document.set_id("other").unwrap();
    for (theirs, name) in [(&b"theirs"[..], "a.ron.1.bak"), (b"\xff", "a.ron.2.bak")] {
        fs::write(&path, theirs).unwrap();
        assert!(matches!(document.save(), Err(SaveError::ChangedOnDisk)));
        assert_eq!(fs::read(&path).unwrap(), theirs);
        let kept = document.replace().unwrap().unwrap();
        assert_eq!(
            (fs::read(&kept).unwrap(), kept),
            (theirs.into(), folder.path().join(name))
        );
        assert_eq!(Pack::read(&path).unwrap().id, "other");
    }
    assert_eq!(packs_in(folder.path()).unwrap(), [path]);
}

#[test]
fn a_failed_save_leaves_the_work_unsaved() {
    let (_folder, path, _) = opened();
    // A file cannot be a folder.
    let mut document = Document::start(&path.join("b.ron"), "");
    document.add(1).unwrap();
    assert!(matches!(document.save(), Err(SaveError::Io(_))) && document.is_dirty());
}

#[test]
fn a_file_that_is_gone_is_unsaved_work() {
    let (folder, path, document) = opened();
    assert_eq!(
        (document.file_state(), document.is_dirty()),
        (FileState::Same, false)
    );
    fs::rename(&path, folder.path().join("b.ron")).unwrap();
    assert_eq!(
        (document.file_state(), document.is_dirty()),
        (FileState::Gone, true)
    );
    document.save().unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), COMMENTED);
}

#[cfg(unix)]
#[test]
fn a_read_only_file_is_replaced_only_on_request() {
    let (_folder, path, mut document) = opened();
    fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
    document.set_author("Ana");
    assert_eq!(document.file_state(), FileState::ReadOnly);
    assert!(matches!(document.save(), Err(SaveError::ReadOnly)));
    assert_eq!(fs::read_to_string(&path).unwrap(), COMMENTED);
    assert_eq!(document.replace().unwrap(), None);
    assert_eq!(Pack::read(&path).unwrap().author.unwrap(), "Ana");
}

#[test]
fn a_copy_has_an_id_of_its_own_and_replaces_nothing() {
    let (folder, path, document) = opened();
    for (name, id) in [
        ("mine.ron", "mine-2"),
        ("daily.ron", "daily-2"),
        ("b.ron", "b"),
    ] {
        let copy = document.save_copy(&folder.path().join(name)).unwrap();
        assert_eq!(Pack::read(&copy.path()).unwrap().id, id);
        assert!(!copy.is_dirty());
    }
    assert!(document.save_copy(&folder.path().join("b.ron")).is_err());
    assert_eq!((document.path(), text_of(&document)), (path, COMMENTED));
}

#[test]
fn a_recovery_copy_brings_back_the_work_and_knows_if_the_file_moved_on() {
    let (_folder, path, mut document) = opened();
    document.set_level_name(0, "en", "Lost");
    let copy = document.recovery_copy();
    assert_eq!(
        Pack::parse("copy.ron", copy.as_bytes()),
        Ok(document.to_pack())
    );

    assert_eq!(Document::recover(&copy[..copy.len() / 2]), None);

    let recovered = || {
        let recovered = Document::recover(&copy).unwrap();
        assert_eq!(text_of(&recovered), text_of(&document));
        (recovered.file_state(), recovered.is_dirty())
    };
    assert_eq!(recovered(), (FileState::Same, true));
    document.save().unwrap();
    assert_eq!(recovered(), (FileState::Same, false));
    fs::write(&path, COMMENTED.replace("Above a", "Later")).unwrap();
    assert_eq!(recovered(), (FileState::Changed, true));
    let merged = Document::recover(&copy)
        .unwrap()
        .merged_with(&Document::open(&path).unwrap());
    assert_eq!(merged, Err(vec![Clash::Level("a".into())]));
    fs::remove_file(&path).unwrap();
    assert_eq!(recovered(), (FileState::Gone, true));
}
