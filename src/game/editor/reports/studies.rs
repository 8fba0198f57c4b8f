//! Finds the reported boards that are this pack's, and replays them in the background.

use std::collections::HashMap;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::{Frame, Screen};
use crate::game::data::{Inbox, ReportsRead};
use crate::game::editor::state::{Session, Tab};
use crate::game::platform::{Errand, Workshop, start_errand};
use crate::game::puzzles::yard_solver;
use crate::report::{Reported, Standing, Study};

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(Screen::Editor).and_then(resource_equals(Tab::Reports));
    let systems = (place, study).chain().run_if(is_open);
    app.init_resource::<Studies>()
        .add_systems(Update, systems.in_set(Frame::Arrange))
        .add_observer(|_: On<ReportsRead>, mut tab: ResMut<Tab>| *tab = Tab::Reports);
}

const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Resource, Default)]
pub struct Studies {
    /// For each board of the inbox, as `Pile::placed_in` gives it.
    places: Vec<Option<(Option<usize>, Standing)>>,
    /// By the board's revision.
    done: HashMap<u64, Study>,
}

/// A reported board of the pack that is being edited.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    /// Its place in the inbox.
    pub number: usize,
    pub board: &'a Reported,
    /// Its level's index, unless that has been removed.
    pub index: Option<usize>,
    pub standing: Standing,
    pub study: Option<&'a Study>,
}

#[derive(SystemParam)]
pub struct Reports<'w> {
    pub inbox: Res<'w, Inbox>,
    studies: Res<'w, Studies>,
    pub session: Res<'w, Session>,
}

impl Reports<'_> {
    /// In the pack's order. Of one level's, the board that it has now comes first.
    pub fn all(&self) -> Vec<Found<'_>> {
        let boards = self.inbox.boards().iter().zip(&self.studies.places);
        let found = boards.enumerate().filter_map(|(number, (board, place))| {
            let (index, standing) = (*place)?;
            Some(Found {
                number,
                board,
                index: index.filter(|&index| index < self.session.count()),
                standing,
                study: self.studies.done.get(&board.revision),
            })
        });
        let mut found = Vec::from_iter(found);
        found.sort_by_key(|it| (it.index.unwrap_or(usize::MAX), it.standing));
        found
    }

    pub fn at_hand(&self) -> Vec<Found<'_>> {
        let mut found = self.all();
        found.retain(|it| it.index == Some(self.session.index()));
        found
    }
}

fn place(inbox: Res<Inbox>, session: Res<Session>, mut studies: ResMut<Studies>) {
    if inbox.is_changed() || session.is_changed() {
        let document = session.document();
        let levels = document.levels().iter().map(|level| &**level);
        let places = inbox.placed_in(&document.head().id, levels);
        if inbox.is_changed() || places != studies.places {
            studies.places = places;
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Studying(Reported);

impl Errand for Studying {
    type Answer = Study;

    fn run(self, workshop: &Workshop) -> Study {
        Study::of(&self.0, &yard_solver(workshop), PATIENCE)
    }
}

#[derive(Component)]
struct BeingStudied;

/// One at a time, and the level at hand first.
fn study(mut commands: Commands, reports: Reports, running: Query<(), With<BeingStudied>>) {
    if !running.is_empty() {
        return;
    }
    let waiting = reports.all().into_iter();
    let waiting = waiting.filter(|it| it.study.is_none() && it.index.is_some());
    if let Some(next) = waiting.min_by_key(|it| it.index != Some(reports.session.index())) {
        let revision = next.board.revision;
        let keep = move |study, world: &mut World| {
            world.resource_mut::<Studies>().done.insert(revision, study);
        };
        start_errand(&mut commands, Studying(next.board.clone()), keep).insert(BeingStudied);
    }
}
