//! A view is a system that returns a tree of nodes or sprites. It is drawn again when what it shows has changed.

use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use bevy::ui::Pressed;
use bevy::ui_widgets::{Slider, SliderDragState};
use bevy::window::RequestRedraw;

use super::viewport::Viewport;
use crate::game::core::Frame;
use crate::game::data::Words;

/// Where a view lies: on a layer of the interface, or at a depth of the world.
pub trait Surface: Copy + Send + Sync + 'static {
    type Drawn: Send + 'static;

    /// Whether another size of window or another language puts its views out of date.
    fn follows_window(self) -> bool;

    fn spawn(self, drawn: Self::Drawn, root: &mut EntityWorldMut, is_first_showing: bool);
}

#[derive(Component, Clone, Copy, PartialEq)]
struct View(usize);

/// The condition of a view whose contents do not change.
pub fn never() -> bool {
    false
}

/// A run condition: what `aspect` picks from a resource is not what it was.
pub fn when<R: Resource, T: PartialEq + Send + Sync + 'static>(
    aspect: impl Fn(&R) -> T,
) -> impl Fn(Option<Res<R>>, Local<Option<T>>) -> bool {
    move |resource, mut last| {
        let now = resource.filter(Res::is_changed).map(|new| aspect(&new));
        now.is_some() && std::mem::replace(&mut *last, now) != *last
    }
}

/// Shows what `draw` returns while the game is in `state`.
pub fn view<S: States, F: Surface, C, D>(
    state: S,
    surface: F,
    has_changed: impl SystemCondition<C>,
    draw: impl IntoSystem<(), F::Drawn, D>,
) -> ScheduleConfigs<ScheduleSystem> {
    let scope = DespawnOnExit(state.clone());
    view_with(scope, surface, has_changed, draw).run_if(in_state(state))
}

/// A view that belongs to no state.
pub fn lasting_view<F: Surface, C, D>(
    surface: F,
    has_changed: impl SystemCondition<C>,
    draw: impl IntoSystem<(), F::Drawn, D>,
) -> ScheduleConfigs<ScheduleSystem> {
    view_with((), surface, has_changed, draw)
}

fn view_with<F: Surface, C, D>(
    scope: impl Bundle + Clone,
    surface: F,
    has_changed: impl SystemCondition<C>,
    draw: impl IntoSystem<(), F::Drawn, D>,
) -> ScheduleConfigs<ScheduleSystem> {
    static VIEWS: AtomicUsize = AtomicUsize::new(0);
    let id = View(VIEWS.fetch_add(1, Ordering::Relaxed));

    let is_stale = move |views: Query<&View>, viewport: Res<Viewport>, words: Res<Words>| {
        let is_laid_out_anew = viewport.is_changed() || words.is_changed();
        (is_laid_out_anew && surface.follows_window()) || !views.iter().any(|view| *view == id)
    };
    let replace =
        move |In(drawn): In<F::Drawn>, views: Query<(Entity, &View)>, mut commands: Commands| {
            let old = views.iter().find(|(_, view)| **view == id);
            let is_first_showing = old.is_none();
            if let Some((old, _)) = old {
                commands.entity(old).despawn();
            }
            let root = (id, scope.clone());
            commands.queue(move |world: &mut World| {
                surface.spawn(drawn, &mut world.spawn(root), is_first_showing);
            });
            commands.write_message(RequestRedraw);
        };
    draw.pipe(replace)
        .run_if(no_slider_is_held.and_then(has_changed.or_eager(is_stale)))
        .in_set(Frame::Draw)
}

/// Drawing a slider again would take it out of the player's hand.
fn no_slider_is_held(sliders: Query<(&SliderDragState, Has<Pressed>), With<Slider>>) -> bool {
    sliders
        .iter()
        .all(|(drag, is_pressed)| !drag.dragging && !is_pressed)
}
