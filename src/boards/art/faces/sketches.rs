//! The opponents in characters. `L` and `R` are the eyes, and `M` is the mouth or the beak.

use super::colours::coat;
use super::mood::Mood;
use crate::boards::art::coin::ink_of;
use crate::draw::{Area, LINE, Painter, at};
use crate::engine::Skill;

#[rustfmt::skip]
const SMALL: [&[&str]; 4] = [
    &[
        r"    \|/",
        r"  .-' '-.",
        r" (  L R  )",
        r"<(   M   )>",
        r" |/\/\/\/|",
        r"  \_____/",
    ],
    &[
        r" |\     /|",
        r" | \___/ |",
        r" /  L R  \",
        r"<__  Y  __>",
        r"   \ M /",
        r"   (===)",
    ],
    &[
        r" __=====__",
        r"  /-----\ !",
        r" ((L)-(R))",
        r" /\  M  /\",
        r" \| vvv |/",
        r"   -m-m-",
    ],
    &[
        r" (\ WWW /)",
        r"  \'---'/",
        r" <  L R  >",
        r"/\( . . )/\",
        r"\/ \ M / \/",
        r"   /===\",
    ],
];

#[rustfmt::skip]
const LARGE: [&[&str]; 4] = [
    &[
        r"       \|/",
        r"    .--' '--.",
        r"   /         \",
        r"  |   L   R   |",
        r"<=|     M     |=>",
        r"  |/\  /\  /\ |",
        r"  |  \/  \/  \|",
        r"   \  o    o /",
        r"    '-.___.-'",
    ],
    &[
        r"  |\         /|",
        r"  | \       / |",
        r"  |  \_____/  |",
        r"  /           \",
        r" /    L   R    \",
        r"<___    Y    ___>",
        r"    '-. M .-'",
        r"     (=====)",
        r"     / \_/ \",
    ],
    &[
        r"   ___=====___",
        r" |\  |_____|  /|",
        r" | .---. .---. |",
        r" |(  L  =  R  )|",
        r" | '---'M'---' |",
        r" /\           /\",
        r"(  |  v v v  |  )",
        r" \/ \  v v  / \/",
        r"     '-m-m-'",
    ],
    &[
        r"  (\  \^^^/  /)",
        r"   \\.-===-.//",
        r"  <=/       \=>",
        r"   |  L   R  |",
        r" /\ \  . .  / /\",
        r"/  \ ( vMv ) /  \",
        r"| | \ '---' / | |",
        r"|/\/\/ === \/\/\|",
        r"    /  ===  \",
    ],
];

pub fn paint(painter: &mut Painter, area: Area, skill: Skill, mood: Mood, is_large: bool) {
    let [left, right, mouth, beak] = match mood {
        Mood::Waiting => ["o", "o", "w", "v"],
        Mood::Thinking => ["'", "'", "~", "v"],
        Mood::Moving => ["o", "-", "U", "V"],
        Mood::Won => ["^", "^", "U", "V"],
        Mood::Lost => ["O", "O", "o", "V"],
        Mood::Drawn => ["-", "-", "w", "v"],
    };
    let mouth = if matches!(skill, Skill::Easy | Skill::Hard) { beak } else { mouth };
    let rows = (if is_large { LARGE } else { SMALL })[skill as usize];
    let rows: Vec<String> =
        rows.iter().map(|row| row.replace('L', left).replace('R', right).replace('M', mouth)).collect();
    let centre = area.point(0.5, 1.0) - at(0.0, rows.len() as f32 * LINE / 2.0);
    let ink = ink_of(painter, &coat(skill));
    painter.sketch(centre, &rows.iter().map(String::as_str).collect::<Vec<_>>(), ink);
}
