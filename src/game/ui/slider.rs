//! A whole number that is set by dragging, or by Left and Right.

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui_widgets::{
    Slider, SliderPrecision, SliderRange, SliderThumb, SliderValue, TrackClick, ValueChange,
};

use super::element::{Element, block, row};
use super::focus::Focusable;
use super::palette::{BLUE, CREAM, INK, KERB};
use crate::game::core::Frame;
use crate::game::input::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change)
        .add_systems(Update, show_value.in_set(Frame::Animate));
}

/// The event that a slider triggers for a value.
#[derive(Component)]
struct Setter(Box<dyn Fn(u8) -> Action + Send + Sync>);

/// The part of the track before the thumb.
#[derive(Component)]
struct Filled;

const THUMB: f32 = 26.0;

/// From 0 to `most`.
pub fn slider<E: Into<Action>>(
    name: &str,
    value: u8,
    most: u8,
    set: impl Fn(u8) -> E + Send + Sync + 'static,
) -> Element {
    let thumb = block()
        .at(Rect::from_center_size(
            Vec2::new(0.0, 4.0),
            Vec2::splat(THUMB),
        ))
        .style(|node| (node.left, node.right) = (auto(), px(-THUMB / 2.0)))
        .rounded(THUMB)
        .colour(CREAM)
        .bordered(3.0, INK)
        .with(SliderThumb);
    let filled = block().rounded(4.0).colour(BLUE).with(Filled).child(thumb);
    let track = block()
        .style(|node| (node.flex_grow, node.height) = (1.0, px(8)))
        .rounded(4.0)
        .colour(KERB)
        .child(filled);
    let mut spoken = accesskit::Node::new(accesskit::Role::Slider);
    spoken.set_label(name);
    let widget = Slider {
        track_click: TrackClick::Snap,
        ..default()
    };
    row(0.0)
        .padded(THUMB / 2.0, 17.0)
        .rounded(12.0)
        .solid()
        .with((
            AccessibilityNode::from(spoken),
            Name::new(name.to_owned()),
            Focusable,
        ))
        .with((
            widget,
            SliderValue(value.into()),
            SliderRange::new(0.0, most.into()),
            SliderPrecision(0),
        ))
        .with(Setter(Box::new(move |value| set(value).into())))
        .child(track)
}

fn change(
    change: On<ValueChange<f32>>,
    mut commands: Commands,
    sliders: Query<(&Setter, &SliderValue)>,
    mut focus: ResMut<InputFocus>,
) {
    focus.set(change.source, FocusCause::Pressed);
    if let Ok((setter, value)) = sliders.get(change.source)
        && value.0 != change.value
    {
        let action = setter.0(change.value as u8);
        commands
            .entity(change.source)
            .insert(SliderValue(change.value));
        commands.queue(move |world: &mut World| action.perform(world));
    }
}

fn show_value(
    sliders: Query<(Entity, &SliderValue, &SliderRange), Changed<SliderValue>>,
    children: Query<&Children>,
    mut filled: Query<&mut Node, With<Filled>>,
) {
    for (slider, value, range) in &sliders {
        let mut parts = filled.iter_many_mut(children.iter_descendants(slider));
        while let Some(mut part) = parts.fetch_next() {
            part.width = percent(100.0 * range.thumb_position(value.0));
        }
    }
}
