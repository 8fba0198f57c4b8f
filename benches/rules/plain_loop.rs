//! The baseline for `golf` in mazes: every program `a(X):…a(…)` / `a(…)` in turn, each run for 50,000 commands.

use via_libre::internals::robot::{Cell, Command, Field, Heading, Pose, SIDE};

const COMMANDS: usize = 50_000;
/// The three names and the `X` of the heading.
const FRAME_BYTES: usize = 4;
/// A letter is an index into this.
const LETTERS: [char; 4] = ['s', 'l', 'r', 'X'];
const STEP: u8 = 0;
const PARAMETER: u8 = 3;

/// The shortest such program of up to `most_bytes` for a field with no grey pads, and at most 32 white ones.
pub fn shortest(field: &Field, most_bytes: usize) -> Option<String> {
    let maze = Maze::new(field);
    for length in 1..=most_bytes - FRAME_BYTES {
        for number in 0..LETTERS.len().pow(length as u32) {
            let word = Vec::from_iter((0..length).map(|at| (number >> (2 * at) & 3) as u8));
            let cuts = (1..length).flat_map(|one| (one + 1..=length).map(move |two| (one, two)));
            for (one, two) in cuts {
                let parts @ [body, passed, first] = [&word[..one], &word[one..two], &word[two..]];
                let grows = body.contains(&PARAMETER) && passed.contains(&PARAMETER);
                let is_sound = word.contains(&STEP) && !first.contains(&PARAMETER);
                if grows && is_sound && maze.is_solved_by(body, passed, first) {
                    let [body, passed, first] = parts.map(spelt);
                    return Some(format!("a(X):{body}a({passed})\na({first})"));
                }
            }
        }
    }
    None
}

fn spelt(letters: &[u8]) -> String {
    String::from_iter(letters.iter().map(|&letter| LETTERS[usize::from(letter)]))
}

/// Each pose is a number, so that a command is one look in a table.
struct Maze {
    start: u16,
    after: Vec<[u16; 4]>,
    /// A bit for the pad under each pose.
    pad: Vec<u32>,
    all_pads: u32,
}

impl Maze {
    fn new(field: &Field) -> Self {
        let number = |pose: Pose| (4 * pose.cell.index() + pose.heading as usize) as u16;
        let poses = Cell::all().flat_map(|cell| Heading::ALL.map(|heading| Pose { cell, heading }));
        let after = poses.map(|pose| {
            let [step, left, right] =
                Command::ALL.map(|command| number(field.after(pose, command)));
            [step, left, right, 0]
        });
        let mut pad = vec![0; 4 * SIDE * SIDE];
        for (index, cell) in field.pads().enumerate() {
            pad[4 * cell.index()..][..4].fill(1 << index);
        }
        Self {
            start: number(field.start()),
            after: after.collect(),
            all_pads: pad.iter().fold(0, |all, bit| all | bit),
            pad,
        }
    }

    fn is_solved_by(&self, body: &[u8], passed: &[u8], first: &[u8]) -> bool {
        let (mut pose, mut pressed, mut left) = (usize::from(self.start), 0, COMMANDS);
        let mut argument = first.to_vec();
        while left > 0 && pressed != self.all_pads {
            let commands = expanded(body, &argument, left);
            for &command in &commands {
                pose = self.after[pose][usize::from(command & 3)].into();
                pressed |= self.pad[pose];
            }
            left -= commands.len();
            argument = expanded(passed, &argument, left);
        }
        pressed == self.all_pads
    }
}

fn expanded(letters: &[u8], argument: &[u8], limit: usize) -> Vec<u8> {
    let mut commands = Vec::with_capacity(letters.len() * argument.len().max(1));
    for &letter in letters {
        match letter {
            PARAMETER => commands.extend_from_slice(argument),
            command => commands.push(command),
        }
    }
    commands.truncate(limit);
    commands
}
