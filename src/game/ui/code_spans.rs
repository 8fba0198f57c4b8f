//! Within a sentence, what stands between backticks is set as code.

use bevy::prelude::*;
use bevy::text::{TextBackgroundColor, detect_text_needs_rerender};

use super::element::Element;
use super::palette::{INK, YELLOW};
use super::type_face::mono_font;

pub(super) fn plugin(app: &mut App) {
    let split = split.in_set(SettingCode).before(detect_text_needs_rerender);
    app.add_systems(PostUpdate, split);
}

/// Texts are whole until then.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SettingCode;

#[derive(Component)]
pub(super) struct HasCode;

/// Sets the names that a text has in backticks in the code font, and drops the backticks.
pub fn with_code(text: Element) -> Element {
    text.with(HasCode)
}

/// Each stretch of a text, and whether it is code. Code is never empty, so a backtick can itself be quoted. One
/// that is never closed is shown.
pub(super) fn stretches(mut text: &str) -> Vec<(&str, bool)> {
    let mut stretches = Vec::new();
    while let Some(opening) = text.find('`') {
        let rest = &text[opening + 1..];
        let closing = rest.match_indices('`').find(|&(at, _)| at > 0);
        let (code, after) = match closing {
            Some((at, _)) => (&rest[..at], &rest[at + 1..]),
            None => ("`", rest),
        };
        stretches.extend([(&text[..opening], false), (code, true)]);
        text = after;
    }
    stretches.push((text, false));
    stretches
}

/// The font of the code in a text that is set in `font`.
pub(super) fn code_font(font: &TextFont) -> TextFont {
    TextFont {
        font_size: font.font_size,
        ..mono_font(1.0)
    }
}

fn split(
    mut commands: Commands,
    mut texts: Query<(Entity, &mut Text, &TextFont, &TextColor), Added<HasCode>>,
) {
    for (entity, mut text, font, &colour) in &mut texts {
        let whole = std::mem::take(&mut text.0);
        let stretches = stretches(&whole);
        text.0 = stretches[0].0.into();
        for &(stretch, is_code) in &stretches[1..] {
            let mut span = commands.spawn((
                TextSpan::new(stretch),
                font.clone(),
                colour,
                ChildOf(entity),
            ));
            // On a ground of its own, since one thin letter is lost in a sentence.
            match (is_code, colour.luminance() > 0.5) {
                (false, _) => continue,
                (true, false) => span.insert(TextBackgroundColor(INK.with_alpha(0.16))),
                (true, true) => span.insert((TextColor(Color::BLACK), TextBackgroundColor(YELLOW))),
            };
            span.insert(code_font(font));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::stretches;

    #[test]
    fn only_backticks_that_pair_up_are_dropped() {
        for (text, expected) in [
            ("no code", "no code"),
            ("`ñ` and `a(X)`.", "[ñ] and [a(X)]."),
            ("``` is stray", "[`] is stray"),
            ("one ` alone", "one [`] alone"),
        ] {
            let shown = stretches(text).into_iter().map(|stretch| match stretch {
                (code, true) => format!("[{code}]"),
                (prose, false) => prose.into(),
            });
            assert_eq!(String::from_iter(shown), expected);
        }
    }
}
