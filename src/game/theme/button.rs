//! A button is its label and its action.

use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::*;
use crate::game::Frame;
use crate::game::input::{Action, Pointing};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, light_up.in_set(Frame::Animate));
}

/// A button's colour when the pointer is elsewhere.
#[derive(Component)]
struct Resting(Color);

#[must_use]
pub struct Push {
    name: String,
    action: Action,
    face: Option<Element>,
    symbol: Option<&'static str>,
    key: Option<String>,
    colour: Color,
    size: Vec2,
    is_enabled: bool,
    is_first: bool,
    takes_focus: bool,
}

pub fn button(name: impl ToString, action: impl Into<Action>) -> Push {
    Push {
        name: name.to_string(),
        action: action.into(),
        face: None,
        symbol: None,
        key: None,
        colour: CREAM,
        size: Vec2::new(0.0, 52.0),
        is_enabled: true,
        is_first: false,
        takes_focus: true,
    }
}

/// A square button that shows only a symbol. Screen readers get its name.
pub fn symbol_button(symbol: &str, name: impl ToString, action: impl Into<Action>) -> Push {
    let face = icon(symbol, 22.0, INK);
    button(name, action).face(face).sized(42.0, 42.0).flat()
}

impl Push {
    pub fn symbol(mut self, symbol: &'static str) -> Self {
        self.symbol = Some(symbol);
        self
    }

    /// Shows the key that does the same. Arrows then stay with the board, and never come here.
    pub fn shortcut(mut self, key: String) -> Self {
        self.key = Some(key);
        self.unfocusable()
    }

    pub fn unfocusable(mut self) -> Self {
        self.takes_focus = false;
        self
    }

    /// Shows this in place of the name.
    pub fn face(mut self, face: Element) -> Self {
        self.face = Some(face);
        self
    }

    pub fn colour(mut self, colour: Color) -> Self {
        self.colour = colour;
        self
    }

    /// For a button on a card.
    pub fn flat(self) -> Self {
        self.colour(SAND)
    }

    /// The one that most players want: it stands out, and has the focus first.
    pub fn primary(self) -> Self {
        self.colour(YELLOW).first(true)
    }

    pub fn first(mut self, is_first: bool) -> Self {
        self.is_first = is_first;
        self
    }

    /// At least this large.
    pub fn sized(mut self, width: f32, height: f32) -> Self {
        self.size = Vec2::new(width, height);
        self
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.is_enabled = is_enabled;
        self
    }
}

impl From<Push> for Element {
    fn from(push: Push) -> Self {
        let (ink, colour) = match push.is_enabled {
            true => (INK, push.colour),
            false => (SLATE, SAND),
        };
        let text_size = (push.size.y * 0.38).clamp(15.0, 24.0);
        let body = match push.face {
            Some(face) => row(0.0).child(face),
            None => row(text_size * 0.5)
                .padded(text_size * 0.8, 0.0)
                .children(
                    push.symbol
                        .map(|symbol| icon(symbol, text_size * 1.15, ink)),
                )
                .child(label(&push.name, text_size, ink))
                .children(push.key.map(key_cap)),
        };
        let mut spoken = accesskit::Node::new(accesskit::Role::Button);
        spoken.set_label(push.name);
        if !push.is_enabled {
            spoken.set_disabled();
        }
        let body = body
            .style(|node| {
                (node.min_width, node.min_height) = (px(push.size.x), px(push.size.y));
                node.flex_shrink = 0.0;
            })
            .rounded((push.size.y * 0.27).min(16.0))
            .colour(colour)
            .with(AccessibilityNode::from(spoken));
        if !push.is_enabled {
            return body;
        }
        let body = body.raised(3.0).with((push.action, Resting(colour)));
        match (push.takes_focus, push.is_first) {
            (false, _) => body,
            (true, false) => body.with(Focusable),
            (true, true) => body.with((Focusable, FirstFocus)),
        }
    }
}

fn light_up(
    pointing: Res<Pointing>,
    mut buttons: Query<(&Action, &Resting, &mut BackgroundColor)>,
) {
    for (action, resting, mut background) in &mut buttons {
        let colour = match pointing.over.as_ref() == Some(action) {
            true if resting.0 == CREAM => YELLOW.mix(&CREAM, 0.6),
            true => resting.0.mix(&Color::WHITE, 0.45),
            false => resting.0,
        };
        background.set_if_neq(BackgroundColor(colour));
    }
}
