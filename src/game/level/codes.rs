//! A level as one line of text, and back.

use bevy::prelude::*;

use crate::attempt::Puzzle;
use crate::game::core::{Notify, Phrase};
use crate::game::platform::{Site, copy_text};
use crate::game::ui::clipped;
use crate::link::Link;
use crate::pack::{Content, RailwayLevel};
use crate::railway::{Board, CodeError};
use crate::slide;

pub fn code_of(content: &Content) -> Option<String> {
    match content {
        Content::Railway(level) => Some(level.board().to_code()),
        Content::Slide(puzzle) => Some(puzzle.to_code()),
        Content::Robot(_) => None,
    }
}

/// If the level has a code, and the game a page on the web.
pub fn link_to(content: &Content, site: &Site) -> Option<String> {
    Some(Link::Level(code_of(content)?).at(site.0.as_ref()?))
}

/// Puts a code or a link on the clipboard, and shows it.
pub fn share(text: String, commands: &mut Commands) {
    let shown = clipped(text.lines().next().unwrap_or_default(), 120);
    let said = |id| Phrase::new(id).with("code", shown);
    commands.queue(|world: &mut World| match copy_text(text, world) {
        true => world.tell(said("code-copied")),
        false => world.warn(said("code-not-copied")),
    });
}

/// The code may stand within a sentence.
pub fn read_code(text: &str) -> Result<Content, CodeError> {
    let railway = Board::from_code(text).map(|board| Content::Railway(RailwayLevel::new(board)));
    railway.or_else(|fault| yard_in(text).map(Content::Slide).ok_or(fault))
}

/// A yard's code is its board, `>` and its goal.
fn yard_in(text: &str) -> Option<slide::Puzzle> {
    let read = |code: &str| {
        let (board, goal) = code.rsplit_once('>')?;
        // A chat quotes with the same sign.
        let board = board.rsplit('>').next()?;
        slide::Puzzle::new(board.parse().ok()?, Some(goal.parse().ok()?)).ok()
    };
    let is_prose = |symbol: char| !(symbol.is_ascii_digit() || " />".contains(symbol));
    read(text).or_else(|| text.split(is_prose).find_map(read))
}
