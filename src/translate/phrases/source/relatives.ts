/** Finds the known stem that a new one is another form of, by the endings that vary within the text's lexemes. */
import { countsOf } from "../../../core/counting.js";
import { STEM, UNKNOWN, type Vocabulary } from "../vocabulary.js";

/** In letters. */
const [SHORTEST_ROOT, LONGEST_ENDING] = [3, 4];
/** Two endings alternate if this many lexemes have both. */
const LEAST_LEXEMES = 3;
/** Failing that, a stem that begins with this many of the same letters is taken for a relative. */
const LEAST_SHARED = 5;

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export interface Relative {
  stem: number;
  /** Whether the two differ as the forms of other lexemes do. */
  isRegular: boolean;
}

export class Relatives {
  /** The commonest first. */
  private readonly alternations: string[][];
  private readonly beginnings = new Map<string, number>();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly isCommonWord: (stem: number) => boolean,
  ) {
    const { letters, kinds } = vocabulary;
    const pairs: string[] = [];
    for (let stem = vocabulary.size - 1; stem > UNKNOWN; stem--) {
      if (kinds[stem] !== STEM || !isCommonWord(stem)) continue;
      const own = letters[stem];
      for (let end = Math.max(LEAST_SHARED, own.length - LONGEST_ENDING); end <= own.length; end++)
        this.beginnings.set(own.slice(0, end), stem);
      for (const other of vocabulary.stemsLike(stem)) {
        const root = sharedLength(own, letters[other]);
        if (
          other === stem ||
          root < SHORTEST_ROOT ||
          Math.max(own.length, letters[other].length) - root > LONGEST_ENDING
        )
          continue;
        pairs.push(`${own.slice(root)} ${letters[other].slice(root)}`);
      }
    }
    this.alternations = [...countsOf(pairs)]
      .filter(([, count]) => count >= LEAST_LEXEMES)
      .sort((a, b) => b[1] - a[1])
      .map(([pair]) => pair.split(" "));
  }

  of(stem: string): Relative | undefined {
    for (const [own, other] of this.alternations) {
      if (!stem.endsWith(own) || stem.length - own.length < SHORTEST_ROOT) continue;
      const known = this.vocabulary.idOf(stem.slice(0, stem.length - own.length) + other);
      if (known !== UNKNOWN && this.isCommonWord(known)) return { stem: known, isRegular: true };
    }
    for (let end = stem.length; end >= Math.max(LEAST_SHARED, stem.length - LONGEST_ENDING); end--) {
      const known = this.beginnings.get(stem.slice(0, end));
      if (known !== undefined) return { stem: known, isRegular: false };
    }
    return undefined;
  }
}
