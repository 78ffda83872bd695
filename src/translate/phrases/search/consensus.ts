/**
 * Minimum Bayes risk decoding on a lattice (Tromble et al. 2008): a likely path that also shares many n-grams of
 * letters with the other likely paths.
 */

import { extendedHash, ORDERS } from "../letter-grams.js";
import { PairTable } from "../tables/pair-table.js";
import { type Choice, type Edge, type Lattice, type LikelyEdge, type Path, pathTo } from "./lattice.js";

/** An n-gram is worth having if it is likelier than this, and each one's margin counts this much against the model's score. */
const [WORTHWHILE, GAIN] = [0.3, 0.5];
/** Shorter n-grams are in every translation. */
const SHORTEST = 4;

const grams = new PairTable(1 << 11);

export function consensusPath(
  lattice: Lattice,
  edges: readonly LikelyEdge[],
  lettersOf: (choice: Choice) => string,
): Path {
  grams.clear();
  // The letters before an edge are taken to be those of the best way to it.
  const tails: string[] = new Array(lattice.length).fill("");
  const [expected, found, ends]: number[][] = [[], [], []];
  for (const { edge, to, posterior } of edges) {
    const tail = tails[edge.from.id];
    const letters = edge.choice ? tail + lettersOf(edge.choice) : tail;
    if (edge === lattice[to].best) tails[to] = letters.slice(1 - ORDERS);
    for (let last = tail.length; last < letters.length; last++) {
      for (let size = 1, hash = 0; size <= ORDERS && size <= last + 1; size++) {
        hash = extendedHash(hash, letters.charCodeAt(last + 1 - size));
        if (size < SHORTEST) continue;
        const gram = grams.add(size, hash);
        expected[gram] = gram < expected.length ? expected[gram] + posterior : posterior;
        found.push(gram);
      }
    }
    ends.push(found.length);
  }
  const scores = new Float64Array(lattice.length).fill(-Infinity, 1);
  const best = new Array<Edge | undefined>(lattice.length);
  for (const [place, { edge, to }] of edges.entries()) {
    let score = scores[edge.from.id] + edge.score;
    for (let at = place ? ends[place - 1] : 0; at < ends[place]; at++)
      score += GAIN * (Math.min(1, expected[found[at]]) - WORTHWHILE);
    if (score > scores[to]) [scores[to], best[to]] = [score, edge];
  }
  return pathTo(lattice[lattice.length - 1], ({ id }) => best[id]);
}
