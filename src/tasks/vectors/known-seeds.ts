import { ElakaError } from "../../core/errors.js";
import type { RunOptions } from "../../core/run.js";
import type { WordPair } from "../../corpus/word-list.js";
import { findSeeds, pairCount, type Seed, type WordRows } from "../../vectors/mapping/seeds.js";

/** Names and loans make about this share of any list known, whichever way it is read. */
const CHANCE_SHARE = 0.02;

/** The pairs of the list in `file` that both sides know. It refuses a list with none, and reports how many there are. */
export function knownSeeds(
  source: WordRows,
  target: WordRows,
  pairs: readonly WordPair[],
  file: string,
  options: RunOptions,
): Seed[] {
  const seeds = findSeeds(source, target, pairs);
  const known = pairCount(seeds);
  const swapped = known < pairs.length / 2 ? pairCount(findSeeds(target, source, pairs)) : 0;
  const advice =
    swapped > 2 * known + CHANCE_SHARE * pairs.length
      ? ` With its columns swapped ${swapped} are: put the words to be mapped first.`
      : "";
  if (known === 0) {
    const [{ word, gloss }] = pairs;
    throw new ElakaError(
      `none of its ${pairs.length} pairs, such as "${word}" and "${gloss}", is known on both sides.` +
        (advice || " Check that the list is for these two languages and in the same spelling."),
      { file },
    );
  }
  options.onNotice?.(`${file}: ${known} of ${pairs.length} pairs are known on both sides.${advice}`);
  return seeds;
}
