//! Players' reports that have been dropped, chosen or pasted. They are kept until the designer forgets them.

use std::path::PathBuf;

use bevy::prelude::*;

use super::packs::Receive;
use super::saving::PlayerHome;
use super::words::Words;
use crate::game::core::{Dropped, Notify, Phrase, Screen};
use crate::game::platform::{Awaited, StartJob, is_file, open_file, typed_path};
use crate::pack::{is_pack_file, is_picture_file};
use crate::report::{Drawer, Fault, LevelIds, Pile, Reading};
use crate::text::{printable, shortened};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>()
        .add_systems(OnEnter(Screen::Editor), load.run_if(run_once))
        .add_observer(forget)
        .add_observer(take_dropped)
        .add_observer(take_pasted);
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Inbox(Pile);

/// Text that should hold reports, or the paths of their files.
#[derive(Event)]
pub struct ReportsPasted(pub String);

/// The inbox has taken some.
#[derive(Event)]
pub struct ReportsRead;

#[derive(Event, Clone, Debug)]
pub struct ForgetReports(pub LevelIds);

fn load(mut commands: Commands, home: Res<PlayerHome>) {
    let drawer = Drawer(home.inbox());
    let conclude = |contents: Vec<(String, Reading)>, world: &mut World| {
        for (source, reading) in contents {
            let source = printable(&source);
            for report in reading.reports {
                world.resource_mut::<Inbox>().add(&source, report);
            }
            refuse(&source, reading.fault, world);
        }
    };
    commands
        .job(move || drawer.contents(), conclude)
        .insert(Awaited);
}

fn forget(
    asked: On<ForgetReports>,
    mut commands: Commands,
    home: Res<PlayerHome>,
    mut inbox: ResMut<Inbox>,
) {
    let (drawer, levels) = (Drawer(home.inbox()), asked.0.clone());
    inbox.forget(&levels);
    change_drawer(
        move || drawer.forget(&levels),
        "reports-not-forgotten",
        &mut commands,
    );
}

/// Input waits, so that one change never overtakes another.
fn change_drawer(
    change: impl FnOnce() -> std::io::Result<()> + Send + 'static,
    failure: &'static str,
    commands: &mut Commands,
) {
    let conclude = move |outcome: std::io::Result<()>, world: &mut World| {
        if let Err(cause) = outcome {
            world.warn(Phrase::new(failure).with("cause", cause.to_string()));
        }
    };
    commands.job(change, conclude).insert(Awaited);
}

fn take_dropped(mut dropped: On<Dropped>, mut commands: Commands) {
    let file = &dropped.file;
    if !is_pack_file(file) && !is_picture_file(file) && is_file(file) {
        dropped.is_taken = true;
        read_file(dropped.file.clone(), &mut commands);
    }
}

fn read_file(file: PathBuf, commands: &mut Commands) {
    let path = file.clone();
    let conclude = move |reading: Reading, world: &mut World| {
        let is_json = (file.extension()).is_some_and(|it| it.eq_ignore_ascii_case("json"));
        if !is_json && matches!(reading.fault, Some(Fault::NoReport | Fault::TooLarge)) {
            // It was not meant as one, and is refused as any other file is.
            return world.trigger(Receive(file));
        }
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        take(&printable(&shortened(&name, 60)), reading, world);
    };
    commands.job(move || Reading::from_stream(open_file(&path)), conclude);
}

fn take_pasted(pasted: On<ReportsPasted>, mut commands: Commands, words: Res<Words>) {
    let lines = pasted.0.lines().filter(|line| !line.trim().is_empty());
    let files = lines.map(|line| typed_path(line).filter(|file| is_file(file)));
    match files.collect::<Option<Vec<_>>>() {
        Some(files) if !files.is_empty() => {
            (files.into_iter()).for_each(|file| read_file(file, &mut commands));
        }
        _ => {
            let (text, name) = (pasted.0.clone(), words.get("report-pasted"));
            let conclude = move |reading, world: &mut World| take(&name, reading, world);
            (commands.job(move || Reading::of(&text), conclude)).insert(Awaited);
        }
    }
}

fn take(source: &str, reading: Reading, world: &mut World) {
    if !reading.reports.is_empty() {
        let drawer = Drawer(world.resource::<PlayerHome>().inbox());
        let (name, reports) = (source.to_owned(), reading.reports.clone());
        let keep = move || reports.iter().try_for_each(|it| drawer.put(&name, it));
        change_drawer(keep, "report-not-kept", &mut world.commands());
        let mut inbox = world.resource_mut::<Inbox>();
        let mut is_known = false;
        for report in reading.reports {
            is_known |= inbox.add(source, report);
        }
        world.trigger(ReportsRead);
        if *world.resource::<State<Screen>>() != Screen::Editor {
            world.explain("chart", Phrase::new("report-waits"));
        } else if is_known {
            world.explain("chart", Phrase::new("report-known"));
        }
    }
    refuse(source, reading.fault, world);
}

fn refuse(source: &str, fault: Option<Fault>, world: &mut World) {
    if let Some(fault) = fault {
        let cause = fault.say(world.resource::<Words>().language());
        let refusal = Phrase::new("report-refused").with("file", source.to_owned());
        world.warn(refusal.with("cause", cause));
    }
}
