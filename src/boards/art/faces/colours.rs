use crate::draw::{Ramp, Rgb};
use crate::engine::Skill;

pub const CREAM: Rgb = Rgb::hex(0xfff8ea);
pub const CREAM_SHADE: Rgb = Rgb::hex(0xdcc8ac);
pub const DARK: Rgb = Rgb::hex(0x241826);
pub const PINK: Rgb = Rgb::hex(0xff7f98);
pub const MOUTH: Rgb = Rgb::hex(0x7a1f38);
pub const GOLD: Ramp = Ramp::hex([0xa86a10, 0xe0a020, 0xffcf45, 0xfff0a8]);
pub const BEAK: Ramp = Ramp::hex([0xb8480c, 0xe86a14, 0xff8f24, 0xffb85c]);

pub fn coat(skill: Skill) -> Ramp {
    Ramp::hex(match skill {
        Skill::Easy => [0xc98410, 0xf2b01e, 0xffd83d, 0xfff08c],
        Skill::Medium => [0x5c2a1c, 0xcc5218, 0xf57c28, 0xffa858],
        Skill::Hard => [0x4a3024, 0x7a5236, 0xa87848, 0xcfa068],
        Skill::Perfect => [0x3c2480, 0x6a42c8, 0x9468f0, 0xbfa0ff],
    })
}

/// The spots of the shell, the scarf, the scholar's cap, and the wings.
pub fn trim(skill: Skill) -> Ramp {
    Ramp::hex(match skill {
        Skill::Easy => [0x3c8cb8, 0x60b0d8, 0x8cd0f0, 0xc0e8ff],
        Skill::Medium => [0x0c5c58, 0x14867c, 0x24b8a0, 0x70e0c4],
        Skill::Hard => [0x1c2860, 0x2c44a0, 0x4468d8, 0x7898f8],
        Skill::Perfect => [0x801c58, 0xb82c74, 0xe84c90, 0xff88b4],
    })
}

pub fn iris(skill: Skill) -> Rgb {
    Rgb::hex([0x8a5020, 0x3ca858, 0xf09a20, 0x30d8c8][skill as usize])
}

/// What tints the ground behind a portrait.
pub fn backdrop(skill: Skill) -> Rgb {
    Rgb::hex([0x40a8f0, 0x30b078, 0x5878e8, 0xe05878][skill as usize])
}
