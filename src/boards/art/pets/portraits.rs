//! The pets in real pixels, each in a box 100 wide.

use super::pet::{DARK, PINK, Pet, WHITE};
use crate::draw::{Area, Brush, Painter, Point, Ramp, Rgb, at, scatter};

const WHOLE: Point = at(100.0, 120.0);
const HEAD: Point = at(100.0, 80.0);
const NECK: Point = at(50.0, 66.0);
/// The widths, in units, below which there is only a head, and below which that has no fine detail.
const LEAST_WHOLE: f32 = 4.0;
const LEAST_FINE: f32 = 5.5;

pub fn paint(painter: &mut Painter, area: Area, pet: Pet) {
    let (is_whole, is_fine) = (area.w >= LEAST_WHOLE && area.h > area.w * 0.8, area.w >= LEAST_FINE);
    let tilt = (scatter(pet.seed ^ 0x3c) - 0.5) * 0.34;
    painter.placed(area, if is_whole { WHOLE } else { HEAD }, |painter| {
        if is_whole {
            let side = if pet.is_mirrored { -1.0 } else { 1.0 };
            painter.scaled(NECK, at(side, 1.0), |painter| tail(painter, pet));
            body(painter, pet, is_fine);
        }
        painter.turned(NECK, tilt, |painter| {
            if pet.is_kitten { kitten_head(painter, pet, is_fine) } else { puppy_head(painter, pet, is_fine) }
        });
    });
}

fn fur(coat: &Ramp, lit_at: Point) -> Brush {
    Brush::radial(Area::around(lit_at, 130.0, 120.0), [(0.0, coat.shine), (0.5, coat.base), (1.0, coat.shade)])
}

fn tail(painter: &mut Painter, pet: Pet) {
    let coat = pet.coat();
    painter.turned(at(72.0, 108.0), if pet.is_glad { -0.12 } else { 0.04 }, |painter| {
        let tipped =
            |tip: Rgb| Brush::linear(at(0.0, 78.0), at(0.0, 108.0), [(0.15, tip), (0.3, coat.base), (1.0, coat.shade)]);
        if pet.is_kitten {
            painter.trace("M70 110C90 112 95 100 90 90C87 84 88 80 92 77", 9.0, tipped(coat.deep));
        } else {
            painter.figure("M70 113C90 113 100 96 94 76C88 82 88 98 70 100Z", tipped(WHITE));
        }
    });
}

fn body(painter: &mut Painter, pet: Pet, is_fine: bool) {
    let coat = pet.coat();
    painter.figure("M34 86C18 86 15 104 20 114H80C85 104 82 86 66 86Z", coat.lit(0.42));
    painter.figure(
        "M14 113a10 6 0 0 1 20 0q0 4-10 4t-10-4M66 113a10 6 0 0 1 20 0q0 4-10 4t-10-4",
        WHITE.mix(coat.shade, 0.25),
    );
    painter.figure("M33 62C26 78 28 98 32 114H68C72 98 74 78 67 62Z", fur(coat, at(36.0, 78.0)));
    painter.figure("M38 68C36 84 43 95 50 101C57 95 64 84 62 68Z", WHITE);
    painter.figure("M30 114a9.5 8 0 0 1 19 0q0 5-9.5 5t-9.5-5M51 114a9.5 8 0 0 1 19 0q0 5-9.5 5t-9.5-5", WHITE);
    if is_fine {
        painter.trace("M50 102V112M36.5 114v4M42.5 114v4M57.5 114v4M63.5 114v4", 1.2, coat.deep.alpha(0.55));
    }
    painter.trace("M32 72Q50 85 68 72", 5.5, pet.collar());
    if is_fine {
        let bell = Area::around(at(50.0, 84.0), 10.0, 10.0);
        painter.ellipse(bell, Brush::down(bell, Rgb::hex(0xffe680), Rgb::hex(0xd99414)));
    }
}

fn eyes(painter: &mut Painter, pet: Pet, iris: Rgb, is_fine: bool) {
    if pet.is_glad {
        return painter.trace("M26 45Q33 35 40 45M60 45Q67 35 74 45", 3.6, DARK);
    }
    let depths = Brush::linear(at(0.0, 40.0), at(0.0, 52.0), [(0.0, DARK), (1.0, iris)]);
    painter.trace("M33 42v2M67 42v2", 16.5, DARK);
    if is_fine {
        painter.trace("M33 42v2M67 42v2", 13.5, depths);
        painter.trace("M33 41v2M67 41v2", 9.5, DARK);
        painter.trace("M36.5 47h.1M70.5 47h.1", 2.6, WHITE);
    }
    painter.trace("M30.5 39h.1M64.5 39h.1", 6.0, WHITE);
}

fn kitten_head(painter: &mut Painter, pet: Pet, is_fine: bool) {
    let coat = pet.coat();
    let iris = Rgb::hex([0x7fd860, 0xffc43c, 0x5cc0ff, 0x9fdc50][pet.seed as usize % 4]);
    painter.figure("M12 38C7 24 8 9 12 3C24 3 36 11 42 20ZM88 38C93 24 92 9 88 3C76 3 64 11 58 20Z", coat.lit(0.58));
    painter.figure(
        "M17 31C14 23 14 15 16 10C23 11 29 15 33 21ZM83 31C86 23 86 15 84 10C77 11 71 15 67 21Z",
        PINK.lighter(0.25),
    );
    painter.figure(
        "M50 14C73 14 87 26 90 43L95 50L90 52L93 58L86 59C80 70 66 74 50 74C34 74 20 70 14 59L7 58L10 52L5 50L10 43\
         C13 26 27 14 50 14Z",
        fur(coat, at(38.0, 28.0)),
    );
    painter.figure("M46 14.2L50 31L54 14.2ZM35 16L41 27L42 14.6ZM65 16L59 27L58 14.6Z", coat.deep.alpha(0.8));
    painter.figure("M50 44C53 52 66 52 67 61C67 70 58 73.5 50 73.5C42 73.5 33 70 33 61C34 52 47 52 50 44Z", WHITE);
    eyes(painter, pet, iris, is_fine);
    if is_fine {
        painter.trace("M20 57h5M75 57h5", 7.0, PINK.alpha(0.45));
        if pet.is_glad {
            painter.figure("M44 62Q50 60 56 62C56 73 44 73 44 62Z", PINK.darker(0.15));
        }
        painter.trace("M50 56V59C49 64 42 64 41 60M50 59C51 64 58 64 59 60", 1.6, DARK.alpha(0.85));
        painter.trace("M28 60Q14 57 1 60M28 64Q15 64 4 69M72 60Q86 57 99 60M72 64Q85 64 96 69", 0.9, WHITE.alpha(0.9));
    }
    painter.figure("M45 52Q50 50 55 52Q54 56 50 58Q46 56 45 52Z", PINK.darker(0.08));
}

fn puppy_head(painter: &mut Painter, pet: Pet, is_fine: bool) {
    let coat = pet.coat();
    painter.figure(
        "M50 8C72 8 83 22 85 42C88 62 72 75 50 75C28 75 12 62 15 42C17 22 28 8 50 8Z",
        fur(coat, at(38.0, 24.0)),
    );
    if pet.seed % 3 == 1 {
        painter.ellipse(Area::around(at(68.0, 40.0), 27.0, 31.0), coat.deep.alpha(0.55));
    }
    painter.figure("M47 8.2H53C54 24 53 40 58 47C67 51 71 57 70 63C68 72 59 75 50 75C41 75 32 72 30 63C29 57 33 51 42 47C47 40 46 24 47 8.2Z", WHITE);
    let ear = Brush::linear(at(0.0, 8.0), at(0.0, 62.0), [(0.0, coat.lit(0.2)), (1.0, coat.deep.darker(0.12))]);
    for side in [1.0, -1.0] {
        painter.scaled(NECK, at(side, 1.0), |painter| {
            painter.turned(at(28.0, 12.0), if pet.is_glad { 0.22 } else { 0.0 }, |painter| {
                painter.figure("M33 10C18 5 5 20 2 42C0 56 6 64 13 62C22 58 21 42 24 30C26 21 29 15 33 10Z", &ear);
            });
        });
    }
    eyes(painter, pet, Rgb::hex(0xb06a30), is_fine);
    if pet.is_glad || pet.seed.is_multiple_of(2) {
        painter.figure("M44 65Q50 61 56 65V71C56 80 44 80 44 71Z", PINK);
    }
    if is_fine {
        painter.trace("M50 58V61C48 67 40 67 38 62M50 61C52 67 60 67 62 62", 1.7, DARK.alpha(0.85));
        painter.trace("M30 29Q34 26 38 28M70 29Q66 26 62 28", 2.2, coat.deep.alpha(0.7));
    }
    painter.figure("M42 52C43 48 57 48 58 52C58 56 53 59 50 59C47 59 42 56 42 52Z", DARK);
    if is_fine {
        painter.trace("M46 51.5h4", 1.8, WHITE.alpha(0.65));
    }
}
