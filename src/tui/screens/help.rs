//! A screen's help page. Its commands can be chosen from the list, so arrows and Enter reach them on any keyboard.

use crate::gfx::{Canvas, Dir, Ink, at, text};
use crate::tui::input::{Input, Key};
use crate::tui::screen::{Command, Context, Nav, Screen};
use crate::tui::widgets::{Zones, scrolled};

pub struct Help {
    about: Vec<String>,
    commands: Vec<Command>,
    /// None until an arrow is pressed, so that Enter at first just closes the page.
    chosen: Option<usize>,
    first: usize,
    zones: Zones<usize>,
}

impl Help {
    pub fn about(screen: &dyn Screen, cx: &Context) -> Help {
        let mut commands = screen.commands(cx);
        commands.retain(|command| !command.long.is_empty() && command.key != Some(Key::Char('q')));
        commands.push(Command::letter('q', "", "Quit. So does Ctrl+C"));
        let about = screen.about().into_iter().filter(|paragraph| !paragraph.is_empty()).collect();
        Help { about, commands, chosen: None, first: 0, zones: Zones::default() }
    }

    fn run(&self, command: Option<usize>) -> Nav {
        command.and_then(|command| self.commands[command].key).map_or(Nav::Back, Nav::BackWith)
    }
}

impl Screen for Help {
    fn commands(&self, _: &Context) -> Vec<Command> {
        vec![
            Command::group("↑↓", "choose", ""),
            Command::new(Key::Enter, "do it", ""),
            Command::new(Key::Esc, "close", ""),
        ]
    }

    fn about(&self) -> Vec<String> {
        Vec::new()
    }

    fn update(&mut self, input: Input, _: &mut Context) -> Nav {
        match input {
            Input::Key(Key::Arrow(dir)) | Input::Wheel(dir, _) => {
                let from = self.chosen.unwrap_or(if dir == Dir::Up { 0 } else { self.commands.len() - 1 });
                self.chosen = Some(dir.cycle(from, self.commands.len()));
            }
            Input::Hover(point) => self.chosen = self.zones.at(point),
            Input::Click(point) => return self.run(self.zones.at(point)),
            Input::Key(Key::Enter) => return self.run(self.chosen),
            Input::Key(Key::Esc | Key::Help) => return Nav::Back,
            Input::Key(key) if self.commands.iter().any(|command| command.key == Some(key)) => {
                return Nav::BackWith(key);
            }
            _ => {}
        }
        Nav::Stay
    }

    fn render(&mut self, canvas: &mut Canvas, cx: &Context) {
        let theme = canvas.theme;
        let width = (cx.area.w - 2.0).min(84.0);
        let lines: Vec<String> =
            self.about.iter().flat_map(|paragraph| text::wrapped(paragraph, width as usize - 4)).collect();
        let height = ((lines.len() + self.commands.len() + 5) as f32 * 2.0).min(cx.area.h);
        let panel = cx.area.centred(width, height).on_cells();
        canvas.veil(0.7);
        canvas.panel(panel, theme.panel);
        canvas.outline(panel, 1.5, theme.raised);
        let mut room = panel.inset(2.0, 2.0);
        canvas.write_in(room.cut_rows(1), "Help", Ink::bold(theme.gold));
        let mut words = room.cut_rows(lines.len().min(room.rows() / 2));
        canvas.paragraph(&mut words, &lines.join("\n"), theme.text);
        room.cut_rows(1);
        let shown = scrolled(self.first, self.chosen.unwrap_or(0), self.commands.len(), room.rows());
        self.first = shown.start;
        if shown.end < self.commands.len() {
            canvas.write_right(room.shifted(at(0.0, room.h - 2.0)), "↓ more", theme.faint);
        }
        self.zones.clear();
        for place in shown {
            let (command, mut row) = (&self.commands[place], room.cut_rows(1));
            self.zones.add(row, place);
            if self.chosen == Some(place) {
                canvas.fill(row, theme.raised);
                canvas.write(row.corner(), "›", Ink::bold(theme.gold));
            }
            canvas.write_right(row.cut_left(12.0).inset(1.0, 0.0), &command.keys, Ink::bold(theme.gold));
            canvas.write_in(row.inset(1.0, 0.0), command.long, theme.text);
        }
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
