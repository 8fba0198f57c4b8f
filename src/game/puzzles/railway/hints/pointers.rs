//! What a hint points out on the board: lines, pieces, places, and the moves that go wrong.

use bevy::prelude::*;

use super::ladder::{Hint, HintShown};
use crate::game::core::{Phase, Screen};
use crate::game::level::Stage;
use crate::game::puzzles::railway::arrows::{band, place_of, ring_around, trail};
use crate::game::puzzles::railway::shown::Shown;
use crate::game::puzzles::railway::sprites::{footprint, strip};
use crate::game::ui::*;
use crate::game::world::*;
use crate::railway::{Board, Column, insight};
use crate::scene::{self, badge, ghost_rails, train_plate};

pub(super) fn plugin(app: &mut App) {
    let changed = || resource_changed::<Hint>.or_eager(state_changed::<Phase>);
    let views = (
        view(Screen::Play, Depth::Track, changed(), under),
        view(Screen::Play, Depth::Marks, changed(), over),
    );
    app.add_systems(Update, views.run_if(resource_exists::<Shown>))
        .add_observer(bring_into_view);
}

/// Red shows what goes wrong, and yellow what to do.
fn colour_of(told: &insight::Hint) -> Color {
    match told.is_nudge() || told.go_back().is_some() {
        true => CORAL,
        false => YELLOW,
    }
}

/// A tempting line gets no rails: it is not the answer.
fn under(board: Res<Shown>, hint: Res<Hint>) -> Figure {
    let Some(told) = hint.told() else {
        return group();
    };
    let way =
        |line| (board.train(line).filter(|_| board.is_station())).map(|train| board.way(train));
    let places = (told.marks(&board).tracks.into_iter())
        .map(|line| way(line).map_or(strip(&board, line), place_of))
        .filter(|place| !place.is_empty());
    let has_rails = !told.is_nudge() && !board.has_trains();
    group()
        .children(places.map(|place| band(colour_of(told), place)))
        .children(has_rails.then(|| figure(ghost_rails(&board, told.line))))
        .lifted(5)
}

fn over(board: Res<Shown>, hint: Res<Hint>, stage: Res<Stage>) -> Figure {
    let Some(told) = hint.told() else {
        return group();
    };
    let (marks, colour) = (told.marks(&board), colour_of(told));
    let walls = marks.arrivals.iter().filter_map(|&track| {
        let stop = place_of(board.stop(board.train(track)?)?).inflate(-0.1);
        let wall = group()
            .child(plate(INK.with_alpha(0.55), stop, 0.2))
            .child(outline(colour, stop, 0.2, 0.06))
            .child(figure(train_plate(&board, track, stop.center())));
        Some(wall)
    });
    let ghosts = marks.ghosts.iter().map(|&(id, area)| {
        let ghost =
            scene::vehicle(board.vehicle(id), stage.theme).moved_to(place_of(area).center());
        (group().child(figure(ghost.faded(0.5)))).child(ring_around(area).tinted(colour))
    });
    let ring = |&id| ring_around(board.vehicle(id).area()).tinted(colour);
    group()
        .children((!board.has_trains()).then(|| pointer(&board, told.line)))
        .children(walls)
        .children(ghosts)
        .children(marks.ringed.iter().map(ring))
        .child(trail(&board, &marks.wrong_moves, marks.culprit))
}

/// With the number by which a sentence calls the line.
fn pointer(board: &Board, line: Column) -> Figure {
    let above = Vec2::new(strip(board, line).center().x, -0.3);
    group()
        .child(sprite("marks/pointer", square(above, 0.6)))
        .child(figure(badge(line, above + Vec2::new(0.42, -0.08))))
}

/// On a zoomed board: the line, and then as many of the pieces as fit, the one to move above all.
fn bring_into_view(_: On<HintShown>, mut commands: Commands, hint: Res<Hint>, board: Res<Shown>) {
    let Some(told) = hint.told() else { return };
    let moved = told.step().map(|step| step.vehicle);
    let pieces = (told.lit.iter().copied())
        .chain(told.marks(&board).ringed)
        .chain(moved);
    commands.trigger(BringIntoView(strip(&board, told.line)));
    for piece in pieces {
        commands.trigger(BringIntoView(footprint(board.vehicle(piece))));
    }
}
