/** The lemmas of a gloss language, numbered, so that "walk", "walks" and "walked" are one gloss. */
import { WORD_CLASSES, type WordClass } from "../../lexicon/categories.js";
import { capitalized, lowerCase } from "../../text/letter-case.js";
import { type Capitals, writtenForm } from "../capitals.js";
import type { AlignedReference } from "../source.js";

/** The kinds of word that glosses are told apart by. */
export const KINDS = ["noun", "verb", "adjective", "adverb", "grammar"] as const;
const KIND_NAMES: Partial<Record<WordClass, (typeof KINDS)[number]>> = {
  NOUN: "noun",
  PROPN: "noun",
  VERB: "verb",
  ADJ: "adjective",
  NUM: "adjective",
  ADV: "adverb",
};
/** [classes] The kind of each of `WORD_CLASSES`. */
export const KIND_OF = WORD_CLASSES.map((wordClass) => KINDS.indexOf(KIND_NAMES[wordClass] ?? "grammar"));

/** A spelling stands for another lemma if this share of its tokens have it, as "blessed" stands for "bless". */
const INFLECTED_SHARE = 0.25;

/** For each word of the tagged references, the lemma that it stands for where no context tells. */
export function taggedLemmas(references: readonly AlignedReference[]): Map<string, string> {
  const table = new Map<string, string>();
  for (const { text, annotation } of references.toReversed()) {
    if (!annotation) continue;
    const { lemmas, lemmaOf } = annotation;
    const uses = new Map<number, number>();
    for (let token = 0; token < text.tokens.length; token++) {
      const pair = text.tokens[token] * lemmas.length + lemmaOf[token];
      uses.set(pair, (uses.get(pair) ?? 0) + 1);
    }
    for (const [pair, count] of [...uses].sort((a, b) => a[1] - b[1])) {
      const [word, lemma] = [Math.floor(pair / lemmas.length), lemmas[pair % lemmas.length]];
      if (lemma !== text.words[word] && count >= INFLECTED_SHARE * text.counts[word])
        table.set(text.words[word], lemma);
    }
  }
  // "Founded" is "found", and "found" is "find". Whatever looks a gloss up in the table must still find its tokens.
  return new Map(Array.from(table, ([word, lemma]) => [word, table.get(lemma) ?? lemma]));
}

export class GlossLemmas {
  /** As they are written: "God" and "god" are two. */
  readonly texts: string[] = [];
  /** [references][tokens] The lemma of each token. */
  readonly lemmaAt: Int32Array[];
  private readonly ids = new Map<string, number>();

  /** `table` gives the lemma of a word that has no tag. */
  constructor(
    references: readonly AlignedReference[],
    readonly table: Map<string, string>,
    readonly capitals: Capitals,
  ) {
    this.lemmaAt = references.map(({ text, annotation }) => {
      const [tags, lemmas] = [new Int32Array(text.words.length).fill(-1), new Int32Array(text.words.length)];
      return text.tokens.map((id, token) => {
        const tag = annotation ? annotation.lemmaOf[token] : 0;
        if (tags[id] !== tag) lemmas[id] = this.of(text.words[id], annotation?.lemmas[tag]);
        tags[id] = tag;
        return lemmas[id];
      });
    });
  }

  /** The lemma of a word or phrase in lower case. It is numbered if it is new. */
  of(word: string, lemma = this.table.get(word) ?? word): number {
    const { capitals } = this;
    // A word seen only where sentences begin, as "Judeans" may be, has a capital if its lemma surely has one.
    const witness = capitals.doubtful.has(word) ? lemma : word;
    const hasCapital = writtenForm(capitals, witness) !== witness;
    const text = hasCapital ? (capitals.written.get(lemma) ?? capitalized(lemma)) : lemma;
    return this.ids.get(text) ?? this.ids.set(text, this.texts.push(text) - 1).size - 1;
  }

  /** The same for lemmas that the lexicon cannot tell apart without their context, such as "left" and "leave". */
  keyOf(text: string): string {
    const lower = lowerCase(text);
    return this.table.get(lower) ?? lower;
  }
}
