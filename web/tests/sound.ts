// What reaches the speaker, recorded on the audio thread's own clock.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SAMPLE_RATE, Speaker } from "../page/speaker.ts";
import { inRepository } from "../tools/paths.ts";
import { newVisitor, PATIENCE_MS, SITE_FOLDER, Tab } from "./tab.ts";

const RECORDER = `registerProcessor("recorder", class extends AudioWorkletProcessor {
  process([[left]]) { this.port.postMessage(Array.from(left ?? Array(128).fill(0))); return true; }
});`;
const FRAME_SAMPLES = 304;

declare const recording: number[];

async function listen(isSecure = true): Promise<Tab> {
  const visitor = await newVisitor({ bypassCSP: true });
  await visitor.addInitScript(
    ({ recorder, isSecure }) => {
      Object.defineProperty(window, "isSecureContext", { value: isSecure });
      const samples: number[] = [];
      const { connect } = AudioNode.prototype;
      const recorderModule = URL.createObjectURL(new Blob([recorder], { type: "text/javascript" }));
      Object.assign(window, { recording: samples });
      Object.assign(AudioNode.prototype, {
        connect(this: AudioNode, to: AudioNode) {
          this.context.audioWorklet.addModule(recorderModule).then(() => {
            const node = new AudioWorkletNode(this.context, "recorder");
            node.port.onmessage = ({ data }) => samples.push(...data);
            for (const [from, next] of [
              [this, node],
              [node, to],
              [this, to],
            ]) {
              Reflect.apply(connect, from, [next]);
            }
            document.body.dataset.recorded = "";
          });
        },
      });
    },
    { recorder: RECORDER, isSecure },
  );
  const tab = await Tab.open("", visitor);
  await tab.page.locator("[data-recorded]").waitFor({ state: "attached" });
  return tab;
}

/** So many samples, from the first that is not silent. */
async function record(tab: Tab, length: number): Promise<number[]> {
  const enough = await tab.page.waitForFunction(
    (length) => {
      const start = recording.findIndex((sample) => sample !== 0);
      return (
        start >= 0 && recording.length >= start + length && recording.slice(start, start + length)
      );
    },
    length,
    { polling: 100, timeout: PATIENCE_MS },
  );
  return (await enough.jsonValue()) as number[];
}

const module = new WebAssembly.Module(readFileSync(join(SITE_FOLDER, "quadrille.wasm")));

/** The left side of what the speaker makes of one message, with nothing in between. */
function mix(sound: number[], length: number): Float32Array {
  const speaker = new Speaker(module);
  const left = new Float32Array(length);
  speaker.hear({ sound: Uint8Array.from(sound), framesOfTune: 0 });
  speaker.fill(left, new Float32Array(length));
  return left;
}

function loudness(samples: ArrayLike<number>): number {
  const power = Array.from(samples).reduce((sum, sample) => sum + sample ** 2, 0);
  return Math.sqrt(power / samples.length);
}

test("the tune plays from the first press on, without a gap, while no frame is played", async () => {
  const tab = await listen();
  await tab.wait(10);
  assert.equal(await tab.page.evaluate(() => recording.some((sample) => sample !== 0)), false);
  await tab.page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      document.body.dataset.sound = message.sound.join();
      postMessage.call(this, message);
    };
  });
  // B does nothing on the home screen, so there is only the tune.
  await tab.page.keyboard.press("z");
  await tab.wait(1);
  const heard = await record(tab, 2 * SAMPLE_RATE);
  assert.ok(loudness(heard) > 0.02);

  const sound = (await tab.page.getAttribute("body", "data-sound"))?.split(",").map(Number);
  const tune = mix(sound ?? [], 20 * FRAME_SAMPLES + heard.length);
  const isAt = (_: number, start: number) =>
    heard.every((sample, at) => sample === tune[start + at]);
  assert.ok(tune.some(isAt), "what was heard is not one unbroken stretch of the tune");
});

test("it also sounds where there is no audio thread", async () => {
  const tab = await listen(false);
  await tab.page.keyboard.press("z");
  await tab.wait(1);
  assert.ok((await record(tab, 1024)).some((sample) => Math.abs(sample) > 0.01));
});

test("every tune and every effect is mixed, and none clips", () => {
  const [silence, full] = [255, 10];
  const count = (sound: (number: number) => number[]) => {
    for (let number = 0; ; number++) {
      const samples = mix(sound(number), SAMPLE_RATE);
      if (loudness(samples) === 0) return number;
      assert.ok(samples.every((sample) => Math.abs(sample) <= 1));
    }
  };
  const named = (pattern: RegExp) =>
    readdirSync(inRepository("sfx"))
      .filter((file) => /\.(sfx|txt)$/.test(file))
      .flatMap((file) => readFileSync(inRepository(`sfx/${file}`), "utf8").match(pattern) ?? [])
      .length;
  assert.equal(
    count((tune) => [tune, full, full]),
    named(/^\w+ *\|/gm),
  );
  assert.equal(
    count((cue) => [silence, full, full, cue]),
    named(/^(effect|jingle|blast) /gm),
  );
});
