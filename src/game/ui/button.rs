//! A button is its label and its action.

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::picking::pointer::PointerPress;
use bevy::prelude::*;
use bevy::ui::{InteractionDisabled, Pressed};
use bevy::ui_widgets::{Activate, ActivateOnPress, Button};

use super::element::{Element, row};
use super::focus::{FirstFocus, Focusable};
use super::palette::{CREAM, INK, SAND, SLATE, YELLOW};
use super::type_face::label;
use super::widgets::{icon, key_cap};
use crate::game::core::{Frame, Sound};
use crate::game::input::{Action, Pointing};
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    // Only buttons, cards and the like are in the pointer's way, and not the nodes that lay them out.
    app.insert_resource(UiPickingSettings {
        require_markers: true,
    })
    .add_systems(Update, light_up.in_set(Frame::Animate))
    .add_observer(activate);
}

/// A button's colour when the pointer is elsewhere.
#[derive(Component)]
struct Resting(Color);

#[must_use]
pub struct ButtonBuilder {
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

pub fn button(name: impl ToString, action: impl Into<Action>) -> ButtonBuilder {
    ButtonBuilder {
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
pub fn symbol_button(
    symbol: &str,
    name: impl ToString,
    action: impl Into<Action>,
) -> ButtonBuilder {
    let face = icon(symbol, 22.0, INK);
    button(name, action).face(face).sized(42.0, 42.0).flat()
}

impl ButtonBuilder {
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

impl From<ButtonBuilder> for Element {
    fn from(builder: ButtonBuilder) -> Self {
        let (ink, colour) = match builder.is_enabled {
            true => (INK, builder.colour),
            false => (SLATE, SAND),
        };
        let text_size = (builder.size.y * 0.38).clamp(15.0, 24.0);
        let body = match builder.face {
            Some(face) => row(0.0).child(face),
            None => row(text_size * 0.5)
                .padded(text_size * 0.8, 0.0)
                .children(
                    builder
                        .symbol
                        .map(|symbol| icon(symbol, text_size * 1.15, ink)),
                )
                .child(label(&builder.name, text_size, ink))
                .children(builder.key.map(key_cap)),
        };
        let mut spoken = accesskit::Node::new(accesskit::Role::Button);
        spoken.set_label(builder.name);
        if !builder.is_enabled {
            spoken.set_disabled();
        }
        let body = body
            .style(|node| {
                (node.min_width, node.min_height) = (px(builder.size.x), px(builder.size.y));
                node.flex_shrink = 0.0;
            })
            .rounded((builder.size.y * 0.27).min(16.0))
            .colour(colour)
            .solid()
            // Its view may be drawn again before the release, which would then find another entity.
            .with((AccessibilityNode::from(spoken), Button, ActivateOnPress));
        if !builder.is_enabled {
            return body.with(InteractionDisabled);
        }
        let name = Name::new(builder.action.identity().to_owned());
        let body = body
            .raised(3.0)
            .with((builder.action, name, Resting(colour)));
        match (builder.takes_focus, builder.is_first) {
            (false, _) => body,
            (true, false) => body.with(Focusable),
            (true, true) => body.with((Focusable, FirstFocus)),
        }
    }
}

fn activate(
    activate: On<Activate>,
    mut commands: Commands,
    buttons: Query<(&Action, Has<Focusable>)>,
    pointers: Query<&PointerPress>,
    mut focus: ResMut<InputFocus>,
) {
    let Ok((action, takes_focus)) = buttons.get(activate.entity) else {
        return;
    };
    // Bevy would leave it pressed, and so deaf, if a dialog came between it and the release.
    commands.entity(activate.entity).remove::<Pressed>();
    if (pointers.iter()).any(|press| press.is_secondary_pressed() || press.is_middle_pressed()) {
        return;
    }
    if takes_focus {
        focus.set(activate.entity, FocusCause::Pressed);
    }
    let action = action.clone();
    commands.write_message(Sound(Effect::Click));
    commands.queue(move |world: &mut World| action.perform(world));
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
