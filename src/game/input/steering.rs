//! Keys and gamepad buttons on the control that has the focus. Bevy's widgets would read only the keyboard, unbound.

use bevy::input_focus::tab_navigation::{NavAction, TabNavigation};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigator;
use bevy::ui_widgets::{Activate, SetSliderValue, Slider, SliderValueChange};

use super::action::Action;
use super::intent::Intent;

/// Moves the focus or a slider, or presses a button. Returns the intent if it is the screen's to answer.
pub(super) fn steer(
    In(intent): In<Intent>,
    mut navigation: ParamSet<(AutoDirectionalNavigator, ResMut<InputFocus>)>,
    tabs: TabNavigation,
    mut commands: Commands,
    buttons: Query<&Action>,
    sliders: Query<(), With<Slider>>,
    fields: Query<&EditableText>,
) -> Option<Intent> {
    let focused = navigation.p1().get();
    let button = focused.and_then(|entity| buttons.get(entity).ok());
    // Only a gamepad's arrows get here from a field, and a field of one line has no use for them.
    let is_on_line = focused
        .and_then(|entity| fields.get(entity).ok())
        .is_some_and(|field| !field.allow_newlines);
    let slider = focused.filter(|&entity| sliders.contains(entity));
    if let (Some(entity), Intent::Left | Intent::Right) = (slider, intent) {
        let steps = if intent == Intent::Left { -1.0 } else { 1.0 };
        let change = SliderValueChange::RelativeStep(steps);
        commands.trigger(SetSliderValue { entity, change });
        return None;
    }
    let steers = button.is_some() || slider.is_some() || is_on_line;
    let way = match (intent, button) {
        (Intent::NextControl | Intent::PreviousControl, _) => {
            let way = match intent {
                Intent::NextControl => NavAction::Next,
                _ => NavAction::Previous,
            };
            let mut focus = navigation.p1();
            if let Ok(next) = tabs.navigate(&focus, way) {
                focus.set(next, FocusCause::Navigated);
            }
            return None;
        }
        (Intent::Select | Intent::Confirm, Some(action)) if *action != intent.into() => {
            commands.trigger(Activate { entity: focused? });
            return None;
        }
        (Intent::Up, _) if steers => CompassOctant::North,
        (Intent::Down, _) if steers => CompassOctant::South,
        (Intent::Left, _) if steers => CompassOctant::West,
        (Intent::Right, _) if steers => CompassOctant::East,
        _ => return Some(intent),
    };
    // With nothing that way, the focus stays.
    let _ = navigation.p0().navigate(way);
    None
}
