//! The glyphs that a document uses, and the fonts that are embedded for them.

use std::hash::BuildHasher;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Chunk, Filter, Finish, Name, Rect, Ref, Str};
use rustc_hash::FxBuildHasher;
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;

use crate::draw::FontWeight;
use crate::draw::lettering::{CAPITAL, Sort};

const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// PDF measures glyphs in thousandths of an em.
const EM: f32 = 1000.0;

pub fn name_of(weight: FontWeight) -> Name<'static> {
    Name(if weight == FontWeight::Bold { b"B" } else { b"R" })
}

pub fn write_compressed(file: &mut Chunk, id: Ref, bytes: &[u8]) {
    file.stream(id, &compress_to_vec_zlib(bytes, 6)).filter(Filter::FlateDecode);
}

#[derive(Default)]
pub struct Fonts {
    /// For each weight, in order of first use. A glyph's code is its place here, from 1.
    used: [Vec<(GlyphId, char)>; 2],
    /// In order of first use.
    pub missing: Vec<char>,
}

impl Fonts {
    /// Notes that a character is used, and gives its code if it is a glyph.
    pub fn code(&mut self, weight: FontWeight, sort: Sort) -> Option<[u8; 2]> {
        match sort {
            Sort::Glyph(glyph, c) => {
                let used = &mut self.used[weight as usize];
                let place = used.iter().position(|(known, _)| *known == glyph).unwrap_or_else(|| {
                    used.push((glyph, c));
                    used.len() - 1
                });
                return Some((place as u16 + 1).to_be_bytes());
            }
            Sort::Missing(c) if !self.missing.contains(&c) => self.missing.push(c),
            _ => {}
        }
        None
    }

    /// Writes each font that has been used, and says where.
    pub fn embed(&self, file: &mut Chunk, next: &mut Ref) -> Vec<(Name<'static>, Ref)> {
        let weights =
            [FontWeight::Regular, FontWeight::Bold].into_iter().zip(&self.used).filter(|(_, used)| !used.is_empty());
        weights.map(|(weight, used)| (name_of(weight), embed(weight, used, file, next))).collect()
    }
}

fn embed(weight: FontWeight, used: &[(GlyphId, char)], file: &mut Chunk, next: &mut Ref) -> Ref {
    let [font, glyphs, descriptor, program, to_unicode] = std::array::from_fn(|_| next.bump());
    let (face, mut kept, mut characters) =
        (weight.face(), GlyphRemapper::new(), UnicodeCmap::new(Name(b"Custom"), IDENTITY));
    used.iter().for_each(|&(glyph, c)| characters.pair(kept.remap(glyph.0), c));
    let subset = subsetter::subset(face.raw_face().data, 0, &kept).expect("the typeface is built in");

    // A subset's name starts with six capitals of its own.
    let tag = FxBuildHasher.hash_one(&subset).to_le_bytes().map(|byte| char::from(b'A' + byte % 26));
    let name = format!("{}+NotoSans-{weight:?}", String::from_iter(&tag[..6]));
    let name = Name(name.as_bytes());
    file.type0_font(font)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(to_unicode);

    let mut cid = file.cid_font(glyphs);
    cid.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
    cid.cid_to_gid_map_predefined(Name(b"Identity"));
    cid.widths().consecutive(1, used.iter().map(|&(glyph, c)| weight.advance(Sort::Glyph(glyph, c)) * EM));
    cid.finish();

    let (length, bounds) = (|units: i16| (weight.ems(units.into()) * EM).round(), face.global_bounding_box());
    file.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(length(bounds.x_min), length(bounds.y_min), length(bounds.x_max), length(bounds.y_max)))
        .italic_angle(0.0)
        .ascent(length(face.ascender()))
        .descent(length(face.descender()))
        .cap_height(CAPITAL * EM)
        .stem_v(if weight == FontWeight::Bold { 150.0 } else { 90.0 })
        .font_file2(program);
    let packed = compress_to_vec_zlib(&subset, 6);
    file.stream(program, &packed).filter(Filter::FlateDecode).pair(Name(b"Length1"), subset.len() as i32);
    write_compressed(file, to_unicode, &characters.finish());
    font
}
