//! Unfolds a program into commands, one at a time.
//!
//! An argument is never copied: a scope only remembers where it was written. One that just passes a parameter
//! on takes that parameter's value, and an empty one is never entered. So each argument that is entered holds a
//! step or forks, and the step limit bounds the time and the memory too.

use std::ops::Range;

use super::mentions::{Gist, Mentions, Parameters};
use super::program::{Argument, Command, Instruction, MAX_NUMBER, Program, Sum};

/// A command and a call are one step each.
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
struct CodeCursor {
    instruction: u32,
    scope: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Scope {
    call: u32,
    caller: u32,
    /// Where its values start.
    values: u32,
    empty: Parameters,
}

/// A number, or commands: the scope whose call spells them out, times [`POSITIONS`], plus their position in it.
type Value = u32;
/// More than a procedure has parameters.
const POSITIONS: u32 = Parameters::BITS;

#[derive(Clone, Debug)]
pub struct Interpreter {
    program: Program,
    mentions: Vec<Mentions>,
    cursor: CodeCursor,
    returns: Vec<CodeCursor>,
    scopes: Vec<Scope>,
    values: Vec<Value>,
    steps: u32,
    halt: Option<Halt>,
}

impl Interpreter {
    pub fn new(program: Program) -> Self {
        let main = program.starts[program.starts.len() - 1];
        Self {
            mentions: Mentions::of(&program),
            program,
            cursor: CodeCursor {
                instruction: main as u32,
                scope: 0,
            },
            returns: Vec::new(),
            scopes: vec![Scope::default()],
            values: Vec::new(),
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
            let at = self.cursor.instruction as usize;
            let instruction = self.program.code[at];
            self.steps += u32::from(matches!(
                instruction,
                Instruction::Command(..) | Instruction::Call(_)
            ));
            if self.steps > MAX_STEPS {
                return Err(Halt::OutOfSteps);
            }
            match instruction {
                Instruction::End => self.cursor = self.returns.pop().ok_or(Halt::Ended)?,
                Instruction::Command(command, offset) => {
                    self.cursor.instruction += 1;
                    return Ok((command, offset..offset + 1));
                }
                Instruction::Parameter(index) => self.expand(index, at),
                Instruction::Call(index) => self.call(index)?,
            }
        }
    }

    fn scope(&self) -> Scope {
        self.scopes[self.cursor.scope as usize]
    }

    fn value(&self, parameter: usize) -> Value {
        self.values[self.scope().values as usize + parameter]
    }

    fn expand(&mut self, parameter: usize, at: usize) {
        let empty = self.scope().empty;
        if empty >> parameter & 1 == 1 {
            self.cursor.instruction = self.mentions[at].past(empty) as u32;
            return;
        }
        let value = self.value(parameter);
        let opened = self.scopes[(value / POSITIONS) as usize];
        let call = &self.program.calls[opened.call as usize];
        let Argument::Commands(start) = call.arguments[(value % POSITIONS) as usize] else {
            unreachable!("the parser checks every argument's kind");
        };
        self.enter(start, opened.caller, at + 1);
    }

    fn call(&mut self, index: usize) -> Result<(), Halt> {
        let call = &self.program.calls[index];
        let (scope, first_value) = (self.scopes.len() as u32, self.values.len());
        let (mut skipped, mut empty) = (false, 0);
        for (position, argument) in (0..).zip(&call.arguments) {
            let value = match *argument {
                Argument::Number(ref sum) => {
                    let number = self.evaluate(sum)?;
                    skipped |= number <= 0;
                    number as Value
                }
                Argument::Commands(start) => {
                    match self.mentions[start].gist(&self.program, self.scope().empty) {
                        Gist::Nothing => {
                            empty |= 1 << position;
                            0
                        }
                        Gist::OneParameter(parameter) => self.value(parameter),
                        Gist::More => scope * POSITIONS + position,
                    }
                }
            };
            self.values.push(value);
        }
        if skipped {
            self.values.truncate(first_value);
            self.cursor.instruction = call.next as u32;
            return Ok(());
        }
        self.scopes.push(Scope {
            call: index as u32,
            caller: self.cursor.scope,
            values: first_value as u32,
            empty,
        });
        self.enter(self.program.starts[call.procedure], scope, call.next);
        Ok(())
    }

    fn evaluate(&self, sum: &Sum) -> Result<i32, Halt> {
        let values = &self.values[self.scope().values as usize..];
        let term = |&(parameter, times): &(usize, i32)| times * values[parameter] as i32;
        let value = sum.constant + sum.terms.iter().map(term).sum::<i32>();
        (value.abs() <= MAX_NUMBER)
            .then_some(value)
            .ok_or(Halt::NumberOutOfRange(value))
    }

    /// Goes to `start`, to come back to `next` unless nothing is left to do there.
    fn enter(&mut self, start: usize, scope: u32, next: usize) {
        if self.program.code[next] != Instruction::End {
            self.returns.push(CodeCursor {
                instruction: next as u32,
                ..self.cursor
            });
        }
        self.cursor = CodeCursor {
            instruction: start as u32,
            scope,
        };
    }
}
