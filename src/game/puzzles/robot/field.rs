//! The field, the robot and its trail.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::layout::{RIM, halves};
use super::ride::{Bumped, Ride, Speed};
use super::survey::Survey;
use crate::game::art::Picture;
use crate::game::core::{Frame, Phase, Screen};
use crate::game::data::{SavedSettings, Words};
use crate::game::level::Celebration;
use crate::game::ui::*;
use crate::game::world::*;
use crate::robot::{Cell, Field, SIDE, Tile, Verdict};
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let reframed = resource_changed::<CloseUp>;
    let moved = resource_exists_and_changed::<Ride>;
    app.insert_resource(WHOLE)
        .add_systems(
            Update,
            (
                (frame, arrange).chain().in_set(Frame::Arrange),
                view(Screen::Play, Depth::Ground, reframed, ground),
                view(Screen::Play, Depth::Track, moved, trail),
                view(Screen::Play, Depth::Pieces, reframed, pieces),
                view(Screen::Play, Layer::Backing, reframed, caption),
                view(Phase::Celebrating, Depth::Marks, never, ripple),
                (press_pads, steer_robot).in_set(Frame::Follow),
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
struct CloseUp {
    corner: Cell,
    side: usize,
}

const WHOLE: CloseUp = CloseUp {
    corner: Cell { row: 0, column: 0 },
    side: SIDE,
};
/// The sides that a close-up can have. A wider one would gain too little on the whole field.
const CLOSE_UPS: std::ops::Range<usize> = 9..20;

impl CloseUp {
    /// A close-up of all that is not bare ground. It never reaches the field's edge, so a kerb always means that.
    fn of(field: &Field) -> Option<Self> {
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

    fn cells(&self) -> Rect {
        cells(self.corner.row, self.corner.column, self.side, self.side)
    }

    fn contains(&self, cell: Cell) -> bool {
        let covers = |first: usize, place| (first..first + self.side).contains(&place);
        covers(self.corner.row, cell.row) && covers(self.corner.column, cell.column)
    }
}

/// A robot that strays from the close-up brings the whole field into view.
fn frame(mut shown: ResMut<CloseUp>, survey: Res<Survey>, ride: Res<Ride>) {
    if ride.is_changed() {
        let visited = || (ride.trail.iter().flatten().copied()).chain([ride.pose().cell]);
        let close_up = CloseUp::of(&survey.level.field)
            .filter(|close_up| visited().all(|cell| close_up.contains(cell)));
        shown.set_if_neq(close_up.unwrap_or(WHOLE));
    }
}

fn arrange(close_up: Res<CloseUp>, viewport: Res<Viewport>, mut framing: ResMut<Framing>) {
    let area = halves(&viewport).0.inflate(-RIM);
    let shown = close_up.cells();
    framing.set_if_neq(Framing {
        shown,
        allows_zoom: false,
        ..Framing::new(area, SIDE, SIDE)
    });
}

fn place_of(cell: Cell) -> Rect {
    cells(cell.row, cell.column, 1, 1)
}

fn in_cells(cell: Cell) -> Vec2 {
    Vec2::new(cell.column as f32, cell.row as f32)
}

const SOIL: Color = Color::srgb_u8(0x33, 0x45, 0x4f);

fn ground(close_up: Res<CloseUp>) -> Figure {
    let (board, is_whole) = (close_up.cells(), *close_up == WHOLE);
    // In a close-up the ground and its lines run on past the last cell.
    let (area, ends) = match is_whole {
        true => (board, 1),
        false => (board.inflate(0.2), 0),
    };
    let hair = close_up.side as f32 / 450.0;
    let lines = (ends..=close_up.side - ends).flat_map(|line| {
        let at = board.min + line as f32;
        // Every fifth line is brighter, for counting steps.
        let lift = if is_whole && line % 5 == 0 { 0.1 } else { 0.03 };
        [
            Rect::new(at.x, area.min.y, at.x + hair, area.max.y),
            Rect::new(area.min.x, at.y, area.max.x, at.y + hair),
        ]
        .map(|line| patch(SOIL.lighter(lift), line))
    });
    group()
        .children(is_whole.then(|| kerb(board, 0.45)))
        .child(plate(SOIL, area, 0.25))
        .children(lines)
}

fn caption(close_up: Res<CloseUp>, viewport: Res<Viewport>, words: Res<Words>) -> Element {
    let area = halves(&viewport).0;
    let text = label(words.get("survey-close-up"), 13.0, CREAM);
    let text = row(0.0).padded(8.0, 1.0).colour(SOIL).child(text);
    let foot = Rect::new(area.min.x, area.max.y - 30.0, area.max.x, area.max.y);
    row(0.0)
        .at(foot)
        .children((*close_up != WHOLE).then_some(text))
}

fn trail(ride: Res<Ride>) -> Figure {
    const HALF: f32 = 0.13;
    let stretches = ride.trail.iter().map(|ends| {
        let [from, to] = ends.map(|cell| place_of(cell).center());
        patch(YELLOW, Rect::from_corners(from, to).inflate(HALF))
    });
    let blame = match ride.verdict() {
        Some(Verdict::SteppedOnGrey(cell)) => Some(place_of(cell).inflate(HALF * 2.0)),
        _ => None,
    };
    let blame = blame.map(|place| plate(CORAL, place, place.width()));
    group().children(stretches).children(blame)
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

fn pieces(survey: Res<Survey>, close_up: Res<CloseUp>, ride: Res<Ride>) -> Figure {
    let tiles = Cell::all().filter_map(|cell| {
        // Pads leave a little room between them for the trail.
        let pad = place_of(cell).inflate(-0.06);
        match survey.level.field.tile(cell) {
            Tile::Free => None,
            Tile::Wall => Some(sprite("survey/wall", place_of(cell))),
            Tile::Grey => Some(sprite("survey/pad-grey", pad)),
            Tile::White => Some(sprite("survey/pad-white", pad).with(Pad(cell))),
        }
    });
    let (seen, facing) = (in_cells(ride.pose().cell), facing(&ride));
    // On a whole field the robot is drawn larger than its cell, to be found at a glance.
    let side = (close_up.side as f32 / 17.0).max(1.0);
    let robot = sprite("survey/robot", square(seen + 0.5, side)).with(Robot {
        seen,
        goal: seen,
        facing,
    });
    group().children(tiles).child(robot)
}

fn press_pads(ride: Res<Ride>, mut pads: Query<(&Pad, &mut Picture)>) {
    for (&Pad(cell), mut picture) in &mut pads {
        picture.set_if_neq(Picture::new(
            match ride.run().is_some_and(|run| run.is_pressed(cell)) {
                true => "survey/pad-pressed",
                false => "survey/pad-white",
            },
        ));
    }
}

/// The sprite chases the robot, faster at a faster speed. A [`Motion`] would start afresh at every command.
fn steer_robot(
    robot: Single<(&mut Robot, &mut Spot, &mut Heading)>,
    ride: Res<Ride>,
    speed: Res<Speed>,
    settings: Res<SavedSettings>,
    time: Res<Time<Real>>,
    mut frames: MessageWriter<RequestRedraw>,
) {
    let (mut robot, mut spot, mut turn) = robot.into_inner();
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
    spot.set_if_neq(Spot(seen + 0.5));
    turn.0 = facing.as_degrees();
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

fn ripple(survey: Res<Survey>, ride: Res<Ride>) -> Figure {
    let field = &survey.level.field;
    let distance = |pad| in_cells(pad).distance(in_cells(ride.pose().cell));
    let furthest = field.pads().map(distance).fold(1.0, f32::max);
    let stars = field.pads().map(|pad| {
        let delay = 0.2 + SPREADING * distance(pad) / furthest;
        let puff = Motion::new(Tween::Puff, 0.5).after(delay);
        sprite("icons/star", place_of(pad)).with(puff)
    });
    group().children(stars)
}
