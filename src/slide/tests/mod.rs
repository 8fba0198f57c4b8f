//! The searches and heuristics against breadth-first search, and the reader against anything.

mod cache;
mod files;
mod large;
mod reading;

use std::time::Duration;

use super::a_star;
use super::heuristic::{Estimate, Formula, Slide};
use super::ida_star::Search;
use super::limit::Deadline;
use super::patterns::{Library, Patterns, Plan};
use super::shuffle::layers;
use super::*;

const RING: &str = "1 2 3/8 0 4/7 6 5";
const HARDEST_3X3: &str = "8 6 7/2 5 4/3 0 1";

fn board(written: &str) -> Board {
    written.parse().unwrap()
}

fn puzzle(written: &str, goal: Option<&str>) -> Puzzle {
    Puzzle::new(board(written), goal.map(board)).unwrap()
}

/// Every shape, each with the gap on every cell.
fn goals() -> impl Iterator<Item = Board> {
    let shapes =
        (2..=8).flat_map(|height| (2..=16 / height).map(move |width| Shape { height, width }));
    shapes.flat_map(|shape| {
        let cells = shape.cells();
        (0..cells).map(move |gap| Board::from_fn(shape, |cell| (gap + cells - cell) % cells))
    })
}

fn patterns(library: &Library, goal: &Board) -> Patterns {
    library.patterns(&Plan::new(goal), Deadline::NEVER).unwrap()
}

#[track_caller]
fn assert_solves(puzzle: &Puzzle, steps: &[Step]) {
    let end = steps
        .iter()
        .try_fold(*puzzle, |now, &step| now.stepped(step));
    assert!(end.unwrap().is_solved(), "{puzzle:?} {steps:?}");
}

#[test]
fn the_3x3_boards_at_each_distance_are_as_published() {
    // OEIS A089473.
    let published = [
        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
        10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ];
    let counts: Vec<usize> = layers(board(RING).in_order())
        .map(|layer| layer.len())
        .collect();
    assert_eq!(counts, published);
}

#[test]
fn the_study_boards_have_their_lengths_and_estimates() {
    let solver = Solver::new(None);
    for (written, known, [h1, h2, h3]) in [
        ("1 3 0/6 2 4/8 7 5", "LDLDRU", [5, 6, 11]),
        ("6 1 4/8 3 2/0 7 5", "UURDLDRURULD", [6, 10, 15]),
        ("6 3 1/8 0 4/7 5 2", "ULDRURDDLULURDRULD", [5, 10, 14]),
    ] {
        let puzzle = puzzle(written, Some(RING));
        let step = |letter| Step::ALL.into_iter().find(|step| step.letter() == letter);
        assert_solves(&puzzle, &known.chars().filter_map(step).collect::<Vec<_>>());
        let trials = Heuristic::ALL.map(|h| solver.study(&puzzle, h, None).unwrap());
        let estimates = trials.map(|trial| trial.estimate);
        assert_eq!(estimates[..4], [h1, h2, h3, h2 + 2 * h3]);
        for (heuristic, trial) in Heuristic::ALL.into_iter().zip(trials) {
            let steps = solver.solve(&puzzle, heuristic, None).unwrap();
            assert_solves(&puzzle, &steps);
            if heuristic.is_admissible() {
                assert_eq!(steps.len(), known.len());
                assert_eq!(trial.length, Ok(known.len() as u32));
            }
        }
    }
}

#[test]
fn only_the_admissible_heuristics_never_overestimate_a_3x3_board() {
    let library = Library::new(None);
    for goal in [RING, "1 2 3/4 5 6/7 8 0", "1 2 3/0 4 5/6 7 8"].map(board) {
        let boards: Vec<Vec<Board>> = layers(goal).collect();
        let never_over = |estimate: &dyn Fn(&Board) -> u32| {
            let mut layers = (0..).zip(&boards);
            layers.all(|(distance, layer)| layer.iter().all(|board| estimate(board) <= distance))
        };
        for heuristic in Heuristic::ALL.into_iter().filter(|h| h.suits(&goal)) {
            let (formula, patterns) = (Formula::new(heuristic, &goal), patterns(&library, &goal));
            let admissible = match heuristic {
                Heuristic::Patterns => never_over(&|board| patterns.of(board)),
                _ => never_over(&|board| formula.of(board)),
            };
            assert_eq!(admissible, heuristic.is_admissible(), "{heuristic} {goal}");
        }
    }
}

#[test]
fn tables_solve_small_shapes_as_breadth_first_search_does() {
    let library = Library::new(None);
    for goal in goals().filter(|goal| goal.shape().cells() <= 8) {
        let patterns = patterns(&library, &goal);
        for (distance, layer) in layers(goal).enumerate() {
            assert!(
                layer
                    .iter()
                    .all(|board| patterns.of(board) as usize <= distance)
            );
            let puzzle = Puzzle::between(layer[layer.len() / 2], goal);
            let search = Search::new(&patterns, &puzzle, Deadline::NEVER);
            let steps = search.along(library.routes(goal.shape())).solve(&puzzle);
            assert_solves(&puzzle, steps.as_ref().unwrap());
            assert_eq!(steps.unwrap().len(), distance, "{puzzle:?}");
        }
    }
}

#[test]
fn tables_agree_with_manhattan_distance_on_larger_shapes_and_save_work() {
    let library = Library::new(None);
    let (mut with_tables, mut without) = (0, 0);
    let has_small_tables = |goal: &Board| library.bytes_to_fetch(&Plan::new(goal)) < 1 << 22;
    let larger = goals().filter(|goal| goal.shape().cells() > 9 && has_small_tables(goal));
    let larger: Vec<Board> = larger
        .chain([board("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0")])
        .collect();
    for (seed, goal) in (0..).zip(larger) {
        let puzzle = shuffle(goal, 30, seed);
        let (patterns, manhattan) = (
            patterns(&library, &goal),
            Formula::new(Heuristic::Manhattan, &goal),
        );
        let strong =
            Search::new(&patterns, &puzzle, Deadline::NEVER).along(library.routes(goal.shape()));
        let weak = Search::new(&manhattan, &puzzle, Deadline::NEVER);
        assert_eq!(strong.solve(&puzzle), weak.solve(&puzzle), "{puzzle:?}");
        with_tables += strong.expanded();
        without += weak.expanded();
    }
    assert!(5 * with_tables < without, "{with_tables} {without}");
}

#[test]
fn skipping_redundant_runs_saves_work_and_keeps_the_solution() {
    let library = Library::new(None);
    let (mut skipping, mut trying_all) = (0, 0);
    for (seed, goal) in (0..).zip(goals().filter(|goal| goal.gap().0 == 1)) {
        let puzzle = shuffle(goal, 20, seed);
        let manhattan = Formula::new(Heuristic::Manhattan, &goal);
        let search = || Search::new(&manhattan, &puzzle, Deadline::NEVER);
        let (plain, pruned) = (search(), search().along(library.routes(goal.shape())));
        assert_eq!(pruned.solve(&puzzle), plain.solve(&puzzle), "{puzzle:?}");
        skipping += pruned.expanded();
        trying_all += plain.expanded();
    }
    assert!(skipping < trying_all, "{skipping} {trying_all}");
}

#[test]
fn an_estimate_kept_up_move_by_move_equals_a_fresh_one() {
    let goal = board("3 1 2/4 0 5/6 7 8/11 10 9");
    let patterns = patterns(&Library::new(None), &goal);
    let mut board = shuffle(goal, 35, 1).board();
    let mut memo = patterns.measure(&board);
    for step in Solver::new(None)
        .shortest(&Puzzle::between(board, goal), None)
        .unwrap()
    {
        let next = board.stepped(step).unwrap();
        let (from, to) = (next.cell_of(0), board.cell_of(0));
        let slide = Slide {
            tile: board.at(from),
            from,
            to,
            after: next.tiles(),
        };
        (memo, board) = (patterns.update(&memo, slide), next);
        assert_eq!(Patterns::moves(&memo), patterns.of(&board));
    }
    assert_eq!(board, goal);
}

#[test]
fn no_goal_needs_more_than_four_large_tables() {
    let library = Library::new(None);
    for goal in goals() {
        let bytes = library.bytes_to_fetch(&Plan::new(&goal));
        assert!((1..67 << 20).contains(&bytes), "{goal}: {bytes}");
    }
}

#[test]
fn parity_tells_exactly_which_boards_can_be_reached() {
    for goal in goals().filter(|goal| goal.shape().cells() <= 6) {
        let swap = |tile| [0, 2, 1].get(tile).copied().unwrap_or(tile);
        for board in layers(goal).flatten() {
            assert!(Puzzle::between(board, goal).is_solvable());
            let swapped = Board::from_fn(goal.shape(), |cell| swap(board.at(cell)));
            assert!(!Puzzle::between(swapped, goal).is_solvable());
        }
    }
    let loyd = puzzle("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", None);
    assert_eq!(
        Solver::new(None).shortest(&loyd, None),
        Err(Unsolved::NoSolution)
    );
}

#[test]
fn the_solution_is_the_same_on_any_number_of_threads() {
    let solver = Solver::new(None);
    let pools = [1, 4].map(|threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
    });
    for seed in 0..3 {
        let puzzle = shuffle(board(RING), 24, seed);
        for heuristic in [Heuristic::Misplaced, Heuristic::Sequence] {
            let solve = || solver.solve(&puzzle, heuristic, None).unwrap();
            let [alone, shared] = pools.each_ref().map(|pool| pool.install(solve));
            assert_solves(&puzzle, &shared);
            assert_eq!(alone, shared);
        }
    }
}

#[test]
fn a_time_limit_stops_every_search_and_the_building_of_tables() {
    let solver = Solver::new(None);
    let hard = puzzle("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1", None);
    let limit = Some(Duration::from_millis(1));
    for heuristic in [Heuristic::Manhattan, Heuristic::Patterns] {
        assert_eq!(
            solver.solve(&hard, heuristic, limit),
            Err(Unsolved::OutOfTime)
        );
        let length = solver
            .study(&hard, heuristic, limit)
            .and_then(|trial| trial.length);
        assert_eq!(length, Err(Unsolved::OutOfTime));
    }
}

#[test]
fn a_star_stops_at_its_memory_limit() {
    let hard = puzzle(HARDEST_3X3, None);
    let misplaced = Formula::new(Heuristic::Misplaced, &hard.goal());
    let trial = a_star::run(&misplaced, &hard, Deadline::NEVER, 1000);
    assert_eq!(trial.length, Err(Unsolved::OutOfMemory));
    assert!((1000..1004).contains(&trial.stored));
}

#[test]
fn a_shuffle_has_the_depth_asked_for_on_every_shape() {
    let solver = Solver::new(None);
    for goal in goals().filter(|goal| goal.gap() == (1, 0)) {
        let deepest = match goal.shape().cells() {
            4 => 6,
            6 => 21,
            _ => usize::MAX,
        };
        for depth in [0, 1, 12, 25] {
            let puzzle = shuffle(goal, depth, 7);
            let steps = solver.solve(&puzzle, Heuristic::Manhattan, None).unwrap();
            assert_eq!(steps.len(), depth.min(deepest), "{puzzle:?}");
        }
        assert_eq!(shuffle(goal, 12, 7), shuffle(goal, 12, 7));
    }
    assert_ne!(shuffle(board(RING), 12, 1), shuffle(board(RING), 12, 2));
}

#[test]
fn deep_shuffles_reach_their_depth() {
    let solver = Solver::new(None);
    for goal in goals().filter(|goal| goal.gap() == (0, 0) && goal.height() <= goal.width()) {
        if goal.shape().cells() > 9 {
            for seed in 0..2 {
                let puzzle = shuffle(goal, 40, seed);
                let steps = solver.solve(&puzzle, Heuristic::Manhattan, None).unwrap();
                assert_eq!(steps.len(), 40, "{puzzle:?}");
            }
        }
    }
}
