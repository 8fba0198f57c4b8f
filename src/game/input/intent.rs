//! What keys and gamepad buttons ask for.

use bevy::prelude::*;

/// What a key or a gamepad button means, whichever screen it lands on.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Up,
    Down,
    Left,
    Right,
    Select,
    Confirm,
    Back,
    Undo,
    Redo,
    Restart,
    Hint,
    Mark,
    Rehearse,
    Pause,
    NextControl,
    PreviousControl,
    Copy,
    Paste,
    FullScreen,
    ZoomIn,
    ZoomOut,
}

impl Intent {
    /// Holding a key or a button walks the cursor or the history, and does nothing else twice.
    pub(super) fn repeats(self) -> bool {
        use Intent::*;
        matches!(
            self,
            Up | Down | Left | Right | Undo | Redo | ZoomIn | ZoomOut
        )
    }
}

/// A key going down. Screens see those that have no [`Intent`].
#[derive(Event, Clone, Debug, PartialEq)]
pub struct KeyPress {
    /// A letter in upper case, as the layout has it, or a name such as `Space` or `F5`.
    pub name: String,
    /// Control, or Command on a Mac.
    pub control: bool,
    pub shift: bool,
}

impl KeyPress {
    /// As the settings spell it: `W`, `F5` or `Ctrl+P`.
    pub fn chord(&self) -> String {
        let modifier = if self.control { "Ctrl+" } else { "" };
        format!("{modifier}{}", self.name)
    }
}
