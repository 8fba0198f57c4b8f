//! Where the player's files live.

use std::path::{Path, PathBuf};

/// The folder of progress, settings, the user's own packs and cached tables.
#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// `$VIA_LIBRE_HOME`, else the platform's data folder, else a folder in the current one.
    #[cfg(not(target_family = "wasm"))]
    pub fn locate() -> Self {
        use directories::ProjectDirs;
        let chosen = std::env::var_os("VIA_LIBRE_HOME").filter(|path| !path.is_empty());
        let platform = || Some(ProjectDirs::from("", "", "via-libre")?.data_dir().into());
        let folder = chosen.map(PathBuf::from).or_else(platform);
        Self::at(folder.unwrap_or_else(|| ".via-libre".into()))
    }

    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// Where progress that cannot be saved may still be exported to, best first. They may be on different disks.
    pub fn export_folders(&self) -> Vec<PathBuf> {
        #[cfg(not(target_family = "wasm"))]
        let others = std::env::home_dir()
            .into_iter()
            .chain([std::env::temp_dir()]);
        #[cfg(target_family = "wasm")]
        let others = [];
        [self.0.clone()].into_iter().chain(others).collect()
    }

    pub fn packs(&self) -> PathBuf {
        self.0.join("packs")
    }

    /// Where the packs that the player has opened are kept. `web/files.js` knows this name.
    pub fn kept(&self) -> PathBuf {
        self.0.join("kept")
    }

    /// Where the players' reports that the editor has read are kept. `web/files.js` knows this name.
    pub fn inbox(&self) -> PathBuf {
        self.0.join("inbox")
    }

    /// Where the editor puts the zips that it makes.
    pub fn outbox(&self) -> PathBuf {
        self.0.join("outbox")
    }

    /// Where the editor keeps copies of unsaved work.
    pub fn recovery(&self) -> PathBuf {
        self.0.join("recovery")
    }

    pub fn cache(&self) -> PathBuf {
        self.0.join("cache")
    }
}
