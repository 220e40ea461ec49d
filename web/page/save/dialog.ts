// Downloading the save, loading another, and having a replaced one back.

import { type Core, Side } from "../core.ts";
import { ask, openDialog, tell } from "../dialogs.ts";
import { find, newButton, onClick } from "../dom.ts";
import type { Game } from "../game.ts";
import { MOST_REPLACED, type ReplacedSave, type Store } from "./store.ts";

const REFUSED = "Not loaded";
const CANCEL = "Keep my save";

function download(bytes: Uint8Array<ArrayBuffer>, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Some browsers ask before they start.
  setTimeout(() => URL.revokeObjectURL(link.href), 10 * 60_000);
}

/** Returns the save and what to say about it, unless the file is refused or the player gives up. */
async function readFile(core: Core, file: File) {
  const refuse = async (cause: string) => {
    await tell(REFUSED, `${file.name}\n${cause}.\nYour save is as it was.`);
    return undefined;
  };
  if (file.size > core.largestSaveFile()) {
    const limit = core.largestSaveFile() >> 20;
    return refuse(`This file is too large for a save: it is over ${limit} MiB`);
  }
  const contents = await file.arrayBuffer().catch(() => undefined);
  if (!contents) return refuse("This file cannot be read");
  let reading = core.readSaveFile(new Uint8Array(contents), Side.Either);
  if (reading.outcome === "two saves") {
    const [sram, flash] = ["The SRAM save", "The flash save"];
    const side = await ask("Which save?", `${reading.cause}.`, [CANCEL, sram, flash]);
    if (side !== sram && side !== flash) return undefined;
    reading = core.readSaveFile(new Uint8Array(contents), side === sram ? Side.Sram : Side.Flash);
  }
  return reading.outcome === "read" ? reading : refuse(reading.cause);
}

export function setUpSaveDialog(core: Core, game: Game, store: Store): void {
  const dialog = find("save-dialog", HTMLDialogElement);
  const picker = find("save-file", HTMLInputElement);

  async function replaceWith(save: Uint8Array, about: string, yes: string): Promise<void> {
    const isFull = store.replacedSaves().length >= MOST_REPLACED;
    const text = [
      about,
      "It will take the place of your save, which you can have back from the Save button.",
      ...(isFull ? [`Only the last ${MOST_REPLACED} replaced saves are kept.`] : []),
    ];
    if ((await ask("Replace your save?", text.join("\n"), [CANCEL, yes])) !== yes) return;
    const cause = await game.replaceSave(save);
    if (cause) await tell(REFUSED, `${cause} Your save is as it was.`);
    else dialog.close();
  }

  function row({ when, bytes }: ReplacedSave): HTMLElement {
    const date = when.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const item = document.createElement("li");
    const about = `This is the save that was replaced on ${date}.`;
    const restore = newButton("Restore", () => replaceWith(bytes, about, "Restore it"));
    restore.ariaLabel = `Restore the save that was replaced on ${date}`;
    item.append(date, restore);
    return item;
  }

  onClick("open-save", () => {
    const rows = store.replacedSaves().map(row);
    find("replaced-list", HTMLElement).replaceChildren(...rows);
    find("replaced", HTMLElement).hidden = rows.length === 0;
    find("save-kept", HTMLElement).hidden = game.isStorageRefused;
    find("save-refused", HTMLElement).hidden = !game.isStorageRefused;
    openDialog(dialog);
  });
  onClick("download-save", () => download(core.save(), "quadrille.sav"));
  onClick("load-save", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const reading = await readFile(core, file);
    // Or choosing the same file again would be no change.
    picker.value = "";
    if (!reading) return;
    const warnings = reading.warnings.split("\n").filter(Boolean);
    const about = [file.name, ...warnings.map((warning) => `${warning}.`)].join("\n");
    await replaceWith(reading.save, about, "Load it");
  });
}
