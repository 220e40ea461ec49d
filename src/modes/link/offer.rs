//! What the parent can offer to play, and its sixteen bits on the cable.

use heapless::Vec;

use crate::games::{DESCRIPTIONS, INFOS, ON_CARTRIDGE};
use crate::modes::run::Length;
use crate::shell::{MatchChoices, Mood};
use crate::ui::{Label, Picture, Step, art, label};

/// The four bits above these say which activity it is.
const CHOICE_BITS: u32 = 12;
/// Activities past this many are not offered.
const MOST_ACTIVITIES: usize = 16;

/// Each is of the game at a place in the list.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Activity {
    Match(usize),
    Race(usize),
    Medley,
    Post(usize),
}

fn activities() -> Vec<Activity, MOST_ACTIVITIES> {
    let all = || (0..ON_CARTRIDGE).map(|index| (index, &DESCRIPTIONS[index]));
    let matches = all().filter_map(|(at, it)| it.match_options.map(|_| Activity::Match(at)));
    let races = all().filter(|(_, it)| it.races.count > 0);
    let posts = all().filter_map(|(at, it)| it.shared_levels.map(|_| Activity::Post(at)));
    let all = matches.chain(races.map(|(at, _)| Activity::Race(at)));
    let all = all.chain([Activity::Medley]).chain(posts);
    all.take(MOST_ACTIVITIES).collect()
}

/// An activity and its options, each of which is in range.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Offer {
    pub activity: Activity,
    /// The activity's place among them, and then the value of each option.
    values: [u16; 4],
}

/// A line of an offer: the activity, or one of its options.
pub(super) struct Line {
    pub name: &'static str,
    pub value: Label,
    /// How many values it can have.
    pub count: u16,
}

impl Offer {
    /// Any bits make some offer, the same on every console.
    pub fn of(bits: u16) -> Self {
        let all = activities();
        let place = usize::from(bits >> CHOICE_BITS).min(all.len() - 1);
        let mut offer = Self {
            activity: all[place],
            values: [place as u16, 0, 0, 0],
        };
        let counts = offer.counts();
        let width = offer.option_bits();
        for (index, count) in (0..).zip(counts) {
            let value = bits >> (index * width) & ((1 << width) - 1);
            offer.values[1 + index as usize] = value.min(count - 1);
        }
        offer
    }

    fn option_bits(&self) -> u32 {
        match self.activity {
            Activity::Match(_) => CHOICE_BITS / 3,
            _ => CHOICE_BITS,
        }
    }

    /// How many values each option has.
    fn counts(&self) -> Vec<u16, 3> {
        match self.activity {
            Activity::Match(game) => {
                let options = DESCRIPTIONS[game].match_options;
                let options = options.into_iter().flatten();
                options.map(|option| option.values.into()).collect()
            }
            Activity::Race(game) => Vec::from([DESCRIPTIONS[game].races.count]),
            Activity::Medley => Vec::from([Length::ALL.len() as u16]),
            Activity::Post(_) => Vec::new(),
        }
    }

    /// The bits of this offer after a change to one of its lines.
    pub fn changed(mut self, line: usize, step: Step) -> u16 {
        let count = self.lines().get(line).map_or(1, |line| line.count);
        let value = &mut self.values[line];
        *value = step.within(0..=i32::from(count) - 1, (*value).into()) as u16;
        let [place, options @ ..] = self.values;
        let options = (0..).zip(options).filter(|_| line > 0);
        let options = options.map(|(index, it)| u32::from(it) << (index * self.option_bits()));
        place << CHOICE_BITS | options.sum::<u32>() as u16
    }

    /// The game that must be open before it can start. A race opens its own.
    pub fn game_to_open(&self) -> Option<usize> {
        match self.activity {
            Activity::Match(game) => Some(game),
            _ => None,
        }
    }

    pub fn choices(&self) -> MatchChoices {
        let [_, options @ ..] = self.values;
        options.map(|value| value as u8)
    }

    pub fn course(&self) -> u16 {
        self.values[1]
    }

    pub fn length(&self) -> Length {
        Length::ALL[usize::from(self.values[1]).min(Length::ALL.len() - 1)]
    }

    pub fn lines(&self) -> Vec<Line, 4> {
        let mut lines = Vec::from([Line {
            name: "Play",
            value: self.words().0,
            count: activities().len() as u16,
        }]);
        for (index, count) in self.counts().into_iter().enumerate() {
            let (name, value) = match self.activity {
                Activity::Match(game) if let Some(options) = DESCRIPTIONS[game].match_options => {
                    let option = &options[index];
                    (
                        option.name,
                        label((option.value_name)(self.choices()[index])),
                    )
                }
                Activity::Race(game) => ("On", (DESCRIPTIONS[game].races.name)(self.course())),
                _ => ("Length", label(self.length().name())),
            };
            lines.push(Line { name, value, count }).ok();
        }
        lines
    }

    /// Its title, and two lines about it for where there is room.
    pub fn words(&self) -> (Label, &'static str) {
        match self.activity {
            Activity::Match(game) => (label(format_args!("{} match", title(game))), ""),
            Activity::Race(game) => (
                label(format_args!("{} race", title(game))),
                "Everyone has the same start. The quickest wins.",
            ),
            Activity::Medley => (
                label("Medley race"),
                "The same rounds of every game. The quickest wins.",
            ),
            Activity::Post(game) => {
                let shared_levels = DESCRIPTIONS[game].shared_levels;
                shared_levels.map_or_else(Default::default, |it| (label(it.title), it.about))
            }
        }
    }

    pub fn mascot(&self) -> Picture {
        match self.activity {
            Activity::Match(game) | Activity::Race(game) | Activity::Post(game) => {
                INFOS[game].mascot
            }
            Activity::Medley => art::MASCOT_MEDLEY,
        }
    }

    /// 32x32, and animated by `frames`.
    pub fn picture(&self, frames: u32) -> Picture {
        match self.activity {
            Activity::Post(_) => art::LINK_PARCEL,
            _ => Mood::Idle.animate(self.mascot(), frames),
        }
    }
}

fn title(game: usize) -> &'static str {
    INFOS[game].title
}
