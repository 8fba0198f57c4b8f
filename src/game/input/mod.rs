//! Every device's input joins one queue, and is applied in the order that it came.
//!
//! Screens observe three events: an [`Intent`] from a key or a gamepad, a [`Touch`] from the mouse, and the
//! event that each of their own buttons carries as its [`Action`].

mod bindings;
mod devices;
mod dispatch;
mod typing;

use std::fmt::Debug;
use std::sync::Arc;

use bevy::prelude::*;

pub use bindings::{COMMANDS, Keys, Rebinding, UsingGamepad};
pub use typing::{Edit, Edited};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointing>().add_plugins((
        bindings::plugin,
        devices::plugin,
        dispatch::plugin,
        typing::plugin,
    ));
}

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
    Pause,
    NextControl,
    PreviousControl,
    Copy,
    Paste,
    FullScreen,
}

impl Intent {
    /// Holding a key or a button walks the cursor or the history, and does nothing else twice.
    fn repeats(self) -> bool {
        use Intent::*;
        matches!(self, Up | Down | Left | Right | Undo | Redo)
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

/// The mouse, anywhere but on a button, in interface units.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Press(Vec2, MouseButton),
    /// It moved, with a button held or not.
    Move(Vec2),
    Release,
}

/// Nothing under this node can be clicked.
#[derive(Component)]
pub struct Shield;

#[derive(Resource, Default, PartialEq)]
pub struct Pointing {
    /// The button under the mouse.
    pub over: Option<Action>,
    /// Where the mouse is, unless a button or a dialog is in the way or another device is in use.
    pub at: Option<Vec2>,
}

/// The event that a button triggers. Two buttons with equal events are the same button.
#[derive(Component, Clone)]
pub struct Action {
    identity: String,
    trigger: Arc<dyn Fn(&mut World) + Send + Sync>,
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone + Debug> From<E> for Action {
    fn from(event: E) -> Self {
        Self {
            identity: format!("{}::{event:?}", std::any::type_name::<E>()),
            trigger: Arc::new(move |world| world.trigger(event.clone())),
        }
    }
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}

impl Action {
    pub fn perform(&self, world: &mut World) {
        (self.trigger)(world);
        world.flush();
    }
}
