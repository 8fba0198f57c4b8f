//! A program at work on a field.

use std::fmt;
use std::ops::Range;

use super::field::{Cell, Field, Grey, Pose, SIDE, Tile};
use super::interpreter::{Halt, Interpreter};
use super::program::{Command, Program};
use crate::text::counted;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    SteppedOnGrey(Cell),
    Halted { halt: Halt, pads_left: usize },
}

impl Verdict {
    pub fn is_solved(&self) -> bool {
        *self == Self::Solved
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Solved => formatter.write_str("every white pad is pressed"),
            Self::SteppedOnGrey(Cell { row, column }) => write!(
                formatter,
                "the robot stepped on the grey pad at row {}, column {}",
                row + 1,
                column + 1
            ),
            Self::Halted { halt, pads_left } => {
                write!(
                    formatter,
                    "{halt}, with {} left",
                    counted(pads_left, "white pad")
                )
            }
        }
    }
}

/// What one command did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Turned,
    /// A step into a wall or off the field.
    Blocked,
    Stepped,
    /// A step onto a white pad that was not pressed.
    Pressed,
    SteppedOnGrey,
}

/// A run that can be watched, a command at a time.
#[derive(Clone, Debug)]
pub struct Run {
    field: Field,
    grey: Grey,
    interpreter: Interpreter,
    pose: Pose,
    pressed: Vec<bool>,
    pads: usize,
    pads_left: usize,
    span: Option<Range<usize>>,
    verdict: Option<Verdict>,
}

impl Run {
    pub fn new(field: Field, grey: Grey, program: Program) -> Self {
        let pads = field.pads().count();
        Self {
            pose: field.start(),
            field,
            grey,
            interpreter: Interpreter::new(program),
            pressed: vec![false; SIDE * SIDE],
            pads,
            pads_left: pads,
            span: None,
            verdict: None,
        }
    }

    /// Carries out the next command. With none left it gives `None`, and there is a verdict.
    pub fn advance(&mut self) -> Option<Event> {
        if self.verdict.is_some() {
            return None;
        }
        match self.interpreter.next_command() {
            Ok((command, span)) => {
                self.span = Some(span);
                Some(self.obey(command))
            }
            Err(halt) => {
                let pads_left = self.pads_left();
                self.verdict = Some(Verdict::Halted { halt, pads_left });
                None
            }
        }
    }

    fn obey(&mut self, command: Command) -> Event {
        let from = self.pose.cell;
        self.pose = self.field.after(self.pose, command);
        let cell = self.pose.cell;
        match self.field.tile(cell) {
            _ if command != Command::Step => Event::Turned,
            _ if cell == from => Event::Blocked,
            Tile::White if !self.is_pressed(cell) => {
                self.pressed[cell.index()] = true;
                self.pads_left -= 1;
                self.verdict = (self.pads_left == 0).then_some(Verdict::Solved);
                Event::Pressed
            }
            Tile::Grey => {
                match self.grey {
                    Grey::Fails => self.verdict = Some(Verdict::SteppedOnGrey(cell)),
                    Grey::Resets => {
                        self.pressed.fill(false);
                        self.pads_left = self.pads;
                    }
                }
                Event::SteppedOnGrey
            }
            _ => Event::Stepped,
        }
    }

    pub fn pose(&self) -> Pose {
        self.pose
    }

    pub fn is_pressed(&self, cell: Cell) -> bool {
        self.pressed[cell.index()]
    }

    pub fn pads_left(&self) -> usize {
        self.pads_left
    }

    /// The bytes of the latest command's letter in the program's source.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }

    /// There as soon as the last pad is pressed or a grey one fails the run.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }
}

/// Runs a program to its verdict.
pub fn run(field: &Field, grey: Grey, program: &Program) -> Verdict {
    let mut run = Run::new(field.clone(), grey, program.clone());
    loop {
        run.advance();
        if let Some(verdict) = run.verdict() {
            return verdict;
        }
    }
}
