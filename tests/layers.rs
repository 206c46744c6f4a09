//! Imports point one way, no files import each other in a circle, and each layer sees only what it should.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// From the top. A module may import only from its own layer, and from those after it.
const LAYERS: [&str; 19] = [
    "cli",
    "ui",
    "term",
    "store",
    "paper",
    "sparring",
    "puzzle",
    "play",
    "levels",
    "catalog",
    "games",
    "boards",
    "draw",
    "engine",
    "params",
    "maths",
    "error",
    "diagnostic",
    "english",
];

/// What may be named only in some layers.
const PRIVILEGES: [(&str, &[&str]); 9] = [
    ("crossterm", &["term"]),
    ("ratatui", &["ui", "term", "draw"]),
    ("color_eyre", &["cli", "ui"]),
    ("std::fs", &["store", "levels"]),
    ("std::time::Instant", &["cli", "ui", "term", "engine"]),
    ("std::time::SystemTime", &["ui"]),
    ("jiff::Timestamp", &["ui"]),
    ("jiff::tz", &["ui"]),
    ("std::env", &["cli", "term", "store"]),
];

/// `crate::games::nim` is `["games", "nim"]`.
type Name = Vec<String>;

/// What one file says, leaving out its tests.
#[derive(Default)]
struct Module {
    children: BTreeSet<String>,
    /// The names that `use` brings in, and the paths that they stand for.
    aliases: BTreeMap<String, Name>,
    /// Every path that it relies on. A bare `pub use` only passes a name on.
    paths: BTreeSet<Name>,
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string().contains("test"))
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, mut path: Name, is_passed_on: bool) {
        let (name, alias) = match tree {
            UseTree::Path(inner) => {
                path.push(inner.ident.to_string());
                return self.add_use(&inner.tree, path, is_passed_on);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(tree, path.clone(), is_passed_on));
            }
            // The catalog's list takes every game, which the order of the layers already allows.
            UseTree::Glob(_) if path[0] == "std" || path == ["crate", "games"] => return self.paths.extend([path]),
            UseTree::Glob(_) => panic!("{path:?}::* would hide where its names come from"),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.aliases.insert(alias.unwrap_or_else(|| path.last().unwrap().clone()), path.clone());
        if !is_passed_on {
            self.paths.insert(path);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if is_for_tests(&module.attrs) => {}
            Item::Mod(module) if module.content.is_none() => _ = self.children.insert(module.ident.to_string()),
            Item::Use(import) if is_for_tests(&import.attrs) => {}
            Item::Use(import) => {
                self.add_use(&import.tree, Name::new(), !matches!(import.vis, syn::Visibility::Inherited))
            }
            other => visit::visit_item(self, other),
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let name: Name = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        // A lone name in lower case is a variable, even if a child has that name too.
        if name.len() > 1 || name[0].starts_with(char::is_uppercase) {
            self.paths.insert(name);
        }
        visit::visit_path(self, path);
    }

    /// A macro's arguments are not parsed, so paths are picked out of its text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words =
            text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':').filter(|word| word.contains("::"));
        self.paths.extend(words.map(|word| word.split("::").map(String::from).collect()));
    }
}

struct Crate(BTreeMap<Name, Module>);

impl Crate {
    /// `source` gives a module's text.
    fn read(source: impl Fn(&Name) -> String) -> Crate {
        let (mut modules, mut waiting) = (BTreeMap::new(), vec![Name::new()]);
        while let Some(name) = waiting.pop() {
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&source(&name)).unwrap());
            waiting.extend(module.children.iter().map(|child| [&name[..], std::slice::from_ref(child)].concat()));
            modules.insert(name, module);
        }
        Crate(modules)
    }

    fn ours() -> Crate {
        Crate::read(|name| {
            let stem: PathBuf = name.iter().map(|part| part.trim_start_matches("r#")).collect();
            let stem = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(stem);
            let files = [stem.join("lib.rs"), stem.join("mod.rs"), stem.with_extension("rs")];
            files.iter().find_map(|file| std::fs::read_to_string(file).ok()).unwrap()
        })
    }

    /// The module that defines what a path names, through any re-exports; or else the whole path outside the crate.
    fn resolve(&self, from: &Name, path: &[String]) -> Result<Name, Name> {
        let (module, Some((first, rest))) = (&self.0[from], path.split_first()) else { return Ok(from.clone()) };
        match first.as_str() {
            "crate" => self.resolve(&Name::new(), rest),
            "super" => self.resolve(&from[..from.len() - 1].to_vec(), rest),
            "self" => self.resolve(from, rest),
            _ => {
                match module.aliases.get(first).filter(|alias| alias[0] != *first || rest.is_empty() && alias.len() > 1)
                {
                    Some(alias) => self.resolve(from, &[alias, rest].concat()),
                    None if module.children.contains(first) => self.resolve(&[&from[..], &path[..1]].concat(), rest),
                    None if first.starts_with(char::is_lowercase) && !rest.is_empty() => Err(path.to_vec()),
                    None => Ok(from.clone()),
                }
            }
        }
    }

    fn imports(&self, of: &Name) -> BTreeSet<Name> {
        self.0[of].paths.iter().filter_map(|path| self.resolve(of, path).ok()).filter(|found| found != of).collect()
    }

    /// For each module that can reach itself, one way round.
    fn circles(&self) -> Vec<String> {
        let imports: BTreeMap<&Name, BTreeSet<Name>> = self.0.keys().map(|name| (name, self.imports(name))).collect();
        let way_round = |start: &Name| {
            let (mut ways, mut seen) = (vec![(start, start.join("::"))], BTreeSet::new());
            while let Some((at, way)) = ways.pop() {
                if imports[at].contains(start) {
                    return Some(way);
                }
                let onward = imports[at].iter().filter(|&next| seen.insert(next));
                ways.extend(onward.map(|next| (next, format!("{way} → {}", next.join("::")))));
            }
            None
        };
        self.0.keys().filter_map(way_round).collect()
    }
}

fn depth(module: &Name) -> usize {
    LAYERS.iter().position(|layer| Some(*layer) == module.first().map(String::as_str)).unwrap_or_else(|| {
        panic!("{module:?} is in no layer");
    })
}

#[test]
fn no_layer_imports_one_above_it() {
    let ours = Crate::ours();
    let modules = ours.0.keys().filter(|name| !name.is_empty());
    let imports = modules.flat_map(|name| ours.imports(name).into_iter().map(move |import| (name, import)));
    assert_eq!(imports.filter(|(name, import)| depth(import) < depth(name)).collect::<Vec<_>>(), []);
    assert_eq!(ours.0[&Name::new()].children, LAYERS.map(String::from).into());
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(Crate::ours().circles(), [""; 0]);
}

#[test]
fn only_the_upper_layers_see_the_terminal_the_clock_and_the_disk() {
    let ours = Crate::ours();
    for (name, module) in &ours.0 {
        for outside in module.paths.iter().filter_map(|path| ours.resolve(name, path).err()) {
            let allowed = PRIVILEGES.iter().find(|(privilege, _)| outside.join("::").starts_with(privilege));
            assert!(allowed.is_none_or(|(_, layers)| layers.contains(&&*name[0])), "{name:?} uses {outside:?}");
        }
    }
}

#[test]
fn a_games_rules_see_neither_its_words_nor_its_picture() {
    let ours = Crate::ours();
    let all_rules: Vec<_> = ours
        .0
        .keys()
        .filter(|name| matches!(&name[..], [games, _, rules] if games == "games" && rules == "rules"))
        .collect();
    assert!(all_rules.len() > 20);
    for rules in all_rules {
        for import in ours.imports(rules) {
            assert!(
                !["english", "draw", "words", "board"].iter().any(|part| import.contains(&part.to_string())),
                "{rules:?} uses {import:?}"
            );
        }
    }
}

#[test]
fn a_circle_is_found_through_a_re_export_a_macro_or_a_parent() {
    let circles = |[folder, first, second]: [&str; 3]| {
        let source = |name: &Name| match name.last().map(String::as_str) {
            None => "mod folder;".to_string(),
            Some("folder") => format!("mod first; mod second; pub use first::A; pub use second::B; {folder}"),
            Some(file) => if file == "first" { first } else { second }.to_string(),
        };
        Crate::read(source).circles().len()
    };
    assert_eq!(circles(["", "use super::B;", "#[cfg(test)] mod tests { use super::super::A; }"]), 0);
    assert_eq!(circles(["", "use super::B;", "fn f() { crate::folder::A::new() }"]), 2);
    assert_eq!(circles(["", "use super::B;", "fn f() { vec![super::first::g()] }"]), 2);
    assert_eq!(circles(["pub struct C(A);", "use super::C;", ""]), 2);
}
