//! What a screen reader is told besides the names of buttons.

use accesskit::{Live, Node, Role};
use bevy::a11y::AccessibilityNode;

use super::element::Element;

impl Element {
    /// A screen reader finds this text here.
    pub fn described(self, role: Role, text: &str) -> Self {
        self.with(AccessibilityNode::from(node(role, text)))
    }

    /// A screen reader says this text as soon as it appears.
    pub fn announced(self, text: &str) -> Self {
        let mut node = node(Role::Status, text);
        node.set_live(Live::Polite);
        self.with(AccessibilityNode::from(node))
    }
}

fn node(role: Role, text: &str) -> Node {
    let mut node = Node::new(role);
    node.set_label(text);
    node
}
