/** `elaka score alignment`: a file of links against a file of gold links. */
import { checkValues, whole } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import type { ReadOptions } from "../../core/read.js";
import { type RunOptions, seedOf } from "../../core/run.js";
import { type AlignmentScore, alignmentScore, seemsToCountFromOne } from "../../score/alignment.js";
import { readLinks } from "../alignment/link-files.js";

export interface ScoreAlignmentOptions extends ReadOptions, Pick<RunOptions, "seed"> {
  /** The right links. The file may cover only the first lines. */
  gold: string;
  /** The position of a line's first word in the gold links: 0 or 1. Default: 0, unless the links look otherwise. */
  goldFrom?: number;
}

/** Scores the file `links` against the gold links of its first lines. */
export async function scoreAlignment(links: string, options: ScoreAlignmentOptions): Promise<AlignmentScore> {
  checkValues(options, { goldFrom: whole(0, 1) });
  const [foundFile, goldFile] = [readLinks(links, options), readLinks(options.gold, options)];
  const place = { file: options.gold };
  const gold = Array.from({ length: goldFile.length }, (_, line) => goldFile.linksAt(line));
  const goldLinks = gold.map(({ sure, possible }) => [...sure, ...possible]);
  gold.length = goldLinks.findLastIndex((line) => line.length > 0) + 1;
  if (!gold.length) throw new ElakaError("this holds no links.", place);
  if (foundFile.length < gold.length) {
    throw new ElakaError(`this has ${gold.length} lines of links, but ${links} has only ${foundFile.length}.`, place);
  }
  const found = gold.map((_, line) => foundFile.linksAt(line).sure);
  if (options.goldFrom === undefined && seemsToCountFromOne(goldLinks) && !seemsToCountFromOne(found)) {
    throw new ElakaError(
      "no link has a 0, so these links probably count from 1. Add --gold-from 1, or --gold-from 0 if they do not.",
      place,
    );
  }
  return alignmentScore(found, gold, options.goldFrom ?? 0, seedOf(options));
}
