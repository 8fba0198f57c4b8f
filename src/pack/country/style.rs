//! A pack's `look` and `music`, as they are written.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::parts::{Count, MAX_ITEMS, Part, SECTIONS, TEMPOS, Takes};
use crate::pack::message::{Message, nearest, quoted};
use crate::pack::pictures::file_meant_by;
use crate::pack::syntax::{
    Field, Flaw, Form, Node, Record, Remark, Spot, Value, field, list, string,
};

/// Only the parts that the pack gives.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Style(BTreeMap<Part, Vec<Item>>);

/// Colours are `0xRRGGBB`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Item {
    /// With a prop's paint.
    Picture(String, Option<u32>),
    Colour(u32),
    /// A bare word or a number.
    Word(String),
}

/// Whether a picture's name is a file's. None of the game's drawings has a dot in its name.
pub fn is_file_name(name: &str) -> bool {
    name.contains('.')
}

impl Style {
    /// From the fields of a whole pack.
    pub fn read(pack: &mut Form) -> Self {
        let mut style = Self::default();
        for section in SECTIONS {
            let record = pack.optional(section, |node| {
                Record::within(node, "finding-expected-section")
            });
            let Some(record) = record else { continue };
            let names = Vec::from_iter(Part::of_section(section).map(Part::name));
            let mut form = Form::new(record, &names);
            for part in Part::of_section(section) {
                let items = form.optional(part.name(), |node| read_items(part, node));
                style.0.extend(items.map(|items| (part, items)));
            }
            pack.flaws.append(&mut form.flaws);
        }
        style
    }

    /// Each part as `choose` has it.
    pub fn from_parts(mut choose: impl FnMut(Part) -> Option<Vec<Item>>) -> Self {
        Self(BTreeMap::from_iter(
            Part::all().filter_map(|part| Some((part, choose(part)?))),
        ))
    }

    pub fn get(&self, part: Part) -> Option<&Vec<Item>> {
        self.0.get(&part)
    }

    /// With `None`, the part is left to the theme.
    pub(in crate::pack) fn set(&mut self, part: Part, items: Option<Vec<Item>>) {
        match items {
            Some(items) => self.0.insert(part, items),
            None => self.0.remove(&part),
        };
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn field(&self, section: &'static str) -> Field {
        let written = |part: Part| {
            let items = self.get(part).map(|items| items.iter().map(Item::to_ron));
            let ron = items.map(|items| match part.count() {
                Count::One => String::from_iter(items),
                _ => list(items).unwrap_or("[]".into()),
            });
            field(part.name(), ron)
        };
        let fields = Vec::from_iter(Part::of_section(section).map(written));
        let is_given = fields.iter().any(|(_, value)| value.is_some());
        (section, is_given.then_some(Value::Record(fields)))
    }

    /// Each picture's name, with its part and its place among that part's.
    pub fn pictures(&self) -> impl Iterator<Item = (Part, usize, &str)> {
        self.0.iter().flat_map(|(&part, items)| {
            let items = items.iter().enumerate();
            items.filter_map(move |(index, item)| match item {
                Item::Picture(name, _) => Some((part, index, name.as_str())),
                _ => None,
            })
        })
    }

    /// A file that gets no name is left out, and so is a part that has then lost all its pictures.
    pub fn rename_files(&mut self, rename: impl Fn(&str) -> Option<String>) {
        self.0.retain(|_, items| {
            let was_empty = items.is_empty();
            items.retain_mut(|item| match item {
                Item::Picture(name, _) if is_file_name(name) => {
                    rename(name).map(|new| *name = new).is_some()
                }
                _ => true,
            });
            was_empty || !items.is_empty()
        });
    }

    /// A warning for each name that is neither a file's nor one of the game's drawings for its part.
    pub fn unknown_drawings(&self, pack_file: &Path) -> Vec<Remark> {
        let unknown = (self.pictures())
            .filter(|(part, _, name)| !is_file_name(name) && !part.has_drawing(name));
        Vec::from_iter(unknown.map(|(part, index, name)| {
            let (message, meant) = unknown_drawing(part, name, pack_file);
            let spot = Spot::Within(part.section(), part.name(), index);
            let remark = spot.warning(message.with("field", part.name()));
            remark.mended_by(meant.as_deref().map(string))
        }))
    }
}

/// With the name that was probably meant.
fn unknown_drawing(part: Part, name: &str, pack_file: &Path) -> (Message, Option<String>) {
    if colour_of(name).is_some() {
        let message = Message::new("finding-colour-for-picture");
        return (message.with("found", quoted(name)), None);
    } else if let Some(file) = file_meant_by(pack_file, name) {
        let message = Message::new("finding-missing-ending").with("found", quoted(name));
        return (message.with("name", quoted(&file)), Some(file));
    }
    let mut known = part.drawings();
    let is_meant = |it: &&str| it.rsplit('/').next() == Some(name);
    if known.iter().any(is_meant) {
        known.retain(is_meant);
    }
    let message = Message::unknown("finding-unknown-drawing", name, &known);
    (message, nearest(name, &known).map(String::from))
}

/// As it is typed in the editor.
impl Display for Item {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Picture(name, Some(paint)) => write!(out, "{name} #{paint:06x}"),
            Self::Picture(words, None) | Self::Word(words) => out.write_str(words),
            Self::Colour(colour) => write!(out, "#{colour:06x}"),
        }
    }
}

impl Item {
    /// A colour, or the name of a file or of one of the part's drawings. A prop's may have its paint after it.
    pub fn typed(part: Part, typed: &str) -> Option<Self> {
        let typed = typed.trim().trim_matches('"');
        if part.is_colour() {
            // Drawing programs often give it without its sign.
            return colour_of(&format!("#{}", typed.trim_start_matches('#'))).map(Self::Colour);
        }
        let painted = (typed.rsplit_once(' ').filter(|_| part == Part::Props))
            .and_then(|(name, paint)| Some((name.trim_end(), Some(colour_of(paint)?))));
        let (name, paint) = painted.unwrap_or((typed, None));
        // A paint that was not taken is no part of a file's name.
        let has_ending = name.rsplit(' ').next().is_some_and(is_file_name);
        let is_known = (part.frame().is_some() && has_ending) || part.has_drawing(name);
        is_known.then(|| Self::Picture(name.into(), paint))
    }
    fn to_ron(&self) -> String {
        match self {
            Self::Picture(name, None) => string(name),
            Self::Picture(name, Some(paint)) => format!("({}, \"#{paint:06x}\")", string(name)),
            Self::Colour(colour) => format!("\"#{colour:06x}\""),
            Self::Word(word) => word.clone(),
        }
    }
}

/// A list of one may go without its brackets.
fn read_items(part: Part, node: Node<'_>) -> Result<Vec<Item>, Flaw<'_>> {
    if part.count() == Count::One || !node.0.starts_with('[') {
        return Ok(vec![read_item(part, node)?]);
    }
    let items = node.parts();
    match items.len() {
        0 if part.count() == Count::Several => Err(Flaw::new(node.0, "finding-no-items")),
        ..=MAX_ITEMS => (items.iter().map(|&(_, item)| read_item(part, item))).collect(),
        _ => {
            let message = Message::new("finding-too-many-items").with("limit", MAX_ITEMS);
            Err(Flaw::new(node.0, message))
        }
    }
}

fn read_item(part: Part, node: Node<'_>) -> Result<Item, Flaw<'_>> {
    match part.takes() {
        Takes::Picture { .. } if part == Part::Props && node.0.starts_with('(') => {
            let [("", name), ("", paint)] = node.parts()[..] else {
                return Err(Flaw::new(node.0, "finding-expected-prop"));
            };
            let name = name.value("finding-expected-path")?;
            Ok(Item::Picture(name, Some(read_colour(paint)?)))
        }
        Takes::Picture { .. } => Ok(Item::Picture(node.value("finding-expected-path")?, None)),
        Takes::Colour => read_colour(node).map(Item::Colour),
        Takes::Word(words) if words.contains(&node.0) => Ok(Item::Word(node.0.into())),
        Takes::Word(words) => Err(Flaw::unknown(node.0, "finding-unknown-value", words)),
        Takes::Tempo => {
            let tempo = ron::from_str(node.0).ok();
            let tempo = tempo.filter(|tempo: &u16| TEMPOS.contains(tempo));
            let message = Message::new("finding-expected-tempo").with("least", TEMPOS.start());
            let flaw = Flaw::new(node.0, message.with("most", TEMPOS.end()));
            tempo.map(|tempo| Item::Word(tempo.to_string())).ok_or(flaw)
        }
    }
}

fn read_colour(node: Node<'_>) -> Result<u32, Flaw<'_>> {
    const EXPECTED: &str = "finding-expected-colour";
    let written: String = node.value(EXPECTED)?;
    colour_of(&written).ok_or_else(|| Flaw::new(node.0, EXPECTED))
}

/// As in CSS, `#abc` is `#aabbcc`.
fn colour_of(written: &str) -> Option<u32> {
    let digits = written.strip_prefix('#')?.chars();
    let digits: Option<Vec<u32>> = digits.map(|digit| digit.to_digit(16)).collect();
    match digits?[..] {
        [red, green, blue] => Some((red << 16 | green << 8 | blue) * 0x11),
        ref all @ [_, _, _, _, _, _] => Some(all.iter().fold(0, |sum, digit| sum << 4 | digit)),
        _ => None,
    }
}
