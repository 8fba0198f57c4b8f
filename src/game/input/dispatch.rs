//! Applies the queued input, one piece at a time.

use std::collections::VecDeque;

use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::UiStack;
use bevy::window::RequestRedraw;

use super::bindings::{self, Rebinding, UsingGamepad};
use super::devices::{Mouse, Reading};
use super::{Action, Intent, KeyPress, Pointing, Shield, Touch, typing};
use crate::game::sound::{Effect, Sound};
use crate::game::state::{self, Phase, Screen};
use crate::game::theme::{Focusable, Viewport, steer};
use crate::game::{Frame, jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>()
        .add_systems(PreUpdate, dispatch.after(Reading))
        .add_systems(Update, point.in_set(Frame::React));
}

pub(super) enum Input {
    Key {
        key: KeyPress,
        /// What it would type.
        text: Option<String>,
        is_repeat: bool,
    },
    Gamepad {
        intent: Intent,
        is_repeat: bool,
    },
    Mouse(Touch),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Queue(VecDeque<Input>);

/// Whether the next input can be applied in this frame too.
#[derive(PartialEq)]
enum Then {
    GoOn,
    /// A button may have changed the screen: the rest waits until that is laid out.
    AwaitLayout,
}

fn dispatch(world: &mut World) {
    // Frames drawn while input waits for a job would only slow the job.
    while !world.resource::<Queue>().is_empty() && !jobs::is_awaiting(world) {
        world.write_message(RequestRedraw);
        if *world.resource::<State<Screen>>() == Screen::Loading || state::is_changing(world) {
            return;
        }
        let input = world.resource_mut::<Queue>().pop_front();
        let then = input.map(|input| apply(input, world));
        if state::is_changing(world) {
            // What is being dragged would never hear that the button was let go.
            perform(Touch::Release.into(), world);
        }
        if then != Some(Then::GoOn) {
            return;
        }
    }
}

fn apply(input: Input, world: &mut World) -> Then {
    if let Input::Mouse(touch @ (Touch::Move(_) | Touch::Release)) = input {
        return perform(touch.into(), world);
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
    let is_mouse = matches!(input, Input::Mouse(_));
    world.resource_mut::<InputFocusVisible>().0 = !is_mouse;
    let using_gamepad = UsingGamepad(matches!(input, Input::Gamepad { .. }));
    world
        .resource_mut::<UsingGamepad>()
        .set_if_neq(using_gamepad);

    if let Some(command) = world.resource::<Rebinding>().0 {
        world.resource_mut::<Rebinding>().0 = None;
        if let Input::Key { key, .. } = input
            && (key.name != "Escape" || command.intent == Intent::Back)
        {
            bindings::rebind(&mut world.commands(), command, key.name);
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
        Input::Gamepad { intent, .. } => mean(intent, world),
        Input::Mouse(touch) => click(touch, world),
    }
}

fn press_key(key: KeyPress, text: Option<String>, is_repeat: bool, world: &mut World) -> Then {
    let focused = world.resource::<InputFocus>().get();
    let field = focused.and_then(|entity| world.get::<EditableText>(entity));
    let field = field.filter(|_| !is_celebrating(world));
    if let Some(edit) = field.and_then(|field| typing::edit(&key, text.as_deref(), field)) {
        return perform(edit.into(), world);
    }
    let intent = bindings::of_key(&key, world.resource());
    let steps = ["+", "=", "-", "PageUp", "PageDown", "F6"].contains(&key.name.as_str());
    if is_repeat && !intent.map_or(steps || key.name.starts_with("Arrow"), Intent::repeats) {
        return Then::GoOn;
    }
    let intent = match (field, key.name.as_str()) {
        (None, _) | (_, "Tab" | "F11") => intent,
        (Some(_), "Escape") => Some(Intent::Back),
        (Some(_), "Enter") => Some(Intent::Confirm),
        (Some(_), name) if key.control || (name.len() > 1 && name.starts_with('F')) => None,
        (Some(_), _) => return Then::GoOn,
    };
    match intent {
        Some(intent) => mean(intent, world),
        None if is_celebrating(world) => skip_ahead(world),
        None => perform(key.into(), world),
    }
}

fn mean(intent: Intent, world: &mut World) -> Then {
    if is_celebrating(world) {
        if !matches!(intent, Intent::Restart | Intent::FullScreen) {
            return skip_ahead(world);
        }
        return perform(intent.into(), world);
    }
    match world.run_system_cached_with(steer, intent).ok().flatten() {
        Some(action) if action == intent.into() => perform(action, world),
        Some(button) => push(button, world),
        None => Then::GoOn,
    }
}

fn click(touch: Touch, world: &mut World) -> Then {
    let Touch::Press(at, button) = touch else {
        return Then::GoOn;
    };
    if is_celebrating(world) {
        return skip_ahead(world);
    }
    let Some(hit) = world.run_system_cached_with(hit, at).ok().flatten() else {
        return perform(touch.into(), world);
    };
    match world.get::<Action>(hit).cloned() {
        Some(action) if button == MouseButton::Left => {
            if world.entity(hit).contains::<Focusable>() {
                world
                    .resource_mut::<InputFocus>()
                    .set(hit, FocusCause::Pressed);
            }
            push(action, world)
        }
        _ => Then::GoOn,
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

fn push(button: Action, world: &mut World) -> Then {
    world.write_message(Sound(Effect::Click));
    button.perform(world);
    Then::AwaitLayout
}

/// The topmost button or shield at a point.
fn hit(
    In(at): In<Vec2>,
    stack: Res<UiStack>,
    viewport: Res<Viewport>,
    solid: Query<(&ComputedNode, &UiGlobalTransform), Or<(With<Action>, With<Shield>)>>,
) -> Option<Entity> {
    let pixel = at * viewport.pixels_per_unit;
    stack.uinodes.iter().rev().copied().find(|&entity| {
        solid
            .get(entity)
            .is_ok_and(|(node, place)| node.contains_point(*place, pixel))
    })
}

fn point(world: &mut World, mut resting: Local<Option<Vec2>>) {
    let mouse = world.resource::<Mouse>().0;
    // A mouse left lying while the keys are in use points at nothing.
    if !world.resource::<InputFocusVisible>().0 {
        *resting = None;
    } else if world.is_resource_changed::<InputFocusVisible>() {
        *resting = mouse;
    }
    let at = mouse.filter(|_| mouse != *resting);
    let hit = at.and_then(|at| world.run_system_cached_with(hit, at).ok().flatten());
    let pointing = Pointing {
        over: hit.and_then(|entity| world.get::<Action>(entity).cloned()),
        at: at.filter(|_| hit.is_none()),
    };
    world.resource_mut::<Pointing>().set_if_neq(pointing);
}
