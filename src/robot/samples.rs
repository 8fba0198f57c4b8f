//! Seeded programs, and fields drawn from their paths, for the tests and the benchmarks.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::field::{Cell, Field, SIDE};
use super::interpreter::Interpreter;
use super::program::{Program, count_bytes};

/// Programs without parameters. Each `_` stands for some of the pieces listed beside it.
pub const PLAIN: Shapes = &[
    ("a:_\n_a_", &["a"]),
    ("a:_a\n_a", &[]),
    ("a:_\nb:_a_b\n_b", &["a"]),
    ("a:_\nb:_a_\n_b_b", &["a", "b"]),
];
pub const ONE_PARAMETER: Shapes = &[
    ("a(X):_X_a(_)\n_a(_)", &["X"]),
    ("a(X):_X_\n_a(_a(_)_)", &["X"]),
];
pub const SEVERAL_PARAMETERS: Shapes = &[("a(X,Y):_X_a(_Y_,_)\na(_,_)", &["X", "Y"])];
pub const NUMBERS: Shapes = &[
    ("a(N):_a(N-1)_\n_a(5)_", &[]),
    ("a(N):_a(N-2)_\n_a(19)_", &[]),
    ("a(N):_a(N-1)_a(N-1)_\na(4)", &[]),
];

pub type Shapes = &'static [(&'static str, &'static [&'static str])];

const LONGEST_PATH: usize = 2_000;

/// An endless supply of programs of this length, each with a fenced field of `pads` pads or more.
pub fn puzzles(
    shapes: Shapes,
    bytes: u32,
    pads: usize,
    seed: u64,
) -> impl Iterator<Item = (String, Field)> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    std::iter::repeat_with(move || source(shapes, bytes, &mut random)).filter_map(move |source| {
        let program = Program::parse(&source)
            .ok()
            .filter(|p| p.bytes() == bytes)?;
        let field = fenced_field(program).filter(|field| field.pads().count() >= pads)?;
        Some((source, field))
    })
}

fn source(shapes: Shapes, bytes: u32, random: &mut impl Rng) -> String {
    let (shape, extras) = shapes[random.random_range(0..shapes.len())];
    let pieces = [&["s", "s", "l", "r"], extras].concat();
    let mut parts: Vec<String> = shape.split('_').map(String::from).collect();
    for _ in count_bytes(shape)..bytes {
        let gap = random.random_range(0..parts.len() - 1);
        parts[gap].extend(pieces.choose(random).copied());
    }
    parts.concat()
}

/// White pads on the program's path from the centre, until it nears the edge, and grey ones all round them.
pub fn fenced_field(program: Program) -> Option<Field> {
    let mut letters = [['.'; SIDE]; SIDE];
    let read = |letters: &[[char; SIDE]]| {
        Field::parse(&letters.iter().map(String::from_iter).collect::<Vec<_>>()).ok()
    };
    (letters[SIDE / 2][SIDE / 2], letters[0][0]) = ('u', 'o');
    let open = read(&letters)?;
    letters[0][0] = '.';
    let mut pose = open.start();
    let mut interpreter = Interpreter::new(program);
    let commands = std::iter::from_fn(|| interpreter.next_command().ok());
    for (command, _) in commands.take(LONGEST_PATH) {
        let Cell { row, column } = pose.cell;
        for near in letters[row - 1..=row + 1]
            .iter_mut()
            .flat_map(|row| &mut row[column - 1..=column + 1])
        {
            if *near == '.' {
                *near = '*';
            }
        }
        pose = open.after(pose, command);
        let Cell { row, column } = pose.cell;
        if [row, column].iter().any(|place| place % (SIDE - 1) == 0) {
            break;
        }
        if letters[row][column] != 'u' {
            letters[row][column] = 'o';
        }
    }
    read(&letters)
}
