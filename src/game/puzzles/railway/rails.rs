//! The line itself: laid, with its first train, for a win.

use bevy::prelude::*;

use super::shown::Shown;
use crate::game::art::Picture;
use crate::game::core::{Phase, Screen};
use crate::game::level::Celebration;
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{Board, Column};
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Phase::Celebrating),
        celebrate.run_if(resource_exists::<Shown>),
    )
    .add_systems(
        Update,
        (
            view(Screen::Play, Depth::Track, state_changed::<Phase>, track),
            view(Phase::Celebrating, Depth::Marks, never, trains),
        )
            .run_if(resource_exists::<Shown>),
    );
}

// In seconds.
const LAYING: f32 = 0.6;
const DEPARTURE: f32 = 0.65;
const JOURNEY: f32 = 1.7;

/// Each with its length in cells.
const TRAIN: [(&str, f32); 4] = [
    ("locomotive", 2.0),
    ("carriage", 1.6),
    ("carriage", 1.6),
    ("wagon", 1.6),
];

fn celebrate(mut commands: Commands) {
    let celebration = Celebration {
        seconds: DEPARTURE + JOURNEY,
        sounds: vec![(0.0, Effect::Rails), (DEPARTURE, Effect::Whistle)],
    };
    celebration.begin(&mut commands);
}

fn track(board: Res<Shown>, phase: Res<State<Phase>>) -> Figure {
    let line = board.clear_line().filter(|_| *phase != Phase::Review);
    group().children(line.map(|line| rails(&board, line, *phase == Phase::Celebrating)))
}

fn columns(board: &Board, line: Column) -> std::ops::Range<usize> {
    line.0..line.0 + board.gauge()
}

/// How many cells the line goes on beyond each end of the board.
const BEYOND: usize = 8;

fn rails(board: &Board, line: Column, is_being_laid: bool) -> Figure {
    let count = board.height() + 2 * BEYOND;
    let tiles = columns(board, line).flat_map(|column| {
        (0..count).map(move |tile| {
            let delay = LAYING * (1.0 - tile as f32 / count as f32);
            let rails = sprite("track/rails", cells(tile, column, 1, 1));
            match is_being_laid {
                true => rails.with(Motion::new(Tween::Pop, 0.16).after(delay)),
                false => rails,
            }
        })
    });
    group().at(Vec2::NEG_Y * BEYOND as f32).children(tiles)
}

fn trains(board: Res<Shown>) -> Figure {
    let length: f32 = TRAIN.iter().map(|(_, cells)| cells).sum();
    let distance = (board.height() + 2 * BEYOND) as f32 + length;
    let train = |track: usize| {
        let mut top = 0.0;
        let cars = TRAIN.map(|(name, cells)| {
            top += cells;
            let car = Picture::new(format!("track/{name}")).shadowed();
            sprite(car, Rect::new(0.0, top - cells, 1.0, top))
        });
        // It rests above the window, where its journey ends.
        let journey = Motion::new(Tween::Travel(Vec2::Y * distance), JOURNEY).after(DEPARTURE);
        group()
            .at(Vec2::new(track as f32, -length - BEYOND as f32))
            .with(journey)
            .children(cars)
    };
    group().children(
        board
            .clear_line()
            .into_iter()
            .flat_map(|line| columns(&board, line))
            .map(train),
    )
}
