/** `elaka symmetrize`: two directions' files of links in, one line of links for each pair out. */
import { formatLinks } from "../align/pharaoh.js";
import { type Heuristic, symmetrize } from "../align/symmetrize.js";
import { ElakaError } from "../core/errors.js";
import type { ReadOptions } from "../core/read.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../core/write.js";
import { checkSameLength, readLinks } from "./link-files.js";

export interface SymmetrizeOptions extends ReadOptions, WriteOptions {
  forward: string;
  /** Needed by every heuristic but `invert`. */
  reverse?: string;
  heuristic: Heuristic;
  out?: string;
}

export async function symmetrizeFiles(options: SymmetrizeOptions): Promise<string[]> {
  const { heuristic, out } = options;
  if (heuristic !== "invert" && !options.reverse)
    throw new ElakaError(`${heuristic} joins two files. Give the reverse links with -j.`);
  if (out) checkOutput(out, [options.forward, options.reverse], options);
  const forward = readLinks(options.forward, options);
  const reverse = options.reverse ? readLinks(options.reverse, options) : forward;
  checkSameLength(forward, reverse);
  const lines = Array.from({ length: forward.length }, (_, line) =>
    formatLinks(symmetrize(forward.linksAt(line).sure, reverse.linksAt(line).sure, heuristic)),
  );
  if (out)
    writeAtomically(
      out,
      lines.map((line) => `${line}\n`),
    );
  return lines;
}
