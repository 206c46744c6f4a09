//! The opponents in blocks: a bust, with the eyes and the mouth of a mood on top.

use super::busts;
use super::colours::{BEAK, CREAM, CREAM_SHADE, DARK, GOLD, MOUTH, PINK, coat, iris, trim};
use super::mood::Mood;
use crate::draw::{Area, Painter, Rgb, Sprite, at};
use crate::engine::Skill;

type Rows = &'static [&'static str];
/// Small, and large.
type Sizes = [Rows; 2];

fn eye(mood: Mood, is_left: bool) -> Sizes {
    match (mood, is_left) {
        (Mood::Won, _) | (Mood::Moving, false) => [&[".k.", "k.k"], &["....", ".kk.", "k..k", "...."]],
        (Mood::Drawn, _) => [&["...", "kkk"], &["....", "....", "k..k", ".kk."]],
        (Mood::Thinking, _) => [&["Wkk", "WWW"], &[".Wkk", "WWkk", "WWWW", ".WW."]],
        (Mood::Lost, _) => [&["WWW", "WkW"], &[".WW.", "WkkW", "WkkW", ".WW."]],
        (Mood::Waiting | Mood::Moving, true) => [&[".Wk", ".kk"], &[".kk.", "kWkk", "kkik", ".kk."]],
        (Mood::Waiting, false) => [&["Wk.", "kk."], &[".kk.", "kWkk", "kkik", ".kk."]],
    }
}

fn mouth(skill: Skill, mood: Mood) -> Sizes {
    let has_beak = matches!(skill, Skill::Easy | Skill::Hard);
    let [small, large]: Sizes = match mood {
        Mood::Moving | Mood::Won | Mood::Lost if has_beak => [&["oo", "mm"], &["oooo", "OmmO", ".OO."]],
        _ if has_beak => [&["oo", "OO"], &["oooo", ".OO."]],
        Mood::Moving | Mood::Won => [&["mmmm", ".pp."], &["mmmmmm", ".mppm."]],
        Mood::Lost => [&["mm"], &["mm", "mm"]],
        Mood::Thinking => [&["..m."], &["....", ".mmm"]],
        Mood::Waiting | Mood::Drawn => [&["m..m", ".mm."], &["m....m", ".mmmm."]],
    };
    // Under the small fox's nose there is room for only a tongue.
    match (skill, mood) {
        (Skill::Medium, Mood::Moving | Mood::Won) => [&["pp", "pp"], large],
        (Skill::Medium, Mood::Lost) => [&["..", "mm"], large],
        (Skill::Medium, _) => [&[".."], large],
        _ => [small, large],
    }
}

fn colour(skill: Skill, letter: u8) -> Option<Rgb> {
    let (coat, trim) = (coat(skill), trim(skill));
    Some(match letter {
        b'd' => coat.deep,
        b's' => coat.shade,
        b'b' => coat.base,
        b'h' => coat.shine,
        b'l' => coat.shine.lighter(0.35),
        b'a' => trim.base,
        b'A' => trim.shade,
        b'w' => CREAM,
        b'c' => CREAM_SHADE,
        b'W' => Rgb::WHITE,
        b'k' => DARK,
        b'i' => iris(skill),
        b'p' => PINK,
        b'm' => MOUTH,
        b'g' => GOLD.base,
        b'G' => GOLD.shade,
        b'o' => BEAK.base,
        b'O' => BEAK.shade,
        _ => return None,
    })
}

pub fn paint(painter: &mut Painter, area: Area, skill: Skill, mood: Mood, is_large: bool) {
    let bust = &(if is_large { busts::LARGE } else { busts::SMALL })[skill as usize];
    let (half, size, palette) = (Sprite::new(bust.half), usize::from(is_large), |letter| colour(skill, letter));
    let middle = at(area.centre().x.floor(), area.bottom() - half.size().y);
    let corner = middle - at(half.size().x, 0.0);
    half.paint(painter, corner, palette);
    // The right half is away from the light.
    half.mirrored_if(true).paint(painter, middle, |letter| palette(if letter == b'h' { b'b' } else { letter }));
    let [left, right] = [true, false].map(|is_left| Sprite::new(eye(mood, is_left)[size]));
    left.paint(painter, corner + bust.eye, palette);
    right.paint(painter, middle + at(half.size().x - bust.eye.x - right.size().x, bust.eye.y), palette);
    let mouth = Sprite::new(mouth(skill, mood)[size]);
    mouth.paint(painter, middle + at(-mouth.size().x / 2.0, bust.mouth), palette);
}
