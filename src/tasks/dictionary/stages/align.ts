/** Links the words of the text to those of each reference. */
import { LONGEST_SENTENCE } from "../../../align/alignment.js";
import { isAlignable } from "../../../align/workspace.js";
import type { RunOptions } from "../../../core/run.js";
import type { AlignedReference } from "../../../glossing/source.js";
import type { Side } from "../../../text/side.js";
import { alignSides, weighed } from "./align-sides.js";
import type { Paired } from "./pair.js";
import type { Materials } from "./read.js";
import type { Knowledge } from "./recall.js";
import type { Tokenised } from "./tokenise.js";

export interface Aligned {
  own: Side;
  references: (AlignedReference & { language: string })[];
  /** The gloss languages. */
  languages: readonly string[];
}

function warnOfLongPassages(own: Side, other: Side, passages: Paired["passages"], { onNotice }: RunOptions): void {
  const long = passages.filter(
    (_, line) => other.lines[line] !== "" && !isAlignable(own.punctuated, other.punctuated, line),
  );
  if (!long.length) return;
  onNotice?.(
    `Not aligned: ${long.length} passages of over ${LONGEST_SENTENCE} words, the first at ${long[0].label}. Split them.`,
  );
}

export function align(
  { languages }: Materials,
  { passages }: Paired,
  { own, references, bridges }: Tokenised,
  { hints }: Knowledge,
  options: RunOptions,
): Aligned {
  const aligned: Aligned["references"] = [];
  for (const [place, language] of languages.glosses.entries()) {
    const indices = [...references.keys()].filter((index) => languages.references[index] === language);
    const unweighed = indices.map((index) => ({
      ...references[index],
      alignment: alignSides(own, references[index], { hints: hints[place], bridges }, options),
    }));
    for (const [at, reference] of weighed(own, unweighed).entries()) aligned[indices[at]] = { ...reference, language };
  }
  for (const reference of aligned) warnOfLongPassages(own, reference, passages, options);
  return { own, references: aligned, languages: languages.glosses };
}
