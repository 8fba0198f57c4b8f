//! The text field that the program is typed in, and the mark on its running or faulty character.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{EditableText, FontCx, LayoutCx, TextCursorStyle, TextEdit, TextEditChange};
use bevy::ui::widget::TextScroll;

use super::draft::{Draft, Version};
use super::hints::Hints;
use super::in_play::InPlay;
use super::layout::{INSET, Plan};
use super::playback::Playback;
use super::{phrases, playback};
use crate::game::core::{Frame, Notify, Screen};
use crate::game::data::SavedProgress;
use crate::game::input::{Edit, Edited};

use crate::game::ui::*;
use crate::robot::{MAX_CHARACTERS, ProgramFault};

pub(super) fn plugin(app: &mut App) {
    let changed = resource_exists_and_changed::<Hints>;
    app.add_systems(
        Update,
        (
            view(Screen::Play, Layer::Interface, changed, draw),
            place_mark.in_set(Frame::Animate),
        )
            .run_if(resource_exists::<InPlay>),
    )
    .add_observer(|_: On<Edited>, editor: Editor| editor.take_note())
    // An input method's text does not come through the queue.
    .add_observer(|_: On<TextEditChange>, editor: Editor| editor.take_note())
    .add_observer(refuse_long_paste.run_if(resource_exists::<InPlay>));
}

fn text_size(viewport: &Viewport) -> f32 {
    if viewport.is_small() { 17.0 } else { 22.0 }
}

#[derive(Component)]
pub struct ProgramField;

#[derive(Component)]
struct Mark;

/// The field and the draft, kept in step.
#[derive(SystemParam)]
pub struct Editor<'w, 's> {
    commands: Commands<'w, 's>,
    field: Single<'w, 's, &'static mut EditableText, With<ProgramField>>,
    draft: If<ResMut<'w, Draft>>,
    fonts: ResMut<'w, FontCx>,
    layouts: ResMut<'w, LayoutCx>,
}

impl Editor<'_, '_> {
    fn take_note(mut self) {
        let text = self.field.value().to_string();
        let caret = self.field.editor.raw_selection().focus().index();
        if text == self.draft.text() {
            self.draft.0.bypass_change_detection().move_caret(caret);
        } else if text.contains('\r') {
            self.replace(text.replace("\r\n", "\n").replace('\r', "\n"));
        } else {
            self.change(|draft| draft.write(Version { text, caret }));
        }
    }

    fn replace(&mut self, text: String) {
        let caret = text.len();
        self.change(|draft| draft.write(Version { text, caret }));
    }

    /// A run is of one text, so any change sends the robot back.
    fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        change(&mut self.draft);
        self.commands.run_system_cached(playback::reset);
        let Version { text, caret } = self.draft.version();
        if self.field.value() != text.as_str() {
            let mut driver = (self.field.editor).driver(&mut self.fonts, &mut self.layouts.0);
            driver.select_all();
            driver.insert_or_replace_selection(text);
            driver.move_to_byte(*caret);
        }
    }
}

/// Undoes, or redoes.
pub fn undo_or_redo(In(by): In<isize>, mut editor: Editor) {
    if let Some(index) = editor.draft.neighbour(by) {
        editor.change(|draft| draft.turn_to(index));
    }
}

pub fn restore_shortest(mut editor: Editor, progress: Res<SavedProgress>) {
    let shortest = editor.draft.shortest(&progress);
    if let Some((_, text)) = shortest.filter(|(_, text)| text != editor.draft.text()) {
        editor.replace(text.clone());
    }
}

/// The field drops a paste that it has no room for, and says nothing of it.
fn refuse_long_paste(edit: On<Edit>, mut commands: Commands) {
    if let TextEdit::Insert(text) = &edit.0
        && text.chars().count() > MAX_CHARACTERS
    {
        commands.warn(phrases::fault(ProgramFault::TooLong));
    }
}

/// Keeps the caret and the selection when it is drawn again.
fn draw(
    old: Option<Single<&EditableText, With<ProgramField>>>,
    draft: Res<Draft>,
    hints: Res<Hints>,
    viewport: Res<Viewport>,
) -> Element {
    let fresh = || EditableText {
        allow_newlines: true,
        visible_lines: None,
        // Room to go past the limit, so that the parser can name it.
        max_characters: Some(2 * MAX_CHARACTERS),
        cursor_width: 0.1,
        // Blinking would need frames.
        cursor_blink_period: std::time::Duration::MAX,
        ..EditableText::new(draft.text())
    };
    let field = old.map_or_else(fresh, |old| EditableText::clone(&old));
    // Light on dark, since blending thins dark strokes and a field cannot be drawn twice.
    let cursor = TextCursorStyle {
        color: YELLOW,
        selection_color: SLATE,
        unfocused_selection_color: SLATE,
        ..default()
    };
    let field = text_field("", text_size(&viewport))
        .fill()
        .padded(INSET, INSET)
        .bordered(0.0, Color::NONE)
        .colour(Color::NONE)
        .with((TextColor(CREAM), cursor))
        .with((field, ProgramField, FirstFocus))
        .with(TextLayout::new(Justify::Left, LineBreak::AnyCharacter));
    let marks = block()
        .fill()
        .style(|node| node.overflow = Overflow::clip())
        .child(block().at(Rect::default()).rounded(4.0).with(Mark));
    block()
        .at(Plan::new(&viewport, &hints).editor)
        .rounded(8.0)
        .colour(INK)
        .child(marks)
        .child(field)
}

/// The top left corner and the height of the character at a byte offset, in the text's own pixels.
fn locate(field: &EditableText, offset: usize) -> Option<(Vec2, f32)> {
    let lines = field.editor.try_layout()?.lines();
    let line = (lines.take_while(|line| line.text_range().start <= offset)).last()?;
    let mut left = 0.0;
    for run in line.runs() {
        let before = run.clusters().filter(|one| one.text_range().start < offset);
        left += before.map(|cluster| cluster.advance()).sum::<f32>();
    }
    let metrics = line.metrics();
    let height = metrics.block_max_coord - metrics.block_min_coord;
    Some((Vec2::new(left, metrics.block_min_coord), height))
}

/// The running command has a frame, and a faulty character an underline.
fn place_mark(
    field: Single<(&EditableText, &TextScroll), With<ProgramField>>,
    mark: Single<(&mut Node, &mut BackgroundColor, &mut BorderColor), With<Mark>>,
    draft: Res<Draft>,
    playback: Res<Playback>,
    viewport: Res<Viewport>,
) {
    let ((field, scroll), (mut node, mut ground, mut edge)) = (*field, mark.into_inner());
    let marked = match draft.parsed() {
        Ok(_) => (playback.command()).map(|offset| (offset, SLATE, YELLOW, UiRect::all(px(2)))),
        Err(error) if error.fault == ProgramFault::Empty => None,
        Err(error) => Some((error.span.start, BRICK, CORAL, UiRect::bottom(px(3)))),
    };
    let mut placed = node.clone();
    placed.display = Display::None;
    if let Some((offset, colour, outline, border)) = marked
        && let Some((corner, height)) = locate(field, offset)
    {
        let corner = (corner - scroll.0) / viewport.pixels_per_unit + INSET;
        (placed.display, placed.border) = (Display::Flex, border);
        (placed.left, placed.top) = (px(corner.x - 1.0), px(corner.y));
        placed.width = px(text_size(&viewport) * 0.6 + 2.0);
        placed.height = px(height / viewport.pixels_per_unit);
        ground.set_if_neq(BackgroundColor(colour));
        edge.set_if_neq(BorderColor::all(outline));
    }
    node.set_if_neq(placed);
}
