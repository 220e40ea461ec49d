// Shows the keys, on the console's buttons and in a list where they can be changed.

import { openDialog } from "../dialogs.ts";
import { find, newButton, onClick } from "../dom.ts";
import type { Button } from "./buttons.ts";
import { DEFAULT_KEYS, type Keyboard, keyOf, nameOf } from "./keyboard.ts";

/** They move about the page, or belong to the browser's shortcuts. */
const RESERVED = ["Tab", "Escape", "Control", "Alt", "AltGraph", "Meta"];

export function setUpKeysDialog(keyboard: Keyboard): void {
  const dialog = find("keys-dialog", HTMLDialogElement);
  let listeningFor: Button | undefined;

  const rows = (Object.keys(DEFAULT_KEYS) as Button[]).map((button) => {
    const row = document.createElement("li");
    const change = newButton("", () => listenFor(button));
    change.addEventListener("blur", () => listenFor(undefined));
    row.append(button, change);
    find("keys-list", HTMLElement).append(row);
    return { button, change };
  });

  function listenFor(wanted: Button | undefined): void {
    listeningFor = wanted;
    for (const { button, change } of rows) {
      const name = nameOf(keyboard.keys[button]);
      change.textContent = button === wanted ? "Press a key" : name;
      change.ariaLabel = `${button} button: ${change.textContent}`;
      change.classList.toggle("listening", button === wanted);
      const caption = document.querySelector(`[data-button="${button}"] kbd`);
      if (caption) caption.textContent = keyboard.keys[button] === `Arrow${button}` ? "" : name;
    }
  }

  dialog.addEventListener("keydown", (event) => {
    if (!listeningFor || event.key === "Tab") return;
    event.preventDefault();
    if (event.repeat) return;
    if (!RESERVED.includes(event.key)) keyboard.bind(listeningFor, keyOf(event));
    listenFor(undefined);
  });
  onClick("reset-keys", () => {
    keyboard.setKeys(DEFAULT_KEYS);
    listenFor(undefined);
  });
  onClick("open-keys", () => openDialog(dialog));
  listenFor(undefined);
}
