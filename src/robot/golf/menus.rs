//! A style's choices for each kind of hole, worked out once, since a search meets few kinds many times.

use super::draft::{Choice, Draft, Slot};
use super::style::Style;

const BUCKET_BITS: u32 = 11;

/// The choices with their shares, which add up to 1, the largest first.
type Menu = Vec<(Choice, f64)>;

pub struct Menus {
    style: Style,
    /// A cache by the hash of a hole's kind. On a collision the newer kind replaces the older.
    buckets: Vec<(Option<u32>, Menu)>,
}

impl Menus {
    pub fn new(style: Style) -> Self {
        let buckets = vec![Default::default(); 1 << BUCKET_BITS];
        Self { style, buckets }
    }

    #[inline(always)]
    pub fn of(&mut self, draft: &Draft, slot: Slot) -> &[(Choice, f64)] {
        let kind = draft.kind_of_hole(slot);
        let scattered = kind.wrapping_mul(0x9e37_79b1) >> (u32::BITS - BUCKET_BITS);
        let (held, menu) = &mut self.buckets[scattered as usize];
        if held.replace(kind) != Some(kind) {
            *menu = compose(self.style, draft, slot);
        }
        menu
    }
}

#[cold]
fn compose(style: Style, draft: &Draft, slot: Slot) -> Menu {
    let mut menu = Menu::new();
    draft.list_choices(slot, u8::MAX, |choice| {
        menu.push((choice, style.weight(draft, draft.node(slot), choice)))
    });
    menu.retain(|&(_, weight)| weight > 0.0);
    let total: f64 = menu.iter().map(|(_, weight)| weight).sum();
    menu.iter_mut().for_each(|(_, weight)| *weight /= total);
    menu.sort_by(|one, other| other.1.total_cmp(&one.1));
    menu
}
