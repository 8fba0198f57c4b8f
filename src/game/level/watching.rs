//! Someone else's moves, shown on the level's own screen: a friend's solution, or a try from a report.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::banner::Banner;
use super::layout::{main_tool, small_tool, toolbar};
use super::meter::Energy;
use super::progression::Start;
use super::stage::{Origin, Stage};
use crate::game::core::{Frame, Phase, Phrase, Screen, Sound, on_top};
use crate::game::data::{Save, Words};
use crate::game::input::Intent;
use crate::game::ui::*;
use crate::report::steps;
use crate::save::Progress;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let is_ready = || resource_exists::<Showing>.and_then(resource_exists::<Energy>);
    let changed = when(|it: &Showing| (it.is_running, it.is_over()));
    let bar = view(Phase::Watching, Layer::Interface, changed, bar);
    let advance = advance.run_if(on_top(Phase::Watching).and_then(is_ready()));
    app.add_systems(
        Update,
        (advance.in_set(Frame::React), bar.run_if(is_ready())),
    )
    .add_systems(OnEnter(Screen::Play), count_as_help)
    .add_systems(OnExit(Phase::Watching), |mut commands: Commands| {
        commands.remove_resource::<Showing>();
    })
    .add_observer(begin)
    .add_observer(take_over)
    .add_observer(obey.run_if(is_ready()))
    .add_observer(use_keys.run_if(on_top(Phase::Watching)));
}

const BEAT: Duration = Duration::from_millis(600);

/// Opens a level with these moves to be shown on it, as a try writes them.
#[derive(Event)]
pub struct WatchMoves(pub Stage, pub String);

/// Plays the level that is being shown.
#[derive(Event, Clone, Debug)]
pub(super) struct TakeOver;

/// It exists in [`Phase::Watching`] alone. The puzzle brings its position into line with it.
#[derive(Resource)]
pub struct Showing {
    pub moves: String,
    pub done: usize,
    length: usize,
    is_running: bool,
    /// When the next step comes.
    due: Option<Duration>,
}

impl Showing {
    fn is_over(&self) -> bool {
        self.done == self.length
    }

    pub(super) fn banner(&self, stage: &Stage) -> Banner {
        let phrase = match self.done > 0 || matches!(stage.origin, Origin::Editor) {
            true => Phrase::new("watch-progress").with("done", self.done),
            false => Phrase::new("watch-offer"),
        };
        Banner(Some(phrase.with("moves", self.length)))
    }
}

#[derive(Event, Clone, Copy, Debug)]
enum Control {
    PlayOrPause,
    Step(isize),
}

/// A friend's solution waits to be asked for, since it spoils the level.
fn begin(asked: On<WatchMoves>, mut commands: Commands) {
    let WatchMoves(stage, moves) = &*asked;
    commands.trigger(Start(Stage {
        resumes: false,
        ..stage.clone()
    }));
    commands.insert_resource(Showing {
        moves: moves.clone(),
        done: 0,
        length: steps(moves).count(),
        is_running: matches!(stage.origin, Origin::Editor),
        due: None,
    });
    commands.set_state(Phase::Watching);
}

fn take_over(_: On<TakeOver>, mut commands: Commands, stage: Res<Stage>) {
    commands.trigger(Start(Stage {
        resumes: !matches!(stage.origin, Origin::Editor),
        ..stage.clone()
    }));
}

fn use_keys(intent: On<Intent>, mut commands: Commands) {
    match *intent {
        Intent::Undo => commands.trigger(Control::Step(-1)),
        Intent::Redo => commands.trigger(Control::Step(1)),
        _ => {}
    }
}

fn obey(control: On<Control>, mut commands: Commands, mut showing: ResMut<Showing>) {
    showing.due = None;
    match *control {
        Control::Step(by) => {
            showing.is_running = false;
            step(by, &mut showing, &mut commands);
        }
        Control::PlayOrPause if showing.is_over() => (showing.done, showing.is_running) = (0, true),
        Control::PlayOrPause => showing.is_running = !showing.is_running,
    }
}

fn step(by: isize, showing: &mut Showing, commands: &mut Commands) {
    let done = showing.done.saturating_add_signed(by).min(showing.length);
    if showing.done == 0 && done > 0 {
        commands.run_system_cached(note_watched);
    }
    if std::mem::replace(&mut showing.done, done) != done {
        commands.write_message(Sound(Effect::Move));
    }
    showing.is_running &= !showing.is_over();
}

fn advance(mut commands: Commands, mut showing: ResMut<Showing>, time: Res<Time<Real>>) {
    if showing.is_running {
        commands.write_message(RequestRedraw);
        let due = &mut showing.bypass_change_detection().due;
        if time.elapsed() >= *due.get_or_insert(time.elapsed() + BEAT) {
            *due = None;
            step(1, &mut showing, &mut commands);
        }
    }
}

fn watched_key(stage: &Stage) -> String {
    format!("watched {:016x}", stage.level.content.fingerprint())
}

fn note_watched(mut commands: Commands, stage: Res<Stage>) {
    let (key, place) = (watched_key(&stage), stage.place());
    commands.save_progress(move |progress| {
        progress.note_shown(&key);
        progress.note_help(&place);
    });
    commands.run_system_cached(count_as_help);
}

/// The same board may be a level of a pack, or a daily puzzle. Having watched it is a hint there too, once.
fn count_as_help(mut commands: Commands, stage: Res<Stage>) {
    let (key, place) = (watched_key(&stage), stage.place());
    commands.save_progress(move |progress: &mut Progress| {
        let here = format!("{key} {} {}", place.pack, place.level);
        if progress.was_shown(&key) && !progress.was_shown(&here) {
            progress.note_shown(&here);
            progress.note_help(&place);
        }
    });
}

fn bar(showing: Res<Showing>, words: Res<Words>, viewport: Res<Viewport>) -> Element {
    let (symbol, id) = match showing.is_running {
        true => ("pause", "watch-pause"),
        false => ("play", "watch-play"),
    };
    let play = main_tool(symbol, words.get(id), Control::PlayOrPause, &viewport);
    let try_it = main_tool("hand", words.get("watch-try"), TakeOver, &viewport);
    let (play, try_it) = match showing.is_over() {
        true => (play, try_it.primary()),
        false => (play.primary(), try_it),
    };
    toolbar([
        small_tool("step-back", words.get("replay-back"), Control::Step(-1)),
        play,
        small_tool("step", words.get("replay-on"), Control::Step(1)),
        try_it,
    ])
}
