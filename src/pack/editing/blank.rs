//! What a new level starts as.

use crate::pack::level::{Content, RobotLevel};
use crate::pack::railway_level::RailwayLevel;
use crate::railway::{Board, Column};
use crate::robot::{Field, Grey, SIDE};
use crate::slide::Puzzle;

/// The rows and columns of a new board.
const USUAL_SIZE: (usize, usize) = (5, 7);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blank {
    Railway,
    Junction,
    Slide,
    Robot,
}

impl Blank {
    pub fn content(self) -> Content {
        let railway = |board| Content::Railway(RailwayLevel::new(board));
        match self {
            Self::Railway => railway(empty_board(USUAL_SIZE)),
            Self::Junction => railway(
                empty_board(USUAL_SIZE)
                    .with_tracks(&[Column(2), Column(4)])
                    .expect("the tracks fit"),
            ),
            Self::Slide => {
                let board = "1 2 3/4 5 6/7 0 8".parse().expect("the tiles are a board");
                Content::Slide(Puzzle::new(board, None).expect("any board may be put in order"))
            }
            Self::Robot => {
                let mut rows = vec![".".repeat(SIDE); SIDE];
                rows[SIDE / 2 - 1] = format!("{:.^SIDE$}", 'o');
                rows[SIDE / 2] = format!("{:.^SIDE$}", 'u');
                Content::Robot(RobotLevel {
                    field: Field::parse(&rows).expect("the field has a robot and a pad"),
                    grey: Grey::default(),
                    bytes: 1,
                    solution: None,
                })
            }
        }
    }
}

pub fn empty_board((height, width): (usize, usize)) -> Board {
    Board::new(height, width, 1, Vec::new()).expect("the size is a board's")
}
