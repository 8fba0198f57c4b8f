//! The parts of Bevy's `CorePipelinePlugin` that a flat game needs. The rest would hold up every start.

use std::path::Path;

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Where those parts look for the shader below, which only the whole plugin would give them.
const SHADER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";
/// One triangle that covers the screen.
const SHADER: &str = "
#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
};

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let uv = vec2f(select(0.0, 2.0, corner == 2u), select(0.0, 2.0, corner == 1u));
    return FullscreenVertexOutput(vec4f(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0), uv);
}
";

pub fn plugin(app: &mut App) {
    let (assets, path) = (
        app.world().resource::<EmbeddedAssetRegistry>(),
        Path::new(SHADER_PATH),
    );
    assets.insert_asset(path.into(), path, SHADER.as_bytes());
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    let drawing = (
        camera_driver.in_set(RenderGraphSystems::Render),
        submit.in_set(RenderGraphSystems::Submit),
    );
    app.sub_app_mut(RenderApp)
        .init_resource::<FullscreenShader>()
        .add_systems(RenderGraph, drawing);
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    let buffers = pending.take();
    if !buffers.is_empty() {
        queue.submit(buffers);
    }
}
