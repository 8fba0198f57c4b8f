//! The game itself, under Xvfb, with real clicks and keys.

use std::fs;
use std::process::Command;

use crate::landscapes::write_crashing_pack;
use crate::screen::{CREAM, Screen};
use crate::{project_file, via_libre};

const YELLOW: [u8; 3] = [0xff, 0xcf, 0x56];

fn game() -> Command {
    Command::new(env!("CARGO_BIN_EXE_via-libre"))
}

fn is_gold([red, green, blue]: [u8; 3]) -> bool {
    red > 230 && green > 160 && blue < 150
}

#[test]
fn from_the_title_to_three_stars_that_outlast_a_restart() {
    let screen = Screen::new();
    let await_title = || {
        screen.await_pixel(530, 600, |pixel| pixel == YELLOW);
        screen.focus();
    };
    let running = screen.launch(&mut game());
    await_title();
    screen.xdotool("mousemove 640 600 click 1");
    running.await_log("level started pack=canada level=first-spike energy=4");

    // The car in the middle of the board, the cell to its left, and then the last star of the award.
    screen.xdotool("mousemove 582 408 click 1 mousemove 450 408 click 1");
    running.await_log("level won pack=canada level=first-spike stars=3");
    screen.await_pixel(1164, 272, is_gold);
    screen.xdotool("key Return");
    running.await_log("level started pack=canada level=yukon-morning");
    screen.xdotool("key space Right Left Right Left Right");
    running.await_log("level lost pack=canada level=yukon-morning");
    drop(running);

    screen.await_pixel(530, 600, |pixel| pixel == [0; 3]);
    let running = screen.launch(&mut game());
    await_title();
    // To the map, where the first level's sign has its third star.
    screen.xdotool("mousemove 508 664 click 1");
    screen.await_pixel(314, 222, is_gold);
    screen.xdotool("key Return");
    running.await_log("level started pack=canada level=yukon-morning");
}

#[test]
fn a_resting_game_shows_a_save_of_its_pack() {
    let screen = Screen::new();
    let file = screen.folder.path().join("mine.ron");
    let pack = |row| {
        let levels = format!(
            r#"Railway(id: "a", rows: ["1.", ".1"]), Railway(id: "b", rows: ["{row}", ".11"])"#
        );
        format!(r#"(format: 1, id: "mine", levels: [{levels}])"#)
    };
    fs::write(&file, pack("1..")).unwrap();
    let running = screen.launch(game().args(["play", "mine.ron", "--level", "b"]));
    running.await_log("level started pack=mine level=b energy=4");
    screen.await_pixel(640, 12, |pixel| pixel == CREAM);

    fs::write(&file, pack("1?.")).unwrap();
    running.await_log("mine.ron:1:");
    fs::write(&file, pack("11.")).unwrap();
    running.await_log("level started pack=mine level=b energy=5");
}

#[test]
fn a_picture_that_crashes_the_renderer_leaves_the_game_playing() {
    let screen = Screen::new();
    write_crashing_pack(screen.folder.path());
    let running = screen.launch(game().args(["play", "a.ron"]));
    running.await_log("`a.svg` failed");
    screen.await_pixel(640, 12, |pixel| pixel == CREAM);
    screen.focus();
    screen.xdotool("key space Right");
    running.await_log("level won pack=a level=b stars=3");
}

#[test]
fn an_interrupt_from_the_terminal_ends_a_resting_game() {
    let screen = Screen::new();
    // A test run in the background would hand down an ignored SIGINT.
    let running = screen.launch(
        Command::new("env")
            .arg("--default-signal=INT")
            .arg(game().get_program()),
    );
    screen.await_pixel(530, 600, |pixel| pixel == YELLOW);
    std::thread::sleep(std::time::Duration::from_secs(2));
    let interrupt = format!("kill -INT {}", running.id());
    assert!(
        Command::new("sh")
            .args(["-c", &interrupt])
            .status()
            .unwrap()
            .success()
    );
    screen.await_pixel(530, 600, |pixel| pixel == [0; 3]);
}

#[test]
fn what_cannot_be_played_gets_a_plain_message() {
    let canada = project_file("levels/01-canada.ron");
    let canada = canada.to_str().unwrap();
    let calls: [(&[&str], &str); 7] = [
        (&[], "needs a display"),
        (&["edit", "nowhere.ron"], "needs a display"),
        (&["edit", "README.md"], "a pack's name ends in .ron"),
        (&["edit", "tests/formats/progress-1.ron"], "progress-1.ron:"),
        (&["play", "nowhere.ron"], "nowhere.ron"),
        (&["play", "README.md"], "README.md:1:"),
        (
            &["play", canada, "--level", "first-lane"],
            "the nearest is \"first-line\"",
        ),
    ];
    for (arguments, message) in calls {
        let mut call = via_libre();
        let output = call
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .args(arguments)
            .output()
            .unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(
            errors.contains(message) && !errors.contains("panicked"),
            "{errors}"
        );
        assert_eq!(output.status.code(), Some(2));
    }
}
