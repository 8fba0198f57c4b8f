//! The page around the game: its address, the clipboard, and files coming in and going out.

use std::sync::mpsc;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use wasm_bindgen::prelude::*;

use crate::game::platform::jobs::{Awaited, start_task};
use crate::game::platform::page::Page;
use crate::game::platform::wake::Waker;
use crate::save::Home;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = pageAddress)]
    fn page_address() -> String;
    #[wasm_bindgen(js_name = writeClipboard)]
    fn write_clipboard(text: &str) -> bool;
    #[wasm_bindgen(js_name = readClipboard)]
    async fn read_clipboard() -> JsValue;
    #[wasm_bindgen(js_name = chooseFiles)]
    fn choose_files();
    #[wasm_bindgen(js_name = onFileOpened)]
    fn on_file_opened(tell: JsValue);
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = guardLeaving)]
    fn guard_leaving(is_guarded: bool);
    /// Whether the player has tried to leave a guarded page, since this was last asked.
    #[wasm_bindgen(js_name = hasStayed)]
    fn has_stayed() -> bool;
    #[wasm_bindgen(js_name = editLine)]
    fn edit_line(text: &str) -> Option<String>;
    /// Takes the loading bar away.
    #[wasm_bindgen(js_name = announceFirstScreen)]
    pub fn announce_first_screen();
}

pub fn install(app: &mut App, _: &Home) {
    let waker = app.world().resource::<Waker>().clone();
    let (sender, opened) = mpsc::channel::<String>();
    let tell = Closure::<dyn Fn(String)>::new(move |file| {
        if sender.send(file).is_ok() {
            waker.wake();
        }
    });
    on_file_opened(tell.into_js_value());
    let mut opened = SyncCell::new(opened);
    let drop_them = move |window: Single<Entity, With<Window>>, mut commands: Commands| {
        if has_stayed() {
            commands.write_message(WindowCloseRequested { window: *window });
        }
        for file in opened.get().try_iter() {
            let (window, path_buf) = (*window, file.into());
            commands.write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        }
    };
    app.add_systems(PreUpdate, drop_them).insert_resource(Page {
        choose_files,
        download,
        guard_leaving,
        edit_line,
    });
}

/// Whether the browser lets this page use the clipboard.
pub fn copy_text(text: String, _: &mut World) -> bool {
    write_clipboard(&text)
}

/// The text is empty if the clipboard holds none. The browser may ask the player first.
pub fn paste_text(commands: &mut Commands, take: impl FnOnce(String, &mut World) + Send + 'static) {
    let read = |_: &World, _| async { read_clipboard().await.as_string().unwrap_or_default() };
    start_task(commands, read, take).insert(Awaited);
}

pub fn site_address() -> Option<String> {
    Some(page_address())
}
