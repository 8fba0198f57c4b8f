//! Beside the board: what each line costs, or in which order a junction's trains best leave.

use bevy::prelude::*;

use crate::game::core::Phrase;
use crate::game::data::Words;
use crate::game::editor::layout::show;
use crate::game::editor::solving::Checks;
use crate::game::editor::state::{Session, puzzle_changed};
use crate::game::puzzles::cost_tag;
use crate::game::ui::*;
use crate::game::world::Grid;
use crate::pack::RailwayLevel;
use crate::railway::{Board, Goal};

pub(super) fn plugin(app: &mut App) {
    let changed = puzzle_changed()
        .or_eager(resource_changed::<Checks>)
        .or_eager(resource_changed::<Grid>);
    show(app, Layer::Backing, changed, costs);
}

/// The last board solved, if its lines are where this one's are.
pub fn solved<'a>(checks: &'a Checks, session: &Session) -> Option<&'a RailwayLevel> {
    let (level, _) = checks.of(session, session.index())?.railway()?;
    let lines = |board: &Board| (board.width(), board.gauge(), board.tracks().to_vec());
    (lines(level.board()) == lines(session.board()?)).then_some(level)
}

fn costs(
    (session, checks): (Res<Session>, Res<Checks>),
    grid: Res<Grid>,
    words: Res<Words>,
) -> Element {
    let tags = solved(&checks, &session).map(|level| match level.board().goal() {
        Goal::AnyLine => tags(level, &grid),
        Goal::Junction => turns(level, &grid, &words),
        // They would hide what a designer drags.
        Goal::Station => Vec::new(),
    });
    block().fill().children(tags.into_iter().flatten())
}

fn turns(level: &RailwayLevel, grid: &Grid, words: &Words) -> Vec<Element> {
    let turns = (1usize..).zip(level.best()).map(|(turn, track)| {
        let strip = grid.span(0, track.0, grid.rows, level.gauge());
        let size = Vec2::new(strip.width().min(48.0) - 2.0, 28.0);
        let turn = words.say(&Phrase::new("editor-turn").with("turn", turn));
        let centre = Vec2::new(strip.center().x, strip.min.y - 26.0);
        row(0.0)
            .at(Rect::from_center_size(centre, size))
            .rounded(8.0)
            .colour(YELLOW)
            .raised(2.0)
            .child(label_within(&turn, [7.0, 16.0], size.x, INK))
    });
    turns.collect()
}

fn tags(level: &RailwayLevel, grid: &Grid) -> Vec<Element> {
    /// Under narrower columns the tags stand in two rows, each twice as wide.
    const LEGIBLE: f32 = 24.0;
    let tiers = if grid.cell < LEGIBLE { 2 } else { 1 };
    let cell = grid.cell.max(LEGIBLE.min(grid.cell * 2.0));
    let (solution, gauge) = (level.solution(), level.board().gauge());
    let tag = |(line, &cost): (usize, &Option<_>)| {
        let is_best = cost.is_some() && cost == solution.minimum();
        let (face, size) = cost_tag(&Grid { cell, ..*grid }, cost, is_best);
        let strip = grid.span(0, line, grid.rows, gauge);
        let drop = 13.0 + (size.y + 1.0) * (0.5 + (line % tiers) as f32);
        let centre = Vec2::new(strip.center().x, strip.max.y + drop);
        face.at(Rect::from_center_size(centre, size))
            .rounded(size.y * 0.27)
            .colour(if is_best { YELLOW } else { CREAM })
            .raised(2.0)
    };
    Vec::from_iter(solution.column_costs().iter().enumerate().map(tag))
}
