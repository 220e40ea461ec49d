// Which key is which button, and the keys' presses.

import { isDialogOpen } from "../dialogs.ts";
import { readItem, writeItem } from "../storage.ts";
import { BUTTONS, type Button, type Buttons, bit } from "./buttons.ts";

export type Keys = Record<Button, string>;

/** mGBA's. */
export const DEFAULT_KEYS: Keys = {
  Up: "ArrowUp",
  Down: "ArrowDown",
  Left: "ArrowLeft",
  Right: "ArrowRight",
  A: "X",
  B: "Z",
  L: "A",
  R: "S",
  Start: "Enter",
  Select: "Backspace",
};

/** A letter is known by what is printed on it, or by its place if that is not a Latin one. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return code.replace(/^Key/, "") || key;
}

export function nameOf(key: string): string {
  return key.replace(/^(Arrow|Digit)/, "").replace(/(?<=[a-z])(?=[A-Z0-9])/g, " ");
}

function storedKeys(): Keys {
  const stored = readItem("keys")?.split(" ") ?? [];
  if (new Set(stored).size !== BUTTONS.length) return DEFAULT_KEYS;
  return Object.fromEntries(BUTTONS.map((button, index) => [button, stored[index]])) as Keys;
}

/** Whether the key is for the part of the page that has the focus. */
function isForPage(event: KeyboardEvent): boolean {
  const { target } = event;
  if (isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (target instanceof HTMLInputElement) return true;
  return target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
}

export class Keyboard {
  keys = storedKeys();

  constructor(buttons: Buttons) {
    addEventListener("keydown", (event) => {
      const button = BUTTONS.find((button) => this.keys[button] === keyOf(event));
      if (!button || isForPage(event)) return;
      event.preventDefault();
      // A key that closed a dialog may still be down.
      if (!event.repeat) buttons.set(`key ${event.code}`, bit(button));
    });
    addEventListener("keyup", (event) => buttons.set(`key ${event.code}`, 0));
  }

  /** The button that had `key` takes the one that this frees, so none is ever left without. */
  bind(button: Button, key: string): void {
    const holder = BUTTONS.find((other) => this.keys[other] === key) ?? button;
    this.setKeys({ ...this.keys, [holder]: this.keys[button], [button]: key });
  }

  setKeys(keys: Keys): void {
    this.keys = keys;
    writeItem("keys", BUTTONS.map((button) => keys[button]).join(" "));
  }
}
