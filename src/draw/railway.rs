//! A railway level or a junction, and its solution as arrows.

use super::art::Art;
use super::canvas::{CELL, CREAM, Canvas, INK, SLATE, YELLOW, corner};
use super::look::{LIVERIES, Look};
use super::scene::Scene;
use crate::railway::{Board, Column, Direction, Kind, Move, Solution, Vehicle, VehicleId};

pub fn scene(board: &Board, theme: &str, solution: Option<&Solution>) -> Scene {
    let ground = Art::new(format!("places/{theme}/ground"));
    let below = if board.is_junction() { 2.5 } else { 1.6 };
    let size = (board.height(), board.width());
    let mut scene = Scene::board(theme, &ground, size, [1.0, 1.4, 1.0, below]);
    let canvas = &mut scene.canvas;
    if board.is_junction() {
        tracks(canvas, board);
    } else {
        line(canvas, board, theme, solution);
    }
    for (_, piece) in board.vehicles() {
        vehicle(canvas, piece, &Look::of(piece, theme));
    }
    for line in board.lines().filter(|_| solution.is_some()) {
        canvas.badge((centre(board, line), -13.0), 32.0, [CREAM, SLATE], line);
    }
    if let Some(solution) = solution {
        arrows(canvas, board, solution);
    }
    let kind = if board.is_junction() {
        "Junction"
    } else {
        "Railway"
    };
    scene.caption.push(match solution {
        None if board.gauge() > 1 => {
            format!("{kind}, {} × {}, gauge {}", size.0, size.1, board.gauge())
        }
        None => format!("{kind}, {} × {}", size.0, size.1),
        Some(solution) => verdict(solution),
    });
    scene
}

fn verdict(solution: &Solution) -> String {
    let Some(minimum) = solution.minimum() else {
        return "No solution".into();
    };
    let list =
        |lines: &[Column], joint| Vec::from_iter(lines.iter().map(Column::to_string)).join(joint);
    match (solution.best_orders().first(), solution.best_columns()) {
        (Some([]), _) => format!("Minimum {minimum}"),
        (Some(order), _) => format!("Minimum {minimum}: track {}", list(order, ", then ")),
        (None, best) => format!("Minimum {minimum}: column {}", list(&best, " or ")),
    }
}

fn centre(board: &Board, line: Column) -> f32 {
    (line.0 as f32 + board.gauge() as f32 / 2.0) * CELL
}

/// The station, and either the waiting train or the best line with every line's cost.
fn line(canvas: &mut Canvas, board: &Board, theme: &str, solution: Option<&Solution>) {
    let (width, height) = corner(board.height(), board.width());
    let station = Art::new(format!("places/{theme}/station"));
    let best = solution.and_then(|solution| solution.best_columns().first().copied());
    let beside = best.map_or(width / 2.0 - 156.0, |best| {
        (best.0 + board.gauge()) as f32 * CELL - 80.0
    });
    // Where there is no room on the right, it stands on the left of the line.
    let left = match best {
        Some(best) if beside + 240.0 > width + CELL => best.0 as f32 * CELL - 240.0,
        _ => beside,
    };
    canvas.transformed(
        format_args!("translate({left} -130) scale(0.8)"),
        |canvas| {
            canvas.place(&station, (0.0, 0.0));
        },
    );
    let Some(solution) = solution else {
        return waiting_train(canvas, height + 140.0, width.clamp(200.0, 400.0));
    };
    if let Some(best) = best {
        let (ghost, left) = (Art::new("track/rails-ghost"), corner(0, best.0).0);
        canvas.tile(&ghost, (left, 0.0), board.height(), board.gauge());
        for top in [-BEYOND_LENGTH, height] {
            canvas.tile(&Art::new("track/rails"), (left, top), BEYOND, board.gauge());
        }
    }
    for (line, &cost) in board.lines().zip(solution.column_costs()) {
        let is_best = cost.is_some() && cost == solution.minimum();
        let plate = if is_best { YELLOW } else { CREAM };
        let cost = cost.map_or("–".into(), |cost| cost.to_string());
        canvas.badge(
            (centre(board, line), height + 76.0),
            64.0,
            [plate, INK],
            cost,
        );
    }
}

/// So many cells of track reach the edge of any picture.
const BEYOND: usize = 24;
const BEYOND_LENGTH: f32 = BEYOND as f32 * CELL;

/// The finished line comes in from the left, and ends at `(end, bottom)`.
fn waiting_train(canvas: &mut Canvas, bottom: f32, end: f32) {
    let turned = format!("translate({end} {}) rotate(90)", bottom - CELL);
    canvas.transformed(turned, |canvas| {
        canvas.tile(&Art::new("track/rails"), (0.0, 0.0), BEYOND, 1);
        canvas.place(&Art::new("track/buffer"), (0.0, -40.0));
        canvas.shadow((16.0, 48.0), (68.0, 500.0), 16.0);
        for (part, top) in [("locomotive", 40.0), ("wagon", 240.0), ("carriage", 400.0)] {
            canvas.place(&Art::new(format!("track/{part}")), (0.0, top));
        }
    });
}

fn tracks(canvas: &mut Canvas, board: &Board) {
    let (height, gauge) = (corner(board.height(), 0).1, board.gauge());
    for (&track, livery) in board.tracks().iter().zip(LIVERIES) {
        let part = |name| Art::new(format!("track/{name}")).painted(livery);
        let left = corner(0, track.0).0;
        canvas.tile(&part("planned"), (left, 0.0), board.height(), gauge);
        for top in [-BEYOND_LENGTH, height] {
            canvas.tile(&Art::new("track/rails"), (left, top), BEYOND, gauge);
        }
        canvas.tile(&part("locomotive"), (left, height + 30.0), 1, gauge);
        canvas.tile(&part("carriage"), (left, height + 230.0), 1, gauge);
        canvas.badge((left + 50.0, height + 180.0), 40.0, [CREAM, INK], track);
    }
}

fn vehicle(canvas: &mut Canvas, piece: &Vehicle, look: &Look) {
    let (x, y) = corner(piece.row, piece.column);
    let (width, height) = corner(piece.height, piece.width);
    let radius = if piece.kind == Kind::Rock { 40.0 } else { 20.0 };
    canvas.shadow((x + 10.0, y + 17.0), (width - 22.0, height - 36.0), radius);
    let placing = match look.heading {
        Direction::Left => format!("translate({} {y}) scale(-1 1)", x + width),
        Direction::Right => format!("translate({x} {y})"),
    };
    let art = Art::new(&look.drawing).painted(look.paint);
    canvas.transformed(placing, |canvas| {
        canvas.stretch(&art, piece.height, piece.width)
    });
    if piece.step_cost.0 > 1 || piece.width * piece.height > 1 {
        let middle = (x + width / 2.0, y + height / 2.0);
        canvas.badge(middle, 38.0, [INK, "#fff"], piece.step_cost);
    }
}

/// The moves made for one line or one train.
#[derive(Debug, PartialEq)]
pub struct Stage {
    pub train: Option<Column>,
    /// Each vehicle that moves, with its first and last column.
    pub shifts: Vec<(VehicleId, usize, usize)>,
}

pub fn stages(board: &Board, moves: &[Move]) -> Vec<Stage> {
    let (mut before, mut now) = (board.clone(), board.clone());
    let mut stages = Vec::new();
    for &step in moves {
        now.apply(step).expect("a solution's moves are legal");
        let train = now.departed().get(before.departed().len()).copied();
        if train.is_some() || now.is_won() {
            let ends = before
                .vehicles()
                .map(|(id, was)| (id, was.column, now.vehicle(id).column));
            let shifts = ends.filter(|(_, from, to)| from != to).collect();
            stages.push(Stage { train, shifts });
            before = now.clone();
        }
    }
    stages
}

/// On a junction, an arrow has the colour of the train that it makes way for, and the number of its turn.
fn arrows(canvas: &mut Canvas, board: &Board, solution: &Solution) {
    for (turn, stage) in stages(board, solution.moves()).into_iter().enumerate() {
        let mut liveries = board.tracks().iter().zip(LIVERIES);
        let livery = liveries.find(|(track, _)| Some(**track) == stage.train);
        let colour = livery.map_or(YELLOW.into(), |(_, livery)| format!("#{livery:06x}"));
        for (id, from, to) in stage.shifts {
            let piece = board.vehicle(id);
            let middle = |column| (column as f32 + piece.width as f32 / 2.0) * CELL;
            let way = if to > from { 1.0 } else { -1.0 };
            let (start, end) = (middle(from) + way * 8.0, middle(to) - way * 12.0);
            let lane = [29.0, -29.0, 43.0, -43.0][turn];
            let y = (piece.row as f32 + piece.height as f32 / 2.0) * CELL + lane;
            let back = -way * 16.0;
            let path = format!("M{start} {y}H{end}m{back} -14L{end} {y}l{back} 14");
            canvas.outlined(&path, 9.0, &colour);
            if stage.train.is_some() {
                canvas.badge((start + way * 8.0, y), 30.0, [CREAM, INK], turn + 1);
            }
        }
    }
}
