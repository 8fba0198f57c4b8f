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
use crate::scene::{self, badge, ghost_rails, livery};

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

/// A tempting line gets no rails: it is not the answer. A station's ways have colours of their own, and get no band.
fn under(board: Res<Shown>, hint: Res<Hint>) -> Figure {
    let Some(told) = hint.told().filter(|_| !board.is_station()) else {
        return group();
    };
    let places = (told.marks(&board).tracks.into_iter()).map(|line| strip(&board, line));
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
        let wall = plate(hex(livery(&board, track)?).with_alpha(0.35), stop, 0.2);
        Some(group().child(wall).child(outline(INK, stop, 0.2, 0.05)))
    });
    let ghosts = marks.ghosts.iter().map(|&(id, area)| {
        let ghost =
            scene::vehicle(board.vehicle(id), &stage.country).moved_to(place_of(area).center());
        (group().child(figure(ghost.faded(0.5)))).child(ring_around(area).tinted(colour))
    });
    // Of several cars, the sentence means the one with the sign.
    let sign = if colour == CORAL { "warning" } else { "hint" };
    let ring = |&id| {
        let vehicle = board.vehicle(id);
        let sign = disc(colour, square(footprint(vehicle).min + 0.14, 0.44), sign);
        (group().child(ring_around(vehicle.area()).tinted(colour))).child(sign.lifted(2))
    };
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
