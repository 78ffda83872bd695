/** What the references and their links show of each lemma by itself. */
import { unaccented } from "../../text/likeness.js";
import type { GlossLinks } from "../links.js";
import { GRAMMAR_SPREAD, spreadsOf } from "../profiles.js";
import { everydayFrequencies } from "./everyday.js";
import { KIND_OF, KINDS } from "./lemmas.js";

export const TRAITS = [
  /** The logs of how often it occurs, of how many words it glosses, of how many forms it has, and of its length. */
  "frequency",
  "spread",
  "inflections",
  "length",
  /** See `everydayFrequencies`. */
  "everyday",
  /** Whether it has a hyphen or a space, and whether it is a name. */
  "compound",
  "isName",
  /** The share of its tokens that are not inflected. */
  "plainness",
  /** The share of its tagged tokens that are of each kind. */
  ...KINDS,
] as const;
export const NAME_TRAIT = TRAITS.indexOf("isName");
const SPREAD_TRAIT = TRAITS.indexOf("spread");
export const KIND_TRAITS = TRAITS.indexOf(KINDS[0]);

/** A lemma is of one kind if this share of its tokens are. The tagger is often wrong about a rarer kind. */
const MAIN_KIND = 0.7;

/** Plain data. */
export interface LemmaFacts {
  /** As they are written. */
  texts: string[];
  /** [lemmas, TRAITS] */
  traits: Float32Array;
  /** [lemmas] The lemma that the lexicon takes each for, as it takes "pleased" for "please". Mostly itself. */
  twins: Int32Array;
}

/** A lemma in lower case and without accents, to be compared with other spellings. */
export function bareSpelling(text: string): string {
  return unaccented(text.toLowerCase());
}

export function isNameLemma({ lemmas: { texts, capitals } }: GlossLinks, lemma: number): boolean {
  return capitals.marksNames && texts[lemma].length > 1 && texts[lemma] !== texts[lemma].toLowerCase();
}

export function describeLemmas(links: GlossLinks): LemmaFacts {
  const { references, lemmas, lemmaCounts, wordHeads } = links;
  const texts = lemmas.texts.slice(0, lemmaCounts.length);
  const [forms, plain] = [texts.map(() => new Set<string>()), new Float32Array(texts.length)];
  const kinds = new Float32Array(texts.length * KINDS.length);
  const lower = texts.map((text) => text.toLowerCase());
  for (const [index, { text, annotation, weight }] of references.entries()) {
    const last = new Int32Array(text.words.length).fill(-1);
    for (let token = 0; token < text.tokens.length; token++) {
      const [word, lemma] = [text.tokens[token], lemmas.lemmaAt[index][token]];
      if (last[word] !== lemma) forms[lemma].add(text.words[word]);
      last[word] = lemma;
      if (text.words[word] === lower[lemma]) plain[lemma] += weight;
      if (annotation) kinds[lemma * KINDS.length + KIND_OF[annotation.classOf[token]]]++;
    }
  }
  const everyday = everydayFrequencies(links);
  const spreads = spreadsOf(wordHeads, texts.length);
  const traits = new Float32Array(texts.length * TRAITS.length);
  for (const [lemma, text] of texts.entries()) {
    const ofKinds = kinds.subarray(lemma * KINDS.length, (lemma + 1) * KINDS.length);
    const tagged = ofKinds.reduce((sum, count) => sum + count);
    const row = [
      ...[lemmaCounts[lemma], spreads[lemma], forms[lemma].size, text.length].map(Math.log1p),
      everyday[lemma],
      Number(/[- ]/.test(text)),
      Number(isNameLemma(links, lemma)),
      (plain[lemma] + 0.5) / (lemmaCounts[lemma] + 1),
      ...ofKinds.map((count) => count / Math.max(1, tagged)),
    ];
    traits.set(row, lemma * TRAITS.length);
  }
  const ids = new Map(texts.map((text, lemma) => [text, lemma]));
  const twins = Int32Array.from(texts, (text, lemma) => ids.get(lemmas.table.get(text) ?? text) ?? lemma);
  return { texts, traits, twins };
}

/** The kind that nearly all of a lemma's tokens have. Without tags, only grammar is known, by its many links. */
export function kindOf({ traits }: LemmaFacts, lemma: number): (typeof KINDS)[number] | undefined {
  const row = lemma * TRAITS.length;
  let tagged = 0;
  for (let kind = 0; kind < KINDS.length; kind++) {
    if (traits[row + KIND_TRAITS + kind] > MAIN_KIND) return KINDS[kind];
    tagged += traits[row + KIND_TRAITS + kind];
  }
  return !tagged && traits[row + SPREAD_TRAIT] > Math.log1p(GRAMMAR_SPREAD) ? "grammar" : undefined;
}
