//! The field, the robot and its trail.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::hints::Hints;
use super::in_play::InPlay;
use super::layout::Plan;
use super::playback::{Bumped, Playback, Speed};
use crate::game::art::Picture;
use crate::game::core::{Frame, Phase, Screen};
use crate::game::data::{SavedSettings, Words};
use crate::game::level::{Celebration, Stage};
use crate::game::ui::*;
use crate::game::world::*;
use crate::robot::{self, Cell, Field, PathPiece, SIDE, Tile, Verdict};
use crate::scene::{Bounds, EDGE_DEPTH, survey};
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let reframed = resource_changed::<CloseUp>;
    let hinted = resource_exists_and_changed::<Hints>;
    let restyled = when(|stage: &Stage| stage.country.clone());
    let moved = resource_exists_and_changed::<Playback>;
    app.insert_resource(WHOLE)
        .add_systems(
            Update,
            (
                (frame, arrange).chain().in_set(Frame::Arrange),
                view(
                    Screen::Play,
                    Depth::Ground,
                    reframed.or_eager(restyled),
                    ground,
                ),
                view(Screen::Play, Depth::Track, moved, trail),
                view(
                    Screen::Play,
                    Depth::Pieces,
                    reframed.or_eager(hinted),
                    pieces,
                ),
                view(
                    Screen::Play,
                    Layer::Backing,
                    reframed.or_eager(resource_changed::<Grid>),
                    caption,
                ),
                view(Phase::Celebrating, Depth::Marks, never, ripple),
                (press_pads, steer_robot).in_set(Frame::Follow),
            )
                .run_if(resource_exists::<InPlay>),
        )
        .add_systems(
            OnEnter(Phase::Celebrating),
            celebrate.run_if(resource_exists::<InPlay>),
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

    fn cells(&self) -> Bounds {
        Bounds::cells(self.corner.row, self.corner.column, self.side, self.side)
    }

    fn contains(&self, cell: Cell) -> bool {
        let covers = |first: usize, place| (first..first + self.side).contains(&place);
        covers(self.corner.row, cell.row) && covers(self.corner.column, cell.column)
    }
}

/// A robot or a hint that strays from the close-up brings the whole field into view.
fn frame(
    mut shown: ResMut<CloseUp>,
    level: Res<InPlay>,
    playback: Res<Playback>,
    hints: Res<Hints>,
) {
    if playback.is_changed() || hints.is_changed() {
        let hinted = hints.path().map_or(&[][..], |piece| &piece.cells);
        let walked = || playback.trail.iter().flatten();
        let visited = || (walked().chain(hinted).copied()).chain([playback.pose().cell]);
        let close_up = CloseUp::of(&level.field)
            .filter(|close_up| visited().all(|cell| close_up.contains(cell)));
        shown.set_if_neq(close_up.unwrap_or(WHOLE));
    }
}

/// The height of the words under a close-up.
const CAPTION: f32 = 16.0;

fn arrange(
    close_up: Res<CloseUp>,
    viewport: Res<Viewport>,
    hints: Res<Hints>,
    mut framing: ResMut<Framing>,
) {
    let mut area = Plan::new(&viewport, &hints).field;
    if *close_up != WHOLE {
        area.max.y -= CAPTION;
    }
    let shown = close_up.cells().grown(EDGE_DEPTH).into();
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

fn ground(close_up: Res<CloseUp>, stage: Res<Stage>) -> Figure {
    let rim = plate(
        INK.with_alpha(0.3),
        close_up.cells().grown(0.12).into(),
        0.15,
    );
    group()
        .children((*close_up != WHOLE).then_some(rim))
        .child(figures(survey::ground(&stage.country, close_up.cells())))
}

fn caption(close_up: Res<CloseUp>, grid: Res<Grid>, words: Res<Words>) -> Element {
    let area = grid.place(close_up.cells().into());
    let text = label_within(
        &words.get("survey-close-up"),
        [9.0, 12.0],
        area.width() - 20.0,
        CREAM,
    );
    let text = row(0.0)
        .padded(8.0, 1.0)
        .rounded(6.0)
        .colour(INK.with_alpha(0.8))
        .child(text);
    let foot = Rect::new(
        area.min.x,
        area.max.y + 2.0,
        area.max.x,
        area.max.y + 2.0 + CAPTION,
    );
    row(0.0)
        .at(foot)
        .children((*close_up != WHOLE).then_some(text))
}

/// A line from the middle of one cell to that of another in its row or column.
fn stretch(ends: [Cell; 2], colour: Color, width: f32) -> Figure {
    let [from, to] = ends.map(|cell| place_of(cell).center());
    patch(colour, Rect::from_corners(from, to).inflate(width / 2.0))
}

/// The piece of the path that a hint is about: from a dot, to an arrow that faces as the robot then does.
fn hinted_path(piece: &PathPiece) -> Figure {
    let line = |colour, width| {
        let steps = piece.cells.windows(2);
        group().children(steps.map(|step| stretch([step[0], step[1]], colour, width)))
    };
    let dot = |cell, colour, side| plate(colour, square(place_of(cell).center(), side), side / 2.0);
    let arrow = sprite(
        "icons/arrow-right",
        square(place_of(piece.end.cell).center(), 0.56),
    );
    group()
        .child(line(INK, 0.3))
        .child(dot(piece.start.cell, INK, 0.56))
        .child(dot(piece.end.cell, INK, 0.84))
        .child(line(BLUE, 0.18))
        .child(dot(piece.start.cell, BLUE, 0.44))
        .child(dot(piece.end.cell, BLUE, 0.72))
        .child(
            arrow
                .tinted(Color::WHITE)
                .turned(facing(piece.end).as_degrees() - 90.0),
        )
}

fn trail(playback: Res<Playback>) -> Figure {
    const WIDTH: f32 = 0.26;
    let stretches = (playback.trail.iter()).map(|&ends| stretch(ends, YELLOW, WIDTH));
    let blame = match playback.verdict() {
        Some(Verdict::SteppedOnGrey(cell)) => Some(place_of(cell).inflate(WIDTH)),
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

fn facing(pose: robot::Pose) -> Rot2 {
    Rot2::degrees(90.0 * f32::from(pose.heading as u8))
}

fn pieces(
    level: Res<InPlay>,
    close_up: Res<CloseUp>,
    playback: Res<Playback>,
    hints: Res<Hints>,
) -> Figure {
    let tiles = survey::tiles(&level.field, level.grey);
    let tiles = tiles.map(|(cell, tile)| match level.field.tile(cell) {
        Tile::White => figure(tile).with(Pad(cell)),
        _ => figure(tile),
    });
    let (seen, facing) = (in_cells(playback.pose().cell), facing(playback.pose()));
    let robot = figure(survey::robot(playback.pose().cell, close_up.side)).with(Robot {
        seen,
        goal: seen,
        facing,
    });
    let hinted = hints.path().map(hinted_path);
    group().children(tiles).children(hinted).child(robot)
}

fn press_pads(playback: Res<Playback>, mut pads: Query<(&Pad, &mut Picture)>) {
    for (&Pad(cell), mut picture) in &mut pads {
        let is_pressed = playback.run().is_some_and(|run| run.is_pressed(cell));
        picture.set_if_neq(Picture::new(survey::white_pad(is_pressed)));
    }
}

/// The sprite chases the robot, faster at a faster speed. A [`Motion`] would start afresh at every command.
fn steer_robot(
    robot: Single<(&mut Robot, &mut Spot, &mut Heading)>,
    playback: Res<Playback>,
    speed: Res<Speed>,
    settings: Res<SavedSettings>,
    time: Res<Time<Real>>,
    mut frames: MessageWriter<RequestRedraw>,
) {
    let (mut robot, mut spot, mut turn) = robot.into_inner();
    let (goal, heading) = (in_cells(playback.pose().cell), facing(playback.pose()));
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

fn ripple(level: Res<InPlay>, playback: Res<Playback>) -> Figure {
    let field = &level.field;
    let distance = |pad| in_cells(pad).distance(in_cells(playback.pose().cell));
    let furthest = field.pads().map(distance).fold(1.0, f32::max);
    let stars = field.pads().map(|pad| {
        let delay = 0.2 + SPREADING * distance(pad) / furthest;
        let puff = Motion::new(Tween::Puff, 0.5).after(delay);
        sprite("icons/star", place_of(pad)).with(puff)
    });
    group().children(stars)
}
