//! Finds the graphics driver. Bevy would panic without one, and gives OpenGL no display to draw on.

use std::sync::Arc;

use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderCreation;
use bevy::tasks::block_on;
use wgpu::{
    Backends, DeviceDescriptor, Instance, InstanceDescriptor, InstanceFlags, MemoryHints,
    PowerPreference, RequestAdapterOptions,
};
use winit::event_loop::OwnedDisplayHandle;

/// Anything larger, such as a landscape, has memory of its own, which goes back to the system with it.
const BLOCK: u64 = 4 << 20;

/// The system's own kind of driver, or else OpenGL, which is slow even to ask. `WGPU_BACKEND` overrides both.
pub fn graphics(display: &OwnedDisplayHandle) -> Option<RenderCreation> {
    [Backends::PRIMARY, Backends::GL]
        .into_iter()
        .find_map(|backends| connect(backends.with_env(), display))
}

fn connect(backends: Backends, display: &OwnedDisplayHandle) -> Option<RenderCreation> {
    let instance = Instance::new(InstanceDescriptor {
        backends,
        flags: InstanceFlags::empty().with_env(),
        ..InstanceDescriptor::new_with_display_handle(Box::new(display.clone()))
    });
    let wish = RequestAdapterOptions {
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        ..RequestAdapterOptions::default()
    };
    let adapter = block_on(instance.request_adapter(&wish)).ok()?;
    let needs = DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: MemoryHints::Manual {
            suballocated_device_memory_block_size: BLOCK..BLOCK,
        },
        ..DeviceDescriptor::default()
    };
    let (device, queue) = block_on(adapter.request_device(&needs)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
