/** Learns to gloss from analysed sentences. */
import { optionsAt } from "./features.js";
import { GlossMemory, type TaughtSentence } from "./memory.js";
import { fitWeights, type Lesson } from "./ranker.js";
import type { ItemSentence, WordReading } from "./sentence.js";
import { SentenceStudy } from "./study.js";
import { readingsOf, type Typed } from "./surface.js";
import { type Line, Surroundings, studiedLine } from "./surroundings.js";

/** The ranker sees each part of the sentences as glossed from the other parts, so it meets new words as it will in use. */
const FOLDS = 4;
/** New words are slow to study, and teach little beyond this many in each part. */
const MOST_NEW_WORDS = 500;

/** The sentences with the letters and the stem of each analysis found. `spread` is as for `readingsOf`. */
export function examplesOf(
  sentences: readonly ItemSentence[],
  lines: readonly Line[],
  spread?: (gloss: string) => number,
): TaughtSentence[] {
  const numbers = new Map<string, number>();
  const typed: Typed[] = [];
  const numbered = sentences.map(({ items }, line) =>
    items.map(({ cut = "", gloss }, position) => {
      if (!gloss) return -1;
      const word = lines[line].words[position];
      const key = `${word}\t${cut}\t${gloss}`;
      if (!numbers.has(key)) numbers.set(key, typed.push({ word, cut, gloss }) - 1);
      return numbers.get(key) ?? -1;
    }),
  );
  const readings: (WordReading | undefined)[] = readingsOf(typed, spread);
  return numbered.map((row, line) => ({
    readings: row.map((number) => readings[number]),
    translation: lines[line].translation,
  }));
}

/** Nothing is learned from a word whose candidates are all right or all wrong. */
export function lessonAt(study: SentenceStudy, position: number, { gloss }: WordReading): Lesson | undefined {
  const { candidates, choice } = optionsAt(study, position);
  const right = candidates.flatMap((candidate, index) => (candidate.gloss === gloss ? index : []));
  return choice && right.length && right.length < candidates.length ? { choice, right } : undefined;
}

export interface Training {
  examples: TaughtSentence[];
  weights: Float32Array;
}

/** `onProgress` gets the share of the work that is done. */
export function trainGlosser(
  sentences: readonly ItemSentence[],
  seed = 1,
  onProgress?: (done: number) => void,
): Training {
  const lines = sentences.map(studiedLine);
  const examples = examplesOf(sentences, lines);
  const lessons: Lesson[] = [];
  const surroundings = new Surroundings(lines);
  for (let fold = 0; fold < FOLDS; fold++) {
    onProgress?.(fold / (FOLDS + 1));
    const [from, to] = [fold, fold + 1].map((edge) => Math.round((edge * examples.length) / FOLDS));
    const memory = new GlossMemory();
    for (const [index, example] of examples.entries()) if (index < from || index >= to) memory.add(example);
    let newWords = 0;
    for (let index = from; index < to; index++) {
      const study = new SentenceStudy(memory, lines[index], surroundings, index);
      for (const [position, reading] of examples[index].readings.entries()) {
        if (!reading || (!memory.readings.has(reading.word) && ++newWords > MOST_NEW_WORDS)) continue;
        const lesson = lessonAt(study, position, reading);
        if (lesson) lessons.push(lesson);
      }
    }
  }
  return { examples, weights: fitWeights(lessons, seed) };
}
