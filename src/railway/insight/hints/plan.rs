//! Moves that clear one line, and what each is for.

use super::hint::{Fact, Hint, Purpose, Room};
use crate::railway::insight::escape::Escape;
use crate::railway::{Board, Column, Direction, Move, VehicleId};
use crate::score::Energy;

pub struct Plan<'a> {
    board: &'a Board,
    line: Column,
    moves: &'a [Move],
    exits: Vec<Exit>,
}

/// The way that the plan takes one blocker off the line, and the way that it does not.
struct Exit {
    blocker: VehicleId,
    direction: Direction,
    taken: Escape,
    other: Escape,
}

impl<'a> Plan<'a> {
    pub fn new(board: &'a Board, line: Column, moves: &'a [Move]) -> Self {
        let exit = |(blocker, _)| {
            let own = moves.iter().filter(|step| step.vehicle == blocker);
            let direction = match own.map(|step| step.direction.offset()).sum() {
                ..0 => Direction::Left,
                0isize.. => Direction::Right,
            };
            Exit {
                blocker,
                direction,
                taken: Escape::of(board, line, blocker, direction),
                other: Escape::of(board, line, blocker, direction.opposite()),
            }
        };
        let exits = board.blockers(line).map(exit).collect();
        Self {
            board,
            line,
            moves,
            exits,
        }
    }

    pub fn room(&self) -> Room {
        let helping = |step: &Move| self.exit_of(step.vehicle).is_none();
        let mut helpers = Vec::from_iter(self.moves.iter().copied().filter(helping));
        helpers.sort_by_key(|step| step.vehicle);
        helpers.dedup();
        match helpers.iter().map(|&step| self.served(step).count()).max() {
            Some(blockers @ 2..) => Room::SharedBy(blockers),
            _ => Room::MadeBy(helpers.len()),
        }
    }

    /// Of the moves that can be made at once, the hardest to see. No vehicle goes both ways, so any may come
    /// first.
    pub fn most_telling(&self) -> Option<(Move, Purpose)> {
        let open = (self.moves.iter().rev()).filter(|&&step| self.board.check(step).is_ok());
        let explained = open.filter_map(|&step| Some((step, self.purpose(step)?)));
        explained.max_by_key(|(_, purpose)| match purpose {
            Purpose::MakesRoom {
                blockers,
                is_dearer,
            } => (2, *is_dearer, blockers.len()),
            Purpose::Leaves { .. } => (0, false, 0),
            _ => (1, false, 0),
        })
    }

    /// The waiting track that a blocker would end on if it went the other way, where that way is no dearer
    /// and its own ends on none.
    pub fn track_avoided(&self, blocker: VehicleId) -> Option<Column> {
        let exit = self.exit_of(blocker)?;
        let ends_on = |escape: &Escape, direction: Direction| {
            let mut moved = *self.board.vehicle(blocker);
            let shift = direction.offset() * escape.steps_of(blocker) as isize;
            moved.column = moved.column.checked_add_signed(shift)?;
            (self.board.waiting().iter().copied())
                .find(|&track| moved.stands_in(&self.board.span(track)))
        };
        let (own, other) = self.prices(exit);
        let is_better = other? <= own? && ends_on(&exit.taken, exit.direction).is_none();
        ends_on(&exit.other, exit.direction.opposite()).filter(|_| is_better)
    }

    /// The last rung. It lights the vehicle to move and, where it makes room, all that wait for it.
    pub fn hint(&self, step: Move, purpose: Purpose) -> Hint {
        let mut lit = Vec::new();
        if matches!(purpose, Purpose::MakesRoom { .. }) {
            let is_tied = |&id: &VehicleId| self.served(step).any(|exit| exit.taken.involves(id));
            lit.extend(self.board.vehicles().map(|(id, _)| id).filter(is_tied));
        }
        Hint {
            line: self.line,
            lit,
            fact: Fact::Move { step, purpose },
        }
    }

    /// What a vehicle's first step does for this line, if anything.
    fn purpose(&self, step: Move) -> Option<Purpose> {
        if let Some(exit) = self.exit_of(step.vehicle) {
            return Some(self.leaving(exit));
        }
        let blockers = Vec::from_iter(self.served(step).map(|exit| exit.blocker));
        let is_dearer = |exit| matches!(self.prices(exit), (Some(own), Some(other)) if own > other);
        (!blockers.is_empty()).then(|| Purpose::MakesRoom {
            blockers,
            is_dearer: self.served(step).any(is_dearer),
        })
    }

    fn leaving(&self, exit: &Exit) -> Purpose {
        let steps = exit.taken.steps_of(exit.blocker);
        // A way that is longer, or that the edge shuts, needs no word.
        let other_steps = exit.other.steps_of(exit.blocker);
        let columns = self.board.vehicle(exit.blocker).columns();
        let to_edge = match exit.direction.opposite() {
            Direction::Left => columns.start,
            _ => self.board.width() - columns.end,
        };
        match self.prices(exit) {
            _ if other_steps > steps.min(to_edge) => Purpose::Leaves { steps },
            (_, None) => Purpose::OnlyWay,
            (Some(price), Some(other)) if price < other => Purpose::CheaperWay { price, other },
            _ => Purpose::Leaves { steps },
        }
    }

    fn prices(&self, exit: &Exit) -> (Option<Energy>, Option<Energy>) {
        (exit.taken.price(self.board), exit.other.price(self.board))
    }

    fn exit_of(&self, vehicle: VehicleId) -> Option<&Exit> {
        self.exits.iter().find(|exit| exit.blocker == vehicle)
    }

    /// The blockers that cannot leave their way without this step.
    fn served(&self, step: Move) -> impl Iterator<Item = &Exit> {
        (self.exits.iter()).filter(move |exit| {
            exit.direction == step.direction && exit.taken.involves(step.vehicle)
        })
    }
}
