//! The machine's default sound output, which may be missing, go away, come back, or become another.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;
use std::{iter, thread};

use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{StreamError, default_host};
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
    /// The default one. This blocks. Losing it wakes the game, and it is lost once another is the default.
    pub fn open(waker: Waker) -> Option<Self> {
        let is_lost = Arc::new(AtomicBool::new(false));
        let (flag, alarm) = (is_lost.clone(), waker.clone());
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) && !flag.swap(true, Ordering::Relaxed)
            {
                alarm.wake();
            }
        };
        let device = default_host().default_output_device()?;
        // Other systems move a stream to the new default themselves.
        if cfg!(windows) {
            let (ours, flag) = (device.id().ok(), Arc::downgrade(&is_lost));
            thread::spawn(move || {
                let default = || default_host().default_output_device()?.id().ok();
                lose_unless(|| default() == ours, GLANCE, &flag);
                waker.wake();
            });
        }
        let builder = DeviceSinkBuilder::from_device(device).ok()?;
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

/// Between looks at which device is the default.
const GLANCE: Duration = Duration::from_millis(500);

/// Blocks until the device is lost or dropped.
fn lose_unless(mut is_default: impl FnMut() -> bool, pause: Duration, is_lost: &Weak<AtomicBool>) {
    while let Some(is_lost) = is_lost.upgrade() {
        if !is_default() {
            return is_lost.store(true, Ordering::Relaxed);
        }
        drop(is_lost);
        thread::sleep(pause);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_device_is_lost_once_another_is_the_default() {
        let is_lost = Arc::new(AtomicBool::new(false));
        let mut defaults = ["speakers", "speakers", "headphones", "speakers"].into_iter();
        let is_default = || defaults.next() == Some("speakers");
        lose_unless(is_default, Duration::ZERO, &Arc::downgrade(&is_lost));
        assert!(is_lost.load(Ordering::Relaxed) && defaults.len() == 1);
    }

    #[test]
    fn a_device_that_has_been_let_go_is_watched_no_more() {
        let mut device = Some(Arc::new(AtomicBool::new(false)));
        let flag = device.as_ref().map(Arc::downgrade).unwrap();
        let let_go = || device.take().map(|_| true).expect("one look is enough");
        lose_unless(let_go, Duration::ZERO, &flag);
    }
}
