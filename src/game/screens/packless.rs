//! The stage of a level that belongs to no pack.

use crate::game::level::{Origin, Stage, theme};
use crate::pack::{Content, Level, THEMES};

/// The landscapes that are countries.
const COUNTRIES: usize = 10;

/// Its progress is kept under `mode`, and its country follows from its id.
pub fn packless_stage(mode: &str, level: Level, origin: Origin) -> Stage {
    let country = level.id.bytes().map(usize::from).sum::<usize>() % COUNTRIES;
    let is_railway = matches!(level.content, Content::Railway(_));
    Stage {
        pack_id: mode.into(),
        theme: theme(is_railway.then_some(THEMES[country]), &level.content),
        level,
        origin,
        resumes: true,
    }
}
