//! What fingers mean. A touch does nothing until it lifts or moves, since a second finger may be on its way.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

/// Places are in the window's logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Tap {
        at: Vec2,
        /// Whether it came hard on the last one, and in the same place.
        is_second: bool,
    },
    /// From where the finger came down.
    Grab(Vec2),
    DragTo(Vec2),
    LetGo,
    /// The point between two fingers has moved, and their distance has grown by a ratio.
    Pinch {
        from: Vec2,
        to: Vec2,
        ratio: f32,
    },
}

/// How far a finger may roll, and still be tapping.
const SLOP: f32 = 14.0;
/// Two taps within this time and distance are a double tap.
const DOUBLE_TAP: (Duration, f32) = (Duration::from_millis(380), 44.0);

#[derive(Clone, Copy, Default, PartialEq)]
enum Doing {
    #[default]
    Nothing,
    Dragging,
    /// Until every finger has lifted, so that the last one moves no vehicle.
    Pinching,
}

#[derive(Default)]
pub(super) struct Fingers {
    /// By id, in the order that they came down.
    down: Vec<(u64, Vec2)>,
    doing: Doing,
    last_tap: Option<(Duration, Vec2)>,
}

impl Fingers {
    pub fn follow(&mut self, touch: &TouchInput, now: Duration) -> Vec<Gesture> {
        let finger = self.down.iter().position(|(id, _)| *id == touch.id);
        match (touch.phase, finger) {
            (TouchPhase::Started, None) => self.land(touch.id, touch.position),
            (TouchPhase::Moved, Some(finger)) => self.travel(finger, touch.position),
            (TouchPhase::Ended, Some(finger)) => self.lift(finger, Some(now)),
            (TouchPhase::Canceled, Some(finger)) => self.lift(finger, None),
            _ => Vec::new(),
        }
    }

    fn land(&mut self, id: u64, at: Vec2) -> Vec<Gesture> {
        self.down.push((id, at));
        let next = match self.down.len() {
            1 => Doing::Nothing,
            _ => Doing::Pinching,
        };
        let was_dragging = std::mem::replace(&mut self.doing, next) == Doing::Dragging;
        Vec::from_iter(was_dragging.then_some(Gesture::LetGo))
    }

    fn travel(&mut self, finger: usize, to: Vec2) -> Vec<Gesture> {
        let from = self.down[finger].1;
        if self.doing == Doing::Nothing && from.distance(to) <= SLOP {
            return Vec::new();
        }
        self.down[finger].1 = to;
        match (self.doing, finger, self.down.len()) {
            (Doing::Nothing, ..) => {
                self.doing = Doing::Dragging;
                vec![Gesture::Grab(from), Gesture::DragTo(to)]
            }
            (Doing::Dragging, ..) => vec![Gesture::DragTo(to)],
            (Doing::Pinching, 0 | 1, 2..) => {
                let other = self.down[1 - finger].1;
                vec![Gesture::Pinch {
                    from: from.midpoint(other),
                    to: to.midpoint(other),
                    ratio: to.distance(other).max(SLOP) / from.distance(other).max(SLOP),
                }]
            }
            (Doing::Pinching, ..) => Vec::new(),
        }
    }

    /// A touch that the system cancelled has no time.
    fn lift(&mut self, finger: usize, time: Option<Duration>) -> Vec<Gesture> {
        let (_, at) = self.down.remove(finger);
        match (self.doing, time) {
            (Doing::Nothing, Some(now)) => {
                let is_second = self
                    .last_tap
                    .replace((now, at))
                    .is_some_and(|(then, there)| {
                        now - then < DOUBLE_TAP.0 && at.distance(there) < DOUBLE_TAP.1
                    });
                vec![Gesture::Tap { at, is_second }]
            }
            (Doing::Dragging, _) => {
                self.doing = Doing::Nothing;
                vec![Gesture::LetGo]
            }
            _ => Vec::new(),
        }
    }
}
