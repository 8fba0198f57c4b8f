//! Which part of the board is in view: all of it at first, and on a large one whatever the player zooms and pans to.

use bevy::prelude::*;

use super::grid::Grid;
use crate::game::core::{Dialog, Frame, Screen};
use crate::game::input::{BoardPointer, Intent, Pinch};
use crate::game::ui::Viewport;
use crate::scene::Bounds;

pub(super) fn plugin(app: &mut App) {
    let area = Rect::new(0.0, 0.0, 1.0, 1.0);
    let is_on_top = || {
        in_state(Dialog::None).and_then(in_state(Screen::Play).or_else(in_state(Screen::Editor)))
    };
    app.insert_resource(Framing::new(area, 1, 1))
        .insert_resource(Grid {
            origin: Vec2::ZERO,
            cell: 1.0,
            rows: 1,
            columns: 1,
        })
        .init_resource::<Zoom>()
        .add_systems(Update, measure.in_set(Frame::Measure))
        .add_observer(use_keys.run_if(is_on_top()))
        .add_observer(use_mouse.run_if(is_on_top()))
        .add_observer(use_fingers.run_if(is_on_top()))
        .add_observer(|pan: On<StartPan>, mut zoom: ResMut<Zoom>| zoom.held = Some(pan.0))
        .add_observer(bring_into_view);
}

/// The room that the board on screen has. Whoever shows one sets this in [`Frame::Arrange`].
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub area: Rect,
    pub rows: usize,
    pub columns: usize,
    /// What must be in view, in cells: the board, or more, or less.
    pub shown: Rect,
    pub allows_zoom: bool,
}

impl Framing {
    pub fn new(area: Rect, rows: usize, columns: usize) -> Self {
        let shown = Rect::new(0.0, 0.0, columns as f32, rows as f32);
        Self {
            area,
            rows,
            columns,
            shown,
            allows_zoom: true,
        }
    }

    /// The side of a cell when all is in view.
    pub fn fitting_cell(&self) -> f32 {
        Bounds::between(self.shown.min, self.shown.max).cell_in(self.area.size())
    }

    /// How many steps of zoom it takes to make the cells comfortable.
    fn most_steps(&self) -> f32 {
        (COMFORTABLE_CELL / self.fitting_cell())
            .log(STEP)
            .floor()
            .max(0.0)
    }

    pub fn can_zoom(&self) -> bool {
        self.allows_zoom && self.fitting_cell() < CRAMPED_CELL
    }
}

const CRAMPED_CELL: f32 = 32.0;
const COMFORTABLE_CELL: f32 = 72.0;
/// Zoom comes in steps, since the art is drawn anew for each size.
const STEP: f32 = 1.25;

#[derive(Resource, Default)]
struct Zoom {
    steps: f32,
    /// In cells, how far the middle of the view is from the middle of all that there is to see.
    pan: Vec2,
    /// Where the mouse last had hold of the board.
    held: Option<Vec2>,
}

impl Zoom {
    fn cell(&self, framing: &Framing) -> f32 {
        framing.fitting_cell() * STEP.powf(self.steps.round())
    }

    /// What lies at `pivot` stays there.
    fn turn(&mut self, steps: f32, pivot: Vec2, framing: &Framing) {
        let (before, arm) = (self.cell(framing), pivot - framing.area.center());
        self.steps = (self.steps + steps).clamp(0.0, framing.most_steps());
        self.pan += arm / before - arm / self.cell(framing);
    }
}

/// The mouse has taken hold of the board here, and of nothing on it.
#[derive(Event)]
pub struct StartPan(pub Vec2);

/// Pans as little as will show these cells.
#[derive(Event)]
pub struct BringIntoView(pub Rect);

fn use_keys(intent: On<Intent>, mut zoom: ResMut<Zoom>, framing: Res<Framing>) {
    match *intent {
        Intent::ZoomIn if framing.can_zoom() => zoom.turn(2.0, framing.area.center(), &framing),
        Intent::ZoomOut => zoom.turn(-2.0, framing.area.center(), &framing),
        _ => {}
    }
}

fn use_mouse(
    pointer: On<BoardPointer>,
    mut zoom: ResMut<Zoom>,
    framing: Res<Framing>,
    grid: Res<Grid>,
) {
    match (*pointer, zoom.held) {
        (BoardPointer::Wheel(at, notches), _) if framing.can_zoom() => {
            zoom.turn(notches, at, &framing)
        }
        (BoardPointer::Press(at, _), _) if grid.locate(at).is_none() => zoom.held = Some(at),
        (BoardPointer::Drag(at), Some(from)) => {
            zoom.pan += (from - at) / grid.cell;
            zoom.held = Some(at);
        }
        (BoardPointer::Release, _) => zoom.held = None,
        _ => {}
    }
}

/// A finger wants larger cells than a mouse does, so this works on boards that have no buttons to zoom.
fn use_fingers(pinch: On<Pinch>, mut zoom: ResMut<Zoom>, framing: Res<Framing>) {
    if framing.allows_zoom {
        let moved = (pinch.from - pinch.to) / zoom.cell(&framing);
        zoom.pan += moved;
        zoom.turn(pinch.ratio.log(STEP), pinch.to, &framing);
    }
}

fn bring_into_view(wanted: On<BringIntoView>, mut zoom: ResMut<Zoom>, framing: Res<Framing>) {
    // With a cell to spare, so that the player sees where the cursor is going.
    let wanted = wanted.0.inflate(1.0).translate(-framing.shown.center());
    let half = framing.area.half_size() / zoom.cell(&framing);
    zoom.pan = zoom.pan.max(wanted.max - half).min(wanted.min + half);
}

fn measure(
    framing: Res<Framing>,
    viewport: Res<Viewport>,
    screen: Res<State<Screen>>,
    mut zoom: ResMut<Zoom>,
    mut grid: ResMut<Grid>,
) {
    if screen.is_changed() || !framing.allows_zoom || (framing.is_changed() && !framing.can_zoom())
    {
        *zoom = Zoom::default();
    }
    zoom.steps = zoom.steps.min(framing.most_steps());
    let cell = viewport
        .snap(zoom.cell(&framing))
        .max(1.0 / viewport.pixels_per_unit);
    let slack = (framing.shown.half_size() - framing.area.half_size() / cell).max(Vec2::ZERO);
    zoom.pan = zoom.pan.clamp(-slack, slack);
    let origin = framing.area.center() - (framing.shown.center() + zoom.pan) * cell;
    grid.set_if_neq(Grid {
        origin: origin.map(|length| viewport.snap(length)),
        cell,
        rows: framing.rows,
        columns: framing.columns,
    });
}
