//! The end of the main line: the player's train runs through every country, and then gives way to the last picture.

use bevy::prelude::*;

use super::train::{CARRIAGE, LOCOMOTIVE, Train};
use crate::game::screens::keepsakes::view_of;
use crate::game::ui::*;
use crate::game::world::*;
use crate::pack::Country;
use crate::scene::postcard;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(end);
}

const SECONDS_A_COUNTRY: f32 = 1.6;

/// The countries that go by.
#[derive(Component)]
struct LastRun;

/// It covers `place`, and goes when it is over. The train is longer than a phone, so it passes through as well.
pub fn last_run(countries: &[Country], carriages: &[Country], place: Rect) -> Figure {
    let view = postcard::SIZE * place.height() / postcard::SIZE.y;
    let travel = |from: f32| {
        let seconds = SECONDS_A_COUNTRY * countries.len() as f32;
        Motion::new(Tween::Travel(Vec2::X * from), seconds)
    };
    let length = view.x * countries.len() as f32;
    let views = countries.iter().enumerate().map(|(index, country)| {
        let corner = Vec2::new(place.max.x - length + view.x * index as f32, place.min.y);
        sprite(view_of(country), Rect::from_corners(corner, corner + view))
    });
    let land = group().children(views).with(LastRun);
    let train = Train {
        scale: 0.5 * view.y / postcard::SIZE.y,
    };
    let train_length = (LOCOMOTIVE + CARRIAGE * carriages.len() as f32) * train.scale;
    let front = (train_length + 0.1 * place.width()).max(0.9 * place.width());
    let rail = place.min.y + view.y * postcard::RAIL / postcard::SIZE.y;
    let whole = (group().at(Vec2::new(front, rail)))
        .entering(travel(0.5 * place.width() - front))
        .children(train.carriages(carriages, LOCOMOTIVE))
        .children(train.locomotive());
    group()
        .child(land.entering(travel(length - place.width())))
        .child(whole)
        .lifted(2)
}

fn end(over: On<Remove, Motion>, mut commands: Commands, runs: Query<&ChildOf, With<LastRun>>) {
    if let Ok(run) = runs.get(over.entity) {
        commands.entity(run.parent()).try_despawn();
    }
}
