//! The sizes of type, and the spaces that every part shares. Lengths are in millimetres.

use crate::draw::Lettering;

pub const TITLE: Lettering = Lettering::bold(20.0);
pub const HEADING: Lettering = Lettering::bold(12.0);
pub const BODY: Lettering = Lettering::regular(10.5);
pub const STRONG: Lettering = Lettering::bold(10.5);
pub const SMALL: Lettering = Lettering::regular(9.0);
pub const SMALL_STRONG: Lettering = Lettering::bold(9.0);
pub const TINY: Lettering = Lettering::regular(7.5);

/// Between the parts of a sheet, and inside one.
pub const GAP: f32 = 4.0;
pub const SMALL_GAP: f32 = 1.6;
/// Between two columns.
pub const GUTTER: f32 = 7.0;
pub const CORNER: f32 = 2.0;
