//! The steps that a search tries from each cell, given the way that the gap came there.
//!
//! A run of steps is redundant if a shorter one, or one as long that comes first in the order of
//! [`Step::ALL`], does the same within no more room. The first of the shortest solutions holds no such run, so
//! a search may skip them all (Taylor and Korf, 1993).

use std::collections::{HashMap, HashSet};

use super::shape::Shape;
use super::step::Step;

/// Skips only the step straight back.
pub const SHORT_MEMORY: usize = 2;
/// Longer runs take more time to find than they save.
pub const LONG_MEMORY: usize = 8;

/// The gap's cell, and what matters of the steps that led there. Before any step, it is just the cell.
pub type Memory = u16;

#[derive(Clone, Copy)]
pub struct Exit {
    pub step: Step,
    pub cell: u8,
    pub memory: Memory,
}

struct Exits {
    count: u8,
    list: [Exit; 4],
}

pub struct Routes {
    /// By memory.
    exits: Vec<Exits>,
}

impl Routes {
    /// Routes without a redundant run of up to `longest` steps.
    pub fn new(shape: Shape, longest: usize) -> Self {
        let redundant = redundant_runs(shape, longest);
        let beginnings = redundant
            .iter()
            .flat_map(|run| (0..run.len()).map(|end| &run[..end]));
        let beginnings: HashSet<&[Step]> = beginnings.collect();
        let mut memories = Vec::from_iter((0..shape.cells()).map(|gap| (gap, &[][..])));
        let mut numbers: HashMap<_, Memory> = memories.iter().copied().zip(0..).collect();
        let mut exits = Vec::new();
        while let Some(&(gap, recent)) = memories.get(exits.len()) {
            let (mut count, mut list) = (
                0,
                [Exit {
                    step: Step::Up,
                    cell: 0,
                    memory: 0,
                }; 4],
            );
            for (step, cell) in shape.exits(gap) {
                let run = [recent, &[step]].concat();
                if endings(&run).any(|ending| redundant.contains(ending)) {
                    continue;
                }
                let kept = endings(&run).find_map(|ending| beginnings.get(ending));
                let next = (cell, kept.copied().unwrap_or_default());
                let memory = *numbers.entry(next).or_insert_with(|| {
                    memories.push(next);
                    Memory::try_from(memories.len() - 1).expect("few runs are redundant")
                });
                list[usize::from(count)] = Exit {
                    step,
                    cell: cell as u8,
                    memory,
                };
                count += 1;
            }
            exits.push(Exits { count, list });
        }
        Self { exits }
    }

    #[inline(always)]
    pub fn exits(&self, memory: Memory) -> &[Exit] {
        let exits = &self.exits[usize::from(memory)];
        &exits.list[..exits.count.into()]
    }
}

/// The longest first.
fn endings(run: &[Step]) -> impl Iterator<Item = &[Step]> {
    (0..run.len()).map(|start| &run[start..])
}

/// How far the gap has gone from its start, in each direction of [`Step::ALL`].
type Room = [usize; 4];

struct Walk {
    steps: Vec<Step>,
    room: Room,
    /// On a canvas with room for a start on any cell.
    gap: usize,
    tiles: Vec<u8>,
}

fn redundant_runs(shape: Shape, longest: usize) -> HashSet<Vec<Step>> {
    let [rows, columns] = [shape.height, shape.width].map(|side| longest.min(side - 1));
    let canvas = Shape {
        height: 2 * rows + 1,
        width: 2 * columns + 1,
    };
    let start = Walk {
        steps: Vec::new(),
        room: Room::default(),
        gap: canvas.cells() / 2,
        tiles: (0..canvas.cells() as u8).collect(),
    };
    let mut rooms_by_effect = HashMap::from([(start.tiles.clone(), vec![start.room])]);
    let (mut redundant, mut walks) = (HashSet::new(), vec![start]);
    for _ in 0..longest {
        for walk in std::mem::take(&mut walks) {
            for (step, cell) in canvas.exits(walk.gap) {
                let (row, column) = canvas.place(cell);
                let gone = [
                    rows.saturating_sub(row),
                    row.saturating_sub(rows),
                    columns.saturating_sub(column),
                    column.saturating_sub(columns),
                ];
                let room @ [up, down, left, right] =
                    std::array::from_fn(|way| gone[way].max(walk.room[way]));
                let steps = [&walk.steps[..], &[step]].concat();
                let fits = up + down < shape.height && left + right < shape.width;
                if !fits || endings(&steps).any(|ending| redundant.contains(ending)) {
                    continue;
                }
                let mut tiles = walk.tiles.clone();
                tiles.swap(walk.gap, cell);
                let earlier = rooms_by_effect.entry(tiles.clone()).or_default();
                if earlier
                    .iter()
                    .any(|other| other.iter().zip(room).all(|(&its, own)| its <= own))
                {
                    redundant.insert(steps);
                } else {
                    earlier.push(room);
                    walks.push(Walk {
                        steps,
                        room,
                        gap: cell,
                        tiles,
                    });
                }
            }
        }
    }
    redundant
}
