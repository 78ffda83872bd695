/** `elaka symmetrize`: two directions' files of links in, one line of links for each pair out. */
import { formatLinks } from "../../align/pharaoh.js";
import { HEURISTICS, type Heuristic, symmetrize } from "../../align/symmetrize.js";
import { checkValues } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import type { ReadOptions } from "../../core/read.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import { checkSameLength, readLinks } from "./link-files.js";

export interface SymmetrizeOptions extends ReadOptions, WriteOptions {
  forward: string;
  /** Needed by every heuristic but `invert`. */
  reverse?: string;
  /** Default: `grow-diag-final-and`. */
  heuristic?: Heuristic;
  out?: string;
}

/** The joined links of each line, which are also written to `out` if it is given. */
export async function symmetrizeFiles(options: SymmetrizeOptions): Promise<string[]> {
  const { heuristic = "grow-diag-final-and", out } = options;
  checkValues(options, { heuristic: HEURISTICS });
  if (heuristic !== "invert" && !options.reverse) {
    throw new ElakaError(`${heuristic} joins two files. Give the reverse links with -j.`);
  }
  if (out) checkOutput(out, [options.forward, options.reverse], options);
  const forward = readLinks(options.forward, options);
  const reverse = options.reverse ? readLinks(options.reverse, options) : forward;
  checkSameLength(forward, reverse);
  const lines = Array.from({ length: forward.length }, (_, line) => {
    const [first, second] = [forward.linksAt(line), reverse.linksAt(line)];
    const sure = formatLinks(symmetrize(first.sure, second.sure, heuristic));
    // Gold links are often inverted, and must stay the same gold.
    const possible = heuristic === "invert" ? formatLinks(symmetrize(first.possible, [], heuristic), "?") : "";
    return `${sure} ${possible}`.trim();
  });
  if (out) {
    writeAtomically(
      out,
      lines.map((line) => `${line}\n`),
    );
  }
  return lines;
}
