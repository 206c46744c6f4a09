use clap::Args;
use serde_json::{Map, Value as Json, json};

use super::failure::{Exit, complain, show};
use super::shell::{Shell, say};
use crate::catalog::GAMES;
use crate::english::joined;
use crate::levels::Level;

#[derive(Args)]
pub struct LevelsArgs {
    /// Print a JSON list
    #[arg(long)]
    json: bool,
}

impl LevelsArgs {
    pub fn run(self, shell: &Shell) -> Exit {
        let mut library = shell.library();
        for fault in &library.broken {
            complain(&format!("The levels of {} are left out.", fault.file));
            show(fault);
        }
        library.warnings().for_each(show);
        if self.json {
            return say(Json::from_iter(library.levels.iter().map(as_json)));
        }
        let mut text = String::new();
        for family in library.levels.chunk_by(|a, b| a.family == b.family) {
            text += &format!("{}\n", family[0].family);
            for level in family {
                text += &format!("  {:<18} {}\n", level.id.as_deref().unwrap_or_default(), level.title);
            }
        }
        text += "\nCourses, each opened by `nimcade NAME`\n";
        for course in library.open_shipped_courses() {
            text += &format!("  {:<18} {}\n", course.name, course.title);
        }
        text += &format!("\nGames: {}", joined(GAMES.iter().map(|entry| entry.name), ", "));
        if let Some(home) = &shell.home {
            text += &format!("\nYour own levels go in {}", crate::english::plain(&home.levels().display().to_string()));
        }
        say(text)
    }
}

fn as_json(level: &Level) -> Json {
    let keys = level.spec.written().map(|(name, value)| (name.to_string(), json!(value)));
    json!({
        "id": level.id,
        "title": level.title,
        "story": level.story,
        "pack": level.family,
        "game": level.spec.entry.name,
        "keys": Map::from_iter(keys),
    })
}
