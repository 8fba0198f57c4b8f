//! Turns keys and clicks into moves, and marks what a click would move and what was refused.

use bevy::prelude::*;

use super::solving::Advice;
use super::{Bay, Yard, crate_heading};
use crate::game::Frame;
use crate::game::input::{Intent, Pointing, Touch};
use crate::game::play::{Banner, Current, Play, Refusal, Stepped};
use crate::game::sound::{Effect, Sound};
use crate::game::state::{Phase, Screen, on_top};
use crate::game::theme::*;
use crate::game::words::Phrase;
use crate::slide::{Board, Puzzle, Step};

pub(super) fn plugin(app: &mut App) {
    let is_playing = || on_top(Phase::Playing).and_then(resource_exists::<Current<Puzzle>>);
    let changed = resource_changed::<Marks>.or_eager(resource_changed::<Advice>);
    let clear = |mut marks: ResMut<Marks>| *marks = Marks::default();
    app.init_resource::<Marks>()
        .add_systems(OnExit(Screen::Play), clear)
        .add_observer(move |_: On<Stepped>, marks: ResMut<Marks>| clear(marks))
        .add_observer(use_keys.run_if(is_playing()))
        .add_observer(use_mouse.run_if(is_playing()))
        .add_observer(mark_edge)
        .add_systems(
            Update,
            (
                hover.after(Frame::React).before(Frame::Draw),
                view(Phase::Playing, Layer::Marks, changed, draw),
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

fn middle((row, column): Bay) -> Vec2 {
    Vec2::new(column as f32, row as f32) + 0.5
}

fn use_mouse(
    touch: On<Touch>,
    mut commands: Commands,
    mut marks: ResMut<Marks>,
    yard: Yard,
    advice: Res<Advice>,
) {
    let Touch::Press(at, MouseButton::Left) = *touch else {
        return;
    };
    let (Some(bay), board) = (yard.grid().locate(at), yard.puzzle.board()) else {
        return;
    };
    // The hint's arrow lies in the gap.
    let hinted = advice.0.filter(|_| bay == board.gap());
    if let Some((step, count)) = route(board, bay).or(hinted.map(|step| (step, 1))) {
        (0..count).for_each(|_| commands.trigger(Play::<Puzzle>(step)));
    } else if bay != board.gap() {
        marks.cross = Some(middle(bay) - 0.3);
        commands.insert_resource(Banner(Some(Phrase::new("yard-stuck"))));
        commands.write_message(Sound(Effect::Refusal));
        commands.trigger(Stuck(board.tile(bay.0, bay.1)));
    }
}

/// The edge of the gap that no crate lies beyond.
fn mark_edge(refusal: On<Refusal<Puzzle>>, mut marks: ResMut<Marks>, yard: Yard) {
    marks.cross = Some(middle(yard.puzzle.board().gap()) - crate_heading(refusal.0) / 2.0);
}

fn hover(mut marks: ResMut<Marks>, pointing: Res<Pointing>, yard: Yard) {
    let hovered = pointing.at.and_then(|at| yard.grid().locate(at));
    if marks.hovered != hovered {
        marks.hovered = hovered;
    }
}

fn draw(yard: Yard, marks: Res<Marks>, advice: Res<Advice>) -> Element {
    let (grid, gap) = (yard.grid(), yard.square(yard.puzzle.board().gap()));
    let show = |(step, count): (Step, usize), colour: Color| {
        let heading = crate_heading(step);
        let behind = |cells: usize| gap.translate(-heading * grid.cell * cells as f32);
        let frame = block()
            .at(behind(1).union(behind(count)))
            .rounded(grid.cell * 0.14)
            .bordered(grid.cell * 0.045, colour);
        let turn = UiTransform::from_rotation(Rot2::radians(heading.to_angle()));
        let arrow = icon("arrow-right", grid.cell * 0.44, colour).with(turn);
        block()
            .fill()
            .child(frame)
            .child(row(0.0).at(gap).child(arrow))
    };
    let hinted = advice.0.map(|step| show((step, 1), YELLOW));
    let hovered = marks.hovered.filter(|_| hinted.is_none());
    let hovered = hovered.and_then(|bay| route(yard.puzzle.board(), bay));
    let cross = marks.cross.map(|cells| {
        let centre = grid.origin + cells * grid.cell;
        disc(centre, grid.cell * 0.3, CORAL, "close")
    });
    block()
        .fill()
        .children(hovered.map(|route| show(route, Color::WHITE.with_alpha(0.6))))
        .children(hinted)
        .children(cross)
}
