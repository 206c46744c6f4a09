//! Imports point one way, and the mathematics never sees the terminal.

use std::path::Path;

fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |path: &Path| vec![(path.display().to_string(), std::fs::read_to_string(path).unwrap())];
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { read(&path) }).collect()
}

#[test]
fn no_layer_imports_one_above_it() {
    let from_the_top = ["cli", "tui", "catalog", "boards", "gfx", "games", "engine"];
    for (depth, layer) in from_the_top.iter().enumerate() {
        let mut banned: Vec<String> = from_the_top[..depth].iter().map(|above| format!("crate::{above}")).collect();
        if ["games", "engine"].contains(layer) {
            banned.extend(["ratatui", "crossterm"].map(String::from));
        }
        for (file, source) in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer)) {
            assert_eq!(banned.iter().find(|name| source.contains(*name)), None, "{file}");
        }
    }
}
