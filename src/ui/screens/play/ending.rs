//! The end of a game: the result in words, and what may come next.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{celebration, keeper};
use crate::draw::{Dir, Point, text};
use crate::play::{Match, Sequel, Side, Stars};
use crate::term::Mouse;
use crate::ui::context::Context;
use crate::ui::look::Look;
use crate::ui::widgets::{Choices, Label, Zones, bold, span};

pub struct Ending {
    new_stars: Option<Stars>,
    sequels: Vec<Sequel>,
    chosen: usize,
    buttons: Zones<usize>,
}

fn sequels_after(game: &Match, new_stars: Option<Stars>, cx: &Context) -> Vec<Sequel> {
    let disguise = new_stars.and_then(|_| keeper::reward(game, cx)).map(Sequel::Disguise);
    let usual = Sequel::after(game, &cx.library, |level| cx.store.record().stars_of(level.id.as_deref()));
    let way_home = if cx.workshop_depth.is_some() { Sequel::Workshop } else { Sequel::Menu };
    let usual = usual.into_iter().map(|sequel| if sequel == Sequel::Menu { way_home } else { sequel });
    let mut sequels = disguise.into_iter().chain(usual).collect();
    if game.notebook_level(&cx.library).is_ok_and(|level| cx.note_on(level).is_none()) {
        Sequel::offer_the_notebook(&mut sequels, game);
    }
    sequels
}

impl Ending {
    /// None while the game goes on.
    pub fn of(game: &Match, new_stars: Option<Stars>, cx: &Context) -> Option<Ending> {
        game.is_over().then(|| Ending {
            new_stars,
            sequels: sequels_after(game, new_stars, cx),
            chosen: 0,
            buttons: Zones::default(),
        })
    }

    /// Once the solver has caught up with the game, or the notebook has been written in.
    pub fn renewed(self, game: &Match, cx: &Context) -> Option<Ending> {
        Ending::of(game, self.new_stars, cx)
    }

    pub fn chosen(&self) -> Sequel {
        self.sequels[self.chosen]
    }

    pub fn choice(&self) -> Option<Point> {
        self.buttons.find(|sequel| sequel == self.chosen)
    }

    pub fn choose(&mut self, dir: Dir) {
        self.chosen = dir.cycle(self.chosen, self.sequels.len());
    }

    /// What has been clicked.
    pub fn on_mouse(&mut self, mouse: Mouse, point: Point) -> Option<Sequel> {
        self.chosen = self.buttons.at(point).filter(|_| matches!(mouse, Mouse::Hover | Mouse::Click))?;
        (mouse == Mouse::Click).then(|| self.chosen())
    }

    /// Plain text, whatever else celebrates it.
    pub fn render_result(&self, frame: &mut Frame, words: Rect, game: &Match, cx: &Context) {
        let theme = cx.look().theme;
        let [host, guest] = Side::BOTH.map(|side| format!("{}: {}", game.seats.side_name(side), game.wins(side)));
        let headline = bold(format!("{}!", celebration::headline(game)), celebration::colour(game, theme));
        let standing = match (game.trial(), self.new_stars) {
            (_, Some(stars)) if matches!(self.sequels[0], Sequel::Disguise(_)) => {
                format!("{stars} A new star, and a disguise! ")
            }
            (_, Some(stars)) => format!("{stars} A new star! "),
            (Some(trial), _) if game.is_flawless() => format!("That is {} in a row. ", trial.won.len() + 1),
            (Some(_), _) if game.is_aided => "With help, the round does not count. ".into(),
            (Some(_), _) => "The run is over. ".into(),
            _ => game
                .rounds()
                .last()
                .and_then(|round| round.help_taken(&game.seats))
                .map(|help| format!("{help}. "))
                .unwrap_or_default(),
        };
        let epilogue = game.playthrough.game.rules.epilogue(game.playthrough.now());
        let gap = if epilogue.is_empty() { "" } else { " " };
        let caption = self.chosen().caption(game, &cx.library).map(|caption| format!("{gap}{caption}"));
        let room = usize::from(words.width).saturating_sub(text::width(&standing) + text::width(&epilogue));
        let caption = caption.filter(|caption| text::width(caption) <= room).unwrap_or_default();
        let lines = [
            vec![headline, span(format!("   Games won · {host} · {guest}"), theme.text)],
            vec![bold(standing, theme.gold), span(epilogue, theme.dim), span(caption, theme.text)],
        ];
        lines.into_iter().zip(words.rows()).for_each(|(line, row)| frame.render_widget(Label::new(line), row));
    }

    /// Returns the room that is left of the row.
    pub fn render_sequels(&mut self, frame: &mut Frame, row: Rect, look: Look) -> Rect {
        let labels: Vec<&str> = self.sequels.iter().map(|sequel| sequel.label()).collect();
        let choices = Choices { look, labels: &labels, chosen: self.chosen, colour: look.theme.gold };
        let places = choices.places(row);
        frame.render_widget(choices, row);
        self.buttons.clear();
        places.iter().for_each(|&(area, sequel)| self.buttons.add(area, sequel));
        Rect { x: places.last().map_or(row.x, |(area, _)| area.right() + 1), ..row }.intersection(row)
    }
}
