/** Cuts a word into prefixes, a stem and suffixes. */
import { type AffixCosts, canCut, splitAffixes } from "./affixes.js";

/** A word's parts, which spell it when joined. */
export interface Segmentation {
  prefixes: string[];
  stem: string;
  suffixes: string[];
}

/** Splits runs of affixes, each once. */
function splitter(affixes: AffixCosts): (run: string) => string[] {
  const costs = new Map(affixes);
  const splits = new Map<string, string[]>();
  return (run) => {
    const split = splits.get(run) ?? splitAffixes(run, costs);
    splits.set(run, split);
    return split;
  };
}

export class Segmenter {
  private readonly prefixes: (run: string) => string[];
  private readonly suffixes: (run: string) => string[];

  constructor({ prefixes, suffixes }: { prefixes: AffixCosts; suffixes: AffixCosts }) {
    [this.prefixes, this.suffixes] = [splitter(prefixes), splitter(suffixes)];
  }

  /** The stem reaches from `stemStart` to `stemEnd`, or a little further so that no letter loses its marks. */
  cut(word: string, stemStart: number, stemEnd: number): Segmentation {
    let [start, end] = [stemStart, stemEnd];
    while (start > 0 && !canCut(word, start)) start--;
    while (!canCut(word, end)) end++;
    // A hyphen at the edge of the stem, as in `u-Ananiya`, goes with the affix.
    if (word[start] === "-" && start + 1 < end) start++;
    if (word[end - 1] === "-" && start + 1 < end) end--;
    return {
      prefixes: this.prefixes(word.slice(0, start)),
      stem: word.slice(start, end),
      suffixes: this.suffixes(word.slice(end)),
    };
  }
}
