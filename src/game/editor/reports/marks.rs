//! The commonest wrong turn, on the board.

use bevy::prelude::*;

use super::studies::{Reports, Studies};
use crate::game::editor::layout::show;
use crate::game::editor::state::{Playback, Session, Tab};
use crate::game::ui::*;
use crate::game::world::*;
use crate::report::{Mark, Spot, Standing};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Studies>
        .or_eager(resource_changed::<Tab>)
        .or_eager(when(Session::index))
        .or_eager(when(Playback::is_on));
    show(app, Depth::Marks, changed, draw);
}

fn draw(reports: Reports, tab: Res<Tab>, playback: Res<Playback>) -> Figure {
    if *tab != Tab::Reports || playback.is_on() {
        return group();
    }
    let found = reports.at_hand().into_iter();
    let mut current = found.filter(|it| it.standing == Standing::Current);
    let turn = current.find_map(|it| it.study?.wrong_turn.as_ref());
    let (rows, columns) = reports.session.content().size();
    // On a large board a mark is larger than a cell.
    let scale = (rows.max(columns) as f32 / 9.0).max(1.0);
    group().children(turn.into_iter().flat_map(|turn| marks(turn, scale)))
}

fn body(mark: &Mark) -> Rect {
    cells(mark.row, mark.column, mark.height, mark.width)
}

/// On the edge that the piece crosses, or on the corner of the robot's last cell.
fn arrow(mark: &Mark, colour: Color, size: f32) -> Figure {
    let Some(direction) = mark.direction else {
        return disc(colour, square(body(mark).min, size), "close");
    };
    let (down, right) = direction.delta();
    let way = Vec2::new(right as f32, down as f32);
    let centre = body(mark).center() + way * (body(mark).half_size() + size * 0.3);
    let symbol = match (down, right) {
        (0, ..0) => "arrow-left",
        (0, _) => "arrow-right",
        (..0, _) => "up",
        _ => "down",
    };
    disc(colour, square(centre, size), symbol)
}

/// The board stays as it starts, so the good moves that lead to the wrong one are drawn too.
fn marks(turn: &Spot, scale: f32) -> Vec<Figure> {
    let Some((wrong, earlier)) = turn.marks.split_last() else {
        return Vec::new();
    };
    let earlier = earlier.iter().map(|mark| arrow(mark, MINT, 0.3));
    let wrong = [
        outline(INK, body(wrong).inflate(0.02), 0.19, 0.11),
        outline(CORAL, body(wrong), 0.17, 0.07),
        arrow(wrong, CORAL, 0.5 * scale),
    ];
    earlier.chain(wrong).map(|mark| mark.lifted(2)).collect()
}
