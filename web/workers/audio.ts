// The audio thread's script.

import { PROCESSOR, Speaker } from "../page/speaker.ts";

registerProcessor(
  PROCESSOR,
  class extends AudioWorkletProcessor {
    private readonly speaker: Speaker;

    constructor(options: { processorOptions: WebAssembly.Module[] }) {
      super();
      this.speaker = new Speaker(options.processorOptions[0] as WebAssembly.Module);
      this.port.onmessage = (event) => this.speaker.hear(event.data);
    }

    process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
      const [left, right] = outputs[0] ?? [];
      if (left && right) this.speaker.fill(left, right);
      return true;
    }
  },
);
