//! Where the player is. Each state's entities leave with it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_state::<Dialog>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Screen {
    #[default]
    Loading,
    /// The built-in content could not be loaded.
    Broken,
    Title,
    /// One pack's line.
    Map,
    /// The way from pack to pack.
    Continent,
    Collection,
    Notebook,
    Play,
    /// The scene for a finished country.
    Arrival,
    Ending,
    /// Choosing a pack to edit.
    Packs,
    Editor,
}

/// How far the level has got.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum Phase {
    #[default]
    Playing,
    /// The player is writing their own notes under the lines.
    Marking,
    /// On the railway, laying the rails and running the train.
    Celebrating,
    Won,
    /// Asking before the review gives a retry away.
    Warning,
    Review,
    Lost,
    /// Someone else's moves are being shown.
    Watching,
}

/// What lies over the screen and takes its input.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    Pause,
    Settings,
    Controls,
    Credits,
    Daily,
    Endless,
    Shuffle,
    /// The page about the robot's language.
    Reference,
    Code,
    /// Offers a report of the player's play.
    Report,
    /// Asks before a kept pack is removed.
    Removal,
    /// Asks before quitting with progress that could not be saved.
    Unsaved,
    /// Says that the browser may clear the save.
    Keeping,
    /// The editor's, about saving.
    Question,
    Variations,
    NewLevel,
    EditorKeys,
}

/// A run condition: the game is in `state`, with no dialog over it.
pub fn on_top<S: States>(
    state: S,
) -> impl Fn(Option<Res<State<S>>>, Res<State<Dialog>>) -> bool + Clone {
    move |current, dialog| {
        *dialog.get() == Dialog::None && current.is_some_and(|current| *current.get() == state)
    }
}

/// Whether a state changes at the next chance.
pub fn is_changing(world: &World) -> bool {
    fn pending<S: bevy::state::state::FreelyMutableState>(world: &World) -> bool {
        !matches!(world.resource::<NextState<S>>(), NextState::Unchanged)
    }
    pending::<Screen>(world) || pending::<Phase>(world) || pending::<Dialog>(world)
}
