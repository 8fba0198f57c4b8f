//! The shape that docs/architecture.md promises.

use std::fs;
use std::path::{Path, PathBuf};

use crate::imports::Sources;
use crate::project_file;

/// A module may name only those in the rows below its own.
const LAYERS: [&[&str]; 9] = [
    &["cli"],
    &["game", "lsp"],
    &["assist", "draw"],
    &["scene"],
    &["explain", "journey", "link", "opening", "report"],
    &["pack", "save", "attempt"],
    &["railway", "slide", "robot"],
    &["language", "score", "sounds", "text"],
    &["assets", "files"],
];

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files_under(&entry.unwrap().path()))
            .collect(),
        Err(_) if path.is_file() => vec![path.to_owned()],
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn imports_run_one_way() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        for module in *layer {
            let forbidden = || {
                LAYERS[..=depth]
                    .concat()
                    .into_iter()
                    .filter(|other| other != module)
            };
            for file in files_under(&project_file("src").join(module)) {
                let source = fs::read_to_string(&file).unwrap();
                for named in source.split("crate::").skip(1) {
                    // Either one path, or a list of them in braces.
                    let list = named
                        .strip_prefix('{')
                        .map(|list| list.split('}').next().unwrap());
                    for path in list.map_or(vec![named], |list| list.split(',').collect()) {
                        let first = path
                            .trim_start()
                            .split(|c: char| !c.is_alphanumeric())
                            .next();
                        assert!(
                            forbidden().all(|other| Some(other) != first),
                            "{file:?} names {first:?}"
                        );
                    }
                }
            }
        }
    }
}

/// Each file under `src/`, by its path from there, with its text.
fn source_files() -> Vec<(String, String)> {
    let root = project_file("src");
    let read = |file: &PathBuf| {
        let path = file.strip_prefix(&root).unwrap().to_str().unwrap();
        (path.replace('\\', "/"), fs::read_to_string(file).unwrap())
    };
    files_under(&root).iter().map(read).collect()
}

#[test]
fn no_folder_has_a_cycle_between_its_children() {
    let files = source_files();
    let cycles = Sources::new(files.iter().map(|(path, text)| (&**path, &**text))).cycles();
    assert!(cycles.is_empty(), "{cycles:#?}");
}

#[test]
fn only_the_platform_layer_of_the_game_touches_the_machine() {
    for (path, text) in source_files() {
        if path.starts_with("game/")
            && !path.starts_with("game/platform/")
            && !path.contains("tests")
        {
            let words = text
                .split(|letter: char| !letter.is_alphanumeric() && letter != '_' && letter != '\'');
            let found = words
                .into_iter()
                .find(|word| ["fs", "Instant"].contains(word));
            assert_eq!(found, None, "in {path}");
            assert!(
                !text.contains("thread::") && !text.contains("::thread"),
                "in {path}"
            );
        }
    }
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    let mut pages = files_under(&project_file("docs"));
    pages.retain(|file| file.extension().is_some_and(|kind| kind == "md"));
    pages.push(project_file("README.md"));
    for page in pages {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let exists = target.contains("://") || page.with_file_name(target).exists();
            assert!(exists || target.is_empty(), "{page:?} links to {target}");
        }
    }
}

#[test]
fn few_files_know_the_side_puzzles() {
    let names = [
        "slide::",
        "robot::",
        "Content::Slide",
        "Content::Robot",
        "LevelKind::Slide",
        "LevelKind::Robot",
        "Line::Yard",
        "Line::Survey",
        "RobotLevel",
    ];
    let is_own = |path: &str| {
        ["tests", "slide", "robot", "yard", "survey"]
            .iter()
            .any(|word| path.contains(word))
    };
    let mut files = source_files();
    files.retain(|(path, text)| !is_own(path) && names.iter().any(|name| text.contains(name)));
    let paths = Vec::from_iter(files.iter().map(|(path, _)| path));
    assert!(
        paths.len() <= 15 && !paths.iter().any(|path| path.starts_with("game/level/")),
        "{paths:#?}"
    );
}

#[test]
fn no_folder_has_more_than_twenty_entries() {
    let files = files_under(&project_file("src"));
    for folder in files.iter().filter_map(|file| file.parent()) {
        let is_crowded = fs::read_dir(folder).unwrap().count() > 20;
        assert!(!is_crowded || folder == project_file("src"), "{folder:?}");
    }
}
