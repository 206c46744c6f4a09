//! Every board on paper.

use super::{extreme, is_wanted, levels, place, playout};
use crate::boards::PaperUse;
use crate::draw::pdf::PdfPage;
use crate::draw::{Area, Point, at};
use crate::play::Playthrough;

/// In millimetres: how far a line's width, or a curve's handle, may reach out of the box.
const SLACK: f32 = 1.0;
/// The capitals of 5 point type.
const LEAST_CAPITAL: f32 = 1.25;
const MOST_DARKNESS: f32 = 0.25;

/// What is wrong with a board that is printed at this size. It is held to more in the room that it asks for.
fn faults(played: &Playthrough, usage: PaperUse, size: Point, must_be_legible: bool) -> Vec<String> {
    let (mut page, area) = (PdfPage::new(PdfPage::A4), Area::new(14.0, 14.0, size.x, size.y));
    played.game.print(&mut page, area, &played.history, usage);
    let (mut faults, texts) = (Vec::new(), page.texts());
    match page.extent() {
        None => faults.push("is blank".into()),
        Some(extent) if !area.inset(-SLACK, -SLACK).holds(extent) => faults.push(format!("reaches {extent:?}")),
        Some(_) => {}
    }
    faults.extend(page.missing().iter().map(|c| format!("lacks {c}")));
    if must_be_legible {
        for (nth, (text, area)) in texts.iter().enumerate().filter(|(_, (text, _))| !text.is_empty()) {
            faults.extend((area.h < LEAST_CAPITAL).then(|| format!("has {text:?} {} mm high", area.h)));
            let covered = texts[..nth].iter().find(|(_, other)| !other.inset(0.1, 0.1).overlap(*area).is_empty());
            faults.extend(covered.map(|(other, _)| format!("has {text:?} on {other:?}")));
        }
        faults.extend(
            Some(page.darkness(area)).filter(|&dark| dark > MOST_DARKNESS).map(|dark| format!("is {dark} black")),
        );
    }
    faults.into_iter().take(2).map(|fault| format!("{}, to {usage:?} in {size:?}, {fault}", place(played))).collect()
}

fn demand_none(faults: impl Iterator<Item = String>) {
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_level_prints_legibly_in_the_room_that_it_asks_for() {
    demand_none(levels().filter(is_wanted).flat_map(|start| {
        let advice = start.game.paper_advice(&start.history);
        assert!(advice.ends_with('.') && advice.len() < 160, "{}: {advice}", place(&start));
        let later = playout(start.clone(), 6, 1).step_by(3).map(|played| (played, PaperUse::Decide));
        later
            .chain([(start, PaperUse::Play)])
            .flat_map(|(played, usage)| faults(&played, usage, played.game.paper_room(&played.history, usage), true))
    }));
}

#[test]
fn every_game_prints_inside_any_box_at_any_size() {
    demand_none(levels().chain(extreme()).filter(is_wanted).flat_map(|start| {
        let later = playout(start.clone(), 3, 1).last().unwrap();
        let sizes = [(&start, PaperUse::Play, at(120.0, 70.0)), (&later, PaperUse::Decide, at(40.0, 30.0))];
        sizes.map(|(played, usage, size)| faults(played, usage, size, false)).concat()
    }));
}
