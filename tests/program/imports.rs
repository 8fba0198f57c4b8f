//! Reads which modules each source file names, to find cycles between the children of a folder.

use std::collections::{BTreeMap, BTreeSet};

/// From the crate's root, such as `["game", "ui", "button"]`.
pub type Module = Vec<String>;

/// Each module's source, less its comments and tests.
pub struct Sources(BTreeMap<Module, String>);

impl Sources {
    /// From each file's path under `src/`, and its text.
    pub fn new<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let modules = files.into_iter().filter_map(|(path, text)| {
            let names = path.strip_suffix(".rs")?.split('/');
            let module = Module::from_iter(
                names
                    .filter(|name| !["mod", "lib"].contains(name))
                    .map(String::from),
            );
            let code = text.split("#[cfg(test)]\nmod tests {").next()?.lines();
            let code = Vec::from_iter(code.filter(|line| !line.trim_start().starts_with("//")));
            let is_test = module.iter().any(|name| name.ends_with("tests"));
            // A visibility names a module without importing it.
            (!is_test).then(|| (module, code.join("\n").replace("pub(in ", "pub(in_")))
        });
        Self(modules.collect())
    }

    /// Each folder's cycles, as the names of those of its children that lie on or between them.
    pub fn cycles(&self) -> Vec<String> {
        let mut folders: BTreeMap<Module, BTreeSet<(String, String)>> = BTreeMap::new();
        for (module, code) in &self.0 {
            for named in paths_in(code)
                .iter()
                .filter_map(|path| self.home(module, path))
            {
                let depth = module
                    .iter()
                    .zip(&named)
                    .take_while(|(a, b)| a == b)
                    .count();
                let child = |module: &Module| module.get(depth).cloned().unwrap_or("mod".into());
                if *module != named {
                    let imports = folders.entry(module[..depth].into()).or_default();
                    imports.insert((child(module), child(&named)));
                }
            }
        }
        let cycles = folders.into_iter().filter_map(|(folder, mut imports)| {
            // An import of what imports nothing, or by what nothing imports, is on no cycle.
            for _ in 0..imports.len() {
                let (from, to): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
                imports.retain(|(importer, imported)| {
                    to.contains(importer) && from.contains(imported)
                });
            }
            let imports = Vec::from_iter(imports.iter().map(|(from, to)| format!("{from} > {to}")));
            (!imports.is_empty()).then(|| format!("{}: {}", folder.join("/"), imports.join(", ")))
        });
        cycles.collect()
    }

    /// The module that defines what `path` names in `from`, through any re-exports. None if it is another crate's.
    fn home(&self, from: &Module, path: &[String]) -> Option<Module> {
        let mut module = from.clone();
        for (place, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if place == 0 => return None,
                _ => return Some(self.re_exported(&module, name).unwrap_or(module)),
            }
        }
        Some(module)
    }

    fn re_exported(&self, module: &Module, name: &str) -> Option<Module> {
        let uses = self.0.get(module)?.split("use ").skip(1);
        let is_of_child =
            |path: &Vec<String>| self.0.contains_key(&[&module[..], &path[..1]].concat());
        let mut paths = uses.flat_map(|tree| leaves(tree).0).filter(is_of_child);
        paths.find_map(|path| match path.last()?.as_str() {
            last if last == name => self.home(module, &path),
            "*" => {
                let glob = self.home(module, &path[..path.len() - 1])?;
                let words = Vec::from_iter(self.0[&glob].split(|letter| !is_in_name(letter)));
                let defines = |words: &[&str]| words[0] == "pub" && words[2] == name;
                (self.re_exported(&glob, name)).or(words.windows(3).any(defines).then_some(glob))
            }
            _ => None,
        })
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Every path of more than one name, in `use` or anywhere else.
fn paths_in(mut code: &str) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    while let Some(start) = code.find(is_in_name) {
        let (found, rest) = leaves(&code[start..]);
        paths.extend(found.into_iter().filter(|path| path.len() > 1));
        code = rest;
    }
    paths
}

/// The paths of the tree, such as `a::{b, c::*}`, that `text` starts with, and what follows it.
fn leaves(text: &str) -> (Vec<Vec<String>>, &str) {
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut paths = Vec::new();
        loop {
            rest = rest.trim_start_matches([' ', '\n', ',']);
            if !rest.starts_with(|letter| is_in_name(letter) || letter == '*') {
                return (paths, rest.strip_prefix('}').unwrap_or(rest));
            }
            let (inner, after) = leaves(rest);
            paths.extend(inner);
            rest = after;
        }
    }
    let end = text.find(|letter| !is_in_name(letter) && letter != '*');
    let (name, rest) = text.split_at(end.unwrap_or(text.len()));
    let (mut paths, rest) = rest
        .strip_prefix("::")
        .map_or((vec![Vec::new()], rest), leaves);
    for path in &mut paths {
        path.insert(0, name.into());
    }
    (paths, rest)
}

#[test]
fn a_cycle_is_found_through_re_exports_braces_and_types_in_a_mod_file() {
    let cycles = |a: &str, folder: &str| {
        let b = "use super::{super::c, A};\npub struct B;";
        let files = [
            ("f/mod.rs", folder),
            ("f/a.rs", a),
            ("f/b.rs", b),
            ("c.rs", ""),
        ];
        Sources::new(files).cycles()
    };
    let (plain, parts) = ("pub struct A;", "pub use a::A;\npub use b::*;");
    assert!(cycles(plain, parts).is_empty());
    assert_eq!(
        cycles("fn f(_: crate::f::B) {}", parts),
        ["f: a > b, b > a"]
    );
    assert!(cycles("// See super::B.", parts).is_empty());
    assert_eq!(
        cycles("", "pub use b::B;\npub struct A;"),
        ["f: b > mod, mod > b"]
    );
}
