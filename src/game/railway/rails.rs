//! The line itself: surveyed for a hint, and laid, with its first train, for a win.

use bevy::prelude::*;

use super::hint::Hint;
use super::review::Review;
use super::{Lot, Shown};
use crate::game::art::Picture;
use crate::game::play::Celebration;
use crate::game::sound::Effect;
use crate::game::state::{Phase, Screen};
use crate::game::theme::*;
use crate::railway::Column;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Hint>
        .or_eager(state_changed::<Phase>)
        .or_eager(resource_exists_and_changed::<Review>);
    app.add_systems(
        OnEnter(Phase::Celebrating),
        celebrate.run_if(resource_exists::<Shown>),
    )
    .add_systems(
        Update,
        (
            view(Screen::Play, Layer::Track, changed, track),
            view(Phase::Celebrating, Layer::Marks, never, trains),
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

fn track(
    lot: Lot,
    hint: Res<Hint>,
    phase: Res<State<Phase>>,
    review: Option<Res<Review>>,
) -> Element {
    let drawn = match phase.get() {
        Phase::Playing | Phase::Lost => hint.line().map(|line| survey(&lot, line)),
        Phase::Review => review.map(|review| survey(&lot, review.line)),
        phase => {
            (lot.board.clear_line()).map(|line| rails(&lot, line, *phase == Phase::Celebrating))
        }
    };
    block().fill().children(drawn)
}

fn columns(lot: &Lot, line: Column) -> std::ops::Range<usize> {
    line.0..line.0 + lot.board.gauge()
}

fn survey(lot: &Lot, line: Column) -> Element {
    let grid = lot.grid();

    let ghosts = columns(lot, line).flat_map(|column| {
        (0..grid.rows).map(move |row| picture("track/rails-ghost").at(grid.square(row, column)))
    });
    block().fill().children(ghosts)
}

/// From the bottom of the window to its top, since the line goes on beyond the board.
fn rails(lot: &Lot, line: Column, is_being_laid: bool) -> Element {
    let (grid, height) = (lot.grid(), lot.viewport.size.y);
    let above = (grid.origin.y / grid.cell).ceil();
    let count = (height / grid.cell).ceil() as usize + 1;
    let tiles = columns(lot, line).flat_map(|column| {
        (0..count).map(move |tile| {
            let place = grid
                .square(0, column)
                .translate(Vec2::Y * (tile as f32 - above) * grid.cell);
            let delay = LAYING * (1.0 - tile as f32 / count as f32);
            let rails = picture("track/rails").at(place);
            match is_being_laid {
                true => rails.with(Motion::new(Tween::Pop, 0.16).after(delay)),
                false => rails,
            }
        })
    });
    block().fill().children(tiles)
}

fn trains(lot: Lot) -> Element {
    let Some(line) = lot.board.clear_line() else {
        return block();
    };
    let (grid, height) = (lot.grid(), lot.viewport.size.y);
    let length = TRAIN
        .iter()
        .map(|(_, cells)| cells * grid.cell)
        .sum::<f32>();
    let distance = height + length;
    let train = |track: usize| {
        let left = grid.square(0, track).min.x;
        let cars = TRAIN.map(|(name, cells)| {
            let car = Picture::new(format!("track/{name}")).shadowed();
            block().sized(grid.cell, cells * grid.cell).with(car)
        });
        // It rests above the window, where its journey ends.
        let journey = Motion::new(Tween::Travel(Vec2::Y * distance), JOURNEY).after(DEPARTURE);
        let train = column(0.0)
            .at(Rect::new(left, -length, left + grid.cell, 0.0))
            .with(journey)
            .children(cars);
        let puffs = (1..8).map(|puff| {
            let travelled = height * puff as f32 / 8.0;
            let drift = grid.cell * (0.6 + 0.12 * (puff % 3) as f32);
            let centre = Vec2::new(left + drift, height - travelled + grid.cell * 0.4);
            let smoke =
                Motion::new(Tween::Puff, 0.6).after(DEPARTURE + JOURNEY * travelled / distance);
            let place = Rect::from_center_size(centre, Vec2::splat(grid.cell * 0.8));
            picture("track/smoke").at(place).with(smoke)
        });
        block().fill().child(train).children(puffs)
    };
    block().fill().children(columns(&lot, line).map(train))
}
