/** The evidence for glosses in one language that words give each other, once their lexemes are known. */
import { placesByKey, RowBuilder, type SparseRows, Tally } from "../../compute/sparse.js";
import type { GlossLinks } from "../links.js";
import type { Study } from "../study.js";
import { type Associations, findAssociations } from "./associations.js";
import { Claims } from "./claims.js";

interface LexemeLinks {
  /** [words] */
  lexemeOf: Int32Array;
  /** [lexemes, lemmas] The heads of the links of all its forms, largest first. */
  lexemeHeads: SparseRows;
  /** [lexemes] How often each occurs, with its hints counted in. */
  lexemeTrials: Float32Array;
}

export interface Pooled extends GlossLinks, LexemeLinks {
  study: Study;
  /** [lemmas] The heads of all the links to each. */
  lemmaHeads: Float32Array;
  /** [words, lemmas] What the words that share a piece with each say of it. Rows sum to at most 1. */
  borrowed: SparseRows;
  associations: Associations;
  /** [references] */
  claims: Claims[];
}

const LEXEME_LEMMAS = 16;
const CLAIMS_KEPT = 8;
/** A lexeme claims a lemma fully if this share of its other occurrences are linked to it. */
const FULL_CLAIM = 0.6;

/** [words, lemmas] One link is taken off each of the lexeme's glosses, since it may be the very link that is judged. */
function meaningsOf(pooled: Omit<Pooled, "claims">): SparseRows {
  const { lexemeOf, lexemeHeads: heads, lexemeTrials, borrowed } = pooled;
  const [meanings, shares] = [new RowBuilder(), new Tally(pooled.lemmaHeads.length)];
  for (const [word, lexeme] of lexemeOf.entries()) {
    for (let cell = heads.starts[lexeme]; cell < heads.starts[lexeme + 1]; cell++) {
      shares.add(heads.columns[cell], (heads.values[cell] - 1) / lexemeTrials[lexeme]);
    }
    shares.addRow(borrowed, word, 1 / (lexemeTrials[lexeme] + 1));
    meanings.addLargest(shares, CLAIMS_KEPT);
  }
  const shared = meanings.finish();
  return { ...shared, values: shared.values.map((share) => Math.sqrt(Math.min(1, share / FULL_CLAIM))) };
}

export function poolLexemes(
  study: Study,
  { wordHeads, hintsOn, lemmaCounts }: GlossLinks,
  lexemeOf: Int32Array,
): LexemeLinks {
  const lexemeCount = lexemeOf.reduce((most, lexeme) => Math.max(most, lexeme + 1), 0);
  const { starts, places } = placesByKey(lexemeOf, lexemeCount);
  const [summed, sums] = [new RowBuilder(), new Tally(lemmaCounts.length)];
  const lexemeTrials = new Float32Array(lexemeCount);
  for (let lexeme = 0; lexeme < lexemeCount; lexeme++) {
    for (const word of places.subarray(starts[lexeme], starts[lexeme + 1])) {
      sums.addRow(wordHeads, word);
      lexemeTrials[lexeme] += study.counts[word];
      for (const hint of hintsOn.get(word) ?? []) lexemeTrials[lexeme] += hint.links;
    }
    summed.addLargest(sums, LEXEME_LEMMAS);
  }
  return { lexemeOf, lexemeHeads: summed.finish(), lexemeTrials };
}

export function poolLinks(study: Study, links: GlossLinks, lexemeOf: Int32Array, borrowed: SparseRows): Pooled {
  const { wordHeads, lemmaCounts, lemmas } = links;
  const lemmaHeads = new Float32Array(lemmaCounts.length);
  for (let cell = 0; cell < wordHeads.columns.length; cell++)
    lemmaHeads[wordHeads.columns[cell]] += wordHeads.values[cell];
  const lexemes = poolLexemes(study, links, lexemeOf);
  const associations = findAssociations(study.words, links, lexemes.lexemeHeads);
  const pooled = { ...links, ...lexemes, study, lemmaHeads, borrowed, associations };
  const meanings = meaningsOf(pooled);
  const claims = links.references.map(
    ({ text }, index) => new Claims(study.text, meanings, text, lemmas.lemmaAt[index], lemmaCounts.length),
  );
  return { ...pooled, claims };
}
