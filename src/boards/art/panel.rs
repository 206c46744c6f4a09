//! The dark panel of an instrument, in a brass frame.

use super::material::{BRASS, ENAMEL};
use crate::boards::art;
use crate::draw::{Area, Brush, Painter, at};

/// In cells, the frame is the top and bottom line of the area's text, and a letter at each side.
pub fn panel(painter: &mut Painter, area: Area) {
    if painter.is_sketch() {
        painter.fill(area, ENAMEL);
        return painter.outline(area, 0.0, BRASS.base);
    }
    if !painter.has_pixels() {
        let rim = painter.output.dot().x;
        painter.fill(area, ENAMEL);
        painter.fill(Area::new(area.x, area.y, area.w, rim), BRASS.base);
        painter.fill(Area::new(area.x, area.bottom() - rim, area.w, rim), BRASS.shade);
        painter.fill(Area { w: 1.0, ..area }, BRASS.base);
        return painter.fill(Area::new(area.right() - 1.0, area.y, 1.0, area.h), BRASS.shade);
    }
    let (area, radius, rim) = (area.inset(0.0, 0.4), 1.6, 0.55);
    let gleams =
        [(0.0, BRASS.shine), (0.2, BRASS.base), (0.5, BRASS.lit(0.85)), (0.8, BRASS.shade), (1.0, BRASS.lit(0.5))];
    art::cast_shadow(painter, area, radius, 0.8);
    painter.round_rect(area.shifted(at(0.05, 0.2)), radius, BRASS.deep);
    painter.round_rect(area, radius, Brush::linear(area.corner(), area.point(0.0, 1.0), gleams));
    let glass = area.inset(rim, rim);
    painter.round_rect(glass, radius - rim, ENAMEL.darker(0.6));
    painter.round_rect(glass.inset(0.15, 0.2).shifted(at(0.1, 0.15)), radius - rim, ENAMEL);
}
