//! Stands between the shell and the run, and lends the games to the run.

use super::Medley;
use crate::cost::Cost;
use crate::games::Games;
use crate::modes::{Mode, ModeInfo};
use crate::save::Save;
use crate::shell::{
    CodeKind, CodeOnScreen, Context, Data, Exit, Game, Screen, Shell, Showing, Work,
};
use crate::ui::{Interface, Scene, Tune, art};

pub(crate) struct MedleyMode {
    pub(super) shell: Shell<Medley>,
}

impl MedleyMode {
    pub const INFO: &ModeInfo = &ModeInfo {
        title: Medley::INFO.title,
        icon: art::ICON_MEDLEY,
        about: "A run through all four games, for every day.",
        needs_cable: false,
        codes: Medley::CODES,
    };
    pub const DATA: Data = Data {
        title: Medley::INFO.title,
        contents: "Its stamps, best times and unfinished run.",
        region: Medley::INFO.region,
    };
    #[cfg(test)]
    pub const TOUR: &[crate::testing::Stop] = Medley::TOUR;

    pub const fn new() -> Self {
        Self {
            shell: Shell::new(Medley::new()),
        }
    }
}

impl Mode for MedleyMode {
    fn name(&self) -> &'static str {
        match self.shell.showing() {
            Showing::Play => self.shell.game.run.name(),
            _ => self.shell.name(),
        }
    }

    fn is_menu(&self) -> bool {
        self.shell.is_menu()
    }

    fn tune(&self) -> Option<Tune> {
        Some(Medley::INFO.tune)
    }

    fn enter(&mut self, _: &mut Games, cx: &mut Context) {
        self.shell.open_menu(cx);
    }

    fn interrupt(&mut self, games: &mut Games, cx: &mut Context) {
        self.shell.interrupt(cx);
        self.shell.game.save_round(games, cx);
    }

    fn code(&self) -> Option<CodeOnScreen> {
        self.shell.code()
    }

    fn take_code(&mut self, kind: &CodeKind, code: &str, cx: &mut Context) {
        self.shell.take_code(kind, code, cx);
    }

    fn leave(&mut self, _: &mut Context) {
        *self = Self::new();
    }

    fn update(&mut self, games: &mut Games, cx: &mut Context) -> Option<Exit> {
        let before = self.shell.showing();
        let exit = self.shell.update(cx);
        if [before, self.shell.showing()] == [Showing::Play; 2] {
            self.shell.game.play(games, cx);
        }
        self.shell.game.save_round(games, cx);
        exit
    }

    fn stage(&mut self, games: &mut Games, scene: &mut Scene) {
        let showing = self.shell.showing();
        if showing != Showing::Elsewhere {
            self.shell.game.run.stage(games, scene);
        }
        if showing == Showing::Bar {
            scene.drop_front_sprites();
        }
        self.shell.stage(scene);
    }

    fn draw(&self, games: &Games, ui: &mut Interface, save: &Save) {
        let run = &self.shell.game.run;
        match self.shell.showing() {
            Showing::Play => run.draw(games, ui),
            Showing::Bar => ui.only_top_bar(|ui| run.draw(games, ui)),
            Showing::Board | Showing::Elsewhere => {}
        }
        self.shell.draw(ui, save);
    }

    fn cost(&self, games: &Games, work: Work) -> Option<Cost> {
        match (self.shell.showing(), work) {
            (Showing::Elsewhere, _) => self.shell.cost(work),
            (Showing::Play, _) | (_, Work::Stage) => self.shell.game.run.cost(games, work),
            _ => None,
        }
    }
}
