// Sends each frame's sound to the speaker, from the first press on.

import { PROCESSOR, SAMPLE_RATE, type SoundMessage, Speaker } from "./speaker.ts";

type Send = (message: SoundMessage) => void;

async function connect(context: AudioContext, module: WebAssembly.Module): Promise<Send> {
  if (isSecureContext) {
    await context.audioWorklet.addModule("audio.js");
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: [module] };
    const node = new AudioWorkletNode(context, PROCESSOR, options);
    node.connect(context.destination);
    return (message) => node.port.postMessage(message);
  }
  // Browsers give no audio thread to a page that came by plain HTTP.
  const speaker = new Speaker(module);
  const node = context.createScriptProcessor(1024, 0, 2);
  node.onaudioprocess = ({ outputBuffer }) =>
    speaker.fill(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
  node.connect(context.destination);
  return (message) => speaker.hear(message);
}

export class Audio {
  private readonly context = new AudioContext({ sampleRate: SAMPLE_RATE });
  private send: Send | undefined;
  private hasBeenPressed = false;
  private isStopped = false;
  private tune: number | undefined;
  private framesOfTune = 0;

  /** It gets ready at once, so that the first press is heard. */
  async connect(module: WebAssembly.Module): Promise<void> {
    this.send = await connect(this.context, module);
  }

  /** A browser allows sound only in answer to a press, and may take it away again. */
  notePress(): void {
    this.hasBeenPressed = true;
    if (!this.isStopped && this.context.state !== "running") void this.context.resume();
  }

  play(sound: Uint8Array): void {
    this.framesOfTune = sound[0] === this.tune ? this.framesOfTune + 1 : 0;
    this.tune = sound[0];
    if (this.hasBeenPressed) this.send?.({ sound, framesOfTune: this.framesOfTune });
  }

  stop(): void {
    this.isStopped = true;
    void this.context.suspend();
  }

  start(): void {
    this.isStopped = false;
    if (this.hasBeenPressed) void this.context.resume();
  }
}
