/** The links of a text to all its references in one language, and its hints, as the lemmas that they lead to. */
import { headShares } from "../align/link-weights.js";
import { RowBuilder, type SparseRows, Tally } from "../compute/sparse.js";
import { type IndexedText, lineCount } from "../text/indexed.js";
import { findCapitals, mergeCapitals } from "./capitals.js";
import { HINT_LINKS, type Hint } from "./hints.js";
import { GlossLemmas, taggedLemmas } from "./lemmas/lemmas.js";
import { untaggedLemmas } from "./lemmas/untagged.js";
import { HEAD_POWER, profilesOf } from "./profiles.js";
import type { AlignedReference, GlossSource } from "./source.js";
import { type Study, tokensOf } from "./study.js";

/** [tokens, lemmas] Each token's posteriors, times their reference's share of the weight of those that have the verse. */
export interface TokenLinks extends SparseRows {
  /** [cells] The part of each that carries the token's meaning: of "he said" for `alisema`, most goes to "say". */
  heads: Float32Array;
  /** [cells] The reference of each, and its token there. */
  references: Uint16Array;
  targets: Int32Array;
}

export interface LemmaHint extends Hint {
  lemma: number;
  /** How many links it counts as. */
  links: number;
}

export interface GlossLinks extends GlossSource {
  lemmas: GlossLemmas;
  /** [lemmas] How often each occurs in the references, weighted, and in the hints. */
  lemmaCounts: Float32Array;
  tokenLinks: TokenLinks;
  /** Under the id of their word. */
  hintsOn: ReadonlyMap<number, readonly LemmaHint[]>;
  /** [words, lemmas] The heads of each word's links, with its hints, and without what a person rejected. */
  wordHeads: SparseRows;
  /** [words, lemmas] */
  profiles: SparseRows;
}

/** What a person says of a word also counts as this share of its occurrences, so that a common word passes it on. */
const PERSON_SHARE = 0.25;

function linksOfTokens(
  text: IndexedText,
  references: readonly AlignedReference[],
  { lemmaAt, texts }: GlossLemmas,
  counts: Float32Array,
): TokenLinks {
  const shares = references.map(({ text: { starts }, alignment }, index) => {
    const translation = { words: texts, tokens: lemmaAt[index], starts, counts: new Int32Array() };
    return headShares({ text, translation, alignment }, counts, HEAD_POWER);
  });
  const cells = references.reduce((sum, { alignment }) => sum + alignment.source.length, 0);
  const [heads, origins, targets] = [new Float32Array(cells), new Uint16Array(cells), new Int32Array(cells)];
  const [rows, cursors] = [new RowBuilder(), new Int32Array(references.length)];
  let cell = 0;
  for (let line = 0; line < lineCount(text); line++) {
    const present = references.reduce((sum, { lines, weight }) => sum + (lines[line] ? weight : 0), 0);
    for (let position = 0; position < text.starts[line + 1] - text.starts[line]; position++) {
      for (let index = 0; index < references.length; index++) {
        const { alignment, text: translation } = references[index];
        const weight = references[index].weight / present;
        let link = cursors[index];
        for (; link < alignment.starts[line + 1] && alignment.source[link] === position; link++, cell++) {
          targets[cell] = translation.starts[line] + alignment.target[link];
          origins[cell] = index;
          heads[cell] = weight * shares[index][link];
          rows.add(lemmaAt[index][targets[cell]], weight * alignment.posterior[link]);
        }
        cursors[index] = link;
      }
      rows.endRow();
    }
  }
  return { ...rows.finish(), heads, references: origins, targets };
}

function hintsByWord({ ids, counts }: Study, hints: readonly Hint[], lemmas: GlossLemmas): Map<number, LemmaHint[]> {
  const byWord = new Map<number, LemmaHint[]>();
  for (const hint of hints) {
    const word = ids.get(hint.word);
    if (word === undefined) continue;
    const worth = HINT_LINKS + (hint.origin === "sister language" ? 0 : PERSON_SHARE * counts[word]);
    const weighed = { ...hint, lemma: lemmas.of(hint.gloss), links: worth * hint.belief };
    byWord.set(word, [...(byWord.get(word) ?? []), weighed]);
  }
  for (const ofWord of byWord.values()) {
    const beliefs = ofWord.reduce((sum, { belief }) => sum + belief, 0);
    for (const hint of ofWord) hint.links /= Math.max(1, beliefs);
  }
  return byWord;
}

/** Whether a person rejected the lemma for a word that has these hints, and accepted no other inflection of it. */
export function isRejected(hints: readonly LemmaHint[], lemma: number): boolean {
  const own = hints.filter((hint) => hint.lemma === lemma && hint.origin !== "sister language");
  return own.length > 0 && own.every(({ belief }) => !belief);
}

function sumByWord(study: Study, links: TokenLinks, hintsOn: GlossLinks["hintsOn"], lemmaCount: number): SparseRows {
  const [summed, sums] = [new RowBuilder(), new Tally(lemmaCount)];
  const heads = { ...links, values: links.heads };
  for (let word = 0; word < study.words.length; word++) {
    for (const token of tokensOf(study, word)) sums.addRow(heads, token);
    const hints = hintsOn.get(word);
    if (hints) for (const hint of hints) sums.add(hint.lemma, hint.links);
    for (let place = 0; place < sums.size; place++) {
      const lemma = sums.keys[place];
      if (!hints || !isRejected(hints, lemma)) summed.add(lemma, sums.sums[lemma]);
    }
    summed.endRow();
    sums.clear();
  }
  return summed.finish();
}

export function gatherLinks(study: Study, source: GlossSource, seed: number): GlossLinks {
  const { references } = source;
  const capitals = mergeCapitals(references.map(findCapitals));
  const isTagged = references.some(({ annotation }) => annotation);
  const table = isTagged ? taggedLemmas(references) : untaggedLemmas(study, source, capitals, seed);
  const lemmas = new GlossLemmas(references, table, capitals);
  const hintsOn = hintsByWord(study, source.hints, lemmas);
  const lemmaCounts = new Float32Array(lemmas.texts.length);
  for (const [index, { weight }] of references.entries()) {
    for (const lemma of lemmas.lemmaAt[index]) lemmaCounts[lemma] += weight;
  }
  const tokenLinks = linksOfTokens(study.text, references, lemmas, lemmaCounts);
  for (const hints of hintsOn.values()) for (const { lemma, belief } of hints) lemmaCounts[lemma] += belief;
  const wordHeads = sumByWord(study, tokenLinks, hintsOn, lemmaCounts.length);
  const profiles = profilesOf(wordHeads, lemmaCounts.length);
  return { ...source, lemmas, lemmaCounts, tokenLinks, hintsOn, wordHeads, profiles };
}
