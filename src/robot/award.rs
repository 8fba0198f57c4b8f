//! What a working program earns.

use crate::score::Stars;

/// The award for a working program: one star fewer for each byte over par.
pub fn stars(bytes: u32, par: u32) -> Stars {
    Stars::at_most(Stars::ALL.count().saturating_sub(bytes.saturating_sub(par)))
}
