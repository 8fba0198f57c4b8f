//! The stage of a level that belongs to no pack.

use crate::game::level::{Origin, Stage};
use crate::pack::{Country, Level, THEMES};

/// The themes that are countries.
const COUNTRIES: usize = 10;

/// Its progress is kept under `mode`, and its country follows from its id.
pub fn packless_stage(mode: &str, level: Level, origin: Origin) -> Stage {
    let country = level.id.bytes().map(usize::from).sum::<usize>() % COUNTRIES;
    let country = level.content.railway().map(|_| THEMES[country]);
    Stage {
        pack_id: mode.into(),
        country: Country::of_theme(level.content.theme(country)),
        level,
        origin,
        resumes: true,
    }
}
