//! Turns a file's bytes into text, whatever program and country they come from.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::english::{joined, plain};

/// With fewer bytes than these outside ASCII, the detector is often wrong; and it has nothing to go on.
const ENOUGH_TO_BE_SURE: usize = 8;
const ENOUGH_TO_GUESS: usize = 3;

pub struct Decoded {
    pub text: String,
    pub doubt: Option<Doubt>,
}

/// The text may be read wrongly from this byte of it on.
pub struct Doubt {
    pub at: usize,
    pub read_as: &'static Encoding,
}

/// What the file is, if it is a word processor's and not plain text.
pub fn rich_format(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 6] = [
        (b"{\\rtf", "rich text"),
        (b"PK\x03\x04", "a word processor's document, or a zip file"),
        (b"\xd0\xcf\x11\xe0", "a word processor's document"),
        (b"%PDF-", "a PDF"),
        (b"<!doctype html", "a web page"),
        (b"<html", "a web page"),
    ];
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let begins = |signature: &[u8]| bytes.get(..signature.len()).is_some_and(|own| own.eq_ignore_ascii_case(signature));
    SIGNATURES.into_iter().find(|(signature, _)| begins(signature)).map(|(_, name)| name)
}

pub fn decode(bytes: &[u8]) -> Decoded {
    match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, UTF_16BE),
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, UTF_16LE),
        [0xef, 0xbb, 0xbf, rest @ ..] => utf8(rest),
        _ if is_mostly_utf8(bytes) => utf8(bytes),
        _ => legacy(bytes),
    }
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Decoded {
    let letter = |bytes: &[u8; 4]| char::from_u32(unit(*bytes)).unwrap_or(char::REPLACEMENT_CHARACTER);
    Decoded { text: bytes.as_chunks().0.iter().map(letter).collect(), doubt: None }
}

fn utf16(bytes: &[u8], read_as: &'static Encoding) -> Decoded {
    let (text, is_damaged) = read_as.decode_with_bom_removal(bytes);
    let doubt = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged).map(|at| Doubt { at, read_as });
    Decoded { text: text.into_owned(), doubt }
}

fn beyond_ascii(bytes: &[u8]) -> usize {
    bytes.iter().filter(|byte| !byte.is_ascii()).count()
}

/// Text in an old encoding makes a UTF-8 letter by chance now and then, but hardly ever a whole line of them.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let strays: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    let letters = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii()).count();
    let sound_lines = bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| str::from_utf8(line).is_ok());
    letters >= strays || sound_lines.map(beyond_ascii).sum::<usize>() >= strays
}

/// A stray byte has most often been pasted in from Windows-1252.
fn utf8(bytes: &[u8]) -> Decoded {
    let (mut text, mut doubt) = (String::new(), None);
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        if !chunk.invalid().is_empty() {
            doubt.get_or_insert(Doubt { at: text.len(), read_as: WINDOWS_1252 });
            text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
        }
    }
    Decoded { text, doubt }
}

/// Whether it has only the letters and signs of Western Europe, and no three accented letters in a row.
fn looks_western(text: &str) -> bool {
    let is_accented = |c: char| matches!(c, 'À'..='ÿ' | 'Œ' | 'œ' | 'Š' | 'š' | 'Ž' | 'ž');
    text.chars().all(|c| c.is_ascii() || is_accented(c) || "\u{a0}‘’“”„«»–—…•€£°¡¿ªº©®·½".contains(c))
        && text.split(|c| !is_accented(c)).all(|run| run.chars().count() < 3)
}

fn legacy(bytes: &[u8]) -> Decoded {
    let western = WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let (evidence, may_be_western) = (beyond_ascii(bytes), looks_western(&western));
    let read_as = if evidence < if may_be_western { ENOUGH_TO_BE_SURE } else { ENOUGH_TO_GUESS } {
        WINDOWS_1252
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    };
    let text = read_as.decode_without_bom_handling(bytes).0;
    let is_sure = evidence >= ENOUGH_TO_BE_SURE && may_be_western == (text == western);
    let doubt = text.find(|c: char| !c.is_ascii()).filter(|_| !is_sure).map(|at| Doubt { at, read_as });
    Decoded { text: text.into_owned(), doubt }
}

/// What a line of text would be if its file's encoding were mistaken for Windows-1252, as the first release did.
pub fn misreadings(line: &str) -> impl Iterator<Item = String> {
    let encodings = [
        "utf-8",
        "windows-1250",
        "windows-1251",
        "windows-1253",
        "windows-1254",
        "windows-1255",
        "windows-1256",
        "windows-1257",
        "windows-874",
        "iso-8859-2",
        "koi8-u",
        "ibm866",
        "shift_jis",
        "euc-jp",
        "gbk",
        "big5",
        "euc-kr",
    ];
    encodings.into_iter().filter_map(|label| Encoding::for_label(label.as_bytes())).filter_map(|encoding| {
        let (bytes, _, is_lossy) = encoding.encode(line);
        let misread = WINDOWS_1252.decode_without_bom_handling(&bytes).0;
        (!is_lossy).then(|| plain(&joined(misread.split_whitespace(), " ")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf_32_is_read_by_its_bom() {
        for to_bytes in [u32::to_le_bytes, u32::to_be_bytes] {
            let bytes: Vec<u8> = "\u{feff}Zoë 李".chars().flat_map(|c| to_bytes(c.into())).collect();
            assert_eq!(decode(&bytes).text, "Zoë 李");
        }
    }
}
