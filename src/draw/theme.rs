use super::Rgb;
use crate::engine::Player;

/// The colours that mean something. Materials such as copper keep their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    pub page: Rgb,
    pub panel: Rgb,
    /// Buttons and other things that stand out of a panel.
    pub raised: Rgb,
    /// What the pieces lie on.
    pub table: Rgb,
    pub text: Rgb,
    pub dim: Rgb,
    pub faint: Rgb,
    /// Headings and the selection in menus.
    pub gold: Rgb,
    pub hint: Rgb,
    pub warn: Rgb,
    players: [Rgb; 2],
}

impl Theme {
    pub const DARK: Theme = Theme {
        page: Rgb::hex(0x0f1220),
        panel: Rgb::hex(0x1a1f35),
        raised: Rgb::hex(0x2c3454),
        table: Rgb::hex(0x143a3c),
        text: Rgb::hex(0xf0ede4),
        dim: Rgb::hex(0xa3abc4),
        faint: Rgb::hex(0x646d8f),
        gold: Rgb::hex(0xffc857),
        hint: Rgb::hex(0xaaf05a),
        warn: Rgb::hex(0xff8a70),
        players: [Rgb::hex(0x5ccfff), Rgb::hex(0xff85c0)],
    };

    /// For a projector, which turns dark colours to mud.
    pub const LIGHT: Theme = Theme {
        page: Rgb::hex(0xfcfaf4),
        panel: Rgb::hex(0xece8dc),
        raised: Rgb::hex(0xcfcabb),
        table: Rgb::hex(0xb4d4c6),
        text: Rgb::hex(0x16182a),
        dim: Rgb::hex(0x474d66),
        faint: Rgb::hex(0x767b90),
        gold: Rgb::hex(0xb36a00),
        hint: Rgb::hex(0x23801a),
        warn: Rgb::hex(0xc42418),
        players: [Rgb::hex(0x1a74e0), Rgb::hex(0xd9338c)],
    };

    /// No meaning rests on red against green.
    pub const COLOUR_BLIND: Theme = Theme {
        table: Rgb::hex(0x2a2d38),
        gold: Rgb::hex(0xf0e442),
        hint: Rgb::hex(0xffffff),
        warn: Rgb::hex(0xf0b0dc),
        players: [Rgb::hex(0x56b4ff), Rgb::hex(0xff9d1f)],
        ..Theme::DARK
    };

    /// Without colour, dark words on a light ground become reverse video.
    pub const MONO: Theme = Theme { table: Theme::DARK.page, players: [Rgb::hex(0x909090); 2], ..Theme::DARK };

    pub const PAPER: Theme = Theme {
        page: Rgb::WHITE,
        panel: Rgb::WHITE,
        raised: Rgb::PALE,
        table: Rgb::WHITE,
        text: Rgb::BLACK,
        dim: Rgb::BLACK,
        faint: Rgb::BLACK,
        gold: Rgb::BLACK,
        hint: Rgb::BLACK,
        warn: Rgb::BLACK,
        players: [Rgb::BLACK; 2],
    };

    /// An accent, light enough for dark print to be read on it.
    pub fn wash(&self, accent: Rgb) -> Rgb {
        accent.lighter(self.page.luma() * 0.45)
    }

    pub fn player(&self, player: Player) -> Rgb {
        self.players[player.index()]
    }

    /// The table, a little towards the text: mats, grooves and lines on it.
    pub fn on_table(&self, amount: f32) -> Rgb {
        self.table.mix(self.text, amount)
    }
}
