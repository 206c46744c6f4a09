//! Brings RGB down to what a terminal can show.

use super::Rgb;

/// Of the 256 colours, a grey, or the nearest in the cube. The first 16 are left out, since users change them.
pub fn nearest_of_256(rgb: Rgb) -> u8 {
    let step = |channel: u8| if channel < 48 { 0 } else { (channel.max(75) - 35) / 40 };
    let channels = [rgb.0, rgb.1, rgb.2];
    let (least, most) = (rgb.0.min(rgb.1).min(rgb.2), rgb.0.max(rgb.1).max(rgb.2));
    if (most < 72 || most - least < if most > 200 { 36 } else { 20 }) && (5..244).contains(&most) {
        let shade = ((rgb.luma() * 255.0 - 3.0) / 10.0).clamp(0.0, 23.0) as u8;
        return 232 + shade;
    }
    // Plain rounding loses the hue of dark colours, and turns brown to olive: a clearly weaker channel stays weaker.
    let is_too_near =
        |own: u8| channels.iter().any(|&other| other.saturating_sub(own) > 24 && step(other) == step(own));
    let [r, g, b] = channels.map(|own| step(own).saturating_sub(is_too_near(own).into()));
    16 + 36 * r + 6 * g + b
}

pub const BLACK: u8 = 0;
pub const GREY: u8 = 7;
pub const BRIGHT: u8 = 8;

/// By hue and lightness, not by distance: the nearest of so few colours would turn most materials grey.
pub fn nearest_of_16(rgb: Rgb) -> u8 {
    let [r, g, b] = [rgb.0, rgb.1, rgb.2].map(|channel| f32::from(channel) / 255.0);
    let (most, luma) = (r.max(g).max(b), rgb.luma());
    let spread = most - r.min(g).min(b);
    if most < 0.31 || (luma < 0.3 && g > r && g > 0.8 * b && b > 0.8 * g) {
        return BLACK;
    }
    if spread < 0.31 * most {
        return [BLACK + BRIGHT, GREY, GREY + BRIGHT][usize::from(luma > 0.55) + usize::from(luma > 0.84)];
    }
    let sixth = if most == r {
        (g - b) / spread
    } else if most == g {
        2.0 + (b - r) / spread
    } else {
        4.0 + (r - g) / spread
    };
    // Each colour, and the lightness from which it is the bright one.
    let (colour, bright_from) = match (sixth * 60.0).rem_euclid(360.0) {
        ..14.0 | 345.0.. => (1, 0.42),
        ..68.0 => (3, 0.63),
        ..160.0 => (2, 0.4),
        ..207.0 => (6, 0.6),
        ..255.0 => (4, 0.28),
        _ => (5, 0.55),
    };
    colour + if luma >= bright_from { BRIGHT } else { 0 }
}

/// How light each of the 16 is on the Linux console.
pub fn luma_of_16(colour: u8) -> f32 {
    let on = |bit: u8| f32::from(colour >> bit & 1);
    let level = if colour == 3 { 0.6 } else { 0.3 * on(0) + 0.59 * on(1) + 0.11 * on(2) };
    (2.0 * level + on(3)) / 3.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Player;
    use crate::draw::Theme;

    #[test]
    fn the_players_stay_apart_from_each_other_and_the_table_at_every_depth() {
        for theme in [Theme::DARK, Theme::LIGHT, Theme::COLOUR_BLIND] {
            let colours = [theme.player(Player::One), theme.player(Player::Two), theme.table];
            for [a, b, c] in [colours.map(nearest_of_16), colours.map(nearest_of_256)] {
                assert!(a != b && b != c && a != c, "{theme:?}");
            }
        }
    }

    #[test]
    fn a_colour_of_the_256_maps_to_itself() {
        for (rgb, index) in
            [(Rgb(0, 0, 0), 16), (Rgb(95, 135, 255), 69), (Rgb(215, 175, 0), 178), (Rgb(128, 128, 128), 244)]
        {
            assert_eq!(nearest_of_256(rgb), index);
        }
    }
}
