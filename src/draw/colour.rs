#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    pub const BLACK: Rgb = Rgb(0, 0, 0);
    pub const WHITE: Rgb = Rgb(255, 255, 255);
    /// The only tint for paper. A photocopier may lose it, so it never means anything by itself.
    pub const PALE: Rgb = Rgb::hex(0xe8e8e8);

    pub const fn hex(rgb: u32) -> Rgb {
        Rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    #[inline]
    pub fn mix(self, other: Rgb, amount: f32) -> Rgb {
        let weight = ((amount * 256.0) as u32).min(256);
        let channel = |a: u8, b: u8| ((u32::from(a) * (256 - weight) + u32::from(b) * weight + 128) >> 8) as u8;
        Rgb(channel(self.0, other.0), channel(self.1, other.1), channel(self.2, other.2))
    }

    /// The colour this far along a scale, from 0 to 1.
    pub fn along(scale: &[Rgb], along: f32) -> Rgb {
        let place = along.clamp(0.0, 0.999) * (scale.len() - 1) as f32;
        scale[place as usize].mix(scale[place as usize + 1], place.fract())
    }

    /// Lightness as the eye sees it, from 0 to 1.
    pub fn luma(self) -> f32 {
        (0.3 * f32::from(self.0) + 0.59 * f32::from(self.1) + 0.11 * f32::from(self.2)) / 255.0
    }

    pub fn lighter(self, amount: f32) -> Rgb {
        self.mix(Rgb::WHITE, amount)
    }

    pub fn darker(self, amount: f32) -> Rgb {
        self.mix(Rgb::BLACK, amount)
    }

    pub fn alpha(self, alpha: f32) -> Paint {
        Paint { rgb: self, alpha }
    }
}

/// A colour that may let through what is under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub rgb: Rgb,
    pub alpha: f32,
}

impl Paint {
    pub const NONE: Paint = Paint { rgb: Rgb::BLACK, alpha: 0.0 };

    pub fn times(self, coverage: f32) -> Paint {
        Paint { alpha: self.alpha * coverage, ..self }
    }
}

impl From<Rgb> for Paint {
    fn from(rgb: Rgb) -> Paint {
        rgb.alpha(1.0)
    }
}

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

pub fn rgb_of([r, g, b, _]: Pixel) -> Rgb {
    Rgb(r, g, b)
}

pub fn pixel_of(Paint { rgb: Rgb(r, g, b), alpha }: Paint) -> Pixel {
    [r, g, b, (alpha * 255.0 + 0.5) as u8]
}

/// The four shades of a material.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp {
    pub deep: Rgb,
    pub shade: Rgb,
    pub base: Rgb,
    pub shine: Rgb,
}

impl Ramp {
    /// From darkest to lightest.
    pub const fn hex([deep, shade, base, shine]: [u32; 4]) -> Ramp {
        Ramp { deep: Rgb::hex(deep), shade: Rgb::hex(shade), base: Rgb::hex(base), shine: Rgb::hex(shine) }
    }

    /// Shades for any colour, with cool shadows.
    pub fn of(base: Rgb) -> Ramp {
        let shadow = Rgb::hex(0x140f2e);
        Ramp { deep: base.mix(shadow, 0.62), shade: base.mix(shadow, 0.3), base, shine: base.lighter(0.55) }
    }

    /// The colour under this much light, from 0 (deep) to 1 (shine).
    #[inline]
    pub fn lit(&self, light: f32) -> Rgb {
        match light * 3.0 {
            low if low < 1.0 => self.deep.mix(self.shade, low),
            middle if middle < 2.0 => self.shade.mix(self.base, middle - 1.0),
            high => self.base.mix(self.shine, high - 2.0),
        }
    }
}
