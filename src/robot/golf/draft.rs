//! A program with holes, and the ways of filling one that no shorter or earlier program repeats.

use std::ops::Range;

use super::ledger::{Debt, Ledger, Procedure, Signature};
use super::{Family, procedure_name};
use crate::robot::Command;

/// What a procedure may add to a number that it passes on.
const CHANGES: [i8; 4] = [-1, 0, -2, 1];
const MAIN: u8 = 0;

/// An index into a draft's nodes.
pub type Slot = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Hole,
    NumberHole,
    End,
    Command(Command),
    Parameter(u8),
    /// Its arguments start in the slots just before its `next`.
    Call(u8),
    /// Any number in this range: the run has not yet told them apart.
    Number {
        low: u8,
        high: u8,
    },
    Sum {
        parameter: u8,
        change: i8,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Put(Op),
    CallNew(Signature),
}

/// The turns just before a slot. Any run of turns equals `l`, `ll`, `r` or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Turns {
    None,
    OneLeft,
    Complete,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub op: Op,
    pub next: Slot,
    owner: u8,
    in_argument: bool,
    /// At least this many bytes stand before it in its line or argument.
    preceded_by: u8,
    turns: Turns,
}

impl Node {
    fn opening(op: Op, owner: u8, in_argument: bool) -> Self {
        Self {
            op,
            next: 0,
            owner,
            in_argument,
            preceded_by: 0,
            turns: Turns::None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Draft {
    /// A byte takes at most four, and with one for every `Slot` no index needs checking.
    nodes: [Node; 256],
    free: Slot,
    ledger: Ledger,
}

/// All that filling one slot changes.
#[derive(Clone, Copy)]
pub struct Checkpoint(Slot, Node, Slot, Ledger);

impl Draft {
    /// The main line starts in slot 0.
    pub fn new(family: Family) -> Self {
        Self {
            nodes: [Node::opening(Op::Hole, MAIN, false); 256],
            free: 1,
            ledger: Ledger::new(family),
        }
    }

    pub fn node(&self, slot: Slot) -> &Node {
        &self.nodes[usize::from(slot)]
    }

    pub fn procedure(&self, index: u8) -> &Procedure {
        &self.ledger.procedures[usize::from(index)]
    }

    pub fn least_bytes(&self) -> u8 {
        self.ledger.least_bytes()
    }

    /// The first slot of each argument, if the node is a call.
    pub fn arguments(&self, node: &Node) -> Range<Slot> {
        match node.op {
            Op::Call(callee) => node.next - self.procedure(callee).signature.arity..node.next,
            _ => 0..0,
        }
    }

    /// Whether the commands from here on, as far as they are written, name a parameter.
    pub fn reads_parameters(&self, slot: Slot) -> bool {
        let node = self.node(slot);
        match node.op {
            Op::Parameter(_) | Op::Sum { .. } => true,
            Op::Hole | Op::NumberHole | Op::End | Op::Number { .. } => false,
            Op::Command(_) | Op::Call(_) => {
                (self.arguments(node).chain([node.next])).any(|part| self.reads_parameters(part))
            }
        }
    }

    /// Adds what may go in a hole. A choice can still prove too dear for `limit` once it is made.
    pub fn list_choices(&self, slot: Slot, limit: u8, choices: &mut Vec<Choice>) {
        let hole = self.node(slot);
        let owner = self.procedure(hole.owner);
        let Signature { commands, arity } = owner.signature;
        let usable = |parameters: Range<u8>| parameters.filter(|&index| owner.may_use(index));
        let mut offer = |op| choices.push(Choice::Put(op));
        if hole.op == Op::NumberHole {
            for parameter in usable(commands..arity) {
                for change in CHANGES {
                    offer(Op::Sum { parameter, change });
                }
            }
            return offer(Op::Number { low: 1, high: 255 });
        }
        // The end of the main line is a loss, and a body of one byte is shorter written out.
        if hole.in_argument || (hole.owner != MAIN && hole.preceded_by >= 2) {
            offer(Op::End);
        }
        offer(Op::Command(Command::Step));
        if hole.turns != Turns::Complete {
            offer(Op::Command(Command::Left));
        }
        if hole.turns == Turns::None {
            offer(Op::Command(Command::Right));
        }
        usable(0..commands).for_each(|parameter| offer(Op::Parameter(parameter)));
        // Without a number, a procedure that calls itself never gets further than that call.
        let recursion_is_idle = !hole.in_argument
            && !owner.signature.has_numbers()
            && (hole.preceded_by == 0 || (arity > 0 && owner.used == 0));
        for callee in 1..self.ledger.procedure_count {
            if callee != hole.owner || !recursion_is_idle {
                offer(Op::Call(callee));
            }
        }
        choices.extend(self.ledger.signatures(limit).map(Choice::CallNew));
    }

    pub fn checkpoint(&self, slot: Slot) -> Checkpoint {
        Checkpoint(slot, *self.node(slot), self.free, self.ledger)
    }

    pub fn restore(&mut self, &Checkpoint(slot, node, free, ledger): &Checkpoint) {
        (self.nodes[usize::from(slot)], self.free, self.ledger) = (node, free, ledger);
    }

    /// Fills a hole, or narrows a number.
    pub fn fill(&mut self, slot: Slot, choice: Choice) {
        let hole = *self.node(slot);
        let op = match choice {
            Choice::Put(op) => {
                self.book(&hole, op);
                op
            }
            Choice::CallNew(signature) => {
                let callee = self.ledger.procedure_count;
                let start = self.add(Node::opening(Op::Hole, callee, false));
                self.ledger.declare(signature, start);
                Op::Call(callee)
            }
        };
        let mut after = Node {
            preceded_by: hole.preceded_by + 1,
            turns: Turns::None,
            ..hole
        };
        match op {
            Op::Command(Command::Left) if hole.turns == Turns::None => after.turns = Turns::OneLeft,
            Op::Command(Command::Left | Command::Right) => after.turns = Turns::Complete,
            Op::Call(callee) => {
                let Signature { commands, arity } = self.procedure(callee).signature;
                for index in 0..arity {
                    let op = if index < commands {
                        Op::Hole
                    } else {
                        Op::NumberHole
                    };
                    self.add(Node::opening(op, hole.owner, true));
                }
                after.preceded_by += arity;
            }
            _ => {}
        }
        let goes_on = matches!(op, Op::Command(_) | Op::Parameter(_) | Op::Call(_));
        let next = if goes_on { self.add(after) } else { 0 };
        self.nodes[usize::from(slot)] = Node { op, next, ..hole };
    }

    fn book(&mut self, hole: &Node, op: Op) {
        match op {
            Op::Command(Command::Step) => self.ledger.pay(Debt::Step),
            Op::Command(_) => self.ledger.spend(),
            Op::Parameter(parameter) => self.ledger.use_parameter(hole.owner, parameter),
            Op::Call(callee) => self.ledger.call(callee),
            Op::Number { .. } if hole.op == Op::NumberHole => self.ledger.pay(Debt::Number),
            Op::Sum { parameter, change } => {
                self.ledger.use_parameter(hole.owner, parameter);
                if change != 0 {
                    self.ledger.pay(Debt::Change);
                }
            }
            Op::Number { .. } | Op::End | Op::Hole | Op::NumberHole => {}
        }
    }

    fn add(&mut self, node: Node) -> Slot {
        self.nodes[usize::from(self.free)] = node;
        self.free += 1;
        self.free - 1
    }

    /// The program as H, with nothing in its holes.
    pub fn source(&self) -> String {
        let mut source = String::new();
        for index in 1..self.ledger.procedure_count {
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
