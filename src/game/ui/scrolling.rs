//! Lists that are longer than their place.

use bevy::input_focus::InputFocus;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb};
use bevy::window::RequestRedraw;

use super::element::{Element, block, column};
use super::palette::SLATE;
use crate::game::core::{Dialog, Frame, Screen};

pub(super) fn plugin(app: &mut App) {
    let forget = |mut positions: ResMut<Positions>| positions.clear();
    let forget_dialog = |mut positions: ResMut<Positions>| {
        positions.remove("dialog");
    };
    app.init_resource::<Positions>()
        .add_systems(
            Update,
            (
                remember,
                forget.run_if(state_changed::<Screen>),
                forget_dialog.run_if(state_changed::<Dialog>),
            )
                .chain()
                .in_set(Frame::React),
        )
        .add_systems(
            PostUpdate,
            (reveal_focus, hide_idle_bars).after(UiSystems::Layout),
        );
}

/// How far each list was scrolled, so that drawing it again does not move it.
#[derive(Resource, Default, Deref, DerefMut)]
struct Positions(HashMap<&'static str, Vec2>);

#[derive(Component)]
struct List(&'static str);

const BAR: f32 = 6.0;

/// Shows as much of `content` as there is room for, and the rest by the wheel, a bar or the focus.
pub fn scrolling(name: &'static str, content: Element) -> Element {
    scrolling_from(name, 0.0, content)
}

/// As [`scrolling`], but when its screen opens it is scrolled this far down.
pub fn scrolling_from(name: &'static str, top: f32, content: Element) -> Element {
    let area = column(0.0)
        .aligned(AlignItems::Stretch)
        .style(|node| {
            (node.overflow, node.justify_content) = (Overflow::scroll_y(), JustifyContent::Start);
            (node.flex_grow, node.min_height) = (1.0, px(0));
        })
        .solid()
        .on_spawn(move |area| {
            let position = area.resource::<Positions>().get(name).copied();
            area.insert((
                ScrollArea,
                List(name),
                ScrollPosition(position.unwrap_or(Vec2::Y * top)),
            ));
        })
        .child(content.style(|node| node.flex_shrink = 0.0));
    let bar = block()
        .style(|node| {
            (node.position_type, node.width) = (PositionType::Absolute, px(BAR));
            (node.top, node.bottom, node.right) = (px(0), px(0), px(-BAR));
        })
        .solid()
        .on_spawn(attach_bar);
    column(0.0)
        .aligned(AlignItems::Stretch)
        .style(|node| node.min_height = px(0))
        .child(area)
        .child(bar)
}

fn attach_bar(bar: &mut EntityWorldMut) {
    let frame = bar.get::<ChildOf>().map(ChildOf::parent);
    let area = frame.and_then(|frame| bar.world().get::<Children>(frame)?.first().copied());
    if let Some(area) = area {
        let thumb = ScrollbarThumb {
            border_radius: BorderRadius::all(px(BAR / 2.0)),
            ..default()
        };
        let colour = BackgroundColor(SLATE.with_alpha(0.6));
        bar.insert((
            Scrollbar::new(area, ControlOrientation::Vertical, 24.0),
            Visibility::Hidden,
        ))
        .with_child((thumb, colour, Pickable::default()));
    }
}

fn remember(lists: Query<(&List, &ScrollPosition)>, mut positions: ResMut<Positions>) {
    positions.extend(lists.iter().map(|(list, position)| (list.0, position.0)));
}

/// The keys take the list along. A view that is only drawn again keeps its focus, and stays where it was scrolled to.
fn reveal_focus(
    mut commands: Commands,
    focus: Res<InputFocus>,
    screen: Res<State<Screen>>,
    dialog: Res<State<Dialog>>,
    names: Query<&Name>,
    mut last: Local<Option<Name>>,
) {
    if screen.is_changed() || dialog.is_changed() {
        *last = None;
    }
    let Some(entity) = focus.get().filter(|_| focus.is_changed()) else {
        return;
    };
    let name = names.get(entity).ok().cloned();
    if std::mem::replace(&mut *last, name) != *last || last.is_none() {
        commands.trigger(ScrollIntoView { entity });
        commands.write_message(RequestRedraw);
    }
}

fn hide_idle_bars(mut bars: Query<(&Scrollbar, &mut Visibility)>, areas: Query<&ComputedNode>) {
    for (bar, mut visibility) in &mut bars {
        let overflows = |area: &ComputedNode| area.content_size().y > area.size().y + 1.0;
        visibility.set_if_neq(match areas.get(bar.target).is_ok_and(overflows) {
            true => Visibility::Inherited,
            false => Visibility::Hidden,
        });
    }
}
