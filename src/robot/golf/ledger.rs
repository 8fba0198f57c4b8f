//! Counts a draft's bytes: those written, and those that it must still write.
//!
//! A shortest program has at least one step, uses every parameter and wastes no procedure. Each of these that a draft
//! lacks will cost a byte, so the draft can be dropped as soon as those and the written bytes pass the limit.

use super::family::Family;

/// The longest program that is searched for exhaustively.
pub const MAX_BYTES: u8 = 24;
/// The longest program that fits in a draft's slots.
pub const MAX_GUIDED_BYTES: u8 = 60;
pub const MAX_PARAMETERS: u8 = 3;
/// The main line, and procedures at three bytes or more each.
const MAX_PROCEDURES: usize = 1 + MAX_BYTES as usize / 3;

/// A procedure has `arity` parameters: first `commands` that hold commands, then numbers. Other orders add no new program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signature {
    pub commands: u8,
    pub arity: u8,
}

impl Signature {
    pub fn has_numbers(self) -> bool {
        self.arity > self.commands
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Procedure {
    pub signature: Signature,
    /// The slot where its body starts.
    pub start: u8,
    /// A bit for each parameter that its body names.
    pub used: u8,
    /// It still needs a second call. A wandering procedure must call itself, and one without parameters
    /// that is called only once is shorter written in place.
    owes_call: bool,
}

impl Procedure {
    /// `Y` may be used only once `X` has been, since the other order is the same program with the names swapped.
    pub fn may_use(&self, parameter: u8) -> bool {
        let opens_its_kind = parameter == 0 || parameter == self.signature.commands;
        opens_its_kind || self.used >> (parameter - 1) & 1 == 1
    }
}

/// A byte that the finished program must have somewhere.
#[derive(Clone, Copy, Debug)]
pub enum Debt {
    Step,
    Number,
    /// The number in `N-1`. Without one, no call is ever skipped.
    Change,
}

#[derive(Clone, Copy, Debug)]
pub struct Ledger {
    /// The main line is the first.
    pub procedures: [Procedure; MAX_PROCEDURES],
    pub procedure_count: u8,
    pub family: Option<Family>,
    parameters: u8,
    has_numbers: bool,
    spent: u8,
    /// The bytes still to be written: one for each unpaid [`Debt`], unused parameter and missing second call.
    owed: u8,
    /// By [`Debt`].
    unpaid: [bool; 3],
}

impl Ledger {
    pub fn new(family: Option<Family>) -> Self {
        let counts = family == Some(Family::Numbers);
        let unpaid = [true, counts, counts];
        Self {
            procedures: Default::default(),
            procedure_count: 1,
            family,
            parameters: 0,
            has_numbers: false,
            spent: 0,
            owed: unpaid.map(u8::from).iter().sum(),
            unpaid,
        }
    }

    /// No shortest program of the family that grows from this one has fewer bytes.
    pub fn least_bytes(&self) -> u8 {
        // Parameters that the family still needs cost two bytes each (heading and use), and their procedure two (name and call).
        let undeclared = match (self.family, self.parameters) {
            // And one for its call to itself.
            (Some(Family::Wandering(arity)), 0) => 2 * arity + 3,
            (Some(Family::OneParameter), 0) | (Some(Family::SeveralParameters), 1) => 4,
            (Some(Family::SeveralParameters), 0) => 6,
            (Some(Family::Numbers), _) if !self.has_numbers => 4,
            _ => 0,
        };
        self.spent + self.owed + undeclared
    }

    pub fn spend(&mut self) {
        self.spent += 1;
    }

    fn spend_against(&mut self, was_owed: bool) {
        self.spend();
        self.owed -= u8::from(was_owed);
    }

    pub fn pay(&mut self, debt: Debt) {
        let was_owed = std::mem::take(&mut self.unpaid[debt as usize]);
        self.spend_against(was_owed);
    }

    pub fn use_parameter(&mut self, owner: u8, parameter: u8) {
        let used = &mut self.procedures[usize::from(owner)].used;
        let was_owed = *used >> parameter & 1 == 0;
        *used |= 1 << parameter;
        self.spend_against(was_owed);
    }

    pub fn call(&mut self, procedure: u8) {
        let was_owed = std::mem::take(&mut self.procedures[usize::from(procedure)].owes_call);
        self.spend_against(was_owed);
    }

    /// The signatures that a new procedure may have within `limit` bytes.
    pub fn signatures(&self, limit: u8) -> impl Iterator<Item = Signature> + use<> {
        let (least, most) = match self.family {
            Some(Family::Plain) => (0, 0),
            Some(Family::OneParameter) => (0, 1 - self.parameters),
            Some(Family::Wandering(arity)) => (arity, arity - self.parameters),
            _ => (0, MAX_PARAMETERS),
        };
        // The smallest procedure takes four bytes: its name, a call and a body of two.
        let fits = self.spent + 4 <= limit && usize::from(self.procedure_count) < MAX_PROCEDURES;
        let counts = matches!(self.family, None | Some(Family::Numbers));

        (least..if fits { most + 1 } else { 0 }).flat_map(move |arity| {
            let fewest = if counts { 0 } else { arity };
            (fewest..=arity).map(move |commands| Signature { commands, arity })
        })
    }

    /// Counts a new procedure's heading and its first call.
    pub fn declare(&mut self, signature: Signature, start: u8) {
        let owes_call = signature.arity == 0 || matches!(self.family, Some(Family::Wandering(_)));
        self.procedures[usize::from(self.procedure_count)] = Procedure {
            signature,
            start,
            used: 0,
            owes_call,
        };
        self.procedure_count += 1;
        self.parameters += signature.arity;
        if self.family.is_none() && signature.has_numbers() && !self.has_numbers {
            self.unpaid[Debt::Number as usize] = true;
            self.unpaid[Debt::Change as usize] = true;
            self.owed += 2;
        }
        self.has_numbers |= signature.has_numbers();
        self.spent += 2 + signature.arity;
        self.owed += signature.arity + u8::from(owes_call);
    }
}
