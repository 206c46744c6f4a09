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

    pub fn player(&self, player: Player) -> Rgb {
        self.players[player.index()]
    }

    /// The table, a little towards the text: mats, grooves and lines on it.
    pub fn on_table(&self, amount: f32) -> Rgb {
        self.table.mix(self.text, amount)
    }
}
