//! What a window that rests, waits and is resized must still get right.

use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::time::{TimeUpdateStrategy, create_time_channels};
use bevy::window::RequestRedraw;

use super::harness::Game;
use super::railway::FIRST_LINE;
use crate::game::core::{Dialog, Go, Screen};
use crate::game::level::start_when_made;
use crate::game::platform::{Cancellation, Errand, Job, start_task};
use crate::game::platform::{ErrandKind, Errands};

#[test]
fn the_first_frame_after_a_rest_knows_the_time() {
    let mut game = Game::new();
    let (renderer, receiver) = create_time_channels();
    game.app
        .insert_resource(receiver)
        .insert_resource(TimeUpdateStrategy::Automatic);
    let last_drawn = Instant::now();
    renderer.0.send(last_drawn).unwrap();
    std::thread::sleep(Duration::from_millis(2));
    game.app.update();
    assert!(game.get::<Time<Real>>().last_update() > Some(last_drawn));
}

#[test]
fn resizing_the_window_keeps_no_glyphs_of_its_earlier_sizes() {
    let mut game = Game::playing(FIRST_LINE);
    let atlases = [0.0, 1.0, 2.0, 3.0, 0.0].map(|step| {
        game.resize(800.0 + 40.0 * step, 600.0 + 30.0 * step);
        game.get::<FontAtlasSet>().len()
    });
    assert!(atlases[0] > 0 && atlases[4] == atlases[0], "{atlases:?}");
}

#[test]
fn a_slow_board_is_announced_without_drawing_on_and_dropped_if_the_player_moves_on() {
    static FINISH: Mutex<()> = Mutex::new(());
    #[derive(serde::Serialize, serde::Deserialize)]
    struct Slow;
    impl Errand for Slow {
        type Answer = Option<crate::pack::Content>;
        fn run(self, _: &crate::game::platform::Workshop) -> Self::Answer {
            FINISH.lock().ok().and(None)
        }
    }
    let mut game = Game::new();
    let _unfinished = FINISH.lock();
    let world = game.app.world_mut();
    world
        .resource_mut::<Errands>()
        .0
        .push(ErrandKind::of::<Slow>());
    start_when_made(&mut world.commands(), Slow, |_| unreachable!());
    world.flush();
    game.send_mouse(Vec2::ONE, None);
    while !game.text().contains("Making a board") {
        assert_eq!(game.count::<Job>(), 1);
        std::thread::sleep(Duration::from_millis(50));
        game.app.update();
    }
    let asks_for_a_frame = |game: &mut Game| {
        game.app
            .world_mut()
            .resource_mut::<Messages<RequestRedraw>>()
            .clear();
        game.app.update();
        !game.get::<Messages<RequestRedraw>>().is_empty()
    };
    assert!(!(0..4).all(|_| asks_for_a_frame(&mut game)));

    game.app.world_mut().trigger(Go::Open(Dialog::Credits));
    game.settle();
    assert!(game.is_in(Dialog::Credits) && !game.text().contains("Making a board"));
}

#[test]
fn work_that_nobody_waits_for_is_cancelled() {
    let mut game = Game::playing(FIRST_LINE);
    let (report, reports) = mpsc::channel();
    let work = move |_: &World, job: Cancellation| async move {
        report.send("started").unwrap();
        while !job.is_cancelled() {
            std::thread::sleep(Duration::from_millis(1));
        }
        report.send("ended").unwrap();
    };
    let world = game.app.world_mut();
    start_task(&mut world.commands(), work, |(), _| {}).insert(DespawnOnExit(Screen::Play));
    world.flush();
    assert_eq!(reports.recv(), Ok("started"));
    game.keys("Escape");
    assert_eq!(reports.recv_timeout(Duration::from_secs(60)), Ok("ended"));
}
