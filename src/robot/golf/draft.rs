//! A program with holes, and what may fill one. A filling is left out if another, no longer, does the same.

use std::ops::Range;

use super::family::Family;
use super::ledger::{Debt, Ledger, Procedure, Signature};
use crate::robot::program::{Command, MAX_NUMBER};

/// What a procedure may add to a number that it passes on. A family keeps to the first few.
const CHANGES: [i8; 19] = [
    -1, 0, -2, 1, 2, -3, 3, -4, 4, -5, 5, -6, 6, -7, 7, -8, 8, -9, 9,
];
const FAMILY_CHANGES: usize = 4;
pub const MAIN: u8 = 0;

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

/// What stands just before a slot. Any run of turns equals `l`, `ll`, `r` or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Previous {
    Nothing,
    Step,
    OneLeft,
    WholeTurn,
    Parameter,
    Call,
}

/// What a slot is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Line,
    /// Of a call to another procedure.
    Argument,
    /// Of a call to the procedure that it stands in.
    OwnArgument,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub op: Op,
    pub next: Slot,
    pub owner: u8,
    pub setting: Setting,
    pub previous: Previous,
    /// At least this many bytes stand before it in its line or argument.
    preceded_by: u8,
}

impl Node {
    fn opening(op: Op, owner: u8, setting: Setting) -> Self {
        Self {
            op,
            next: 0,
            owner,
            setting,
            preceded_by: 0,
            previous: Previous::Nothing,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Draft {
    /// A byte takes at most four nodes. There is one for every value of `Slot`, so indexing needs no bounds check.
    nodes: [Node; 256],
    free: Slot,
    ledger: Ledger,
}

/// What is needed to undo the filling of one slot.
#[derive(Clone, Copy)]
pub struct Checkpoint(Slot, Node, Slot, Ledger);

impl Draft {
    /// The main line starts in slot 0. With no family, the draft may grow into any program.
    pub fn new(family: Option<Family>) -> Self {
        Self {
            nodes: [Node::opening(Op::Hole, MAIN, Setting::Line); 256],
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

    /// The main line counts as one.
    pub fn procedure_count(&self) -> u8 {
        self.ledger.procedure_count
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

    /// A key for caching: in drafts of no family, holes with equal keys have the same choices and weights.
    pub fn kind_of_hole(&self, slot: Slot) -> u32 {
        let hole = self.node(slot);
        let owner = self.procedure(hole.owner);
        let traits = [
            u8::from(hole.op == Op::NumberHole) << 2 | hole.setting as u8,
            hole.previous as u8,
            hole.preceded_by.min(2),
            hole.owner,
            owner.signature.commands << 2 | owner.signature.arity,
            owner.used,
            self.ledger.procedure_count,
        ];
        traits
            .into_iter()
            .fold(0, |kind, four_bits| kind << 4 | u32::from(four_bits))
    }

    /// Lists what may go in a hole. The caller must still check each filled draft against `limit`.
    pub fn list_choices(&self, slot: Slot, limit: u8, mut list: impl FnMut(Choice)) {
        let hole = self.node(slot);
        let owner = self.procedure(hole.owner);
        let Signature { commands, arity } = owner.signature;
        let usable = |parameters: Range<u8>| parameters.filter(|&index| owner.may_use(index));
        let mut offer = |op| list(Choice::Put(op));
        if hole.op == Op::NumberHole {
            let changes = self.ledger.family.map_or(CHANGES.len(), |_| FAMILY_CHANGES);
            for parameter in usable(commands..arity) {
                for &change in &CHANGES[..changes] {
                    offer(Op::Sum { parameter, change });
                }
            }
            return offer(Op::Number {
                low: 1,
                high: MAX_NUMBER as u8,
            });
        }
        // A wandering procedure's line ends only with its call to itself, and its arguments hold no call.
        let wanders = matches!(self.ledger.family, Some(Family::Wandering(_)));
        // A run that reaches the end of the main line has lost, and a body of one byte is shorter written in place.
        if hole.setting != Setting::Line
            || (hole.owner != MAIN && hole.preceded_by >= 2 && !wanders)
        {
            offer(Op::End);
        }
        offer(Op::Command(Command::Step));
        if hole.previous != Previous::WholeTurn {
            offer(Op::Command(Command::Left));
        }
        if !matches!(hole.previous, Previous::OneLeft | Previous::WholeTurn) {
            offer(Op::Command(Command::Right));
        }
        usable(0..commands).for_each(|parameter| offer(Op::Parameter(parameter)));
        if wanders && hole.setting != Setting::Line {
            return;
        }
        // Without a number, a procedure that calls itself never gets further than that call.
        let recursion_is_idle = hole.setting == Setting::Line
            && !owner.signature.has_numbers()
            && (hole.preceded_by == 0 || (arity > 0 && owner.used == 0));
        for callee in 1..self.ledger.procedure_count {
            if callee != hole.owner || !recursion_is_idle {
                offer(Op::Call(callee));
            }
        }
        self.ledger
            .signatures(limit)
            .map(Choice::CallNew)
            .for_each(list);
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
                let start = self.add(Node::opening(Op::Hole, callee, Setting::Line));
                self.ledger.declare(signature, start);
                Op::Call(callee)
            }
        };
        let mut after = Node {
            preceded_by: hole.preceded_by + 1,
            previous: match op {
                Op::Command(Command::Step) => Previous::Step,
                Op::Command(Command::Left) if hole.previous != Previous::OneLeft => {
                    Previous::OneLeft
                }
                Op::Command(_) => Previous::WholeTurn,
                Op::Call(_) => Previous::Call,
                _ => Previous::Parameter,
            },
            ..hole
        };
        if let Op::Call(callee) = op {
            let setting = if callee == hole.owner {
                Setting::OwnArgument
            } else {
                Setting::Argument
            };
            let Signature { commands, arity } = self.procedure(callee).signature;
            for index in 0..arity {
                let op = if index < commands {
                    Op::Hole
                } else {
                    Op::NumberHole
                };
                self.add(Node::opening(op, hole.owner, setting));
            }
            after.preceded_by += arity;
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
}
