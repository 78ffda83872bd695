/** The runs of words that recur in a text, whatever their inflection. */
import { placesByKey } from "../../compute/sparse.js";
import { lineCount } from "../../text/indexed.js";
import type { Study } from "../study.js";

export interface Run {
  /** How many words it has, and the first token of each of its uses. */
  length: number;
  tokens: number[];
}

const LONGEST = 4;
const FEWEST_USES = 3;

/** [tokens] 1 for each that the next word follows with nothing but a space or a hyphen between them. */
function joinedToNext({ lines, text, spans }: Study): Uint8Array {
  const joined = new Uint8Array(text.tokens.length);
  const isWord = text.words.map((word) => /\p{L}/u.test(word));
  for (let line = 0; line < lineCount(text); line++) {
    for (let token = text.starts[line]; token + 1 < text.starts[line + 1]; token++) {
      const [end, start] = [spans[2 * token + 1], spans[2 * token + 2]];
      const isClose = start === end || (start === end + 1 && " -".includes(lines[line][end]));
      joined[token] = Number(isClose && isWord[text.tokens[token]] && isWord[text.tokens[token + 1]]);
    }
  }
  return joined;
}

/** The longest first, and among those the commonest. Two runs are the same if their words have the same lexemes. */
export function recurringRuns(study: Study, lexemeOf: Int32Array): Run[] {
  const joined = joinedToNext(study);
  const lexemeAt = study.text.tokens.map((word) => lexemeOf[word]);
  const { starts, places } = placesByKey(lexemeAt, lexemeOf.length);
  const counts = new Int32Array(lexemeOf.length);
  const runs: Run[] = [];
  function extend(tokens: readonly number[], length: number): void {
    const going = tokens.filter((first) => joined[first + length - 1]);
    const longer = new Map<number, number[]>();
    going.forEach((first) => void counts[lexemeAt[first + length]]++);
    going.forEach((first) => {
      const next = lexemeAt[first + length];
      if (counts[next] >= FEWEST_USES) longer.get(next)?.push(first) ?? longer.set(next, [first]);
    });
    going.forEach((first) => {
      counts[lexemeAt[first + length]] = 0;
    });
    longer.forEach((uses) => {
      runs.push({ length: length + 1, tokens: uses });
      if (length + 1 < LONGEST) extend(uses, length + 1);
    });
  }
  for (let lexeme = 0; lexeme < lexemeOf.length; lexeme++) {
    if (starts[lexeme + 1] - starts[lexeme] >= FEWEST_USES)
      extend([...places.subarray(starts[lexeme], starts[lexeme + 1])], 1);
  }
  return runs.sort((a, b) => b.length - a.length || b.tokens.length - a.tokens.length);
}
