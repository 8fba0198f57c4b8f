//! Everything that the game says, in the player's language, from the Fluent files in `assets/text/`.

use bevy::prelude::*;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::assets::ASSETS;
use super::saving::SavedSettings;
use crate::explain::Explainer;
use crate::game::core::{Argument, Frame, Phrase};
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

/// Each language's code and its own name for itself. The first is the fallback.
pub const LANGUAGES: [(&str, &str); 2] = [("en", "English"), ("es", "Español")];

#[derive(Resource)]
pub struct Words {
    language: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: &'static str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.parse().into_iter().collect());
        // The fonts have no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        for source in sources(language) {
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        Self { language, bundle }
    }

    /// Its code, such as `es`.
    pub fn language(&self) -> &'static str {
        self.language
    }

    pub fn get(&self, id: &'static str) -> String {
        self.say(&Phrase::new(id))
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &phrase.arguments {
            match value {
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Text(text) => arguments.set(*name, text.as_str()),
            }
        }
        let mut errors = Vec::new();
        let message = self.bundle.get_message(phrase.id);
        let said = message.and_then(|message| message.value()).map(|pattern| {
            self.bundle
                .format_pattern(pattern, Some(&arguments), &mut errors)
        });
        // So every test that draws a screen also proves its messages.
        if cfg!(test) {
            assert!(
                said.is_some() && errors.is_empty(),
                "{phrase:?}: {errors:?}"
            );
        }
        said.map_or_else(|| phrase.id.to_owned(), String::from)
    }

    /// For the sentences that are made from the solver's facts.
    pub fn explainer(&self) -> &'static Explainer {
        Explainer::of(self.language)
    }

    /// A designer's text.
    pub fn text(&self, text: Option<&Text>) -> Option<String> {
        text.map(|text| one_line(text.get(self.language)))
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

/// The Fluent files of one language.
pub fn sources(language: &str) -> impl Iterator<Item = &'static str> {
    let folder = ASSETS.get_dir(format!("text/{language}"));
    let files = folder.into_iter().flat_map(|folder| folder.files());
    files.filter_map(|file| file.contents_utf8())
}

fn chosen_language(settings: &SavedSettings) -> &'static str {
    let chosen = settings.language.clone().into_iter();
    let offered = |locale: String| {
        let mut codes = LANGUAGES.into_iter().map(|(code, _)| code);
        codes.find(|&code| locale.split(['-', '_']).next() == Some(code))
    };
    let mut wishes = chosen.chain(sys_locale::get_locales());
    wishes.find_map(offered).unwrap_or(LANGUAGES[0].0)
}

fn follow_settings(settings: Res<SavedSettings>, mut words: ResMut<Words>) {
    let language = chosen_language(&settings);
    if language != words.language {
        *words = Words::new(language);
    }
}
