/** Lemmas that are derived from one root, such as "hunger" and "hungry". */
import { RowBuilder, type SparseRows, Tally } from "../../compute/sparse.js";
import { bareSpelling } from "./facts.js";

const SHORTEST_ROOT = 3;
const DERIVATIVES_KEPT = 6;
/** How far apart two lemmas may stand in alphabetical order. */
const REACH = 10;
/** What a pair of endings is trusted by when this many roots have both: one half. */
const USUAL_ROOTS = 3;
/** What a long root is trusted by on its own, for each letter beyond the shortest. */
const LETTER_TRUST = 0.15;
const LEAST_TRUST = 0.12;

function sharedLength(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

/**
 * [lemmas, lemmas] From 0 to 1, how likely two are to have one root. They must begin alike, and either that beginning
 * is long, or other pairs differ in the same two endings, as "kind" and "kindness" do beside "dark" and "darkness".
 */
export function findDerivatives(texts: readonly string[]): SparseRows {
  const spellings = texts.map(bareSpelling);
  const order = [...texts.keys()].sort(
    (a, b) => Number(spellings[a] > spellings[b]) - Number(spellings[a] < spellings[b]),
  );
  const pairs = texts.map((): { other: number; root: number; endings: string }[] => []);
  const roots = new Map<string, number>();
  for (const [place, one] of order.entries()) {
    for (const other of order.slice(place + 1, place + 1 + REACH)) {
      const root = sharedLength(spellings[one], spellings[other]);
      if (root < SHORTEST_ROOT) break;
      if (2 * root < Math.min(spellings[one].length, spellings[other].length)) continue;
      const endings = `${spellings[one].slice(root)} ${spellings[other].slice(root)}`;
      roots.set(endings, (roots.get(endings) ?? -1) + 1);
      pairs[one].push({ other, root, endings });
      pairs[other].push({ other: one, root, endings });
    }
  }
  const [derivatives, trusts] = [new RowBuilder(), new Tally(texts.length)];
  for (const [lemma, ofLemma] of pairs.entries()) {
    for (const { other, root, endings } of ofLemma) {
      const others = roots.get(endings) ?? 0;
      const share = root / Math.min(spellings[lemma].length, spellings[other].length);
      const byLength = Math.min(1, LETTER_TRUST * (root - SHORTEST_ROOT + share ** 2));
      const trust = share * (1 - (1 - byLength) * (USUAL_ROOTS / (others + USUAL_ROOTS)));
      if (trust >= LEAST_TRUST) trusts.add(other, trust);
    }
    derivatives.addLargest(trusts, DERIVATIVES_KEPT);
  }
  return derivatives.finish();
}
