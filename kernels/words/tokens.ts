/** Splits lines at white space and numbers the tokens, without making a string of each. */
import { Ints, Slice } from "../shared/slice";
import { extendHash } from "./letters";
import { Numbering } from "./numbering";

type Units = Slice<u16>;

const FNV_PRIME = 16777619;

function isSame(text: Units, bounds: Ints, start: i32, end: i32): bool {
  if (bounds[1] - bounds[0] !== end - start) return false;
  for (let at = start, other = bounds[0]; at < end; at++, other++) if (text[at] !== text[other]) return false;
  return true;
}

function numberOfToken(numbering: Numbering, text: Units, bounds: Ints, start: i32, end: i32, hash: i32): i32 {
  let slot = numbering.slotOf(hash, hash);
  while (numbering.slots[slot] && !isSame(text, bounds.from(2 * (numbering.slots[slot] - 1)), start, end)) {
    slot = numbering.slotOf(hash, slot + 1);
  }
  if (!numbering.slots[slot]) {
    bounds[2 * numbering.count] = start;
    bounds[2 * numbering.count + 1] = end;
  }
  return numbering.numberIn(slot, hash);
}

/**
 * `text` is UTF-16, with a space after each line, and `isSpace` has an entry for each unit. `ends` comes with the
 * lines' lengths and leaves with their ends in `tokens`. `bounds` gets the start and end in `text` of each distinct
 * token, and their number is returned.
 */
export function numberTokens(
  numbering: Numbering,
  text: Units,
  isSpace: Slice<u8>,
  lines: i32,
  ends: Ints,
  tokens: Ints,
  bounds: Ints,
): i32 {
  for (let line = 0, at = 0, count = 0; line < lines; line++) {
    for (const end = at + ends[line]; at <= end; at++) {
      const start = at;
      let hash = 0;
      for (; !isSpace[text[at]]; at++) hash = (hash ^ text[at]) * FNV_PRIME;
      if (at > start) tokens[count++] = numberOfToken(numbering, text, bounds, start, at, extendHash(hash, at - start));
    }
    ends[line] = count;
  }
  return numbering.count;
}
