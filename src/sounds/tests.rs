use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::synth::{Instrument, Tape, root_mean_square, sample_count};
use super::tune::along_scale;
use super::{Arrangement, Effect, SAMPLE_RATE};

/// Each rhythm, and two with instruments that their levels were not set for. They are slow to make, so the tests share them.
static LOOPS: LazyLock<[(&str, Vec<f32>); 8]> = LazyLock::new(|| {
    [
        "(rhythm: Picked, tempo: 84, key: Major, lead: Marimba, backing: Guitar)",
        "(rhythm: Shuffle, tempo: 92, key: Major, lead: Reed, backing: Banjo)",
        "(rhythm: Waltz, tempo: 69, key: Major, lead: Marimba, backing: Guitar)",
        "(rhythm: Cumbia, tempo: 94, key: Major, lead: Guitar, backing: Marimba)",
        "(rhythm: Huayno, tempo: 80, key: Minor, lead: PanFlute, backing: Banjo)",
        "(rhythm: Milonga, tempo: 88, key: Minor, lead: Reed, backing: Guitar)",
        "(rhythm: Waltz, tempo: 60, key: Minor, lead: Reed, backing: Bell)",
        "(rhythm: Picked, tempo: 80, key: Minor, lead: Banjo, backing: Guitar)",
    ]
    .map(|style| {
        (
            style,
            ron::from_str::<Arrangement>(style).unwrap().perform(),
        )
    })
});

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, s| most.max(s.abs()))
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

/// The share of the energy that passes a high-pass filter at 6 kHz, where sound turns harsh.
fn shrillness(samples: &[f32]) -> f32 {
    let pull = 1.0 - (-TAU * 6000.0 / SAMPLE_RATE as f32).exp();
    let highs = samples.iter().scan(0.0, |low, sample| {
        *low += pull * (sample - *low);
        Some(sample - *low)
    });
    (root_mean_square(&highs.collect::<Vec<_>>()) / root_mean_square(samples)).powi(2)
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
    let levels = LOOPS
        .each_ref()
        .map(|(_, music)| (root_mean_square(music), peak(music)));
    for effect in Effect::ALL {
        let samples = effect.samples();
        let level = loudness(&samples);
        assert!((0.06..0.24).contains(&level), "{effect:?}: {level}");
        for (music_level, music_peak) in levels {
            assert!(level > 1.4 * music_level, "{effect:?}");
            assert!(2.0 * peak(&samples) + music_peak < 1.0, "{effect:?}");
        }
    }
}

#[test]
fn the_music_loops_without_a_click_or_a_gap() {
    for (style, once) in &*LOOPS {
        assert!((40..50).contains(&(once.len() / SAMPLE_RATE as usize)));
        let twice = once.repeat(2);
        // A banjo's high notes have sharp corners of their own.
        let sharpest = if style.contains("lead: Banjo") {
            0.02
        } else {
            0.01
        };
        assert!(sharpest_corner(&twice) < sharpest, "{style}");
        let seam = &twice[once.len() - 4..once.len() + 4];
        assert!(sharpest_corner(seam) < 0.001, "{style}");
        for second in twice.chunks_exact(sample_count(1.0)) {
            let level = root_mean_square(second);
            assert!((0.015..0.07).contains(&level), "{style}: {level}");
        }
    }
}

#[test]
fn each_arrangement_has_its_own_music_and_none_is_louder() {
    for (index, (style, music)) in LOOPS.iter().enumerate() {
        for (other, earlier) in &LOOPS[..index] {
            assert!(music != earlier, "{style} and {other}");
            let ratio = loudness(music) / loudness(earlier);
            assert!((0.7..1.4).contains(&ratio), "{style} and {other}: {ratio}");
        }
    }
}

#[test]
fn nothing_is_shrill() {
    for effect in Effect::ALL {
        assert!(shrillness(&effect.samples()) < 0.06, "{effect:?}");
    }
    for (style, music) in &*LOOPS {
        assert!(shrillness(music) < 0.01, "{style}");
    }
}

#[test]
fn moving_along_the_scale_keeps_to_the_white_keys() {
    let moved = [(60, -2), (64, 1), (71, 1), (47, 4), (69, -7)]
        .map(|(pitch, steps)| along_scale(pitch, steps));
    assert_eq!(moved, [57, 65, 72, 53, 57]);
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
