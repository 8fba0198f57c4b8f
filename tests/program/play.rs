//! The game itself, under Xvfb, with real clicks and keys.

use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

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
fn each_signal_ends_a_resting_editor_with_its_work_on_disk() {
    for signal in ["INT", "TERM", "HUP"] {
        let screen = Screen::new();
        let pack = r#"(format: 1, id: "mine", levels: [Railway(id: "a", rows: ["1.", ".1"])])"#;
        fs::write(screen.folder.path().join("mine.ron"), pack).unwrap();
        // A test run in the background would hand down ignored signals.
        let running = screen.launch(
            Command::new("env")
                .arg("--default-signal")
                .arg(game().get_program())
                .args(["edit", "mine.ron"]),
        );
        screen.await_pixel(640, 12, |pixel| pixel == CREAM);
        screen.focus();
        screen.xdotool("key Delete");
        let copy = || {
            let files = fs::read_dir(screen.folder.path().join("recovery")).ok()?;
            let mut texts = files.filter_map(|file| fs::read_to_string(file.ok()?.path()).ok());
            texts.find(|text| text.contains(r#""..""#))
        };
        wait_until(|| copy().is_some());
        thread::sleep(Duration::from_secs(1));
        let kill = format!("kill -{signal} {}", running.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        running.await_log("game ended");
        assert!(copy().is_some(), "after SIG{signal}");
    }
}

#[test]
fn with_the_music_off_the_sound_device_is_open_only_after_an_effect() {
    let screen = Screen::new();
    let write = |name, text| fs::write(screen.folder.path().join(name), text).unwrap();
    write("settings.ron", "(format: 1, music_volume: 0)");
    write("alsa.conf", "pcm.default { type null }");
    let alsa = screen.folder.path().join("alsa.conf");
    let running = screen.launch(game().env("ALSA_CONFIG_PATH", alsa));
    let is_open = || {
        let threads = fs::read_dir(format!("/proc/{}/task", running.id())).unwrap();
        let mut names = threads.flat_map(|thread| fs::read_to_string(thread?.path().join("comm")));
        names.any(|name| name.starts_with("cpal"))
    };
    screen.await_pixel(530, 600, |pixel| pixel == YELLOW);
    screen.focus();
    thread::sleep(Duration::from_secs(1));
    assert!(!is_open());
    screen.xdotool("mousemove 640 600 click 1");
    wait_until(is_open);
    wait_until(|| !is_open());
    screen.xdotool("key space");
    wait_until(is_open);
}

#[track_caller]
fn wait_until(has_happened: impl Fn() -> bool) {
    let pause = Duration::from_millis(20);
    let mut tries = (0..6000).inspect(|_| thread::sleep(pause));
    assert!(tries.any(|_| has_happened()), "it never happened");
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
