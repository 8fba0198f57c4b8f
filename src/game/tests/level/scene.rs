//! The railway level as a place: its trains, its reactions and its landscape.

use std::fs;
use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::*;

use crate::game::art::Gallery;
use crate::game::art::{Drawing, Picture};
use crate::game::core::{Phase, Screen, Sound};
use crate::game::level::{Play, Stage};
use crate::game::puzzles::{Ring, ShownPlan, Spotlight, TrainOnTrack, VehicleSprite};
use crate::game::tests::harness::Game;
use crate::game::tests::railway::{BEST, FIRST_LINE};
use crate::game::ui::{Motion, Viewport};
use crate::game::world::{Framing, Grid, Lively, Particle, Spot};
use crate::pack::Painting;
use crate::pack::{Pack, SHIPPED, is_pack_file};
use crate::railway::{Board, Cell, Direction, Move};
use crate::scene::{Bounds, TrackPlan};
use crate::sounds::Effect;

/// The van clears track 3 by going left, and then the car clears track 4 likewise.
const JUNCTION: &str = r#"Junction(id: "two", rows: ["...1.", ".22.."], tracks: [3, 4]),"#;

impl Game {
    pub fn all<C: Component, T>(&mut self, read: impl Fn(&C) -> T) -> Vec<T> {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).map(read).collect()
    }

    /// The front of each train in cells, from the left.
    fn noses(&mut self) -> Vec<Vec2> {
        let mut noses = self.all(|train: &TrainOnTrack| train.run.point(train.progress, 0.0));
        noses.sort_by(|one, other| one.x.total_cmp(&other.x));
        noses
    }

    fn pictures_of(&mut self, name: &str) -> usize {
        let is_it = self.all(|picture: &Picture| picture.drawing == Drawing::Named(name.into()));
        is_it.into_iter().filter(|&is_it| is_it).count()
    }

    fn rails_on_board(&mut self) -> usize {
        let (grid, world) = (*self.get::<Grid>(), self.app.world_mut());
        let is_laid = |(picture, spot): &(&Picture, &Spot)| {
            **picture == Picture::new("track/rails")
                && grid.locate(grid.in_window(spot.0)).is_some()
        };
        world
            .query::<(&Picture, &Spot)>()
            .iter(world)
            .filter(is_laid)
            .count()
    }

    pub fn own_landscape(&mut self) -> Option<std::sync::Arc<Painting>> {
        let shown = self.all(|picture: &Picture| picture.own().cloned());
        let own = shown
            .into_iter()
            .flatten()
            .find(|own| own.frame.is_none())?;
        self.get::<Gallery>().pictures().0.get(&own).cloned()
    }

    /// By the game's clock, from some keys until it asks for no more frames.
    fn time_to_rest(&mut self, keys: &str) -> Duration {
        let before = self.get::<Time<Real>>().elapsed();
        self.keys(keys);
        self.get::<Time<Real>>().elapsed() - before
    }
}

#[test]
fn the_work_train_waits_in_view_and_a_win_takes_it_to_the_station() {
    let mut game = Game::playing(FIRST_LINE);
    for (width, height) in [(400.0, 860.0), (960.0, 600.0), (1280.0, 720.0)] {
        game.resize(width, height);
        let (grid, area) = (*game.get::<Grid>(), game.get::<Framing>().area);
        let nose = grid.in_window(game.noses()[0]);
        let station = grid.place(game.get::<ShownPlan>().station().into());
        assert!(area.contains(nose) && !grid.bounds().contains(nose));
        let window = Rect::from_corners(Vec2::ZERO, game.get::<Viewport>().size);
        assert!(window.contains(station.center()) && station.intersect(grid.bounds()).is_empty());
    }
    assert_eq!(game.pictures_of("track/signal-stop"), 1);
    assert_eq!(game.rails_on_board(), 0);
    game.keys(BEST);
    let (nose, station) = (
        game.noses()[0],
        Rect::from(game.get::<ShownPlan>().station()),
    );
    assert!(station.inflate(1.0).contains(nose), "{nose} {station:?}");
    assert_eq!(game.pictures_of("track/signal-go"), 1);
    assert!(game.rails_on_board() >= game.board().height());
}

#[test]
fn a_junctions_train_leaves_without_holding_up_input_and_undo_brings_it_back() {
    let mut game = Game::playing(JUNCTION);
    let waiting = game.noses();
    assert_eq!(
        Vec::from_iter(waiting.iter().map(|nose| nose.x)),
        [2.5, 3.5]
    );
    assert_eq!(game.pictures_of("track/exit"), 2);

    game.keys("Down Right Space Left");
    let noses = game.noses();
    assert!(noses[0].y < -5.0 && noses[1] == waiting[1], "{noses:?}");
    assert_eq!(
        (
            game.pictures_of("track/exit"),
            game.pictures_of("track/signal-go")
        ),
        (1, 1)
    );
    game.keys("z");
    assert_eq!((game.noses(), game.pictures_of("track/exit")), (waiting, 2));

    game.send_keys("Left Up Right Right Right Space Right");
    game.app.update();
    assert!(
        game.board().is_won(),
        "the second move waited for the first train"
    );
    game.settle();
    assert_eq!(game.stars(), Some(3));
}

#[test]
fn life_stirs_on_a_move_and_has_settled_within_five_seconds() {
    let mut game = Game::playing(FIRST_LINE);
    game.app.insert_resource(Lively(true));
    for keys in [
        "Down Right Right Right Space Left",
        "Down Down Right Space Right",
    ] {
        let seconds = game.time_to_rest(keys).as_secs_f32();
        // The frames that read the keys and find nothing left to do take a fifth of a second each here.
        assert!((4.0..=5.0 + 0.41).contains(&seconds), "{seconds}");
        assert_eq!(game.count::<Particle>(), 0);
    }
    game.set(|settings| settings.reduced_motion = true);
    game.keys("r");
    assert!(game.time_to_rest("Down Right Right Right Space Left") < Duration::from_secs(2));
}

#[test]
fn only_a_vehicle_in_the_way_sounds_its_horn() {
    let mut game = Game::playing(FIRST_LINE);
    game.keys("Space");
    for (key, effect) in [("Right", Effect::Horn), ("Left", Effect::Refusal)] {
        let mut cursor = game.get::<Messages<Sound>>().get_cursor_current();
        game.send_keys(key);
        game.app.update();
        assert_eq!(
            Vec::from_iter(cursor.read(game.get::<Messages<Sound>>())),
            [&Sound(effect)]
        );
    }
}

#[test]
fn there_is_one_ring_for_the_selection_and_one_for_the_mouse() {
    let mut game = Game::playing(FIRST_LINE);
    game.click(game.cell(0, 0));
    assert_eq!(game.all(|ring: &Ring| ring.is_selected), [true]);
    game.send_mouse(game.cell(0, 1), None);
    game.settle();
    assert_eq!(game.count::<Ring>(), 2);
}

#[test]
fn a_spotlight_dims_all_other_pieces() {
    let mut game = Game::playing(FIRST_LINE);
    let car = game.board().at(Cell::default()).unwrap();
    let everyone = game.board().vehicles().len();
    for (lit, bright) in [(Some(vec![car]), 1), (None, everyone)] {
        game.app.insert_resource(Spotlight(lit));
        game.settle();
        let world = game.app.world_mut();
        let mut sprites = world.query_filtered::<&Sprite, With<VehicleSprite>>();
        assert_eq!(
            sprites
                .iter(world)
                .filter(|sprite| sprite.color == Color::WHITE)
                .count(),
            bright
        );
    }
}

#[test]
fn a_drag_loses_only_when_it_is_let_go() {
    // The first row's car has room to spend all four units, and never clears a column.
    let mut game = Game::playing(r#"Railway(id: "road", rows: ["1......#", "1111111."]),"#);
    game.send_mouse(game.cell(0, 0), Some(Pressed));
    for (column, energy) in [(4, 0), (2, 2), (4, 0)] {
        game.send_mouse(game.cell(0, column), None);
        game.settle();
        assert!(game.is_in(Phase::Playing));
        assert_eq!(game.energy(), energy);
    }
    game.send_mouse(game.cell(0, 4), Some(Released));
    game.settle();
    assert!(game.is_in(Phase::Lost));
}

#[test]
fn a_packs_own_landscape_is_not_drawn_on_the_windows_thread() {
    let mut game = Game::playing(FIRST_LINE);
    game.resize(480.0, 300.0);
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"/>"#;
    fs::write(game.home.path().join("coast.svg"), svg).unwrap();
    let pack =
        format!(r#"(format: 1, id: "test", landscape: "coast.svg", levels: [{FIRST_LINE}])"#);
    fs::write(game.pack_file(), pack).unwrap();
    let ((), made) =
        crate::allocations::during(|| game.wait_until(|game| game.own_landscape().is_some()));
    // Its canvas takes 14 MB, whatever the window.
    assert!(made.largest < 10_000_000, "{made:?}");
}

#[test]
fn a_packs_own_landscape_is_shown_reloaded_and_replaced_when_broken() {
    let mut game = Game::playing(FIRST_LINE);
    let file = game.home.path().join("coast.svg");
    let paint = |colour: &str| {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"><rect width="16" height="9" fill="{colour}"/></svg>"#
        );
        fs::write(&file, svg).unwrap();
    };
    paint("blue");
    let pack =
        format!(r#"(format: 1, id: "test", landscape: "coast.svg", levels: [{FIRST_LINE}])"#);
    fs::write(game.pack_file(), pack).unwrap();
    game.wait_until(|game| game.own_landscape().is_some());

    let blue = game.own_landscape();
    paint("green");
    game.wait_until(|game| game.own_landscape().is_some_and(|now| Some(now) != blue));
    fs::write(&file, "<svg").unwrap();
    game.wait_until(|game| game.own_landscape().is_none());
}

/// The car holds up train A, which stops on the top two rows. The wagon is in train B's way until it goes down.
const STATION: &str = r#"Station(id: "halt", rows: ["1...", "..W.", "....", "...."], wagons: ['W'],
    trains: [(track: 1, to: 1), (track: 3, heading: Down, to: 2)]),"#;

impl Game {
    fn play_step(&mut self, row: usize, column: usize, direction: Direction) {
        let vehicle = self.board().at(Cell { row, column }).unwrap();
        self.app
            .world_mut()
            .trigger(Play::<Board>(Move { vehicle, direction }));
        self.app.update();
    }
}

#[test]
fn a_stopping_train_pulls_in_and_stays_and_undo_takes_it_back() {
    let mut game = Game::playing(STATION);
    let waiting = game.noses();
    assert!(waiting[0].y > 4.0 && waiting[1].y < 0.0, "{waiting:?}");
    game.play_step(0, 0, Direction::Right);
    game.app.update();
    let under_way = game.noses()[0].y;
    assert!(0.0 < under_way && under_way < waiting[0].y, "{under_way}");
    game.settle();
    assert!(game.noses()[0].distance(Vec2::new(0.5, 0.0)) < 0.001);
    assert_eq!(game.pictures_of("track/outline"), 1);
    game.keys("z");
    assert_eq!(
        (game.noses(), game.pictures_of("track/outline")),
        (waiting, 2)
    );
}

#[test]
fn a_wagon_eases_down_its_column() {
    let mut game = Game::playing(STATION);
    game.play_step(1, 2, Direction::Down);
    let world = game.app.world_mut();
    let mut moving = world.query_filtered::<&Spot, (With<VehicleSprite>, With<Motion>)>();
    assert_eq!(
        Vec::from_iter(moving.iter(world)),
        [&Spot(Vec2::new(2.5, 2.5))]
    );
}

#[test]
fn a_resumed_board_does_not_run_its_trains_again() {
    let mut game = Game::playing(STATION);
    game.play_step(0, 0, Direction::Right);
    game.settle();
    game.app.world_mut().resource_mut::<Stage>().resumes = true;
    for screen in [Screen::Title, Screen::Play] {
        game.app
            .world_mut()
            .resource_mut::<NextState<Screen>>()
            .set(screen);
        game.app.update();
    }
    game.app.update();
    assert_eq!(game.board().departed().len(), 1);
    let mut progress = game.all(|train: &TrainOnTrack| train.progress);
    progress.sort_by(f32::total_cmp);
    assert_eq!(progress, [0.0, 1.0]);
}

#[test]
fn every_campaign_board_with_its_trains_fills_the_window() {
    let files = SHIPPED.files().filter(|file| is_pack_file(file.path()));
    let levels = files.flat_map(|file| Pack::parse("", file.contents()).unwrap().levels);
    let levels = Vec::from_iter(levels);
    let (mut game, mut small) = (Game::playing(FIRST_LINE), Vec::new());
    for (width, height) in [(1280.0, 720.0), (390.0, 844.0)] {
        game.resize(width, height);
        let (area, size) = (game.get::<Framing>().area, game.get::<Viewport>().size);
        for level in &levels {
            let Some(board) = level.content.railway().map(|level| level.board()) else {
                continue;
            };
            let plan = TrackPlan::new(board, area.size(), size.x);
            let (shown, cells) = (
                plan.shown(),
                Bounds::cells(0, 0, board.height(), board.width()),
            );
            let trains = crate::scene::railway(board, &plan, &Default::default()).trains;
            let seen = trains.iter().fold(cells, |seen, car| {
                let half = Vec2::from_angle(car.angle.to_radians()).rotate(car.bounds.size) / 2.0;
                seen.including(car.bounds.centre - half)
                    .including(car.bounds.centre + half)
            });
            let framing = Framing {
                shown: shown.into(),
                ..Framing::new(area, 1, 1)
            };
            let in_window = |point: Vec2| {
                let point = area.center() + (point - shown.centre) * framing.fitting_cell();
                point.clamp(Vec2::ZERO, size)
            };
            let share = (in_window(seen.max()) - in_window(seen.min())) / size;
            if share.x < 0.9 && share.y < 0.7 {
                small.push(format!("{} at {width}: {share:.3}", level.id));
            }
        }
    }
    assert!(small.is_empty(), "{small:#?}");
}
