//! The browser's sound, which it mixes away from the page, and holds back until the first touch.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use crate::game::platform::wake::Waker;
use crate::sounds::SAMPLE_RATE;

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = playEffect)]
    fn play_effect(samples: &[f32], rate: u32, volume: f32);

    type Loop;
    #[wasm_bindgen(constructor)]
    fn new(samples: &[f32], rate: u32, fade_in_seconds: f32) -> Loop;
    #[wasm_bindgen(method, js_name = setVolume)]
    fn set_volume(this: &Loop, volume: f32);
    #[wasm_bindgen(method)]
    fn stop(this: &Loop);
}

pub struct Recording(Vec<f32>);

impl Recording {
    pub fn new(samples: Vec<f32>) -> Self {
        Self(samples)
    }
}

/// It plays until it is dropped.
pub struct Music(Loop);

impl Music {
    pub fn set_volume(&self, volume: f32) {
        self.0.set_volume(volume);
    }
}

impl Drop for Music {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// The browser itself follows devices as they come and go.
pub struct SoundDevice;

impl SoundDevice {
    pub fn open(_: Waker) -> Option<Self> {
        Some(Self)
    }

    pub fn play(&self, effect: &Recording, volume: f32) {
        play_effect(&effect.0, SAMPLE_RATE, volume);
    }

    pub fn repeat(&self, music: &Recording, fade_in: Duration) -> Music {
        Music(Loop::new(&music.0, SAMPLE_RATE, fade_in.as_secs_f32()))
    }

    pub fn is_lost(&self) -> bool {
        false
    }
}
