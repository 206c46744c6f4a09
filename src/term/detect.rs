//! What the environment says of the terminal.

use std::io::{self, IsTerminal};

use ratatui::layout::Size;

use crate::draw::{Charset, Depth, Graphics, Output};

/// For a terminal that does not know its size, such as a serial line.
const USUAL_SIZE: Size = Size::new(80, 24);

/// No window is larger, and a frame of whatever was claimed could fill the memory.
const LONGEST_SIDE: u16 = 1200;

/// Terminals that have true colour, whether or not they say so.
const RICH: [&str; 8] = ["direct", "truecolor", "24bit", "kitty", "alacritty", "wezterm", "ghostty", "foot"];

fn variable(name: &str) -> String {
    std::env::var(name).unwrap_or_default()
}

/// Whether both input and output are a terminal. One that has closed no longer is.
pub fn is_there() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn size() -> Size {
    #[cfg(unix)]
    let reported = crossterm::terminal::window_size().map(|window| (window.columns, window.rows));
    #[cfg(not(unix))]
    let reported = crossterm::terminal::size();
    size_from(reported.unwrap_or_default(), variable)
}

fn size_from((cols, rows): (u16, u16), variable: impl Fn(&str) -> String) -> Size {
    let side = |reported: u16, name: &str, usual: u16| {
        let told = variable(name).trim().parse().unwrap_or(0);
        [reported, told].into_iter().find(|&side| side > 0).unwrap_or(usual).min(LONGEST_SIDE)
    };
    Size::new(side(cols, "COLUMNS", USUAL_SIZE.width), side(rows, "LINES", USUAL_SIZE.height))
}

/// In pixels, if the window's size is known in them.
pub fn cell_size() -> Option<Size> {
    let window = crossterm::terminal::window_size().ok()?;
    Some(Size::new(window.width.checked_div(window.columns)?, window.height.checked_div(window.rows)?))
}

/// What the terminal seems able to do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Abilities {
    /// The best that it can show.
    pub output: Output,
    /// By protocol: whether it has said that it knows it.
    pub knows: [bool; 3],
    /// GNU screen holds back an Esc until the next key, while the mouse is on.
    pub loses_esc_to_mouse: bool,
}

/// What is known before the terminal is asked anything.
pub struct Surroundings {
    pub abilities: Abilities,
    /// What the terminal calls itself, if anything.
    pub program: String,
    /// tmux and screen pass pictures on badly or not at all, and the others here would print a question about them.
    pub is_for_cells_only: bool,
}

impl Surroundings {
    pub fn here() -> Surroundings {
        Surroundings::from(variable)
    }

    pub(super) fn from(variable: impl Fn(&str) -> String) -> Surroundings {
        let (term, program) = (variable("TERM"), variable("TERM_PROGRAM"));
        let family = term.split(['-', '.']).next().unwrap_or_default();
        let is_wrapped = ["TMUX", "STY", "ZELLIJ"].into_iter().any(|name| !variable(name).is_empty());
        let graphics = if family == "linux" { Graphics::Half } else { Graphics::Blocks };
        let output = Output { depth: depth(&variable), charset: charset(&variable), graphics, ..Output::default() };
        Surroundings {
            // Windows is asked nothing, so whatever is chosen there is believed.
            abilities: Abilities { output, knows: [cfg!(windows); 3], loses_esc_to_mouse: !variable("STY").is_empty() },
            is_for_cells_only: is_wrapped
                || ["linux", "screen", "tmux"].contains(&family)
                || program == "Apple_Terminal",
            program,
        }
    }
}

fn depth(variable: impl Fn(&str) -> String) -> Depth {
    let term = variable("TERM").to_lowercase();
    let parts: Vec<&str> = term.split(['-', '.', '+']).collect();
    let has = |wanted: &[&str]| parts.iter().any(|part| wanted.iter().any(|start| part.starts_with(start)));
    let is_dec = parts[0].strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
    let is_mono = parts[1..].iter().any(|part| ["m", "mono"].contains(part)) || (is_dec && !term.contains("color"));
    let depth = match variable("COLORTERM").to_lowercase().as_str() {
        _ if !variable("NO_COLOR").is_empty() || is_mono => Depth::None,
        _ if parts[0] == "linux" => Depth::Palette16,
        "truecolor" | "24bit" => Depth::True,
        _ if has(&RICH) || (cfg!(windows) && term.is_empty()) => Depth::True,
        _ if term.contains("256") || variable("TERM_PROGRAM") == "Apple_Terminal" => Depth::Palette256,
        // xterm itself has 256, though it calls itself plain `xterm`.
        _ if parts[0] == "xterm" && !variable("XTERM_VERSION").is_empty() => Depth::Palette256,
        _ => Depth::Palette16,
    };
    // GNU screen passes on what the terminal round it says, and cannot show true colour itself.
    if depth == Depth::True && !variable("STY").is_empty() { Depth::Palette256 } else { depth }
}

/// A locale that names no charset, such as `C`, says nothing against the terminal, which nearly always reads UTF-8.
fn charset(variable: impl Fn(&str) -> String) -> Charset {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().map(&variable).find(|locale| !locale.is_empty());
    let locale = locale.unwrap_or_default().to_lowercase();
    let named =
        locale.split('@').next().and_then(|name| name.split_once('.')).map(|(_, set)| set.replace(['-', '_'], ""));
    match named.as_deref() {
        // A Windows console is written to in Unicode, whatever the locale. 65001 is its name for UTF-8.
        Some(set) if !["", "utf8", "65001"].contains(&set) && !cfg!(windows) => Charset::Ascii,
        _ if variable("TERM").split('-').next() == Some("linux") => Charset::Console,
        _ => Charset::Unicode,
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub fn environment(pairs: &str) -> impl Fn(&str) -> String {
        move |name| pairs.split(' ').find_map(|pair| pair.strip_prefix(&format!("{name}="))).unwrap_or("").to_string()
    }

    #[test]
    fn colour_follows_the_terminal() {
        let terminals = [
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::True),
            ("TERM=xterm-kitty", Depth::True),
            ("TERM=vte-direct", Depth::True),
            ("TERM=tmux-256color COLORTERM=truecolor", Depth::True),
            ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", Depth::Palette256),
            ("TERM=xterm XTERM_VERSION=XTerm(379)", Depth::Palette256),
            ("TERM=vte-256color", Depth::Palette256),
            ("TERM=screen COLORTERM=truecolor STY=1.pts-0", Depth::Palette256),
            ("TERM=screen.xterm-kitty STY=1.pts-0", Depth::Palette256),
            ("TERM=screen STY=1.pts-0", Depth::Palette16),
            ("TERM=screen STY=1.pts-0 XTERM_VERSION=XTerm(379)", Depth::Palette16),
            ("TERM=vte", Depth::Palette16),
            ("TERM=linux", Depth::Palette16),
            ("TERM=linux-16color COLORTERM=truecolor", Depth::Palette16),
            ("TERM=xterm NO_COLOR=", Depth::Palette16),
            ("TERM=vt220", Depth::None),
            ("TERM=xterm-mono", Depth::None),
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", Depth::None),
        ];
        for (pairs, expected) in terminals {
            assert_eq!(depth(environment(pairs)), expected, "{pairs}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn only_a_locale_that_names_another_charset_loses_the_art() {
        for pairs in
            ["", "LANG=C", "LANG=POSIX", "LANG=C.utf8", "LC_CTYPE=UTF-8", "LANG=de_DE@euro", "LANG=sr_RS.UTF-8@latin"]
        {
            assert_eq!(charset(environment(pairs)), Charset::Unicode, "{pairs}");
        }
        for pairs in
            ["LANG=ru_RU.KOI8-R", "LC_CTYPE=ja_JP.eucJP LANG=C.UTF-8", "LC_ALL=de_DE.ISO-8859-15@euro TERM=linux"]
        {
            assert_eq!(charset(environment(pairs)), Charset::Ascii, "{pairs}");
        }
        assert_eq!(charset(environment("LC_ALL=C LANG=ru_RU.KOI8-R")), Charset::Unicode);
    }

    #[test]
    fn a_size_that_is_not_reported_comes_from_the_environment_or_is_the_usual_one() {
        let sizes = [
            ((100, 30), "COLUMNS=90 LINES=25", (100, 30)),
            ((0, 0), "COLUMNS=90 LINES=25", (90, 25)),
            ((100, 0), "", (100, 24)),
            ((0, 0), "COLUMNS=wide LINES=0", (80, 24)),
            ((u16::MAX, 0), "LINES=60000", (LONGEST_SIDE, LONGEST_SIDE)),
        ];
        for (reported, pairs, expected) in sizes {
            assert_eq!(size_from(reported, environment(pairs)), Size::from(expected), "{pairs}");
        }
    }
}
