// Only one tab plays at a time. A tab that wants to asks the other to save and stop.
//
// The tabs talk through the storage that holds the save, so a tab that hears the
// answer also has the save that came before it.

import { readItem, watchItem, writeItem } from "../storage.ts";

/** A tab that has not answered by then has crashed or hangs. If it wakes, it writes nothing. */
const PATIENCE_MS = 3000;

const thisTab = crypto.getRandomValues(new Uint32Array(2)).join("-");

export function isAnotherTabPlaying(): boolean {
  return (readItem("playing-tab") ?? thisTab) !== thisTab;
}

export async function takeTurn(): Promise<void> {
  if (isAnotherTabPlaying()) {
    const listening = new AbortController();
    await new Promise<void>((resolve) => {
      watchItem("playing-tab", () => isAnotherTabPlaying() || resolve(), listening.signal);
      setTimeout(resolve, PATIENCE_MS);
      writeItem("waiting-tab", `${thisTab} ${Date.now()}`);
    });
    listening.abort();
  }
  writeItem("playing-tab", thisTab);
}

export function endTurn(): void {
  if (!isAnotherTabPlaying()) writeItem("playing-tab", undefined);
}

export function whenAnotherTabWantsToPlay(listener: () => void): void {
  watchItem("waiting-tab", listener);
  watchItem("playing-tab", () => isAnotherTabPlaying() && listener());
}
