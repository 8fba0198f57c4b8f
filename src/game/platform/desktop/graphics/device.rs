//! Finds and opens the best graphics device that works.

use std::path::Path;
use std::sync::Arc;

use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderResources;
use bevy::tasks::block_on;
use wgpu::*;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::ranking::Ranking;

/// Anything larger, such as a landscape, has memory of its own, which goes back to the system with it.
const BLOCK: u64 = 4 << 20;
/// Where Linux keeps a card: under the free drivers, NVIDIA's, and Windows.
const CARDS: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

/// With a window, only among those that can draw to it.
pub fn best_device(
    display: &OwnedDisplayHandle,
    window: Option<&Window>,
) -> Option<RenderResources> {
    let ranking = Ranking {
        preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        may_have_a_card: !cfg!(target_os = "linux")
            || CARDS.iter().any(|card| Path::new(card).exists()),
    };
    ranking.first_that_works(
        |backends| devices(backends & Backends::all().with_env(), display),
        |(instance, adapter)| {
            let fits = window.is_none_or(|window| can_draw_to(window, &instance, &adapter));
            fits.then(|| open(instance, adapter))?
        },
    )
}

pub fn can_draw_to(window: &Window, instance: &Instance, adapter: &Adapter) -> bool {
    // Any device can on a Mac, where asking would leave a layer on the window.
    cfg!(target_os = "macos")
        || (instance.create_surface(window))
            .is_ok_and(|surface| !surface.get_capabilities(adapter).formats.is_empty())
}

fn devices(
    backends: Backends,
    display: &OwnedDisplayHandle,
) -> Vec<(DeviceType, (Instance, Adapter))> {
    let instance = Instance::new(InstanceDescriptor {
        backends,
        flags: InstanceFlags::empty().with_env(),
        ..InstanceDescriptor::new_with_display_handle(Box::new(display.clone()))
    });
    let adapters = block_on(instance.enumerate_adapters(backends)).into_iter();
    adapters
        .map(|adapter| (kind_of(&adapter.get_info()), (instance.clone(), adapter)))
        .collect()
}

/// wgpu guesses an OpenGL device's kind from its name, and misses Mesa's slowest.
fn kind_of(device: &AdapterInfo) -> DeviceType {
    match device.name.contains("softpipe") {
        true => DeviceType::Cpu,
        false => device.device_type,
    }
}

fn open(instance: Instance, adapter: Adapter) -> Option<RenderResources> {
    let needs = DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: MemoryHints::Manual {
            suballocated_device_memory_block_size: BLOCK..BLOCK,
        },
        ..DeviceDescriptor::default()
    };
    let (device, queue) = block_on(adapter.request_device(&needs)).ok()?;
    compiles_shaders(&device).then(|| {
        RenderResources(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        )
    })
}

const TRIAL: &str = "
    @group(0) @binding(0) var picture: texture_2d<f32>;
    @group(0) @binding(1) var sampling: sampler;
    @vertex fn place() -> @builtin(position) vec4f { return vec4f(); }
    @fragment fn paint(@builtin(position) at: vec4f) -> @location(0) vec4f {
        return textureSample(picture, sampling, at.xy);
    }";

/// A device may open and yet have no compiler that works.
fn compiles_shaders(device: &Device) -> bool {
    let [internal, invalid] =
        [ErrorFilter::Internal, ErrorFilter::Validation].map(|kind| device.push_error_scope(kind));
    let module = &device.create_shader_module(ShaderModuleDescriptor {
        label: None,
        source: ShaderSource::Wgsl(TRIAL.into()),
    });
    let _pipeline = device.create_render_pipeline(&RenderPipelineDescriptor {
        label: None,
        layout: None,
        vertex: VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[],
        },
        fragment: Some(FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(TextureFormat::Rgba8UnormSrgb.into())],
        }),
        primitive: Default::default(),
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    });
    let faults = [invalid, internal].map(|scope| block_on(scope.pop()));
    faults.iter().all(Option::is_none)
}
