//! No files of `src/` import each other in a circle.
//!
//! A file imports another when a `use` or a path names an item that the other defines, directly or
//! through re-exports. `mod x;` and a re-export are not imports, unless the file uses the name too.

#![cfg(not(target_arch = "wasm32"))]

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

/// A path's segments. A module's own path starts with `crate`.
type Path = Vec<String>;
/// The files that each file imports.
type Graph = BTreeMap<String, BTreeSet<String>>;

#[derive(Default)]
struct Module {
    file: String,
    defined: BTreeSet<String>,
    /// What each `use` brings in, by its name here.
    used: BTreeMap<String, Path>,
    globs: Vec<Path>,
    /// The paths in its code and in its private `use` items.
    paths: Vec<Path>,
}

#[derive(Default)]
struct Crate(BTreeMap<Path, Module>);

/// What a path leads to: a module, or an item that the module defines.
enum Target {
    Module(Path),
    Item(Path),
}

impl Crate {
    /// `sources` has each file's text by its path within `src/`.
    fn parse(sources: &[(String, String)]) -> Self {
        let mut parsed = Self::default();
        for (file, text) in sources {
            let parts = file.trim_end_matches(".rs").split('/');
            let parts = parts.filter(|part| !["lib", "mod"].contains(part));
            let module = ["crate"]
                .into_iter()
                .chain(parts)
                .map(String::from)
                .collect();
            let syntax = syn::parse_file(text).expect(file);
            Reader {
                parsed: &mut parsed,
                file,
                module,
            }
            .read(&syntax.items);
        }
        parsed
    }

    /// `None` for what is outside the crate, or is a local name.
    fn resolve(
        &self,
        from: &Path,
        path: &[String],
        seen: &mut Vec<(Path, String)>,
    ) -> Option<Target> {
        let mut target = Target::Module(from.clone());
        for name in path {
            let Target::Module(module) = &target else {
                break;
            };
            target = self.look_up(module, name, seen)?;
        }
        Some(target)
    }

    /// `seen` holds the look-ups under way, since globs can lead back to where they began.
    fn look_up(&self, at: &Path, name: &str, seen: &mut Vec<(Path, String)>) -> Option<Target> {
        let (module, child) = (self.0.get(at)?, [&at[..], &[name.into()]].concat());
        match name {
            "crate" => return Some(Target::Module(at[..1].to_vec())),
            "super" => return Some(Target::Module(at[..at.len() - 1].to_vec())),
            "self" => return Some(Target::Module(at.clone())),
            _ if self.0.contains_key(&child) => return Some(Target::Module(child)),
            _ if module.defined.contains(name) => return Some(Target::Item(at.clone())),
            _ if seen.contains(&(at.clone(), name.into())) => return None,
            _ => seen.push((at.clone(), name.into())),
        }
        let found = match module.used.get(name) {
            Some(path) => self.resolve(at, path, seen),
            None => module
                .globs
                .iter()
                .find_map(|glob| match self.resolve(at, glob, seen)? {
                    Target::Module(source) => self.look_up(&source, name, seen),
                    Target::Item(_) => None,
                }),
        };
        seen.pop();
        found
    }

    fn graph(&self) -> Graph {
        let mut graph = Graph::new();
        for (at, module) in &self.0 {
            for path in &module.paths {
                if let Some(Target::Item(owner)) = self.resolve(at, path, &mut Vec::new())
                    && self.0[&owner].file != module.file
                {
                    graph
                        .entry(module.file.clone())
                        .or_default()
                        .insert(self.0[&owner].file.clone());
                }
            }
        }
        graph
    }
}

/// Fills in one module, and those written inside it.
struct Reader<'a> {
    parsed: &'a mut Crate,
    file: &'a str,
    module: Path,
}

impl Reader<'_> {
    fn current(&mut self) -> &mut Module {
        self.parsed.0.entry(self.module.clone()).or_default()
    }

    fn read(&mut self, items: &[Item]) {
        self.current().file = self.file.into();
        for item in items {
            self.current().defined.extend(name_of(item));
            self.visit_item(item);
        }
    }

    fn read_use(&mut self, tree: &UseTree, mut path: Path, is_import: bool) {
        let (last, name) = match tree {
            UseTree::Path(next) => {
                path.push(next.ident.to_string());
                return self.read_use(&next.tree, path, is_import);
            }
            UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|tree| self.read_use(tree, path.clone(), is_import));
            }
            UseTree::Glob(_) => return self.current().globs.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        let module = self.current();
        module.paths.extend(is_import.then(|| path.clone()));
        module
            .used
            .insert(name.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }

    /// A macro's input is not parsed, so any `a::b::c` in it is taken for a path. So is a lone
    /// name in capitals, such as a component in `html!`.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let (mut paths, mut colons) = (Vec::<Path>::new(), 0);
        for token in tokens {
            match (&token, paths.last_mut()) {
                (TokenTree::Ident(name), Some(path)) if colons == 2 => path.push(name.to_string()),
                (TokenTree::Ident(name), _) => paths.push(vec![name.to_string()]),
                (TokenTree::Group(group), _) => self.read_tokens(group.stream()),
                _ => {}
            }
            let is_colon = matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':');
            colons = if is_colon { colons + 1 } else { 0 };
        }
        paths.retain(|path| path.len() > 1 || path[0].starts_with(char::is_uppercase));
        self.current().paths.extend(paths);
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if let Some((_, items)) = &item.content {
            self.module.push(item.ident.to_string());
            self.read(items);
            self.module.pop();
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.read_use(
            &item.tree,
            Path::new(),
            matches!(item.vis, Visibility::Inherited),
        );
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|part| part.ident.to_string());
        self.current().paths.push(names.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}
}

fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        _ => return None,
    };
    Some(name.to_string())
}

/// The shortest way from `start` back to it, beginning at the first of its files in the alphabet.
fn circle_through<'a>(graph: &'a Graph, start: &'a str) -> Option<String> {
    let (mut ways, mut reached) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(mut way) = ways.pop_front() {
        for next in graph.get(way[way.len() - 1]).into_iter().flatten() {
            if next == start {
                let first = (0..way.len()).min_by_key(|&index| way[index])?;
                way.rotate_left(first);
                return Some(format!("{} -> {}", way.join(" -> "), way[0]));
            }
            if reached.insert(next) {
                ways.push_back([&way[..], &[next]].concat());
            }
        }
    }
    None
}

fn circles(sources: &[(String, String)]) -> Vec<String> {
    let graph = Crate::parse(sources).graph();
    let found = graph.keys().filter_map(|file| circle_through(&graph, file));
    found.collect::<BTreeSet<_>>().into_iter().collect()
}

/// The Rust files under `folder`, which is empty or ends in a slash, within `src/`.
fn sources(folder: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(format!("{}/src/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
        let entry = entry.unwrap();
        let name = format!("{folder}{}", entry.file_name().display());
        if entry.path().is_dir() {
            found.extend(sources(&format!("{name}/")));
        } else if name.ends_with(".rs") {
            found.push((name, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    found
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&sources(""));
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

/// The circles when `a.rs` is this, and `inner/b.rs` imports it.
fn circles_with(a: &str) -> Vec<String> {
    let files = [
        (
            "lib.rs",
            "mod a; mod inner; pub use a::A; pub use inner::Renamed; pub struct Root;",
        ),
        ("a.rs", &format!("pub struct A; {a}")),
        ("inner/mod.rs", "pub mod b; pub use b::B as Renamed;"),
        ("inner/b.rs", "use crate::A; pub struct B(A);"),
    ];
    circles(&files.map(|(file, text)| (file.into(), text.into())))
}

#[test]
fn a_circle_is_found_however_the_import_is_written() {
    for import in [
        "use crate::inner::b::B;",
        "use super::{Renamed, Root};",
        "fn f(_: Vec<crate::Renamed>) {}",
        "use crate::inner::{self}; fn f() { inner::b::B::new(); }",
        "use super::*; fn f(_: Renamed) {}",
        "pub use crate::Renamed; fn f(_: Renamed) {}",
        "fn f() { html! { <p>{ crate::Renamed::new() }</p> } }",
        "mod tests { use super::super::Renamed; }",
    ] {
        assert_eq!(
            circles_with(import),
            ["a.rs -> inner/b.rs -> a.rs"],
            "{import}"
        );
    }
}

#[test]
fn declaring_a_module_or_re_exporting_an_item_is_not_an_import() {
    for harmless in [
        "use crate::Root;",
        "pub use crate::Renamed;",
        "use super::*;",
    ] {
        assert_eq!(circles_with(harmless), [""; 0], "{harmless}");
    }
}
