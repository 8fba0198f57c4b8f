//! What the review puts on the board: the wasteful move, the line being cleared, and each line's cost.

use bevy::prelude::*;

use super::watching::{Review, Watch};
use crate::game::core::{Phase, Phrase};
use crate::game::data::Words;
use crate::game::puzzles::railway::arrows::{ahead, arrow, band, ring_around, trail};
use crate::game::puzzles::railway::shown::Shown;
use crate::game::puzzles::railway::sprites::strip;
use crate::game::ui::*;
use crate::game::world::*;
use crate::scene::ghost_rails;
use crate::score::Energy;

pub(super) fn plugin(app: &mut App) {
    let changed = || resource_exists_and_changed::<Review>;
    let views = (
        view(
            Phase::Review,
            Layer::Interface,
            resource_changed::<Grid>,
            tags,
        ),
        view(Phase::Review, Depth::Track, changed(), line),
        view(Phase::Review, Depth::Marks, changed(), mistake),
    );
    app.add_systems(Update, views.run_if(resource_exists::<Review>));
}

fn line(board: Res<Shown>, review: Res<Review>) -> Figure {
    let marks = (review.line().into_iter()).flat_map(|line| {
        [
            band(YELLOW, strip(&board, line)),
            figure(ghost_rails(&board, line)),
        ]
    });
    group().children(marks).lifted(5)
}

/// The wasteful move in red, and in yellow the one that the best play makes there.
fn mistake(review: Res<Review>) -> Figure {
    let Some(waste) = review.shown_mistake() else {
        return group();
    };
    let board = &waste.position;
    let better = (review.best.get(waste.moves_before))
        .map(|&step| arrow(board, step, "marks/hint", 0.75).at(ahead(board, step, 0.22)));
    group()
        .child(ring_around(board.vehicle(waste.step.vehicle).area()).tinted(CORAL))
        .child(trail(board, &[waste.step], None))
        .children(better)
}

fn tags(board: Res<Shown>, grid: Res<Grid>, review: Res<Review>, words: Res<Words>) -> Element {
    let minimum = Some(review.minimum());
    let tags = (board.lines().zip(&review.column_costs)).map(|(line, &cost)| {
        let name = Phrase::new("review-line")
            .with("column", line.0 + 1)
            .with("cost", written(cost));
        let (face, size) = cost_tag(&grid, cost, cost == minimum);
        let tag = button(words.say(&name), Watch::Line(line))
            .face(face)
            .sized(size.x, size.y)
            .colour(if cost == minimum { YELLOW } else { CREAM })
            .enabled(cost.is_some());
        let strip = strip(&board, line);
        let foot = grid.in_window(Vec2::new(strip.center().x, strip.max.y));
        let centre = foot + Vec2::Y * (size.y / 2.0 + 5.0);
        row(0.0).at(Rect::from_center_size(centre, size)).child(tag)
    });
    block().fill().children(tags)
}

fn written(cost: Option<Energy>) -> String {
    cost.map_or("–".into(), |cost| cost.to_string())
}

/// A line's cost, to stand under it, and the size that it needs. The best has a star beside it.
pub fn cost_tag(grid: &Grid, cost: Option<Energy>, is_best: bool) -> (Element, Vec2) {
    let text = written(cost);
    let size = Vec2::new((grid.cell * 0.86).min(64.0), (grid.cell * 0.9).min(34.0));
    let text_size = (size.y * 0.56).min(size.x * 1.6 / text.chars().count() as f32);
    let crown = Rect::from_center_size(
        Vec2::new(size.x / 2.0, -size.y * 0.12),
        Vec2::splat(size.y * 0.62),
    );
    let face = row(0.0)
        .sized(size.x, size.y)
        .child(label(text, text_size, INK))
        .children(is_best.then(|| picture("icons/star").at(crown)));
    (face, size)
}
