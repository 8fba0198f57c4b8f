//! The player's own marks: a cross on a line, and a number under it. Nothing checks them, and undo leaves them.

use bevy::prelude::*;

use crate::game::core::{Go, Phase, Phrase, Screen, Sound, on_top};
use crate::game::data::{Save, SavedProgress, Words};
use crate::game::input::{BoardPointer, Intent, KeyPress, Keys};
use crate::game::level::{
    AttemptBegan, Banner, Origin, Stage, main_tool, small_tool, tool, toolbar,
};
use crate::game::puzzles::railway::controls::Selection;
use crate::game::puzzles::railway::shown::Shown;
use crate::game::puzzles::railway::sprites::strip;
use crate::game::ui::*;
use crate::game::world::{BringIntoView, Grid};
use crate::railway::{Board, Column};
use crate::save::Marks;
use crate::scene::mark_slot;
use crate::sounds::Effect;

pub(super) fn plugin(app: &mut App) {
    let has_pencil = |phase| on_top(phase).and_then(resource_exists::<Pencil>);
    let put_down = |mut commands: Commands| commands.remove_resource::<Pencil>();
    let explain = |mut banner: ResMut<Banner>| banner.0 = Some(Phrase::new("mark-help"));
    let hush = |mut banner: ResMut<Banner>| banner.0 = None;
    app.add_systems(OnExit(Screen::Play), put_down)
        .add_systems(OnEnter(Phase::Playing), save)
        .add_systems(OnEnter(Phase::Marking), explain)
        .add_systems(OnExit(Phase::Marking), hush)
        .add_systems(
            Update,
            view(Phase::Marking, Layer::Interface, Keys::have_changed, bar),
        )
        .add_observer(
            bring_out.run_if(resource_exists::<Shown>.and_then(not(resource_exists::<Pencil>))),
        )
        .add_observer(pick_up.run_if(has_pencil(Phase::Playing)))
        .add_observer(use_keys.run_if(has_pencil(Phase::Marking)))
        .add_observer(type_number.run_if(has_pencil(Phase::Marking)))
        .add_observer(
            use_mouse.run_if(has_pencil(Phase::Playing).or_else(has_pencil(Phase::Marking))),
        )
        .add_observer(write);
}

#[derive(Resource)]
pub struct Pencil {
    pub marks: Marks,
    /// The line that it is on.
    pub line: Column,
    /// Whether a digit adds to the number, as opposed to starting another.
    is_typing: bool,
}

/// The lines that take marks: where there are trains, their tracks.
pub fn markable(board: &Board) -> Vec<Column> {
    match board.has_trains() {
        true => board.tracks().to_vec(),
        false => board.lines().collect(),
    }
}

/// Where a line's marks lie, in cells.
pub fn slot(board: &Board, line: Column) -> Rect {
    mark_slot(board, line).into()
}

/// In interface units: the least height of the place where a finger finds a line's marks.
const FINGER: f32 = 52.0;

#[derive(Event, Clone, Copy, Debug)]
enum Stroke {
    Cross,
    More,
    Less,
    Digit(u32),
    RubOut,
}

const LARGEST: u32 = 999;

fn bring_out(
    _: On<AttemptBegan>,
    mut commands: Commands,
    stage: Res<Stage>,
    progress: Res<SavedProgress>,
) {
    let is_trial = matches!(stage.origin, Origin::Editor);
    let left = progress.unfinished(&stage.place()).filter(|_| !is_trial);
    commands.insert_resource(Pencil {
        marks: left.map(|left| left.marks.clone()).unwrap_or_default(),
        line: Column(0),
        is_typing: false,
    });
}

/// Also whenever play goes on, since a win clears the save but leaves the marks on screen for another try.
fn save(mut commands: Commands, pencil: If<Res<Pencil>>, stage: Res<Stage>) {
    let (place, marks) = (stage.place(), pencil.marks.clone());
    commands
        .save_progress(move |progress| progress.edit_unfinished(&place, |left| left.marks = marks));
}

impl Pencil {
    fn go_to(&mut self, line: Option<Column>) {
        (self.line, self.is_typing) = (line.unwrap_or(self.line), false);
    }
}

fn pick_up(
    intent: On<Intent>,
    mut commands: Commands,
    mut pencil: ResMut<Pencil>,
    board: Res<Shown>,
    selection: Res<Selection>,
) {
    if *intent == Intent::Mark {
        let distance = |line: &Column| line.0.abs_diff(selection.cursor().column);
        pencil.go_to(markable(&board).into_iter().min_by_key(distance));
        commands.set_state(Phase::Marking);
    }
}

fn use_keys(
    intent: On<Intent>,
    mut commands: Commands,
    mut pencil: ResMut<Pencil>,
    board: Res<Shown>,
) {
    let (mut lines, now) = (markable(&board).into_iter(), pencil.line);
    match *intent {
        Intent::Left => pencil.go_to(lines.rfind(|&line| line < now)),
        Intent::Right => pencil.go_to(lines.find(|&line| line > now)),
        Intent::Up => commands.trigger(Stroke::More),
        Intent::Down => commands.trigger(Stroke::Less),
        Intent::Select => commands.trigger(Stroke::Cross),
        Intent::Mark | Intent::Confirm => commands.set_state(Phase::Playing),
        _ => return,
    }
    commands.trigger(BringIntoView(slot(&board, pencil.line)));
}

fn type_number(key: On<KeyPress>, mut commands: Commands) {
    match (key.name.as_str(), key.name.parse()) {
        ("Backspace" | "Delete", _) => commands.trigger(Stroke::RubOut),
        (_, Ok(digit)) => commands.trigger(Stroke::Digit(digit)),
        _ => {}
    }
}

/// A click under a line puts the pencil there, and a second one crosses the line out. So does a right click. Once the
/// pencil is out, the whole line takes those clicks.
fn use_mouse(
    pointer: On<BoardPointer>,
    mut commands: Commands,
    mut pencil: ResMut<Pencil>,
    board: Res<Shown>,
    grid: Res<Grid>,
    phase: Res<State<Phase>>,
) {
    let BoardPointer::Press(at, button) = *pointer else {
        return;
    };
    let (at, is_marking) = (grid.in_cells(at), *phase == Phase::Marking);
    let is_aimed_at = |&line: &Column| {
        let (slot, strip) = (slot(&board, line), strip(&board, line));
        let reach = slot
            .size()
            .max(Vec2::new(1.0, 2.0 * FINGER / grid.cell - slot.height()));
        let is_near = Rect::from_center_size(slot.center(), reach).contains(at);
        is_near && (is_marking || !(0.0..strip.max.y).contains(&at.y))
            || is_marking && strip.contains(at) && (at.x - slot.center().x).abs() <= 0.5
    };
    let line = markable(&board).into_iter().find(is_aimed_at);
    let is_again = is_marking && line == Some(pencil.line);
    match line {
        Some(_) if is_again || button == PointerButton::Secondary => {
            commands.trigger(Stroke::Cross)
        }
        Some(_) if !is_marking => commands.set_state(Phase::Marking),
        None if is_marking => commands.set_state(Phase::Playing),
        _ => {}
    }
    pencil.go_to(line);
}

fn write(stroke: On<Stroke>, mut commands: Commands, mut pencil: If<ResMut<Pencil>>) {
    let line = pencil.line.0;
    let old = pencil.marks.pencilled.get(&line).copied();
    let new = match *stroke {
        Stroke::Cross => {
            pencil.marks.toggle_cross(line);
            old
        }
        Stroke::More => Some(old.unwrap_or(0).min(LARGEST - 1) + 1),
        Stroke::Less => old.filter(|&old| old > 1).map(|old| old - 1),
        Stroke::Digit(digit) => {
            let start = old.filter(|&old| pencil.is_typing && old <= LARGEST / 10);
            Some(start.unwrap_or(0) * 10 + digit)
        }
        Stroke::RubOut => None,
    };
    pencil.marks.pencil(line, new);
    pencil.is_typing = matches!(*stroke, Stroke::Digit(_));
    commands.write_message(Sound(Effect::Select));
    commands.run_system_cached(save);
}

fn bar(words: Res<Words>, viewport: Res<Viewport>, keys: Keys) -> Element {
    let stroke =
        |symbol, id, stroke: Stroke| small_tool(symbol, words.get(id), stroke).unfocusable();
    let cross = tool("close", words.get("mark-cross"), Stroke::Cross, &viewport);
    let done = main_tool(
        "check",
        words.get("mark-done"),
        Go::Phase(Phase::Playing),
        &viewport,
    );
    toolbar([
        cross.shortcut(keys.shortcut(Intent::Select)),
        stroke("minus", "mark-less", Stroke::Less),
        stroke("plus", "mark-more", Stroke::More),
        stroke("eraser", "mark-rub-out", Stroke::RubOut),
        match viewport.is_small() {
            true => done.colour(YELLOW).unfocusable(),
            false => done.colour(YELLOW).shortcut(keys.shortcut(Intent::Mark)),
        },
    ])
}
