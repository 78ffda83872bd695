/** What the whole text says of the glosses, beyond one word's links: which mean alike, and which suit which affixes. */
import { RowBuilder, type SparseRows, sumCells, Tally } from "../../compute/sparse.js";
import { signaturesOf } from "../../text/likeness.js";
import { findDerivatives } from "../lemmas/derivatives.js";
import { isInEnglish } from "../lemmas/everyday.js";
import { describeLemmas, type LemmaFacts } from "../lemmas/facts.js";
import { emptyThesaurus, type Thesaurus, thesaurusOf } from "../lemmas/thesaurus.js";
import type { GlossLinks } from "../links.js";
import { rowsOf } from "../profiles.js";
import { type Affinities, findAffinities } from "./affinities.js";
import { findPreferences, type Preferences } from "./preferences.js";

/** Plain data. */
export interface Associations extends LemmaFacts, Preferences {
  /** [lemmas, lemmas] The chance that a lexeme which has one gloss takes the other in its place. */
  synonyms: SparseRows;
  /** [lemmas, lemmas] See `findDerivatives`. */
  derivatives: SparseRows;
  thesaurus: Thesaurus;
  affinities: Affinities;
  /** [lemmas, 2] Their letter pairs, kept so that a look-up need not read every gloss. */
  signatures: Int32Array;
}

/** How many of a lemma's lexemes, and of a lexeme's lemmas, are followed, and how many synonyms are kept. */
const PATHS = 8;
const SYNONYMS = 8;

/** Walks from each lemma to the lexemes that are linked to it, and on to their other lemmas. `heads` is [lexemes, lemmas]. */
export function findSynonyms(heads: SparseRows, lemmaCount: number): SparseRows {
  const [lexemeAt, lexemeCount] = [rowsOf(heads), heads.starts.length - 1];
  const scaleFor = (total: number): number => 1 / (total + 0.5);
  const out = sumCells(heads.columns, lexemeAt, heads.values, lemmaCount, lexemeCount, PATHS, scaleFor);
  const back = sumCells(lexemeAt, heads.columns, heads.values, lexemeCount, lemmaCount, PATHS, scaleFor);
  const [synonyms, reached] = [new RowBuilder(), new Tally(lemmaCount)];
  for (let lemma = 0; lemma < lemmaCount; lemma++) {
    for (let step = out.starts[lemma]; step < out.starts[lemma + 1]; step++) {
      const lexeme = out.columns[step];
      for (let cell = back.starts[lexeme]; cell < back.starts[lexeme + 1]; cell++) {
        if (back.columns[cell] !== lemma) reached.add(back.columns[cell], out.values[step] * back.values[cell]);
      }
    }
    synonyms.addLargest(reached, SYNONYMS);
  }
  return synonyms.finish();
}

/** `lexemeHeads` is [lexemes, lemmas]. */
export function findAssociations(words: readonly string[], links: GlossLinks, lexemeHeads: SparseRows): Associations {
  const facts = describeLemmas(links);
  return {
    ...facts,
    ...findPreferences(links, facts.texts.length),
    synonyms: findSynonyms(lexemeHeads, facts.texts.length),
    derivatives: findDerivatives(facts.texts),
    thesaurus: isInEnglish(links) ? thesaurusOf(facts.texts) : emptyThesaurus(facts.texts.length),
    affinities: findAffinities(words, facts, links.profiles),
    signatures: signaturesOf(facts.texts),
  };
}
