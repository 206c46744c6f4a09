//! Outlines that are read once and drawn often: the art's own, and a font's.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia_path::{Path, PathBuilder};

#[derive(Clone)]
pub struct Figure {
    /// The same for the same outline.
    pub id: u64,
    pub path: Rc<Path>,
}

thread_local! {
    static KNOWN: RefCell<FxHashMap<u64, Option<Rc<Path>>>> = RefCell::default();
}

impl Figure {
    /// `build` is run only the first time that its name is seen. None if it draws nothing.
    pub fn named(name: impl Hash, build: impl FnOnce(&mut PathBuilder)) -> Option<Figure> {
        let id = FxBuildHasher.hash_one(name);
        let built = || {
            let mut path = PathBuilder::new();
            build(&mut path);
            path.finish().map(Rc::new)
        };
        Some(Figure { id, path: KNOWN.with_borrow_mut(|known| known.entry(id).or_insert_with(built).clone())? })
    }

    /// From SVG's path notation.
    pub fn of(notation: &'static str) -> Option<Figure> {
        Figure::named(notation, |path| {
            for segment in SimplifyingPathParser::from(notation) {
                match segment.expect("the art is written in path notation") {
                    SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
                    SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
                    SimplePathSegment::Quadratic { x1, y1, x, y } => {
                        path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
                    }
                    SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                        path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32)
                    }
                    SimplePathSegment::ClosePath => path.close(),
                }
            }
        })
    }
}
