/** A word list as the aligner's priors. */
import type { Priors } from "../../align/priors.js";
import { normalizer, type Sentences, splitter } from "../../align/sentences.js";
import type { RunOptions } from "../../core/run.js";
import { counted, formatCount } from "../../core/wording.js";
import type { WordPair } from "../../corpus/word-list.js";
import { HINT_LINKS } from "../../glossing/hints.js";

/** The words of a phrase share their pair's weight. The notice says how many pairs the texts have. */
export function priorsOfList(
  pairs: readonly WordPair[],
  sides: readonly Sentences[],
  { onNotice }: RunOptions,
): Required<Priors>["words"] {
  const [inSource, inTarget] = sides.map(({ reading, text }) => {
    const [split, normalize, known] = [splitter(reading), normalizer(reading), new Set(text.words)];
    return (phrase: string): string[] => {
      const words = split(phrase).map(normalize);
      return words.every((word) => known.has(word)) ? words : [];
    };
  });
  const priors = pairs.map(({ word, gloss }) => {
    const [sources, targets] = [inSource(word), inTarget(gloss)];
    const weight = HINT_LINKS / (sources.length * targets.length);
    return sources.flatMap((source) => targets.map((target) => ({ source, target, weight })));
  });
  const found = priors.filter(({ length }) => length).length;
  const reversed = pairs.filter(({ word, gloss }) => inSource(gloss).length && inTarget(word).length).length;
  const advice = reversed > found ? ` ${formatCount(reversed)} would be if its columns were exchanged.` : "";
  onNotice?.(`Of the word list's ${counted(pairs.length, "pair")}, ${formatCount(found)} are in the texts.${advice}`);
  return priors.flat();
}
