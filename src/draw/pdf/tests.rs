use memchr::memmem;
use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::document::PdfFile;
use super::*;
use crate::draw::{Align, Area, Brush, Lettering, Painter, Rgb, at};

const BODY: Lettering = Lettering::regular(11.0);

fn file_of(title: &str, draw: impl FnOnce(&mut PdfPage)) -> PdfFile {
    let (mut pdf, mut page) = (Pdf::new(title), PdfPage::new(PdfPage::A4));
    draw(&mut page);
    pdf.add(&page);
    pdf.finish()
}

fn saying(text: &str) -> PdfFile {
    let lines = BODY.wrapped(text, 170.0);
    let place = |row: u8| at(20.0, 20.0 + f32::from(row) * BODY.line_height());
    file_of(text, |page| lines.iter().zip(0..).for_each(|(line, row)| page.text(place(row), Align::Left, line, BODY)))
}

/// The first is the page's content, and the last is a font's map to Unicode.
fn streams(file: &PdfFile) -> Vec<String> {
    let starts = memmem::find_iter(&file.bytes, b">>\nstream\n");
    let unpacked = starts.map(|start| decompress_to_vec_zlib(&file.bytes[start + 10..]).unwrap());
    unpacked.map(|bytes| String::from_utf8_lossy(&bytes).into()).collect()
}

#[test]
fn only_what_cannot_be_printed_is_reported_and_only_once() {
    assert_eq!(saying("Zoe\u{308} Ελένη Жанна ★☆ → ⊕ ≥ × − φ² ⌊n⌋ ╭─╮ a\u{200d}\tb\x1b").missing, []);
    assert_eq!(saying("李明 and 李 🙂").missing, ['李', '明', '🙂']);
}

#[test]
fn text_can_be_read_back_with_its_accents_composed() {
    let map = streams(&saying("e\u{308}Ж")).pop().unwrap();
    assert!(map.contains("<0001> <00EB>") && map.contains("<0002> <0416>"), "{map}");
}

#[test]
fn the_same_pages_give_the_same_bytes() {
    assert_eq!(saying("Nim ★").bytes, saying("Nim ★").bytes);
    assert_ne!(saying("Nim ★").bytes, saying("Nim ☆").bytes);
}

#[test]
fn a_file_is_ours_only_as_we_left_it() {
    let ours = saying("/Prev trailer %%EOF").bytes;
    assert!(is_ours(&ours));
    let mut other = pdf_writer::Pdf::new();
    other.document_info(pdf_writer::Ref::new(1)).title(pdf_writer::TextStr("/Producer (nimcade)"));
    let annotated = [&ours[..], b"\nxref\n0 0\ntrailer\n<< /Prev 100 >>\nstartxref\n9\n%%EOF"].concat();
    for bytes in [&other.finish()[..], &annotated, b"nimcade", b""] {
        assert!(!is_ours(bytes));
    }
}

#[test]
fn wrapped_and_fitted_text_never_overruns_and_wrapping_loses_nothing() {
    for text in ["a few short words", "李明李明李明李明李明", "e\u{301}e\u{301} supercalifragilistic ★★★"]
    {
        for width in [6.0, 11.0, 25.0] {
            let lines = BODY.wrapped(text, width);
            assert!(lines.iter().chain([&BODY.fitted(text, width)]).all(|line| BODY.width(line) <= width + 0.01));
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
    assert_eq!(BODY.wrapped("one two three\n\nfour", BODY.width("one two") + 0.1), ["one two", "three", "", "four"]);
}

#[test]
fn screen_art_becomes_line_art() {
    let (place, area) = (Area::new(10.0, 10.0, 40.0, 40.0), Area::new(1.0, 1.0, 8.0, 8.0));
    let content = |paint: &dyn Fn(&mut Painter)| {
        streams(&file_of("", |page| page.picture(place, at(10.0, 10.0), paint))).remove(0)
    };
    let filled = content(&|painter| painter.fill(area, Brush::down(area, Rgb::hex(0x102040), Rgb::hex(0x000020))));
    assert!(filled.contains("\n1 g\n") && filled.contains("\nB\n"), "{filled}");
    assert!(!content(&|painter| painter.shadow(area)).contains(" m\n"));
    assert!(content(&|painter| painter.label(area.centre(), "12", Rgb::hex(0xffeedd))).contains("\n0 g\n"));
    assert!(content(&|painter| painter.large(area, "12", Rgb::BLACK)).contains(" Tj\n"));
}
