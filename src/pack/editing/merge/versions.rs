//! One thing as it was last saved, as it is here, and as it is on disk.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Ours,
    Theirs,
}

#[derive(Clone, Copy)]
pub struct Versions<T> {
    /// Without it, whatever differs counts as changed on both sides.
    pub base: Option<T>,
    pub ours: T,
    pub theirs: T,
}

impl<T> Versions<T> {
    pub fn map<'a, U>(&'a self, part: impl Fn(&'a T) -> U) -> Versions<U> {
        Versions {
            base: self.base.as_ref().map(&part),
            ours: part(&self.ours),
            theirs: part(&self.theirs),
        }
    }

    pub fn of(&self, side: Side) -> &T {
        match side {
            Side::Ours => &self.ours,
            Side::Theirs => &self.theirs,
        }
    }
}

impl<T: PartialEq> Versions<T> {
    /// The side that changed, or theirs if the two are alike. None if both changed, and differently.
    pub fn changer(&self) -> Option<Side> {
        let is_unchanged = |side| self.base.as_ref() == Some(side);
        if self.ours == self.theirs || is_unchanged(&self.ours) {
            Some(Side::Theirs)
        } else {
            is_unchanged(&self.theirs).then_some(Side::Ours)
        }
    }
}
