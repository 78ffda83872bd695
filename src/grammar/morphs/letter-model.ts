/** The chance of a string of letters, such as a stem that was never seen, by a smoothed bigram model. */
import { codeAt, LONGEST_RUN, PREFIXES, type RunModel } from "./runs.js";

/** Letters and their pairs are hashed into tables. 0 stands for either end of a string. */
const LETTERS = 127;
export const END = 0;
/** After a letter that was seen this often, its own followers count as much as all letters'. */
const CONTEXT_DOUBT = 100;
/** Each letter of a run is made this much less likely, so that an unseen run is short. */
const RUN_LETTER_DOUBT = 0.5;

function idOf(code: number): number {
  return code && 1 + (code % (LETTERS - 1));
}

export class LetterModel implements RunModel {
  /** `chances` is [LETTERS, LETTERS]. */
  constructor(
    readonly chances: Float32Array,
    private readonly edge = PREFIXES,
  ) {}

  /** The strings are read from `edge`, and each has a weight. */
  static of(strings: Iterable<[string, number]>, edge = PREFIXES): LetterModel {
    const chances = new Float32Array(LETTERS * LETTERS);
    const counts = new Float64Array(LETTERS);
    let total = 0;
    for (const [string, weight] of strings) {
      for (let depth = 0, previous = END; depth <= string.length; depth++) {
        const letter = depth < string.length ? idOf(codeAt(string, edge, depth)) : END;
        chances[previous * LETTERS + letter] += weight;
        counts[letter] += weight;
        total += weight;
        previous = letter;
      }
    }
    for (let previous = 0, cell = 0; previous < LETTERS; previous++) {
      for (let letter = 0; letter < LETTERS; letter++, cell++) {
        const overall = (counts[letter] + 0.1) / (total + 5);
        chances[cell] = (chances[cell] + CONTEXT_DOUBT * overall) / (counts[previous] + CONTEXT_DOUBT);
      }
    }
    return new LetterModel(chances, edge);
  }

  /** Both are UTF-16 units, or `END`. */
  chanceAfter(previous: number, code: number): number {
    return this.chances[idOf(previous) * LETTERS + idOf(code)];
  }

  chancesAlong(word: string, into: Float64Array): void {
    for (let depth = 0, chance = 1, previous = END; depth <= Math.min(LONGEST_RUN, word.length - 1); depth++) {
      const code = codeAt(word, this.edge, depth);
      into[depth] = chance * this.chanceAfter(previous, END);
      chance *= RUN_LETTER_DOUBT * this.chanceAfter(previous, code);
      previous = code;
    }
  }
}
