//! Text to and from other programs. The browser answers later, and may ask the player first.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::platform::jobs::{Awaited, start_task};

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    #[wasm_bindgen(js_name = writeClipboard)]
    async fn write_clipboard(text: &str) -> JsValue;
    #[wasm_bindgen(js_name = readClipboard)]
    async fn read_clipboard() -> JsValue;
}

/// `conclude` is told whether the browser took it.
pub fn copy_text(
    text: String,
    world: &mut World,
    conclude: impl FnOnce(bool, &mut World) + Send + 'static,
) {
    let write = |_: &World, _| async move { write_clipboard(&text).await.is_truthy() };
    start_task(&mut world.commands(), write, conclude).insert(Awaited);
    world.flush();
}

/// The text is empty if the clipboard holds none.
pub fn paste_text(commands: &mut Commands, take: impl FnOnce(String, &mut World) + Send + 'static) {
    let read = |_: &World, _| async { read_clipboard().await.as_string().unwrap_or_default() };
    start_task(commands, read, take).insert(Awaited);
}
