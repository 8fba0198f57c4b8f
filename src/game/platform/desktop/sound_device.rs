//! The machine's sound output, which may be missing, go away and come back.

use std::iter;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::cpal::StreamError;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player, Source, source};

use crate::game::platform::wake::Waker;
use crate::sounds::SAMPLE_RATE;

pub struct Recording(SamplesBuffer);

impl Recording {
    pub fn new(samples: Vec<f32>) -> Self {
        let rate = NonZero::new(SAMPLE_RATE).expect("the rate is a positive constant");
        Self(SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples))
    }
}

/// It plays until it is dropped.
pub struct Music(Player);

impl Music {
    pub fn set_volume(&self, volume: f32) {
        self.0.set_volume(volume);
        match volume > 0.0 {
            true => self.0.play(),
            false => self.0.pause(),
        }
    }
}

/// Drop it once it is lost: until then its thread spins on the error.
pub struct SoundDevice {
    sink: MixerDeviceSink,
    is_lost: Arc<AtomicBool>,
}

impl SoundDevice {
    /// The default one. This blocks. Losing it wakes the game.
    pub fn open(waker: Waker) -> Option<Self> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let flag = is_lost.clone();
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) && !flag.swap(true, Ordering::Relaxed)
            {
                waker.wake();
            }
        };
        let builder = DeviceSinkBuilder::from_default_device().ok()?;
        let mut sink = builder
            .with_error_callback(on_error)
            .open_sink_or_fallback()
            .ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, is_lost })
    }

    pub fn play(&self, effect: &Recording, volume: f32) {
        self.sink.mixer().add(effect.0.clone().amplify(volume));
    }

    pub fn repeat(&self, music: &Recording, fade_in: Duration) -> Music {
        let player = Player::connect_new(self.sink.mixer());
        player.append(source::from_iter(iter::repeat(music.0.clone())).fade_in(fade_in));
        Music(player)
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }
}
