// Turns frames' messages into samples, on whichever thread plays them.

import { type Exports, instantiate, request } from "./module.ts";

export const SAMPLE_RATE = 18_157;
export const PROCESSOR = "speaker";
/** Catching up further than two minutes would hold the first note back. */
const MOST_FRAMES_TO_SKIP = 7200;

export interface SoundMessage {
  sound: Uint8Array;
  /** How long its tune has been on, which the mascots dance to even before it is heard. */
  framesOfTune: number;
}

export class Speaker {
  private readonly wasm: Exports;
  private readonly frameSamples: number;
  private last: SoundMessage | undefined;
  /** The left side of the frame in play, then the right. */
  private frame: Float32Array | undefined;
  private samplesPlayed: number;

  constructor(module: WebAssembly.Module) {
    this.wasm = instantiate(module);
    this.frameSamples = this.samplesPlayed = this.wasm.frame_samples();
  }

  hear(message: SoundMessage): void {
    this.last = message;
    request(this.wasm, message.sound);
    this.wasm.hear();
  }

  fill(left: Float32Array, right: Float32Array): void {
    if (!this.last) return;
    if (!this.frame) {
      const frames = Math.min(this.last.framesOfTune, MOST_FRAMES_TO_SKIP);
      this.wasm.skip_frames(frames);
    }
    for (let at = 0; at < left.length; at++, this.samplesPlayed++) {
      if (!this.frame || this.samplesPlayed === this.frameSamples) {
        this.frame = this.mix();
        this.samplesPlayed = 0;
      }
      left[at] = this.frame[this.samplesPlayed] ?? 0;
      right[at] = this.frame[this.frameSamples + this.samplesPlayed] ?? 0;
    }
  }

  private mix(): Float32Array {
    const start = this.wasm.mix_frame();
    return new Float32Array(this.wasm.memory.buffer, start, 2 * this.frameSamples).slice();
  }
}
