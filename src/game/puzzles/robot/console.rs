//! All that surrounds the program: the byte meter, the hinted program, the status and the buttons.

use bevy::prelude::*;

use super::controls::{Control, Keypad};
use super::draft::Draft;
use super::hints::Hints;
use super::in_play::InPlay;
use super::layout::{FINGER, GAP, HINT_LINE, INSET, KEY, Plan, TOOL};
use super::phrases;
use super::playback::{Playback, Speed};
use crate::game::core::{Phrase, Screen};
use crate::game::data::{SavedProgress, Words};
use crate::game::input::{Keys, UsingGamepad};
use crate::game::level::scoreboard;
use crate::game::ui::*;
use crate::robot::{self, ProgramFault, Run, Verdict};

pub(super) fn plugin(app: &mut App) {
    let written = resource_exists_and_changed::<Draft>;
    let hinted = resource_exists_and_changed::<Hints>;
    let started_or_stopped = |playback: Option<Res<Playback>>, mut was: Local<bool>| {
        let is = playback.is_some_and(|playback| playback.is_running);
        std::mem::replace(&mut *was, is) != is
    };
    let buttons_changed = (written.or_eager(started_or_stopped))
        .or_eager(resource_changed::<Keypad>)
        .or_eager(resource_changed::<Speed>)
        .or_eager(resource_changed::<SavedProgress>)
        .or_eager(Keys::have_changed);
    let status_changed = written.or_eager(resource_exists_and_changed::<Playback>);
    app.add_systems(
        Update,
        (
            view(Screen::Play, Layer::Backing, hinted, sheet),
            view(Screen::Play, Layer::Interface, written, meter),
            view(Screen::Play, Layer::Interface, status_changed, status),
            view(Screen::Play, Layer::Interface, buttons_changed, buttons),
        )
            .run_if(resource_exists::<InPlay>),
    );
}

/// Between the characters of a hint, so that its blanks can be counted.
const SPACING: f32 = 1.0;

/// The card, with as much of the solution as hints have given away.
fn sheet(hints: Res<Hints>, viewport: Res<Viewport>) -> Element {
    let plan = Plan::new(&viewport, &hints);
    let hinted = hints.program().map(|program| {
        let room = Within {
            width: plan.hints.width() - 3.0 * INSET - HINT_LINE,
            lines: ((plan.hints.height() - INSET) / HINT_LINE) as usize,
            least: 9.0,
        };
        // Smaller rather than wrapped, since where a line ends matters.
        let longest = program.lines().map(str::len).max().unwrap_or(1) as f32;
        let size = ((room.width / longest - SPACING) / 0.61)
            .floor()
            .clamp(10.0, 16.0);
        let text = code(program, size, INK)
            .with(bevy::text::LetterSpacing::Px(SPACING))
            .with((room, bevy::text::LineHeight::Px(HINT_LINE)))
            .with(TextLayout::new(Justify::Left, LineBreak::AnyCharacter));
        row(INSET)
            .at(plan.hints)
            .rounded(8.0)
            .colour(YELLOW)
            .child(icon("hint", HINT_LINE, INK))
            .child(text.wide(room.width))
    });
    block()
        .fill()
        .child(card(block()).at(plan.console))
        .children(hinted)
}

/// The bytes so far, and the stars that a working program of that length earns.
fn meter(draft: Res<Draft>, level: Res<InPlay>, words: Res<Words>) -> Element {
    let (bytes, par) = (robot::count_bytes(draft.text()), level.bytes);
    let count = label(bytes, 28.0, if bytes > par { BRICK } else { INK });
    let unit = Phrase::new("survey-bytes").with("bytes", bytes);
    let legend = column(0.0)
        .aligned(AlignItems::Start)
        .style(|node| node.min_width = px(54))
        .child(label(words.say(&unit), 12.0, SLATE))
        .child(label(
            words.say(&Phrase::new("survey-par").with("par", par)),
            14.0,
            INK,
        ));
    scoreboard([
        icon("code", 24.0, BLUE),
        row(0.0).style(|node| node.min_width = px(40)).child(count),
        legend,
        star_row(robot::stars(bytes, par), 28.0),
    ])
}

fn status(
    draft: Res<Draft>,
    playback: Res<Playback>,
    level: Res<InPlay>,
    hints: Res<Hints>,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let (symbol, sentence, ink) = match (draft.parsed(), playback.verdict()) {
        (Err(error), _) if error.fault == ProgramFault::Empty => {
            ("pencil", phrases::fault(error.fault), SLATE)
        }
        (Err(error), _) => ("warning", phrases::error(error, &words), BRICK),
        (_, Some(Verdict::Solved)) => ("check", phrases::verdict(Verdict::Solved), INK),
        (_, Some(verdict)) => ("warning", phrases::verdict(verdict), BRICK),
        (_, None) => {
            let all = || level.field.pads().count();
            let pads = playback.run().map_or_else(all, Run::pads_left);
            ("robot", phrases::progress(pads, &level), SLATE)
        }
    };
    let place = Plan::new(&viewport, &hints).status;
    let room = Within {
        width: place.width() - 30.0,
        lines: 2,
        least: 11.0,
    };
    let sentence = with_code(paragraph(words.say(&sentence), 15.0, ink));
    let sentence = sentence.with(room).wide(room.width);
    let content = row(INSET).child(icon(symbol, 20.0, ink)).child(sentence);
    content.at(place)
}

/// The symbol on a button, and the id of its name.
fn look(control: Control, is_running: bool) -> (&'static str, &'static str) {
    match control {
        Control::Type(_) => ("new-line", "survey-new-line"),
        Control::Backspace => ("backspace", "survey-backspace"),
        Control::CaretLeft => ("arrow-left", "left"),
        Control::CaretRight => ("arrow-right", "right"),
        Control::Clear => ("trash", "survey-clear"),
        Control::MoreNames => ("more", "survey-more-names"),
        Control::Undo => ("undo", "undo"),
        Control::Redo => ("redo", "redo"),
        Control::Paste => ("paste", "paste"),
        Control::Shortest => ("save", "survey-shortest"),
        Control::Reference => ("book", "survey-reference"),
        Control::Run if is_running => ("pause", "pause"),
        Control::Run => ("play", "survey-run"),
        Control::Step => ("step", "survey-step"),
        Control::Reset => ("restart", "survey-reset"),
        Control::Speed => ("fast", "survey-speed"),
        Control::Hint => ("hint", "hint"),
    }
}

fn buttons(
    keypad: Res<Keypad>,
    draft: Res<Draft>,
    playback: Res<Playback>,
    speed: Res<Speed>,
    hints: Res<Hints>,
    progress: Res<SavedProgress>,
    gamepad: Res<UsingGamepad>,
    keys: Keys,
    words: Res<Words>,
    viewport: Res<Viewport>,
) -> Element {
    let shortest = draft.shortest(&progress).map(|(bytes, _)| *bytes);
    let (key_height, tool_height) = match viewport.is_small() {
        true => (FINGER, FINGER),
        false => (KEY, TOOL),
    };
    let button_for = |control: Control| {
        let (symbol, id) = look(control, playback.is_running);
        let name = match (control, shortest) {
            (Control::Type(letter), _) if letter != '\n' => {
                let key = button(letter, control).face(code(letter, 19.0, INK));
                let colour = if "slr".contains(letter) { MINT } else { SAND };
                return key.sized(0.0, key_height).colour(colour);
            }
            (Control::Speed, _) => speed.name().to_owned(),
            (Control::Shortest, Some(bytes)) => format!("{}: {bytes}", words.get(id)),
            _ => words.get(id),
        };
        let Some(key) = control.key(&keys) else {
            let key = button(name, control).face(icon(symbol, 19.0, INK));
            return key.sized(0.0, key_height).colour(KERB);
        };
        let key = match gamepad.0 {
            true => control.intent().map(|intent| keys.shortcut(intent)),
            false => (!viewport.is_small()).then_some(key),
        };
        let is_enabled = match control {
            Control::Undo => draft.neighbour(-1).is_some(),
            Control::Redo => draft.neighbour(1).is_some(),
            Control::Shortest => shortest.is_some(),
            _ => true,
        };
        let ink = if is_enabled { INK } else { SLATE };
        let top = row(5.0)
            .child(icon(symbol, 17.0, ink))
            .children(key.map(|key| label(key, 11.0, SLATE)));
        let face = column(1.0)
            .child(top)
            .child(label_within(&name, [10.0, 14.0], 68.0, ink));
        let colour = if control == Control::Run {
            YELLOW
        } else {
            SAND
        };
        let spoken = if control == Control::Speed {
            words.get(id)
        } else {
            name
        };
        let tool = button(spoken, control).face(face).sized(0.0, tool_height);
        tool.colour(colour).enabled(is_enabled)
    };
    let plan = Plan::new(&viewport, &hints);
    let mut rows = (keypad.rows().into_iter().enumerate()).map(|(line, controls)| {
        let stands_on_end = line == 0 && viewport.is_upright();
        let frame = match stands_on_end {
            true => column(GAP).style(|node| {
                (node.flex_wrap, node.align_content) = (FlexWrap::Wrap, AlignContent::Stretch);
            }),
            false => row(GAP),
        };
        let buttons = controls.into_iter().enumerate().map(|(place, control)| {
            let button = Element::from(button_for(control).unfocusable())
                .style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)));
            match gamepad.0 && keypad.cursor == (line, place) {
                true => button.with((Outline::new(px(3), px(1), INK), ZIndex(1))),
                false => button,
            }
        });
        frame.aligned(AlignItems::Stretch).children(buttons)
    });
    let tools = rows.next().map(|tools| tools.at(plan.tools));
    let keys = column(0.0).at(plan.keys).aligned(AlignItems::Stretch);
    let keys = keys.style(|node| node.justify_content = JustifyContent::SpaceBetween);
    block().fill().children(tools).child(keys.children(rows))
}
