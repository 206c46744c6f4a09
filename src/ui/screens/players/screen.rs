use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};

use super::chooser::Chooser;
use super::dialog::{self, NameForm};
use super::keys::{Action, BUTTONS, Intent, Phase};
use crate::draw::{Dir, Painter, Point};
use crate::term::Mouse;
use crate::ui::context::Context;
use crate::ui::keys::Keys;
use crate::ui::look::Look;
use crate::ui::route::Nav;
use crate::ui::screen::Screen;
use crate::ui::screens::puzzles::sign;
use crate::ui::widgets::{Breadcrumb, Button, Edit, Label, Picture, Prose, Zones, bold, scrollbar, span};

const TITLE: &str = "Who is playing?";
const SHORT_TITLE: &str = "WHO PLAYS?";
/// From this many rows, the sign and the buttons are larger.
const ROOMY: u16 = 32;
const BUTTON_WIDTH: u16 = 18;
const FIND_WIDTH: u16 = 30;
/// Enough for the path of a removed player's files.
const MOST_NEWS_ROWS: u16 = 4;

pub struct PlayersScreen {
    chooser: Chooser,
    zones: Zones<Action>,
}

impl PlayersScreen {
    pub fn new(cx: &Context) -> PlayersScreen {
        PlayersScreen { chooser: Chooser::new(cx), zones: Zones::default() }
    }

    /// Returns whether the chosen card shows all that it has to say.
    fn render_cards(&mut self, frame: &mut Frame, area: Rect, intent: Intent, look: Look) -> bool {
        let Chooser { cards, chosen, button, grid, .. } = &mut self.chooser;
        let colour = if intent == Intent::Remove { look.theme.warn } else { look.theme.gold };
        grid.lay_out(area, cards.len(), *chosen);
        let mut is_whole = true;
        for (place, area) in grid.places() {
            let colour = (place == *chosen && button.is_none()).then_some(colour);
            is_whole &= cards[place].render(frame, area, colour, look) || colour.is_none();
            self.zones.add(area, Action::Jump(place));
        }
        let beside = Rect { width: area.width + 1, height: area.height.min(grid.shown.len() as u16), ..area };
        scrollbar(look, beside, grid.shown.start, grid.rows(), frame.buffer_mut());
        is_whole
    }

    /// What to do, above the cards.
    fn render_prompt(&self, frame: &mut Frame, row: Rect, is_card_whole: bool, look: Look) {
        let prompt = match &self.chooser.phase {
            Phase::Finding(field) => {
                return field.render(
                    frame,
                    row.centered_horizontally(Length(FIND_WIDTH)),
                    look,
                    "Type your name",
                    true,
                );
            }
            Phase::Choosing(Intent::Rename) => bold("Choose the player to rename.", look.theme.gold),
            Phase::Choosing(Intent::Remove) => bold("Choose the player to remove.", look.theme.warn),
            _ if self.chooser.cards[self.chooser.chosen].name.is_unnamed() => {
                span("Is this you? Press r to give your name. If not, press n.", look.theme.text)
            }
            _ if !is_card_whole => span(self.chooser.cards[self.chooser.chosen].in_full(), look.theme.text),
            _ => span("Choose your name. Everyone has their own stars.", look.theme.text),
        };
        frame.render_widget(Label::new([prompt]).centred(), row);
    }

    fn render_buttons(&mut self, frame: &mut Frame, row: Rect, look: Look) {
        let layout = Layout::horizontal([Length(BUTTON_WIDTH); BUTTONS.len()]).spacing(2).flex(Flex::Center);
        for (place, (&area, (label, action))) in layout.split(row).iter().zip(BUTTONS).enumerate() {
            let chosen = (self.chooser.button == Some(place)).then_some(look.theme.gold);
            frame.render_widget(Button { look, label, chosen }, area);
            self.zones.add(area, action);
        }
    }
}

fn paint_title(painter: &mut Painter) {
    let (whole, title) = (painter.area(), TITLE.to_uppercase());
    let area = whole.inset(0.0, if painter.has_pixels() { whole.h / 6.0 } else { 0.0 });
    let is_too_long = !painter.is_sketch() && painter.font(&title, area.w - 2.0, area.h - 1.0).is_none();
    sign(painter, area, if is_too_long { SHORT_TITLE } else { &title }, painter.theme.gold);
}

impl Screen for PlayersScreen {
    type Action = Action;

    fn keys(&self, cx: &Context) -> Keys<Action> {
        self.chooser.phase.keys(self.chooser.cards.len(), self.chooser.button.is_some(), cx.has_player)
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        // A click may come before the next frame, and must not find what has gone.
        self.zones.clear();
        self.chooser.act(action, cx)
    }

    fn on_mouse(&mut self, mouse: Mouse, point: Point, cx: &mut Context) -> Nav {
        let chooser = &mut self.chooser;
        match (mouse, self.zones.at(point), &mut chooser.phase) {
            (Mouse::Wheel(dir @ (Dir::Up | Dir::Down)), _, Phase::Choosing(_)) => {
                return chooser.act(Action::Step(dir), cx);
            }
            (Mouse::Click, None, Phase::Naming(_, field) | Phase::Finding(field)) => drop(field.click(point)),
            (Mouse::Hover, Some(action), Phase::Warning { is_sure, .. }) => *is_sure = action == Action::Remove,
            (Mouse::Hover, Some(Action::Jump(place)), Phase::Choosing(_)) => {
                (chooser.chosen, chooser.button) = (place, None)
            }
            (Mouse::Hover, Some(action), Phase::Choosing(Intent::Play)) => {
                chooser.button = BUTTONS.iter().position(|&(_, own)| own == action)
            }
            (Mouse::Click, Some(action), phase) => {
                if let Phase::Finding(_) = phase {
                    *phase = Phase::Choosing(Intent::Play);
                }
                let nav = self.act(action, cx);
                return if let Action::Jump(_) = action { self.act(Action::GoOn, cx) } else { nav };
            }
            _ => {}
        }
        Nav::Stay
    }

    fn is_typing(&self) -> bool {
        matches!(self.chooser.phase, Phase::Naming(..) | Phase::Finding(_))
    }

    fn edit(&mut self, edit: Edit, _: &mut Context) {
        self.chooser.edit(edit);
    }

    fn choice(&self, _: &Context) -> Option<Point> {
        let wanted = match (&self.chooser.phase, self.chooser.button) {
            (Phase::Warning { is_sure: true, .. }, _) => Action::Remove,
            (Phase::Warning { .. }, _) => Action::Cancel,
            (_, Some(button)) => BUTTONS[button].1,
            (_, None) => Action::Jump(self.chooser.chosen),
        };
        self.zones.find(|action| action == wanted)
    }

    fn about(&self) -> Vec<String> {
        vec![
            "Each player has their own stars, maps, notebook, streak and saved game. The settings and the levels are \
             the same for everyone."
                .into(),
            "With two players or more, nimcade asks who is playing when it starts. To hand over later, press a in the \
             menu."
                .into(),
        ]
    }

    fn render(&mut self, frame: &mut Frame, cx: &Context) {
        let (look, is_roomy) = (cx.look(), cx.area.height >= ROOMY);
        let (theme, [sign_rows, button_rows, gap]) = (look.theme, if is_roomy { [6, 3, 1] } else { [4, 1, 0] });
        let parts = [Length(1), Length(sign_rows), Fill(1), Length(1)];
        let [heading, title, body, _] = cx.area.layout(&Layout::vertical(parts).horizontal_margin(1));
        frame.render_widget(Breadcrumb(look, &[TITLE]), heading);
        frame.render_widget(Picture(look, paint_title), title);

        let (news, colour) = match (self.chooser.news.clone(), &self.chooser.phase) {
            (Some(Ok(news)), _) => (news, theme.text),
            (Some(Err(why)), Phase::Choosing(_) | Phase::Finding(_)) => (why, theme.warn),
            _ => (String::new(), theme.text),
        };
        let news = Prose::new(look, &news, colour).centred();
        let news_rows = news.height(body.width).min(MOST_NEWS_ROWS);
        let parts = [Length(1), Fill(1), Length(news_rows.max(1)), Length(button_rows)];
        let [prompt, cards, under, buttons] = body.layout(&Layout::vertical(parts).spacing(gap));
        let whole = prompt.union(cards);
        frame.render_widget(news, under);
        self.zones.clear();
        let intent = match &self.chooser.phase {
            Phase::Naming(whose, field) => {
                let refusal = self.chooser.news.as_ref().and_then(|news| news.as_ref().err()).map(String::as_str);
                return NameForm { whose: whose.as_ref(), field, refusal }.render(frame, whole, &mut self.zones, look);
            }
            Phase::Warning { of, is_sure } => {
                return dialog::render_warning(frame, whole, (of, *is_sure), &mut self.zones, look);
            }
            &Phase::Choosing(intent) => intent,
            Phase::Finding(_) => Intent::Play,
        };
        let is_card_whole = self.render_cards(frame, cards, intent, look);
        self.render_prompt(frame, prompt, is_card_whole, look);
        if intent == Intent::Play {
            self.render_buttons(frame, buttons, look);
        }
    }
}
