//! A pack: its levels, and where it goes on the map.

use super::country::{Country, Part, Style};
use super::format::FORMAT;
use super::format::THEMES;
use super::level::Level;
use super::pictures::OwnPicture;
use super::puzzles::Content;
use super::syntax::{Fields, LEVEL_MARGIN, Spot, field, record, string_field, text_field};
use super::translated::Text;
use std::path::Path;

/// The ids under which the game keeps the progress of levels that are in no pack.
pub const RESERVED_IDS: [&str; 7] = [
    "endless",
    "daily",
    "daily-junction",
    "daily-station",
    "notebook",
    "shuffle",
    "shared",
];

/// Where the map puts a pack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Line {
    #[default]
    Main,
    Yard,
    Survey,
}

impl Line {
    pub const ALL: [Self; 3] = [Self::Main, Self::Yard, Self::Survey];

    pub fn name(self) -> &'static str {
        ["Main", "Yard", "Survey"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pack {
    pub id: String,
    pub name: Option<Text>,
    pub author: Option<String>,
    pub theme: Option<String>,
    /// A picture's path, from the pack's folder.
    pub landscape: Option<String>,
    /// The id of the pack that it follows on its line.
    pub after: Option<String>,
    pub line: Line,
    /// Its levels open one by one, as the campaign's do.
    pub in_order: bool,
    /// Its `look` and `music`.
    pub style: Style,
    /// Never empty in a pack that was read.
    pub levels: Vec<Level>,
}

impl Pack {
    pub fn new(id: impl Into<String>, levels: Vec<Level>) -> Self {
        Self {
            id: id.into(),
            levels,
            ..Self::default()
        }
    }

    /// How a level of the pack at `file` looks and sounds.
    pub fn country(&self, file: &Path, level: &Content) -> Country {
        self.over_theme(file, level.theme(self.theme.as_deref()))
    }

    fn over_theme(&self, file: &Path, theme: &str) -> Country {
        Country::new(theme, self.style.clone(), self.landscape.clone(), file)
    }

    /// Whether it names a postcard or a carriage.
    pub fn has_keepsake(&self) -> bool {
        let is_named = |part| self.style.get(part).is_some();
        is_named(Part::Postcard) || is_named(Part::Carriage)
    }

    /// All the files that the pack at `file` names, each with the place that names it.
    pub(super) fn pictures(&self, file: &Path) -> Vec<(Spot, OwnPicture)> {
        self.over_theme(file, THEMES[0]).named_pictures()
    }

    /// The paths of its pictures, each once.
    pub fn picture_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for (_, picture) in self.pictures(Path::new("")) {
            if !names.contains(&picture.name) {
                names.push(picture.name);
            }
        }
        names
    }

    /// One that gets no name is left to the theme.
    pub(super) fn rename_pictures(&mut self, rename: impl Fn(&str) -> Option<String>) {
        self.landscape = self.landscape.as_deref().and_then(&rename);
        self.style.rename_files(rename);
    }

    /// All that a pack may have.
    pub fn field_names() -> Vec<&'static str> {
        let fields = Self::default().fields("");
        fields.into_iter().map(|(name, _)| name).collect()
    }

    /// With this text for its list of levels.
    pub(super) fn fields(&self, levels: &str) -> Fields {
        vec![
            field("format", Some(FORMAT)),
            string_field("id", Some(&self.id)),
            text_field("name", self.name.as_ref()),
            string_field("author", self.author.as_ref()),
            string_field("theme", self.theme.as_ref()),
            string_field("landscape", self.landscape.as_ref()),
            string_field("after", self.after.as_ref()),
            field("line", (self.line != Line::Main).then(|| self.line.name())),
            field("in_order", self.in_order.then_some(true)),
            self.style.field("look"),
            self.style.field("music"),
            field("levels", Some(levels)),
        ]
    }

    pub fn to_ron(&self) -> String {
        let written = |level: &Level| format!("{LEVEL_MARGIN}{},", level.to_ron(&[]));
        let levels = String::from_iter(self.levels.iter().map(written));
        record(&self.fields(&format!("[{levels}\n    ]")), &[], 0) + "\n"
    }
}
