/**
 * A thread's working copy of one sentence pair. Both lines get a mark before their first word and after their last,
 * which always link to each other, so word `n` is at position `n + 1`.
 */
import { LEVELS } from "../../src/align/shape";
import { Language, Text } from "./model";
import { Floats, Ints, P, padded, Slice } from "./slice";
import { hashOf } from "./table";

/** One line, and the direction in which each of its words chooses a word of the other line or none. */
@unmanaged
export class Line {
  /** Words and the two marks. */
  length!: i32;
  /** The length of each array below that has a value for each position. */
  room!: i32;
  /** [LEVELS, room] */
  keys!: Ints;
  hashes!: Ints;
  /** [LEVELS, room] One over the key's share of the text. */
  rarity!: Floats;
  /** [LEVELS, room] The weight of the next coarser level. */
  backOff!: Floats;
  /** [LEVELS, room] One over the key's links in other places plus `backOff`. */
  scale!: Floats;
  kinds!: Ints;
  classes!: Ints;
  /** [room, 2] */
  spellings!: Slice<u64>;
  /** How many bits each spelling has set. */
  spellingSizes!: Ints;
  /** What each position adds to the counts now: its links' weight, and its chance of choosing a word. */
  ownLinks!: Floats;
  ownChoice!: Floats;
  /** The weight of choosing no word. */
  none!: Floats;
  rate!: Floats;
  /** [length, other.stride] The weight of choosing each word, before jumps. */
  emissions!: Floats;
  /** [length, other.stride] The probability of choosing each word. */
  posteriors!: Floats;
  /** [JUMPS, room] Jump probabilities between this line's positions: see hmm.ts. */
  jumps!: Floats;
  /** The sampler's state: see gibbs.ts. */
  choices!: Ints;
  fertilities!: Ints;
  candidateStarts!: Ints;
  candidates!: Ints;
  tallies!: Floats;

  @inline
  get stride(): i32 {
    return padded(this.length);
  }
}

@unmanaged
export class Pair {
  source!: Line;
  target!: Line;
  /** [source.length, target.stride] Two matrices of scratch space. */
  cells!: Floats;
  moreCells!: Floats;
  /** [3, room] */
  rows!: Floats;
  random!: u32;
}

export function sizeOfSpelling(spelling: Slice<u64>): i32 {
  return <i32>(popcnt(spelling[0]) + popcnt(spelling[1]));
}

export function readLine(line: Line, text: Text, number: i32): void {
  const words = text.wordsOf(number);
  line.length = text.lengthOf(number) + 2;
  for (let position = 0; position < line.stride; position++) {
    // The marks and the padding borrow a neighbour's word, so that every look-up is valid.
    const word = words[max(0, min(position - 1, line.length - 3))];
    for (let level = 0; level < LEVELS; level++) {
      const key = text.keys[word * LEVELS + level];
      line.keys[level * line.room + position] = key;
      line.hashes[level * line.room + position] = hashOf(key);
    }
    line.kinds[position] = text.kinds[word];
    line.classes[position] = position === 0 ? 0 : text.classes[word];
    line.spellings.setLanes(2 * position, text.spellings.lanes(2 * word));
    line.spellingSizes[position] = sizeOfSpelling(text.spellings.from(2 * word));
    line.ownLinks[position] = 0;
    line.ownChoice[position] = 0;
  }
}

/** Sets each position's share of the Dirichlet formulas, with the position's own links left out of the counts. */
export function weighLine(line: Line, language: Language, counted: f32, nullPrior: f32): void {
  for (let position = 0; position < line.stride; position++) {
    let rate: f32 = 1 - language.unlinkedRates[line.kinds[position]];
    for (let level = LEVELS - 1; level >= 0; level--) {
      const at = level * line.room + position;
      const key = line.keys[at];
      const links = max<f32>(0, language.linked[key] - line.ownLinks[position]);
      const backOff = P(2 + level) + P(5) * links;
      line.rarity[at] = <f32>language.tokenCount / language.occurrences[key];
      line.backOff[at] = backOff;
      line.scale[at] = 1 / (links + backOff);
      if (level === 0) rate = (links + P(6) * rate) / (language.occurrences[key] - counted + P(6));
    }
    const word = line.keys[position];
    const unlinked = max<f32>(0, language.unlinked[word] - counted * (1 - line.ownChoice[position]));
    const prior = language.unlinkedRates[line.kinds[position]];
    const share = (unlinked + P(7) * prior) / (language.occurrences[word] - counted + P(7));
    line.none[position] = 4 * P(8) * (nullPrior / (1 - nullPrior)) * (share + P(9));
    line.rate[position] = P(10) + (1 - P(10)) * rate;
  }
}
