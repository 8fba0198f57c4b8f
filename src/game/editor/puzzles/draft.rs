//! What the editor asks of a puzzle.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::tool::{Tool, ToolButton};
use crate::game::data::Words;
use crate::game::platform::Workshop;
use crate::game::world::{Figure, group};
use crate::pack::{Content, Measure};
use crate::railway::{Cell, Edge, End, Heading, Piece};
use crate::railway::{Goal, Idea};

/// Each change gives a new puzzle, or nothing if it cannot be made.
pub trait Draft {
    /// Its tools, and the one to hold in place of a tool that is not among them.
    fn tools(&self) -> (Vec<ToolButton>, Tool);

    /// After a drag. A tool that dabs is given one cell at a time.
    fn stroked(&self, tool: Tool, from: Cell, to: Cell) -> Option<Content>;

    /// What its Board tab shows.
    fn controls(&self, cursor: Cell) -> Vec<Control>;

    fn turned(&self, dial: Dial, by: isize, cursor: Cell) -> Option<Content>;

    /// What G makes of it. This runs in an errand.
    fn filled(&self, choices: &GeneratorChoices, seed: u64) -> Result<Content, Shortfall>;

    /// The figures under the board. The measure comes later than the rest.
    fn scores(&self, measure: Option<&Measure>, words: &Words) -> Vec<Score>;

    /// For a puzzle with a solver of its own. This runs in an errand.
    fn minimum(&self, _: &Workshop) -> Option<u32> {
        None
    }

    /// Its pieces, while this tool is held. A railway board has views of its own instead.
    fn figure(&self, _: Tool) -> Figure {
        group()
    }

    /// For a puzzle whose designer types the solution.
    fn typed_solution(&self) -> Option<&str> {
        None
    }

    fn with_typed_solution(&self, _: &str) -> Option<Content> {
        None
    }
}

/// The id of a caption, and the value under it.
pub type Score = (&'static str, Option<String>);

/// A setting that is turned up or down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Edge(Edge),
    Gauge,
    Trains,
    /// The step cost of the piece under the cursor, or else a par.
    Cost,
    /// Which of its variants the puzzle plays by.
    Rule,
    Station,
    Mirror,
    /// These are of the train nearest to the cursor.
    Heading,
    Length,
    End(End),
}

/// A line of the Board tab. Texts are the ids of messages.
#[derive(PartialEq)]
pub enum Control {
    Number(Dial, &'static str, Option<usize>),
    /// With its caption and its value.
    Choice(Dial, &'static str, &'static str),
    /// Whether the board is a station, and the button that mirrors it.
    Station(bool),
    /// With its letter.
    Train(char, Heading),
    TypedSolution,
    Divider,
    /// The button for G, with its name and its symbol.
    Fill(&'static str, &'static str),
    Difficulty,
    /// The generator's other choices, and the button for variations.
    Generator(Goal),
}

impl Control {
    pub fn sides(rows: usize, columns: usize) -> Vec<Self> {
        vec![
            Self::Number(Dial::Edge(Edge::Bottom), "editor-rows", Some(rows)),
            Self::Number(Dial::Edge(Edge::Right), "editor-columns", Some(columns)),
        ]
    }
}

/// As `via-libre generate` takes them. The trains are those of the board at hand.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct GeneratorChoices {
    pub difficulty: u8,
    pub with: Vec<Piece>,
    /// Otherwise the size suits the difficulty.
    pub keeps_size: bool,
    pub lean: bool,
    pub idea: Option<Idea>,
    pub is_searching: bool,
}

impl GeneratorChoices {
    /// An idea for another kind of level asks nothing of this one.
    pub fn idea_for(&self, goal: Goal) -> Option<Idea> {
        self.idea.filter(|idea| idea.goal() == goal)
    }

    /// Goes round this kind's ideas, and none.
    pub fn turn_idea(&mut self, goal: Goal, by: isize) {
        let ideas = Idea::all().filter(|idea| idea.goal() == goal);
        let round = Vec::from_iter([None].into_iter().chain(ideas.map(Some)));
        let now = round.iter().position(|&idea| idea == self.idea);
        let next = (now.unwrap_or(0) as isize + by).rem_euclid(round.len() as isize);
        self.idea = round[next as usize];
    }
}

/// What [`Draft::filled`] did not find.
#[derive(Serialize, Deserialize)]
pub enum Shortfall {
    Board,
    Program,
    ShorterProgram,
}
