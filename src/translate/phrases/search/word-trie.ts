/** Follows a word unit by unit, to tell whether the text has it. */
import { END } from "../tables/language-model.js";
import { PairTable } from "../tables/pair-table.js";
import { PREFIX, PUNCTUATION, SUFFIX, UNKNOWN, type Vocabulary } from "../vocabulary.js";

/** The state between words, and those of a word that the text lacks: after a prefix, and after a stem that may end it or not. */
export const [BETWEEN_WORDS, NEW_PREFIX, NEW_STEM, NEW_BOUND_STEM] = [0, 1, 2, 3];
const FIRST_NODE = 4;
/** What `follow` gives for a unit that cannot stand there, such as a suffix after a prefix. */
export const ILL_FORMED = -1;

export class WordTrie {
  /** The state after the last call of `follow`. */
  next = 0;
  private readonly nodes = new PairTable(1 << 15);
  private readonly endsInPrefix: boolean[] = [false, true, false, false];
  /** [states] How many faults there are in ending the word there. */
  private readonly faults: number[] = [0, 0, 0, 1];
  private readonly kinds: Uint8Array;
  /** [units] 1 for a stem that always has a prefix, and for one that always has a suffix. */
  private readonly needsPrefix: Uint8Array;
  private readonly needsSuffix: Uint8Array;
  private readonly hasSuffixes: boolean;

  constructor(text: Int32Array, { kinds, bound }: Vocabulary) {
    this.kinds = kinds;
    this.needsPrefix = kinds.map((_, unit) => Number(!!bound.get(unit)?.before));
    this.needsSuffix = kinds.map((_, unit) => Number(!!bound.get(unit)?.after));
    this.hasSuffixes = kinds.includes(SUFFIX);
    let state = BETWEEN_WORDS;
    for (let at = 0; at < text.length; at++) {
      const unit = text[at];
      if (kinds[unit] !== SUFFIX && !this.endsInPrefix[state]) {
        this.faults[state] = 0;
        state = BETWEEN_WORDS;
      }
      if (unit === END || kinds[unit] === PUNCTUATION) continue;
      state = FIRST_NODE + this.nodes.add(state, unit);
      this.endsInPrefix[state] = kinds[unit] === PREFIX;
      this.faults[state] ??= 1 + this.needsSuffix[unit];
    }
  }

  /** How many faults `unit` shows, or `ILL_FORMED`. A new word is one, and a stem without the affix that it needs another. */
  follow(state: number, unit: number): number {
    const kind = this.kinds[unit];
    const isMark = unit === END || kind === PUNCTUATION;
    const isOpen = this.endsInPrefix[state];
    if (kind === SUFFIX ? isOpen || state === BETWEEN_WORDS : isMark && isOpen) return ILL_FORMED;
    const continues = isOpen || kind === SUFFIX;
    const from = continues ? state : BETWEEN_WORDS;
    const ended = continues ? 0 : this.faults[state];
    if (isMark) {
      this.next = BETWEEN_WORDS;
      return ended;
    }
    const node = this.nodes.get(from, unit);
    if (kind !== PREFIX && (!this.hasSuffixes || unit === UNKNOWN)) this.next = BETWEEN_WORDS;
    else if (node >= 0) this.next = FIRST_NODE + node;
    else this.next = kind === PREFIX ? NEW_PREFIX : NEW_STEM + this.needsSuffix[unit];
    if (node >= 0 || (continues && from < FIRST_NODE)) return ended;
    return ended + 1 + (continues ? 0 : this.needsPrefix[unit]);
  }
}
