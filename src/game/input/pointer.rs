//! What Bevy's picking finds under the pointer: a button, or else the window and so the board.

use std::fmt::Debug;

use bevy::input::mouse::MouseScrollUnit;
use bevy::input_focus::InputFocusVisible;
use bevy::picking::PickingSystems;
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::{PointerId, PointerLocation};
use bevy::prelude::*;

use super::action::Action;
use crate::game::core::{Frame, is_changing};

pub(super) fn plugin(app: &mut App) {
    // What is being dragged would never hear that the button was let go.
    let let_go = |mut commands: Commands| commands.trigger(BoardPointer::Release);
    app.init_resource::<Pointing>()
        .add_systems(
            PreUpdate,
            let_go.run_if(is_changing).in_set(PickingSystems::Last),
        )
        .add_systems(Update, point.in_set(Frame::React))
        .add_observer(relay(|press: &Press, at| {
            BoardPointer::Press(at, press.button)
        }))
        .add_observer(relay(|_: &Drag, at| BoardPointer::Drag(at)))
        .add_observer(relay(|_: &DragEnd, _| BoardPointer::Release))
        .add_observer(relay(|_: &Release, _| BoardPointer::Release))
        .add_observer(relay(|scroll: &Scroll, at| {
            BoardPointer::Wheel(
                at,
                match scroll.unit {
                    MouseScrollUnit::Line => scroll.y,
                    MouseScrollUnit::Pixel => scroll.y / PIXELS_TO_A_NOTCH,
                },
            )
        }));
}

const PIXELS_TO_A_NOTCH: f32 = 60.0;

/// The pointer, where no part of the interface is in the way. Places are in interface units.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum BoardPointer {
    Press(Vec2, PointerButton),
    /// It moved with a button held, even if it is over the interface by now.
    Drag(Vec2),
    Release,
    /// By so many notches away from the player.
    Wheel(Vec2, f32),
}

/// The point between two fingers has moved, in interface units, and their distance has grown by a ratio.
#[derive(Event, Clone, Copy, Debug)]
pub struct Pinch {
    pub from: Vec2,
    pub to: Vec2,
    pub ratio: f32,
}

#[derive(Resource, Default, PartialEq)]
pub struct Pointing {
    /// The button under the mouse.
    pub over: Option<Action>,
    /// Where the mouse is, unless the interface is in the way or another device is in use.
    pub at: Option<Vec2>,
}

/// An observer that passes on the events which hit the window itself.
fn relay<E: Debug + Clone + Reflect>(
    translate: fn(&E, Vec2) -> BoardPointer,
) -> impl Fn(On<Pointer<E>>, Query<(), With<Window>>, Res<UiScale>, Commands) {
    move |pointer, windows, scale, mut commands| {
        if windows.contains(pointer.original_event_target()) {
            let at = pointer.pointer_location.position / scale.0;
            commands.trigger(translate(&pointer.event().event, at));
        }
    }
}

fn point(
    hovered: Res<HoverMap>,
    pointers: Query<(&PointerId, &PointerLocation)>,
    targets: Query<(Option<&Action>, Has<Window>)>,
    using_keys: Res<InputFocusVisible>,
    scale: Res<UiScale>,
    mut pointing: ResMut<Pointing>,
    mut resting: Local<Option<Vec2>>,
) {
    let mouse = pointers.iter().find(|(id, _)| id.is_mouse());
    let mouse = mouse.and_then(|(_, pointer)| Some(pointer.location()?.position / scale.0));
    // A mouse left lying while the keys are in use points at nothing.
    if !using_keys.0 {
        *resting = None;
    } else if using_keys.is_changed() {
        *resting = mouse;
    }
    let hit = hovered
        .get(&PointerId::Mouse)
        .and_then(|hits| hits.keys().next());
    let found = hit.filter(|_| mouse != *resting).and_then(|&entity| {
        let (action, is_window) = targets.get(entity).ok()?;
        Some(Pointing {
            over: action.cloned(),
            at: mouse.filter(|_| is_window),
        })
    });
    pointing.set_if_neq(found.unwrap_or_default());
}
