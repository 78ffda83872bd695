/** The text under study, with all that is learned from it alone. */
import { type Inventory, takeInventory } from "../../morphology/pieces.js";
import type { Side } from "../../text/side.js";
import { type Capitals, findCapitals } from "./capitals.js";
import { bondsIn, type Occurrences, occurrencesIn } from "./occurrences.js";

/** Its words are those of the text, then those that are known only from elsewhere. */
export interface Study extends Side {
  inventory: Inventory;
  ids: ReadonlyMap<string, number>;
  /** [words] */
  counts: Int32Array;
  occurrences: Occurrences;
  /** [words] See `bondsIn`. */
  bonds: Float32Array;
  capitals: Capitals;
}

export function studyOf(side: Side, otherWords: Iterable<string>): Study {
  const ids = new Map(side.text.words.map((word, id) => [word, id]));
  for (const word of otherWords) if (!ids.has(word)) ids.set(word, ids.size);
  const counts = new Int32Array(ids.size);
  counts.set(side.text.counts);
  const [inventory, occurrences] = [takeInventory([...ids.keys()]), occurrencesIn(side.text, ids.size)];
  return {
    bonds: bondsIn(side.text, occurrences),
    ...side,
    inventory,
    ids,
    counts,
    occurrences,
    capitals: findCapitals(side),
  };
}
