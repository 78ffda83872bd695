/**
 * What one language says with an ending, another says with words of their own: "of the house", "will go". Such words
 * translate no word, yet people link them to what their head is linked to. This step does so after the model is done.
 * Dictionaries and vectors do without it, since "of" is no gloss of "house".
 */
import { PUNCTUATION } from "../../src/align/shape";
import { Floats, sumOfLanes } from "../shared/slice";
import { transpose } from "../shared/transpose";
import { Corpus, Model, Text } from "./model";
import { Line, Pair } from "./pair";
import { startVotes, storeVotes } from "./votes";

/** The chance that an unlinked word is attached, between two languages that use as many words. */
const READINESS: f32 = 0.42;
/** The wordier language attaches more, by the square of its tokens for each of the other's, up to this. */
const MOST_WORDINESS: f32 = 1.5;
/** Below 1, since a word with a weak link of its own may belong to its head as well. */
const OWN_LINK_CLAIM: f32 = 0.7;
/** A content word attaches nearly as readily as a function word: it is then part of a phrase. */
const CONTENT_READINESS: f32 = 0.8;
/** The chance that a function word which leans the same way is passed over, as "the" is in "of the house". */
const PASSING: f32 = 0.8;
/** What a link loses as a sign of a head when it ends in a function word. */
const FUNCTION_WORD_DOUBT: f32 = 0.3;
/** Fainter chances are not followed. */
const LEAST_CHANCE: f32 = 0.05;

/** Reads what attaching needs of each position. The marks and the padding count as punctuation, which ends a phrase. */
function readWords(line: Line, text: Text, number: i32, grammaticalityOfKinds: Floats): void {
  const words = text.wordsOf(number);
  for (let position = 0; position < line.stride; position++) {
    const isToken = position > 0 && position < line.length - 1;
    line.kinds[position] = isToken ? text.kinds[words[position - 1]] : PUNCTUATION;
    line.leanings[position] = isToken ? text.leanings[words[position - 1]] : 0;
    line.grammaticality[position] = grammaticalityOfKinds[line.kinds[position]];
  }
}

/** Sums each word's posteriors, and keeps them in `line.emissions` as signs of a head. */
function weighLinks(line: Line, other: Line): void {
  const stride = other.stride;
  for (let position = 0; position < line.length; position++) {
    let sum = f32x4.splat(0);
    for (let at = 0; at < stride; at += 4) {
      const posteriors = line.posteriors.lanes(position * stride + at);
      const doubt = f32x4.mul(f32x4.splat(FUNCTION_WORD_DOUBT), other.grammaticality.lanes(at));
      line.emissions.setLanes(position * stride + at, f32x4.sub(posteriors, f32x4.mul(posteriors, doubt)));
      sum = f32x4.add(sum, posteriors);
    }
    line.ownLinks[position] = sumOfLanes(sum);
  }
}

function addCells(to: Floats, cells: Floats, count: i32, weight: f32): void {
  for (let at = 0; at < count; at += 4) {
    to.setLanes(at, f32x4.add(to.lanes(at), f32x4.mul(f32x4.splat(weight), cells.lanes(at))));
  }
}

function leaningAt(line: Line, position: i32, step: i32): f32 {
  return step > 0 ? line.leanings[position] : 1 - line.leanings[position];
}

/** Adds to each word's row of `votes` the links of the words that may be its head, on either side of it. */
function shareHeadLinks(line: Line, stride: i32, wordiness: f32, votes: Floats): void {
  const capped = min(MOST_WORDINESS, wordiness);
  const readiness = READINESS * capped * capped;
  for (let position = 1; position < line.length - 1; position++) {
    if (line.kinds[position] === PUNCTUATION) continue;
    const free =
      readiness *
      (1 - OWN_LINK_CLAIM * line.ownLinks[position]) *
      (CONTENT_READINESS + (1 - CONTENT_READINESS) * line.grammaticality[position]);
    for (let step = -1; step <= 1; step += 2) {
      let chance = free * leaningAt(line, position, step);
      for (let head = position + step; chance > LEAST_CHANCE && line.kinds[head] !== PUNCTUATION; head += step) {
        const unclaimed: f32 = 1 - FUNCTION_WORD_DOUBT * min<f32>(1, line.ownLinks[head]);
        const passed = PASSING * line.grammaticality[head] * leaningAt(line, head, step) * unclaimed;
        addCells(votes.from(position * stride), line.emissions.from(head * stride), stride, chance * (1 - passed));
        chance *= passed;
      }
    }
  }
}

/** `grammaticality` is [KINDS]: how far the words of each kind are function words. */
export function attachPair(model: Model, corpus: Corpus, line: i32, pair: Pair, grammaticality: Floats): void {
  const source = pair.source;
  const target = pair.target;
  const votes = startVotes(corpus, line, pair, 1);
  transpose(votes, target.posteriors, source.stride, target.stride);
  readWords(source, corpus.source, line, grammaticality);
  readWords(target, corpus.target, line, grammaticality);
  weighLinks(source, target);
  weighLinks(target, source);

  const cellCount = source.stride * target.stride;
  const wordiness = <f32>model.source.tokenCount / <f32>model.target.tokenCount;
  pair.cells.clear(cellCount);
  shareHeadLinks(source, target.stride, wordiness, votes);
  shareHeadLinks(target, source.stride, 1 / wordiness, pair.cells);
  transpose(pair.cells, pair.moreCells, target.stride, source.stride);
  addCells(votes, pair.moreCells, cellCount, 1);
  storeVotes(corpus, line, pair);
}
