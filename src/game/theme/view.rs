//! A view is a system that returns an [`Element`]. It is drawn again when what it shows has changed.

use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::input_focus::tab_navigation::TabGroup;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Element, Viewport};
use crate::game::Frame;
use crate::game::words::Words;

/// What lies over what, from the back. The focus keeps to the highest layer that can take it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Landscape,
    Ground,
    Track,
    Pieces,
    Marks,
    Interface,
    Award,
    Dialog,
    Notice,
    Curtain,
}

#[derive(Component, Clone, Copy, PartialEq)]
struct View(usize);

/// The condition of a view that only the window's size and the language can change.
pub fn never() -> bool {
    false
}

/// Shows what `draw` returns while the game is in `state`.
pub fn view<S: States, C, D>(
    state: S,
    layer: Layer,
    has_changed: impl SystemCondition<C>,
    draw: impl IntoSystem<(), Element, D>,
) -> ScheduleConfigs<ScheduleSystem> {
    let scope = state.clone();
    let scoped = move |In(element): In<Element>| element.with(DespawnOnExit(scope.clone()));
    lasting_view(layer, has_changed, draw.pipe(scoped)).run_if(in_state(state))
}

/// A view that belongs to no state.
pub fn lasting_view<C, D>(
    layer: Layer,
    has_changed: impl SystemCondition<C>,
    draw: impl IntoSystem<(), Element, D>,
) -> ScheduleConfigs<ScheduleSystem> {
    static VIEWS: AtomicUsize = AtomicUsize::new(0);
    let id = View(VIEWS.fetch_add(1, Ordering::Relaxed));

    let is_stale = move |views: Query<&View>, viewport: Res<Viewport>, words: Res<Words>| {
        viewport.is_changed() || words.is_changed() || !views.iter().any(|view| *view == id)
    };
    let replace =
        move |In(element): In<Element>, views: Query<(Entity, &View)>, mut commands: Commands| {
            let old = views.iter().find(|(_, view)| **view == id);
            let is_first_showing = old.is_none();
            if let Some((old, _)) = old {
                commands.entity(old).despawn();
            }
            let root = (id, layer, GlobalZIndex(layer as i32), TabGroup::default());
            commands.queue(move |world: &mut World| {
                element.spawn(&mut world.spawn(root), is_first_showing);
            });
            commands.write_message(RequestRedraw);
        };
    draw.pipe(replace)
        .run_if(has_changed.or_eager(is_stale))
        .in_set(Frame::Draw)
}
