// Joins the parts of the page, and switches on.

import { Audio } from "./audio.ts";
import { Codes } from "./codes.ts";
import { Core } from "./core.ts";
import { ask, listenToDialogs, openDialog, tell } from "./dialogs.ts";
import { setUpDisplay } from "./display.ts";
import { find, onClick, screen } from "./dom.ts";
import { Game } from "./game.ts";
import { Buttons } from "./input/buttons.ts";
import { Keyboard } from "./input/keyboard.ts";
import { setUpKeysDialog } from "./input/keys-dialog.ts";
import { listenToTouch, showPressed } from "./input/touch.ts";
import { setUpSaveDialog } from "./save/dialog.ts";
import { Store } from "./save/store.ts";
import { whenAnotherTabWantsToPlay } from "./save/tabs.ts";

/** It is not compiled as it streams in, which needs a header that not every host sends. */
async function download(): Promise<WebAssembly.Module> {
  const response = await fetch("quadrille.wasm");
  if (!response.ok) throw new Error(`quadrille.wasm: the server answered ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

async function offerReload(title: string, text: string): Promise<void> {
  await ask(title, text, ["Reload"]);
  location.reload();
}

function followTab(game: Game, buttons: Buttons): void {
  document.addEventListener("visibilitychange", () =>
    document.hidden ? game.stop() : game.start(),
  );
  addEventListener("pagehide", () => game.stop());
  addEventListener("pageshow", () => game.start());
  addEventListener("blur", () => buttons.releaseAll());
  addEventListener("hashchange", () => game.openLink());
  whenAnotherTabWantsToPlay(() => game.giveWay());
  find("elsewhere", HTMLDialogElement).addEventListener("close", () => game.start());
}

async function switchOn(): Promise<void> {
  const module = await download();
  const core = new Core(module);
  const audio = new Audio();
  const store = new Store();
  const buttons = new Buttons((down) => {
    showPressed(down);
    if (down !== 0) audio.notePress();
  });
  const game = new Game(core, store, buttons, audio, new Codes(core));

  // A finger allows sound only as it lifts.
  addEventListener("pointerup", () => audio.notePress());
  addEventListener("error", ({ error }) => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    game.crash();
    void offerReload("Something broke", `Your last save is safe.\n${core.replyText()}`);
  });
  setUpKeysDialog(new Keyboard(buttons));
  listenToTouch(buttons);
  setUpSaveDialog(core, game, store);
  listenToDialogs(() => game.pause());
  followTab(game, buttons);

  await audio.connect(module).catch((error) => void tell("No sound", String(error)));
  await game.start();
  find("loading", HTMLElement).hidden = true;
  // Browsers keep a site for offline use only if it came by HTTPS, and not in every private window.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

setUpDisplay();
onClick("open-about", () => openDialog(find("about-dialog", HTMLDialogElement)));
screen.focus();
switchOn().catch((error) => offerReload("Cannot start", String(error)));
