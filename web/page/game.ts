// Runs the core while this tab has the turn, and keeps its save stored.

import type { Audio } from "./audio.ts";
import { Clock } from "./clock.ts";
import type { Codes } from "./codes.ts";
import type { Core } from "./core.ts";
import { isDialogOpen, openDialog, sentence, tell } from "./dialogs.ts";
import { showPicture, showText } from "./display.ts";
import { find } from "./dom.ts";
import type { Buttons } from "./input/buttons.ts";
import { readGamepads } from "./input/gamepads.ts";
import type { Store } from "./save/store.ts";
import { endTurn, takeTurn } from "./save/tabs.ts";

/** Far more than writing a whole save takes. */
const MOST_FRAMES_TO_SAVE = 2000;
/** By these screens, the player has left what a link opened. */
const AFTER_LINK = ["screen home", "screen menu"];

const elsewhere = find("elsewhere", HTMLDialogElement);

export class Game {
  isStorageRefused = false;
  private state: "stopped" | "starting" | "running" | "crashed" = "stopped";
  private starting: Promise<void> = Promise.resolve();
  private isOn = false;
  private clock = new Clock();
  private animation = 0;
  /** The link in the address, once it has been opened. A reload opens it again. */
  private openedLink = "";

  constructor(
    private readonly core: Core,
    private readonly store: Store,
    private readonly buttons: Buttons,
    private readonly audio: Audio,
    private readonly codes: Codes,
  ) {}

  start(): Promise<void> {
    if (this.state === "stopped" && !document.hidden) {
      this.state = "starting";
      this.starting = takeTurn().then(() => this.run());
    }
    return this.starting;
  }

  /** Pauses and saves, and leaves the turn to any other tab. */
  stop(): void {
    if (this.state !== "running") return;
    this.pause();
    this.halt("stopped");
  }

  /** Stops until the player asks to play here again. */
  giveWay(): void {
    if (this.state !== "running") return;
    this.stop();
    openDialog(elsewhere);
  }

  /** The core's memory can no longer be trusted, so nothing more is stored. */
  crash(): void {
    this.halt("crashed");
  }

  pause(): void {
    this.buttons.releaseAll();
    if (this.state !== "running") return;
    this.core.pause();
    this.finishSaving();
  }

  /** Opens the link in the page's address, unless that has been done. */
  openLink(): void {
    if (this.state !== "running" || location.hash === this.openedLink) return;
    if (this.core.isSaving()) this.finishSaving();
    this.openedLink = location.hash;
    const cause = location.hash && this.core.openLink(location.hash);
    if (!cause) return;
    this.dropLink();
    void tell("Bad link", `This link cannot be opened.\n${sentence(cause)}`);
  }

  /** Returns the cause if it cannot. */
  async replaceSave(save: Uint8Array): Promise<string | undefined> {
    // A phone hides the page while a file is being chosen.
    await this.start();
    this.pause();
    if (this.state !== "running") return "Another tab is playing.";
    if (!this.store.keepReplaced(this.core.save(), save)) {
      return "The browser has no room to keep the save that this would replace.";
    }
    this.dropLink();
    this.powerOn(save);
    this.storeSave();
    this.playFrame(0);
    return undefined;
  }

  private run(): void {
    this.state = "running";
    if (!this.isOn || this.store.hasChangedElsewhere()) {
      const stored = this.store.read();
      this.powerOn(stored);
      // This learns at once whether the browser will store anything.
      if (stored.length === 0) this.storeSave();
    }
    this.openLink();
    // The game ignores buttons that are down on its first frame.
    this.buttons.releaseAll();
    elsewhere.close();
    this.audio.start();
    this.clock = new Clock();
    this.animation = requestAnimationFrame((now) => this.animate(now));
    if (document.hidden) this.stop();
  }

  private halt(state: "stopped" | "crashed"): void {
    this.state = state;
    cancelAnimationFrame(this.animation);
    this.audio.stop();
    endTurn();
  }

  private powerOn(save: Uint8Array): void {
    this.core.powerOn(save);
    this.core.setStorageRefused(this.isStorageRefused);
    this.core.setToday(new Date());
    this.isOn = true;
    this.openedLink = "";
  }

  private animate(now: number): void {
    this.animation = requestAnimationFrame((next) => this.animate(next));
    // The page may stay open past midnight.
    this.core.setToday(new Date());
    if (!isDialogOpen()) readGamepads(this.buttons);
    for (let due = this.clock.framesDue(now); due > 0 && this.state === "running"; due--) {
      this.playFrame(this.buttons.nextFrame());
    }
    showPicture(this.core);
    if (this.core.takeNewText()) {
      showText(this.core);
      this.codes.show(this.core.code());
    }
  }

  private playFrame(buttons: number): void {
    for (const line of this.core.playFrame(buttons)) {
      if (line === "saved" && !this.storeSave()) continue;
      if (AFTER_LINK.includes(line) && this.openedLink === location.hash) this.dropLink();
      console.log(line);
    }
    this.audio.play(this.core.sound());
  }

  private finishSaving(): void {
    let frames = 0;
    do this.playFrame(0);
    while (this.core.isSaving() && ++frames < MOST_FRAMES_TO_SAVE);
  }

  private storeSave(): boolean {
    const writing = this.store.write(this.core.save());
    if (writing === "another tab has it") {
      // What the other tab stored is the save now, and this one starts again from it.
      this.isOn = false;
      this.halt("stopped");
      if (!document.hidden) openDialog(elsewhere);
      return false;
    }
    this.isStorageRefused = writing === "refused";
    this.core.setStorageRefused(this.isStorageRefused);
    return writing === "kept";
  }

  private dropLink(): void {
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
    this.openedLink = "";
  }
}
