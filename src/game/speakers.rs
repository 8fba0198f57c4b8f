//! Plays the effects and each country's music, at their own volumes, on whatever sound device there is.

use std::time::Duration;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::{Frame, Screen, Sound};
use crate::game::data::SavedSettings;
use crate::game::editor::Session;
use crate::game::level::Stage;
use crate::game::platform::{
    Deadline, Errand, ErrandKind, Music, Recording, SoundDevice, StartJob, Waker, Workshop,
    start_errand,
};
use crate::sounds::{Arrangement, Effect};

pub fn plugin(app: &mut App) {
    let has_waited = |waker: Res<Waker>, mut due: Local<Option<Deadline>>| {
        due.get_or_insert_with(|| waker.wake_after(FIRST_PICTURE))
            .has_passed()
    };
    app.init_resource::<Speakers>().add_systems(
        Update,
        (
            record_effects.run_if(run_once),
            hear_effects,
            let_go_in_silence,
            keep_a_device.run_if(is_device_needed),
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
/// With the music off, the device is let go this long after an effect, since an open one can keep a machine awake.
const SILENCE: Duration = Duration::from_secs(8);

#[derive(Resource, Default)]
struct Speakers {
    device: Option<SoundDevice>,
    /// On a machine that has never had one, the game does not wake to look for a device.
    has_had_device: bool,
    wait: Duration,
    next_try: Option<Deadline>,
    effects: HashMap<Effect, Recording>,
    /// Those that wait for a device to open.
    due: Vec<Effect>,
    silent_from: Option<Deadline>,
    /// Only the present country's is kept: each takes 8 MB.
    music: Option<Recording>,
    music_player: Option<Music>,
}

#[derive(Component)]
struct Opening;

#[derive(Component)]
struct Composing;

/// A piece of music, or with none, each of the effects.
#[derive(Serialize, Deserialize)]
struct Synthesis(Option<Arrangement>);

pub fn errand() -> ErrandKind {
    ErrandKind::of::<Synthesis>()
}

impl Errand for Synthesis {
    type Answer = Vec<Vec<f32>>;

    fn run(self, _: &Workshop) -> Self::Answer {
        match self.0 {
            Some(arrangement) => vec![arrangement.perform()],
            None => Effect::ALL.map(Effect::samples).into(),
        }
    }
}

fn record_effects(mut commands: Commands) {
    start_errand(&mut commands, Synthesis(None), |sounds, world| {
        let recordings = sounds.into_iter().map(Recording::new);
        world.resource_mut::<Speakers>().effects =
            Effect::ALL.into_iter().zip(recordings).collect();
    });
}

fn hear_effects(
    mut sounds: MessageReader<Sound>,
    mut speakers: ResMut<Speakers>,
    settings: Res<SavedSettings>,
) {
    for sound in sounds.read().filter(|_| settings.effects_volume > 0) {
        speakers.due.push(sound.0);
        speakers.silent_from = Some(Deadline::after(SILENCE));
    }
}

impl Speakers {
    fn is_silent(&self, settings: &SavedSettings) -> bool {
        settings.music_volume == 0 && self.silent_from.is_none_or(Deadline::has_passed)
    }
}

fn is_device_needed(speakers: Res<Speakers>, settings: Res<SavedSettings>) -> bool {
    !speakers.is_silent(&settings)
}

fn let_go_in_silence(
    mut speakers: ResMut<Speakers>,
    settings: Res<SavedSettings>,
    waker: Res<Waker>,
    mut alarm: Local<Option<Deadline>>,
) {
    if speakers.device.is_none() || settings.music_volume > 0 {
        return;
    }
    if speakers.is_silent(&settings) {
        (speakers.music_player, speakers.device, speakers.next_try) = (None, None, None);
    } else if alarm.is_none_or(Deadline::has_passed) {
        *alarm = (speakers.silent_from).map(|silence| waker.wake_after(silence.time_left()));
    }
}

fn keep_a_device(
    mut commands: Commands,
    mut speakers: ResMut<Speakers>,
    waker: Res<Waker>,
    opening: Query<(), With<Opening>>,
) {
    if speakers.device.take_if(|device| device.is_lost()).is_some() {
        warn!("the sound device has gone or changed; sound returns on the default one");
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
    (stage, session): (Option<Res<Stage>>, Option<Res<Session>>),
    composing: Query<Entity, With<Composing>>,
    mut playing: Local<Option<Arrangement>>,
) {
    let wanted = match (screen.get(), stage, session) {
        (Screen::Play, Some(stage), _) => stage.country.music(),
        (Screen::Editor, _, Some(session)) => session.country().music(),
        (Screen::Title, ..) => Arrangement::MENUS,
        _ => playing.unwrap_or(Arrangement::MENUS),
    };
    if speakers.device.is_some() && playing.replace(wanted) != Some(wanted) {
        composing
            .iter()
            .for_each(|job| commands.entity(job).despawn());
        let adopt = |mut sounds: Vec<_>, world: &mut World| {
            let mut speakers = world.resource_mut::<Speakers>();
            (speakers.music, speakers.music_player) = (sounds.pop().map(Recording::new), None);
        };
        start_errand(&mut commands, Synthesis(Some(wanted)), adopt).insert(Composing);
    }
}

fn volume(setting: u8) -> f32 {
    f32::from(setting) / 10.0
}

fn play_effects(
    mut speakers: ResMut<Speakers>,
    settings: Res<SavedSettings>,
    opening: Query<(), With<Opening>>,
) {
    if !opening.is_empty() {
        return;
    }
    // Several of one effect in a frame would only add up to a bang.
    let heard = std::mem::take(&mut speakers.due);
    let Some(device) = &speakers.device else {
        return;
    };
    for (_, effect) in speakers
        .effects
        .iter()
        .filter(|(effect, _)| heard.contains(effect))
    {
        device.play(effect, volume(settings.effects_volume));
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
    let player = music_player.get_or_insert_with(|| device.repeat(music, FADE_IN));
    player.set_volume(volume(settings.music_volume));
}
