//! A player for any run, who makes no mistake.

use super::{Phase, Run};
use crate::Buttons;
use crate::games::Games;

/// The buttons for the next frame of `run`, with the default mapping.
pub(crate) fn bot(run: &Run, games: &Games) -> Buttons {
    bot_at(run, games, 4)
}

/// The same from one who presses only every `pace` frames, 2 at the least.
/// A game that does not wait is always played at full speed.
pub(crate) fn bot_at(run: &Run, games: &Games, pace: u32) -> Buttons {
    let game = games.game();
    let pace = if run.info().is_turn_based { pace } else { 2 };
    match run.phase {
        Phase::Playing if run.updates.is_multiple_of(pace) => game.rounds().round_bot(),
        _ => Buttons::NONE,
    }
}
