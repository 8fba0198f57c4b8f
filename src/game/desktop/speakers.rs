//! Plays the effects and each region's music, at their own volumes, on whatever sound device there is.

use std::iter;
use std::num::NonZero;
use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::{Player, Source, source};

use crate::game::core::{Frame, Screen, Sound};
use crate::game::data::SavedSettings;
use crate::game::level::Stage;
use crate::game::platform::{Deadline, SoundDevice, StartJob, Waker};
use crate::sounds::{Effect, Region, SAMPLE_RATE};

pub fn plugin(app: &mut App) {
    let has_waited = |waker: Res<Waker>, mut due: Local<Option<Deadline>>| {
        due.get_or_insert_with(|| waker.wake_after(FIRST_PICTURE))
            .has_passed()
    };
    app.init_resource::<Speakers>().add_systems(
        Update,
        (
            record_effects.run_if(run_once),
            keep_a_device,
            record_music,
            play_effects,
            play_music,
        )
            .chain()
            .run_if(not(in_state(Screen::Loading)).and_then(has_waited))
            .in_set(Frame::Animate),
    );
}

/// How long the first picture has the processor to itself.
const FIRST_PICTURE: Duration = Duration::from_millis(500);
/// Between tries at opening a device. The wait doubles, since each try writes to the log.
const WAITS: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(60)];
const FADE_IN: Duration = Duration::from_secs(1);

#[derive(Resource, Default)]
struct Speakers {
    device: Option<SoundDevice>,
    /// On a machine that has never had one, the game does not wake to look for a device.
    has_had_device: bool,
    wait: Duration,
    next_try: Option<Deadline>,
    effects: HashMap<Effect, SamplesBuffer>,
    /// Only the present region's is kept: each takes 8 MB.
    music: Option<SamplesBuffer>,
    music_player: Option<Player>,
}

#[derive(Component)]
struct Opening;

#[derive(Component)]
struct Composing;

fn recording(samples: Vec<f32>) -> SamplesBuffer {
    let rate = NonZero::new(SAMPLE_RATE).expect("the rate is a positive constant");
    SamplesBuffer::new(NonZero::<u16>::MIN, rate, samples)
}

fn record_effects(mut commands: Commands) {
    commands.job(
        || Effect::ALL.map(|effect| (effect, recording(effect.samples()))),
        |effects, world| world.resource_mut::<Speakers>().effects.extend(effects),
    );
}

fn keep_a_device(
    mut commands: Commands,
    mut speakers: ResMut<Speakers>,
    waker: Res<Waker>,
    opening: Query<(), With<Opening>>,
) {
    if speakers.device.take_if(|device| device.is_lost()).is_some() {
        warn!("the sound device has gone; sound returns when it does");
        (speakers.music_player, speakers.wait) = (None, WAITS[0]);
        speakers.next_try = Some(waker.wake_after(WAITS[0]));
    }
    if speakers.device.is_some()
        || !opening.is_empty()
        || !speakers.next_try.is_none_or(Deadline::has_passed)
    {
        return;
    }
    let (waker, alarm) = (waker.clone(), waker.clone());
    let adopt = move |device: Option<SoundDevice>, world: &mut World| {
        let mut speakers = world.resource_mut::<Speakers>();
        let wait = (speakers.wait * 2).clamp(WAITS[0], WAITS[1]);
        speakers.has_had_device |= device.is_some();
        speakers.next_try = Some(match (&device, speakers.has_had_device) {
            (None, true) => alarm.wake_after(wait),
            _ => Deadline::after(WAITS[1]),
        });
        (speakers.device, speakers.wait) = (device, wait);
    };
    commands
        .job(|| SoundDevice::open(waker), adopt)
        .insert(Opening);
}

/// The map and the scenes between levels keep the music that is playing.
fn record_music(
    mut commands: Commands,
    speakers: Res<Speakers>,
    screen: Res<State<Screen>>,
    stage: Option<Res<Stage>>,
    composing: Query<Entity, With<Composing>>,
    mut region: Local<Option<Region>>,
) {
    let wanted = match (screen.get(), stage) {
        (Screen::Play, Some(stage)) => Region::of_theme(stage.theme),
        (Screen::Title, _) => Region::Home,
        _ => region.unwrap_or_default(),
    };
    if speakers.device.is_some() && region.replace(wanted) != Some(wanted) {
        composing
            .iter()
            .for_each(|job| commands.entity(job).despawn());
        let adopt = |music, world: &mut World| {
            let mut speakers = world.resource_mut::<Speakers>();
            (speakers.music, speakers.music_player) = (Some(music), None);
        };
        commands
            .job(move || recording(wanted.music()), adopt)
            .insert(Composing);
    }
}

fn volume(setting: u8) -> f32 {
    f32::from(setting) / 10.0
}

fn play_effects(
    mut sounds: MessageReader<Sound>,
    speakers: Res<Speakers>,
    settings: Res<SavedSettings>,
) {
    // Several of one effect in a frame would only add up to a bang.
    let heard = Vec::from_iter(sounds.read().map(|sound| sound.0));
    let Some(device) = &speakers.device else {
        return;
    };
    for (_, effect) in speakers
        .effects
        .iter()
        .filter(|(effect, _)| heard.contains(effect))
    {
        device
            .mixer()
            .add(effect.clone().amplify(volume(settings.effects_volume)));
    }
}

fn play_music(mut speakers: ResMut<Speakers>, settings: Res<SavedSettings>) {
    let Speakers {
        device: Some(device),
        music: Some(music),
        music_player,
        ..
    } = &mut *speakers
    else {
        return;
    };
    let player = music_player.get_or_insert_with(|| {
        let player = Player::connect_new(device.mixer());
        player.append(source::from_iter(iter::repeat(music.clone())).fade_in(FADE_IN));
        player
    });
    player.set_volume(volume(settings.music_volume));
    match settings.music_volume {
        0 => player.pause(),
        _ => player.play(),
    }
}
