use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

use crate::pack::syntax::Source;
use crate::pack::{Content, Document, Level, Pack};
use crate::railway::Board;

pub const COMMENTED: &str = r#"// Above the pack.
( format: 1, // Beside the format.
    id: "mine",
    /* Above the list. */
    levels: [ // Beside the bracket.
        // Above a.
        Railway(id: "a",   rows: ["1 0 1", "011"]), // Beside a.

        Railway( // Inside b.
            id: "b", // Beside the id.
            name: "// not a comment", /* Beside the name. */
            rows: [
                // Above row 1.
                "1H.",
                ".11", // Beside row 2.
            ],
            costs: {'H': 3, 'Z': 2},
            // Below the fields.
        ),
        Slide(board:"1 0/3 2",id:"c") // Beside c.
        // Below the levels.
    ],
) // After the pack."#;

pub fn document(text: &str) -> Document {
    Document::of(
        &Source::new("a.ron", text.into()),
        Path::new("a.ron"),
        false,
    )
    .unwrap()
}

pub fn opened() -> (TempDir, PathBuf, Document) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.ron");
    fs::write(&path, COMMENTED).unwrap();
    let document = Document::open(&path).unwrap();
    (folder, path, document)
}

pub type Edit = fn(&mut Document);

pub fn edited(document: &Document, edit: Edit) -> Document {
    let mut edited = document.clone();
    edit(&mut edited);
    edited
}

pub fn board(rows: &[&str]) -> Board {
    Board::parse(rows, 1, &BTreeMap::new()).unwrap()
}

pub fn text_of(document: &Document) -> &str {
    document.text()
}

pub fn ids(document: &Document) -> String {
    Vec::from_iter(document.levels().iter().map(|level| level.id.as_str())).join(" ")
}

impl Document {
    /// The whole pack, as it would be read from a save.
    pub fn to_pack(&self) -> Pack {
        let levels = self.levels().iter().map(|level| Level::clone(level));
        Pack {
            levels: levels.collect(),
            ..self.head().clone()
        }
    }

    pub fn set_board(&mut self, index: usize, board: Board) {
        self.set_content(index, Content::Railway(board.into()));
    }
}
