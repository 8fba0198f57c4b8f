//! What the player is told of a level that has changed and, once, of sidings.

use bevy::prelude::*;

use crate::game::core::{Notify, Phrase};
use crate::game::data::{Library, Save};
use crate::game::level::{Finish, Origin, Stage, Start};
use crate::score::Outcome;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_starting).add_observer(on_winning);
}

fn on_starting(start: On<Start>, mut commands: Commands, library: Library) {
    let Stage {
        origin: Origin::Pack(address),
        level,
        ..
    } = &start.0
    else {
        return;
    };
    let journey = library.journey();
    if (journey.listing(&address.source)).is_some_and(|at| journey.has_changed(at, level)) {
        commands.explain("pencil", Phrase::new("level-changed"));
    } else if level.siding {
        explain_sidings("siding-entered", &library, &mut commands);
    }
}

fn on_winning(finish: On<Finish>, mut commands: Commands, stage: Res<Stage>, library: Library) {
    if let (Outcome::Won(_), Origin::Pack(address)) = (finish.outcome, &stage.origin)
        && let Some(pack) = library.get(&address.source)
    {
        let later = pack.levels.iter().skip(address.index + 1);
        let mut branches = later.take_while(|level| !level.is_main());
        if stage.level.is_main() && branches.any(|level| level.siding) {
            explain_sidings("siding-opened", &library, &mut commands);
        }
    }
}

fn explain_sidings(id: &'static str, library: &Library, commands: &mut Commands) {
    const NAME: &str = "siding";
    if !library.progress.was_shown(NAME) {
        commands.save_progress(|progress| progress.note_shown(NAME));
        commands.explain("junction", Phrase::new(id));
    }
}
