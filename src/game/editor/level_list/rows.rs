//! Keeps entries in the list for the levels in sight, however many the pack has.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::dragging::Carried;
use super::entry::{PITCH, list_entry};
use super::frame::Rows;
use crate::game::core::{Frame, Screen};
use crate::game::data::Words;
use crate::game::editor::solving::{Checks, InSight};
use crate::game::editor::state::Session;
use crate::game::ui::*;
use crate::journey::numbers;

pub(super) fn plugin(app: &mut App) {
    let systems = (scroll, fill).chain().run_if(in_state(Screen::Editor));
    app.add_systems(Update, systems.in_set(Frame::Follow));
}

/// Brings a level into sight when it is chosen, and notes which are in sight.
fn scroll(
    rows: Single<(Ref<Rows>, &ChildOf)>,
    mut positions: Query<&mut ScrollPosition>,
    session: Res<Session>,
    mut in_sight: ResMut<InSight>,
    mut last_chosen: Local<usize>,
) {
    let (rows, area) = rows.into_inner();
    let Ok(mut position) = positions.get_mut(area.parent()) else {
        return;
    };
    let (height, chosen) = (rows.window.y, session.index() as f32 * PITCH);
    let lowest = session.count() as f32 * PITCH - height;
    let mut top = position.y.min(lowest).max(0.0);
    if std::mem::replace(&mut *last_chosen, session.index()) != session.index() || rows.is_added() {
        top = top.max(chosen + PITCH - height).min(chosen);
        position.y = top;
    }
    // One more at each end, for the focus to move on to.
    let (first, last) = ((top / PITCH) as usize, ((top + height) / PITCH) as usize);
    let seen = first.saturating_sub(1)..session.count().min(last + 2);
    in_sight.set_if_neq(InSight(seen));
}

fn fill(
    mut commands: Commands,
    rows: Single<(Entity, Ref<Rows>)>,
    (session, checks): (Res<Session>, Res<Checks>),
    (in_sight, carried): (Res<InSight>, Res<Carried>),
    words: Res<Words>,
    mut last_chosen: Local<usize>,
) {
    let (list, rows) = rows.into_inner();
    let has_moved = std::mem::replace(&mut *last_chosen, session.index()) != session.index();
    let has_news = checks.is_changed() || in_sight.is_changed() || carried.is_changed();
    if !(has_moved || has_news || rows.is_added()) {
        return;
    }
    let width = rows.window.x;
    let levels = session.document().levels().iter().map(|level| &**level);
    let seen = numbers(levels)
        .enumerate()
        .take(in_sight.0.end)
        .skip(in_sight.0.start);
    let entries = seen.map(|place| list_entry(place, width, &session, &checks, &words));
    let landing = carried.0.filter(|[from, to]| from != to).map(|[from, to]| {
        let y = (to + usize::from(to > from)) as f32 * PITCH;
        let line = Rect::new(0.0, y - 2.0, width, y + 2.0);
        block().at(line).rounded(2.0).colour(BLUE)
    });
    commands.entity(list).despawn_children();
    for part in entries.chain(landing) {
        commands.queue(part.add_to(list));
    }
    commands.write_message(RequestRedraw);
}
