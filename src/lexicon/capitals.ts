/** Which words a text writes with a capital: the sign of a name. */
import type { IndexedText } from "../text/indexed.js";
import type { Tokenizer } from "../text/tokenizer.js";

export interface Capitals {
  /** False for a script without letter case. */
  cased: boolean;
  /** The usual spelling of each word that nearly always has a capital, such as `Yesu` or `uJesu`. */
  written: Map<string, string>;
  /** Those among them that were seen only where a sentence may begin, so that their capital proves little. */
  doubtful: Set<string>;
}

/** A word that has a capital this often inside sentences always has one. It allows for "god" beside "God". */
const USUAL_SHARE = 0.85;
/** A text in a script with letter case has a capital in more of its lines than this. */
const CASED_SHARE = 0.1;

const INSIDE_SENTENCE = /[\p{L}\p{M}\p{N},]/u;

/** `text` is `lines` as `tokenizer` cuts them. */
export function findCapitals(lines: readonly string[], text: IndexedText, tokenizer: Tokenizer): Capitals {
  const chunks = new Map<string, { opening: number; inside: number }>();
  const capital = /\p{Lu}\S*/gu;
  let casedLines = 0;
  for (const line of lines) {
    let match = capital.exec(line);
    if (match) casedLines++;
    for (; match; match = capital.exec(line)) {
      const start = line.lastIndexOf(" ", match.index) + 1;
      const chunk = line.slice(start, capital.lastIndex);
      const uses = chunks.get(chunk) ?? { opening: 0, inside: 0 };
      chunks.set(chunk, uses);
      uses[start > 1 && INSIDE_SENTENCE.test(line[start - 2]) ? "inside" : "opening"]++;
    }
  }

  const words = new Map<string, { opening: number; inside: number; written: string }>();
  for (const [chunk, { opening, inside }] of chunks) {
    for (const { word, start, end } of tokenizer.tokens(chunk)) {
      const written = chunk.slice(start, end);
      if (written === written.toLowerCase()) continue;
      const uses = words.get(word) ?? { opening: 0, inside: 0, written };
      words.set(word, uses);
      const hasInnerCapital = /\p{Ll}\p{Lu}/u.test(written);
      const proving = hasInnerCapital ? opening + inside : start ? 0 : inside;
      if (proving > uses.inside) uses.written = written;
      uses.inside += proving;
      uses.opening += opening + inside - proving;
    }
  }

  const capitals: Capitals = {
    cased: casedLines > CASED_SHARE * lines.length,
    written: new Map(),
    doubtful: new Set(),
  };
  text.words.forEach((word, id) => {
    const uses = words.get(word);
    if (!uses || uses.inside < USUAL_SHARE * (text.counts[id] - uses.opening)) return;
    capitals.written.set(word, uses.written);
    if (!uses.inside) capitals.doubtful.add(word);
  });
  return capitals;
}
