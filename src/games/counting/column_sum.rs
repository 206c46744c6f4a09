//! A school slate, with the move about to be made, or else the last one, as a column sum.

use super::rules::Counting;
use crate::boards::Scene;
use crate::boards::art::slate;
use crate::draw::{Area, Ink, LINE, Painter, at};

pub fn paint(scene: &Scene<Counting>, painter: &mut Painter, area: Area) {
    let rim = if painter.has_pixels() { area.w * 0.05 } else { 1.0 };
    let (area, margin) = match painter.is_sketch() {
        true => (area.centred(area.w, area.h.min(20.0)), at(1.0, 0.0)),
        false => (area, at(rim + 1.5, rim + 1.0)),
    };
    slate::paint(painter, area, rim);
    painter.on_dark(|painter| paint_sum(scene, painter, area.inset(margin.x, margin.y)));
}

fn paint_sum(scene: &Scene<Counting>, painter: &mut Painter, area: Area) {
    let offered = scene.preview().map(|&to| (*scene.now(), to, scene.to_move()));
    let sum = offered.or(scene.last().map(|last| (*last.before, *last.after, last.by)));
    let (theme, goal, before) = (painter.theme, scene.game.goal, sum.map_or(*scene.now(), |sum| sum.0));
    let lines = match sum {
        Some((_, after, _)) => [before.to_string(), format!("+{}", after - before), after.to_string()],
        None => [before.to_string(), "+?".into(), String::new()],
    };
    let widest = "8".repeat(goal.to_string().len().max(goal.min(scene.game.most).to_string().len() + 1));
    let font = painter.font(&widest, area.w, area.h / 4.6);
    let pitch = font.map_or(2.0 * LINE, |font| (font.height() * 1.45).round());
    let width = font.and_then(|font| font.width(&widest)).unwrap_or(widest.len() as f32);
    let mut column = area.centred(width, pitch * 3.0 + 1.0);
    let (colour, rule) = (sum.map_or(theme.dim, |(.., by)| theme.player(by)), column.y + 2.0 * pitch + 0.5);
    if painter.has_pixels() || painter.is_sketch() {
        painter.line(at(column.x, rule), at(column.right(), rule), painter.pen(), theme.text);
    } else {
        painter.fill(Area::around(at(column.centre().x, rule), width, 1.0), theme.text);
    }
    for (line, (colour, drop)) in lines.iter().zip([(theme.text, 0.0), (colour, 0.0), (theme.gold, LINE)]) {
        let row = column.cut_top(pitch).shifted(at(0.0, drop));
        match font {
            Some(font) => {
                font.draw(painter, row.point(1.0, 0.5) - at(font.width(line).unwrap_or(0.0) / 2.0, 0.0), line, colour)
            }
            None => _ = painter.write_right(row.shifted(at(0.0, 0.5)), line, Ink::bold(colour)),
        }
    }
}
