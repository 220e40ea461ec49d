//! Saving the game in play, and taking it up again.

use core::task::Poll;

use quadrille_rules::Job;
use quadrille_rules::mines::{Game, Standing, State};

use super::{Phase, Play, Task, Unfinished};
use crate::games::mines::code::Seed;
use crate::games::mines::cost;
use crate::games::mines::expedition::{Aim, Stop};
use crate::games::mines::playback::MOVES_A_FRAME;
use crate::games::mines::records::{
    GameSaver, Latest, Origins, Stars, Statistics, UnfinishedPuzzle,
};
use crate::games::mines::scoring::save_origin;
use crate::save::Save;
use crate::shell::{Context, Timing};

/// The index of the next saved move to make on the board of a resumed game.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct CatchUp(u16);

impl Job<&mut Game> for CatchUp {
    type Output = ();

    #[inline(never)]
    fn work(&mut self, game: &mut Game) -> Poll<()> {
        let start = usize::from(self.0);
        game.moves
            .replay(start..start + MOVES_A_FRAME, &mut game.board);
        self.0 += MOVES_A_FRAME as u16;
        match game.moves.get(self.0.into()) {
            Some(_) => Poll::Pending,
            None => Poll::Ready(()),
        }
    }
}

/// Those of the game in [`Latest`], unless an earlier release has put another there.
fn origins_of_latest(save: &Save) -> Option<Origins> {
    let origins: Origins = save.get()?;
    origins
        .is_latest(&save.get::<Latest>()?.layout())
        .then_some(origins)
}

impl Play {
    pub fn load(&mut self, save: &Save) {
        let dealt = GameSaver::unfinished(save);
        let task = match dealt {
            Some(_) => Some(origins_of_latest(save).map_or(Task::Free, |it| Task::of(&it))),
            None => (save.get::<UnfinishedPuzzle>())
                .and_then(|it| Stop::index_of(it.id).map(Task::Stop))
                .filter(|it| it.puzzle().is_some()),
        };
        self.unfinished = task.map(|task| Unfinished { task, dealt });
    }

    /// The expedition's stop that the unfinished game is at.
    pub fn unfinished_stop(&self) -> Option<usize> {
        self.unfinished?.task.stop()
    }

    /// Whether the unfinished game was dealt from `seed`.
    pub fn is_unfinished(&self, seed: Seed, save: &Save) -> bool {
        let is_dealt = self.unfinished.is_some_and(|it| it.dealt.is_some());
        is_dealt && origins_of_latest(save).is_some_and(|it| it.latest_seed() == Some(seed))
    }

    /// Gives up the unfinished game, which ends any run that it was part of.
    pub(super) fn abandon(&mut self, cx: &mut Context) {
        let Some(Unfinished { task, dealt }) = self.unfinished.take() else {
            return;
        };
        if dealt.is_none() {
            return cx.save.remove::<UnfinishedPuzzle>();
        }
        Statistics::abandon_latest(&mut cx.save);
        cx.save.remove::<Latest>();
        if let Some(challenge) = task.challenge().filter(|it| it.aim == Aim::Run) {
            let mut stars: Stars = cx.save.get_or_default();
            stars.set_run(challenge.id, 0);
            cx.save.put(&stars);
        }
    }

    pub fn save(&mut self, cx: &mut Context) {
        let (board, task) = (&self.game.board, self.task);
        if board.state() != State::Playing {
            return;
        } else if let Some(puzzle) = task.puzzle() {
            return self.save_puzzle(puzzle, cx);
        }
        self.saver.save(&mut cx.save, &self.game, self.view.cursor);
        if !core::mem::replace(&mut self.is_origin_saved, true) {
            save_origin(&mut cx.save, board.layout(), (task, self.seed), false);
        }
        let dealt = Some((board.size(), self.game.time));
        self.unfinished = Some(Unfinished { task, dealt });
    }

    /// Returns none if there was no game to resume.
    pub fn resume(&mut self, cx: &mut Context) -> Option<()> {
        let Unfinished { task, dealt } = self.unfinished?;
        if dealt.is_none() {
            return self.resume_puzzle(task, cx);
        }
        let (cursor, next) = self.saver.resume(&cx.save, &mut self.game)?;
        let origins: Origins = cx.save.get_or_default();
        (self.task, self.is_origin_saved) = (task, true);
        self.seed = origins.seed_of(self.game.board.layout());
        self.begin(cursor, &cx.save);
        if self.game.moves.get(next).is_some() {
            self.enter(Phase::Resuming(CatchUp(next as u16)));
        }
        Some(())
    }

    pub(super) fn catch_up(&mut self, mut job: CatchUp, cx: &mut Context) {
        if cx
            .budget
            .run(&mut job, &mut self.game, cost::MINES_SEEK)
            .is_pending()
        {
            self.phase = Phase::Resuming(job);
            return;
        }
        self.view.redraw(&self.game.board);
        self.enter(Phase::Playing);
        self.end_if_over(self.view.cursor);
        cx.redraw();
    }

    /// It stays so between games, which spares a flash chip two writes a game.
    pub fn timing(&self) -> Timing {
        match self.game.standing {
            _ if self.task.is_refereed() => Timing::Untimed,
            Standing::Ranked => Timing::Ranked,
            Standing::CutOff => Timing::CutOff,
            Standing::Hinted | Standing::Undone | Standing::Repeat => Timing::Untimed,
        }
    }
}
