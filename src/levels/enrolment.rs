//! Opens a pack as a course, and gives its levels places in the library.

use std::path::Path;

use super::library::{pack_and_id, pack_meant_by};
use super::pack::{is_pack_name, shipped};
use super::{Course, Document, Level, Library, Pack, PackFile, built_in};
use crate::catalog::Entry;
use crate::english::{did_you_mean, list, quoted};
use crate::error::Error;

impl Library {
    pub fn course_names() -> impl Iterator<Item = &'static str> {
        built_in::COURSES.iter().map(|&(name, _)| name)
    }

    /// As `did_you_mean`, for a word that names no file or course.
    pub fn course_meant_by(name: &str) -> String {
        pack_meant_by(name).unwrap_or_else(|| did_you_mean(name, Library::course_names()))
    }

    /// The pack that a word on the command line names. From then on its levels are in the library, and earn stars.
    pub fn open_course(&mut self, name: &str) -> Result<Course, Error> {
        let path = Path::new(name);
        if let Some((name, text)) = shipped(path) {
            return Ok(self.open_shipped(name, text));
        }
        if !is_pack_name(name) && !path.exists() {
            let guess = Library::course_meant_by(name);
            let known = list(Library::course_names(), "or");
            let why =
                format!("There is no file or course called {}.{guess} Name a .toml file, or {known}.", quoted(name));
            return Err(Error::new(why));
        }
        let pack = Pack::read(path);
        if let Some(diagnostic) = pack.diagnostics.first() {
            return Err(Error::in_file(diagnostic));
        }
        let mut file = PackFile::elsewhere(&pack, path);
        let copies = self.files.iter().filter(|known| known.content == file.content);
        match copies.min_by_key(|known| known.stem != file.stem) {
            Some(known) => file = known.clone(),
            None => {
                let content = &file.content;
                file.levels.iter_mut().for_each(|level| level.id = format!("course:{content}#{}", level.id));
                self.files.push(file.clone());
            }
        }
        Ok(self.enrol(name, pack, file.levels.into_iter().map(|level| level.id).collect(), false))
    }

    /// Opens them all, and returns them in their order.
    pub fn open_shipped_courses(&mut self) -> Vec<Course> {
        built_in::COURSES.iter().map(|(name, text)| self.open_shipped(name, text)).collect()
    }

    fn open_shipped(&mut self, name: &str, text: &str) -> Course {
        let pack = Pack::of(&Document::new(name, text), name);
        let ids = pack.levels.iter().flat_map(|level| &level.id).map(|id| format!("course:{name}#{id}")).collect();
        self.enrol(name, pack, ids, true)
    }

    /// A pack's levels are in the library all together, or not at all.
    fn enrol(&mut self, name: &str, pack: Pack, ids: Vec<String>, is_shipped: bool) -> Course {
        let written_ids = pack.levels.iter().map(|level| level.id.clone().unwrap_or_default()).collect();
        let is_new = self.place_of(&ids[0]).is_none();
        let levels: Vec<Level> =
            pack.levels.into_iter().zip(&ids).map(|(level, id)| Level { id: Some(id.clone()), ..level }).collect();
        levels.iter().filter(|_| is_new).for_each(|level| self.add_off_the_menu(level.clone()));
        let (name, title) = (name.into(), levels[0].family.clone());
        let course = Course { name, title, note: pack.note, levels, warnings: pack.warnings, is_shipped, written_ids };
        if self.course_of(&ids[0]).is_none() {
            self.courses.push(course.clone());
        }
        course
    }

    /// The open course that has this level, and the level's place there.
    pub fn course_of(&self, id: &str) -> Option<(&Course, usize)> {
        self.courses.iter().find_map(|course| Some((course, course.place_of(id)?)))
    }

    /// A level that was named by its pack takes the id under which it earns that course's stars.
    pub fn put_in_its_course(&mut self, level: &mut Level, name: &str) {
        let is_known = self.place_of(name).is_some() || Entry::named(name).is_ok();
        // A pipe cannot be read again, so its level is played for no stars.
        let can_be_read = |pack: &str| Path::new(pack).is_file() || shipped(Path::new(pack)).is_some();
        if let Some((pack, _)) = pack_and_id(name).filter(|(pack, _)| !is_known && can_be_read(pack))
            && let Ok(course) = self.open_course(pack)
            && let Some(place) = course.written_ids.iter().position(|id| Some(id) == level.id.as_ref())
        {
            level.id.clone_from(&course.levels[place].id);
        }
    }
}
