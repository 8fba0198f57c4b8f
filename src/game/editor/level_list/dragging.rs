//! Carrying a level to another place in the list.

use bevy::picking::pointer::{PointerId, PointerLocation, PointerPress};
use bevy::prelude::*;

use super::entry::{ListEntry, PITCH};
use super::frame::Rows;
use crate::game::core::{Frame, Screen, on_top};
use crate::game::editor::actions::{PackEdit, Request};
use crate::game::editor::state::Session;
use crate::game::ui::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Carried>()
        .add_observer(pick_up)
        .add_systems(
            Update,
            carry.run_if(on_top(Screen::Editor)).in_set(Frame::React),
        );
}

/// The index of the level that the mouse holds, and of the place that it is over. The pointer is followed here,
/// since the entry that was pressed is drawn again at once and would hear of no drag.
#[derive(Resource, Default, PartialEq)]
pub struct Carried(pub Option<[usize; 2]>);

fn pick_up(press: On<Pointer<Press>>, entries: Query<&ListEntry>, mut carried: ResMut<Carried>) {
    if let Ok(&ListEntry(index)) = entries.get(press.entity)
        && press.button == PointerButton::Primary
    {
        carried.0 = Some([index; 2]);
    }
}

fn carry(
    mut commands: Commands,
    mut carried: ResMut<Carried>,
    pointers: Query<(&PointerId, &PointerLocation, &PointerPress)>,
    rows: Single<(&ComputedNode, &UiGlobalTransform), With<Rows>>,
    session: Res<Session>,
    viewport: Res<Viewport>,
    scale: Res<UiScale>,
) {
    let mouse = pointers.iter().find(|(id, ..)| id.is_mouse());
    let (Some([from, _]), Some((_, pointer, press))) = (carried.0, mouse) else {
        return;
    };
    let (node, transform) = *rows;
    let list = Rect::from_center_size(
        transform.translation / viewport.pixels_per_unit,
        node.size() / viewport.pixels_per_unit,
    );
    let at = pointer
        .location()
        .map(|location| location.position / scale.0);
    // Beside the list, it goes back where it was.
    let at = at.filter(|at| (list.min.x..list.max.x).contains(&at.x));
    let to = at.map_or(from, |at| {
        (((at.y - list.min.y) / PITCH) as usize).min(session.count() - 1)
    });
    carried.set_if_neq(Carried(press.is_primary_pressed().then_some([from, to])));
    if carried.0.is_none() && to != from && session.index() == from {
        commands.trigger(Request::Pack(PackEdit::Shift(to as isize - from as isize)));
    }
}
