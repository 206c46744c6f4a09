//! The frog in quadrants, for cells. Each sprite is its left half, and no cell of it has more than two colours.

use super::frog::{BELLY, CHEEK, PUPIL, Pose, SKIN};
use crate::boards::art::material::GOLD;
use crate::draw::{Area, LINE, Paint, Painter, Rgb, Sprite, at};

struct Halves {
    head: &'static [&'static str],
    sitting: &'static [&'static str],
    leaping: &'static [&'static str],
}

#[rustfmt::skip]
const TINY: Halves = Halves {
    head: &[
        ".www..",
        ".wee..",
    ],
    sitting: &[
        "gggggg",
        "gggddd",
    ],
    leaping: &[
        "gggggg",
        "ggggrr",
    ],
};

#[rustfmt::skip]
const SMALL: Halves = Halves {
    head: &[
        "..llll..",
        ".lwwwwl.",
        ".gwweegg",
        "gggggggg",
        "ppgdgggg",
        "ggggdddd",
    ],
    sitting: &[
        ".sssggyy",
        "ss.gggyy",
    ],
    leaping: &[
        "g.ggyyyy",
        "..ggggyy",
        "..ss....",
        ".ss.....",
    ],
};

#[rustfmt::skip]
const MEDIUM: Halves = Halves {
    head: &[
        "...llllll...",
        "..llwwwwll..",
        "..gwwweewggg",
        "..gwweeewggg",
        ".ggggggggggg",
        ".gppgdgggggg",
        "..ggggdddddd",
        "....gggggggg",
    ],
    sitting: &[
        ".sssssggyyyy",
        "ss.ssgggyyyy",
    ],
    leaping: &[
        "gg.gggggyyyy",
        ".....sggyyyy",
        "....sss.....",
        "..sss.......",
    ],
};

#[rustfmt::skip]
const LARGE: Halves = Halves {
    head: &[
        ".....llllll.......",
        "...lllwwwwlll.....",
        "..llwwwweewwll....",
        "..llwwweeeewllllll",
        "..ggwwweeeewgggggg",
        "..ggggwwwwgggggggg",
        ".gggggggggggggggdg",
        "ggppppgdgggggggggg",
        "ggppppggddgggggggg",
        ".gggggggggdddddddd",
        "...ggggggggggggggg",
        "......ssssssssssss",
    ],
    sitting: &[
        "..ssssddggggyyyyyy",
        ".sssssddggggyyyyyy",
        "..ssssssggggyyyyyy",
        "ggg.ggsgggggggyyyy",
    ],
    leaping: &[
        "gg..ggggggggyyyyyy",
        ".gggg..gggyyyyyyyy",
        "......ssggyyyyyyyy",
        ".....sssggggggyyyy",
        "....ssss..........",
        "..ggggg...........",
    ],
};

const CROWN: Sprite = Sprite::quadrants(&["#.##.#", "######"]);

/// From small to large, each with how many times it is enlarged.
const SIZES: [(&Halves, usize); 5] = [(&TINY, 1), (&SMALL, 1), (&MEDIUM, 1), (&LARGE, 1), (&LARGE, 2)];

/// The edge between two lines that is nearest to the area's bottom.
pub fn ground(area: Area) -> f32 {
    (area.bottom() / LINE).round() * LINE
}

/// The largest frog that is no wider than the area sits on its ground.
pub fn frog(painter: &mut Painter, area: Area, pose: Pose) {
    let fits = |(halves, times): &(&Halves, usize)| (halves.head[0].len() * times) as f32 <= area.w;
    let (halves, times) = SIZES.into_iter().rfind(fits).unwrap_or(SIZES[0]);
    let rows = [halves.head, if pose.leap > 0.25 { halves.leaping } else { halves.sitting }].concat();
    let [w, seated, h] =
        [rows[0].len(), halves.head.len() + halves.sitting.len(), rows.len()].map(|n| (n * times) as f32);
    let place = Area::new(area.centre().x - w / 2.0 + 0.5, ground(area) - seated, w, h).on_lines();
    // Half blocks have room for only every other column.
    let skip = if painter.output.dot().x < 1.0 { 1 } else { 2 };
    let cols = 2 * rows[0].len() / skip;
    painter.mosaic(place, (cols, rows.len()), |col, row| {
        colour_of(rows[row].as_bytes()[col.min(cols - 1 - col) * skip + skip - 1]).map_or(Paint::NONE, Paint::from)
    });
    if pose.is_crowned {
        CROWN.times(times).stand(painter, place.point(0.5, 0.0) + at(0.0, LINE * times as f32), GOLD.base);
    }
}

fn colour_of(letter: u8) -> Option<Rgb> {
    Some(match letter {
        b'l' => SKIN.lit(0.78),
        b'g' => SKIN.base,
        b's' => SKIN.lit(0.42),
        b'd' => SKIN.deep,
        b'y' => BELLY,
        b'p' => CHEEK,
        b'r' => CHEEK.darker(0.4),
        b'w' => Rgb::WHITE,
        b'e' => PUPIL,
        _ => return None,
    })
}
