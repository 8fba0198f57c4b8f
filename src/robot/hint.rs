//! The robot's hints, from a level's solution: the path's repeating piece, the program's shape, its text.

use std::cmp::Reverse;

use super::field::{Cell, Field, Grey, Pose};
use super::program::{Command, Program};
use super::run::Run;

/// The commands that are searched for a pattern. It is more than a path over every cell needs.
const MOST_COMMANDS: usize = 2000;
/// The longest piece that is still read off the field as one shape.
const LONGEST_PIECE: usize = 64;
const STRAIGHTS_SHOWN: usize = 5;
/// Stands for one command or number in a program's shape.
pub const BLANK: char = '_';

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Path(PathPiece),
    /// The program with a [`BLANK`] for each command and number.
    Shape(String),
    Text(String),
}

/// A stretch of the solution's path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathPiece {
    /// Where the robot stands, and how, as the piece begins and ends.
    pub start: Pose,
    pub end: Pose,
    /// Each cell that it visits in turn, from `start` on.
    pub cells: Vec<Cell>,
    pub pattern: Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// The piece's commands are given this many times in a row. The win may cut the last time short.
    Repeats(usize),
    /// They come this many times, with others between.
    Recurs(usize),
    /// This is how the path begins, and no straight is shorter than the one before.
    Grows,
    /// This is how the path begins, and no straight is longer than the one before.
    Shrinks,
    /// Nothing comes back unchanged, and this is how the path begins.
    Opening,
}

/// The hints in the order they are given. There are none unless `solution` solves the field.
pub fn ladder(field: &Field, grey: Grey, solution: &str) -> Vec<Hint> {
    let Ok(program) = Program::parse(solution) else {
        return Vec::new();
    };
    let mut run = Run::new(field.clone(), grey, program);
    let (mut commands, mut poses) = (String::new(), vec![run.pose()]);
    while run.advance().is_some() {
        if let Some(letter) = run.span() {
            commands += &solution[letter];
            poses.extend((commands.len() <= MOST_COMMANDS).then(|| run.pose()));
        }
    }
    if !run.verdict().is_some_and(|verdict| verdict.is_solved()) {
        return Vec::new();
    }
    let text = solution.trim();
    vec![
        Hint::Path(PathPiece::of(&commands, &poses)),
        Hint::Shape(shape(text)),
        Hint::Text(text.into()),
    ]
}

impl PathPiece {
    /// `poses` has the robot before each command, and after the last, as far as they are searched.
    fn of(all_commands: &str, poses: &[Pose]) -> Self {
        let commands = &all_commands[..poses.len() - 1];
        let opening = (0, commands.len().div_ceil(2).min(LONGEST_PIECE / 2));
        let ((start, length), pattern) = (repeating(commands))
            .or_else(|| spiralling(commands))
            .or_else(|| recurring(commands))
            .unwrap_or((opening, Pattern::Opening));
        let pattern = match pattern {
            Pattern::Recurs(_) => Pattern::Recurs(
                all_commands
                    .matches(&commands[start..start + length])
                    .count(),
            ),
            other => other,
        };
        let mut cells = Vec::from_iter(poses[start..=start + length].iter().map(|pose| pose.cell));
        cells.dedup();
        Self {
            start: poses[start],
            end: poses[start + length],
            cells,
            pattern,
        }
    }
}

/// A piece by its first command and its length, and how it comes back.
type Found = ((usize, usize), Pattern);

/// The piece whose repeats, one after another, cover most of the path, if that is three quarters of it.
fn repeating(commands: &str) -> Option<Found> {
    let letters = commands.as_bytes();
    let runs = (1..=letters.len() / 2).flat_map(|length| {
        // A run that long starts in the first quarter, so it holds the command that ends that quarter.
        let anchor = (letters.len() / 4).min(letters.len() - length - 1);
        let echoes = |&at: &usize| letters.get(at + length) == Some(&letters[at]);
        let start = anchor - (0..anchor).rev().take_while(echoes).count();
        let covered = length + (start..letters.len()).take_while(echoes).count();
        let counts = covered >= 2 * length && 4 * covered >= 3 * letters.len();
        counts.then_some((start, length, covered))
    });
    let (start, length, covered) =
        runs.min_by_key(|&(_, length, covered)| (Reverse(covered), length))?;
    let times = (covered + (length - 1) / 2) / length;
    Some(((start, length), Pattern::Repeats(times)))
}

/// The first few straights, if all but the last, which the win may cut short, run through five lengths in order.
fn spiralling(commands: &str) -> Option<Found> {
    let straights = commands.split(|letter| !is_step(letter)).map(str::len);
    let mut lengths = Vec::from_iter(straights.filter(|&length| length > 0));
    lengths.pop();
    let shown = lengths.iter().take(STRAIGHTS_SHOWN).sum::<usize>();
    lengths.dedup();
    let pattern = match lengths.len() {
        ..5 => return None,
        _ if lengths.is_sorted() => Pattern::Grows,
        _ if lengths.iter().rev().is_sorted() => Pattern::Shrinks,
        _ => return None,
    };
    let (last_step, _) = commands.match_indices(is_step).nth(shown - 1)?;
    Some(((0, last_step + 1), pattern))
}

/// The piece whose naming would save most, if it comes three times and covers half the path.
fn recurring(commands: &str) -> Option<Found> {
    let starts = 0..commands.len().min(LONGEST_PIECE);
    let pieces = starts.flat_map(|start| (3..=LONGEST_PIECE).map(move |length| (start, length)));
    let counted = pieces.filter_map(|(start, length)| {
        let piece = commands.get(start..start + length)?;
        let times = commands.matches(piece).count();
        let counts =
            piece.starts_with(is_step) && times >= 3 && 2 * times * length >= commands.len();
        counts.then_some((start, length, times))
    });
    let (start, length, times) =
        counted.min_by_key(|&(_, length, times)| Reverse((length - 1) * (times - 1)))?;
    Some(((start, length), Pattern::Recurs(times)))
}

fn is_step(letter: char) -> bool {
    letter == Command::Step.letter()
}

fn shape(program: &str) -> String {
    let mut letters: Vec<char> = program.chars().collect();
    letters.dedup_by(|next, digit| next.is_ascii_digit() && digit.is_ascii_digit());
    let is_hidden =
        |letter: char| letter.is_ascii_digit() || Command::from_letter(letter).is_some();
    let shown = |letter| if is_hidden(letter) { BLANK } else { letter };
    letters.into_iter().map(shown).collect()
}
