//! Tells the page where the player is, and goes back there when the page has had to start the game again.
//!
//! The note only points: the position is in the save, and the editor's work in its recovery copy.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::core::{Dialog, Go, Launch, Screen, is_changing};
use super::data::{Save, SavedProgress, packs_are_read};
use super::editor::{Reopen, Session};
use super::platform::{Awaited, Page};
use super::screens::CarryOn;
use crate::opening::Opening;
use crate::save::Place;

pub fn plugin(app: &mut App) {
    let can_return = packs_are_read.and_then(run_once);
    // The title is passed through on the way back, and is not where the player is.
    let has_arrived = packs_are_read
        .and_then(not(is_changing))
        .and_then(not(any_with_component::<Awaited>));
    app.add_systems(Update, go_back_there.run_if(can_return))
        .add_systems(Last, note.run_if(has_arrived));
}

#[derive(Serialize, Deserialize, PartialEq)]
struct Whereabouts {
    screen: Screen,
    /// Another tab may since have looked at another.
    board: Option<Place>,
    editing: Option<Reopen>,
}

fn note(
    page: If<Res<Page>>,
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    progress: Res<SavedProgress>,
    session: Option<Res<Session>>,
    mut noted: Local<Option<(Whereabouts, bool)>>,
) {
    let here = Whereabouts {
        screen: **screen,
        board: progress.last_seen().cloned(),
        editing: session.map(|session| Reopen {
            file: session.document().path(),
            index: session.index(),
        }),
    };
    let now = (here, *screen != Screen::Title || *dialog != Dialog::None);
    if noted.as_ref() != Some(&now) {
        (page.note_whereabouts)(&serde_json::to_string(&now.0).unwrap_or_default(), now.1);
        *noted = Some(now);
    }
}

/// A note that cannot be read is another version's, and leaves the player at the title.
fn go_back_there(launch: Res<Launch>, mut commands: Commands) {
    let Opening::Return(note) = &launch.0 else {
        return;
    };
    let Ok(there) = serde_json::from_str::<Whereabouts>(note) else {
        return;
    };
    match (there.editing, there.screen) {
        (Some(reopen), _) => commands.trigger(reopen),
        (_, Screen::Play) => {
            if let Some(board) = there.board {
                commands.save_progress(move |progress| progress.look_at(&board));
            }
            commands.trigger(CarryOn);
        }
        (_, Screen::Arrival | Screen::Ending) => commands.trigger(Go::To(Screen::Map)),
        (_, Screen::Loading | Screen::Broken | Screen::Title | Screen::Editor) => {}
        (_, screen) => commands.trigger(Go::To(screen)),
    }
}
