/** How each alternation behaves over the whole vocabulary. An inflection recurs, and keeps both meaning and class. */
import type { Candidates } from "./candidates.js";
import { AFTER, BEFORE, type Comparison, PATTERN_BITS, PATTERNS } from "./comparison.js";

/** How alike two words are, each from 0 to 1. */
export interface Agreement {
  /** By their own links, and with their relatives' too. */
  links(first: number, second: number): number;
  meanings(first: number, second: number): number;
  classes(first: number, second: number): number;
}

/** The columns of the table: the glosses whose words show a pattern, its pairs, and their summed agreements. */
const [GLOSSES, PAIRS, LINKS, CLASSES] = [0, 1, 2, 3];
const COLUMNS = 4;

/** Two words whose meanings overlap this much bear a pattern out. */
const LIKE_MEANING = 0.35;
/** Two that overlap this much and share this many letters show at which end the language inflects. */
const CLOSE_PAIR = { meaning: 0.5, letters: 4 };
/** The links of a word that occurs this often count fully. */
const WELL_LINKED = 3;
export const USUAL_CLASS_AGREEMENT = 0.75;
/** A pattern starts with this many pairs of the usual agreement. */
const PRIOR = { pairs: 2, links: 0.15, classes: USUAL_CLASS_AGREEMENT };

export class Alternations {
  /** [patterns, COLUMNS] */
  private readonly table = new Float32Array(COLUMNS << PATTERN_BITS);
  private glosses = 1;
  /** How often close pairs differ before and after their core, as a share of the commoner of the two. */
  readonly sides: number[];

  constructor(candidates: Candidates, comparison: Comparison, agreement: Agreement, counts: ArrayLike<number>) {
    const { firsts, seconds, bestLabels } = candidates;
    const { table } = this;
    const lastGloss = new Int32Array(1 << PATTERN_BITS).fill(-1);
    const changes = [1, 1];
    for (let pair = 0, counted = -1; pair < firsts.length; pair++) {
      const first = firsts[pair];
      const second = seconds[pair];
      comparison.compare(first, second);
      if (comparison.coreLength < 2) continue;
      const gloss = bestLabels[first];
      const meaning = agreement.meanings(first, second);
      const weight = Math.min(WELL_LINKED, counts[first], counts[second]) / WELL_LINKED;
      const links = weight * agreement.links(first, second);
      const classes = weight * agreement.classes(first, second);
      for (let pattern = 0; pattern < PATTERNS; pattern++) {
        const slot = comparison.slots[pattern];
        table[COLUMNS * slot + PAIRS] += weight;
        table[COLUMNS * slot + LINKS] += links;
        table[COLUMNS * slot + CLASSES] += classes;
        if (meaning <= LIKE_MEANING || lastGloss[slot] === gloss) continue;
        lastGloss[slot] = gloss;
        table[COLUMNS * slot + GLOSSES]++;
      }
      if (meaning > LIKE_MEANING && counted !== gloss) {
        counted = gloss;
        this.glosses++;
      }
      if (meaning > CLOSE_PAIR.meaning && comparison.coreLength >= CLOSE_PAIR.letters) {
        changes[BEFORE] += Math.sign(comparison.changed(BEFORE));
        changes[AFTER] += Math.sign(comparison.changed(AFTER));
      }
    }
    this.sides = changes.map((count) => count / Math.max(...changes));
  }

  /** The share of the glosses whose words show the pattern at `slot`. */
  support(slot: number): number {
    return (this.table[COLUMNS * slot + GLOSSES] + 0.5) / this.glosses;
  }

  /** The mean agreement in links of the pairs that show it. */
  keepsMeaning(slot: number): number {
    return this.mean(slot, LINKS, PRIOR.links);
  }

  keepsClass(slot: number): number {
    return this.mean(slot, CLASSES, PRIOR.classes);
  }

  private mean(slot: number, column: number, prior: number): number {
    return (
      (this.table[COLUMNS * slot + column] + PRIOR.pairs * prior) / (this.table[COLUMNS * slot + PAIRS] + PRIOR.pairs)
    );
  }
}
