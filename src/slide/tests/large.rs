//! Named goals, and boards above 16 cells.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::slide::conflicts::Conflicts;

#[test]
fn goals_have_their_names_on_every_shape() {
    for (goal, written) in [
        (NamedGoal::Ordered, "1 2 3/4 5 0"),
        (NamedGoal::GapFirst, "0 1 2/3 4 5"),
        (NamedGoal::Spiral, RING),
        (NamedGoal::Spiral, "1 2/0 3"),
        (NamedGoal::Spiral, "1 2/0 3/5 4"),
        (NamedGoal::Spiral, "1 2 3 4/10 11 0 5/9 8 7 6"),
        (NamedGoal::Spiral, "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"),
    ] {
        assert_eq!(goal.board(board(written).shape()).to_string(), written);
    }
}

#[test]
fn linear_conflicts_never_overestimate_and_often_add() {
    let goal = NamedGoal::Spiral.board(Shape {
        height: 2,
        width: 4,
    });
    let conflicts = Conflicts::new(&goal);
    let manhattan = Formula::new(Heuristic::Manhattan, &goal);
    let mut added = 0;
    for (distance, layer) in (0..).zip(layers(goal.small().unwrap())) {
        for board in layer {
            let board = LargeBoard::from_fn(goal.shape(), |cell| board.at(cell));
            assert!(conflicts.of(&board) <= distance, "{board}");
            added += usize::from(conflicts.of(&board) > manhattan.of(&board));
        }
    }
    assert!(added > 10_000, "{added}");
}

#[test]
fn large_boards_have_the_same_solution_under_every_admissible_heuristic() {
    let (solver, mut random) = (Solver::new(None), rand_chacha::ChaCha8Rng::seed_from_u64(1));
    for (height, width) in [(5, 5), (2, 10), (10, 3), (10, 10)] {
        for goal in NamedGoal::ALL.map(|goal| goal.board(Shape { height, width })) {
            let wander = |board: LargeBoard, _| {
                board
                    .stepped(*Step::ALL.choose(&mut random).unwrap())
                    .unwrap_or(board)
            };
            let puzzle = LargePuzzle::new((0..30).fold(goal, wander), Some(goal)).unwrap();
            let solve = |heuristic| solver.solve_large(&puzzle, heuristic, None).unwrap();
            let steps = solve(Heuristic::Patterns);
            let end = steps
                .iter()
                .try_fold(puzzle, |now, &step| now.stepped(step));
            assert!(end.unwrap().is_solved());
            assert_eq!(
                [Heuristic::Manhattan, Heuristic::Misplaced].map(solve),
                [&*steps; 2]
            );
        }
    }
}
