/** The training pairs of a translator, as word ids: most on disk, and a few held out in memory. */
import type { Tokenizer } from "../../text/tokenizer.js";
import { type Pair, Spool } from "./spool.js";
import { hashOf, RESERVED_WORDS, UNLISTED } from "./vocabulary.js";

/** Attention's cost grows with the square of the length. Longer lines are left out of training, and cut to be translated. */
export const MOST_TOKENS = 100;
/** Sides that differ more in length than this are hardly translations of each other. */
const MOST_LENGTH_RATIO = 4;
/** One line in so many is held out. */
const HELD_OUT_PERIOD = 100;
/** Shared evenly among the languages. */
const MOST_HELD_OUT = 2000;
/** A source language's words past this many count as unknown, which bounds the memory that their vectors take. */
const MOST_SOURCE_WORDS = 300_000;

/** Numbers a language's words as they come. */
export class WordIndex {
  readonly words = [...RESERVED_WORDS];
  readonly counts = this.words.map(() => 0);
  private readonly ids = new Map<string, number>();

  idOf(word: string): number {
    let id = this.ids.get(word);
    if (id === undefined) {
      if (this.words.length === MOST_SOURCE_WORDS) return UNLISTED;
      id = this.words.push(word) - 1;
      this.counts.push(0);
      this.ids.set(word, id);
    }
    this.counts[id]++;
    return id;
  }
}

/** Lines are held out by the class of their target side, so that what is held out in one language is held out in all. */
export function classOfLine(targetLine: string): number {
  return hashOf(targetLine) % HELD_OUT_PERIOD;
}

export class TrainingCorpus {
  readonly spool = new Spool();
  readonly heldOut: Pair[] = [];
  readonly sources: WordIndex[] = [];
  kept = 0;
  leftOut = 0;

  constructor(
    private readonly targetTokenizer: Tokenizer,
    private readonly targetIds: Map<string, number>,
    private readonly languageCount = 1,
    /** Default: that of the first line, so that even a short text has some held out. */
    public heldOutClass?: number,
  ) {}

  /** Starts a source language, and gives the function that adds a pair of its lines. */
  addLanguage(tokenizer: Tokenizer): (source: string, target: string) => void {
    const index = new WordIndex();
    const language = this.sources.push(index) - 1;
    let room = Math.ceil(MOST_HELD_OUT / this.languageCount);
    return (sourceLine, targetLine) => {
      const [source, target] = [tokenizer.tokens(sourceLine), this.targetTokenizer.tokens(targetLine)];
      const [shorter, longer] = [Math.min(source.length, target.length), Math.max(source.length, target.length)];
      if (!shorter) return;
      if (longer > Math.min(MOST_TOKENS, MOST_LENGTH_RATIO * (shorter + 1))) {
        this.leftOut++;
        return;
      }
      const pair = {
        language,
        source: Int32Array.from(source, ({ word }) => index.idOf(word)),
        target: Int32Array.from(target, ({ word }) => this.targetIds.get(word) ?? UNLISTED),
      };
      const lineClass = classOfLine(targetLine);
      this.heldOutClass ??= lineClass;
      if (lineClass !== this.heldOutClass) {
        this.spool.add(pair);
        this.kept++;
      } else if (room-- > 0) {
        this.heldOut.push(pair);
      }
    };
  }
}
