//! The machine's sound output, which may be missing, go away and come back.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rodio::cpal::StreamError;
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::wake::Waker;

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

    pub fn mixer(&self) -> &Mixer {
        self.sink.mixer()
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }
}
