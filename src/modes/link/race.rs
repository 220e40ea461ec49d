//! A race: this console's own run, and how far the others have come.

use quadrille_rules::Time;

use super::seats;
use crate::games::Games;
use crate::link::{Inbox, Outbox, Seating, Standing, Standings, Symbol};
use crate::modes::run::Run;
use crate::shell::Context;
use crate::ui::{Colour, Interface, Label, Rect, Scene, TOP_BAR, WIDTH, art, label};

/// Along the foot of the top bar, two pixels to a percent.
const TRACK: Rect = Rect::new(WIDTH / 2 - 100, TOP_BAR.height - 2, 200, 1);

pub(super) struct Race {
    pub run: Run,
    pub standings: Standings,
    /// Whether the others have been told that this console is done, one way or the other.
    is_done: bool,
}

impl Race {
    pub fn new(run: Run, players: usize) -> Self {
        Self {
            run,
            standings: Standings::new(players),
            is_done: false,
        }
    }

    fn has_finished(&self) -> bool {
        self.run.rounds_won() == self.run.rounds()
    }

    fn is_beaten(&self) -> bool {
        let to_beat = self.standings.to_beat();
        !self.has_finished() && to_beat.is_some_and(|frames| self.run.clock().0 > frames)
    }

    pub fn next_symbol(&mut self, outbox: &mut Outbox) -> Symbol {
        if self.is_done {
            return Symbol::Idle;
        }
        self.is_done = self.has_finished() || self.is_beaten();
        if self.has_finished() {
            outbox.post(&self.run.clock().0.to_be_bytes());
        } else if self.is_done {
            return Symbol::Beaten;
        }
        Symbol::Data(self.run.progress())
    }

    pub fn follow(&mut self, step: &[Symbol], inboxes: &mut [Inbox]) {
        for (seat, (&symbol, inbox)) in step.iter().zip(inboxes).enumerate() {
            self.standings.hear(seat, symbol);
            if let Some(letter) = inbox.letter() {
                let frames = letter.try_into().map_or(u32::MAX, u32::from_be_bytes);
                self.standings.finish(seat, frames.min(Time::LONGEST.0));
                inbox.clear();
            }
        }
    }

    pub fn update(&mut self, games: &mut Games, cx: &mut Context) {
        if !self.is_beaten() {
            _ = self.run.update(games, cx);
        }
    }

    /// A seat's time, or how far it came.
    pub fn score(&self, seat: usize) -> Option<Label> {
        Some(match *self.standings.all().get(seat)? {
            Standing::Finished(frames) => label(Time(frames)),
            Standing::Racing(percent) | Standing::Beaten(percent) => {
                label(format_args!("{percent}%"))
            }
        })
    }

    /// Each player's pin, on the track. Pins that are level stand side by side.
    pub fn stage_pins(&self, seating: Seating, scene: &mut Scene) {
        let all = self.standings.all();
        let percent = |seat: usize| match all[seat] {
            Standing::Racing(percent) | Standing::Beaten(percent) => i32::from(percent),
            Standing::Finished(_) => 100,
        };
        for seat in seating.others().chain([seating.seat]) {
            let level = (0..seat).filter(|&other| percent(other) == percent(seat));
            let x = TRACK.x + 2 * percent(seat) - 3 - 6 * level.count() as i32;
            let pin = art::LINK_PIN.frame(seat).in_palette(seats::palette(seat));
            scene.front_sprite(pin, x.max(0), TRACK.y - 2);
        }
    }

    pub fn draw_track(ui: &mut Interface) {
        ui.fill(TRACK, Colour::OnBar);
        ui.fill(Rect::new(TRACK.right(), TRACK.y - 1, 2, 3), Colour::OnBar);
    }
}
