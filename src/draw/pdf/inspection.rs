//! What tests ask of a page.

use ratatui::layout::{Rect, Size};

use super::page::PdfPage;
use crate::draw::lettering::Sort;
use crate::draw::mark::{Act, Mark, Shape};
use crate::draw::raster::Raster;
use crate::draw::{Area, FontWeight, LINE, Output, Rgb};

fn leaves(mark: &Mark) -> Vec<&Mark> {
    if let Act::Group(_, _, marks) = &mark.act { marks.iter().flat_map(leaves).collect() } else { vec![mark] }
}

impl PdfPage {
    /// Each piece of text, with where its capitals stand.
    pub fn texts(&self) -> Vec<(&str, Area)> {
        let texts = self.marks.iter().flat_map(leaves).filter_map(|mark| match &mark.act {
            Act::Text(_, text, ..) => Some((text.as_str(), mark.bounds)),
            _ => None,
        });
        texts.collect()
    }

    /// The characters that would be printed as boxes.
    pub fn missing(&self) -> Vec<char> {
        let sorts = self.texts().into_iter().flat_map(|(text, _)| FontWeight::Regular.sorts(text));
        sorts.filter_map(|sort| if let Sort::Missing(c) = sort { Some(c) } else { None }).collect()
    }

    /// The least area that holds all that was drawn, even where a picture's edge has cut it off.
    pub fn extent(&self) -> Option<Area> {
        fn of(mark: &Mark) -> Option<Area> {
            match &mark.act {
                Act::Group(Shape::Rect(_), _, marks) => marks.iter().filter_map(of).reduce(Area::union),
                _ => Some(mark.bounds),
            }
        }
        self.marks.iter().filter_map(of).reduce(Area::union)
    }

    /// How much toner the shapes in an area take, from 0 to 1.
    pub fn darkness(self, area: Area) -> f32 {
        let mut sheet = PdfPage::new(self.size);
        sheet.draw(|painter| painter.fill(painter.area(), Rgb::WHITE));
        sheet.marks.extend(self.marks);
        let cells = Rect::new(area.x as u16, (area.y / LINE) as u16, area.w as u16, (area.h / LINE) as u16);
        let pixels = Raster::new(Output { cell: Size::new(1, 2), ..Output::paper() }).paint(&sheet.marks, cells).pixels;
        pixels.iter().map(|&[r, g, b, _]| 1.0 - Rgb(r, g, b).luma()).sum::<f32>() / pixels.len() as f32
    }
}
