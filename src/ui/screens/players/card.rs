//! One player as the screen shows them: a counter with their initial, their name, stars and streak.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::draw::{Area, Brush, Ink, Painter, Point, Ramp, Rgb, Sprite, at, text};
use crate::english::{Noun, joined};
use crate::play::PlayerName;
use crate::store::{Home, PlayerList, PlayerNumber, Record};
use crate::ui::context::Context;
use crate::ui::look::Look;
use crate::ui::widgets::{Label, Panel, Picture, Prose, bold, span};

const COLOURS: [u32; 8] = [0x5ccfff, 0xff85c0, 0x8fdc6a, 0xffa552, 0xbf9bff, 0x5fe0cf, 0xff8a80, 0xf2d95c];
const INITIAL: Rgb = Rgb::hex(0x16182a);
/// In cells, a smaller counter is a square.
const LEAST_ROUND: f32 = 9.0;
/// From this many rows, the counter stands above the name.
const UPRIGHT: u16 = 7;
const PREVIEW_CARD: (u16, u16) = (28, 15);

#[derive(Clone)]
pub struct PlayerCard {
    pub number: PlayerNumber,
    pub name: PlayerName,
    pub stars: u64,
    streak: u64,
}

impl PlayerCard {
    fn new(number: PlayerNumber, name: PlayerName, record: &Record, cx: &Context) -> PlayerCard {
        let (stars, streak) = (record.all_stars(), record.puzzles.streak(cx.today));
        PlayerCard { number, name, stars, streak }
    }

    fn of_the_store(cx: &Context) -> PlayerCard {
        let number = cx.home.as_ref().map_or(PlayerNumber::FIRST, Home::player);
        PlayerCard::new(number, cx.store.player(), cx.store.record(), cx)
    }

    /// In the order of the alphabet.
    pub fn all(cx: &Context) -> Vec<PlayerCard> {
        let Some(home) = &cx.home else { return vec![PlayerCard::of_the_store(cx)] };
        let players = PlayerList::read(home).players.into_iter();
        let mut cards: Vec<PlayerCard> = players
            .map(|player| PlayerCard::new(player.number, player.name.clone(), &player.record(home), cx))
            .collect();
        cards.sort_by_cached_key(|card| card.name.as_filed());
        cards
    }

    fn stars_in_words(&self) -> String {
        Noun("star", "stars").count(self.stars)
    }

    fn streak_in_words(&self) -> Option<String> {
        (self.streak > 0).then(|| format!("{}-day streak", self.streak))
    }

    /// For when the card has no room for it all.
    pub fn in_full(&self) -> String {
        let streak = self.streak_in_words().map(|streak| format!(", {streak}")).unwrap_or_default();
        format!("{}: {}{streak}", self.name, self.stars_in_words())
    }

    fn colour(&self) -> Rgb {
        Rgb::hex(COLOURS[self.number.0.saturating_sub(1) as usize % COLOURS.len()])
    }

    fn paint_counter(&self, painter: &mut Painter) {
        let (area, ramp) = (painter.area(), Ramp::of(self.colour()));
        let initial = self.name.as_str().graphemes(true).next().unwrap_or_default().to_uppercase();
        let (centre, width) = (area.centre(), area.w.min(area.h));
        if painter.is_sketch() {
            let gap = " ".repeat(2usize.saturating_sub(text::width(&initial)));
            let rows = [".---.", &format!("( {initial}{gap})"), "'---'"];
            return painter.sketch(centre, &rows, Ink::bold(ramp.base.darker(painter.theme.page.luma() * 0.45)));
        }
        let room = if painter.has_pixels() {
            let face = painter.circle(centre - at(0.0, width * 0.03), width * 0.42);
            let slanting =
                |from, to| Brush::linear(face.point(0.2, 0.0), face.point(0.8, 1.0), [(0.0, from), (1.0, to)]);
            painter.shadow(face.shifted(at(0.04, 0.1) * width));
            painter.ellipse(face.shifted(at(0.0, width * 0.06)), ramp.lit(0.18));
            painter.ellipse(face, slanting(ramp.shine, ramp.lit(0.45)));
            painter.ellipse(face.inset(face.w * 0.09, face.h * 0.09), slanting(ramp.lit(0.55), ramp.lit(0.8)));
            Area::around(face.centre(), width * 0.5, width * 0.36)
        } else if width >= LEAST_ROUND {
            let middle = centre - at(0.0, 0.5);
            painter.disc(middle, (width - 1.0) / 2.0, ramp.base);
            Area::around(middle - at(0.5, 0.0), width * 0.6, width * 0.6)
        } else {
            painter.fill(area.inset(0.0, 1.0).centred(5.0, 4.0), ramp.base);
            Area::around(centre, 1.0, 1.0)
        };
        // The large letters have no accents.
        let bare: String = initial.nfd().take(1).filter(char::is_ascii).collect();
        match painter.font(&bare, room.w, room.h).filter(|_| !bare.is_empty()) {
            Some(font) => font.draw(painter, room.centre(), &bare, INITIAL),
            None if width >= LEAST_ROUND => paint_smile(painter, room),
            None => painter.label(room.centre(), &initial, Ink::bold(INITIAL)),
        }
    }

    /// In the form that suits the area's height. `chosen` is the colour of the choice, if it is on this card.
    /// Returns whether there was room to show everything.
    pub fn render(&self, frame: &mut Frame, area: Rect, chosen: Option<Rgb>, look: Look) -> bool {
        let (theme, name) = (look.theme, self.name.as_str());
        let stars_colour = if self.stars > 0 { theme.gold } else { theme.dim };
        frame.render_widget(Panel(look), area);
        if area.height == 1 {
            let count = format!(" {}★", self.stars);
            let name = padded(name, inside_of(area).saturating_sub(text::width(&count)), false);
            render_pointed(frame, area, [bold(name, theme.text), span(count, stars_colour)], chosen, look);
            return false;
        }
        let streak = Label::new(self.streak_in_words().map(|streak| span(streak, theme.text)));
        let stars = Label::new([bold(format!("★ {}", self.stars_in_words()), stars_colour)]);
        let is_upright = area.height >= UPRIGHT;
        let [counter, words] = match is_upright {
            true => area.inner(Margin::new(1, 1)).layout(&Layout::vertical([Fill(1), Length(3)])),
            false => area.layout(&Layout::horizontal([Length(2 * area.height + 1), Fill(1)])),
        };
        let counter = Rect { height: counter.height - u16::from(counter.height > UPRIGHT), ..counter };
        frame.render_widget(Picture(look, |painter| self.paint_counter(painter)), counter);
        let [top, under @ ..]: [Rect; 3] = words.layout(&Layout::vertical([Length(1); 3]).flex(Flex::Center));
        render_pointed(frame, top, [bold(padded(name, inside_of(top), is_upright), theme.text)], chosen, look);
        for (label, row) in [stars, streak].into_iter().zip(under) {
            frame.render_widget(if is_upright { label.centred() } else { label }, row.inner(Margin::new(1, 0)));
        }
        text::width(name) <= inside_of(top)
    }
}

/// The columns between the pointers.
fn inside_of(row: Rect) -> usize {
    row.width.saturating_sub(2).into()
}

fn padded(name: &str, width: usize, is_centred: bool) -> String {
    let name = text::fitted(name, width);
    let spare = width.saturating_sub(text::width(&name));
    let before = if is_centred { spare / 2 } else { 0 };
    format!("{}{name}{}", " ".repeat(before), " ".repeat(spare - before))
}

/// The chosen one has pointers as well as colour.
fn render_pointed<const N: usize>(frame: &mut Frame, row: Rect, words: [Span; N], chosen: Option<Rgb>, look: Look) {
    let Some(colour) = chosen else { return frame.render_widget(Label::new(words), row.inner(Margin::new(1, 0))) };
    let pointed = bold(format!("›{}‹", joined(words, "")), look.theme.page);
    frame.render_widget(pointed.bg(if look.output.is_mono() { Rgb::WHITE } else { colour }), row);
}

/// For an initial that the large letters lack.
fn paint_smile(painter: &mut Painter, room: Area) {
    const SMILE: &str = "M1.6 2a1.2 1.6 0 1 0 2.4 0a1.2 1.6 0 1 0-2.4 0M8 2a1.2 1.6 0 1 0 2.4 0a1.2 1.6 0 1 0-2.4 0\
        M0.6 5.6Q6 9 11.4 5.6Q10 10 6 10Q2 10 0.6 5.6Z";
    const SMILE_SIZE: Point = at(12.0, 10.0);
    const DOTTED_SMILE: Sprite =
        Sprite::quadrants(&["..##....##..", "..##....##..", "............", "##........##", "..########.."]);
    match painter.has_pixels() {
        true => painter.placed(room, SMILE_SIZE, |painter| painter.figure(SMILE, INITIAL)),
        false => DOTTED_SMILE.stand(painter, room.centred(6.0, 5.0).point(0.5, 1.0), INITIAL),
    }
}

/// For the menu.
pub fn render_preview(frame: &mut Frame, area: Rect, cx: &Context) {
    let (look, card) = (cx.look(), PlayerCard::of_the_store(cx));
    let words = match card.name.is_unnamed() {
        true => "Put your name on your stars. If you share this computer, add a player for each of you.",
        false => "Hand over to another player, or add one. Each has their own stars, notebook and saved game.",
    };
    let words = Prose::new(look, words, look.theme.text).centred();
    let parts = Layout::vertical([Max(PREVIEW_CARD.1), Length(words.height(area.width))]);
    let [above, under] = area.layout(&parts.spacing(1).flex(Flex::Center));
    card.render(frame, above.centered_horizontally(Length(PREVIEW_CARD.0)), None, look);
    frame.render_widget(words, under);
}
