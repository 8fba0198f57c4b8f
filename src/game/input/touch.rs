//! Gestures as what a mouse would have done, so that every screen serves both.

use bevy::camera::RenderTarget;
use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use bevy::window::WindowRef;

use super::action::Action;
use super::gestures::Gesture;
use super::pointer::Pinch;
use super::queue::{Input, Queue};
use super::targets::{Target, Targets};
use crate::game::core::{Dialog, Phase, Screen};
use crate::game::platform::Page;

/// Where the pointer waits between touches, so that nothing stays lit.
const AWAY: Vec2 = Vec2::splat(-1e4);

pub(super) struct Grip {
    on: Target,
    start: Vec2,
    last: Vec2,
}

/// What a tap landed on: a button or none, and the state that the game was in.
type Landing = (Option<Action>, Screen, Option<Phase>, Dialog);

#[derive(SystemParam)]
pub(super) struct Landings<'w, 's> {
    actions: Query<'w, 's, &'static Action>,
    screen: Res<'w, State<Screen>>,
    phase: Option<Res<'w, State<Phase>>>,
    dialog: Res<'w, State<Dialog>>,
    last: Local<'s, Option<Landing>>,
}

impl Landings<'_, '_> {
    /// The second half of a double tap was meant for what the first one hit, and not for what has taken its place.
    fn is_meant(&mut self, control: Option<Entity>, is_second: bool) -> bool {
        let action = control.and_then(|control| self.actions.get(control).ok());
        let phase = self.phase.as_ref().map(|phase| *phase.get());
        let now = Some((action.cloned(), **self.screen, phase, **self.dialog));
        let is_meant = !is_second || now == *self.last;
        if is_meant {
            *self.last = now;
        }
        is_meant
    }
}

/// Puts the gesture's equivalent at the front of the queue.
pub(super) fn translate(
    In(gesture): In<Gesture>,
    mut commands: Commands,
    mut queue: ResMut<Queue>,
    targets: Targets,
    mut landings: Landings,
    fields: Query<&EditableText>,
    window: Single<Entity, With<Window>>,
    (scale, page): (Res<UiScale>, Option<Res<Page>>),
    mut grip: Local<Option<Grip>>,
) {
    let Some(target) = RenderTarget::Window(WindowRef::Entity(*window)).normalize(None) else {
        return;
    };
    let mouse = |position, action| {
        let place = Location {
            target: target.clone(),
            position,
        };
        Input::Mouse(PointerInput::new(PointerId::Mouse, place, action))
    };
    let go = |to: Vec2, from: Vec2| mouse(to, PointerAction::Move { delta: to - from });
    let press = |at| mouse(at, PointerAction::Press(PointerButton::Primary));
    let release = |at| mouse(at, PointerAction::Release(PointerButton::Primary));

    let inputs = match (gesture, grip.as_mut()) {
        (Gesture::Tap { at, is_second }, _) => {
            let tapped = targets.tapped(at);
            if !landings.is_meant(tapped.map(|(control, _)| control), is_second) {
                return;
            }
            let at = tapped.map_or(at, |(_, at)| at);
            let field = tapped.and_then(|(entity, _)| fields.get(entity).ok());
            let typed = (field.filter(|field| !field.allow_newlines).zip(page))
                .and_then(|(field, page)| (page.edit_line)(&field.value().to_string()));
            let edits = (typed.into_iter()).flat_map(|text| {
                [
                    TextEdit::SelectAll,
                    TextEdit::Delete,
                    TextEdit::Insert(text.into()),
                ]
            });
            let click = [go(at, AWAY), press(at), release(at), go(AWAY, at)];
            click
                .into_iter()
                .chain(edits.map(Input::Composed))
                .collect()
        }
        (Gesture::Grab(at), _) => {
            let (on, start, last) = (targets.grabbed(at), at, at);
            match grip.insert(Grip { on, start, last }).on {
                Target::Movable => vec![go(at, AWAY), press(at)],
                Target::List => vec![go(at, AWAY)],
                Target::Fixed => Vec::new(),
            }
        }
        (
            Gesture::DragTo(to),
            Some(Grip {
                on: Target::Movable,
                last,
                ..
            }),
        ) => {
            vec![go(to, std::mem::replace(last, to))]
        }
        (
            Gesture::DragTo(to),
            Some(Grip {
                on: Target::List,
                start,
                last,
            }),
        ) => {
            let Vec2 { x, y } = (to - std::mem::replace(last, to)) / scale.0;
            let (unit, phase) = (MouseScrollUnit::Pixel, TouchPhase::Moved);
            vec![mouse(*start, PointerAction::Scroll { x, y, unit, phase })]
        }
        (
            Gesture::LetGo,
            Some(Grip {
                on: Target::Movable,
                last,
                ..
            }),
        ) => vec![release(*last), go(AWAY, *last)],
        (Gesture::DragTo(to), Some(grip)) => {
            grip.last = to;
            Vec::new()
        }
        // However far a finger rolls on one button, it has pressed it.
        (
            Gesture::LetGo,
            Some(&mut Grip {
                on: Target::Fixed,
                start,
                last,
            }),
        ) => {
            let control = |at| targets.tapped(at).map(|(control, _)| control);
            let (at, is_second) = (start, false);
            let tap = Input::Touch(Gesture::Tap { at, is_second });
            Vec::from_iter((control(start) == control(last)).then_some(tap))
        }
        (Gesture::LetGo, Some(grip)) => vec![go(AWAY, grip.last)],
        (Gesture::Pinch { from, to, ratio }, _) => {
            let (from, to) = (from / scale.0, to / scale.0);
            commands.trigger(Pinch { from, to, ratio });
            Vec::new()
        }
        (Gesture::DragTo(_) | Gesture::LetGo, _) => Vec::new(),
    };
    for input in inputs.into_iter().rev() {
        queue.push_front(input);
    }
}
