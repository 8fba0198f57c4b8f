//! The page around the game: what the game asks of it, and the news that it brings.

use std::sync::mpsc;

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowEvent};
use wasm_bindgen::prelude::*;

use crate::game::core::{Notify, Phrase};
use crate::game::platform::page::{BackPressed, MayBeCleared, Page};
use crate::game::platform::wake::Waker;
use crate::save::Home;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> Option<String>;
    #[wasm_bindgen(js_name = onNews)]
    fn on_news(hear: JsValue);
    #[wasm_bindgen(js_name = chooseFiles)]
    fn choose_files();
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = guardLeaving)]
    fn guard_leaving(is_guarded: bool);
    #[wasm_bindgen(js_name = editLine)]
    fn edit_line(text: &str) -> Option<String>;
    #[wasm_bindgen(js_name = setTyping)]
    fn set_typing(is_typing: bool);
    #[wasm_bindgen(js_name = noteWhereabouts)]
    fn note_whereabouts(note: &str, can_go_back: bool);
    #[wasm_bindgen(js_name = askToKeep)]
    fn ask_to_keep();
    /// Takes the loading bar away.
    #[wasm_bindgen(js_name = announceFirstScreen)]
    pub fn announce_first_screen();
    /// Loads the page again, to where the player is. If that keeps being needed, the page says that the game has stopped.
    #[wasm_bindgen(js_name = startAgain)]
    pub fn start_again();
}

pub fn install(app: &mut App, _: &Home) {
    let waker = app.world().resource::<Waker>().clone();
    let (sender, news) = mpsc::channel();
    let hear = Closure::<dyn Fn(String, String)>::new(move |kind, text| {
        if sender.send((kind, text)).is_ok() {
            waker.wake();
        }
    });
    on_news(hear.into_js_value());
    let mut news = SyncCell::new(news);
    let pass_on_all = move |window: Single<Entity, With<Window>>, mut commands: Commands| {
        for (kind, text) in news.get().try_iter() {
            pass_on(&kind, text, *window, &mut commands);
        }
    };
    app.add_systems(First, pass_on_all)
        .add_systems(Last, follow_typing)
        .insert_resource(Page {
            choose_files,
            download,
            guard_leaving,
            edit_line,
            note_whereabouts,
            ask_to_keep,
        });
}

/// `web/news.js` describes each kind.
fn pass_on(kind: &str, text: String, window: Entity, commands: &mut Commands) {
    match kind {
        "file" => {
            let path_buf = text.into();
            commands.write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        }
        "typed" => {
            let value = text;
            commands.write_message(WindowEvent::Ime(Ime::Commit { window, value }));
        }
        "not-kept" => commands.warn(Phrase::new("file-not-kept").with("file", text)),
        "back" => {
            commands.write_message(BackPressed);
        }
        "stayed" => {
            commands.write_message(WindowCloseRequested { window });
        }
        "cleared-unvisited" => commands.insert_resource(MayBeCleared::WhenUnvisited),
        "cleared-in-frame" => commands.insert_resource(MayBeCleared::InAFrame),
        _ => error!("the page has news of an unknown kind: {kind}"),
    }
}

/// Bevy asks for an input method while a field has the focus, which winit cannot give to a canvas.
fn follow_typing(window: Single<&Window>, mut is_typing: Local<bool>) {
    if std::mem::replace(&mut *is_typing, window.ime_enabled) != window.ime_enabled {
        set_typing(window.ime_enabled);
    }
}
