use super::synth::{Instrument, Tape, sample_count};
use super::{Effect, SAMPLE_RATE, music};

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, s| most.max(s.abs()))
}

fn root_mean_square(samples: &[f32]) -> f32 {
    (samples.iter().map(|s| s * s).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The level of the loudest twentieth of a second, which is roughly what the ear judges by.
fn loudness(samples: &[f32]) -> f32 {
    let levels = samples.chunks(sample_count(0.05)).map(root_mean_square);
    levels.fold(0.0, f32::max)
}

/// A click shows as a sharp corner in the waveform.
fn sharpest_corner(samples: &[f32]) -> f32 {
    let corners = samples.windows(3).map(|s| (s[0] - 2.0 * s[1] + s[2]).abs());
    corners.fold(0.0, f32::max)
}

#[test]
fn effects_rise_from_silence_and_return_to_it_without_a_click() {
    let edge = sample_count(0.0005);
    for effect in Effect::ALL {
        let samples = effect.samples();
        assert!(peak(&samples[..edge]) < 0.02, "{effect:?}");
        assert!(peak(&samples[samples.len() - edge..]) < 0.001, "{effect:?}");
        assert!(sharpest_corner(&samples) < 0.05, "{effect:?}");
    }
}

#[test]
fn effects_are_close_in_loudness_and_two_at_once_do_not_clip_over_the_music() {
    let music = music();
    for effect in Effect::ALL {
        let samples = effect.samples();
        let level = loudness(&samples);
        assert!((0.06..0.24).contains(&level), "{effect:?}: {level}");
        assert!(level > 1.4 * root_mean_square(&music), "{effect:?}");
        assert!(2.0 * peak(&samples) + peak(&music) < 1.0, "{effect:?}");
    }
}

#[test]
fn the_music_loops_without_a_click_or_a_gap() {
    let once = music();
    assert!((40..50).contains(&(once.len() / SAMPLE_RATE as usize)));
    let twice = once.repeat(2);
    assert!(sharpest_corner(&twice) < 0.01);
    assert!(sharpest_corner(&twice[once.len() - 4..once.len() + 4]) < 0.001);
    for second in twice.chunks_exact(sample_count(1.0)) {
        let level = root_mean_square(second);
        assert!((0.015..0.07).contains(&level), "{level}");
    }
}

#[test]
fn wrapping_lays_the_overhang_over_the_start() {
    let mut tape = Tape::default();
    tape.add(0.0, 1.0, &[0.25, 0.5, 1.0, 0.5]);
    tape.wrap(3.0 / SAMPLE_RATE as f32);
    assert_eq!(tape.finish(1.0), [0.75, 0.5, 1.0]);
}

#[test]
fn concert_a_vibrates_440_times_a_second() {
    let note = Instrument::Marimba.note(69, 2.0);
    let second = &note[sample_count(0.5)..sample_count(1.5)];
    let rises = second.windows(2).filter(|s| s[0] < 0.0 && s[1] >= 0.0);
    assert!(rises.count().abs_diff(440) <= 1);
}
