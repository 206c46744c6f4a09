//! One game on two boards: a move on either happens on both. Nobody is seated at it, and nothing is at stake.

use std::sync::Arc;

use super::denied::Denied;
use super::playthrough::Playthrough;
use crate::catalog::disguises::{Caption, Disguise, Echo, Face, Kind, Link, Role};
use crate::catalog::{GameSpec, Refusal};
use crate::engine::{AnyMove, AnyPosition, History, Outcome, Player, Step};
use crate::levels::Level;

/// A move that was made, with what it takes to undo it.
#[derive(Clone)]
struct Turn {
    role: Role,
    mv: AnyMove,
    /// After an extra move the core starts afresh, since its rules have no step for it.
    extra: Option<Arc<ExtraTurn>>,
}

struct ExtraTurn {
    words: String,
    core_before: History,
    /// The core's move that would take off again what this put back.
    undoing: Option<Step>,
}

#[derive(Clone)]
pub struct Twins {
    pub title: &'static str,
    /// The role of the game that the player came from.
    pub own: Role,
    link: Arc<dyn Link>,
    /// By role.
    boards: [Playthrough; 2],
    turns: Vec<Turn>,
    undone: Vec<Turn>,
}

fn taken_up(spec: GameSpec, start: AnyPosition, mover: Player) -> Playthrough {
    Playthrough { history: History::begun_by(mover, start), ..Playthrough::begin_at(Level::bare(spec.clone()), spec) }
}

fn set_out(Face { spec, start, lead_in }: Face, mover: Player) -> Playthrough {
    let mut board = taken_up(spec, start, if lead_in.is_some() { mover.other() } else { mover });
    lead_in.into_iter().for_each(|mv| board.make(mv).expect("a pairing leads in by a legal move"));
    board
}

impl Twins {
    /// One person may move for both.
    pub const PLAYERS: [&str; 2] = ["Player 1", "Player 2"];

    /// Every pair that holds at this position, the plainest first. A finished game has none.
    pub fn all_at(played: &Playthrough) -> Vec<Twins> {
        Kind::all().iter().filter_map(|kind| Twins::of(kind, played)).collect()
    }

    /// The twin joins in at the first move that it can, so that both boards show how the game has gone.
    pub fn of(kind: &Kind, played: &Playthrough) -> Option<Twins> {
        let now = kind.at(&played.spec, played.now()).filter(|_| played.ending().is_none())?;
        let steps = played.history.steps();
        let earliest =
            steps.iter().enumerate().find_map(|(turn, step)| Some((turn, kind.at(&played.spec, &step.before)?)));
        let (joined, Disguise { link, role, enlarged, twin }) = earliest.unwrap_or((steps.len(), now));
        let mut own = played.clone();
        (joined..steps.len()).for_each(|_| _ = own.history.undo());
        if let Some(spec) = enlarged {
            own = taken_up(spec, own.now().clone(), own.to_move());
        }
        let twin = set_out(twin, own.to_move());
        let boards = if role == Role::Costume { [own, twin] } else { [twin, own] };
        let mut twins = Twins { title: kind.title, own: role, link, boards, turns: Vec::new(), undone: Vec::new() };
        for step in &steps[joined..] {
            twins.make(role, step.mv.clone()).expect("a move that was made can be made again");
        }
        Some(twins)
    }

    pub fn board(&self, role: Role) -> &Playthrough {
        &self.boards[role.index()]
    }

    fn costume(&self) -> &Playthrough {
        self.board(Role::Costume)
    }

    pub fn to_move(&self) -> Player {
        self.costume().to_move()
    }

    pub fn ending(&self) -> Option<Outcome> {
        self.costume().ending()
    }

    /// The core may have no move while the costume still has extra ones.
    pub fn can_move_on(&self, role: Role) -> bool {
        self.board(role).ending().is_none()
    }

    /// What stands for what.
    pub fn sentence(&self) -> String {
        self.link.sentence()
    }

    pub fn caption(&self, role: Role) -> Caption {
        let [costume, core] = self.link.captions(self.costume().now());
        if role == Role::Costume { costume } else { core }
    }

    /// The named parts of a board, each as the moves that land on it.
    pub fn landmarks(&self, role: Role) -> Vec<(String, Vec<AnyMove>)> {
        if role == Role::Costume { self.link.landmarks(self.costume().now()) } else { Vec::new() }
    }

    /// Whether a board shows what each player holds.
    pub fn has_hands(&self, role: Role) -> bool {
        role == Role::Costume && self.link.has_hands()
    }

    /// The board that needs more than half of a narrow window.
    pub fn wider(&self) -> Option<Role> {
        self.link.wider()
    }

    /// If the core has no move like the last one: what that did to it.
    pub fn last_extra(&self) -> Option<&str> {
        Some(&self.turns.last()?.extra.as_ref()?.words)
    }

    /// What a legal move on one board would do on the other.
    pub fn echo(&self, role: Role, mv: &AnyMove) -> Echo<AnyMove> {
        self.link.echo(self.costume().now(), role, mv)
    }

    /// The core's position once the costume has made this legal move.
    pub fn core_after(&self, mv: &AnyMove) -> AnyPosition {
        self.link.core_position(&self.costume().game.rules.after(self.costume().now(), mv))
    }

    /// If the last move put pieces back on the core's board: the step that would take them off again.
    pub fn undoing_step(&self) -> Option<&Step> {
        self.turns.last()?.extra.as_ref()?.undoing.as_ref()
    }

    pub fn make(&mut self, role: Role, mv: AnyMove) -> Result<(), Refusal> {
        self.board(role).check(&mv)?;
        self.undone.clear();
        self.play(role, mv);
        Ok(())
    }

    fn play(&mut self, role: Role, mv: AnyMove) {
        let (echo, by) = (self.echo(role, &mv), self.to_move());
        self.boards[role.index()].make(mv.clone()).expect("the move was checked");
        let extra = match echo {
            Echo::Move(echo) => {
                self.boards[role.other().index()].make(echo).expect("a pairing carries a legal move to a legal move");
                None
            }
            Echo::Extra(extra) => {
                let now = self.link.core_position(self.costume().now());
                let afresh = History::begun_by(by.other(), now.clone());
                let core_before = std::mem::replace(&mut self.boards[Role::Core.index()].history, afresh);
                let undoing =
                    extra.undone_by.map(|(mv, _)| Step { before: now, mv, after: core_before.now().clone(), by });
                Some(Arc::new(ExtraTurn { words: extra.words, core_before, undoing }))
            }
        };
        self.turns.push(Turn { role, mv, extra });
    }

    /// As far back as the games match.
    pub fn undo(&mut self) -> Result<(), Denied> {
        let turn = self.turns.pop().ok_or(Denied::NothingToUndo)?;
        let [costume, core] = self.boards.each_mut().map(|board| &mut board.history);
        costume.undo();
        match &turn.extra {
            Some(extra) => *core = extra.core_before.clone(),
            None => _ = core.undo(),
        }
        self.undone.push(turn);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Denied> {
        let Turn { role, mv, .. } = self.undone.pop().ok_or(Denied::NothingToRedo)?;
        self.play(role, mv);
        Ok(())
    }
}
