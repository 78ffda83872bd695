/** The first look at a vocabulary: which letters of each word carry its meaning, and what its relatives mean. */
import type { SparseRows } from "../../compute/sparse.js";
import { findMobileMarks, withoutMobileMarks } from "./mobile-marks.js";
import { type Inventory, takeInventory } from "./pieces.js";
import { Relatives, type Sharing } from "./relatives.js";

export interface Kinship extends Sharing {
  mobileMarks: string;
  /** Its words are the vocabulary's, without those marks. */
  inventory: Inventory;
}

/** `profiles` is [words, labelCount]: each word's weights over the lemmas that it is linked to, largest first. */
export function findKinship(words: readonly string[], profiles: SparseRows, labelCount: number, seed: number): Kinship {
  const mobileMarks = findMobileMarks(words, profiles);
  const inventory = takeInventory(words.map((word) => withoutMobileMarks(word, mobileMarks)));
  return { mobileMarks, inventory, ...new Relatives(inventory, seed).share(profiles, labelCount) };
}
