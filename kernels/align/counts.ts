/** Counts from the stored links. Each function fills arrays of its own in line order, so threads change no sum. */
import { CERTAIN, ENDINGS, FERTILITIES, JUMPS, KINDS, LEVELS, LIKENESSES, REACH, STEPS } from "../../src/align/shape";
import { stepOf } from "./gibbs";
import { likeness } from "./lexical";
import { Corpus, Language, Model } from "./model";
import { Line, sizeOfSpelling } from "./pair";
import { addCount } from "./table";

/** Lighter links are a fifth of all, and teach nothing. */
const LEAST_WEIGHT: f32 = 0.005;
/** For counting jumps and fertilities, a word whose likeliest choice is less likely than this has chosen none. */
const LEAST_CHOICE: f32 = 0.3;

export function countPair(model: Model, corpus: Corpus, f: i32, e: i32, level: i32, weight: f32): void {
  const sourceKey = corpus.source.keys[f * LEVELS + level];
  const targetKey = corpus.target.keys[e * LEVELS + level];
  addCount(model, sourceKey, targetKey, weight);
  model.source.linked.add(sourceKey, weight);
  model.target.linked.add(targetKey, weight);
}

export function countLevel(model: Model, corpus: Corpus, level: i32): void {
  for (let line = 0; line < corpus.lines; line++) {
    const sourceWords = corpus.source.wordsOf(line);
    const targetWords = corpus.target.wordsOf(line);
    for (let index = 0, count = corpus.linkCounts[line]; index < count; index++) {
      const link = corpus.link(line, index);
      const weight = link.weight;
      if (weight > LEAST_WEIGHT)
        countPair(model, corpus, sourceWords[link.source], targetWords[link.target], level, weight);
    }
  }
}

function likenessOfWords(corpus: Corpus, f: i32, e: i32): i32 {
  const first = corpus.source.spellings.from(2 * f);
  const second = corpus.target.spellings.from(2 * e);
  return likeness(first, second, sizeOfSpelling(first) + sizeOfSpelling(second));
}

/** Counts the kinds, endings and likenesses of linked words, and the likeness of each to a word from far away. */
export function countLikenesses(model: Model, corpus: Corpus): void {
  const source = corpus.source;
  const target = corpus.target;
  const tokenCount = target.starts[corpus.lines];
  let farAway = tokenCount / 2;
  for (let line = 0; line < corpus.lines; line++) {
    for (let index = 0, count = corpus.linkCounts[line]; index < count; index++) {
      const link = corpus.link(line, index);
      const weight = link.weight;
      if (weight <= LEAST_WEIGHT) continue;
      const f = source.wordsOf(line)[link.source];
      const e = target.wordsOf(line)[link.target];
      farAway = farAway + 1 < tokenCount ? farAway + 1 : 0;
      model.kindRatios.add(source.kinds[f] * KINDS + target.kinds[e], weight);
      model.endingRatios.add(source.endings[f] * ENDINGS + target.endings[e], weight);
      model.likenessRatios.add(likenessOfWords(corpus, f, e), weight);
      model.likenessRatios.add(LIKENESSES + likenessOfWords(corpus, f, target.tokens[farAway]), weight);
    }
  }
}

/** Counts the direction in which the words of `text` choose words of `otherText`. */
export function countChoices(corpus: Corpus, forward: bool, language: Language, other: Language, scratch: Line): void {
  const text = forward ? corpus.target : corpus.source;
  const otherText = forward ? corpus.source : corpus.target;
  const choices = scratch.choices;
  const best = scratch.ownLinks;
  const chosen = scratch.ownChoice;
  const fertilities = scratch.fertilities;
  for (let line = 0; line < corpus.lines; line++) {
    if (!corpus.linkCounts[line]) continue;
    const words = text.wordsOf(line);
    const otherWords = otherText.wordsOf(line);
    const length = text.lengthOf(line);
    const otherLength = otherText.lengthOf(line);
    best.clear(length);
    chosen.clear(length);
    fertilities.clear(otherLength);
    for (let index = 0; index < corpus.linkCounts[line]; index++) {
      const link = corpus.link(line, index);
      const j = <i32>(forward ? link.target : link.source);
      const own = <f32>(forward ? link.forward : link.reverse) / <f32>CERTAIN;
      chosen.add(j, own);
      if (own > best[j]) {
        best[j] = own;
        choices[j] = forward ? link.source : link.target;
      }
    }
    let previous = -1;
    let sure: f32 = 1;
    best[length] = 1;
    choices[length] = otherLength;
    for (let j = 0; j <= length; j++) {
      if (j < length) language.unlinked.add(text.keys[words[j] * LEVELS], 1 - chosen[j]);
      if (best[j] < LEAST_CHOICE) continue;
      const jump = choices[j] - previous;
      const from = previous < 0 ? 0 : otherText.classes[otherWords[previous]];
      other.jumps.add(from * JUMPS + (abs(jump) > REACH ? JUMPS - 1 : REACH + jump), sure * best[j]);
      if (j < length) language.steps.add(text.classes[words[j]] * STEPS + stepOf(jump), sure * best[j]);
      previous = choices[j];
      sure = best[j];
      fertilities.add(previous, 1);
    }
    for (let i = 0; i < otherLength; i++) {
      other.fertilities.add(otherText.classes[otherWords[i]] * FERTILITIES + min(fertilities[i], FERTILITIES - 1), 1);
    }
  }
}
