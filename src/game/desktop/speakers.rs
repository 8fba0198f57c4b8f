//! Plays the effects and the music, each at its own volume.

use std::io::Cursor;
use std::time::Duration;

use bevy::audio::Volume;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::game::core::{Frame, Screen, Sound};
use crate::game::data::SavedSettings;
use crate::game::platform::{Deadline, StartJob, Waker};
use crate::sounds::{self, Effect};

pub fn plugin(app: &mut App) {
    let has_waited = |waker: Res<Waker>, mut due: Local<Option<Deadline>>| {
        due.get_or_insert_with(|| waker.wake_after(FIRST_PICTURE))
            .has_passed()
    };
    let is_due = not(in_state(Screen::Loading))
        .and_then(has_waited)
        .and_then(run_once);
    app.add_systems(Update, compose.run_if(is_due)).add_systems(
        Update,
        (drop_unheard, play, follow_music_volume)
            .chain()
            .run_if(resource_exists::<Recordings>)
            .in_set(Frame::Animate),
    );
}

/// How long the first picture has the processor to itself.
const FIRST_PICTURE: Duration = Duration::from_millis(500);

#[derive(Resource)]
struct Recordings(HashMap<Effect, Handle<AudioSource>>);

#[derive(Component)]
struct Music;

fn compose(mut commands: Commands) {
    commands.job(
        || {
            let effects = Effect::ALL.map(|effect| (effect, record(effect.samples())));
            (effects, record(sounds::music()))
        },
        |(effects, music), world| {
            let mut sources = world.resource_mut::<Assets<AudioSource>>();
            let effects = effects.map(|(effect, source)| (effect, sources.add(source)));
            let music = AudioPlayer(sources.add(music));
            world.insert_resource(Recordings(effects.into_iter().collect()));
            world.spawn((Music, music, PlaybackSettings::LOOP.paused()));
        },
    );
}

fn record(samples: Vec<f32>) -> AudioSource {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: sounds::SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::with_capacity(samples.len() * 2 + 64));
    let written = hound::WavWriter::new(&mut bytes, spec).and_then(|mut wav| {
        for sample in samples {
            wav.write_sample((sample * f32::from(i16::MAX)) as i16)?;
        }
        wav.finalize()
    });
    written.expect("writing to memory cannot fail");
    AudioSource {
        bytes: bytes.into_inner().into(),
    }
}

fn volume(setting: u8) -> Volume {
    Volume::Linear(f32::from(setting) / 10.0)
}

/// With no audio device an effect never starts, so it would never end and despawn itself.
fn drop_unheard(
    mut commands: Commands,
    unheard: Query<Entity, (With<AudioPlayer>, Without<AudioSink>, Without<Music>)>,
) {
    for effect in &unheard {
        commands.entity(effect).despawn();
    }
}

fn play(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    recordings: Res<Recordings>,
    settings: Res<SavedSettings>,
) {
    // Several of one effect in a frame would only add up to a bang.
    let heard: Vec<Effect> = sounds.read().map(|sound| sound.0).collect();
    for effect in Effect::ALL.iter().filter(|effect| heard.contains(effect)) {
        let playback = PlaybackSettings::DESPAWN.with_volume(volume(settings.effects_volume));
        commands.spawn((AudioPlayer(recordings.0[effect].clone()), playback));
    }
}

fn follow_music_volume(
    mut music: Single<&mut AudioSink, With<Music>>,
    settings: Res<SavedSettings>,
) {
    music.set_volume(volume(settings.music_volume));
    match settings.music_volume {
        0 => music.pause(),
        _ => music.play(),
    }
}
