use super::*;

fn name(text: &str) -> PlayerName {
    PlayerName::new(text).unwrap()
}

fn home_of(folder: &TempDir, number: u32) -> Home {
    Home::at(folder.path().into()).of(PlayerNumber(number))
}

/// Each has as many stars as their number.
fn class(names: &[&str]) -> TempDir {
    let folder = holding(&[]);
    for text in names {
        let PlayerNumber(number) = PlayerList::add(&home_of(&folder, 1), &name(text)).unwrap();
        award(&mut Store::open(Some(home_of(&folder, number))), "rook-8", number as u8);
    }
    folder
}

fn stars_by_name(folder: &TempDir) -> Vec<String> {
    let home = home_of(folder, 1);
    let line = |player: &PlayerEntry| format!("{} {}", player.name, player.record(&home).all_stars());
    PlayerList::read(&home).players.iter().map(line).collect()
}

#[test]
fn format_1_of_the_list_and_of_a_name_opens() {
    let list = include_str!("../../../tests/fixtures/players-1.json");
    let folder = holding(&[("players.json", list), ("progress.json", "{\"format\":1}")]);
    fs::create_dir_all(folder.path().join("players/2")).unwrap();
    fs::write(folder.path().join("players/2/player.json"), include_str!("../../../tests/fixtures/player-1.json"))
        .unwrap();
    assert_eq!(stars_by_name(&folder), ["Ada 0", "Zoë 0"]);
    assert_eq!(PlayerList::add(&home_of(&folder, 1), &name("Ben")), Ok(PlayerNumber(5)));
}

#[test]
fn the_last_release_s_files_are_the_first_player_s_and_stay_as_they_were() {
    let folder = holding(&[("progress.json", PROGRESS_1), ("game.json", GAME_1)]);
    let number = PlayerList::add(&home_of(&folder, 1), &name("Zoë")).unwrap();
    let (mut first, second) = (open(&folder), Store::open(Some(home_of(&folder, number.0))));
    assert!(first.player().is_unnamed() && first.game().is_some());
    assert_eq!((second.player(), second.record().all_stars(), second.game()), (name("zoë"), 0, None));
    assert!(first.rename_player(name(" ZOË")).unwrap_err().contains("already"));
    first.rename_player(name("Ada")).unwrap();
    assert_eq!(open(&folder).player().as_str(), "Ada");
    assert_eq!([text_of(&folder, "progress.json"), text_of(&folder, "game.json")], [PROGRESS_1, GAME_1]);
}

#[test]
fn whatever_befalls_the_list_or_a_name_the_work_keeps_its_owner() {
    let swapped = r#"{"format":1,"last_number":1,"players":[{"name":"Ben","number":1},{"name":"Ada","number":2}]}"#;
    for file in ["players.json", "player.json", "players/2/player.json"] {
        for text in [None, Some("{"), Some(r#"{"format":9}"#), Some(swapped)] {
            let folder = class(&["Ada", "Ben", "Cy"]);
            let path = folder.path().join(file);
            text.map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text)).unwrap();
            assert_eq!(stars_by_name(&folder), ["Ada 1", "Ben 2", "Cy 3"], "{file}: {text:?}");
            let is_newer = text.is_some_and(|text| text.contains('9'));
            let added = PlayerList::add(&home_of(&folder, 1), &name("Dev"));
            assert_eq!(added.ok(), (!is_newer || file != "players.json").then_some(PlayerNumber(4)));
            assert_eq!(stars_by_name(&folder)[..3], ["Ada 1", "Ben 2", "Cy 3"], "{file}: {text:?}");
            assert!(!is_newer || Some(&*text_of(&folder, file)) == text);
        }
    }
}

#[test]
fn a_copied_or_nameless_folder_is_a_player_of_its_own() {
    let folder = class(&["Ada", "Ben"]);
    for (number, file) in [(5, "player.json"), (6, "progress.json"), (7, "progress.json")] {
        let copy = home_of(&folder, number);
        fs::create_dir_all(copy.data()).unwrap();
        fs::copy(folder.path().join(file), copy.data().join(file)).unwrap();
    }
    assert_eq!(stars_by_name(&folder), ["Ada 1", "Ben 2", "Ada 2 0", "Player 1 1", "Player 2 1"]);
}

#[test]
fn a_removed_player_s_files_are_set_aside_and_their_number_is_never_given_again() {
    let folder = class(&["Ada", "Ben", "Cy"]);
    fs::create_dir(folder.path().join("levels")).unwrap();
    fs::write(folder.path().join(CONFIG_FILE), "format = 1").unwrap();
    let kept = [1, 3].map(|number| PlayerList::remove(&home_of(&folder, number)).unwrap());
    assert_eq!(stars_by_name(&folder), ["Ben 2"]);
    assert!(folder.path().join("levels").is_dir() && folder.path().join(CONFIG_FILE).is_file());
    assert_eq!(PlayerList::remove(&home_of(&folder, 3)), Err(NotChanged::Gone));
    assert_eq!(PlayerList::rename(&home_of(&folder, 3), &name("Di")), Err(NotChanged::Gone));
    fs::remove_file(folder.path().join("players.json")).unwrap();
    assert_eq!(PlayerList::add(&home_of(&folder, 1), &name("Cy")), Ok(PlayerNumber(4)));
    fs::rename(&kept[0], home_of(&folder, 9).data()).unwrap();
    assert_eq!(stars_by_name(&folder), ["Ben 2", "Cy 0", "Ada 1"]);
}

#[test]
fn a_hand_in_knows_each_name_that_was_given_up_and_shows_none() {
    let (folder, course) = (class(&["Zoe"]), Library::built_in().open_course("mirrors").unwrap());
    let mut store = open(&folder);
    for new in ["ZOE", "Zed", "Ada"] {
        store.rename_player(name(new)).unwrap();
    }
    let work = store.hand_in(&course);
    assert_eq!(work.formerly, ["Zoe", "Zed"].map(|old| name(old).as_former()));
    assert!(!hand_in::text_of(&work).to_lowercase().contains("zed"));
}

#[test]
fn copies_that_add_players_at_once_all_count() {
    let folder = holding(&[]);
    std::thread::scope(|scope| {
        for text in ["Ada", "Ben", "ada", "Cy", "BEN"] {
            let home = home_of(&folder, 1);
            scope.spawn(move || PlayerList::add(&home, &name(text)));
        }
    });
    let mut found: Vec<String> = stars_by_name(&folder).iter().map(|line| line.to_lowercase()).collect();
    found.sort();
    assert_eq!(found, ["ada 0", "ben 0", "cy 0"]);
}
