//! The field as a table of steps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::robot::field::{Cell, Field, Grey, Heading, Pose, Tile};
use crate::robot::program::Command;

/// A cell's index times four, plus the heading.
pub type Stance = u16;

fn stance(pose: Pose) -> Stance {
    (pose.cell.index() * 4 + pose.heading as usize) as Stance
}

/// What a step treads on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footing {
    /// The step is blocked.
    Nothing,
    /// The robot's first cell. It has no pad, but stepping on it does not count as straying.
    Start,
    Bare,
    White,
    Grey,
}

pub struct Ground<'a> {
    pub field: &'a Field,
    pub grey: Grey,
    pub pads: u16,
    pub start: Stance,
    /// Where a step from each stance ends, and on what.
    pub steps: Vec<(Stance, Footing)>,
}

impl<'a> Ground<'a> {
    pub fn new(field: &'a Field, grey: Grey) -> Self {
        let poses = Cell::all().flat_map(|cell| Heading::ALL.map(|heading| Pose { cell, heading }));
        let step = |from: Pose| {
            let to = field.after(from, Command::Step);
            let footing = match field.tile(to.cell) {
                _ if to == from => Footing::Nothing,
                _ if to.cell == field.start().cell => Footing::Start,
                Tile::White => Footing::White,
                Tile::Grey => Footing::Grey,
                Tile::Free | Tile::Wall => Footing::Bare,
            };
            (stance(to), footing)
        };
        Self {
            field,
            grey,
            pads: field.pads().count() as u16,
            start: stance(field.start()),
            steps: poses.map(step).collect(),
        }
    }

    /// The most cells without a pad that every walk over all the pads must cross in a row.
    pub fn widest_gap(&self) -> u32 {
        let mut least_strays = vec![u32::MAX; self.steps.len() / 4];
        let mut waiting = BinaryHeap::from([(Reverse(0), self.start / 4)]);
        let (mut furthest, mut widest) = (0, 0);
        while let Some((Reverse(strays), cell)) = waiting.pop() {
            furthest = furthest.max(strays);
            for &(to, footing) in &self.steps[4 * usize::from(cell)..][..4] {
                let strays = match footing {
                    Footing::White => 0,
                    Footing::Grey if self.grey == Grey::Fails => continue,
                    Footing::Bare | Footing::Grey => strays + 1,
                    Footing::Nothing | Footing::Start => continue,
                };
                let least = &mut least_strays[usize::from(to / 4)];
                if strays < *least {
                    *least = strays;
                    widest = if strays == 0 { furthest } else { widest };
                    waiting.push((Reverse(strays), to / 4));
                }
            }
        }
        widest
    }
}
