//! A theme is the `look` and `music` of the shipped pack that bears its name in `theme`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::parts::Part;
use super::style::{Item, Style};
use crate::pack::folder::SHIPPED;
use crate::pack::format::THEMES;
use crate::pack::syntax::{Form, Record};

static STYLES: LazyLock<HashMap<String, Style>> = LazyLock::new(|| {
    let read = |text| {
        let mut form = Form::new(Record::of(text), &[]);
        let name = form.value("theme", "finding-expected-theme")?;
        Some((name, Style::read(&mut form)))
    };
    let texts = SHIPPED.files().filter_map(|file| file.contents_utf8());
    texts.filter_map(read).collect()
});

/// `name` is one of [`THEMES`](crate::pack::THEMES).
pub fn style_of(name: &str) -> &'static Style {
    &STYLES[name]
}

/// What the game has for a part: its words, its drawings with a theme's paint, or the themes' colours.
pub fn choices_for(part: Part) -> Vec<Item> {
    let used = THEMES.iter().filter_map(|name| style_of(name).get(part));
    let used = Vec::from_iter(used.flatten());
    let drawing = |name: &str| {
        let mut painted = used.iter().copied().cloned();
        let painted = painted.find(|it| matches!(it, Item::Picture(its, _) if its == name));
        painted.unwrap_or_else(|| Item::Picture(name.into(), None))
    };
    let mut choices = Vec::from_iter(part.drawings().into_iter().map(drawing));
    choices.extend(part.words().iter().map(|&word| Item::Word(word.into())));
    for &item in used.iter().filter(|_| part.is_colour()) {
        if !choices.contains(item) {
            choices.push(item.clone());
        }
    }
    choices
}
