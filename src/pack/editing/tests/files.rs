use std::fs;

use super::samples::{COMMENTED, edited, opened, text_of};
use crate::pack::*;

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
    document.set_author("Somebody");
    assert_eq!(document.file_state(), FileState::ReadOnly);
    assert!(matches!(document.save(), Err(SaveError::ReadOnly)));
    assert_eq!(fs::read_to_string(&path).unwrap(), COMMENTED);
    assert_eq!(document.replace().unwrap(), None);
    assert_eq!(Pack::read(&path).unwrap().author.unwrap(), "Somebody");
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
fn a_save_that_drops_another_programs_edit_keeps_that_version_once() {
    let (_folder, path, before) = opened();
    let written = |text: String| {
        fs::write(&path, text).unwrap();
        Document::open(&path).unwrap()
    };
    let kept = |version: &Document| {
        version
            .save()
            .unwrap()
            .map(|it| fs::read_to_string(it).unwrap())
    };
    let theirs = COMMENTED.replace("mine", "theirs");

    // A reload is saved, and only then undone.
    let reloaded = written(theirs.clone()).succeeding(&before);
    assert_eq!(kept(&reloaded), None);
    assert_eq!(kept(&before).as_ref(), Some(&theirs));
    assert_eq!(kept(&edited(&before, |it| it.set_author("Somebody"))), None);

    // A reload is undone, and then another is merged.
    written(theirs.clone()).succeeding(&before);
    let later = theirs.replace("Above a.", "Later.");
    let merged = before.merged_with(&written(later.clone())).unwrap();
    assert_eq!(kept(&merged), Some(later));

    // A clash is settled for this side.
    let third = text_of(&merged).replace("mine", "third");
    let ours = edited(&merged, |it| it.set_id("ours").unwrap());
    let settled = ours.settled_with(&written(third.clone()), Side::Ours);
    assert_eq!(kept(&settled), Some(third));
}

#[test]
fn a_copy_takes_its_landscape_along_and_replaces_no_other_picture() {
    const PICTURE: &str = include_str!("../../../../tests/formats/pack-1-country.svg");
    let (folder, _, mut document) = opened();
    let file = |name: &str| folder.path().join(name);
    for (name, text) in [("art", PICTURE), ("taken/art", "another")] {
        fs::create_dir_all(file(name)).unwrap();
        fs::write(file(name).join("hills.svg"), text).unwrap();
    }
    document.set_landscape("art/hills.svg");
    for (pack, name) in [
        ("b.ron", "art/hills.svg"),
        ("packs/b.ron", "art/hills.svg"),
        ("taken/b.ron", "art/2-hills.svg"),
    ] {
        document.save_copy(&file(pack)).unwrap();
        assert_eq!(Pack::read(&file(pack)).unwrap().landscape.unwrap(), name);
        assert_eq!(
            fs::read_to_string(file(pack).with_file_name(name)).unwrap(),
            PICTURE
        );
    }
    assert_eq!(fs::read(file("taken/art/hills.svg")).unwrap(), b"another");

    let mut inner = Document::open(&file("packs/b.ron")).unwrap();
    inner.set_landscape("../art/hills.svg");
    inner.save_copy(&file("outside/copy/b.ron")).unwrap();
    assert!(!file("outside/art").exists());
}
