//! Applies the queued input, one piece at a time.

use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::picking::PickingSystems;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::window::RequestRedraw;

use super::action::Action;
use super::bindings::{Rebinding, UsingGamepad};
use super::devices::Reading;
use super::gestures::Gesture;
use super::intent::{Intent, KeyPress};
use super::queue::{Input, Queue};
use super::steering::steer;
use super::touch::translate;
use super::{bindings, typing};
use crate::game::core::{Go, Phase, Screen, is_changing};
use crate::game::platform::is_awaiting;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>().add_systems(
        PreUpdate,
        dispatch.after(Reading).before(PickingSystems::ProcessInput),
    );
}

/// Which input can still be applied in this frame.
#[derive(Clone, Copy, PartialEq)]
enum Then {
    GoOn,
    /// Picking has yet to act on the mouse, and nothing may overtake that.
    OnlyMouse,
    /// A button may have changed the screen: the rest waits until that is laid out.
    AwaitLayout,
}

fn dispatch(world: &mut World) {
    let mut then = Then::GoOn;
    // Frames drawn while input waits for a job would only slow the job.
    while let Some(next) = world.resource::<Queue>().front() {
        let must_wait = then == Then::AwaitLayout
            || (then == Then::OnlyMouse
                && !matches!(next, Input::Mouse(_) | Input::Touch(Gesture::DragTo(_))));
        if is_awaiting(world) {
            return;
        }
        world.write_message(RequestRedraw);
        if must_wait || *world.resource::<State<Screen>>() == Screen::Loading || is_changing(world)
        {
            return;
        }
        if let Some(input) = world.resource_mut::<Queue>().pop_front() {
            match input {
                Input::Touch(gesture) => drop(world.run_system_cached_with(translate, gesture)),
                input => then = apply(input, world),
            }
        }
    }
}

/// Picking looks under the pointer once a frame, and a release needs the press to have been seen a frame before.
/// So a frame gets any number of moves, and then one press or release at most.
fn hand_to_picking(input: PointerInput, world: &mut World) -> Then {
    let then = match input.action {
        PointerAction::Press(_) | PointerAction::Release(_) => Then::AwaitLayout,
        _ => Then::OnlyMouse,
    };
    world.write_message(input);
    then
}

fn apply(input: Input, world: &mut World) -> Then {
    if let Input::Composed(edit) = input {
        return perform(typing::Edit(edit).into(), world);
    }
    if let Input::Mouse(mouse) = &input
        && !matches!(mouse.action, PointerAction::Press(_))
    {
        return hand_to_picking(mouse.clone(), world);
    }
    // A held key never answers the next question: neither which key to bind, nor whether to skip the train.
    if let Input::Key {
        is_repeat: true, ..
    }
    | Input::Gamepad {
        is_repeat: true, ..
    } = input
        && (world.resource::<Rebinding>().0.is_some() || is_celebrating(world))
    {
        return Then::GoOn;
    }
    let is_pointing = matches!(input, Input::Mouse(_) | Input::Back);
    world.resource_mut::<InputFocusVisible>().0 = !is_pointing;
    let using_gamepad = UsingGamepad(matches!(input, Input::Gamepad { .. }));
    world
        .resource_mut::<UsingGamepad>()
        .set_if_neq(using_gamepad);

    if let Some(command) = world.resource::<Rebinding>().0 {
        world.resource_mut::<Rebinding>().0 = None;
        if let Input::Key { key, .. } = input
            && (key.name != "Escape" || command.intent == Some(Intent::Back))
        {
            bindings::rebind(&mut world.commands(), command, &key);
            world.flush();
        }
        return Then::AwaitLayout;
    }
    match input {
        Input::Key {
            key,
            text,
            is_repeat,
        } => press_key(key, text, is_repeat, world),
        Input::Gamepad { intent, .. } => apply_intent(intent, world),
        Input::Back => apply_intent(Intent::Back, world),
        Input::Mouse(_) if is_celebrating(world) => skip_ahead(world),
        Input::Composed(_) | Input::Touch(_) => Then::GoOn,
        Input::Mouse(press) => hand_to_picking(press, world),
    }
}

fn press_key(key: KeyPress, text: Option<String>, is_repeat: bool, world: &mut World) -> Then {
    let focused = world.resource::<InputFocus>().get();
    let field = focused.and_then(|entity| world.get::<EditableText>(entity));
    let field = field.filter(|_| !is_celebrating(world));
    if let Some(edit) = field.and_then(|field| typing::edit(&key, text.as_deref(), field)) {
        return perform(edit.into(), world);
    }
    let screen = **world.resource::<State<Screen>>();
    let intent = bindings::of_key(&key, world.resource(), screen);
    let repeats = || bindings::repeats(&key, world.resource());
    if is_repeat && !intent.map_or_else(repeats, Intent::repeats) {
        return Then::GoOn;
    }
    let intent = match (field, key.name.as_str()) {
        (None, _) | (_, "Tab" | "F11") => intent,
        (Some(_), "PageUp" | "PageDown") => None,
        (Some(_), "Escape") => Some(Intent::Back),
        (Some(_), "Enter") => Some(Intent::Confirm),
        (Some(_), name) if key.control || (name.len() > 1 && name.starts_with('F')) => None,
        (Some(_), _) => return Then::GoOn,
    };
    match intent {
        Some(intent) => apply_intent(intent, world),
        None if is_celebrating(world) => skip_ahead(world),
        None => perform(key.into(), world),
    }
}

fn apply_intent(intent: Intent, world: &mut World) -> Then {
    if is_celebrating(world) {
        return match intent {
            Intent::Restart | Intent::FullScreen => perform(intent.into(), world),
            // The next board is always one press away.
            Intent::Confirm => perform(Go::NextLevel.into(), world),
            _ => skip_ahead(world),
        };
    }
    match world.run_system_cached_with(steer, intent).ok().flatten() {
        Some(intent) => perform(intent.into(), world),
        None => Then::AwaitLayout,
    }
}

fn is_celebrating(world: &World) -> bool {
    let phase = world.get_resource::<State<Phase>>();
    phase.is_some_and(|phase| *phase == Phase::Celebrating)
}

fn skip_ahead(world: &mut World) -> Then {
    world.resource_mut::<NextState<Phase>>().set(Phase::Won);
    Then::AwaitLayout
}

fn perform(action: Action, world: &mut World) -> Then {
    action.perform(world);
    Then::GoOn
}
