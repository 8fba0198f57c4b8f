mod reading;
mod recording;
mod study;

use super::*;
use crate::pack::Pack;

const PACK: &[u8] = include_bytes!("../../../tests/formats/pack-1.ron");
/// These win its first level.
const BEST: &str = "2 4 left, 4 4 right";

fn pack() -> Pack {
    Pack::parse("pack-1.ron", PACK).unwrap()
}

/// Someone's tries at a level of the pack. They looked for so long before each.
fn played(level: usize, first_ms: u32, tries: &[&str]) -> Played {
    let tries = tries.iter().map(|&moves| Try {
        moves: moves.into(),
        first_ms,
        ms: first_ms + 100 * moves.len() as u32,
        ..Try::default()
    });
    let pack = pack();
    Played {
        tries: tries.collect(),
        ..Journal::default().of(&pack.id, &pack.levels[level])
    }
}

fn pile_of(plays: impl IntoIterator<Item = Played>) -> Pile {
    let mut pile = Pile::default();
    for played in plays {
        pile.add("a.json", PlayReport::new(vec![played]));
    }
    pile
}
