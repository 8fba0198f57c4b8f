//! Seeded programs, and fields drawn from their paths, for the tests and the benchmarks.

#[cfg(feature = "internals")]
use std::collections::HashSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::field::{Cell, Field, Heading, SIDE};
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

#[cfg(feature = "internals")]
pub const TWO_PROCEDURES: Shapes = &[
    ("a:_\nb:_a_b\n_b", &["a"]),
    ("a:_\nb:_a_\n_b_b", &["a", "b"]),
    ("a(X):_X_X_\nb:_a(_)_b\nb", &[]),
    ("a:_\nb(X):_X_b(_X_)\nb(_)", &["a", "a"]),
];
/// Each `#` stands for a number from 1 to 9.
#[cfg(feature = "internals")]
pub const COUNTING_UP: Shapes = &[("a(N):_a(N-#)_a(N+#)\n_a(#)", &[])];

pub type Shapes = &'static [(&'static str, &'static [&'static str])];

const LONGEST_PATH: usize = 2_000;

/// What surrounds a drawn path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// Grey pads all round it.
    Fenced,
    Open,
    /// A wall on one cell in eight, laid before the program runs.
    Walls,
    /// Open ground, with a pad on only one in three of the path's cells.
    Sparse,
}

/// An endless supply of programs of this length, each with a field of `pads` pads or more.
pub fn puzzles(
    shapes: Shapes,
    bytes: u32,
    terrain: Terrain,
    pads: usize,
    seed: u64,
) -> impl Iterator<Item = (String, Field)> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut scatter = ChaCha8Rng::seed_from_u64(!seed);
    std::iter::repeat_with(move || source(shapes, bytes, &mut random)).filter_map(move |source| {
        let program = Program::parse(&source)
            .ok()
            .filter(|p| p.bytes() == bytes)?;
        let field = drawn_field(program, terrain, &mut scatter)
            .filter(|field| field.pads().count() >= pads)?;
        Some((source, field))
    })
}

fn source(shapes: Shapes, bytes: u32, random: &mut impl Rng) -> String {
    let (shape, extras) = shapes[random.random_range(0..shapes.len())];
    let pieces = [&["s", "s", "l", "r"], extras].concat();
    let numbered = |c| {
        if c == '#' {
            random.random_range('1'..='9')
        } else {
            c
        }
    };
    let shape = &String::from_iter(shape.chars().map(numbered));
    let mut parts: Vec<String> = shape.split('_').map(String::from).collect();
    for _ in count_bytes(shape)..bytes {
        let gap = random.random_range(0..parts.len() - 1);
        parts[gap].extend(pieces.choose(random).copied());
    }
    parts.concat()
}

/// White pads on the program's path from the centre, until it nears the edge.
pub fn drawn_field(program: Program, terrain: Terrain, random: &mut impl Rng) -> Option<Field> {
    let mut letters = [['.'; SIDE]; SIDE];
    for letter in letters.as_flattened_mut() {
        if terrain == Terrain::Walls && random.random_ratio(1, 8) {
            *letter = 'x';
        }
    }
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
            if terrain == Terrain::Fenced && *near == '.' {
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
    for letter in letters.as_flattened_mut() {
        if terrain == Terrain::Sparse && *letter == 'o' && random.random_ratio(2, 3) {
            *letter = '.';
        }
    }
    read(&letters)
}

fn read(letters: &[[char; SIDE]]) -> Option<Field> {
    Field::parse(&Vec::from_iter(letters.iter().map(String::from_iter))).ok()
}

/// Corridors with one way between any two cells, the robot at the bottom left, and one to six pads.
pub fn maze(seed: u64) -> Field {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut letters = [['x'; SIDE]; SIDE];
    let (row, column) = (SIDE - 2, 1);
    letters[row][column] = 'u';
    let (mut trail, mut rooms) = (vec![Cell { row, column }], Vec::new());
    while let Some(&here) = trail.last() {
        let ways = Heading::ALL.into_iter().filter_map(|heading| {
            let door = here.towards(heading)?;
            let room = door.towards(heading)?;
            (letters[room.row][room.column] == 'x').then_some((door, room))
        });
        if let Some(&(door, room)) = Vec::from_iter(ways).choose(&mut random) {
            (
                letters[door.row][door.column],
                letters[room.row][room.column],
            ) = ('.', '.');
            trail.push(room);
            rooms.push(room);
        } else {
            trail.pop();
        }
    }
    rooms.shuffle(&mut random);
    for room in &rooms[..1 + seed as usize % 6] {
        letters[room.row][room.column] = 'o';
    }
    read(&letters).expect("a maze has a robot and a pad")
}

/// Fields from different programs of 11 to 14 bytes, each length in turn, with no idle turns or procedures.
#[cfg(feature = "internals")]
pub fn long_puzzles(shapes: Shapes, terrain: Terrain, count: usize) -> Vec<(String, Field)> {
    // A short length may have few programs to give, or none.
    const TRIES: usize = 300;
    let pads = if terrain == Terrain::Sparse { 10 } else { 30 };
    let (mut random, mut tried) = (ChaCha8Rng::seed_from_u64(1), HashSet::new());
    let draw = |bytes| {
        (0..TRIES).find_map(|_| {
            let source = source(shapes, bytes, &mut random);
            if count_bytes(&source) != bytes
                || is_wasteful(&source)
                || !tried.insert(source.clone())
            {
                return None;
            }
            let field = drawn_field(Program::parse(&source).ok()?, terrain, &mut random)?;
            (field.pads().count() >= pads).then_some((source, field))
        })
    };
    (11..=14).cycle().filter_map(draw).take(count).collect()
}

#[cfg(feature = "internals")]
fn is_wasteful(source: &str) -> bool {
    let is_idle_procedure = |line: &str| match line.split_once(':') {
        Some((name, body)) if name.len() == 1 => {
            body.len() < 2 || body.starts_with(name) || source.matches(name).count() < 3
        }
        _ => false,
    };
    let has_idle_turns = ["lr", "rl", "lll", "rrr"]
        .iter()
        .any(|turns| source.contains(turns));
    source.lines().any(is_idle_procedure) || has_idle_turns || !source.contains('s')
}
