//! What is wrong with a pack's own fields: alone, and beside its pictures and other packs.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::{LazyLock, OnceLock};

use super::level_findings::{Siblings, unknown};
use crate::pack::container::is_shared;
use crate::pack::folder::{SHIPPED, packs_in};
use crate::pack::format::THEMES;
use crate::pack::level_pack::{Pack, RESERVED_IDS};
use crate::pack::message::{Message, quoted};
use crate::pack::pictures::check_pictures;
use crate::pack::syntax::{Record, Remark, Source, Spot};
use crate::{files, text};

/// The warnings for which no other pack or picture is read. `path` is the pack's.
pub fn head_remarks(path: &Path, head: &Pack, siblings: &Siblings) -> Vec<Remark> {
    let name = siblings.untranslated("name", head.name.as_ref());
    let theme = head.theme.as_deref().filter(|name| !THEMES.contains(name));
    let remarks = [
        taken_id(path, &head.id),
        name.map(|message| Spot::Value("name").warning(message)),
        theme.map(|theme| unknown("theme", "finding-unknown-theme", theme, &THEMES)),
    ];
    let remarks = remarks.into_iter().flatten();
    remarks.chain(head.style.unknown_drawings(path)).collect()
}

/// The id of each pack, and of the pack that it follows.
type Order = BTreeMap<String, Option<String>>;

static SHIPPED_ORDER: LazyLock<Order> = LazyLock::new(|| {
    let texts = SHIPPED.files().filter_map(|file| file.contents_utf8());
    texts.filter_map(link).collect()
});

fn link(text: &str) -> Option<(String, Option<String>)> {
    let record = Record::of(text);
    let id = |field| record.get(field)?.id().ok();
    Some((id("id")?, id("after")))
}

/// The packs of one folder and of the campaign, which are read only if a pack follows another.
#[derive(Default)]
pub struct Neighbours(OnceLock<Order>);

impl Neighbours {
    /// The findings for which other files must be read. `path` is the pack's, in that folder.
    pub fn remarks(&self, path: &Path, pack: &Pack) -> impl Iterator<Item = Remark> + use<> {
        let (spots, pictures): (Vec<_>, Vec<_>) = pack.pictures(path).into_iter().unzip();
        let warnings = spots.into_iter().zip(check_pictures(&pictures));
        let warnings = warnings.filter_map(|(spot, warning)| Some(spot.remark(warning?)));
        let warnings = Vec::from_iter(warnings).into_iter();
        warnings.chain(self.misplaced(path, pack))
    }

    fn misplaced(&self, path: &Path, pack: &Pack) -> Option<Remark> {
        let after = pack.after.as_deref()?;
        let order = self.0.get_or_init(|| order_around(path));
        if after != pack.id && !order.contains_key(after) {
            let others =
                Vec::from_iter(order.keys().map(String::as_str).filter(|id| *id != pack.id));
            return Some(unknown("after", "finding-after-nothing", after, &others));
        }
        let (mut seen, mut earlier) = (HashSet::from([pack.id.as_str()]), after);
        while seen.insert(earlier) {
            earlier = order.get(earlier)?.as_deref()?;
        }
        let message = Message::new("finding-after-loop").with("id", quoted(earlier));
        Some(Spot::Value("after").warning(message))
    }
}

fn order_around(path: &Path) -> Order {
    // It travels alone.
    if is_shared(path) {
        return SHIPPED_ORDER.clone();
    }
    let packs = packs_in(&Path::new(".").join(path.with_file_name(""))).unwrap_or_default();
    // Opening a pipe would wait for ever.
    let files = packs.iter().filter(|file| files::is_file(file));
    let sources = files.filter_map(|file| Source::open(file).ok());
    let mut order = SHIPPED_ORDER.clone();
    order.extend(sources.filter_map(|source| link(&source.text)));
    order
}

/// The warning for a pack that has one of the game's own ids, or a shipped pack's without being it.
fn taken_id(path: &Path, id: &str) -> Option<Remark> {
    let message = if RESERVED_IDS.contains(&id) {
        Message::new("finding-reserved-id")
    } else if SHIPPED_ORDER.contains_key(id) && !is_in_project(path) {
        Message::new("finding-shipped-id")
    } else {
        return None;
    };
    Some(Spot::Value("id").warning(message.with("id", quoted(id))))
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
