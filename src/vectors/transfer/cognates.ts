/** Links the words of a language to a sister's: by alignment where the texts are parallel, and always by spelling. */

import type { AlignedTexts } from "../../align/link-counts.js";
import { countLoyalLinks } from "../../align/link-weights.js";
import { RowBuilder, type SparseRows, Tally } from "../../compute/sparse.js";
import { reweighted } from "../../compute/sparse-weights.js";
import { learnRespelling } from "./correspondences.js";
import { EditIndex } from "./edit-index.js";

export interface Cognates {
  /** Each own word as the sister would spell it. */
  respelled: string[];
  /** [own words, sister words] How likely the two are to mean the same, best first. A row sums to less than 1. */
  links: SparseRows;
}

type Pair = [own: string, sister: string];

/** Correspondences are learned from at most this many pairs. */
const MOST_PAIRS = 4000;
/** Shorter words are one edit apart by chance. */
const SHORTEST_COGNATE = 5;
/** What the same spelling and a near one are worth, in aligned tokens. */
const SAME_SPELLING = 3;
const ONE_EDIT = 0.3;
/** The weight of "none of these", which keeps a word that was seen once from being sure. */
const DOUBT = 1;
const MOST_LINKS = 12;

/** [own, sister] The counts of the links to the words that `idOf` has. */
function linksToSister(own: readonly string[], idOf: ReadonlyMap<string, number>, aligned: AlignedTexts): SparseRows {
  const counts = countLoyalLinks(own, aligned, aligned.alignment.posterior);
  const ids = aligned.translation.words.map((word) => idOf.get(word));
  const { starts, values } = reweighted(counts, (count, word) => (ids[word] === undefined ? 0 : count));
  return { starts, columns: counts.columns.map((word) => ids[word] ?? 0), values };
}

/** The pairs with the strongest links. */
function alignedPairs(
  own: readonly string[],
  sister: readonly string[],
  { starts, columns, values }: SparseRows,
): Pair[] {
  const pairs: { pair: Pair; weight: number }[] = [];
  for (const [row, word] of own.entries()) {
    for (let cell = starts[row]; cell < starts[row + 1]; cell++) {
      if (values[cell] >= DOUBT / 2) pairs.push({ pair: [word, sister[columns[cell]]], weight: values[cell] });
    }
  }
  return pairs
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_PAIRS)
    .map(({ pair }) => pair);
}

/** The first words that the sister has too, or has but for one edit. */
function spelledPairs(own: readonly string[], sister: readonly string[], index: EditIndex): Pair[] {
  const pairs: Pair[] = [];
  for (let row = 0; row < own.length && pairs.length < MOST_PAIRS; row++) {
    const near = own[row].length < SHORTEST_COGNATE ? [] : index.near(own[row]).map((id) => sister[id]);
    if (near.length) pairs.push([own[row], near.includes(own[row]) ? own[row] : near[0]]);
  }
  return pairs;
}

/** The counterparts of `own` words among `sister` words. `aligned` runs from the own text to the sister's, if they are parallel. */
export function findCognates(own: readonly string[], sister: readonly string[], aligned?: AlignedTexts): Cognates {
  const idOf = new Map(sister.map((word, id) => [word, id]));
  const index = new EditIndex(sister, 1);
  const linked = aligned && linksToSister(own, idOf, aligned);
  const respelled = own.map(
    learnRespelling(linked ? alignedPairs(own, sister, linked) : spelledPairs(own, sister, index)),
  );
  const [links, tally] = [new RowBuilder(), new Tally(sister.length)];
  for (const [row, word] of own.entries()) {
    if (linked) tally.addRow(linked, row);
    for (const spelling of [word, respelled[row]]) {
      const same = idOf.get(spelling);
      if (same !== undefined) tally.add(same, SAME_SPELLING / 2);
    }
    const near = respelled[row].length < SHORTEST_COGNATE ? [] : index.near(respelled[row]);
    for (const id of near) tally.add(id, ONE_EDIT / Math.sqrt(near.length));
    links.addLargest(tally, MOST_LINKS, 1 / (tally.total + DOUBT));
  }
  return { respelled, links: links.finish() };
}
