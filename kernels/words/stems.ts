/** Prefixes and stems. src/align/stems.ts says what they are for. */
import { LEVELS, LONGEST_PREFIX } from "../../src/align/shape";
import { Ints, Slice } from "../shared/slice";
import { extendHash, hashOf, Letters } from "./letters";
import { Numbering } from "./numbering";

/** Letters in the stems of a word with no prefix, and in each stem of a word with one. */
const LONG_STEM = 5;
const SHORT_STEM = 3;
const PREFIXED_STEM = 4;
/** A shorter rest would be shared by chance. */
const SHORTEST_TELLING_REST = 5;
/** What a prefix must leave of a word. */
const SHORTEST_REST = 4;
/** A prefix begins at least this share of the vocabulary with a rest that is also found elsewhere... */
const LEAST_VOCABULARY_SHARE = 0.001;
/** ...and these are at least this share of the words that begin with it. */
const LEAST_FREE_SHARE = 0.4;
/** In a small vocabulary, the share above would be one or two words. */
const FEWEST_WORDS = 8;

const VARIOUS = -1;
const WORD_START = 1;

function leavesTellingRest(start: i32, cut: i32, end: i32): bool {
  return cut <= min(start + LONGEST_PREFIX, end - SHORTEST_TELLING_REST);
}

/** Notes, under the hash of each telling rest, the one letter that comes before it or that various do. */
function noteLettersBefore(letters: Letters, letterBefore: Slice<i16>, mask: i32): void {
  for (let word = 0; word < letters.words; word++) {
    const start = letters.starts[word];
    const end = letters.starts[word + 1];
    for (let cut = end - 1, rest = 0; cut >= start; cut--) {
      rest = extendHash(rest, letters.codes[cut]);
      if (!leavesTellingRest(start, cut, end)) continue;
      const letter = cut === start ? WORD_START : (letters.codes[cut - 1] & 0x3fff) + 2;
      const seen = <i32>letterBefore[rest & mask];
      letterBefore[rest & mask] = <i16>(seen === 0 || seen === letter ? letter : VARIOUS);
    }
  }
}

/**
 * Leaves the prefixes' hashes at the start of `beginnings.hashes`, and returns their number. `letterBefore` is
 * [mask + 1], and `tallies` is [beginnings, 2]: the words that have each, and those whose rest is found elsewhere.
 */
export function findPrefixes(
  letters: Letters,
  letterBefore: Slice<i16>,
  mask: i32,
  beginnings: Numbering,
  tallies: Ints,
): i32 {
  noteLettersBefore(letters, letterBefore, mask);
  for (let word = 0; word < letters.words; word++) {
    const start = letters.starts[word];
    const end = letters.starts[word + 1];
    for (let cut = end - 1, rest = 0; cut > start; cut--) {
      rest = extendHash(rest, letters.codes[cut]);
      if (!leavesTellingRest(start, cut, end) || letters.isMark[cut]) continue;
      const tally = tallies.from(2 * beginnings.numberOf(hashOf(letters.codes, start, cut)));
      tally.add(0, 1);
      tally.add(1, <i32>(letterBefore[rest & mask] === VARIOUS));
    }
  }
  const fewest = max<f64>(FEWEST_WORDS, LEAST_VOCABULARY_SHARE * (letters.words + 1));
  let count = 0;
  for (let beginning = 0; beginning < beginnings.count; beginning++) {
    const free = <f64>tallies[2 * beginning + 1];
    if (free >= max(fewest, LEAST_FREE_SHARE * tallies[2 * beginning])) {
      beginnings.hashes[count++] = beginnings.hashes[beginning];
    }
  }
  return count;
}

function hashOfStem(letters: Letters, start: i32, length: i32, wordEnd: i32): i32 {
  let end = min(wordEnd, start + length);
  while (end < wordEnd && letters.isMark[end]) end++;
  return hashOf(letters.codes, start, end);
}

/** Fills `hashes`, which is [words, LEVELS - 1]. */
export function hashStems(letters: Letters, prefixes: Numbering, hashes: Ints): void {
  for (let word = 0; word < letters.words; word++) {
    const start = letters.starts[word];
    const end = letters.starts[word + 1];
    let stem = start;
    for (let cut = start + 1, prefix = 0; cut <= min(start + LONGEST_PREFIX, end - SHORTEST_REST); cut++) {
      prefix = extendHash(prefix, letters.codes[cut - 1]);
      if (prefixes.has(prefix) && !letters.isMark[cut]) stem = cut;
    }
    hashes[word * (LEVELS - 1)] = hashOfStem(letters, stem, stem > start ? PREFIXED_STEM : LONG_STEM, end);
    hashes[word * (LEVELS - 1) + 1] = hashOfStem(letters, start, stem > start ? PREFIXED_STEM : SHORT_STEM, end);
  }
}
