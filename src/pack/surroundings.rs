//! What is wrong between a pack and what is around it: its picture, other packs and the game's own ids.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use super::finding::Finding;
use super::folder::packs_in;
use super::form;
use super::landscape::Landscape;
use super::level_pack::{Pack, RESERVED_IDS};
use super::message::{Message, quoted};
use super::review::HeadFinding;
use super::shipped::SHIPPED;
use super::source::Source;
use super::syntax::Record;
use crate::{files, text};

/// The id of each pack, and of the pack that it follows.
type Order = BTreeMap<String, Option<String>>;

static SHIPPED_ORDER: LazyLock<Order> = LazyLock::new(|| {
    let texts = SHIPPED.files().filter_map(|file| file.contents_utf8());
    texts.filter_map(link).collect()
});

fn link(text: &str) -> Option<(String, Option<String>)> {
    let (record, _) = Record::of_pack(text);
    let id = |field| form::id(record.get(field)?).ok();
    Some((id("id")?, id("after")))
}

/// The packs of one folder and of the campaign, which are read only if a pack follows another.
#[derive(Default)]
pub struct Surroundings(OnceLock<Order>);

impl Surroundings {
    /// The findings for which other files must be read. `path` is the pack's, in that folder.
    pub fn findings(&self, path: &Path, pack: &Pack) -> impl Iterator<Item = HeadFinding> + use<> {
        let picture = pack
            .landscape
            .as_deref()
            .and_then(|name| Landscape::read(path, name).err());
        let picture = picture.map(|finding| HeadFinding::new("landscape", finding));
        picture.into_iter().chain(self.misplaced(path, pack))
    }

    fn misplaced(&self, path: &Path, pack: &Pack) -> Option<HeadFinding> {
        let after = pack.after.as_deref()?;
        let order = self.0.get_or_init(|| order_around(path));
        if after != pack.id && !order.contains_key(after) {
            let others =
                Vec::from_iter(order.keys().map(String::as_str).filter(|id| *id != pack.id));
            return Some(HeadFinding::unknown(
                "after",
                "finding-after-nothing",
                after,
                &others,
            ));
        }
        let (mut seen, mut earlier) = (HashSet::from([pack.id.as_str()]), after);
        while seen.insert(earlier) {
            earlier = order.get(earlier)?.as_deref()?;
        }
        let message = Message::new("finding-after-loop").with("id", quoted(earlier));
        Some(HeadFinding::new("after", Finding::warning(message)))
    }
}

fn order_around(path: &Path) -> Order {
    let packs = packs_in(&Path::new(".").join(path.with_file_name(""))).unwrap_or_default();
    // Opening a pipe would wait for ever.
    let sources = packs
        .iter()
        .filter(|file| files::is_file(file))
        .filter_map(|file| Source::open(file).ok());
    let mut order = SHIPPED_ORDER.clone();
    order.extend(sources.filter_map(|source| link(&source.text)));
    order
}

/// The warning for a pack that has one of the game's own ids, or a shipped pack's without being it.
pub fn taken_id(path: &Path, id: &str) -> Option<HeadFinding> {
    let message = if RESERVED_IDS.contains(&id) {
        Message::new("finding-reserved-id")
    } else if SHIPPED_ORDER.contains_key(id) && !is_in_project(path) {
        Message::new("finding-shipped-id")
    } else {
        return None;
    };
    Some(HeadFinding::new(
        "id",
        Finding::warning(message.with("id", quoted(id))),
    ))
}

/// Whether the file lies in the `levels` folder of a copy of this project's source.
fn is_in_project(path: &Path) -> bool {
    let manifest = || {
        let file = files::canonicalize(path).ok()?;
        let folder = file.parent().filter(|folder| folder.ends_with("levels"))?;
        text::read_file(&folder.with_file_name("Cargo.toml"), 1 << 20).ok()
    };
    manifest().is_some_and(|manifest| {
        manifest.contains(concat!("name = \"", env!("CARGO_PKG_NAME"), "\""))
    })
}
