//! A stage's card: its goal, its plan, and a line about each thing in it.

use core::fmt::{self, Display};

use super::built_in::STAGES;
use super::cast::{self, Entrant};
use super::garden::Look;
use super::map::Map;
use super::records::Skin;
use super::tileset::{Face, SPRITE, Tileset};
use super::{Item, Snake, cost};
use crate::cost::Cost;
use crate::save::Save;
use crate::shell::{Context, Go, Page, Work};
use crate::ui::{Action, Colour, Cue, Interface, Picture, Rect, Scene, Style};
use quadrille_rules::Direction;
use quadrille_rules::snake::{self, Fruit, Goal, Grid, Meal, Opens, Stage, Thing};

const WINDOW: Rect = Rect::new(2, 18, 236, 127);
const PLAN: Rect = Rect::new(8, 24, 100, 60);
const WORDS: Rect = Rect::new(114, 25, 119, 60);
const LINE_HEIGHT: i32 = 13;
/// Where the line about a plate's gate ends in a picture of a plate.
const AFTER_PLATE_GATE: i32 = 194;
/// A test checks that no stage has more.
pub(super) const MOST_LINES: usize = 4;

/// What opens a stage's exit, in a line.
pub(super) fn goal(stage: &Stage) -> impl Display {
    let (goal, quota) = (stage.goal, stage.quota);
    fmt::from_fn(move |f| match goal {
        Goal::Eat => write!(f, "Eat {quota}"),
        Goal::Clear => write!(f, "Eat all {quota}"),
        Goal::Grow => write!(f, "Grow to {quota} long"),
        Goal::Cover => write!(f, "Cover {quota} plates at once"),
        Goal::Ring => write!(f, "Ring {quota} butterflies"),
        Goal::Key => write!(f, "Fetch the key"),
        Goal::Duel => write!(f, "Knock him out {quota} times"),
    })
}

/// A picture and words for each thing in a stage. No words stand for those about length.
pub(super) fn legend(stage: &Stage) -> impl Iterator<Item = (Picture, Option<&'static str>)> {
    let (tileset, layout) = (Tileset::of(Grid::Medium), &stage.layout);
    let (apple, is_duel) = (tileset.fruit(Meal::Food), stage.goal == Goal::Duel);
    let rival =
        (tileset.head(Direction::Right, Face::Ahead)).in_palette(cast::palette_of(stage.rival));
    let about_rival = match stage.rival {
        Some(snake::Style::Guard) => "A guard. It circles what you came for.",
        Some(snake::Style::Cutthroat) => "Snip. Head to head, the longer snake lives.",
        _ => "A rival. Do not touch its body or its head.",
    };
    let has_plate_gate = layout.gates.iter().any(|it| it.opens == Opens::ByPlate);
    let thing = |thing, words| (stage.has(thing), tileset.thing(thing, 0), words);
    let lines = [
        (
            stage.fruit == Fruit::Ordered,
            tileset.fruit(Meal::Unripe),
            "Eat them by number: only the red counts.",
        ),
        (
            stage.fruit == Fruit::Runaway,
            tileset.runner(0),
            "It runs from you, at half your pace.",
        ),
        thing(Thing::Butterfly, "Close a ring of your own body round it."),
        thing(Thing::Key, "It opens the exit."),
        thing(
            Thing::Toadstool,
            "It takes 4 cells off. Shorter than 3, you die.",
        ),
        (
            stage.goal == Goal::Cover,
            tileset.plate(),
            "A plate. Any part of you covers it.",
        ),
        (
            has_plate_gate,
            tileset.plate_gate(),
            "A wall, except while you lie on a plate:",
        ),
        (
            layout.has_beat(),
            tileset.shut_gate(),
            "It opens and shuts on a beat. Shut, it is a wall.",
        ),
        (
            !layout.portals.is_empty(),
            tileset.portal(0, 0),
            "Go in, and you come out of its twin.",
        ),
        (stage.rival.is_some(), rival, about_rival),
        (
            is_duel,
            apple,
            "Eat before your bar runs out, or you shrink.",
        ),
    ];
    let is_unusual = stage.growth > 1 || stage.length > Stage::LENGTH;
    let lines = lines.into_iter().filter(|line| line.0);
    let lines = lines.map(|(_, picture, words)| (picture, Some(words)));
    lines.chain(is_unusual.then_some((apple, None)))
}

/// The legend, with a word about the dash if there is room, and the top of each line.
fn lines(
    stage: &Stage,
    skin: Skin,
) -> impl Iterator<Item = ((Picture, Option<&'static str>), i32)> {
    let head = Tileset::of(Grid::Medium).head(Direction::Right, Face::Ahead);
    let dash = match stage.goal {
        Goal::Duel => "Hold `primary` to dash. It empties your bar sooner.",
        _ => "Hold `primary` to dash, at twice the pace.",
    };
    let dash = (head.in_palette(Entrant::You(skin).palette()), Some(dash));
    let tops = (PLAN.bottom() + 3..).step_by(LINE_HEIGHT as usize);
    legend(stage).chain([dash]).take(MOST_LINES).zip(tops)
}

pub(super) struct Card;

impl Card {
    pub const fn new() -> Self {
        Self
    }
}

impl Page<Snake> for Card {
    fn update(&mut self, game: &mut Snake, cx: &mut Context) -> Go<Snake> {
        if cx.backs_out() {
            return Go::Back;
        }
        if !cx.input.pressed(Action::Confirm) {
            return Go::Nowhere;
        }
        cx.play(Cue::Confirm);
        Go::Choose(Item::Stage(game.picked))
    }

    fn stage(&mut self, game: &mut Snake, scene: &mut Scene) {
        let (stage, tileset) = (&STAGES[game.picked], Tileset::of(Grid::Medium));
        scene.drifting_backdrop(Look::of_stage(stage).chequer);
        Map::new(stage.layout.grid, PLAN).stage_things(stage, scene);
        for ((picture, _), y) in lines(stage, game.options.skin) {
            scene.front_sprite(picture, PLAN.x - 1, y + (LINE_HEIGHT - SPRITE) / 2);
            if picture == tileset.plate_gate() {
                scene.front_sprite(
                    tileset.plate(),
                    AFTER_PLATE_GATE,
                    y + (LINE_HEIGHT - SPRITE) / 2,
                );
            }
        }
    }

    fn draw(&self, game: &Snake, ui: &mut Interface, _: &Save) {
        let stage = &STAGES[game.picked];
        let [_, three] = stage.star_times();
        ui.title_bar(
            stage.name,
            format_args!("★★★ under {}", three.whole_seconds()),
        );
        ui.window(WINDOW);
        Map::new(stage.layout.grid, PLAN).draw_stage(stage, ui);
        let goal = format_args!("{},\nthen take the exit.", goal(stage));
        let y = WORDS.y + 2 + ui.paragraph(WORDS, Style::TEXT.colour(Colour::Accent), goal);
        ui.paragraph(
            Rect { y, ..WORDS },
            Style::TEXT.colour(Colour::Muted),
            stage.say,
        );
        for ((_, words), y) in lines(stage, game.options.skin) {
            let mut say = |words: fmt::Arguments| ui.text(PLAN.x + 17, y + 3, Style::TEXT, words);
            match (words, stage.length, stage.growth) {
                (Some(words), ..) => say(format_args!("{words}")),
                (_, Stage::LENGTH, growth) => {
                    say(format_args!("Each fruit makes you {growth} longer."))
                }
                (_, length, 1) => say(format_args!("You start {length} long.")),
                (_, length, growth) => say(format_args!(
                    "You start {length} long, and each fruit adds {growth}."
                )),
            };
        }
        ui.prompts("Ⓐ Play    Ⓑ Back");
    }

    fn cost(&self, _: &Snake, work: Work) -> Option<Cost> {
        matches!(work, Work::Stage).then_some(cost::STAGE_PREVIEW)
    }
}
