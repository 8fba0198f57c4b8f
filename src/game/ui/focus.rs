//! Which button the keyboard and the gamepad are on.

use std::collections::BTreeMap;

use bevy::a11y::AccessibilityNode;
use bevy::input_focus::directional_navigation::DirectionalNavigationPlugin;
use bevy::input_focus::tab_navigation::TabIndex;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;

use super::layer::Layer;
use super::palette::INK;
use crate::game::core::{Frame, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin)
        .insert_resource(InputFocusVisible(true))
        .init_resource::<Remembered>()
        .add_systems(Update, remember.in_set(Frame::React))
        .add_systems(Update, (settle, show).chain().in_set(Frame::Animate));
}

/// Can take the focus, and gets it back by its `Name` when it is drawn again. On one that is not a button or a
/// slider, such as a board, the arrows go to the screen.
#[derive(Component)]
// Bevy tells a screen reader nothing at all while the focus is on a node that it cannot name.
#[require(AccessibilityNode(accesskit::Node::new(accesskit::Role::Pane)))]
pub struct Focusable;

/// Takes the focus when its layer appears.
#[derive(Component)]
pub struct FirstFocus;

/// The name of the control that last had the focus on each layer.
#[derive(Resource, Default, Deref, DerefMut)]
struct Remembered(BTreeMap<Layer, Name>);

fn remember(
    focus: Res<InputFocus>,
    names: Query<&Name>,
    parents: Query<&ChildOf>,
    layers: Query<&Layer>,
    mut remembered: ResMut<Remembered>,
) {
    if let Some(focused) = focus.get()
        && let Ok(layer) = layers.get(parents.root_ancestor(focused))
    {
        match names.get(focused) {
            Ok(name) => remembered.insert(*layer, name.clone()),
            Err(_) => remembered.remove(layer),
        };
    }
}

/// Keeps the focus on the top layer, and on the same button when a view is drawn again.
fn settle(
    mut commands: Commands,
    controls: Query<(Entity, Option<&Name>, Has<FirstFocus>, Has<TabIndex>), With<Focusable>>,
    parents: Query<&ChildOf>,
    layers: Query<&Layer>,
    screen: Res<State<Screen>>,
    mut focus: ResMut<InputFocus>,
    mut remembered: ResMut<Remembered>,
) {
    let layer_of = |entity| layers.get(parents.root_ancestor(entity)).ok().copied();
    let top = controls
        .iter()
        .filter_map(|(entity, ..)| layer_of(entity))
        .max();
    remembered.retain(|layer, _| Some(*layer) <= top && !screen.is_changed());

    let mut live = Vec::new();
    for (entity, name, is_first, was_live) in &controls {
        let is_live = layer_of(entity) == top;
        if is_live {
            live.push((entity, name, is_first));
        }
        if is_live && !was_live {
            let reachable = (TabIndex(0), AutoDirectionalNavigation::default());
            commands.entity(entity).insert(reachable);
        } else if was_live && !is_live {
            commands
                .entity(entity)
                .remove::<(TabIndex, AutoDirectionalNavigation)>();
        }
    }

    let last = top.and_then(|top| remembered.get(&top));
    let chosen = (live
        .iter()
        .find(|(entity, ..)| Some(*entity) == focus.get()))
    .or_else(|| last.and_then(|last| live.iter().find(|(_, name, _)| *name == Some(last))))
    .or_else(|| live.iter().find(|(.., is_first)| *is_first))
    .or(live.first());
    match chosen {
        _ if chosen.map(|(entity, ..)| *entity) == focus.get() => {}
        Some(&(entity, ..)) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}

fn show(
    mut commands: Commands,
    controls: Query<(Entity, Has<Outline>, Has<EditableText>), With<Focusable>>,
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
) {
    for (entity, is_ringed, is_field) in &controls {
        let has_focus = focus.get() == Some(entity) && (visible.0 || is_field);
        if has_focus && !is_ringed {
            commands
                .entity(entity)
                .insert(Outline::new(px(3), px(2), INK));
        } else if is_ringed && !has_focus {
            commands.entity(entity).remove::<Outline>();
        }
    }
}
