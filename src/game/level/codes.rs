//! A level as one line of text, and back.

use crate::attempt::Puzzle;
use crate::pack::{Content, RailwayLevel};
use crate::railway::Board;
use crate::slide;

pub fn code_of(content: &Content) -> Option<String> {
    match content {
        Content::Railway(level) => Some(level.board().to_code()),
        Content::Slide(puzzle) => Some(puzzle.to_code()),
        Content::Robot(_) => None,
    }
}

pub fn read_code(code: &str) -> Result<Content, Box<dyn std::error::Error>> {
    Ok(match code.split_once('>') {
        Some((board, goal)) => {
            Content::Slide(slide::Puzzle::new(board.parse()?, Some(goal.parse()?))?)
        }
        None => Content::Railway(RailwayLevel::new(Board::from_code(code)?)),
    })
}
