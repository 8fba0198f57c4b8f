//! The game under Xvfb beside an empty Bevy app: launch, memory and rest. Linux only, since it reads `/proc`.

#[path = "../tests/program/screen.rs"]
mod screen;

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use bevy::prelude::*;
use screen::{CREAM, Running, Screen};

const LAUNCHES: usize = 7;
const LEVELS: usize = 500;
const DRAG_STEPS: usize = 30;
const REST: Duration = Duration::from_secs(5);
const EMPTY_APP: &str = "--empty-app";

fn main() {
    if env::args().any(|argument| argument == EMPTY_APP) {
        return empty_app();
    }
    let screen = Screen::new();
    let pack = screen.folder.path().join("long.ron");
    // Boards of many sizes, each won by moving the top left car to the right.
    let level = |n: usize| {
        let (row, last) = ("1".repeat(2 + n % 9), 2 + n % 5);
        let rows = (0..last).map(|at| format!("\"{}{row}\"", if at == 0 { "1." } else { ".1" }));
        format!(
            "Railway(id: \"n{n}\", rows: [{}]),",
            rows.collect::<Vec<_>>().join(",")
        )
    };
    let levels: String = (0..=LEVELS).map(level).collect();
    fs::write(
        &pack,
        format!("(format: 1, id: \"long\", levels: [{levels}])"),
    )
    .unwrap();

    let start_empty = || {
        let running = screen.launch(Command::new(env::current_exe().unwrap()).arg(EMPTY_APP));
        screen.await_pixel(640, 360, |pixel| pixel != [0; 3]);
        running
    };
    let start_game = || {
        let running = screen.launch(
            Command::new(env!("CARGO_BIN_EXE_via-libre"))
                .arg("play")
                .arg(&pack),
        );
        // The energy's card appears once the board can be played.
        screen.await_pixel(640, 12, |pixel| pixel == CREAM);
        running
    };
    let (mut empty_times, mut game_times) = (Vec::new(), Vec::new());
    for _ in 0..LAUNCHES {
        empty_times.push(launch_time(&screen, start_empty));
        game_times.push(launch_time(&screen, start_game));
    }
    println!("| Figure | The game | Baseline | Its figure | Ratio |\n|---|---|---|---|---|");
    let (empty, game) = (median(empty_times), median(game_times));
    report(
        "Launch to a playable board",
        game,
        "Empty app's first frame",
        empty,
        "s",
    );

    let empty = start_empty();
    let (empty_load, empty_memory) = (load(&empty), megabytes(&empty));
    drop(empty);
    screen.await_pixel(640, 360, |pixel| pixel == [0; 3]);
    let game = start_game();
    screen.focus();
    // The landscape's life takes this long to settle.
    thread::sleep(REST);
    report(
        "Share of a core on a still board",
        load(&game),
        "Empty app",
        empty_load,
        "%",
    );
    report(
        "Resident memory",
        megabytes(&game),
        "Empty app",
        empty_memory,
        "MB",
    );

    let mut early = 0.0;
    for level in 1..=LEVELS {
        screen.xdotool("key space Right space Return");
        game.await_log(&format!("level started pack=long level=n{level} "));
        if level == LEVELS / 10 {
            early = megabytes(&game);
        }
    }
    report(
        "Memory after 500 levels",
        megabytes(&game),
        "After 50",
        early,
        "MB",
    );

    drop(game);
    // So that each step is the same few frames, and no more are drawn between the steps.
    let settings = screen.folder.path().join("settings.ron");
    fs::write(settings, "(format: 1, reduced_motion: true)").unwrap();
    report(
        "Processor time for a step of a drag, 32×32",
        drag_step(&screen, 32, 32),
        "6×9",
        drag_step(&screen, 6, 9),
        "ms",
    );
}

/// Drags a vehicle to and fro in the middle of a board that is full of cars.
fn drag_step(screen: &Screen, rows: usize, columns: usize) -> f64 {
    let cars = |count: usize| "1".repeat(count);
    let middle = format!(
        "{}AA.{}",
        cars(columns / 2 - 1),
        cars(columns - columns / 2 - 2)
    );
    let mut board = vec![middle; rows];
    board[0] = format!(".{}", cars(columns - 1));
    board[rows - 1] = format!("{}.", cars(columns - 1));
    let pack = screen.folder.path().join("full.ron");
    let level = format!("Railway(id: \"full\", rows: {board:?}, costs: {{'A': 1}})");
    fs::write(
        &pack,
        format!("(format: 1, id: \"full\", levels: [{level}])"),
    )
    .unwrap();

    let game = screen.launch(
        Command::new(env!("CARGO_BIN_EXE_via-libre"))
            .arg("play")
            .arg(&pack),
    );
    game.await_log("level started");
    screen.focus();
    screen.xdotool("sleep 2 mousemove 544 408 mousedown 1 sleep 1");
    let before = ticks(&game);
    let there_and_back = "mousemove 664 408 sleep 0.5 mousemove 544 408 sleep 0.5 ";
    screen.xdotool(&there_and_back.repeat(DRAG_STEPS / 2));
    let spent = ticks(&game) - before;
    screen.xdotool("mouseup 1");
    spent * 10.0 / DRAG_STEPS as f64
}

fn empty_app() {
    let camera = |mut commands: Commands| {
        commands.spawn((Camera2d, Msaa::Off));
    };
    App::new()
        .add_plugins(DefaultPlugins)
        .add_systems(Startup, camera)
        .run();
}

fn launch_time(screen: &Screen, start: impl Fn() -> Running) -> f64 {
    let began = Instant::now();
    let running = start();
    let seconds = began.elapsed().as_secs_f64();
    drop(running);
    screen.await_pixel(640, 360, |pixel| pixel == [0; 3]);
    seconds
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn process_field(running: &Running, file: &str, field: usize) -> f64 {
    let text = fs::read_to_string(format!("/proc/{}/{file}", running.id())).unwrap();
    text.split(' ').nth(field).unwrap().parse().unwrap()
}

fn megabytes(running: &Running) -> f64 {
    process_field(running, "statm", 1) * 4096.0 / 1e6
}

/// The kernel counts user and system time in hundredths of a second.
fn ticks(running: &Running) -> f64 {
    process_field(running, "stat", 13) + process_field(running, "stat", 14)
}

/// Percent of one core.
fn load(running: &Running) -> f64 {
    let before = ticks(running);
    thread::sleep(REST);
    (ticks(running) - before) / REST.as_secs_f64()
}

fn report(figure: &str, value: f64, baseline: &str, base: f64, unit: &str) {
    println!(
        "| {figure} | {value:.2} {unit} | {baseline} | {base:.2} {unit} | {:.2} |",
        value / base
    );
}
