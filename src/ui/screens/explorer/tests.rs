//! What the plot shows, in real pixels and in cells.

use fastrand::Rng;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::Widget;

use super::camera::Camera;
use super::keys::Action;
use super::layers::Layers;
use super::viewport::Viewport;
use super::{Explorer, Plot, PlotAreas, lit};
use crate::draw::{Area, Charset, Developer, Graphics, LINE, Output, Painter, Point, Protocol, Rgb, is_inked};
use crate::levels::Library;
use crate::maths::golden;
use crate::params::HUGE;
use crate::play::pairs::Pair;
use crate::store::{Preferences, Store};
use crate::term::Abilities;
use crate::term::{Input, Key};
use crate::ui::context::Context;
use crate::ui::screen::Screen;
use crate::ui::time::{Time, Wake};
use crate::ui::widgets::fill;

const WINDOW: Rect = Rect::new(0, 0, 80, 23);

fn cells(graphics: Graphics) -> Output {
    Output { graphics, ..Output::default() }
}

fn pixels(width: u16, height: u16) -> Output {
    Output { cell: Size::new(width, height), ..cells(Graphics::Pixels(Protocol::Kitty)) }
}

fn outputs() -> [Output; 7] {
    let [octants, blocks, half] = [Graphics::Octants, Graphics::Blocks, Graphics::Half].map(cells);
    [pixels(10, 20), pixels(9, 21), pixels(7, 13), octants, blocks, half, Output { charset: Charset::Ascii, ..blocks }]
}

fn context(output: Output) -> Context {
    let cx = Context::new(Store::default(), Preferences::default(), Library::built_in(), Rng::with_seed(1));
    Context { area: WINDOW, abilities: Abilities { output, ..cx.abilities }, ..cx }
}

fn plane() -> Area {
    PlotAreas::of(WINDOW, PlotAreas::NARROW_PANEL).plane()
}

/// Among them the first pair that floats get wrong, and the last on the plane.
fn landmarks() -> impl Iterator<Item = Pair> {
    let others = [(0, 0), golden::pair(102_334_155), golden::pair(golden::uppers_up_to(HUGE))];
    golden::fibonacci_pairs().chain(others)
}

/// By visiting every column of every block.
fn blocks_with_a_pair(view: &Viewport) -> Vec<Pair> {
    let mut blocks = Vec::new();
    for column in view.columns() {
        let partners: Vec<u64> = column.clone().map(golden::partner).collect();
        let rows = view.rows().filter(|row| partners.iter().any(|partner| row.contains(partner)));
        blocks.extend(rows.map(|row| (column.start, row.start)));
    }
    blocks
}

/// Near a square, from the nearest zoom out to blocks of 100.
fn views_of(place: Pair, output: Output) -> impl Iterator<Item = Viewport> {
    let nearest = Viewport::showing(plane(), output, (0, 0)).following(place);
    let views = std::iter::successors(Some(nearest), move |view| Some(view.zoomed_about(place, false)));
    views.take_while(|view| view.zoom.span <= 100)
}

#[test]
fn a_block_is_lit_exactly_when_it_holds_a_p_position() {
    let mut rng = Rng::with_seed(1);
    for (output, (a, b)) in outputs().into_iter().flat_map(|output| landmarks().map(move |pair| (output, pair))) {
        let views: Vec<Viewport> = views_of(if rng.bool() { (a, b) } else { (b, a) }, output).collect();
        let view = views[rng.usize(..views.len())];
        let expected = blocks_with_a_pair(&view);
        assert!(!expected.is_empty());
        assert_eq!(lit::blocks(&view), expected, "{view:?}");
        let in_view =
            view.columns().flatten().filter(|&a| view.shows((a, golden::partner(a))) && golden::partner(a) <= HUGE);
        assert_eq!(lit::count(&view), in_view.count() as u64, "{view:?}");
    }
}

/// Tells whether the terminal shows gold at a point, with the cursor and the usual layers on the plot.
fn gold_on_the_screen(view: &Viewport, cursor: Pair, cx: &Context) -> impl Fn(Point) -> bool + use<> {
    let (look, output, mut buffer) = (cx.look(), view.output, Buffer::empty(WINDOW));
    let over = |painter: &mut Painter| Layers::default().paint(painter, view, cursor, None);
    fill(&mut buffer, WINDOW, look.theme.page);
    Plot { look, view, over }.render(WINDOW, &mut buffer);
    let canvas = cx.canvas.take();
    let painting = canvas.painting(WINDOW, output);
    Developer::default().develop(&canvas, &mut buffer, output, &mut |_| {});
    move |point| {
        let (cell, grain) = (&buffer[Position::from(point)], output.grain());
        let [x, y] = [point.x * f32::from(grain.width), point.y / LINE * f32::from(grain.height)].map(|at| at as usize);
        let Rgb(r, g, b) = match cell.symbol().chars().next().unwrap_or(' ') {
            _ if output.is_sketch() => Rgb::of(cell.fg),
            _ if output.has_pixels() => {
                let [r, g, b, _] = painting.pixels[y * painting.width() + x];
                Rgb(r, g, b)
            }
            symbol if is_inked(symbol, (point.x * 4.0) as usize % 4, (point.y * 4.0) as usize % 8) => Rgb::of(cell.fg),
            _ => Rgb::of(cell.bg),
        };
        r > 200 && r >= g && r.saturating_sub(b) > 50
    }
}

#[test]
fn the_middle_of_a_block_is_gold_on_the_screen_exactly_when_it_holds_a_p_position() {
    let (smaller, larger) = golden::pair(102_334_155);
    let places = [(3, 5), (larger, smaller), golden::pair(golden::uppers_up_to(HUGE))];
    for (output, place) in outputs().into_iter().flat_map(|output| places.map(|place| (output, place))) {
        let cx = context(output);
        for view in views_of(place, output) {
            let (expected, cursor) = (blocks_with_a_pair(&view), (place.0 + 2, place.1));
            let is_gold = gold_on_the_screen(&view, cursor, &cx);
            let blocks = view.columns().flat_map(|column| view.rows().map(move |row| (column.start, row.start)));
            for block in blocks.filter(|&block| view.shows(block)) {
                let holds_one = expected.binary_search(&block).is_ok();
                assert_eq!(is_gold(view.block(block).centre()), holds_one, "{block:?} in {view:?}");
            }
        }
    }
}

#[test]
fn a_click_on_a_dot_finds_a_pair() {
    for output in outputs() {
        for view in views_of(golden::pair(102_334_155), output) {
            for block in lit::blocks(&view).into_iter().filter(|&block| view.shows(block)) {
                let (a, b) = lit::pointed_at(&view, Position::from(view.block(block).centre()).into());
                assert!(golden::is_p_position(a, b), "{block:?} in {view:?}");
            }
        }
    }
}

#[test]
fn every_zoom_out_to_the_whole_plane_keeps_a_pair_lit() {
    let place = golden::fibonacci_pairs().last().unwrap();
    for output in outputs() {
        let mut view = Viewport::showing(plane(), output, (0, 0)).following(place);
        for _ in 0..80 {
            view = view.zoomed_about(place, false);
            assert!(lit::blocks(&view).into_iter().any(|lit| view.block(lit) == view.block(place)), "{view:?}");
        }
        assert_eq!(view, Viewport::whole(plane(), output));
        assert!(view.shows((HUGE, HUGE)));
    }
}

/// The views of a flight, a hundredth of a second apart.
fn flight(from: Viewport, to: Viewport) -> Vec<Viewport> {
    let mut camera = Camera::at(from);
    camera.fly_to(to, &context(to.output));
    let times = (0..).map(|step| Time::from_millis(10 * step));
    let views: Vec<_> = times.take_while(|&now| camera.wake(now) != Wake::Never).map(|now| camera.shown(now)).collect();
    assert!((10..200).contains(&views.len()) && camera.shown(Time::from_secs(2)) == to);
    views
}

#[test]
fn a_zoom_keeps_the_cursor_still_and_every_frame_exact() {
    for place in [golden::pair(1000), golden::fibonacci_pairs().last().unwrap()] {
        let views: Vec<Viewport> = views_of(place, pixels(9, 21)).take_while(|view| view.origin.0 > 0).collect();
        for ends in views.windows(2) {
            let [start, end] = [ends[0], ends[1]].map(|view| view.point(place));
            for view in flight(ends[0], ends[1]).into_iter().step_by(4) {
                assert!((view.point(place) - start).length() <= (end - start).length() + 0.05, "{view:?}");
                assert_eq!(lit::blocks(&view), blocks_with_a_pair(&view), "{view:?}");
            }
        }
    }
}

#[test]
fn a_long_flight_always_has_one_of_its_ends_in_view() {
    let (corner, far) = (Viewport::opening(plane(), pixels(10, 20)), golden::fibonacci_pairs().last().unwrap());
    let (there, whole) = (corner.jumping_to(far), Viewport::whole(plane(), corner.output));
    for (from, to) in [(corner, whole), (whole, there), (corner, there), (there, corner)] {
        assert!(flight(from, to).iter().all(|view| view.shows(far) || view.shows((8, 13))));
    }
}

fn squares_in_view(explorer: &mut Explorer, cx: &mut Context) -> u64 {
    explorer.tick(cx);
    let Ok(mut terminal) = Terminal::new(TestBackend::new(WINDOW.width, WINDOW.height));
    explorer.render(&mut terminal.get_frame(), cx);
    let view = explorer.shown(cx);
    let (size, (across, up)) = (view.size(), view.blocks());
    assert!((size.x / size.y / view.output.stretch() - 1.0).abs() < 0.001, "squares are square");
    across.min(up) * view.zoom.span
}

#[test]
fn it_opens_on_enough_squares_whenever_the_terminal_answers() {
    let mut cx = context(Output::default());
    let mut explorer = Explorer::new(None, &cx);
    for output in outputs().into_iter().chain([pixels(20, 40), pixels(8, 16), pixels(6, 13), pixels(16, 33)]) {
        cx.abilities.output = output;
        let enough = match output {
            _ if output.has_pixels() => 80..=126,
            _ if output.is_sketch() => 21..=21,
            _ => 30..=60,
        };
        let squares = squares_in_view(&mut explorer, &mut cx);
        assert!(enough.contains(&squares), "{squares} in {output:?}");
    }
}

#[test]
fn a_zoom_that_was_chosen_outlasts_a_change_of_font() {
    let mut cx = context(pixels(10, 20));
    let mut explorer = Explorer::new(None, &cx);
    (0..4).for_each(|_| _ = explorer.act(Action::ZoomIn, &mut cx));
    cx.now += Time::from_secs(1);
    let before = squares_in_view(&mut explorer, &mut cx);
    cx.abilities.output = pixels(20, 40);
    assert_eq!((before, squares_in_view(&mut explorer, &mut cx)), (26, 26));
}

#[test]
fn a_key_finishes_a_flight() {
    let mut cx = context(pixels(10, 20));
    let mut explorer = Explorer::new(None, &cx);
    explorer.act(Action::Whole, &mut cx);
    cx.now += Time::from_millis(300);
    assert!(explorer.wake(cx.now) == Wake::NextFrame && !explorer.shown(&cx).shows((HUGE, HUGE)));
    explorer.before(&Input::Key(Key::Char('g')), &mut cx);
    assert!(explorer.wake(cx.now) == Wake::Never && explorer.shown(&cx).shows((HUGE, HUGE)));
}
