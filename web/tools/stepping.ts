// Plays the page frame by frame, so that nothing depends on how busy the machine is.

import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "playwright-core";
import { FRAME_MS } from "../page/clock.ts";
import { inRepository } from "./paths.ts";

/** The ROM spends these before its first frame, and the page does not. */
const START_UP_FRAMES = 26;

const KEYS: Record<string, { key: string; code: string }> = {
  A: { key: "x", code: "KeyX" },
  B: { key: "z", code: "KeyZ" },
  L: { key: "a", code: "KeyA" },
  R: { key: "s", code: "KeyS" },
  SELECT: { key: "Backspace", code: "Backspace" },
  START: { key: "Enter", code: "Enter" },
  UP: { key: "ArrowUp", code: "ArrowUp" },
  DOWN: { key: "ArrowDown", code: "ArrowDown" },
  LEFT: { key: "ArrowLeft", code: "ArrowLeft" },
  RIGHT: { key: "ArrowRight", code: "ArrowRight" },
};

declare global {
  /** Moves the display's time on, and runs what was waiting for it. */
  function refreshDisplay(milliseconds: number): void;
}

/** The names of the buttons that are held on each frame. */
export type Presses = string[][];

export function parseScript(text: string): Presses {
  return text.split("\n").flatMap((line) => {
    const [count, buttons] = line.replace(/#.*/, "").trim().split(/\s+/);
    return Array<string[]>(Number(count)).fill(buttons?.split("+") ?? []);
  });
}

/** A script of tests/scripts, from the page's first frame on. */
export function namedScript(name: string): Presses {
  const text = readFileSync(inRepository(`tests/scripts/${name}.keys`), "utf8");
  return parseScript(text).slice(START_UP_FRAMES);
}

/** Gives the pages of `context` a display that refreshes only when it is told to. */
export async function stopDisplay(context: BrowserContext): Promise<void> {
  // The compiler wraps named functions in this, and Playwright sends them without it.
  await context.addInitScript("globalThis.__name = (named) => named");
  await context.addInitScript(() => {
    const waiting = new Map<number, FrameRequestCallback>();
    let [now, requests] = [0, 0];
    window.requestAnimationFrame = (callback) => {
      waiting.set(++requests, callback);
      return requests;
    };
    window.cancelAnimationFrame = (request) => waiting.delete(request);
    window.refreshDisplay = (milliseconds) => {
      now += milliseconds;
      const due = [...waiting.values()];
      waiting.clear();
      for (const callback of due) callback(now);
    };
  });
}

/** Plays `presses` on the keyboard and lets go. Returns the milliseconds that each frame took. */
export function play(page: Page, presses: Presses): Promise<number[]> {
  return page.evaluate(
    ({ presses, keys, frame }) => {
      let held: string[] = [];
      const hold = (buttons: string[]) => {
        for (const [button, key] of Object.entries(keys)) {
          if (held.includes(button) === buttons.includes(button)) continue;
          const type = held.includes(button) ? "keyup" : "keydown";
          document.activeElement?.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true }));
        }
        held = buttons;
      };
      const times = presses.map((buttons) => {
        hold(buttons);
        const start = performance.now();
        refreshDisplay(frame);
        return performance.now() - start;
      });
      hold([]);
      return times;
    },
    { presses, keys: KEYS, frame: FRAME_MS },
  );
}
