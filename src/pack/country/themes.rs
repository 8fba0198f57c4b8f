//! A theme is the `look` and `music` of the shipped pack that bears its name in `theme`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::style::Style;
use crate::pack::folder::SHIPPED;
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
