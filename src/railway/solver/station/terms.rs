//! What a question may change about the rules, and how much work it may take.

use super::layout::{Layout, Position};
use crate::railway::rules::{Area, Column, VehicleId};
use crate::score::Energy;

/// The positions that the search for a minimum may see.
pub const FULL_WORK: usize = 1_500_000;

/// A kind of move, told by the positions before and after it.
pub type MoveTest<'a> = &'a dyn Fn(Sight, Sight) -> bool;

#[derive(Clone, Copy)]
pub struct Terms<'a> {
    /// No dearer win counts.
    pub most: Option<Energy>,
    /// The positions that may be seen.
    pub work: usize,
    /// The trains that go only on the player's word, which is free, once their ways are empty.
    pub patient: &'a [Column],
    /// The moves that may not be made. A patient train's going counts as one.
    pub forbidden: Option<MoveTest<'a>>,
}

impl Terms<'_> {
    /// The game's own rules, at any price.
    pub const PLAIN: Self = Self::within(FULL_WORK);

    pub const fn within(work: usize) -> Self {
        Self {
            most: None,
            work,
            patient: &[],
            forbidden: None,
        }
    }
}

/// A position, as a question sees it.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    layout: &'a Layout,
    position: Position,
}

impl<'a> Sight<'a> {
    pub(super) fn new(layout: &'a Layout, position: Position) -> Self {
        Self { layout, position }
    }

    /// Where a piece that can move stands.
    pub fn area(self, piece: VehicleId) -> Area {
        let (slider, place) = self.place(piece);
        self.layout.sliders[slider].area(place)
    }

    pub fn has_gone(self, track: Column) -> bool {
        self.position.gone() & self.layout.trains(&[track]) != 0
    }

    /// Whether a piece that can move stands on the way of a train that has yet to go.
    pub fn is_in_way(self, piece: VehicleId, track: Column) -> bool {
        let (slider, place) = self.place(piece);
        let cells = self.layout.sliders[slider].places[place];
        let waiting = self.layout.trains(&[track]) & !self.position.gone();
        super::layout::each(waiting).any(|train| self.layout.ways[train] & cells != 0)
    }

    fn place(self, piece: VehicleId) -> (usize, usize) {
        let slider = self.layout.slider_of(piece).expect("the piece can move");
        (slider, self.layout.places(self.position)[slider].into())
    }
}
