//! What is written during play: the status, a message, and the buttons.

use core::fmt::Display;

use quadrille_rules::Time;
use quadrille_rules::swap::{Advice, Puzzle};
use quadrille_rules::verdict::Verdict;

use super::layout::{Layout, USUAL_FLOOR};
use super::lessons;
use super::play::{Choice, Help, Play};
use crate::shell::{coach, verdict};
use crate::ui::{BOTTOM_BAR, Colour, HEIGHT, Interface, Rect, Style, WIDTH};

const METER: Rect = Rect::new(40, 21, 160, 9);
/// In front of the stage, or in the prompts' place if the board is too tall.
const MESSAGE: Rect = Rect::new(8, 124, 224, 19);
const TWO_LINES: Rect = Rect::new(8, BOTTOM_BAR.y - 32, 224, 30);
const LOW_MESSAGE: Rect = Rect::new(0, HEIGHT - 16, WIDTH, 16);

const PROMPTS: &str =
    "`primary` Move  `secondary` Undo  `next` Redo  `previous` Restart  `hint` Hint";
const CHOOSING_PROMPTS: &str = "◀▶ Choose a ball    Hold `primary` Skip lesson";

/// `time` is the ladder's.
pub(super) fn draw(play: &Play, time: Time, ui: &mut Interface) {
    let reason = play
        .explanation()
        .and_then(|explanation| explanation.words());
    let mut bad_news = |news: &dyn Display| draw_loss(play, time, reason, news, ui);
    match (play.help(), play.lesson()) {
        (Help::Told(advice @ Advice::GoBackTo(_)), _) => {
            bad_news(&verdict::words(advice.verdict()));
        }
        (Help::Reviewing(_), _) => bad_news(&format_args!(
            "✗ Move {} lost it.    `primary` Take it back",
            play.game().moves_made() + 1
        )),
        (_, None) if play.is_stuck() => {
            bad_news(&"No moves left.    `secondary` Undo    `hint` Hint");
        }
        _ => {
            draw_status(play, time, ui);
            draw_advice(play, ui);
        }
    }
}

/// What a hint or the coach has to say, or else the prompts alone.
fn draw_advice(play: &Play, ui: &mut Interface) {
    let (idea, news) = (play.choice.puzzle().idea, verdict::words(Verdict::Winnable));
    let is_one_line = |ui: &mut Interface| {
        ui.paragraph_height(MESSAGE.width - 8, Style::TEXT, idea) <= Style::TEXT.line_height()
    };
    let say = |colour, text: &dyn Display, ui: &mut Interface| {
        draw_message(play, colour, text, PROMPTS, ui)
    };
    match (play.help(), play.lesson()) {
        (Help::Told(_), _) if idea.is_empty() => {
            say(
                Colour::Good,
                &format_args!("{news} Move the sparkling ball."),
                ui,
            );
        }
        (Help::Told(_), _) => {
            say(
                Colour::Good,
                &format_args!("{news}    `primary` Move    `hint` Idea"),
                ui,
            );
        }
        (Help::Idea(_), _) if is_one_line(ui) => say(Colour::Ink, &idea, ui),
        // Enough wide letters take two lines.
        (Help::Idea(_), _) => coach::say(ui, coach::panel(HEIGHT), Colour::Ink, idea),
        _ if play.game().is_won() => say(Colour::Good, &"The sides have swapped!", ui),
        (_, Some(lesson)) => {
            let (colour, text, prompts) = match (play.explanation(), play.selected()) {
                (Some(loss), _) if loss.plays_on() => {
                    (Colour::Bad, lessons::ABOUT_TO_JAM, coach::PROMPTS)
                }
                (Some(loss), _) if loss.jam().is_some() => {
                    (Colour::Bad, lessons::JAMMED, coach::PROMPTS)
                }
                (None, None) => (Colour::Ink, lesson.text, CHOOSING_PROMPTS),
                _ => (Colour::Ink, lesson.text, coach::PROMPTS),
            };
            coach::say(ui, coach::panel(USUAL_FLOOR), colour, text);
            ui.prompts(prompts);
        }
        _ => ui.prompts(PROMPTS),
    }
}

/// The `news` of a loss, under its `reason`. Over a tall board, that takes the status bar's place.
fn draw_loss(
    play: &Play,
    time: Time,
    reason: Option<&str>,
    news: &dyn Display,
    ui: &mut Interface,
) {
    let (style, middle) = (Style::TEXT.centred(), WIDTH / 2);
    match reason {
        Some(reason) if !has_room(play) => {
            ui.status_bar();
            ui.text(middle, 3, style.colour(Colour::OnBar), reason);
        }
        _ => draw_status(play, time, ui),
    }
    match reason {
        Some(reason) if has_room(play) => {
            ui.window(TWO_LINES);
            ui.text(middle, TWO_LINES.y + 5, style, reason);
            ui.text(middle, TWO_LINES.y + 16, style.colour(Colour::Bad), news);
            ui.prompts(prompts_of_loss(play));
        }
        _ => draw_message(play, Colour::Bad, news, prompts_of_loss(play), ui),
    }
}

fn prompts_of_loss(play: &Play) -> &'static str {
    match play.help() {
        Help::Reviewing(_) => "`next` Redo    `previous` Restart    `hint` Hint",
        _ => "`secondary` Undo    `previous` Restart    `hint` Hint",
    }
}

/// Whether the board leaves room for both a message and the prompts.
fn has_room(play: &Play) -> bool {
    Layout::of(play.game().board()).floor <= USUAL_FLOOR
}

/// Draws a message, and the prompts if there is room for them too.
pub(super) fn draw_message(
    play: &Play,
    colour: Colour,
    text: &dyn Display,
    prompts: &str,
    ui: &mut Interface,
) {
    let has_room = has_room(play);
    let panel = if has_room { MESSAGE } else { LOW_MESSAGE };
    let (style, y) = (Style::TEXT.colour(colour), panel.y + (panel.height - 9) / 2);
    ui.window(panel);
    ui.text(panel.centre_x(), y, style.centred(), text);
    if has_room {
        ui.prompts(prompts);
    }
}

pub(super) fn draw_board_status(puzzle: &Puzzle, made: usize, ui: &mut Interface) {
    ui.title_bar("", format_args!("Move {made}   Par {}", puzzle.par));
    ui.text(6, 4, Style::TEXT.colour(Colour::OnBar), puzzle.name);
}

fn draw_status(play: &Play, time: Time, ui: &mut Interface) {
    let (puzzle, made) = (play.choice.puzzle(), play.game().moves_made());
    let (name, par) = (puzzle.name, puzzle.par);
    match play.choice {
        Choice::Board(_) => return draw_board_status(puzzle, made, ui),
        Choice::Tutorial(step) => ui.title_bar(
            "Tutorial",
            format_args!("Lesson {} of {}", step + 1, lessons::STEPS),
        ),
        Choice::Rung(rung) => ui.title_bar(
            format_args!("Rung {}", rung + 1),
            format_args!("◷ {}   Move {made} of {par}", time.whole_seconds()),
        ),
        Choice::Row(_) => {
            let star = if play.is_assisted() { "" } else { "★  " };
            ui.title_bar(
                format_args!("Swap {name}"),
                format_args!("{star}Move {made} of {par}"),
            );
        }
    }
    // Every win of a row is as long as its par, so the moves made are its progress.
    let groove = METER.inset(2, 2);
    let width = groove.width * made as i32 / i32::from(par);
    ui.rounded(METER, Colour::Edge);
    ui.fill(METER.inset(1, 1), Colour::Paper);
    let colour = if play.explanation().is_some() {
        Colour::Bad
    } else {
        Colour::Good
    };
    ui.fill(Rect { width, ..groove }, colour);
}
