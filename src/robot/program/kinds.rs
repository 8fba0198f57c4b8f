//! Works out which parameters are numbers and which are commands. H does not declare it.

use std::collections::HashMap;

use super::error::{FaultAt, ProgramFault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Commands,
    Number,
}

/// A procedure's name and the index of one of its parameters.
pub type Parameter = (char, usize);

/// What a call gives to a parameter.
#[derive(Clone, Copy)]
pub enum Given {
    Plainly(Kind),
    /// One of the caller's parameters alone, which may be of either kind.
    PassedOn(Parameter),
}

/// Parameters that are passed on to each other form a group, which has one kind.
#[derive(Default)]
pub struct Kinds {
    leaders: HashMap<Parameter, Parameter>,
    known: HashMap<Parameter, Kind>,
    arguments: Vec<(Parameter, Given, usize)>,
}

impl Kinds {
    /// Notes how a body uses its parameter. False if it was used the other way before.
    pub fn use_as(&mut self, parameter: Parameter, kind: Kind) -> bool {
        *self.known.entry(self.leader(parameter)).or_insert(kind) == kind
    }

    pub fn give(&mut self, parameter: Parameter, given: Given, offset: usize) {
        self.arguments.push((parameter, given, offset));
    }

    /// Checks the arguments against the uses, so that a mismatch is blamed on the call.
    pub fn settle(&mut self) -> Result<(), FaultAt> {
        let mut arguments = std::mem::take(&mut self.arguments);
        arguments.sort_by_key(|(_, given, _)| matches!(given, Given::Plainly(_)));
        for (parameter, given, offset) in arguments {
            let kind = match given {
                Given::Plainly(kind) => Some(kind),
                Given::PassedOn(source) => {
                    let kind = self.kind(source);
                    let (joining, leader) = (self.leader(source), self.leader(parameter));
                    if joining != leader {
                        self.leaders.insert(joining, leader);
                    }
                    kind
                }
            };
            if let Some(kind) = kind.filter(|&kind| !self.use_as(parameter, kind)) {
                let fault = match kind {
                    Kind::Commands => ProgramFault::NumberDue(parameter.0),
                    Kind::Number => ProgramFault::CommandsDue(parameter.0),
                };
                return Err((fault, offset));
            }
        }
        Ok(())
    }

    pub fn kind(&self, parameter: Parameter) -> Option<Kind> {
        self.known.get(&self.leader(parameter)).copied()
    }

    fn leader(&self, mut parameter: Parameter) -> Parameter {
        while let Some(&next) = self.leaders.get(&parameter) {
            parameter = next;
        }
        parameter
    }
}
