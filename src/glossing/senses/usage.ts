/** How alike a reference uses two lemmas. Synonyms, such as "gate" and "door", stand among the same words (Harris 1954). */
import { placesByKey } from "../../compute/sparse.js";
import type { GlossLinks } from "../links.js";

/** How many words on each side are neighbours. The nearest on each side are counted apart from the others. */
const WINDOW = 3;
const PLACES = 3;
/** Added to a neighbour's count, so that a rare one is not taken for a sure sign. */
const RARE_NEIGHBOUR = 30;
/** A neighbour counts for more the more often it recurs, up to this. */
const RECURRENCES = 3;

export class Usage {
  private readonly lemmaAt: Int32Array;
  private readonly index: ReturnType<typeof placesByKey>;

  /** It reads the first reference. */
  constructor({ lemmas, lemmaCounts }: GlossLinks) {
    this.lemmaAt = lemmas.lemmaAt.at(0) ?? new Int32Array();
    this.index = placesByKey(this.lemmaAt, lemmaCounts.length);
  }

  /** The cosine of the two lemmas' neighbours, each weighed by its positive pointwise mutual information. */
  likeness(first: number, second: number): number {
    const [one, other] = [first, second].map((lemma) => this.neighboursOf(lemma));
    const dot = (a: Map<number, number>, b: Map<number, number>): number =>
      [...a].reduce((sum, [key, weight]) => sum + weight * (b.get(key) ?? 0), 0);
    return dot(one, other) / (Math.sqrt(dot(one, one) * dot(other, other)) || 1);
  }

  private neighboursOf(lemma: number): Map<number, number> {
    const { lemmaAt } = this;
    const { starts, places } = this.index;
    const counts = new Map<number, number>();
    for (const token of places.subarray(starts[lemma], starts[lemma + 1])) {
      for (let other = Math.max(0, token - WINDOW); other <= Math.min(lemmaAt.length - 1, token + WINDOW); other++) {
        const key = PLACES * lemmaAt[other] + (Math.abs(other - token) > 1 ? 0 : other < token ? 1 : 2);
        if (other !== token) counts.set(key, (counts.get(key) ?? 0) + 1);
      }
    }
    for (const [key, count] of counts) {
      const neighbour = Math.floor(key / PLACES);
      const chances = (starts[lemma + 1] - starts[lemma]) * (key % PLACES ? 1 : 2 * (WINDOW - 1));
      const expected = (chances * (starts[neighbour + 1] - starts[neighbour] + RARE_NEIGHBOUR)) / lemmaAt.length;
      counts.set(key, Math.max(0, Math.log(count / expected)) * Math.sqrt(Math.min(count, RECURRENCES)));
    }
    return counts;
  }
}
