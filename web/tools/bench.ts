// What `./x bench web` prints. It fails if a figure is past its limit.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { BrowserContext } from "playwright-core";
import { FRAME_MS } from "../page/clock.ts";
import { instantiate, request } from "../page/module.ts";
import { launch } from "./chromium.ts";
import { inRepository } from "./paths.ts";
import { serve } from "./server.ts";
import { namedScript, play, stopDisplay } from "./stepping.ts";

const MOST_BYTES = 1_500_000;
const MOST_FRAME_MS = 1;
const LIVE_SECONDS = 10;

const site = inRepository("target/web-test");
const [browser, server] = await Promise.all([launch(), serve(site, 0)]);

async function open(context: BrowserContext) {
  const page = await context.newPage();
  await page.goto(server.address);
  await page.locator("#loading").waitFor({ state: "hidden" });
  return page;
}

/** Everything but the ROM, the notices and the icons, which come after play has begun. */
function downloadBytes(): number {
  const files = [
    "index.html",
    "manifest.json",
    "style.css",
    "page.js",
    "audio.js",
    "quadrille.wasm",
  ];
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);
}

/** From reading the buttons to the picture on the canvas, for each frame of every key script. */
async function frameTimes(): Promise<number[]> {
  const times = [];
  for (const file of readdirSync(inRepository("tests/scripts"))) {
    if (file.startsWith("link-")) continue;
    const context = await browser.newContext({ serviceWorkers: "block" });
    await stopDisplay(context);
    times.push(...(await play(await open(context), namedScript(file.replace(".keys", "")))));
    await context.close();
  }
  return times.sort((one, other) => one - other);
}

/** All that the page's main thread does, with the browser's layout and painting, in real time. */
async function liveFrameTime(): Promise<number> {
  const page = await open(await browser.newContext({ serviceWorkers: "block" }));
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const seconds = (name: string) => metrics.find((metric) => metric.name === name)?.value ?? NaN;
    return { busy: seconds("ThreadTime"), now: seconds("Timestamp") };
  };
  await page.keyboard.press("ArrowRight");
  await page.waitForTimeout(2000);
  const before = await read();
  await page.waitForTimeout(LIVE_SECONDS * 1000);
  const after = await read();
  return ((after.busy - before.busy) / (after.now - before.now)) * FRAME_MS;
}

function mixTime(): number {
  const wasm = instantiate(new WebAssembly.Module(readFileSync(join(site, "quadrille.wasm"))));
  const [firstTune, fullVolume, frames] = [0, 10, 10_000];
  request(wasm, Uint8Array.of(firstTune, fullVolume, fullVolume));
  wasm.hear();
  const start = performance.now();
  wasm.skip_frames(frames);
  return (performance.now() - start) / frames;
}

const [bytes, times, live] = [downloadBytes(), await frameTimes(), await liveFrameTime()];
const at = (share: number) => times[Math.floor(times.length * share)] ?? NaN;
console.log(`download before play, gzipped: ${(bytes / 1e6).toFixed(2)} MB`);
console.log(
  `a frame with its drawing, of ${times.length}: median ${at(0.5).toFixed(1)} ms, ` +
    `99th percentile ${at(0.99).toFixed(1)} ms`,
);
console.log(`the whole main thread on the home screen: mean ${live.toFixed(2)} ms a frame`);
console.log(`mixing a tune, on the audio thread: mean ${mixTime().toFixed(3)} ms a frame`);
server.close();
await browser.close();
if (!(bytes <= MOST_BYTES && at(0.5) <= MOST_FRAME_MS)) {
  console.error(`error: the limits are ${MOST_BYTES} bytes and ${MOST_FRAME_MS} ms`);
  process.exitCode = 1;
}
