//! Two copies of the game with one folder.

use std::thread;

use super::*;

#[test]
fn two_copies_keep_each_others_stars_programs_and_position() {
    let folder = Folder::new();
    let (mut one, mut two) = (folder.store::<Progress>(), folder.store::<Progress>());
    win(&mut one, "both", 3);
    one.update(|progress| {
        progress.solve_with("pack", "both", 2, "ss");
        progress.write_program("pack", "one", "l");
        leave_crates(progress, &["L"]);
    });
    two.update(|progress| progress.solve_with("pack", "both", 4, "lrss"));
    win(&mut two, "both", 1);
    win(&mut two, "two", 2);
    win(&mut one, "one", 0);

    let progress = folder.saved();
    let found = ["both", "one", "two"].map(|level| stars(&progress, level));
    assert_eq!(found, [Some(3), Some(0), Some(2)]);
    let both = Programs {
        latest: "lrss".into(),
        shortest: Some((2, "ss".into())),
    };
    assert_eq!(progress.programs("pack", "both"), Some(&both));
    assert_eq!(progress.programs("pack", "one").unwrap().latest, "l");
    assert_left_crates(&progress, &["L"]);
}

#[test]
fn two_copies_keep_each_others_settings() {
    let folder = Folder::new();
    let (mut one, mut two) = (folder.store::<Settings>(), folder.store::<Settings>());
    one.update(|settings| settings.music_volume = 0);
    two.update(|settings| settings.full_screen = true);
    let settings: Settings = folder.saved();
    assert_eq!((settings.music_volume, settings.full_screen), (0, true));
}

#[test]
fn copies_that_write_at_the_same_moment_lose_nothing() {
    let folder = Folder::new();
    let play = |name: &str| {
        let mut store = folder.store();
        for level in 0..20 {
            win(&mut store, &format!("{name}{level}"), 3);
        }
        store
    };
    let stores = thread::scope(|scope| {
        let copies = ["a", "b", "c"].map(|name| scope.spawn(move || play(name)));
        copies.map(|copy| copy.join().unwrap())
    });
    // A copy that found the lock busy catches up as it quits.
    drop(stores);
    assert_eq!(folder.saved::<Progress>().won_in("pack"), 60);
}

#[test]
fn a_lock_that_is_never_released_does_not_stop_play() {
    let folder = Folder::new();
    let lock = folder.disk().lock(Progress::NAME).unwrap();
    let mut store = folder.store();
    assert!(matches!(
        win(&mut store, "a", 1),
        Some(Notice::NotSaved { .. })
    ));
    assert_eq!(stars(&folder.saved(), "a"), None);
    drop(lock);
    drop(store);
    assert_eq!(stars(&folder.saved(), "a"), Some(1));
}

#[test]
fn two_copies_keep_each_others_half_played_levels_and_forget_the_won_ones() {
    let folder = Folder::new();
    let [won, first, second] = ["won", "first", "second"].map(|id| Place::new("pack", id, "code"));
    folder
        .store::<Progress>()
        .update(|progress| progress.note_help(&won));
    let (mut one, mut two) = (folder.store::<Progress>(), folder.store::<Progress>());
    win(&mut one, "won", 3);
    one.update(|progress| {
        progress.note_help(&first);
        progress.note_scene_shown("canada");
        progress.win(ENDLESS, "1", Stars::ALL, false);
    });
    two.update(|progress| progress.note_help(&second));

    let progress: Progress = folder.saved();
    let helped = [won, first, second].map(|place| progress.was_helped(&place));
    assert_eq!(helped, [false, true, true]);
    assert!(progress.was_scene_shown("canada"));
    assert_eq!(progress.endless_run().best, 1);
}
