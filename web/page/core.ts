// The WebAssembly module's functions, with text and bytes in place of its buffer.

import { type Exports, instantiate, reply, request } from "./module.ts";

export const WIDTH = 240;
export const HEIGHT = 160;
const SAVE_BYTES = 32 * 1024;

/** What a code on the screen stands for, and the end of its link unless the game is asking for it. */
export interface CodeOnScreen {
  noun: string;
  link: string | undefined;
  /** A few lines about how its game went, if that is over. */
  result: string;
}

/** Which save to take from a file that holds two. */
export const Side = { Either: 0, Sram: 1, Flash: 2 } as const;

export type SaveFileReading =
  | { outcome: "read"; save: Uint8Array; warnings: string }
  | { outcome: "two saves" | "refused"; cause: string };

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Core {
  private readonly wasm: Exports;

  constructor(module: WebAssembly.Module) {
    this.wasm = instantiate(module);
  }

  /** The last reply. After a panic, it is the message. */
  replyText(): string {
    return decoder.decode(reply(this.wasm));
  }

  powerOn(save: Uint8Array): void {
    request(this.wasm, save);
    this.wasm.power_on();
  }

  setToday(now: Date): void {
    this.wasm.set_today(now.getFullYear(), now.getMonth() + 1, now.getDate());
  }

  /** Returns the frame's lines of the trace. */
  playFrame(buttons: number): string[] {
    this.wasm.play_frame(buttons);
    return this.wasm.buffer_length() === 0 ? [] : this.replyText().split("\n");
  }

  /** The picture, unless it is the same as last time. */
  draw(): ImageData | undefined {
    const start = this.wasm.draw();
    if (start === 0) return undefined;
    const pixels = new Uint8ClampedArray(this.wasm.memory.buffer, start, WIDTH * HEIGHT * 4);
    return new ImageData(pixels, WIDTH);
  }

  sound(): Uint8Array {
    this.wasm.read_sound();
    return reply(this.wasm);
  }

  pause(): void {
    this.wasm.pause();
  }

  isSaving(): boolean {
    return this.wasm.is_saving() !== 0;
  }

  save(): Uint8Array<ArrayBuffer> {
    this.wasm.read_save();
    return reply(this.wasm);
  }

  setStorageRefused(isRefused: boolean): void {
    this.wasm.set_storage_refused(isRefused);
  }

  takeNewText(): boolean {
    return this.wasm.take_new_text() !== 0;
  }

  text(part: "all" | "highlighted"): string {
    this.wasm.read_text(part === "highlighted");
    return this.replyText();
  }

  code(): CodeOnScreen | undefined {
    this.wasm.read_code();
    const [noun, link, ...result] = this.replyText().split("\n");
    return noun ? { noun, link, result: result.join("\n") } : undefined;
  }

  /** Returns the cause if the link is refused. */
  openLink(link: string): string | undefined {
    request(this.wasm, encoder.encode(link));
    this.wasm.open_link();
    return this.replyText() || undefined;
  }

  /** Returns the cause if the code is refused. */
  enterCode(text: string): string | undefined {
    request(this.wasm, encoder.encode(text));
    this.wasm.enter_code();
    return this.replyText() || undefined;
  }

  largestSaveFile(): number {
    return this.wasm.largest_save_file();
  }

  readSaveFile(file: Uint8Array, side: number): SaveFileReading {
    request(this.wasm, file);
    const status = this.wasm.read_save_file(side);
    if (status !== 0) {
      return { outcome: status === 1 ? "two saves" : "refused", cause: this.replyText() };
    }
    const bytes = reply(this.wasm);
    const warnings = decoder.decode(bytes.subarray(SAVE_BYTES));
    return { outcome: "read", save: bytes.slice(0, SAVE_BYTES), warnings };
  }
}
