//! Two copies of the game with one folder.

use std::thread;

use super::*;

#[test]
fn two_copies_keep_each_others_stars_programs_and_position() {
    let folder = Folder::new();
    let (mut one, mut two) = (folder.store::<Progress>(), folder.store::<Progress>());
    win(&mut one, "both", 3);
    one.update(|progress| {
        progress.solve_with(&at("pack", "both"), 2, "ss");
        progress.write_program(&at("pack", "one"), "l");
        leave_crates(progress, &["L"]);
    });
    two.update(|progress| progress.solve_with(&at("pack", "both"), 4, "lrss"));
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
    assert_eq!(progress.programs(&at("pack", "both")), Some(&both));
    assert_eq!(progress.programs(&at("pack", "one")).unwrap().latest, "l");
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
    let [won, first, second] = ["won", "first", "second"].map(|id| at("pack", id));
    folder
        .store::<Progress>()
        .update(|progress| progress.note_help(&won));
    let (mut one, mut two) = (folder.store::<Progress>(), folder.store::<Progress>());
    win(&mut one, "won", 3);
    one.update(|progress| {
        progress.note_help(&first);
        progress.note_scene_shown("canada");
        progress.note_shown("siding");
        progress.find_idea("hold");
    });
    two.update(|progress| progress.note_help(&second));

    let progress: Progress = folder.saved();
    let helped = [won, first, second].map(|place| progress.was_helped(&place));
    assert_eq!(helped, [false, true, true]);
    assert!(progress.was_scene_shown("canada"));
    assert!(progress.was_shown("siding") && progress.has_found("hold"));
}

#[test]
fn another_window_cannot_end_this_ones_endless_run() {
    let folder = Folder::new();
    let (mut one, mut two) = (folder.store::<Progress>(), folder.store::<Progress>());
    let board = |code: &str| Place::new(ENDLESS, "1", code);
    let deal =
        |store: &mut Store<Progress>, code| store.update(|it| it.deal_endless(board(code), 3));
    let clear = |store: &mut Store<Progress>, code| {
        store.update(|progress| progress.win(&board(code), Stars::ALL, false))
    };
    deal(&mut one, "a");
    clear(&mut one, "a");
    deal(&mut one, "b");
    deal(&mut two, "passed over");
    deal(&mut two, "c");
    clear(&mut two, "c");
    deal(&mut two, "d");
    win(&mut one, "elsewhere", 1);
    assert_eq!(one.get().endless_deal().unwrap().place, board("b"));
    clear(&mut one, "b");
    win(&mut two, "elsewhere", 2);

    let run = |current| Run { current, best: 2 };
    assert_eq!(
        [one.get(), two.get()].map(Progress::endless_run),
        [run(2), run(1)]
    );
    let next_launch: Progress = folder.saved();
    assert_eq!(
        (next_launch.endless_run(), next_launch.won_in(ENDLESS)),
        (run(2), 3)
    );
}
