//! Draws the play screen.

use super::layout::{Layout, MapState};
use super::map::Sight;
use super::sequel::Sequel;
use super::{Play, Solving, ending, review};
use crate::boards::{self, View};
use crate::engine::{AnyMove, Player, Step};
use crate::gfx::{Area, Canvas, Ink, at, text};
use crate::tui::bout::Bout;
use crate::tui::screen::Context;
use crate::tui::widgets;

impl Play {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        let layout = self.layout(cx);
        let preview = self.preview().filter(|_| self.map_state != MapState::InUse);
        let view = self.view(cx);
        let view = View { preview: preview.as_ref().filter(|_| view.t >= 1.0), ..view };
        self.draw_header(canvas, layout.header);
        boards::table(canvas, layout.board);
        self.puzzle().kit.board.paint(&view, canvas);
        layout.side.into_iter().for_each(|side| draw_side(canvas, side, &self.bout));
        match (&self.solving, &self.hint) {
            _ if self.bout.is_over() => self.draw_ending(canvas, &layout, cx),
            (Solving::Refused(why), _) => canvas.paragraph(&mut { layout.words }, why, canvas.theme.warn),
            (_, Some(hint)) => hint.render(canvas, &self.bout, &view, layout.speech),
            _ => canvas.paragraph(&mut { layout.words }, &self.puzzle().kit.game.rule(), canvas.theme.text),
        }
        self.draw_map(canvas, &layout, cx);
        match self.map_in_use() {
            _ if self.notice.is_some() => self.draw_status(canvas, layout.status, None),
            Some(map) => map.render_status(canvas, layout.status),
            None if self.bout.is_over() => self.draw_sequels(canvas, layout.status, cx),
            None => self.draw_status(canvas, layout.status, preview.as_ref()),
        }
    }

    fn draw_ending(&mut self, canvas: &mut Canvas, layout: &Layout, cx: &Context) {
        ending::render_result(canvas, layout.words, &self.bout, self.new_stars);
        ending::render_party(canvas, layout.board, &self.bout, self.party.t(cx.now));
        self.strip.clear();
        if let Some(story) = self.story.as_ref().filter(|story| story.0.len() > 1) {
            // A tall window has a spare row under the board, and a short one lends the header.
            let spare = Area { y: layout.board.bottom(), h: 2.0, ..layout.board };
            let row = if spare.y < layout.status.y { spare } else { layout.header };
            self.strip = review::render_strip(canvas, row, story, &self.bout.seats, None);
        }
    }

    fn draw_map(&mut self, canvas: &mut Canvas, layout: &Layout, cx: &Context) {
        let (Some(area), Some(map), puzzle) = (layout.map, &mut self.map, &self.bout.puzzle) else { return };
        let (theme, is_in_use) = (canvas.theme, self.map_state == MapState::InUse);
        let here = puzzle.kit.game.chart().and_then(|chart| chart.coords(puzzle.now()));
        map.render(
            canvas,
            area,
            &Sight { here: here.map(|here| (here, theme.player(self.bout.to_move()))), is_in_use, now: cx.now },
        );
        if is_in_use {
            widgets::speech(
                canvas,
                layout.speech,
                ["Map", ""],
                &map.words,
                if map.is_warning { theme.warn } else { theme.gold },
            );
        }
    }

    fn preview(&self) -> Option<AnyMove> {
        match (&self.pending, &self.typed) {
            (Some((mv, _)), _) => Some(mv.clone()),
            _ if !self.can_move() => None,
            _ if self.anchor.is_some() && self.pointer == self.anchor => None,
            (_, Some(line)) => self.typed_move(line).ok(),
            _ => self.picker.aim().cloned(),
        }
    }

    fn draw_header(&self, canvas: &mut Canvas, row: Area) {
        let theme = canvas.theme;
        canvas.fill(row, theme.panel);
        let mut row = row.inset(1.0, 0.0);
        for player in Player::BOTH.into_iter().rev() {
            let (name, colour) = (text::fitted(self.bout.seats.name(player), 14), theme.player(player));
            let place = row.cut_right(text::width(&name) as f32 + 4.0);
            if player == self.bout.to_move() && !self.bout.is_over() {
                widgets::button(canvas, place, &name, Some(colour));
            } else {
                canvas.label(place.centre(), &name, colour);
            }
            row = canvas.write_right(row, if player == Player::Two { " vs " } else { " " }, theme.faint);
        }
        widgets::breadcrumb(canvas, row, &[&self.puzzle().level.family, &self.puzzle().level.title]);
    }

    /// Says what the last move was, on the right, if there is room.
    fn draw_last_move(&self, canvas: &mut Canvas, row: Area) {
        let Some(step) = self.puzzle().history.steps().last() else { return };
        let name = self.bout.seats.name(step.by);
        let wordings = [format!("  {name} {}", recap(&self.bout, step)), format!("  {name} played {}", step.mv)];
        if let Some(words) = wordings.iter().find(|words| text::width(words) <= row.cols()) {
            canvas.write_right(row, words, canvas.theme.player(step.by));
        }
    }

    fn draw_status(&self, canvas: &mut Canvas, mut row: Area, preview: Option<&AnyMove>) {
        let (theme, game, mover) = (canvas.theme, &self.puzzle().kit.game, self.bout.to_move());
        let offer = preview.map(|mv| game.offer(self.puzzle().now(), mv));
        if let Some(notice) = &self.notice {
            canvas.write_in(row, &format!("! {notice}"), Ink::bold(theme.warn));
            return;
        }
        if let Some(line) = &self.typed {
            row = canvas.write_in(row, "Move: ", Ink::bold(theme.player(mover)));
            let width = (text::width(&line.text) as f32 + 4.0).clamp(14.0, row.w.max(14.0) * 0.7 + 5.0);
            line.render(canvas, row.cut_left(width), "", true);
            let example = self.picker.aim().map(|mv| format!(", like {mv}")).unwrap_or_default();
            match offer.filter(|_| self.can_move()) {
                Some(offer) => canvas.write_in(row, &format!(" {offer}"), theme.text),
                None => canvas.write_in(row, &format!(" Type {}{example}", game.notation()), theme.dim),
            };
            return;
        }
        if let Solving::Working(task) = &self.solving {
            let bar = if self.can_move() { row.cut_right(24.0) } else { std::mem::take(&mut row) };
            widgets::progress_bar(canvas, bar, "Solving", task.fraction());
        }
        row = canvas.write_in(row, &self.bout.seats.turn_of(mover), Ink::bold(theme.player(mover)));
        let doing = if self.bout.is_computers_turn() { Some("thinking…".to_string()) } else { offer };
        row = canvas.write_in(row, &doing.map(|doing| format!(" · {doing}")).unwrap_or_default(), theme.text);
        self.draw_last_move(canvas, row);
    }

    fn draw_sequels(&mut self, canvas: &mut Canvas, mut row: Area, cx: &Context) {
        let labels: Vec<&str> = self.sequels(cx).into_iter().map(Sequel::label).collect();
        self.zones.clear();
        for (area, sequel) in widgets::buttons(canvas, row, &labels, self.sequel, canvas.theme.gold) {
            self.zones.add(area, sequel);
            row.cut_left(area.w + 1.0);
        }
        self.draw_last_move(canvas, row);
    }
}

fn recap(bout: &Bout, step: &Step) -> String {
    bout.puzzle.kit.game.recap(&step.before, &step.mv)
}

/// The players with their score, and the moves so far.
pub fn draw_side(canvas: &mut Canvas, area: Area, bout: &Bout) {
    let (theme, seats) = (canvas.theme, &bout.seats);
    canvas.panel(area, theme.panel);
    let mut room = area.inset(1.0, 1.0).on_cells().shifted(at(0.0, 2.0));
    room.cut_bottom(2.0);
    for player in Player::BOTH {
        let (colour, mut card) = (theme.player(player), room.cut_rows(3));
        let is_moving = player == bout.to_move() && !bout.is_over();
        canvas.round_rect(card.inset(0.0, -1.0), 1.5, theme.panel.mix(colour, if is_moving { 0.22 } else { 0.06 }));
        card = card.inset(1.0, 0.0);
        canvas.large(card.cut_right(5.0), &bout.wins()[seats.side(player)].to_string(), colour);
        canvas.write_in(card.cut_rows(1), seats.name(player), Ink::bold(colour));
        let order = ["first", "second"][player.index()];
        let skill = if seats.is_computer(player) { format!(", {}", seats.skill.name()) } else { String::new() };
        canvas.write_in(card.cut_rows(1), &format!("{order}{skill}"), theme.dim);
        canvas.write_in(card, if is_moving { "› to move" } else { "" }, theme.text);
        room.cut_rows(1);
    }
    room = room.inset(1.0, 0.0);
    let steps = bout.puzzle.history.steps();
    canvas.write_in(room.cut_rows(1), if steps.is_empty() { "The story" } else { "Moves" }, Ink::bold(theme.gold));
    if steps.is_empty() {
        let story = &bout.puzzle.level.story;
        canvas.paragraph(&mut room, if story.is_empty() { "It starts with the first move." } else { story }, theme.dim);
    }
    for (place, step) in steps.iter().enumerate().skip(steps.len().saturating_sub(room.rows())) {
        let row = canvas.write_in(room.cut_rows(1), &format!("{:>2} ", place + 1), theme.faint);
        let recap = recap(bout, step);
        let words = if text::width(&recap) <= row.cols() { recap } else { step.mv.to_string() };
        canvas.write_in(row, &words, theme.player(step.by));
    }
}
