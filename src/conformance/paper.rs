//! Every board on paper.

use super::{extreme, is_wanted, levels, open, playout};
use crate::boards::PaperUse;
use crate::draw::pdf::{Pdf, PdfPage};
use crate::draw::{Area, Lettering, Nib};
use crate::play::Playthrough;

/// A page for each game: the board to play on, and small pictures of the start and of later positions.
fn proof_of(played: &Playthrough) -> PdfPage {
    let mut page = PdfPage::new(crate::draw::at(210.0, 330.0));
    let (mut rest, game) = (page.area().inset(15.0, 8.0), &played.game);
    let title = Lettering::bold(11.0).fitted(&played.address().join(" "), rest.w);
    page.paragraph(&mut rest, &title, Lettering::bold(11.0));
    page.paragraph(&mut rest, &game.paper_advice(&played.history), Lettering::regular(11.0));
    let mut show = |played: &Playthrough, place: Area, usage| {
        page.draw(|painter| painter.dashed_rect(place.inset(-1.0, -1.0), 0.0, Nib(0.05)));
        game.print(&mut page, place, &played.history, usage);
    };
    rest.cut_top(3.0);
    let mut row = rest.cut_top(game.paper_room(&played.history, PaperUse::Decide).y);
    for later in playout(played.clone(), 4, 1).step_by(2) {
        let room = game.paper_room(&later.history, PaperUse::Decide);
        if row.w >= room.x {
            show(&later, row.cut_left(room.x), PaperUse::Decide);
            row.cut_left(5.0);
        }
    }
    let room = game.paper_room(&played.history, PaperUse::Play);
    show(played, Area::new(rest.x, rest.y + 5.0, room.x, room.y), PaperUse::Play);
    page
}

/// `PROOFS=boards.pdf cargo test --lib proofs -- --ignored` prints the levels. `GAME` chooses among them, `EXTREME=1`
/// takes the odd sizes instead, and `OPEN="nim piles=1,100;die"` takes those games.
#[test]
#[ignore = "it writes a file to look at"]
fn proofs() {
    let games: Vec<Playthrough> = match (std::env::var("OPEN"), std::env::var("EXTREME")) {
        (Ok(games), _) => games.split(';').map(open).collect(),
        (_, Ok(_)) => extreme().collect(),
        _ => levels().collect(),
    };
    let mut pdf = Pdf::new("Boards");
    games.iter().filter(|played| is_wanted(played)).for_each(|played| pdf.add(&proof_of(played)));
    let file = pdf.finish();
    std::fs::write(std::env::var("PROOFS").unwrap_or("target/boards.pdf".into()), file.bytes).unwrap();
    assert_eq!(file.missing, []);
}
