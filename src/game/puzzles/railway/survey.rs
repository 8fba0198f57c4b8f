//! The line that a hint or the review points out.

use bevy::prelude::*;

use super::hint::Hint;
use super::review::Review;
use super::shown::Shown;
use crate::game::core::{Phase, Screen};
use crate::game::ui::*;
use crate::game::world::*;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Hint>
        .or_eager(state_changed::<Phase>)
        .or_eager(resource_exists_and_changed::<Review>);
    let survey = view(Screen::Play, Depth::Track, changed, survey);
    app.add_systems(Update, survey.run_if(resource_exists::<Shown>));
}

fn survey(board: Res<Shown>, hint: Res<Hint>, review: Option<Res<Review>>) -> Figure {
    let line = review.map(|review| review.line).or(hint.line());
    let columns = line
        .into_iter()
        .flat_map(|line| line.0..line.0 + board.gauge());
    group().children(columns.flat_map(|column| {
        (0..board.height()).map(move |row| sprite("track/rails-ghost", cells(row, column, 1, 1)))
    }))
}
