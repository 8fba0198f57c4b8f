//! Bevy's renderer, which is given its device before there is a window. So the device is tried on the window before
//! anything uses it, and changed if it cannot draw there.

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::renderer::{RenderAdapter, RenderAdapterInfo, RenderDevice, RenderInstance};
use bevy::render::settings::RenderResources;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::window::RawHandleWrapper;
use bevy::winit::{DisplayHandleWrapper, WINIT_WINDOWS};
use winit::window::Window;

use super::device::{best_device, can_draw_to};

/// A frame drawn before its shaders were ready would stay on screen.
const WAITS_FOR_SHADERS: bool = true;

/// It stands in for `RenderPlugin`, whose own plugins take up the device as soon as that has finished.
pub struct Renderer(RenderPlugin);

impl Renderer {
    /// None if the machine has no driver.
    pub fn new(app: &App) -> Option<Self> {
        let display = &app.world().resource::<DisplayHandleWrapper>().0;
        Some(Self(RenderPlugin {
            render_creation: best_device(display, None)?.into(),
            synchronous_pipeline_compilation: WAITS_FOR_SHADERS,
            ..default()
        }))
    }
}

impl Plugin for Renderer {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn build(&self, app: &mut App) {
        self.0.build(app);
    }

    fn ready(&self, app: &App) -> bool {
        self.0.ready(app) && WINIT_WINDOWS.with_borrow(|all| !all.windows.is_empty())
    }

    fn finish(&self, app: &mut App) {
        self.0.finish(app);
        WINIT_WINDOWS.with_borrow(|all| {
            (all.windows.values()).for_each(|window| suit_device_to(window, app));
        });
    }
}

fn suit_device_to(window: &Window, app: &mut App) {
    let render = app.sub_app(RenderApp).world();
    let (instance, adapter) = (
        render.resource::<RenderInstance>(),
        render.resource::<RenderAdapter>(),
    );
    if !can_draw_to(window, instance, adapter) {
        warn!("{} cannot draw to the window", name_of_device(app));
        let display = &app.world().resource::<DisplayHandleWrapper>().0;
        match best_device(display, Some(window)) {
            Some(other) => change_device(other, app),
            None => return give_up(app.world_mut()),
        }
    }
    info!("drawing with {}", name_of_device(app));
}

fn name_of_device(app: &App) -> String {
    let device = app.world().resource::<RenderAdapterInfo>();
    format!("{} through {}", device.name, device.backend)
}

fn change_device(other: RenderResources, app: &mut App) {
    let old = app.world().resource::<RenderDevice>().wgpu_device();
    old.set_device_lost_callback(|_, _| {});
    let RenderResources(device, queue, about, adapter, instance) = other;
    let insert = |world: &mut World| {
        world.insert_resource(device.clone());
        world.insert_resource(queue.clone());
        world.insert_resource(about.clone());
        world.insert_resource(adapter.clone());
    };
    insert(app.world_mut());
    let render = app.sub_app_mut(RenderApp).world_mut();
    insert(render);
    render.insert_resource(instance);
    render.insert_resource(PipelineCache::new(device, adapter, WAITS_FOR_SHADERS));
}

/// One frame is still to come, and must find no window to draw to.
fn give_up(world: &mut World) {
    error!("no graphics device can draw to the window; install or update the graphics driver");
    let mut windows = world.query_filtered::<Entity, With<RawHandleWrapper>>();
    for window in Vec::from_iter(windows.iter(world)) {
        world.entity_mut(window).remove::<RawHandleWrapper>();
    }
    world.write_message(AppExit::error());
}
