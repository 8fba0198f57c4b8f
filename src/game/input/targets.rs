//! What a finger is aiming at. Picking knows what lies under a point, and a finger is wider than one.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui::{CalculatedClip, UiStack};
use bevy::ui_widgets::{Button, ScrollArea, Slider};

/// In logical pixels. A smaller control takes the taps in a square of this size around it.
const FINGER: f32 = 44.0;

pub(super) enum Target {
    /// The board, or a slider: it follows the finger.
    Movable,
    List,
    Fixed,
}

#[derive(SystemParam)]
pub(super) struct Targets<'w, 's> {
    stack: Res<'w, UiStack>,
    window: Single<'w, 's, &'static Window>,
    solids: Query<
        'w,
        's,
        (
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
            &'static InheritedVisibility,
        ),
        With<Pickable>,
    >,
    controls: Query<'w, 's, (), Or<(With<Button>, With<Slider>, With<EditableText>)>>,
    sliders: Query<'w, 's, (), With<Slider>>,
    lists: Query<'w, 's, &'static ComputedNode, With<ScrollArea>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Targets<'_, '_> {
    /// Whatever stops the pointer, from the front, with what shows of it.
    fn solids(&self) -> impl Iterator<Item = (Entity, Rect)> {
        self.stack.uinodes.iter().rev().filter_map(|&entity| {
            let (node, place, clip, visibility) = self.solids.get(entity).ok()?;
            let whole = Rect::from_center_size(place.translation, node.size());
            let shown = clip.map_or(whole, |clip| whole.intersect(clip.clip));
            let scale = self.window.scale_factor();
            let shown = Rect::from_corners(shown.min / scale, shown.max / scale);
            (visibility.get() && !shown.is_empty()).then_some((entity, shown))
        })
    }

    /// The control that a tap is meant for, and the nearest point of it.
    pub fn tapped(&self, at: Vec2) -> Option<(Entity, Vec2)> {
        let mut near = Vec::new();
        for (entity, place) in self.solids() {
            let reach =
                Rect::from_center_size(place.center(), place.size().max(Vec2::splat(FINGER)));
            if self.controls.contains(entity) && reach.contains(at) {
                let inside = place.inflate(-2.0);
                near.push((entity, at.max(inside.min).min(inside.max)));
            }
            if place.contains(at) {
                break;
            }
        }
        (near.into_iter()).min_by(|(_, a), (_, b)| a.distance(at).total_cmp(&b.distance(at)))
    }

    /// What a drag from here takes hold of.
    pub fn grabbed(&self, at: Vec2) -> Target {
        let Some((entity, _)) = self.solids().find(|(_, place)| place.contains(at)) else {
            return Target::Movable;
        };
        let mut around = [entity]
            .into_iter()
            .chain(self.parents.iter_ancestors(entity));
        let overflows = |list: &ComputedNode| list.content_size().y > list.size().y + 1.0;
        if self.sliders.contains(entity) {
            Target::Movable
        } else if around.any(|node| self.lists.get(node).is_ok_and(overflows)) {
            Target::List
        } else if self.controls.contains(entity) {
            Target::Fixed
        } else {
            Target::Movable
        }
    }
}
