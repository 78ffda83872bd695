/**
 * A thread's working copy of one sentence pair. Both lines get a mark before their first word and after their last,
 * which always link to each other, so word `n` is at position `n + 1`.
 */
import { LEVELS } from "../../src/align/shape";
import { Floats, Ints, padded, Slice } from "../shared/slice";
import { Language, Text } from "./model";
import { hashOf } from "./table";

/** How many links the next coarser level is worth. What lies beyond the coarsest stem knows less. */
const BACK_OFF: f32 = 6;
const COARSEST_BACK_OFF: f32 = 3;
/** Even a frequent word keeps meeting new forms, so the coarser level never loses all its say. */
const BACK_OFF_PER_LINK: f32 = 0.3;
/** How many occurrences a kind's rates are worth. */
const LINK_RATE_PRIOR: f32 = 2;
const UNLINKED_RATE_PRIOR: f32 = 10;
/** Floors, without which a word that is never linked, or always, would stay so. */
const LEAST_LINK_RATE: f32 = 0.2;
const LEAST_UNLINKED_RATE: f32 = 0.1;
/** Puts the best setting at a null prior of 0.2, where eflomal's users expect it. */
const NULL_SCALE: f32 = 1.2;

/** One line, and the direction in which each of its words chooses a word of the other line or none. */
@unmanaged
export class Line {
  /** Words and the two marks. */
  length!: i32;
  /** The length of each array below that has a value for each position. */
  room!: i32;
  /** [LEVELS, room] The keys of the lexical table, and their hashes. */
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
  /** How readily the word is chosen. */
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

/** A word's rate of something, from how often it happened in the word's other occurrences and from its kind's rate. */
function smoothedRate(times: f32, occurrences: f32, kindRate: f32, priorWeight: f32): f32 {
  return (max<f32>(0, times) + priorWeight * kindRate) / (occurrences + priorWeight);
}

/**
 * Sets each position's share of the formulas in lexical.ts, with the position's own links left out of the counts.
 * `counted` is 1 if the line is in the counts, and 0 if it is new.
 */
export function weighLine(line: Line, language: Language, counted: f32, nullPrior: f32): void {
  for (let position = 0; position < line.stride; position++) {
    for (let level = 0; level < LEVELS; level++) {
      const at = level * line.room + position;
      const key = line.keys[at];
      const links = max<f32>(0, language.linked[key] - line.ownLinks[position]);
      line.rarity[at] = <f32>language.tokenCount / language.occurrences[key];
      line.backOff[at] = (level === LEVELS - 1 ? COARSEST_BACK_OFF : BACK_OFF) + BACK_OFF_PER_LINK * links;
      line.scale[at] = 1 / (links + line.backOff[at]);
    }
    const word = line.keys[position];
    const others = language.occurrences[word] - counted;
    const kindRate = language.unlinkedRates[line.kinds[position]];
    const linked = language.linked[word] - line.ownLinks[position];
    const unlinked = language.unlinked[word] - counted * (1 - line.ownChoice[position]);
    const linkRate = smoothedRate(linked, others, 1 - kindRate, LINK_RATE_PRIOR);
    const unlinkedRate = smoothedRate(unlinked, others, kindRate, UNLINKED_RATE_PRIOR);
    line.rate[position] = LEAST_LINK_RATE + (1 - LEAST_LINK_RATE) * linkRate;
    line.none[position] = (NULL_SCALE * nullPrior * (LEAST_UNLINKED_RATE + unlinkedRate)) / (1 - nullPrior);
  }
}
