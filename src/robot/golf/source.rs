//! A draft as text.

use super::draft::{Draft, Op, Slot};
use super::ledger::Procedure;
use crate::robot::program::Command;

impl Draft {
    /// The program as H, with nothing in its holes.
    pub fn source(&self) -> String {
        let mut source = String::new();
        for index in 1..self.procedure_count() {
            let Procedure {
                signature, start, ..
            } = *self.procedure(index);
            let parameters = (0..signature.arity).map(|at| self.parameter_name(index, at).into());
            source += &format!(
                "{}:{}\n",
                with_brackets(index, parameters),
                self.text(start)
            );
        }
        source + &self.text(0)
    }

    fn text(&self, slot: Slot) -> String {
        let node = self.node(slot);
        let name = |parameter| self.parameter_name(node.owner, parameter);
        let first = match node.op {
            Op::Hole | Op::NumberHole | Op::End => return String::new(),
            Op::Number { low, .. } => return low.to_string(),
            Op::Sum {
                parameter,
                change: 0,
            } => return name(parameter).into(),
            Op::Sum { parameter, change } => return format!("{}{change:+}", name(parameter)),
            Op::Command(command) => command.letter().into(),
            Op::Parameter(parameter) => name(parameter).into(),
            Op::Call(callee) => with_brackets(callee, self.arguments(node).map(|at| self.text(at))),
        };
        first + &self.text(node.next)
    }

    fn parameter_name(&self, owner: u8, parameter: u8) -> char {
        match parameter.checked_sub(self.procedure(owner).signature.commands) {
            None => ['X', 'Y', 'Z'][usize::from(parameter)],
            Some(number) => ['N', 'M', 'K'][usize::from(number)],
        }
    }
}

/// A procedure's name, then any parameters or arguments in brackets.
fn with_brackets(procedure: u8, items: impl Iterator<Item = String>) -> String {
    let name = procedure_name(usize::from(procedure) - 1).expect("a draft has few procedures");
    let items: Vec<String> = items.collect();
    if items.is_empty() {
        name.into()
    } else {
        format!("{name}({})", items.join(","))
    }
}

/// The name of the procedure with this index, which skips the three commands.
pub fn procedure_name(index: usize) -> Option<char> {
    ('a'..='z')
        .filter(|&letter| Command::from_letter(letter).is_none())
        .nth(index)
}
