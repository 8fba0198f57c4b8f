//! Everything that the game says, in the player's language, from the Fluent files in `assets/text/`.

use bevy::prelude::*;

use super::saving::SavedSettings;
use crate::explain::Explainer;
use crate::game::core::{Argument, Frame, Phrase};
use crate::language::{ENGLISH, Language};
use crate::pack::{Level, Pack, Text};

pub(super) fn plugin(app: &mut App) {
    let words = Words::for_wishes(wishes(app.world().resource()));
    app.insert_resource(words).add_systems(
        Update,
        follow_settings
            .run_if(resource_changed::<SavedSettings>)
            .in_set(Frame::React),
    );
}

#[derive(Resource)]
pub struct Words {
    interface: &'static Language,
    /// The player's locales, best first. A pack may speak one that the interface lacks.
    wishes: Vec<String>,
}

impl Words {
    pub fn new(language: &str) -> Self {
        Self::for_wishes(vec![language.into()])
    }

    fn for_wishes(wishes: Vec<String>) -> Self {
        let spoken = wishes.iter().find_map(|locale| Language::find(locale));
        let interface = spoken.unwrap_or_else(|| Language::of(ENGLISH));
        Self { interface, wishes }
    }

    /// Its code, such as `es`.
    pub fn language(&self) -> &'static str {
        self.interface.code()
    }

    pub fn get(&self, id: &str) -> String {
        self.interface.say(id, [])
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let arguments = phrase.arguments.iter().map(|(name, value)| match value {
            Argument::Number(number) => (*name, number.into()),
            Argument::Text(text) => (*name, text.into()),
        });
        self.interface.say(phrase.id, arguments)
    }

    /// For the sentences that are made from the solver's facts.
    pub fn explainer(&self) -> Explainer {
        Explainer::of(self.language())
    }

    /// A designer's text.
    pub fn text(&self, text: Option<&Text>) -> Option<String> {
        let text = text?;
        let mut wished = self
            .wishes
            .iter()
            .filter_map(|locale| text.in_locale(locale));
        let legible = wished.find(|words| !cfg!(target_family = "wasm") || is_in_own_fonts(words));
        Some(one_line(legible.unwrap_or_else(|| text.get(ENGLISH))))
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

/// Whether its letters are all Latin, Greek or Cyrillic. A page has no fonts for others.
fn is_in_own_fonts(words: &str) -> bool {
    let mut letters = words.chars().filter(|letter| letter.is_alphabetic());
    letters.all(|letter| matches!(letter, '\0'..='\u{52f}' | '\u{1e00}'..='\u{1fff}'))
}

fn wishes(settings: &SavedSettings) -> Vec<String> {
    let chosen = settings.language.clone().into_iter();
    chosen.chain(sys_locale::get_locales()).collect()
}

fn follow_settings(settings: Res<SavedSettings>, mut words: ResMut<Words>) {
    let wishes = wishes(&settings);
    if wishes != words.wishes {
        *words = Words::for_wishes(wishes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packs_text_may_be_in_a_language_that_the_interface_lacks() {
        for (wishes, given, interface, shown) in [
            ("pt-BR", "en es pt", "en", "pt"),
            ("pt-BR es", "en es pt", "es", "pt"),
            ("es pt-BR", "en es pt", "es", "es"),
            ("es pt-BR", "en pt", "es", "pt"),
            ("en pt-BR", "pt en", "en", "en"),
            ("fr", "pt en", "en", "en"),
            ("fr", "pt es", "en", "pt"),
        ] {
            let words = Words::for_wishes(wishes.split(' ').map(String::from).collect());
            let versions = given.split(' ').map(|code| (code.into(), code.into()));
            let text = words.text(Text::translated(versions.collect()).as_ref());
            assert_eq!(
                (words.language(), text.as_deref()),
                (interface, Some(shown)),
                "{wishes}"
            );
        }
    }

    #[test]
    fn the_games_own_fonts_have_three_scripts() {
        assert!(is_in_own_fonts("Đường sắt — Поезд, τρένο…") && !is_in_own_fonts("Tren 列車"));
    }
}
