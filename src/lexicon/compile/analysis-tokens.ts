/** Where the tokens of each analysis are. */
import { placesByKey } from "../../compute/sparse.js";
import { type IndexedText, lineCount } from "../../text/indexed.js";
import type { Glossing } from "../learned.js";
import { isPhrase, spellsAt, type Word } from "../phrases.js";

export interface SpannedText {
  /** The passages as they are written. */
  lines: readonly string[];
  /** Their words. */
  text: IndexedText;
  /** [tokens, 2] The start and end of each word in its passage. */
  spans: Int32Array;
}

export class AnalysisTokens {
  /** [tokens] The line of each. */
  readonly lineAt: Int32Array;
  /** [analyses] How many words each has, and the first token of each of its occurrences, in order. */
  readonly lengths: number[];
  readonly tokens: Int32Array[];

  constructor(
    private readonly side: SpannedText,
    { analyses, analysisOf }: Pick<Glossing, "analyses" | "analysisOf">,
  ) {
    const { text } = side;
    this.lineAt = new Int32Array(text.tokens.length);
    for (let line = 0; line < lineCount(text); line++) this.lineAt.fill(line, text.starts[line], text.starts[line + 1]);
    const { starts, places } = placesByKey(
      analysisOf.map((analysis) => analysis + 1),
      analyses.length + 1,
    );
    this.tokens = analyses.map((_, analysis) => places.subarray(starts[analysis + 1], starts[analysis + 2]));
    this.lengths = analyses.map(({ word }) => (isPhrase(word) ? word.split(" ").length : 1));
    this.findPhrases(analyses.map(({ word }) => word));
  }

  /** The lines that have an analysis, in order and each once. */
  linesOf(analysis: number): number[] {
    const lines: number[] = [];
    for (const token of this.tokens[analysis]) if (this.lineAt[token] !== lines.at(-1)) lines.push(this.lineAt[token]);
    return lines;
  }

  /** Of several analyses of one phrase, the first takes its runs. */
  private findPhrases(spellings: readonly string[]): void {
    const phrases = new Map<string, number>();
    for (const [analysis, word] of spellings.entries()) {
      if (isPhrase(word) && !phrases.has(word)) phrases.set(word, analysis);
    }
    if (!phrases.size) return;
    const { lines, text, spans } = this.side;
    const ids = new Map(text.words.map((word, id) => [word, id]));
    const { starts, places } = placesByKey(text.tokens, text.words.length);
    const wordAt = (token: number): Word => ({
      word: text.words[text.tokens[token]],
      start: spans[2 * token],
      end: spans[2 * token + 1],
    });
    for (const [phrase, analysis] of phrases) {
      const words = phrase.split(" ");
      const [head, next] = words.map((word) => ids.get(word));
      if (head === undefined) continue;
      this.tokens[analysis] = places.subarray(starts[head], starts[head + 1]).filter((first) => {
        const line = this.lineAt[first];
        if (text.tokens[first + 1] !== next || first + words.length > text.starts[line + 1]) return false;
        const run = words.map((_, offset) => wordAt(first + offset));
        return spellsAt(lines[line], run, 0, words);
      });
    }
  }
}
