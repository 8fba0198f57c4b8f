//! The boxes in which a [`Field`] is typed. What is typed goes into the pack at once.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use super::messages::refusal;
use crate::game::core::{Frame, Phrase, Screen};
use crate::game::data::Words;
use crate::game::editor::state::{Field, Gesture, Session};
use crate::game::input::Edited;
use crate::game::ui::*;
use crate::language::{ENGLISH, Language};
use crate::text::printable;

pub(super) fn plugin(app: &mut App) {
    let typed = |_: On<Edited>, mut commands: Commands| commands.run_system_cached(take_typing);
    // An input method's text comes with no key, so the fields are also read at every frame.
    let each_frame = (take_typing, follow_session).chain().in_set(Frame::React);
    app.add_observer(typed.run_if(in_state(Screen::Editor)))
        .add_systems(Update, each_frame.run_if(in_state(Screen::Editor)));
}

/// What a field held when it was last compared with the pack.
#[derive(Component)]
pub struct Seen(String);

/// Says, under a field, why its words were refused.
#[derive(Component)]
pub struct Complaint(Field);

/// Its own name for itself if the game speaks it, or else its code.
pub fn language_name(code: &str) -> String {
    let known = Language::all().iter().find(|it| it.code() == code);
    known.map_or_else(|| clipped(&printable(code), 20), Language::name)
}

impl Field {
    fn caption(&self, words: &Words) -> String {
        let (id, language) = match self {
            Self::PackId | Self::LevelId => ("editor-id", ENGLISH),
            Self::PackName(language) | Self::LevelName(language) => ("editor-name", &**language),
            Self::Note(language) => ("editor-note", &**language),
            Self::Idea(language) => ("editor-idea", &**language),
            Self::Author => ("editor-author", ENGLISH),
            Self::Landscape => ("editor-picture", ENGLISH),
            Self::After => ("editor-after", ENGLISH),
            Self::Teaches => ("editor-teaches", ENGLISH),
            Self::Solution => ("editor-solution", ENGLISH),
        };
        let translated = Phrase::new("editor-translated").with("field", id.to_owned());
        match language {
            ENGLISH => words.get(id),
            _ => words.say(&translated.with("language", language_name(language))),
        }
    }

    pub fn draw(self, session: &Session, words: &Words) -> Element {
        let held = self.read(session.document(), session.index());
        let marks = (
            self.clone(),
            Seen(held.into()),
            Name::new(format!("{self:?}")),
        );
        let mut input = text_field(held, 14.0).padded(8.0, 5.0).with(marks);
        if let Self::Note(_) | Self::Idea(_) | Self::Solution = self {
            let mut lines = EditableText::new(held);
            lines.allow_newlines = self == Self::Solution;
            lines.visible_lines = Some(if lines.allow_newlines { 5.0 } else { 2.0 });
            let wrapping = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
            input = input.with((lines, wrapping));
        }
        let heading = row(0.0)
            .child(label_within(
                &self.caption(words),
                [10.0, 13.0],
                226.0,
                SLATE,
            ))
            .child(spring())
            .child(label("", 13.0, BRICK).with(Complaint(self)));
        column(3.0)
            .aligned(AlignItems::Stretch)
            .child(heading)
            .child(input)
    }
}

fn take_typing(
    mut fields: Query<(&Field, &EditableText, &mut Seen)>,
    mut complaints: Query<(&Complaint, &mut Text)>,
    mut session: ResMut<Session>,
    words: Res<Words>,
) {
    for (field, input, mut seen) in &mut fields {
        if input.value() == &seen.0 {
            continue;
        }
        seen.0 = input.value().to_string();
        let refused = session.type_in(field, &seen.0).err();
        for (_, mut text) in complaints.iter_mut().filter(|(about, _)| about.0 == *field) {
            text.0 = (refused.iter().map(|why| words.say(&refusal(why)))).collect();
        }
    }
}

/// A field is never drawn again while it is typed in, so it has to be told of an undo or another level.
pub fn follow_session(
    mut fields: Query<(Entity, &Field, &mut EditableText, &mut Seen)>,
    mut complaints: Query<(&Complaint, &mut Text)>,
    session: Res<Session>,
    focus: Res<InputFocus>,
) {
    for (entity, field, mut input, mut seen) in &mut fields {
        let is_typed_in = focus.get() == Some(entity)
            && session.gesture() == Some(&Gesture::Typing(field.clone()));
        let held = field.read(session.document(), session.index());
        if !is_typed_in && seen.0 != held {
            seen.0 = held.into();
            input.editor_mut().set_text(held);
            input.queue_edit(TextEdit::TextEnd(false));
            for (_, mut text) in complaints.iter_mut().filter(|(about, _)| about.0 == *field) {
                text.0.clear();
            }
        }
    }
}
