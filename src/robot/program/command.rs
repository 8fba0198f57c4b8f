//! What the robot can be told.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step,
    Left,
    Right,
}

impl Command {
    pub const ALL: [Self; 3] = [Self::Step, Self::Left, Self::Right];

    pub fn letter(self) -> char {
        ['s', 'l', 'r'][self as usize]
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|known| known.letter() == letter)
    }
}
