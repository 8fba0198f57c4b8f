//! Unfolds a program into commands, one at a time.
//!
//! An argument is never copied: a scope only remembers the call that opened it. A step adds at most one scope
//! and one return place, so the step limit bounds the memory too.

use std::ops::Range;

use super::program::{Argument, Instruction, Sum};
use super::{Command, MAX_NUMBER, Program};

/// A command, a call and the expansion of a parameter are one step each.
pub const MAX_STEPS: u32 = 1_000_000;

/// Why a program gives no more commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error("the program ended")]
    Ended,
    #[error("the program passed the limit of {MAX_STEPS} steps")]
    OutOfSteps,
    #[error("the program computed {0}, which is not between -{MAX_NUMBER} and {MAX_NUMBER}")]
    NumberOutOfRange(i32),
}

/// An instruction, and the scope that gives its parameters their meaning.
#[derive(Clone, Copy, Debug)]
struct Place {
    instruction: u32,
    scope: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Scope {
    call: u32,
    caller: u32,
    /// Where its numbers start, one for each parameter of either kind.
    numbers: u32,
}

#[derive(Clone, Debug)]
pub struct Interpreter {
    program: Program,
    place: Place,
    returns: Vec<Place>,
    scopes: Vec<Scope>,
    numbers: Vec<u8>,
    steps: u32,
    halt: Option<Halt>,
}

impl Interpreter {
    pub fn new(program: Program) -> Self {
        let main = program.starts[program.starts.len() - 1];
        Self {
            program,
            place: Place {
                instruction: main as u32,
                scope: 0,
            },
            returns: Vec::new(),
            scopes: vec![Scope::default()],
            numbers: Vec::new(),
            steps: 0,
            halt: None,
        }
    }

    /// The next command, and the bytes of its letter in the source.
    pub fn next_command(&mut self) -> Result<(Command, Range<usize>), Halt> {
        if let Some(halt) = self.halt {
            return Err(halt);
        }
        self.unfold().inspect_err(|&halt| self.halt = Some(halt))
    }

    fn unfold(&mut self) -> Result<(Command, Range<usize>), Halt> {
        loop {
            let at = self.place.instruction as usize;
            let instruction = self.program.code[at];
            self.steps += u32::from(instruction != Instruction::End);
            if self.steps > MAX_STEPS {
                return Err(Halt::OutOfSteps);
            }
            match instruction {
                Instruction::End => self.place = self.returns.pop().ok_or(Halt::Ended)?,
                Instruction::Command(command, offset) => {
                    self.place.instruction += 1;
                    return Ok((command, offset..offset + 1));
                }
                Instruction::Parameter(index) => {
                    let scope = self.scopes[self.place.scope as usize];
                    let call = &self.program.calls[scope.call as usize];
                    let Argument::Commands(start) = call.arguments[index] else {
                        unreachable!("the parser checks every argument's kind");
                    };
                    self.enter(start, scope.caller, at + 1);
                }
                Instruction::Call(index) => self.call(index)?,
            }
        }
    }

    fn call(&mut self, index: usize) -> Result<(), Halt> {
        let call = &self.program.calls[index];
        let first_number = self.numbers.len();
        let mut skipped = false;
        for argument in &call.arguments {
            let value = match argument {
                Argument::Number(sum) => self.evaluate(sum)?,
                Argument::Commands(_) => 1,
            };
            skipped |= value <= 0;
            self.numbers.push(value as u8);
        }
        if skipped {
            self.numbers.truncate(first_number);
            self.place.instruction = call.next as u32;
            return Ok(());
        }
        self.scopes.push(Scope {
            call: index as u32,
            caller: self.place.scope,
            numbers: first_number as u32,
        });
        let scope = self.scopes.len() as u32 - 1;
        self.enter(self.program.starts[call.procedure], scope, call.next);
        Ok(())
    }

    fn evaluate(&self, sum: &Sum) -> Result<i32, Halt> {
        let numbers = &self.numbers[self.scopes[self.place.scope as usize].numbers as usize..];
        let term = |&(parameter, times): &(usize, i32)| times * i32::from(numbers[parameter]);
        let value = sum.constant + sum.terms.iter().map(term).sum::<i32>();
        (value.abs() <= MAX_NUMBER)
            .then_some(value)
            .ok_or(Halt::NumberOutOfRange(value))
    }

    /// Goes to `start`, to come back to `next` unless nothing is left to do there.
    fn enter(&mut self, start: usize, scope: u32, next: usize) {
        if self.program.code[next] != Instruction::End {
            self.returns.push(Place {
                instruction: next as u32,
                ..self.place
            });
        }
        self.place = Place {
            instruction: start as u32,
            scope,
        };
    }
}
