// The ROM in its emulator, and the desktop tool, as `./x test-web` has built them.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { inRepository } from "../tools/paths.ts";

export const scratch = mkdtempSync(join(tmpdir(), "quadrille-"));
after(() => rmSync(scratch, { recursive: true }));

function run(program: string, args: string[], input: string | Buffer): Buffer {
  return execFileSync(inRepository(`target/debug/${program}`), args, { input, stdio: "pipe" });
}

export function quadrille(args: string, input: string | Buffer = ""): Buffer {
  return run("quadrille", args.split(" "), input);
}

export function levelCode(level: string): string {
  return quadrille("level encode -", level).toString().trim();
}

export function fixture(path: string): Buffer {
  return readFileSync(inRepository(`tests/fixtures/${path}`));
}

interface Start {
  save?: Buffer;
  site?: string;
  /** The lines of the script that is called `-`. */
  keys?: string;
  scale?: number;
}

/** Plays key scripts on the ROM. The screenshot lasts until the next call. */
export function playOnRom(scripts: string[], { save, site, keys = "", scale = 1 }: Start = {}) {
  const [sav, shot] = [join(scratch, "rom.sav"), join(scratch, "rom.png")];
  const args = [...scripts, "--write-sav", sav, "--shot", shot, "--scale", `${scale}`];
  if (save) {
    writeFileSync(sav, save);
    args.push("--sav", sav);
  }
  if (site) args.push("--site", site);
  const report = run("emulate", args, keys).toString();
  const trace = [...report.matchAll(/^ *\d+ {2}(.*)$/gm)].map((line) => line[1]);
  return { trace, shot, save: readFileSync(sav), hadLateFrame: /^late:/m.test(report) };
}
