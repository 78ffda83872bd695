/**
 * Carries what is known of a sister language's words over to another's. What is known of a word is its *profile*:
 * weights over some labels, such as glosses, that sum to at most 1. Profiles pass from a sister word to its cognates,
 * and between forms of either language that share a stem once both are spelled the sister's way.
 */
import { RowBuilder, rowCount, type SparseRows, Tally } from "../../compute/sparse.js";
import { columnSums, reweighted } from "../../compute/sparse-weights.js";
import { type RunOptions, report, seedOf } from "../../core/run.js";
import { takeInventory } from "../../grammar/kinship/pieces.js";
import { Relatives } from "../../grammar/kinship/relatives.js";
import type { Cognates } from "./cognates.js";

export interface SisterProfiles {
  /** All the sister's known forms. */
  words: readonly string[];
  /** [words, labelCount] Most rows may be empty. */
  profiles: SparseRows;
  labelCount: number;
}

/** The second round reaches forms whose relatives got their profile in the first. A third gained nothing. */
const ROUNDS = 2;
const LABELS_KEPT = 12;
/** How much a word that its cognates say nothing about takes from its relatives. */
const RELATIVES_WEIGHT = 3;
/** A label that is lent to many more words than this comes by way of an affix, and fades with this power. */
const USUAL_LOANS = 20;
const LOAN_POWER = 0.5;

function withoutAffixLabels(borrowed: SparseRows, labelCount: number): SparseRows {
  const fading = columnSums(borrowed, labelCount).map((loans) => (1 + loans / USUAL_LOANS) ** -LOAN_POWER);
  return reweighted(borrowed, (weight, label) => weight * fading[label]);
}

/** The profiles of the sister's words and then of the own ones, given what each has `borrowed` from its relatives. */
function spread({ words, profiles, labelCount }: SisterProfiles, links: SparseRows, borrowed?: SparseRows): SparseRows {
  const [rows, tally] = [new RowBuilder(), new Tally(labelCount)];
  const endRow = (): void => rows.addLargest(tally, LABELS_KEPT, 1 / Math.max(1, tally.total));
  for (let word = 0; word < words.length; word++) {
    tally.addRow(profiles, word);
    if (borrowed) tally.addRow(borrowed, word, 1 - tally.total);
    endRow();
  }
  const sisters = rows.finish();
  for (let word = 0; word < rowCount(links); word++) {
    for (let cell = links.starts[word]; cell < links.starts[word + 1]; cell++) {
      tally.addRow(sisters, links.columns[cell], links.values[cell]);
    }
    if (borrowed) tally.addRow(borrowed, words.length + word, RELATIVES_WEIGHT * (1 - tally.total) ** 2);
    endRow();
  }
  return rows.finish();
}

/** [own words, labels] A profile for each own word of `cognates`, largest label first. */
export function transferProfiles(cognates: Cognates, sister: SisterProfiles, options: RunOptions = {}): SparseRows {
  const relatives = new Relatives(takeInventory([...sister.words, ...cognates.respelled]), seedOf(options));
  let profiles = spread(sister, cognates.links);
  for (let round = 0; round < ROUNDS; round++) {
    report(options, "Sharing between related forms", round / ROUNDS);
    const { borrowed } = relatives.share(profiles, sister.labelCount);
    profiles = spread(sister, cognates.links, withoutAffixLabels(borrowed, sister.labelCount));
  }
  return { ...profiles, starts: profiles.starts.subarray(sister.words.length) };
}
