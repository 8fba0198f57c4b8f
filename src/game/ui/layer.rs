//! What lies over what in the interface, all of which lies over the world of sprites.

use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;

use super::element::Element;
use super::view::Surface;

/// From the back. The focus keeps to the highest layer that can take it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Cards on which other views lie.
    Backing,
    Interface,
    Award,
    Dialog,
    Notice,
    Curtain,
}

impl Surface for Layer {
    type Drawn = Element;

    fn follows_window(self) -> bool {
        true
    }

    fn spawn(self, element: Element, root: &mut EntityWorldMut, is_first_showing: bool) {
        root.insert((self, GlobalZIndex(self as i32), TabGroup::default()));
        element.spawn(root, is_first_showing);
    }
}
