/** What WordNet says of English glosses: "beast" is near "animal", and "baptism" comes from "baptize". */
import { readFileSync } from "node:fs";
import { RowBuilder, type SparseRows, Tally } from "../../compute/sparse.js";
import { distPath } from "../../core/dist.js";
import { unpack } from "../../core/packing.js";

/** Plain data. Both tables are [words, words], with the largest first in each row. A weight of 1 is a sure relation. */
export interface Thesaurus {
  synonyms: SparseRows;
  derivatives: SparseRows;
}

/** As `scripts/thesaurus.ts` writes it. */
export interface EnglishThesaurus extends Thesaurus {
  words: string[];
}

const RELATED_KEPT = 8;

/** The relations among `lemmas`, which are English. */
export function thesaurusOf(lemmas: readonly string[]): Thesaurus {
  const { words, synonyms, derivatives } = unpack<EnglishThesaurus>(readFileSync(distPath("thesaurus.bin")));
  const numbers = new Map(lemmas.map((text, lemma) => [text, lemma]));
  const lemmaOf = Int32Array.from(words, (word) => numbers.get(word) ?? -1);
  const rowOf = new Map(Array.from(lemmaOf, (lemma, row) => [lemma, row]));
  const amongLemmas = ({ starts, columns, values }: SparseRows): SparseRows => {
    const [rows, related] = [new RowBuilder(), new Tally(lemmas.length)];
    for (const lemma of lemmas.keys()) {
      const row = rowOf.get(lemma);
      const [first, end] = row === undefined ? [0, 0] : [starts[row], starts[row + 1]];
      for (let cell = first; cell < end; cell++) {
        if (lemmaOf[columns[cell]] >= 0) related.add(lemmaOf[columns[cell]], values[cell]);
      }
      rows.addLargest(related, RELATED_KEPT);
    }
    return rows.finish();
  };
  return { synonyms: amongLemmas(synonyms), derivatives: amongLemmas(derivatives) };
}

/** For another language. */
export function emptyThesaurus(lemmaCount: number): Thesaurus {
  const none = { starts: new Int32Array(lemmaCount + 1), columns: new Int32Array(), values: new Float32Array() };
  return { synonyms: none, derivatives: none };
}
