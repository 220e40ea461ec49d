// Starts the Chromium that is installed, for the tests and the bench.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The same as `./x` looks for. */
const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export function launchOptions(): Parameters<typeof chromium.launch>[0] {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on the PATH: set CHROMIUM to its place");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

export function launch(): Promise<Browser> {
  return chromium.launch(launchOptions());
}
