//! How the player's marks look: slips of paper under the lines.

use bevy::prelude::*;

use super::writing::{Pencil, markable, slot};
use crate::game::core::{Phase, Screen};
use crate::game::puzzles::railway::arrows::band;
use crate::game::puzzles::railway::shown::Shown;
use crate::game::puzzles::railway::sprites::strip;
use crate::game::ui::*;
use crate::game::world::*;

pub(super) fn plugin(app: &mut App) {
    let changed = || {
        when(|pencil: &Pencil| (pencil.marks.clone(), pencil.line)).or_eager(state_changed::<Phase>)
    };
    let views = (
        view(Screen::Play, Depth::Track, changed(), shades),
        view(Screen::Play, Depth::Marks, changed(), slips),
    );
    app.add_systems(Update, views.run_if(resource_exists::<Pencil>));
}

/// The train and the review's costs need their place.
fn are_shown(phase: &State<Phase>) -> bool {
    matches!(phase.get(), Phase::Playing | Phase::Marking | Phase::Lost)
}

/// The line under the pencil is lit. One that is crossed out is darker, unless lines overlap.
fn shades(pencil: Res<Pencil>, board: Res<Shown>, phase: Res<State<Phase>>) -> Figure {
    let is_shaded = are_shown(&phase) && board.gauge() == 1;
    let crossed = (board.lines())
        .filter(|line| is_shaded && pencil.marks.crossed_out.contains(&line.0))
        .map(|line| patch(Color::BLACK.with_alpha(0.42), strip(&board, line)));
    let chosen = (*phase == Phase::Marking).then(|| band(CREAM, strip(&board, pencil.line)));
    group().children(crossed).children(chosen).lifted(5)
}

fn slips(pencil: Res<Pencil>, board: Res<Shown>, phase: Res<State<Phase>>) -> Figure {
    let is_marking = *phase == Phase::Marking;
    group().children(markable(&board).into_iter().filter_map(|line| {
        let is_crossed = pencil.marks.crossed_out.contains(&line.0);
        let number = pencil.marks.pencilled.get(&line.0);
        if !are_shown(&phase) || !(is_marking || is_crossed || number.is_some()) {
            return None;
        }
        let centre = slot(&board, line).center();
        let paper = Rect::from_center_size(centre, Vec2::new(0.9, 0.48));
        let colour = if is_marking && line == pencil.line {
            YELLOW
        } else {
            CREAM
        };
        let (cross_at, number_at) = match is_crossed && number.is_some() {
            true => (centre - Vec2::X * 0.25, centre + Vec2::X * 0.17),
            false => (centre, centre),
        };
        let number = number.map(|&number| {
            let size = if number > 99 { 0.26 } else { 0.36 };
            numeral(number, number_at, size, INK)
        });
        let slip = group()
            .child(plate(colour, paper, 0.1))
            .children(is_crossed.then(|| sprite("marks/cross", square(cross_at, 0.42))))
            .children(number);
        Some(slip)
    }))
}
