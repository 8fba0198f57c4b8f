//! A sliding level, with its goal beside it.

use glam::vec2;

use super::canvas::{CREAM, Canvas, INK, corner};
use super::film::{Film, beat, begun, ground_of};
use super::panel::Panel;
use super::thumbnail::{TARMAC, Thumbnail};
use crate::pack::Country;
use crate::scene::pace::{GLIDING, way_left};
use crate::scene::yard::{crates, scene};
use crate::slide::{Board, Puzzle, Step, Unsolved};
use crate::text::counted;

const TIMBER: u32 = 0xe0a85c;
const GREEN: u32 = 0x5fbf77;

pub type Solver<'a> = &'a dyn Fn(&Puzzle) -> Result<Vec<Step>, Unsolved>;

pub fn panel(puzzle: &Puzzle, country: &Country, solver: Option<Solver>) -> Panel {
    let (board, goal) = (puzzle.board(), puzzle.goal());
    let (rows, columns) = (board.height(), board.width());

    let mut panel = Panel::new(&scene(board, goal, country));
    panel.shown = panel.shown.including(vec2(columns as f32 * 1.5 + 1.2, 0.0));
    panel.clearings = vec![panel.shown];
    draw_goal(&mut panel.canvas, goal);
    let solution = solver.map(|solve| solve(puzzle));
    panel.is_solved = solution.as_ref().is_none_or(Result::is_ok);
    panel.caption.push(match solution {
        None => format!("Freight yard, {rows} × {columns}"),
        Some(Err(why)) => why.to_string(),
        Some(Ok(steps)) => {
            let groups = Vec::from_iter(steps.chunks(5).map(Step::letters));
            let moves = counted(steps.len(), "move");
            let country = country.clone();
            panel.film = Some(Box::new(move || film(board, goal, &country, &steps)));
            format!("{moves} of the gap: {}", groups.join(" "))
        }
    });
    panel
}

fn draw_goal(canvas: &mut Canvas, goal: Board) {
    let (width, height) = corner(goal.height(), goal.width());
    let (left, top) = (width + 70.0, height / 4.0 + 18.0);
    canvas.transformed(format!("translate({left} {top}) scale(0.5)"), |canvas| {
        let (origin, plate) = ((-24.0, -96.0), (width + 48.0, height + 120.0));
        canvas.shadow(origin, plate, 28.0);
        canvas.rectangle(origin, plate, 28.0, CREAM);
        canvas.figure((width / 2.0, -48.0), 52.0, INK, "Goal");
        crates(goal, goal).for_each(|(_, placed)| canvas.place(&placed));
    });
}

fn film(board: Board, goal: Board, country: &Country, steps: &[Step]) -> Film {
    let mut backdrop = ground_of(&scene(board, goal, country));
    draw_goal(&mut backdrop, goal);
    let (count, beat, mut boards) = (steps.len(), beat(0.3, steps.len()), vec![board]);
    for (number, &step) in steps.iter().enumerate() {
        boards.push((boards[number].stepped(step)).expect("a solution's moves are legal"));
    }
    let in_order = move |board| {
        let mut crates = Vec::from_iter(crates(board, goal));
        crates.sort_by_key(|(number, _)| *number);
        crates.into_iter().map(|(_, placed)| placed)
    };
    let at = move |time| {
        let (begun, age) = begun(time, beat, count);
        let left = way_left(age / beat.min(GLIDING));
        let pairs = in_order(boards[begun.saturating_sub(1)]).zip(in_order(boards[begun]));
        Vec::from_iter(pairs.map(|(before, now)| {
            let centre = now.bounds.centre + (before.bounds.centre - now.bounds.centre) * left;
            now.moved_to(centre)
        }))
    };
    Film {
        backdrop,
        seconds: count as f32 * beat,
        at: Box::new(at),
    }
}

/// Crates that are home are green.
pub fn thumbnail(puzzle: &Puzzle) -> Thumbnail {
    let (board, goal) = (puzzle.board(), puzzle.goal());
    let mut picture = Thumbnail::ground(board.width(), board.height(), TARMAC);
    for row in 0..board.height() {
        for column in (0..board.width()).filter(|&column| board.gap() != (row, column)) {
            let is_home = board.tile(row, column) == goal.tile(row, column);
            let colour = if is_home { GREEN } else { TIMBER };
            picture.block([column, row, 1, 1], 0.06, 0.12, colour);
        }
    }
    picture
}
