//! A railway level, a junction or a station, and its solution as arrows.

use glam::{Vec2, vec2};

use super::canvas::{CREAM, Canvas, INK, SLATE, YELLOW, hex};
use super::panel::Panel;
use super::railway_film::film;
use crate::pack::Country;
use crate::railway::{Board, Column, Goal, Move, Solution, Vehicle, VehicleId};
use crate::scene::{
    self, CELL_UNITS as CELL, TrackPlan, footprint, ghost_rails, livery, mark_slot,
};

/// With room for the station, and a line that runs on to the edge of any picture.
pub fn plan_of(board: &Board) -> TrackPlan {
    let room = vec2(board.width() as f32 + 4.4, board.height() as f32 + 1.54) * CELL;
    TrackPlan::new(board, room, room.max_element() * 1.3)
}

pub fn panel(board: &Board, country: &Country, solution: Option<&Solution>) -> Panel {
    let plan = plan_of(board);
    let mut scene = scene::railway(board, &plan, country);
    let best = solution.and_then(|solution| solution.best_columns().first().copied());
    let best = best.filter(|_| !board.has_trains());
    scene
        .track
        .extend(best.map(|best| ghost_rails(board, best)));
    let mut panel = Panel::new(&scene);
    panel.clearings = plan.clearings(board);
    if let Some(solution) = solution {
        panel.is_solved = solution.minimum().is_some();
        prices(&mut panel.canvas, board, solution);
        arrows(&mut panel.canvas, board, solution);
        if panel.is_solved {
            let (board, moves) = (board.clone(), solution.moves().to_vec());
            let country = country.clone();
            panel.film = Some(Box::new(move || film(board, plan, &country, &moves)));
        }
    }
    let size = (board.height(), board.width());
    let kind = match board.goal() {
        Goal::AnyLine => "Railway",
        Goal::Junction => "Junction",
        Goal::Station => "Station",
    };
    panel.caption.push(match solution {
        None if board.gauge() > 1 => {
            format!("{kind}, {} × {}, gauge {}", size.0, size.1, board.gauge())
        }
        None => format!("{kind}, {} × {}", size.0, size.1),
        Some(solution) => verdict(board, solution),
    });
    panel
}

fn verdict(board: &Board, solution: &Solution) -> String {
    let Some(minimum) = solution.minimum() else {
        return "No solution".into();
    };
    if !board.has_trains() {
        let best = Vec::from_iter(solution.best_columns().iter().map(Column::to_string));
        return format!("Minimum {minimum}: column {}", best.join(" or "));
    }
    let end = board
        .after_all(solution.moves())
        .expect("a solution's moves are legal");
    let letters = end
        .departed()
        .iter()
        .filter_map(|&track| board.train_letter(track));
    let order = Vec::from_iter(letters.map(String::from)).join(", then ");
    format!("Minimum {minimum}: train {order}")
}

/// On a plain railway, each line's number over it and its cost under it.
fn prices(canvas: &mut Canvas, board: &Board, solution: &Solution) {
    let costs = board.lines().zip(solution.column_costs());
    for (line, &cost) in costs.filter(|_| !board.has_trains()) {
        let under = mark_slot(board, line).centre * CELL + Vec2::Y * 12.0;
        canvas.badge((under.x, -16.0), 32.0, [CREAM, SLATE], line);
        let is_best = cost.is_some() && cost == solution.minimum();
        let plate = if is_best { YELLOW } else { CREAM };
        let cost = cost.map_or("–".into(), |cost| cost.to_string());
        canvas.badge(under.into(), 60.0, [plate, INK], cost);
    }
}

/// The moves made for one line or one train.
#[derive(Debug, PartialEq)]
pub struct Stage {
    pub train: Option<Column>,
    /// Each run of a vehicle's steps one way, as where it stood before and after.
    pub shifts: Vec<(VehicleId, Vehicle, Vehicle)>,
}

pub fn stages(board: &Board, moves: &[Move]) -> Vec<Stage> {
    let (mut now, mut stages, mut runs) = (board.clone(), Vec::new(), Vec::<(Move, _, _)>::new());
    for &step in moves {
        let (gone, from) = (now.departed().len(), *now.vehicle(step.vehicle));
        now.apply(step).expect("a solution's moves are legal");
        let to = *now.vehicle(step.vehicle);
        match runs.iter_mut().rfind(|run| run.0.vehicle == step.vehicle) {
            Some(run) if run.0 == step => run.2 = to,
            _ => runs.push((step, from, to)),
        }
        let train = now.departed().get(gone).copied();
        if train.is_some() || now.is_won() {
            let shifts = runs
                .drain(..)
                .map(|(step, from, to)| (step.vehicle, from, to))
                .collect();
            stages.push(Stage { train, shifts });
        }
    }
    stages
}

/// An arrow has the colour of the train that it makes way for, and a number: that train's turn on a junction, and
/// its own on a station, where the order of the moves is the puzzle.
fn arrows(canvas: &mut Canvas, board: &Board, solution: &Solution) {
    let mut drawn = Vec::new();
    for (turn, stage) in stages(board, solution.moves()).into_iter().enumerate() {
        let livery = stage.train.and_then(|track| livery(board, track));
        let colour = livery.map_or(YELLOW.into(), hex);
        for (id, from, to) in stage.shifts {
            let [from, to] = [from, to].map(|piece| footprint(&piece).centre * CELL);
            let (way, earlier) = (
                (to - from).normalize(),
                drawn.iter().filter(|&&other| other == id),
            );
            let across = way.perp().abs();
            let lane = across * [29.0, -29.0, 0.0, 46.0, -46.0][earlier.count() % 5];
            let (start, end) = (from + lane + way * 8.0, to + lane - way * 12.0);
            let [left, right] = [-14.0, 14.0].map(|side| end - way * 16.0 + across * side);
            let [start_at, end, left, right] =
                [start, end, left, right].map(|at| format!("{} {}", at.x, at.y));
            canvas.outlined(
                &format!("M{start_at}L{end}M{left}L{end}L{right}"),
                9.0,
                &colour,
            );
            drawn.push(id);
            let number = if board.is_station() {
                drawn.len()
            } else {
                turn + 1
            };
            if stage.train.is_some() {
                canvas.badge((start + way * 8.0).into(), 30.0, [CREAM, INK], number);
            }
        }
    }
}
