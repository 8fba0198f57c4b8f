//! The program being written: its history, what the parser makes of it, and when it is saved.

use bevy::prelude::*;

use crate::game::data::{Save, SavedProgress, Writing};
use crate::game::level::Stage;

use crate::robot::{Program, ProgramError};
use crate::save::Place;

pub(super) fn plugin(app: &mut App) {
    // At once, since a closed tab, Cmd+Q and a lost display allow no last frame.
    app.add_systems(Last, save.before(Writing));
}

const MOST_VERSIONS: usize = 1000;

#[derive(Clone)]
pub struct Version {
    pub text: String,
    /// In bytes.
    pub caret: usize,
}

#[derive(Resource)]
pub struct Draft {
    /// The stage's own is the next level's by the time that this is saved on leaving.
    place: Place,
    /// Never empty. Those after `current` can be redone.
    versions: Vec<Version>,
    current: usize,
    parsed: Result<Program, ProgramError>,
    is_unsaved: bool,
}

impl Draft {
    pub fn open(stage: &Stage, progress: &SavedProgress) -> Self {
        let saved = progress.programs(&stage.place());
        let text = saved.map_or(String::new(), |saved| saved.latest.clone());
        let caret = text.len();
        Self {
            place: stage.place(),
            parsed: Program::parse(&text),
            versions: vec![Version { text, caret }],
            current: 0,
            is_unsaved: false,
        }
    }

    /// An empty draft takes up the text last written for the same level, so that redrawing a field keeps it at hand.
    pub fn take_up(&mut self, earlier: &Self) {
        let (ours, theirs) = (&self.place, &earlier.place);
        let is_same_level = ours.pack == theirs.pack && ours.level == theirs.level;
        if is_same_level && self.text().is_empty() && !earlier.text().is_empty() {
            self.versions = vec![earlier.version().clone()];
            self.turn_to(0);
        }
    }

    pub fn version(&self) -> &Version {
        &self.versions[self.current]
    }

    pub fn text(&self) -> &str {
        &self.version().text
    }

    pub fn parsed(&self) -> Result<&Program, &ProgramError> {
        self.parsed.as_ref()
    }

    /// The shortest program that has solved this level, after its bytes.
    pub fn shortest<'a>(&self, progress: &'a SavedProgress) -> Option<&'a (u32, String)> {
        let saved = progress.programs(&self.place)?;
        saved.shortest.as_ref()
    }

    pub fn write(&mut self, version: Version) {
        self.versions.truncate(self.current + 1);
        if self.versions.len() == MOST_VERSIONS {
            self.versions.remove(0);
        }
        self.versions.push(version);
        self.turn_to(self.versions.len() - 1);
    }

    /// So that undoing the next edit puts the caret back where that was made.
    pub fn move_caret(&mut self, caret: usize) {
        self.versions[self.current].caret = caret;
    }

    /// The version that lies `by` edits back or forward, if there is one.
    pub fn neighbour(&self, by: isize) -> Option<usize> {
        let index = self.current.checked_add_signed(by);
        index.filter(|&index| index < self.versions.len())
    }

    pub fn turn_to(&mut self, index: usize) {
        self.current = index;
        self.parsed = Program::parse(self.text());
        self.is_unsaved = true;
    }
}

pub fn save(mut commands: Commands, mut draft: If<ResMut<Draft>>) {
    let draft = draft.0.bypass_change_detection();
    if std::mem::take(&mut draft.is_unsaved) {
        let (place, text) = (draft.place.clone(), draft.text().to_owned());
        commands.save_progress(move |progress| progress.write_program(&place, &text));
    }
}
