//! Doing something later, even if no frame is drawn until then.

use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
pub fn after(delay: Duration, act: impl FnOnce() + Send + 'static) {
    std::thread::spawn(move || {
        std::thread::sleep(delay);
        act();
    });
}

#[cfg(target_family = "wasm")]
pub fn after(delay: Duration, act: impl FnOnce() + Send + 'static) {
    use wasm_bindgen::prelude::*;
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = setTimeout)]
        fn set_timeout(act: JsValue, milliseconds: f64);
    }
    // A browser's clock is coarse, and could show the deadline as still to come.
    set_timeout(Closure::once_into_js(act), delay.as_secs_f64() * 1e3 + 3.0);
}
