//! What each protocol sends is decoded, and held against the painting.

mod terminal;

use ratatui::backend::TestBackend;
use ratatui::layout::{Rect, Size};
use ratatui::style::Color;

use super::headless::Headless;
use crate::draw::Pixel;
use terminal::Terminal;

const WINDOW: Size = Size::new(80, 24);
/// Not twice as high as wide, nor a whole number of sixel bands.
const CELL: Size = Size::new(5, 11);

/// The mean difference in a channel.
fn difference(shown: &[Pixel], painted: &[Pixel]) -> f32 {
    let channels = shown.as_flattened().iter().zip(painted.as_flattened());
    channels.map(|(shown, painted)| f32::from(shown.abs_diff(*painted))).sum::<f32>() / (3 * painted.len()) as f32
}

/// After every step, the terminal has the painting in just the cells that should show it.
fn follow(kind: &str, mut arcade: Headless, steps: &[&str]) {
    let mut terminal = Terminal::new(WINDOW, CELL);
    arcade.with_graphics(kind, (CELL.width, CELL.height));
    for step in steps {
        match *step {
            "time" => arcade.wait(130),
            "repaint" => arcade.resize(WINDOW.width, WINDOW.height),
            keys => arcade.press(keys),
        };
        (0..2).for_each(|_| terminal.read(&arcade.transmit()));
        assert!(arcade.transmit().is_empty(), "{kind} sends a frame again after {step:?}");
        let Ok(mut scratch) = ratatui::Terminal::new(TestBackend::new(WINDOW.width, WINDOW.height));
        let painting =
            arcade.app.render(&mut scratch.get_frame(), arcade.now).painting(WINDOW.into(), arcade.app.output());
        let (frame, mut differences) = (scratch.current_buffer_mut(), Vec::new());
        for cell in frame.area.positions() {
            let should_show = frame[cell].bg == Color::Reset && frame[cell].fg == Color::Reset;
            let shown = terminal.picture_at(cell);
            assert_eq!(shown.is_some(), should_show, "{kind} at {cell} after {step:?}");
            let painted: Vec<&[Pixel]> = painting.rows_of(Rect::new(cell.x, cell.y, 1, 1)).collect();
            differences.extend(shown.map(|shown| difference(shown, &painted.concat())));
        }
        // A sum of floats may round differently in a tile than in the whole, and a sixel has few colours.
        let [most, usual] = if kind == "sixel" { [12.0, 2.5] } else { [3.0, 0.02] };
        let (worst, sum) = (differences.iter().copied().fold(0.0, f32::max), differences.iter().sum::<f32>());
        assert!(
            worst < most && sum <= usual * differences.len() as f32,
            "{kind} after {step:?}: {worst}, {}",
            sum / differences.len() as f32
        );
    }
}

fn tour(kind: &str) {
    follow(
        kind,
        Headless::menu(WINDOW.into()),
        &["", "↓", "?", "⎋", "↓↓↓↓", "\n", "\n", "\n", "\n", "time", "time", "⎋", "o"],
    );
    let game = ["", "←", "\n", "time", "time", "time", "time", "tttt", "time", "repaint", "?", "⎋", "m", "⎋"];
    follow(kind, Headless::play("rook-8", false, WINDOW.into()), &game);
    follow(kind, Headless::play("nim-one", false, WINDOW.into()), &["", "0\n", "time", "time", "time", "time", "time"]);
    follow(kind, Headless::explorer((8, 13), WINDOW.into()), &["", "→", "-", "time", "time", "time", "f"]);
}

#[test]
fn kitty_shows_the_painting() {
    tour("kitty");
}

#[test]
fn sixel_shows_the_painting() {
    tour("sixel");
}

#[test]
fn iterm_shows_the_painting() {
    tour("iterm");
}

#[test]
fn cells_that_are_only_patched_are_like_those_painted_afresh() {
    for kind in ["octants", "blocks", "half"] {
        let open = || {
            let mut arcade = Headless::play("pennies-16", false, WINDOW.into());
            arcade.with_graphics(kind, (10, 20));
            arcade
        };
        let (mut patched, steps) = (open(), ["", "→", "\n", "", "", "", "tttt", "", "?", "⎋"]);
        for count in 1..=steps.len() {
            let mut fresh = open();
            steps[..count].iter().for_each(|keys| _ = fresh.press(keys).wait(130));
            let [own, fresh] =
                [patched.press(steps[count - 1]).wait(130), &mut fresh].map(|arcade| arcade.draw().clone());
            let unlike = own.content.iter().zip(&fresh.content).filter(|(own, fresh)| own != fresh).count();
            assert!(unlike == 0, "{unlike} cells of {kind} after {:?}", &steps[..count]);
        }
    }
}

#[test]
fn a_move_takes_few_bytes() {
    const FRAMES: usize = 15;
    let mut too_many = Vec::new();
    for (kind, most) in [("blocks", 80_000), ("kitty", 1_000_000), ("sixel", 1_000_000)] {
        // The computer's face changes with each move, and costs the same in any level.
        let ids = Headless::level_ids();
        for (id, vs_computer) in ids.iter().map(|id| (id, false)).chain(ids.iter().step_by(4).map(|id| (id, true))) {
            let mut arcade = Headless::play(id, vs_computer, WINDOW.into());
            arcade.with_graphics(kind, (10, 20)).transmit();
            arcade.press("\n");
            let frame = |_| {
                let bytes = arcade.transmit().len();
                arcade.wait(30);
                bytes
            };
            let bytes: usize = (0..FRAMES).map(frame).sum();
            too_many.extend((bytes >= most).then(|| format!("{bytes} of {kind} in {id}")));
        }
    }
    assert!(too_many.is_empty(), "{too_many:#?}");
}
