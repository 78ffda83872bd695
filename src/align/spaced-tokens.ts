/** Lines whose tokens have white space between them. */
import { allocate, withHeap } from "../compute/heap.js";
import { enlarged } from "../core/arrays.js";
import { type IndexedText, indexedText } from "../text/indexed.js";
import { WordNumbers } from "../text/word-numbers.js";
import { emptyNumbering, wordKernels } from "./word-kernels.js";

/** White space as eflomal and Python see it: U+00A0 is in, and U+FEFF is not. */
export const SPACES =
  " \t\n\v\f\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000";
const IRREGULAR = new RegExp(`[${SPACES.slice(1)}]|  |^ | $|^$`);
const TOKEN = new RegExp(`[^${SPACES}]+`, "g");

export function splitOnSpaces(line: string): string[] {
  return IRREGULAR.test(line) ? (line.match(TOKEN) ?? []) : line.split(" ");
}

/** The kernel takes about this much text at a time, which bounds its tables. */
const SLAB_UNITS = 1 << 20;

function* slabsOf(lines: readonly string[]): Generator<readonly string[]> {
  for (let first = 0, end = 0; first < lines.length; first = end) {
    for (let units = 0; end < lines.length && units < SLAB_UNITS; end++) units += lines[end].length + 1;
    yield lines.slice(first, end);
  }
}

/** The distinct tokens of some lines and, on the heap, each token's number and each line's end among the tokens. */
function numberTokens(lines: readonly string[]): { distinct: string[]; numbers: Int32Array; ends: Int32Array } {
  const text = `${lines.join(" ")} `;
  const units = allocate(Uint8Array, 2 * text.length);
  Buffer.from(units.buffer, units.byteOffset, units.length).write(text, "utf16le");
  const isSpace = allocate(Uint8Array, 1 << 16);
  for (const space of SPACES) isSpace[space.charCodeAt(0)] = 1;
  const most = text.length >> 1;
  const [ends, numbers, bounds] = [lines.length, most, 2 * most].map((length) => allocate(Int32Array, length));
  ends.set(lines.map(({ length }) => length));
  const count = wordKernels.numberTokens(
    emptyNumbering(most).fields,
    units,
    isSpace,
    lines.length,
    ends,
    numbers,
    bounds,
  );
  const distinct = Array.from({ length: count }, (_, token) => text.slice(bounds[2 * token], bounds[2 * token + 1]));
  return { distinct, numbers: numbers.subarray(0, ends[lines.length - 1]), ends };
}

/** The same as `indexLines` of each line's tokens in their `normal` form, and several times quicker. */
export function indexSpaced(lines: readonly string[], normal: (token: string) => string): IndexedText {
  const vocabulary = new WordNumbers();
  const starts = new Int32Array(lines.length + 1);
  let tokens = new Int32Array(0);
  let line = 0;
  for (const slab of slabsOf(lines)) {
    withHeap(() => {
      const { distinct, numbers, ends } = numberTokens(slab);
      const [first, wordOf] = [starts[line], distinct.map((token) => vocabulary.add(normal(token)))];
      if (first + numbers.length > tokens.length) tokens = enlarged(tokens, 2 * first + numbers.length);
      for (let at = 0; at < numbers.length; at++) tokens[first + at] = wordOf[numbers[at]];
      for (const end of ends) starts[++line] = first + end;
    });
  }
  return indexedText(vocabulary.words, tokens.slice(0, starts[line]), starts);
}
