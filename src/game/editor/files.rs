//! Opening, saving and leaving a pack, and the questions that keep work from being lost.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::appraisal::Appraisal;
use super::naming::free_path;
use super::pen::Pen;
use super::session::Session;
use crate::game::core::{Dialog, Frame, Go, LOADED, Launch, Notify, Phrase, Screen};
use crate::game::data::{OpenFile, Words};
use crate::game::input::Intent;
use crate::game::platform::{Awaited, StartJob, real_path};
use crate::game::ui::*;
use crate::opening::Opening;
use crate::pack::{Document, Report, SaveError, is_pack_file};

pub(super) fn plugin(app: &mut App) {
    let asked = resource_exists_and_changed::<Question>;
    app.init_resource::<FaultOnDisk>()
        .add_systems(LOADED, open_as_asked)
        .add_systems(OnEnter(Screen::Packs), |mut commands: Commands| {
            commands.remove_resource::<Session>();
        })
        .add_systems(
            Update,
            (
                (close_window, accept_drops).in_set(Frame::React),
                view(Dialog::Question, Layer::Dialog, asked, draw),
            ),
        )
        .add_observer(leave)
        .add_observer(|go: On<Go>, mut commands: Commands| {
            if matches!(*go, Go::Quit) {
                commands.trigger(Leave::Quit);
            }
        })
        .add_observer(store)
        .add_observer(follow_disk);
}

/// The ways out of the pack being edited. Each asks first if there is unsaved work.
#[derive(Event, Clone, Debug)]
pub enum Leave {
    /// To the list of packs.
    Close,
    /// Edits another file, at this level.
    Open(PathBuf, usize),
    Quit,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Store {
    Save,
    /// Whatever is on disk.
    Replace,
    /// Under a free name among the player's packs.
    SaveCopy,
    /// Takes the version on disk, as a step that can be undone.
    Reload,
    Discard,
}

#[derive(Resource)]
struct Question {
    matter: Matter,
    /// What the designer was about to do.
    then: Option<Leave>,
}

enum Matter {
    Unsaved,
    ChangedOnDisk,
    NotSaved(String),
}

/// What `check` says of the file, while a text editor's save has left it unreadable.
#[derive(Resource, Default)]
pub struct FaultOnDisk(pub Option<String>);

pub fn file_name(document: &Document) -> String {
    let path = document.path();
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

fn open_as_asked(world: &mut World) {
    match world.resource::<Launch>().0.clone() {
        Opening::Editor(Some(document)) => begin(*document, 0, world),
        Opening::Editor(None) => world.trigger(Go::To(Screen::Packs)),
        _ => {}
    }
    world.flush();
}

pub fn begin(document: Document, index: usize, world: &mut World) {
    watch(&document, &mut world.commands());
    world.insert_resource(Session::new(document, index));
    world.insert_resource(Pen::default());
    world.insert_resource(Appraisal::default());
    world.insert_resource(FaultOnDisk::default());
    world.trigger(Go::To(Screen::Editor));
}

/// This also puts the pack on the map.
fn watch(document: &Document, commands: &mut Commands) {
    let (file, play) = (document.path(), false);
    if document.exists() {
        commands.trigger(OpenFile { file, play });
    }
}

fn close_window(mut commands: Commands, mut requests: MessageReader<WindowCloseRequested>) {
    if requests.read().count() > 0 {
        commands.trigger(Leave::Quit);
    }
}

fn accept_drops(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let file = path_buf.clone();
            match (session.is_some() || *screen == Screen::Packs) && is_pack_file(&file) {
                true => commands.trigger(Leave::Open(file, 0)),
                false => commands.trigger(OpenFile { file, play: true }),
            }
        }
    }
}

fn ask(matter: Matter, then: Option<Leave>, commands: &mut Commands) {
    commands.insert_resource(Question { matter, then });
    commands.set_state(Dialog::Question);
}

fn leave(leave: On<Leave>, mut commands: Commands, session: Option<Res<Session>>) {
    match session.is_some_and(|session| session.document().is_dirty()) {
        true => ask(Matter::Unsaved, Some(leave.clone()), &mut commands),
        false => depart(leave.clone(), &mut commands),
    }
}

fn depart(leave: Leave, commands: &mut Commands) {
    match leave {
        Leave::Close => commands.trigger(Go::To(Screen::Packs)),
        Leave::Quit => drop(commands.write_message(AppExit::Success)),
        Leave::Open(file, index) => {
            let read = move || Document::open(&file).map_err(|report| brief(&report, &file));
            let opened = move |document, world: &mut World| match document {
                Ok(document) => begin(document, index, world),
                Err(fault) => world.warn(Phrase::new("editor-unreadable").with("fault", fault)),
            };
            commands.job(read, opened).insert(Awaited);
        }
    }
}

/// The first error, with the file's name and not its whole path.
fn brief(report: &Report, file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let name = crate::text::printable(&name);
    report.brief().replacen(&*file.to_string_lossy(), &name, 1)
}

fn store(store: On<Store>, mut commands: Commands) {
    let store = *store;
    commands.queue(move |world: &mut World| {
        let is_answer = *world.resource::<State<Dialog>>() == Dialog::Question;
        let question = world.get_resource::<Question>().filter(|_| is_answer);
        let then = question.and_then(|question| question.then.clone());
        let document = world.resource::<Session>().document().clone();
        let saved = match store {
            Store::Save => document.save(),
            Store::Replace => document.save_over(&document.path()),
            Store::SaveCopy => document.save_over(&free_path(&document.head().id, world)),
            Store::Reload | Store::Discard => Ok(()),
        };
        // This also has the pack appraised again.
        world.resource_mut::<Session>().end_gesture();
        let mut commands = world.commands();
        match (saved, store) {
            (Err(SaveError::ChangedOnDisk), _) => ask(Matter::ChangedOnDisk, then, &mut commands),
            (Err(cause), _) => ask(Matter::NotSaved(cause.to_string()), then, &mut commands),
            (Ok(()), Store::Reload) => {
                commands.set_state(Dialog::None);
                reload(document, true, &mut commands);
            }
            (Ok(()), _) => {
                commands.set_state(Dialog::None);
                if store != Store::Discard {
                    commands.insert_resource(FaultOnDisk(None));
                    watch(&document, &mut commands);
                }
                if let Some(leave) = then {
                    depart(leave, &mut commands);
                }
            }
        }
    });
}

fn follow_disk(open: On<OpenFile>, mut commands: Commands, session: If<Res<Session>>) {
    if real_path(&open.file) == real_path(&session.document().path()) {
        reload(session.document().clone(), false, &mut commands);
    }
}

#[derive(Resource)]
struct Reloading(Entity);

/// Unasked, the file's version is taken only if no work would be lost.
fn reload(document: Document, is_asked: bool, commands: &mut Commands) {
    let file = document.path();
    let read = move || {
        let path = document.path();
        let read = || Document::open(&path).map_err(|report| brief(&report, &path));
        document.changed_on_disk().then(read)
    };
    let take = move |found: Option<Result<Document, String>>, world: &mut World| {
        let session = world.get_resource_mut::<Session>();
        let Some(mut session) = session.filter(|session| session.document().path() == file) else {
            return;
        };
        let fault = found
            .as_ref()
            .and_then(|found| found.as_ref().err().cloned());
        if let Some(Ok(theirs)) = found
            && (is_asked || !session.document().is_dirty())
        {
            let id = &session.level().id;
            let same = theirs.levels().iter().position(|level| level.id == *id);
            let index = same.unwrap_or(session.index());
            let theirs = theirs.succeeding(session.document());
            session.replace(theirs, index);
            world.tell(Phrase::new("editor-reloaded"));
        }
        world.insert_resource(FaultOnDisk(fault));
    };
    // A slow reading must not overtake a later one.
    let job = commands.job(read, take).id();
    commands.queue(move |world: &mut World| {
        if let Some(Reloading(earlier)) = world.remove_resource() {
            let _ = world.try_despawn(earlier);
        }
        world.insert_resource(Reloading(job));
    });
}

fn draw(question: Res<Question>, session: Res<Session>, words: Res<Words>) -> Element {
    let about = |id| {
        Phrase::new(id).with(
            "file",
            clipped(&crate::text::printable(&file_name(session.document())), 60),
        )
    };
    let answer = |name, store: Store| button(words.get(name), store).flat();
    let cancel = button(words.get("editor-cancel"), Intent::Back).flat();
    let (heading, sentence, answers) = match &question.matter {
        Matter::Unsaved => (
            "editor-unsaved",
            about("editor-unsaved-why"),
            vec![
                cancel,
                answer("editor-discard", Store::Discard),
                answer("editor-save", Store::Save).primary(),
            ],
        ),
        Matter::ChangedOnDisk => (
            "editor-changed",
            about("editor-changed-why"),
            vec![
                cancel.primary(),
                answer("editor-reload", Store::Reload),
                answer("editor-save-copy", Store::SaveCopy),
                answer("editor-replace", Store::Replace),
            ],
        ),
        Matter::NotSaved(cause) => (
            "editor-not-saved",
            about("editor-not-saved-why").with("cause", clipped(cause, 200)),
            vec![
                cancel,
                answer("editor-save-copy", Store::SaveCopy),
                answer("editor-try-again", Store::Save).primary(),
            ],
        ),
    };
    question_dialog((words.get(heading), words.say(&sentence)), answers)
}
