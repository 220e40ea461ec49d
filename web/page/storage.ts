// The browser's local storage, which may refuse any call. It is used rather than
// IndexedDB because a write is over before a closing tab is gone.

/** Every release and every path of a host uses the same names. */
const PREFIX = "quadrille.";

export type Item = "save" | "replaced-saves" | "keys" | "playing-tab" | "waiting-tab";

export function readItem(item: Item): string | undefined {
  try {
    return localStorage.getItem(PREFIX + item) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Removes the item if there is no `text`. Returns whether the browser allowed it. */
export function writeItem(item: Item, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + item);
    else localStorage.setItem(PREFIX + item, text);
    return true;
  } catch {
    return false;
  }
}

/** Calls `listener` when another tab changes the item, until `signal` is aborted. */
export function watchItem(item: Item, listener: () => void, signal?: AbortSignal): void {
  addEventListener(
    "storage",
    ({ key }) => key === PREFIX + item && listener(),
    signal && { signal },
  );
}
