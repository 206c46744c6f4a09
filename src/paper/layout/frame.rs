//! The paper, its margins and its footer.

use super::style::{GUTTER, TINY};
use crate::draw::pdf::PdfPage;
use crate::draw::{Align, Area, Nib, Point, at};

/// Office printers reach to within about 6 mm of the edge.
const SIDE_MARGIN: f32 = 14.0;
const TOP_MARGIN: f32 = 11.0;
const BOTTOM_MARGIN: f32 = 16.0;
/// Below the body: the footer's rule, and its words.
const RULE_DROP: f32 = 2.5;
const FOOTER_DROP: f32 = 5.3;
const NAME_WIDTH: f32 = 56.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaperSize {
    A4,
    Letter,
}

impl PaperSize {
    pub const ALL: [PaperSize; 2] = [PaperSize::A4, PaperSize::Letter];

    pub fn name(self) -> &'static str {
        ["A4", "letter"][self as usize]
    }

    pub(super) fn size(self) -> Point {
        [PdfPage::A4, PdfPage::LETTER][self as usize]
    }
}

/// Where the strips go.
pub fn body_of(page: Area) -> Area {
    Area::new(SIDE_MARGIN, TOP_MARGIN, page.w - 2.0 * SIDE_MARGIN, page.h - TOP_MARGIN - BOTTOM_MARGIN)
}

/// In the top margin of a sheet's later pages, which may come loose from its first.
pub fn small_name_line(page: &mut PdfPage) {
    let (right, line) = (body_of(page.area()).right(), TOP_MARGIN - 0.5);
    page.text(at(right - NAME_WIDTH, line - TINY.capital() / 2.0), Align::Right, "Name ", TINY);
    page.line(at(right - NAME_WIDTH, line), at(right, line), Nib::FINE);
}

pub fn footer(page: &mut PdfPage, title: &str, imprint: &str) {
    let body = body_of(page.area());
    let [rule, words] = [RULE_DROP, FOOTER_DROP].map(|drop| body.bottom() + drop);
    page.line(at(body.x, rule), at(body.right(), rule), Nib::FINE);
    let title = TINY.fitted(&format!("nimcade  ·  {title}"), body.w - TINY.width(imprint) - GUTTER);
    page.text(at(body.x, words), Align::Left, &title, TINY);
    page.text(at(body.right(), words), Align::Right, imprint, TINY);
}
