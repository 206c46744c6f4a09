//! Links, modes and pipes where the files should be.

use std::fs::Permissions;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

use super::*;

const FILES: [(&str, &str); 3] = [("progress.json", PROGRESS_1), ("game.json", GAME_1), ("config.toml", "# ours\n")];

/// Changes all three files, twice, and returns what was told.
fn change_all(folder: &TempDir) -> Vec<String> {
    let mut store = open(folder);
    for wins in [8, 9] {
        award(&mut store, &format!("level-{wins}"), 1);
        store.save_game(SavedGame { earlier_wins: [wins, 0], ..saved_game() });
        store.save_preference(&Preferences::default(), Preference::Theme);
    }
    store.take_troubles()
}

#[track_caller]
fn assert_changed(folder: &TempDir) {
    for ((name, _), change) in FILES.into_iter().zip(["level-9", "[9,0]", "theme"]) {
        assert!(text_of(folder, name).contains(change), "{name}");
    }
}

#[track_caller]
fn assert_each_told_once(told: &[String], why: &str) {
    let is_told = |name| told.iter().any(|words| words.contains(name) && words.contains(why));
    assert!(told.len() == 3 && FILES.iter().all(|&(name, _)| is_told(name)), "{told:?}");
}

fn linked(target: impl Fn(&str) -> PathBuf) -> TempDir {
    let folder = holding(&[]);
    FILES.iter().for_each(|(name, _)| symlink(target(name), folder.path().join(name)).unwrap());
    folder
}

fn has_its_links(folder: &TempDir) -> bool {
    FILES.iter().all(|(name, _)| folder.path().join(name).is_symlink())
}

#[test]
fn a_chain_of_links_is_written_through_whether_or_not_the_file_is_there() {
    for far in [holding(&FILES), holding(&[])] {
        let leftover = far.path().join(".nimcade-AbC123.tmp");
        fs::write(&leftover, "").unwrap();
        let between = linked(|name| PathBuf::from("..").join(far.path().file_name().unwrap()).join(name));
        let home = linked(|name| between.path().join(name));
        assert_eq!(change_all(&home), [""; 0]);
        assert_changed(&far);
        open(&home).forget_game();
        assert!(has_its_links(&home) && has_its_links(&between));
        assert!(!far.path().join("game.json").exists() && !leftover.exists());
    }
}

#[test]
fn a_damaged_file_is_set_aside_behind_its_link() {
    let far = holding(&[("progress.json", "{")]);
    let home = linked(|name| far.path().join(name));
    change_all(&home);
    assert_changed(&far);
    assert!(has_its_links(&home) && text_of(&far, "progress.json.damaged-1") == "{");
}

#[test]
fn a_link_that_leads_nowhere_is_left_alone() {
    for (home, why) in
        [(linked(|name| name.into()), "circle"), (linked(|name| ["gone", name].iter().collect()), "not there")]
    {
        assert_each_told_once(&change_all(&home), why);
        assert!(has_its_links(&home));
    }
}

#[test]
fn a_mode_is_kept_and_a_read_only_file_is_left_alone() {
    for mode in [0o600, 0o644, 0o666, 0o444] {
        let folder = holding(&FILES);
        let paths = FILES.map(|(name, _)| folder.path().join(name));
        paths.iter().for_each(|path| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap());
        let told = change_all(&folder);
        assert_eq!(paths.map(|path| path.metadata().unwrap().permissions().mode() & 0o777), [mode; 3]);
        if mode == 0o444 {
            assert_each_told_once(&told, "read-only");
            open(&folder).forget_game();
            FILES.iter().for_each(|&(name, text)| assert_eq!(text_of(&folder, name), text));
        } else {
            assert_changed(&folder);
        }
    }
}

#[test]
fn a_named_pipe_is_neither_opened_nor_replaced() {
    let folder = holding(&[]);
    let paths =
        ["progress.json", "game.json", "config.toml", ".lock", ".tmpAbC123"].map(|name| folder.path().join(name));
    assert!(std::process::Command::new("mkfifo").args(&paths).status().unwrap().success());
    assert_each_told_once(&change_all(&folder), "not an ordinary file");
    assert!(paths.iter().all(|path| path.metadata().unwrap().file_type().is_fifo()));
}
