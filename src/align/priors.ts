/** What is believed before training, as counts that are added to those from the text. */
import { checkValues, real } from "../core/bounds.js";
import type { IndexedText } from "../text/indexed.js";

/** Counts for one direction of the model. */
export interface DirectionPriors {
  /** How often the chosen position moves this far from one word to the next. */
  jumps?: { jump: number; weight: number }[];
  /** How often a word is chosen by this many words of the other side. */
  fertilities?: { word: string; fertility: number; weight: number }[];
}

export interface Priors {
  /** A weight of 1 counts like one link in the text. `<NULL>` on one side says that the other word goes unlinked. */
  words?: { source: string; target: string; weight: number }[];
  /** Target words choose source words. */
  forward?: DirectionPriors;
  reverse?: DirectionPriors;
}

const NO_WORD = "<NULL>";

/** Larger counts would lose the text's own in single precision. */
export const PRIOR_WEIGHT = real(0, 1e9);

/** The priors on one language, by word id. Words that the text lacks are skipped. */
export interface SidePriors {
  /** [pairs] This side's word of each pair. */
  linked: Int32Array;
  /** [words] How often each is seen in the priors. */
  counts: Float32Array;
  unlinked: { word: number; weight: number }[];
  jumps: { jump: number; weight: number }[];
  fertilities: { word: number; fertility: number; weight: number }[];
}

export interface IndexedPriors {
  source: SidePriors;
  target: SidePriors;
  /** [pairs] */
  weights: Float32Array;
}

export function indexPriors(priors: Priors | undefined, source: IndexedText, target: IndexedText): IndexedPriors {
  const idsOf = (text: IndexedText): Map<string, number> =>
    new Map(priors ? text.words.map((word, id) => [word, id]) : []);
  const ids = { source: idsOf(source), target: idsOf(target) };
  const words = priors?.words ?? [];
  const pairs = words.filter((pair) => ids.source.has(pair.source) && ids.target.has(pair.target));

  const sideOf = (side: "source" | "target", text: IndexedText, direction: DirectionPriors = {}): SidePriors => {
    const idOf = (word: string): number => ids[side].get(word) ?? -1;
    const counts = new Float32Array(text.words.length);
    const unlinked: SidePriors["unlinked"] = [];
    for (const pair of pairs) counts[idOf(pair[side])] += pair.weight;
    for (const pair of words) {
      if (pair[side === "source" ? "target" : "source"] !== NO_WORD || idOf(pair[side]) < 0) continue;
      counts[idOf(pair[side])] += pair.weight;
      unlinked.push({ word: idOf(pair[side]), weight: pair.weight });
    }
    const fertilities = (direction.fertilities ?? []).map((row) => ({ ...row, word: idOf(row.word) }));
    return {
      linked: Int32Array.from(pairs, (pair) => idOf(pair[side])),
      counts,
      unlinked,
      jumps: direction.jumps ?? [],
      fertilities: fertilities.filter(({ word }) => word >= 0),
    };
  };
  return {
    source: sideOf("source", source, priors?.forward),
    target: sideOf("target", target, priors?.reverse),
    weights: Float32Array.from(pairs, (pair) => pair.weight),
  };
}

/** A user's priors, checked, with each side's words in the form under which the text's words are counted. */
export function normalizePriors(
  priors: Priors,
  source: (word: string) => string,
  target: (word: string) => string,
): Priors {
  const { words, forward, reverse } = priors;
  for (const rows of [words, forward?.jumps, forward?.fertilities, reverse?.jumps, reverse?.fertilities]) {
    for (const { weight } of rows ?? []) checkValues({ weight }, { weight: PRIOR_WEIGHT });
  }
  const normalized = (direction: DirectionPriors = {}, normalize: (word: string) => string): DirectionPriors => ({
    ...direction,
    fertilities: direction.fertilities?.map((row) => ({ ...row, word: normalize(row.word) })),
  });
  return {
    words: words?.map((pair) => ({
      source: pair.source === NO_WORD ? NO_WORD : source(pair.source),
      target: pair.target === NO_WORD ? NO_WORD : target(pair.target),
      weight: pair.weight,
    })),
    forward: normalized(forward, source),
    reverse: normalized(reverse, target),
  };
}
