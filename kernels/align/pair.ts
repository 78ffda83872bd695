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
const NULL_SCALE: f32 = 0.9;

/** One line, and the direction in which each of its words chooses a word of the other line or none. */
@unmanaged
export class Line {
  /** Words and the two marks. */
  length: i32;
  /** The length of each array below that has a value for each position. */
  room: i32;
  words: Ints;
  /** [LEVELS, room] The keys of the lexical table, and their hashes. */
  keys: Ints;
  hashes: Ints;
  /** [LEVELS, room] One over the key's share of the text. */
  rarity: Floats;
  /** [LEVELS, room] The weight of the next coarser level. */
  backOff: Floats;
  /** [LEVELS, room] One over the key's links in other places plus `backOff`. */
  scale: Floats;
  kinds: Ints;
  classes: Ints;
  endings: Ints;
  /** [room, 2] */
  spellings: Slice<u64>;
  /** How many bits each spelling has set. */
  spellingSizes: Ints;
  /** What each position adds to the counts now: its links' weight, and its chance of choosing a word. */
  ownLinks: Floats;
  ownChoice: Floats;
  /** The weight of choosing no word. */
  none: Floats;
  /** How readily the word is chosen. */
  rate: Floats;
  /** [length, other.stride] The weight of choosing each word, before jumps. */
  emissions: Floats;
  /** [length, other.stride] The probability of choosing each word. */
  posteriors: Floats;
  /** [JUMPS, room] Jump probabilities between this line's positions: see hmm.ts. */
  jumps: Floats;
  /** The sampler's state: see gibbs.ts. */
  choices: Ints;
  fertilities: Ints;
  candidateStarts: Ints;
  candidates: Ints;
  tallies: Floats;
  /** See attach.ts. */
  leanings: Floats;
  grammaticality: Floats;

  @inline
  get stride(): i32 {
    return padded(this.length);
  }
}

@unmanaged
export class Pair {
  source: Line;
  target: Line;
  /** [source.length, target.stride] Two matrices of scratch space. */
  cells: Floats;
  moreCells: Floats;
  /** [3, room] Scratch rows, which are enough for one of each level. */
  rows: Floats;
  /** [3] What a link gains if the other direction has it too, has it one word off, or has neither. */
  agreements: Floats;
  random: u32;
}

export function sizeOfSpelling(spelling: Slice<u64>): i32 {
  return <i32>(popcnt(spelling[0]) + popcnt(spelling[1]));
}

function readKeys(line: Line, text: Text, words: Ints, level: i32): void {
  const keysOfWords = text.keys.from(level);
  const keys = line.keys.from(level * line.room);
  const hashes = line.hashes.from(level * line.room);
  for (let position = 0, end = line.stride; position < end; position++) {
    const key = keysOfWords[words[position] * LEVELS];
    keys[position] = key;
    hashes[position] = hashOf(key);
  }
}

export function readLine(line: Line, text: Text, number: i32): void {
  const tokens = text.wordsOf(number);
  const last = text.lengthOf(number) - 1;
  const words = line.words;
  line.length = last + 3;
  for (let position = 0, end = line.stride; position < end; position++) {
    // The marks and the padding borrow a neighbour's word, so that every look-up is valid.
    const word = tokens[max(0, min(position - 1, last))];
    words[position] = word;
    line.kinds[position] = text.kinds[word];
    line.classes[position] = text.classes[word];
    line.endings[position] = text.endings[word];
    line.spellings.setLanes(2 * position, text.spellings.lanes(2 * word));
    line.spellingSizes[position] = sizeOfSpelling(text.spellings.from(2 * word));
    line.ownLinks[position] = 0;
    line.ownChoice[position] = 0;
  }
  line.classes[0] = 0;
  for (let level = 0; level < LEVELS; level++) readKeys(line, text, words, level);
}

/** The values at four indices. */
function gather(values: Floats, indices: Ints): v128 {
  return f32x4(values[indices[0]], values[indices[1]], values[indices[2]], values[indices[3]]);
}

function atLeastZero(values: v128): v128 {
  return f32x4.pmax(f32x4.splat(0), values);
}

function weighLevel(line: Line, language: Language, level: i32): void {
  const tokenCount = f32x4.splat(<f32>language.tokenCount);
  const leastBackOff = f32x4.splat(level === LEVELS - 1 ? COARSEST_BACK_OFF : BACK_OFF);
  for (let position = 0, end = line.stride; position < end; position += 4) {
    const at = level * line.room + position;
    const keys = line.keys.from(at);
    const links = atLeastZero(f32x4.sub(gather(language.linked, keys), line.ownLinks.lanes(position)));
    const backOff = f32x4.add(leastBackOff, f32x4.mul(f32x4.splat(BACK_OFF_PER_LINK), links));
    line.rarity.setLanes(at, f32x4.div(tokenCount, gather(language.occurrences, keys)));
    line.backOff.setLanes(at, backOff);
    line.scale.setLanes(at, f32x4.div(f32x4.splat(1), f32x4.add(links, backOff)));
  }
}

/** Four words' rates of something, from how often it happened in their other occurrences and from their kinds' rates. */
function smoothedRates(times: v128, occurrences: v128, kindRates: v128, priorWeight: f32): v128 {
  const weight = f32x4.splat(priorWeight);
  return f32x4.div(f32x4.add(atLeastZero(times), f32x4.mul(weight, kindRates)), f32x4.add(occurrences, weight));
}

/**
 * Sets each position's share of the formulas in lexical.ts, with the position's own links left out of the counts.
 * `counted` is 1 if the line is in the counts, and 0 if it is new.
 */
export function weighLine(line: Line, language: Language, counted: f32, nullPrior: f32): void {
  for (let level = 0; level < LEVELS; level++) weighLevel(line, language, level);
  const one = f32x4.splat(1);
  const nullOdds = f32x4.splat((NULL_SCALE * nullPrior) / (1 - nullPrior));
  for (let position = 0, end = line.stride; position < end; position += 4) {
    const keys = line.keys.from(position);
    const others = f32x4.sub(gather(language.occurrences, keys), f32x4.splat(counted));
    const kindRates = gather(language.unlinkedRates, line.kinds.from(position));
    const linked = f32x4.sub(gather(language.linked, keys), line.ownLinks.lanes(position));
    const ownUnlinked = f32x4.mul(f32x4.splat(counted), f32x4.sub(one, line.ownChoice.lanes(position)));
    const unlinked = f32x4.sub(gather(language.unlinked, keys), ownUnlinked);
    const linkRates = smoothedRates(linked, others, f32x4.sub(one, kindRates), LINK_RATE_PRIOR);
    const unlinkedRates = smoothedRates(unlinked, others, kindRates, UNLINKED_RATE_PRIOR);
    const aboveLeast = f32x4.mul(f32x4.splat(1 - LEAST_LINK_RATE), linkRates);
    line.rate.setLanes(position, f32x4.add(f32x4.splat(LEAST_LINK_RATE), aboveLeast));
    line.none.setLanes(position, f32x4.mul(nullOdds, f32x4.add(f32x4.splat(LEAST_UNLINKED_RATE), unlinkedRates)));
  }
}
