//! Turns a file as people save and type it into text that the TOML parser takes. Lines keep their numbers.

use std::ops::Range;

pub const DEEPEST: usize = 16;

pub const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '«'];

/// The length of the string or comment that the text starts with, if it does.
fn literal(text: &str) -> Option<usize> {
    let opener = ["\"\"\"", "'''", "\"", "'", "#"].into_iter().find(|opener| text.starts_with(opener))?;
    let mut chars = text.char_indices().skip(opener.len());
    while let Some((at, c)) = chars.next() {
        match c {
            '\n' if opener.len() == 1 => return Some(at),
            '\\' if opener.starts_with('"') => _ = chars.next(),
            _ if opener != "#" && text[at..].starts_with(opener) => return Some(at + opener.len()),
            _ => {}
        }
    }
    Some(text.len())
}

/// Also gives the place where brackets or dotted keys nest too deep, if they do.
pub fn tidy(text: &str) -> (String, Option<Range<usize>>) {
    // toml's spans count a BOM, and CRLF would survive inside multi-line strings.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n");
    let (mut out, mut rest, mut depth, mut dots, mut too_deep) = (String::new(), &text[..], 0usize, 0, None);
    while let Some(first) = rest.chars().next() {
        let word = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let header = || {
            let length = rest.bytes().take(40).position(|byte| byte == b']')?;
            let length = length + if rest[length..].starts_with("]]") { 2 } else { 1 };
            rest[..length].trim_matches(['[', ']']).trim().eq_ignore_ascii_case("level").then_some(length)
        };
        let (length, mended) = match (literal(rest), first) {
            (Some(length), _) => (length, None),
            (_, '[') if depth == 0 && header().is_some() => (header().unwrap_or(1), Some("[[level]]")),
            (_, '\u{a0}' | '\u{2009}' | '\u{202f}' | '\u{3000}' | '\u{200b}' | '\u{feff}') => {
                (first.len_utf8(), Some(" "))
            }
            _ if word > 0 => (word, ["true", "false"].into_iter().find(|flag| rest[..word].eq_ignore_ascii_case(flag))),
            _ => {
                match first {
                    '[' | '{' => depth += 1,
                    ']' | '}' => depth = depth.saturating_sub(1),
                    '.' => dots += 1,
                    '\n' | ',' | '=' => dots = 0,
                    _ => {}
                }
                too_deep = too_deep.or((depth.max(dots) > DEEPEST).then_some(out.len()..out.len() + 1));
                (first.len_utf8(), None)
            }
        };
        out += mended.unwrap_or(&rest[..length]);
        rest = &rest[length..];
    }
    (out, too_deep)
}
