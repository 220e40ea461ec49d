// Keeps the cartridge's save in the browser, in Base64, with those that loading has replaced.

import { readItem, writeItem } from "../storage.ts";
import { isAnotherTabPlaying } from "./tabs.ts";

/** Past this many, the oldest goes. */
export const MOST_REPLACED = 10;

export interface ReplacedSave {
  when: Date;
  bytes: Uint8Array<ArrayBuffer>;
}

export type Writing = "kept" | "refused" | "another tab has it";

function encode(bytes: Uint8Array): string {
  return btoa(Reflect.apply(String.fromCharCode, undefined, bytes));
}

/** Text that is not Base64 is handed on as it is, and the game asks before it erases that. */
function decode(text: string): Uint8Array<ArrayBuffer> {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    return new TextEncoder().encode(text);
  }
}

export class Store {
  /** What this tab last read or wrote. */
  private known: string | undefined;
  /** The lines of the replaced saves, while the browser stores nothing. */
  private unstoredReplaced: string[] | undefined;

  /** It is empty if there is none yet. */
  read(): Uint8Array {
    this.known = readItem("save");
    return decode(this.known ?? "");
  }

  hasChangedElsewhere(): boolean {
    const stored = readItem("save");
    // A save that the browser has cleared is written again.
    return stored !== undefined && stored !== this.known;
  }

  write(save: Uint8Array): Writing {
    if (isAnotherTabPlaying() || this.hasChangedElsewhere()) return "another tab has it";
    const text = encode(save);
    if (!writeItem("save", text)) return "refused";
    this.known = text;
    return "kept";
  }

  /** The latest comes first. */
  replacedSaves(): ReplacedSave[] {
    return this.replacedLines().map((line) => {
      const [time, text = ""] = line.split(" ");
      return { when: new Date(Number(time)), bytes: decode(text) };
    });
  }

  /** Returns false if there is no room, in which case the stored save must stay. */
  keepReplaced(save: Uint8Array, successor: Uint8Array): boolean {
    const [text, restored] = [encode(save), encode(successor)];
    const others = this.replacedLines().filter(
      (line) => ![text, restored].includes(line.split(" ")[1] ?? ""),
    );
    const lines = [`${Date.now()} ${text}`, ...others].slice(0, MOST_REPLACED);
    if (writeItem("replaced-saves", lines.join("\n"))) {
      this.unstoredReplaced = undefined;
      return true;
    }
    if (this.known !== undefined) return false;
    this.unstoredReplaced = lines;
    return true;
  }

  private replacedLines(): string[] {
    return this.unstoredReplaced ?? readItem("replaced-saves")?.split("\n") ?? [];
  }
}
