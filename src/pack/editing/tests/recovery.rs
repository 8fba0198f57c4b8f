use std::fs;
use std::path::Path;

use super::samples::{COMMENTED, opened, text_of};
use crate::pack::*;

/// A window with this work in it, and the folder of the copies.
fn window(document: &Document) -> (RecoveryCopy, std::path::PathBuf) {
    let folder = document.path().with_file_name("recovery");
    let copy = RecoveryCopy::at(folder.join("1.ron"));
    copy.update(document).unwrap();
    (copy, folder)
}

fn offered(folder: &Path) -> Option<Document> {
    RecoveryCopy::left_over(folder).map(|(_, work)| work)
}

#[test]
fn a_copy_brings_back_the_work_and_knows_if_the_file_moved_on() {
    let (_folder, path, mut document) = opened();
    document.set_level_name(0, "en", "Lost");
    let (_, folder) = window(&document);
    assert_eq!(Pack::read(&folder.join("1.ron")), Ok(document.to_pack()));
    let state = || {
        let work = offered(&folder).unwrap();
        assert_eq!(text_of(&work), text_of(&document));
        work.file_state()
    };
    assert_eq!(state(), FileState::Same);
    fs::write(&path, COMMENTED.replace("Above a", "Later")).unwrap();
    assert_eq!(state(), FileState::Changed);
    fs::remove_file(&path).unwrap();
    assert_eq!(state(), FileState::Gone);
    document.save().unwrap();
    assert_eq!(offered(&folder), None);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn recovered_work_clashes_only_with_a_change_to_the_same_thing() {
    let (_folder, path, mut document) = opened();
    document.set_level_name(0, "en", "Ours");
    document.delete(2).unwrap();
    let (_, folder) = window(&document);
    let merged = |theirs: String| {
        fs::write(&path, theirs).unwrap();
        (offered(&folder).unwrap()).merged_with(&Document::open(&path).unwrap())
    };
    document.set_id("theirs").unwrap();
    assert_eq!(merged(COMMENTED.replace("mine", "theirs")), Ok(document));
    let (level, field) = ("a".into(), "name");
    assert_eq!(
        merged(COMMENTED.replace(r#"id: "a","#, r#"id: "a", name: "Theirs","#)),
        Err(vec![Clash::LevelField { level, field }])
    );
}

#[test]
fn the_copy_of_an_open_window_is_neither_offered_nor_touched() {
    let (_folder, _, mut document) = opened();
    document.set_author("First");
    let (first, folder) = window(&document);
    assert_eq!(offered(&folder), None);
    first.close();

    let [(second, work), (third, _), (fourth, _)] =
        [(); 3].map(|()| RecoveryCopy::left_over(&folder).unwrap());
    second.update(&work).unwrap();
    fourth.discard().unwrap();
    document.set_author("Third");
    third.update(&document).unwrap();
    assert_eq!(offered(&folder), None);
    drop(second);
    assert_eq!(offered(&folder), Some(work));
    drop(third);
    assert_eq!(packs_in(&folder).unwrap().len(), 2);
}

#[test]
fn a_damaged_copy_is_left_alone_and_a_released_one_opens() {
    let (_folder, path, mut document) = opened();
    document.set_author("Somebody");
    let (_, folder) = window(&document);
    let label = serde_json::json!({"file": path, "exists": true, "saved": 1});
    let released = format!("// Unsaved work: {label}\n{}", text_of(&document));
    fs::write(folder.join("1.ron"), &released).unwrap();
    fs::write(folder.join("2.ron"), &released[..released.len() / 2]).unwrap();
    assert_eq!(offered(&folder), Some(document));
    assert_eq!(packs_in(&folder).unwrap().len(), 2);
}

#[test]
fn an_undone_reload_is_still_kept_by_a_save_after_a_crash() {
    let (_folder, path, before) = opened();
    let theirs = COMMENTED.replace("mine", "theirs");
    fs::write(&path, &theirs).unwrap();
    Document::open(&path).unwrap().succeeding(&before);
    let (_, folder) = window(&before);
    let kept = offered(&folder).unwrap().save().unwrap().unwrap();
    assert_eq!(fs::read_to_string(kept).unwrap(), theirs);
}
