//! Everything that the game says, in the player's language, from the Fluent files in `assets/text/`.

use bevy::prelude::*;

use super::saving::SavedSettings;
use crate::explain::Explainer;
use crate::game::core::{Argument, Frame, Phrase};
use crate::language::{ENGLISH, Language};
use crate::pack::{Level, Pack, Text};

pub(super) fn plugin(app: &mut App) {
    let language = chosen_language(app.world().resource());
    app.insert_resource(Words::new(language)).add_systems(
        Update,
        follow_settings
            .run_if(resource_changed::<SavedSettings>)
            .in_set(Frame::React),
    );
}

#[derive(Resource)]
pub struct Words(&'static Language);

impl Words {
    pub fn new(language: &str) -> Self {
        Self(Language::of(language))
    }

    /// Its code, such as `es`.
    pub fn language(&self) -> &'static str {
        self.0.code()
    }

    pub fn get(&self, id: &str) -> String {
        self.0.say(id, [])
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let arguments = phrase.arguments.iter().map(|(name, value)| match value {
            Argument::Number(number) => (*name, number.into()),
            Argument::Text(text) => (*name, text.into()),
        });
        self.0.say(phrase.id, arguments)
    }

    /// For the sentences that are made from the solver's facts.
    pub fn explainer(&self) -> Explainer {
        Explainer::of(self.language())
    }

    /// A designer's text.
    pub fn text(&self, text: Option<&Text>) -> Option<String> {
        text.map(|text| one_line(text.get(self.language())))
    }

    pub fn pack_name(&self, pack: &Pack) -> String {
        self.text(pack.name.as_ref())
            .unwrap_or_else(|| one_line(&pack.id))
    }

    /// Who made a pack, as a byline.
    pub fn author(&self, pack: &Pack) -> Option<String> {
        let author = one_line(pack.author.as_ref()?);
        Some(self.say(&Phrase::new("pack-author").with("author", author)))
    }

    pub fn level_name(&self, level: &Level) -> String {
        self.text(level.name.as_ref())
            .unwrap_or_else(|| one_line(&level.id))
    }
}

/// A name or a note has its place on screen, which line breaks of its own would leave.
fn one_line(text: &str) -> String {
    let words = text.split(|letter: char| letter == ' ' || letter.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ")
}

fn chosen_language(settings: &SavedSettings) -> &'static str {
    let chosen = settings.language.clone().into_iter();
    let mut wishes = chosen.chain(sys_locale::get_locales());
    let spoken = wishes.find_map(|locale| Language::find(&locale));
    spoken.map_or(ENGLISH, Language::code)
}

fn follow_settings(settings: Res<SavedSettings>, mut words: ResMut<Words>) {
    let language = chosen_language(&settings);
    if language != words.language() {
        *words = Words::new(language);
    }
}
