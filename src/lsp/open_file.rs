//! A pack as the editor holds it, saved or not.

use std::cell::OnceCell;
use std::path::PathBuf;

use lsp_types::Url;

use super::positions::Text;
use crate::assist::Analysis;

pub struct OpenFile {
    path: PathBuf,
    pub text: Text,
    pub version: i32,
    /// Whether the editor has this version's findings.
    pub is_published: bool,
    /// Made when first needed, so that a burst of edits costs one.
    analysis: OnceCell<Analysis>,
    earlier: Option<Analysis>,
}

impl OpenFile {
    pub fn new(uri: &Url, text: String, version: i32, earlier: Option<Self>) -> Self {
        Self {
            path: uri.to_file_path().unwrap_or("untitled.ron".into()),
            text: Text::new(text),
            version,
            is_published: false,
            analysis: OnceCell::new(),
            earlier: earlier.and_then(|file| file.analysis.into_inner().or(file.earlier)),
        }
    }

    pub fn analysis(&self) -> &Analysis {
        let analyse = || Analysis::new(&self.path, &self.text.text, self.earlier.as_ref());
        self.analysis.get_or_init(analyse)
    }

    /// For when the files around it may have changed.
    pub fn look_again(&mut self) {
        self.earlier = self.analysis.take().or(self.earlier.take());
        self.is_published = false;
    }
}
