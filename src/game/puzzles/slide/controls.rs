//! Turns keys and clicks into moves, and marks what a click would move and what was refused.

use bevy::prelude::*;

use super::solving::Advice;
use super::yard::{Bay, ShownCrates, crate_heading, place_of};
use crate::game::core::{Frame, Phase, Phrase, Screen, Sound, on_top};
use crate::game::input::{BoardPointer, Intent, Pointing};
use crate::game::level::{Banner, Current, MoveRefused, Play, PositionChanged};
use crate::game::ui::*;
use crate::game::world::*;
use crate::slide::{Board, Puzzle, Step};
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let is_playing = || on_top(Phase::Playing).and_then(resource_exists::<Current<Puzzle>>);
    let changed = resource_changed::<Marks>.or_eager(resource_changed::<Advice>);
    let clear = |mut marks: ResMut<Marks>| *marks = Marks::default();
    app.init_resource::<Marks>()
        .add_systems(OnExit(Screen::Play), clear)
        .add_observer(move |_: On<PositionChanged>, marks: ResMut<Marks>| clear(marks))
        .add_observer(use_keys.run_if(is_playing()))
        .add_observer(use_mouse.run_if(is_playing()))
        .add_observer(mark_edge)
        .add_systems(
            Update,
            (
                hover.in_set(Frame::Arrange),
                view(Phase::Playing, Depth::Marks, changed, draw),
            )
                .run_if(resource_exists::<Current<Puzzle>>),
        );
}

#[derive(Resource, Default)]
struct Marks {
    hovered: Option<Bay>,
    /// Where a move was just refused, in cells from the board's corner.
    cross: Option<Vec2>,
}

/// The crate with this number was clicked, and cannot move.
#[derive(Event)]
pub struct Stuck(pub u8);

/// An arrow names the way that the crate goes, so the gap goes the other way.
fn use_keys(intent: On<Intent>, mut commands: Commands) {
    let way = match *intent {
        Intent::Up => Step::Up,
        Intent::Down => Step::Down,
        Intent::Left => Step::Left,
        Intent::Right => Step::Right,
        _ => return,
    };
    commands.trigger(Play::<Puzzle>(way.opposite()));
}

/// The steps that bring the gap to a bay in its row or column.
fn route(board: Board, (row, column): Bay) -> Option<(Step, usize)> {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let gap = board.gap();
    let step = match (row.cmp(&gap.0), column.cmp(&gap.1)) {
        (Less, Equal) => Step::Up,
        (Greater, Equal) => Step::Down,
        (Equal, Less) => Step::Left,
        (Equal, Greater) => Step::Right,
        _ => return None,
    };
    Some((step, row.abs_diff(gap.0) + column.abs_diff(gap.1)))
}

fn use_mouse(
    pointer: On<BoardPointer>,
    mut commands: Commands,
    mut marks: ResMut<Marks>,
    puzzle: Res<ShownCrates>,
    grid: Res<Grid>,
    advice: Res<Advice>,
) {
    let BoardPointer::Press(at, PointerButton::Primary) = *pointer else {
        return;
    };
    let (Some(bay), board) = (grid.locate(at), puzzle.board()) else {
        return;
    };
    // The hint's arrow lies in the gap.
    let hinted = advice.0.filter(|_| bay == board.gap());
    if let Some((step, count)) = route(board, bay).or(hinted.map(|step| (step, 1))) {
        (0..count).for_each(|_| commands.trigger(Play::<Puzzle>(step)));
    } else if bay != board.gap() {
        marks.cross = Some(place_of(bay).center() - 0.3);
        commands.insert_resource(Banner(Some(Phrase::new("yard-stuck"))));
        commands.write_message(Sound(Effect::Refusal));
        commands.trigger(Stuck(board.tile(bay.0, bay.1)));
    }
}

/// The edge of the gap that no crate lies beyond.
fn mark_edge(
    refusal: On<MoveRefused<Puzzle>>,
    mut commands: Commands,
    mut marks: ResMut<Marks>,
    puzzle: Res<ShownCrates>,
) {
    commands.write_message(Sound(Effect::Refusal));
    marks.cross = Some(place_of(puzzle.board().gap()).center() - crate_heading(refusal.0) / 2.0);
}

fn hover(mut marks: ResMut<Marks>, pointing: Res<Pointing>, grid: Res<Grid>) {
    let hovered = pointing.at.and_then(|at| grid.locate(at));
    if marks.hovered != hovered {
        marks.hovered = hovered;
    }
}

fn draw(puzzle: Res<ShownCrates>, marks: Res<Marks>, advice: Res<Advice>) -> Figure {
    let gap = place_of(puzzle.board().gap());
    let show = |(step, count): (Step, usize), colour: Color| {
        let heading = crate_heading(step);
        let behind = |cells: usize| gap.translate(-heading * cells as f32);
        let arrow = sprite("icons/arrow-right", square(gap.center(), 0.44)).tinted(colour);
        group()
            .child(outline(colour, behind(1).union(behind(count)), 0.12, 0.045))
            .child(arrow.turned(heading.to_angle().to_degrees()))
    };
    let hinted = advice.0.map(|step| show((step, 1), YELLOW));
    let hovered = marks.hovered.filter(|_| hinted.is_none());
    let hovered = hovered.and_then(|bay| route(puzzle.board(), bay));
    group()
        .children(hovered.map(|route| show(route, Color::WHITE.with_alpha(0.6))))
        .children(hinted)
        .children(marks.cross.map(|at| disc(CORAL, square(at, 0.3), "close")))
}
