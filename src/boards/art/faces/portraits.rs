//! The opponents in real pixels, each in a box 100 by 100.

use super::colours::{CREAM, CREAM_SHADE, DARK, GOLD, PINK, coat, iris, trim};
use super::features::{beak, both, cheeks, eyes, mouth, oval, signs};
use super::mood::Mood;
use crate::draw::{Area, Brush, Painter, Point, Ramp, Rgb, at};
use crate::engine::Skill;

const BOX: Point = at(100.0, 100.0);
const NECK: Point = at(50.0, 72.0);

pub fn paint(painter: &mut Painter, area: Area, skill: Skill, mood: Mood) {
    painter.placed(area, BOX, |painter| {
        [chick, fox, owl, dragon][skill as usize](painter, mood);
        signs(painter, mood);
    });
}

fn tilted(painter: &mut Painter, mood: Mood, draw: impl FnOnce(&mut Painter)) {
    let angle = match mood {
        Mood::Waiting | Mood::Won => 0.0,
        Mood::Thinking => -0.09,
        Mood::Moving | Mood::Drawn => 0.06,
        Mood::Lost => -0.04,
    };
    painter.turned(NECK, angle, draw);
}

fn round(ramp: Ramp, lit_at: Point) -> Brush {
    Brush::radial(Area::around(lit_at, 125.0, 120.0), [(0.0, ramp.shine), (0.5, ramp.base), (1.0, ramp.shade)])
}

fn falling(top: f32, bottom: f32, from: Rgb, to: Rgb) -> Brush {
    Brush::linear(at(0.0, top), at(0.0, bottom), [(0.0, from), (1.0, to)])
}

fn chick(painter: &mut Painter, mood: Mood) {
    const SHELL: &str = "M17 68L27 77L35 69L43 78L51 70L59 78L67 69L74 77L83 68C85 88 70 99 50 99C30 99 15 88 17 68Z";
    const HAT: &str = "M43 23C45 6 72 6 78 33L71 28L66 32L61 25L55 28L50 21Z";
    let (down, spots) = (coat(Skill::Easy), trim(Skill::Easy));
    let shell = Ramp { deep: CREAM_SHADE, shade: CREAM_SHADE, base: CREAM, shine: Rgb::WHITE };
    both(painter, |painter| {
        painter.turned(at(24.0, 64.0), if mood == Mood::Won { 0.7 } else { 0.0 }, |painter| {
            let wing = "M26 56C18 56 12 54 6 55C4 59 7 61 9 62C6 65 10 68 13 68C13 73 22 73 27 70Z";
            painter.figure(wing, falling(54.0, 73.0, down.base, down.shade));
        });
    });
    tilted(painter, mood, |painter| {
        let tuft = "M40 28C33 26 28 22 28 17C33 17 36 20 38 22C35 17 36 12 39 10C43 14 44 20 45 26Z";
        painter.figure(tuft, falling(10.0, 28.0, down.shine, down.base));
        painter.ellipse(oval(50.0, 54.0, 64.0, 64.0), round(down, at(38.0, 36.0)));
        painter.figure("M43 25L50 23L55 30L61 27L66 34L71 30L76 35L70 22Z", down.deep.alpha(0.45));
        painter.figure(HAT, round(shell, at(40.0, 0.0)));
        painter.ellipse(oval(63.0, 18.0, 6.0, 4.5), spots.base);
        cheeks(painter, at(28.0, 59.0));
        eyes(painter, at(36.5, 48.0), 6.8, iris(Skill::Easy), down.deep, mood);
        beak(painter, 53.0, at(0.9, 0.9), mood);
    });
    painter.on_axes(at(0.0, -1.6), at(1.0, 0.0), at(0.0, 1.0), |painter| {
        painter.figure("M20 70L27 77L35 69L43 78L51 70L59 78L67 69L74 77L80 70L70 90H30Z", down.deep.alpha(0.5));
    });
    painter.figure(SHELL, round(shell, at(32.0, 66.0)));
    painter.inside(SHELL, |painter| {
        for (x, y, size) in [(29.0, 86.0, 8.0), (47.0, 91.0, 5.0), (65.0, 87.0, 9.0), (78.0, 81.0, 4.0)] {
            painter.ellipse(oval(x, y, size, size * 0.8), spots.base);
        }
    });
}

fn fox(painter: &mut Painter, mood: Mood) {
    const TAIL: &str = "M62 99C86 102 100 86 96 58C92 66 84 66 79 73C73 81 74 88 62 88Z";
    const HEAD: &str = "M50 22C68 22 78 32 81 44L91 54L85 56L88 62C76 72 62 77 50 77C38 77 24 72 12 62L15 56L9 54\
        L19 44C22 32 32 22 50 22Z";
    const EAR: &str = "M20 44C13 30 13 14 18 3C30 7 40 16 45 26Z";
    let (fur, scarf) = (coat(Skill::Medium), trim(Skill::Medium));
    painter.figure(TAIL, falling(70.0, 100.0, fur.base, fur.shade));
    painter.inside(TAIL, |painter| painter.figure("M76 72L83 78L86 73L90 81L93 76L100 82V54H80Z", CREAM));
    painter.figure("M34 72C28 82 27 92 28 100H72C73 92 72 82 66 72Z", round(fur, at(30.0, 62.0)));
    painter.figure("M39 78C38 90 42 96 44 100H56C58 96 62 90 61 78Z", CREAM);
    painter.figure("M36 80L28 96L38 98L44 82Z", falling(80.0, 98.0, scarf.deep, scarf.base));
    painter.trace("M32 75Q50 87 68 75", 9.0, falling(74.0, 86.0, scarf.shade, scarf.base));
    tilted(painter, mood, |painter| {
        both(painter, |painter| {
            painter.turned(at(34.0, 36.0), if mood == Mood::Lost { -0.3 } else { 0.0 }, |painter| {
                painter.figure(EAR, falling(8.0, 24.0, fur.deep, fur.base));
                painter.figure("M23 38C19 29 19 20 21 13C28 17 33 22 37 28Z", falling(14.0, 34.0, CREAM, PINK));
            });
        });
        painter.figure(HEAD, round(fur, at(38.0, 30.0)));
        painter.inside(HEAD, |painter| {
            let mask = "M5 52C20 50 30 54 38 57Q45 60 50 57Q55 60 62 57C70 54 80 50 95 52V80H5Z";
            painter.figure(mask, falling(62.0, 84.0, CREAM, CREAM_SHADE));
        });
        both(painter, |painter| painter.ellipse(oval(38.0, 34.0, 6.5, 3.6), CREAM.alpha(0.75)));
        cheeks(painter, at(26.0, 60.0));
        eyes(painter, at(35.0, 47.0), 6.8, iris(Skill::Medium), fur.deep, mood);
        mouth(painter, 64.0, 0.9, mood);
        painter.figure("M44.5 58Q50 55 55.5 58Q55 62 50 64.5Q45 62 44.5 58Z", DARK);
        painter.ellipse(oval(48.0, 58.3, 3.4, 1.5), Rgb::WHITE.alpha(0.7));
    });
}

fn owl(painter: &mut Painter, mood: Mood) {
    let (plumes, cap) = (coat(Skill::Hard), trim(Skill::Hard));
    painter.ellipse(oval(50.0, 73.0, 66.0, 50.0), round(plumes, at(34.0, 50.0)));
    painter.ellipse(oval(50.0, 79.0, 42.0, 36.0), falling(66.0, 100.0, CREAM, CREAM_SHADE));
    painter.trace("M38 78q3 4 6 0M47 79q3 4 6 0M56 78q3 4 6 0M42 86q3 4 6 0M52 86q3 4 6 0", 1.5, plumes.base);
    both(painter, |painter| {
        painter.turned(at(24.0, 66.0), if mood == Mood::Won { 0.75 } else { 0.0 }, |painter| {
            let wing = "M22 58C10 64 8 80 14 93L17 89L21 95L23 89L27 92C32 80 31 66 22 58Z";
            painter.figure(wing, falling(60.0, 95.0, plumes.base, plumes.deep));
        });
        painter.trace("M37 95v3M41 95v3.5M45 95v3", 3.4, GOLD.shade);
    });
    tilted(painter, mood, |painter| {
        both(painter, |painter| {
            painter.figure("M18 42C11 36 8 28 8 20L14 25L14 19C20 24 28 26 36 27Z", plumes.shade);
        });
        painter.ellipse(oval(50.0, 47.0, 74.0, 52.0), round(plumes, at(36.0, 30.0)));
        both(painter, |painter| painter.ellipse(oval(35.0, 49.0, 35.0, 35.0), plumes.shine.lighter(0.35)));
        both(painter, |painter| painter.ellipse(oval(34.5, 48.0, 27.0, 27.0), CREAM));
        eyes(painter, at(34.5, 48.5), 8.0, iris(Skill::Hard), plumes.deep, mood);
        both(painter, |painter| {
            painter.ring(oval(34.5, 48.0, 29.0, 29.0), 2.2, falling(34.0, 62.0, GOLD.base, GOLD.deep));
        });
        painter.trace("M48 46Q50 44 52 46", 2.0, GOLD.shade);
        beak(painter, 55.0, at(0.68, 1.15), mood);
        painter.figure("M32 16V26Q50 32 68 26V16Z", falling(18.0, 30.0, cap.deep, cap.shade));
        painter.figure("M50 5L82 14.5V16.5L50 24L18 16.5V14.5Z", cap.deep);
        painter.figure("M50 4L82 14L50 22L18 14Z", round(cap, at(34.0, 0.0)));
        painter.trace("M50 13L75 16V24", 1.4, GOLD.base);
        painter.figure("M75 22L78 32H72Z", GOLD.base);
        painter.ellipse(oval(50.0, 13.0, 4.5, 3.0), GOLD.base);
    });
}

fn dragon(painter: &mut Painter, mood: Mood) {
    const HEAD: &str = "M50 21C68 21 79 31 79 46C79 52 77 56 75 59C77 72 65 79 50 79C35 79 23 72 25 59\
        C23 56 21 52 21 46C21 31 32 21 50 21Z";
    let (scales, wings) = (coat(Skill::Perfect), trim(Skill::Perfect));
    both(painter, |painter| {
        let wing = "M36 84L12 50C4 60 0 76 2 90Q8 83 12 93Q18 86 23 97Q29 91 36 98Z";
        painter.figure(wing, falling(52.0, 98.0, wings.shine, wings.deep));
        painter.trace("M12 52Q9 72 12 91M12 52Q18 74 23 95", 1.2, wings.deep);
        painter.trace("M36 86Q24 70 12 51Q3 64 2.5 88", 3.0, scales.shade);
    });
    painter.figure("M35 70C30 80 27 90 27 100H73C73 90 70 80 65 70Z", round(scales, at(28.0, 56.0)));
    painter.figure("M41 74C38 84 37 92 37 100H63C63 92 62 84 59 74Z", falling(76.0, 92.0, GOLD.shade, GOLD.shine));
    painter.trace("M39 86Q50 90 61 86M38 93Q50 97 62 93", 1.2, GOLD.shade);
    tilted(painter, mood, |painter| {
        both(painter, |painter| {
            painter.figure("M27 34C17 27 14 15 19 3C22 14 29 20 38 24Z", falling(4.0, 34.0, CREAM, GOLD.shade));
            painter.trace("M19 20Q23 20 25 16M23 27Q28 26 30 21", 1.0, GOLD.deep.alpha(0.6));
            let frill = "M26 36L7 31Q12 37 13 40L6 44Q13 46 15 48L12 54L26 53Z";
            painter.figure(frill, falling(30.0, 55.0, wings.shine, wings.shade));
        });
        painter.figure(HEAD, round(scales, at(38.0, 30.0)));
        painter.ellipse(oval(50.0, 65.5, 44.0, 24.0), falling(54.0, 78.0, scales.shine.lighter(0.45), scales.shine));
        both(painter, |painter| painter.ellipse(oval(43.0, 59.5, 3.6, 2.8), scales.deep));
        for (x, y, size) in [(50.0, 33.0, 4.5), (45.5, 30.0, 3.0), (54.5, 30.0, 3.0), (50.0, 39.0, 2.6)] {
            painter.ellipse(oval(x, y, size, size), scales.shade.alpha(0.6));
        }
        cheeks(painter, at(28.0, 56.0));
        eyes(painter, at(36.0, 45.0), 7.0, iris(Skill::Perfect), scales.deep, mood);
        mouth(painter, 64.5, 1.15, mood);
        if !matches!(mood, Mood::Thinking | Mood::Lost) {
            let fang = if matches!(mood, Mood::Moving | Mood::Won) { 65.0 } else { 68.6 };
            both(painter, |painter| {
                painter.polygon(&[at(42.5, fang), at(46.5, fang + 0.4), at(44.5, fang + 4.5)], Rgb::WHITE);
            });
        }
        painter
            .figure("M37 24L34 8L43 15L50 4L57 15L66 8L63 24Q50 28 37 24Z", falling(6.0, 26.0, GOLD.shine, GOLD.shade));
        for (x, y) in [(34.0, 8.0), (50.0, 4.0), (66.0, 8.0)] {
            painter.ellipse(oval(x, y, 4.0, 4.0), GOLD.base);
        }
        painter.figure("M50 15L53.5 19.5L50 24L46.5 19.5Z", wings.base);
    });
}
