//! A day's result as a QR code.

use heapless::String;
use quadrille_rules::web_link::WebLink;

use super::Medley;
use super::days::DAY;
use crate::cost;
use crate::save::Save;
use crate::shell::{CodeOnScreen, Context, Go, Page, Site};
use crate::ui::qr::{self, Qr};
use crate::ui::{Colour, Interface, Label, Scene, Style, art, label};

/// The result's three lines, and a link.
const LONGEST: usize = 64 + Site::LONGEST + "\n#day=2027-01-31".len();
const MARKS_Y: i32 = 58;

pub(crate) struct SharePage {
    qr: Option<Qr>,
}

impl SharePage {
    pub const fn new() -> Self {
        Self { qr: None }
    }
}

fn message(medley: &Medley, cx: &Context) -> Option<String<LONGEST>> {
    let day = medley.attempt.code.day()?;
    let (result_lines, date): (_, Label) = (medley.result_lines(day), label(day));
    let (key, code) = (DAY.key, &*date);
    Some(match cx.platform.site.address() {
        Some(address) => label(format_args!(
            "{result_lines}\n{address}{}",
            WebLink { key, code }
        )),
        None => label(result_lines),
    })
}

impl Page<Medley> for SharePage {
    fn enter(&mut self, _: &mut Medley, _: &mut Context) {
        self.qr = None;
    }

    fn code(&self, medley: &Medley) -> Option<CodeOnScreen> {
        medley.shown_code()
    }

    fn update(&mut self, medley: &mut Medley, cx: &mut Context) -> Go<Medley> {
        if cx.closes_page() {
            return Go::Back;
        }
        match &mut self.qr {
            Some(qr) => cx.make_qr(qr),
            None => {
                _ = cx.run_once(cost::QR_CODE, |cx| {
                    self.qr = message(medley, cx).and_then(|text| Qr::start(&text, ""));
                });
            }
        }
        Go::Nowhere
    }

    fn stage(&mut self, medley: &mut Medley, scene: &mut Scene) {
        scene.backdrop(art::BACKDROP_HOME, 0, 0);
        let marks = medley
            .attempt
            .code
            .day()
            .into_iter()
            .flat_map(|day| medley.marks(day));
        for (mark, x) in marks.zip((qr::PANEL.x + 7..).step_by(17)) {
            scene.front_sprite(art::MEDAL.frame(mark as usize), x, MARKS_Y);
        }
    }

    fn draw(&self, medley: &Medley, ui: &mut Interface, _: &Save) {
        qr::draw_page(self.qr.as_ref(), "\nⒷ Back", ui);
        let x = qr::PANEL.x + 7;
        ui.text(x, 28, Style::TEXT, medley.attempt.code);
        ui.text(x, 42, Style::TEXT.colour(Colour::Good), medley.run.clock());
    }
}
