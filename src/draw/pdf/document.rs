//! A whole file. It holds no date, so the same pages give the same bytes.

use memchr::memmem;
use pdf_writer::{Name, Rect, Ref, TextStr};

use super::fonts::{Fonts, write_compressed};
use super::page::PdfPage;
use super::stream::operators;
use crate::draw::Point;
use crate::draw::lettering::POINT;

/// How each of our files begins: its first object names its producer, before anything that a user wrote.
const BEGINNING: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n\n1 0 obj\n<<\n  /Producer (nimcade)\n";

/// Whether nimcade made this file, and no other program has added to it since, as one does to save a teacher's notes.
pub fn is_ours(bytes: &[u8]) -> bool {
    let is_only = |trailer: &[u8]| memmem::find(trailer, b"/Prev").is_none();
    bytes.starts_with(BEGINNING) && memmem::rfind(bytes, b"\ntrailer").is_some_and(|start| is_only(&bytes[start..]))
}

pub struct Pdf {
    file: pdf_writer::Pdf,
    next: Ref,
    fonts: Fonts,
    /// Each page's size and content.
    pages: Vec<(Point, Ref)>,
}

pub struct PdfFile {
    pub bytes: Vec<u8>,
    /// The characters that the typeface lacks, in order of first use. Each was printed as a box.
    pub missing: Vec<char>,
}

impl Pdf {
    pub fn new(title: &str) -> Pdf {
        let (mut file, mut next) = (pdf_writer::Pdf::new(), Ref::new(1));
        file.document_info(next.bump()).producer(TextStr("nimcade")).title(TextStr(title));
        Pdf { file, next, fonts: Fonts::default(), pages: Vec::new() }
    }

    pub fn add(&mut self, page: &PdfPage) {
        let content = self.next.bump();
        write_compressed(&mut self.file, content, &operators(page, &mut self.fonts));
        self.pages.push((page.size, content));
    }

    pub fn finish(self) -> PdfFile {
        let Pdf { mut file, mut next, fonts, pages } = self;
        let (embedded, tree) = (fonts.embed(&mut file, &mut next), next.bump());
        let ids: Vec<Ref> = pages.iter().map(|_| next.bump()).collect();
        for (&id, (size, content)) in ids.iter().zip(pages) {
            let (mut page, [w, h]) = (file.page(id), [size.x, size.y].map(|mm| (mm / POINT * 100.0).round() / 100.0));
            page.parent(tree).media_box(Rect::new(0.0, 0.0, w, h)).contents(content);
            page.resources().fonts().pairs(embedded.iter().copied());
        }
        file.pages(tree).count(ids.len() as i32).kids(ids);
        // A board is drawn to fit real pennies.
        file.catalog(next.bump()).pages(tree).viewer_preferences().pair(Name(b"PrintScaling"), Name(b"None"));
        PdfFile { bytes: file.finish(), missing: fonts.missing }
    }
}
