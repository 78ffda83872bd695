/** A stretch of a line, in UTF-16 code units. */
export interface Span {
  start: number;
  end: number;
}

/** A stretch of a draft, beside the stretch of the source that it translates. */
export interface DraftPhrase {
  source: Span;
  /** Empty where the source's words were left untranslated. */
  target: Span;
  /** From 0 to 1. */
  confidence: number;
  /** Other wordings, best first. */
  alternatives: string[];
}

/** A word of the source that the draft may have got wrong. */
export interface DraftDoubt {
  /**
   * `guessed`: its translation was inferred from its spelling. `unknown`: it was copied or respelled. `untranslated`:
   * nothing stands for it. `negation` and `number`: the draft lacks that meaning.
   */
  kind: "guessed" | "unknown" | "untranslated" | "negation" | "number";
  word: string;
  source: Span;
  /** What the draft has in its place. */
  target?: Span;
}

/** A line of new text in translation. */
export interface Draft {
  text: string;
  /** From 0 to 1. */
  confidence: number;
  /** The links to the source, in the order of the draft. */
  phrases: DraftPhrase[];
  doubts: DraftDoubt[];
  /** The source words that are `guessed` or `unknown`, each once. */
  unknown: string[];
}
