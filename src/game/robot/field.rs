//! The field, the robot and its trail.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::ride::{Bumped, Ride, Speed};
use super::{RIM, Survey, halves};
use crate::game::Frame;
use crate::game::art::Picture;
use crate::game::play::{Celebration, kerb};
use crate::game::saving::SavedSettings;
use crate::game::sound::Effect;
use crate::game::state::{Phase, Screen};
use crate::game::theme::*;
use crate::game::words::Words;
use crate::robot::{Cell, Field, SIDE, Tile, Verdict};

pub(super) fn plugin(app: &mut App) {
    let reframed = resource_changed::<Framing>;
    let moved = reframed.or_eager(resource_exists_and_changed::<Ride>);
    app.insert_resource(WHOLE)
        .add_systems(
            Update,
            (
                frame.after(Frame::React).before(Frame::Draw),
                view(Screen::Play, Layer::Ground, reframed, ground),
                view(Screen::Play, Layer::Track, moved, trail),
                view(Screen::Play, Layer::Pieces, reframed, pieces),
                view(Phase::Celebrating, Layer::Marks, never, ripple),
                (press_pads, steer_robot).in_set(Frame::Animate),
            )
                .run_if(resource_exists::<Survey>),
        )
        .add_systems(
            OnEnter(Phase::Celebrating),
            celebrate.run_if(resource_exists::<Survey>),
        )
        .add_observer(|_: On<Bumped>, mut robot: Single<&mut Robot>| {
            robot.seen = robot.goal + robot.facing * Vec2::NEG_Y * 0.3;
        });
}

/// The square of cells in view.
#[derive(Resource, Clone, Copy, PartialEq)]
struct Framing {
    corner: Cell,
    side: usize,
}

const WHOLE: Framing = Framing {
    corner: Cell { row: 0, column: 0 },
    side: SIDE,
};
/// The sides that a close-up can have. A wider one would gain too little on the whole field.
const CLOSE_UPS: std::ops::Range<usize> = 9..20;

impl Framing {
    /// A close-up of all that is not bare ground. It never reaches the field's edge, so a kerb always means that.
    fn close_up(field: &Field) -> Option<Self> {
        let is_used = |&cell: &Cell| field.tile(cell) != Tile::Free || cell == field.start().cell;
        let used = Cell::all().filter(is_used);
        let places = used.map(|cell| IVec2::new(cell.column as i32, cell.row as i32));
        let bounds = places.fold(IRect::EMPTY, |bounds, place| bounds.union_point(place));
        let side = (bounds.size().max_element() + 3).max(CLOSE_UPS.start as i32);
        let corner = bounds.min - (side - 1 - bounds.size()) / 2;
        let is_inland = corner.min_element() > 0 && corner.max_element() + side < SIDE as i32;
        let (row, column, side) = (corner.y as usize, corner.x as usize, side as usize);
        let corner = Cell { row, column };
        (is_inland && CLOSE_UPS.contains(&side)).then_some(Self { corner, side })
    }

    fn contains(&self, cell: Cell) -> bool {
        let covers = |first: usize, place| (first..first + self.side).contains(&place);
        covers(self.corner.row, cell.row) && covers(self.corner.column, cell.column)
    }
}

/// A robot that strays from the close-up brings the whole field into view.
fn frame(mut framing: ResMut<Framing>, survey: Res<Survey>, ride: Res<Ride>) {
    if ride.is_changed() {
        let visited = || (ride.trail.iter().flatten().copied()).chain([ride.pose().cell]);
        let close_up = Framing::close_up(&survey.level.field)
            .filter(|close_up| visited().all(|cell| close_up.contains(cell)));
        framing.set_if_neq(close_up.unwrap_or(WHOLE));
    }
}

/// The field, and where it lies.
#[derive(SystemParam)]
struct Plot<'w> {
    survey: Res<'w, Survey>,
    framing: Res<'w, Framing>,
    viewport: Res<'w, Viewport>,
}

impl Plot<'_> {
    fn grid(&self) -> Grid {
        // A hair to spare, so that rounding cannot cost every cell a pixel.
        let (area, side) = (
            halves(&self.viewport).0.inflate(0.1 - RIM),
            self.framing.side,
        );
        Grid::fit(area, side, side, &self.viewport)
    }

    fn square(&self, cell: Cell) -> Rect {
        let (grid, corner) = (self.grid(), self.framing.corner);
        let away = (in_cells(cell) - in_cells(corner)) * grid.cell;
        grid.square(0, 0).translate(away)
    }
}

fn in_cells(cell: Cell) -> Vec2 {
    Vec2::new(cell.column as f32, cell.row as f32)
}

const SOIL: Color = Color::srgb_u8(0x33, 0x45, 0x4f);

fn ground(plot: Plot, words: Res<Words>) -> Element {
    let (grid, is_whole) = (plot.grid(), *plot.framing == WHOLE);
    // In a close-up the ground and its lines run on past the last cell.
    let (area, ends) = match is_whole {
        true => (grid.bounds(), 1),
        false => (halves(&plot.viewport).0, 0),
    };
    let hair = 1.0 / plot.viewport.pixels_per_unit;
    let lines = (ends..=grid.rows - ends).flat_map(|line| {
        let at = grid.origin + line as f32 * grid.cell;
        // Every fifth line is brighter, for counting steps.
        let lift = if is_whole && line % 5 == 0 { 0.1 } else { 0.03 };
        [
            Rect::new(at.x, area.min.y, at.x + hair, area.max.y),
            Rect::new(area.min.x, at.y, area.max.x, at.y + hair),
        ]
        .map(|line| block().at(line).colour(SOIL.lighter(lift)))
    });
    let caption = (!is_whole).then(|| {
        let text = label(words.get("survey-close-up"), 13.0, CREAM);
        let text = row(0.0).padded(8.0, 1.0).colour(SOIL).child(text);
        let foot = Rect::new(area.min.x, area.max.y - 26.0, area.max.x, area.max.y);
        row(0.0).at(foot).child(text)
    });
    block()
        .fill()
        .children(is_whole.then(|| kerb(&grid)))
        .child(block().at(area).rounded(9.0).colour(SOIL))
        .children(lines)
        .children(caption)
}

fn trail(plot: Plot, ride: Res<Ride>) -> Element {
    let half = plot.grid().cell * 0.13;
    let stretches = ride.trail.iter().map(|ends| {
        let [from, to] = ends.map(|cell| plot.square(cell).center());
        let place = Rect::from_corners(from, to).inflate(half);
        block().at(place).rounded(half).colour(YELLOW)
    });
    let blame = match ride.verdict() {
        Some(Verdict::SteppedOnGrey(cell)) => Some(plot.square(cell).inflate(half * 2.0)),
        _ => None,
    };
    let blame = blame.map(|place| block().at(place).rounded(place.width()).colour(CORAL));
    block().fill().children(stretches).children(blame)
}

#[derive(Component)]
struct Pad(Cell);

/// Where the robot is seen and where it is, in cells, and which way it is seen to face.
#[derive(Component)]
struct Robot {
    seen: Vec2,
    goal: Vec2,
    facing: Rot2,
}

fn facing(ride: &Ride) -> Rot2 {
    Rot2::degrees(90.0 * f32::from(ride.pose().heading as u8))
}

fn pieces(plot: Plot, ride: Res<Ride>) -> Element {
    // Pads leave a little room between them for the trail.
    let inset = plot.viewport.snap(plot.grid().cell * 0.06);
    let tiles = Cell::all().filter_map(|cell| {
        let place = plot.square(cell);
        match plot.survey.level.field.tile(cell) {
            Tile::Free => None,
            Tile::Wall => Some(picture("survey/wall").at(place)),
            Tile::Grey => Some(picture("survey/pad-grey").at(place.inflate(-inset))),
            Tile::White => Some(
                picture("survey/pad-white")
                    .at(place.inflate(-inset))
                    .with(Pad(cell)),
            ),
        }
    });
    let (seen, facing) = (in_cells(ride.pose().cell), facing(&ride));
    // On a whole field the robot is drawn larger than its cell, to be found at a glance.
    let extra = ((30.0 - plot.grid().cell) / 2.0).max(0.0);
    let robot = picture("survey/robot")
        .at(plot.square(WHOLE.corner).inflate(extra))
        .with(Robot {
            seen,
            goal: seen,
            facing,
        });
    block().fill().children(tiles).child(robot)
}

fn press_pads(ride: Res<Ride>, mut pads: Query<(&Pad, &mut Picture)>) {
    for (&Pad(cell), mut picture) in &mut pads {
        let name = match ride.run().is_some_and(|run| run.is_pressed(cell)) {
            true => "survey/pad-pressed",
            false => "survey/pad-white",
        };
        if picture.name != name {
            picture.name = name.into();
        }
    }
}

/// The sprite chases the robot, faster at a faster speed. A [`Motion`] would start afresh at every command.
fn steer_robot(
    robot: Single<(&mut Robot, &mut UiTransform)>,
    plot: Plot,
    ride: Res<Ride>,
    speed: Res<Speed>,
    settings: Res<SavedSettings>,
    time: Res<Time<Real>>,
    mut frames: MessageWriter<RequestRedraw>,
) {
    let (mut robot, mut transform) = robot.into_inner();
    let (goal, heading) = (in_cells(ride.pose().cell), facing(&ride));
    let eagerness = (speed.commands_a_second() * 3.0).max(24.0);
    let share = 1.0 - (-eagerness * time.delta_secs().min(0.05)).exp();
    let is_there = robot.seen.distance(goal) + robot.facing.angle_to(heading).abs() < 0.02;
    let (seen, facing) = if is_there || settings.reduced_motion {
        (goal, heading)
    } else {
        frames.write(RequestRedraw);
        let turned = robot.facing.slerp(heading, share).normalize();
        (robot.seen.lerp(goal, share), turned)
    };
    *robot = Robot { seen, goal, facing };
    let shift = seen * plot.grid().cell;
    transform.set_if_neq(UiTransform {
        translation: Val2::px(shift.x, shift.y),
        ..UiTransform::from_rotation(facing)
    });
}

/// How long the stars take to spread from the robot to the furthest pad, in seconds.
const SPREADING: f32 = 0.7;

fn celebrate(mut commands: Commands) {
    let celebration = Celebration {
        seconds: SPREADING + 0.8,
        sounds: vec![(0.0, Effect::Select), (0.2, Effect::Rails)],
    };
    celebration.begin(&mut commands);
}

fn ripple(plot: Plot, ride: Res<Ride>) -> Element {
    let field = &plot.survey.level.field;
    let distance = |pad| in_cells(pad).distance(in_cells(ride.pose().cell));
    let furthest = field.pads().map(distance).fold(1.0, f32::max);
    let stars = field.pads().map(|pad| {
        let delay = 0.2 + SPREADING * distance(pad) / furthest;
        let puff = Motion::new(Tween::Puff, 0.5).after(delay);
        picture("icons/star").at(plot.square(pad)).with(puff)
    });
    block().fill().children(stars)
}
