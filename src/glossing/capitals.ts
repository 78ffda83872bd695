/** Which words a text writes with a capital: the sign of a name. */
import { opensSentence } from "../text/sentence-start.js";
import type { Side } from "../text/side.js";

export interface Capitals {
  /** False for a script without letter case, and for a language that gives every noun a capital. */
  marksNames: boolean;
  /** The usual spelling of each word that nearly always has a capital, such as `Yesu` or `uJesu`. */
  written: Map<string, string>;
  /** Those among them that were seen only where a sentence may begin, so that their capital proves little. */
  doubtful: Set<string>;
}

/** A word that has a capital this often inside sentences always has one. It allows for "god" beside "God". */
const USUAL_SHARE = 0.85;
/** A text in a script with letter case has a capital in more of its lines than this. */
const CASED_SHARE = 0.1;
/** If more of a vocabulary than this has a capital, then nouns have one, as in German. */
const NOUN_SHARE = 0.25;

export function findCapitals({ lines, text, tokenizer }: Side): Capitals {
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
      uses[opensSentence(line, start) ? "opening" : "inside"]++;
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
    marksNames: false,
    written: new Map(),
    doubtful: new Set(),
  };
  text.words.forEach((word, id) => {
    const uses = words.get(word);
    if (!uses || uses.inside < USUAL_SHARE * (text.counts[id] - uses.opening)) return;
    capitals.written.set(word, uses.written);
    if (!uses.inside) capitals.doubtful.add(word);
  });
  const isCased = casedLines > CASED_SHARE * lines.filter(Boolean).length;
  capitals.marksNames = isCased && capitals.written.size - capitals.doubtful.size < NOUN_SHARE * text.words.length;
  return capitals;
}

/** The word with its capital, if it surely has one. */
export function writtenForm({ written, doubtful }: Capitals, word: string): string {
  return doubtful.has(word) ? word : (written.get(word) ?? word);
}

/** For several texts in one language. The earliest that has a word with a capital decides on it. */
export function mergeCapitals(all: readonly Capitals[]): Capitals {
  const merged: Capitals = {
    marksNames: all.some(({ marksNames }) => marksNames),
    written: new Map(),
    doubtful: new Set(),
  };
  for (const { written, doubtful } of all) {
    for (const [word, spelling] of written) {
      if (merged.written.has(word)) continue;
      merged.written.set(word, spelling);
      if (doubtful.has(word)) merged.doubtful.add(word);
    }
  }
  return merged;
}
