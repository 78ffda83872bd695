/** `elaka priors`: what an aligned text teaches, as priors for aligning another. */
import type { Link } from "../../align/alignment.js";
import { countPriors, type LinkedPair } from "../../align/count-priors.js";
import type { Priors } from "../../align/priors.js";
import { formatPriors } from "../../align/priors-file.js";
import { splitOnSpaces } from "../../align/spaced-tokens.js";
import { ElakaError } from "../../core/errors.js";
import { checkOutput, type WriteOptions, writeAtomically } from "../../core/write.js";
import { checkSameLength, type LinkFile, type ParallelFiles, readLinks, readParallel } from "./link-files.js";

export { formatPriors };

export interface PriorsOptions extends ParallelFiles, WriteOptions {
  /** Files of links, source first. Both may be the same file of final links. */
  forwardAlignments: string;
  reverseAlignments: string;
  /** Counts pairs of words from the reverse links instead of the forward ones, and swaps the directions' other counts. */
  reversePriors?: boolean;
  /** The file to write. As in eflomal, one that exists is replaced without `overwrite`. */
  priors?: string;
}

function linksWithin({ file, linksAt }: LinkFile, line: number, source: string[], target: string[]): Link[] {
  const links = linksAt(line).sure;
  const outside = links.find(([i, j]) => i >= source.length || j >= target.length);
  if (!outside) return links;
  throw new ElakaError(
    `the link ${outside.join("-")} is outside a pair of ${source.length} and ${target.length} tokens. Links count from 0, source first.`,
    { file, line: line + 1 },
  );
}

/** Counts an aligned text into priors, and writes them if a file is named. */
export async function makePriors(options: PriorsOptions): Promise<Priors> {
  const { forwardAlignments, reverseAlignments, priors: out } = options;
  if (out) {
    const inputs = [options.source, options.target, options.input, forwardAlignments, reverseAlignments];
    checkOutput(out, inputs, { overwrite: true });
  }
  const text = readParallel(options);
  const [forward, reverse] = [readLinks(forwardAlignments, options), readLinks(reverseAlignments, options)];
  checkSameLength({ file: text.file, length: text.source.length }, forward, reverse);

  function* pairs(): Generator<LinkedPair> {
    for (let line = 0; line < forward.length; line++) {
      const [source, target] = [splitOnSpaces(text.source[line]), splitOnSpaces(text.target[line])];
      yield {
        source,
        target,
        forward: linksWithin(forward, line, source, target),
        reverse: linksWithin(reverse, line, source, target),
      };
    }
  }
  const priors = countPriors(pairs(), options.reversePriors ?? false);
  if (out) writeAtomically(out, formatPriors(priors));
  return priors;
}
