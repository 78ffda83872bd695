import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { expect } from "vitest";
import { elaka } from "../support/command.js";
import { folderWith } from "../support/scratch.js";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const input = (name: string) => here(`inputs/${name}`);
export const answer = (name: string) => readFileSync(here(`answers/${name}`), "utf8");

export const jsonLines = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A fresh copy of what release 1 stored. `run` gives the standard output of a command that must succeed in it. */
export function samples() {
  const folder = folderWith(unzipSync(readFileSync(here("stored.zip"))));
  const at = (name: string) => join(folder, name);
  function run(args: string[], lines: string[] = []) {
    const env = { ...process.env, ELAKA_CACHE: at("cache") };
    const { status, stdout, stderr } = elaka(args, { cwd: folder, input: lines.join("\n"), env });
    expect(status, stderr).toBe(0);
    return stdout;
  }
  return { at, run };
}
