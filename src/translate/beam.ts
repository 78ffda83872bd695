/** Beam search. A small model likes short, safe sentences best, so words written and source words rendered earn a bonus. */
import { Coverage } from "./coverage.js";
import type { NextWord, Path, Step } from "./decoder.js";
import { matchesOf, type SourceToken } from "./sentence.js";
import { BOUNDARY, UNLISTED } from "./vocabulary.js";

/** In nats: for each word, for each source word that it renders, and for a word that repeats a phrase for no source word. */
export const BONUS = { word: 0.8, rendered: 1, repeated: -2 };
/** The most target words for each source word, and for a sentence besides. */
const MOST_GROWTH = 2.5;
const SPARE_WORDS = 5;
/** A less likely word is not worth following. */
const LEAST_PROBABILITY = 0.002;

export interface Hypothesis extends Path {
  words: readonly number[];
  score: number;
}

/** Each word's probability, whether generated or copied, leaving out the unlikely. */
function candidatesOf({ generated, copied }: NextWord, sentence: readonly SourceToken[]): Map<number, number> {
  const candidates = new Map([[BOUNDARY, generated[BOUNDARY]]]);
  for (let word = UNLISTED + 1; word < generated.length; word++) {
    if (generated[word] > LEAST_PROBABILITY) candidates.set(word, generated[word]);
  }
  for (const [place, { renderings, probabilities }] of sentence.entries()) {
    for (let rank = 0; rank < renderings.length; rank++) {
      const [word, probability] = [renderings[rank], copied[place] * probabilities[rank]];
      if (probability < LEAST_PROBABILITY / 10) break;
      if (word !== UNLISTED) candidates.set(word, (candidates.get(word) ?? 0) + probability);
    }
  }
  return candidates;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function repeats(words: readonly number[], word: number): boolean {
  const end = words.length;
  return words.some(
    (earlier, at) =>
      earlier === word && at >= 2 && words[at - 1] === words[end - 1] && words[at - 2] === words[end - 2],
  );
}

/** The best `count` ways to add a word to `parent`, which is hypothesis number `column`. */
function extensionsOf(
  parent: Hypothesis,
  column: number,
  next: NextWord,
  sentence: readonly SourceToken[],
  count: number,
): Hypothesis[] {
  const mustEnd = parent.words.length >= MOST_GROWTH * sentence.length + SPARE_WORDS;
  const allowed = [...candidatesOf(next, sentence)].filter(([word]) =>
    word === BOUNDARY ? parent.words.length > 0 : !mustEnd,
  );
  const ancestors = [...parent.ancestors, column];
  return allowed
    .sort((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([word, probability]) => {
      const score = parent.score + Math.log(probability);
      if (word === BOUNDARY) return { ...parent, previous: word, score };
      const coverage = parent.coverage.after(matchesOf(sentence, word));
      const gained = sum(coverage.rendered) - sum(parent.coverage.rendered);
      const bonus =
        (repeats(parent.words, word) ? BONUS.repeated * (1 - gained) : BONUS.word) + BONUS.rendered * gained;
      return { previous: word, coverage, ancestors, words: [...parent.words, word], score: score + bonus };
    });
}

/** For each sentence, its finished hypotheses, best first. */
export async function beamSearch(
  step: Step,
  sentences: readonly SourceToken[][],
  width: number,
): Promise<Hypothesis[][]> {
  const finished: Hypothesis[][] = sentences.map(() => []);
  const byScore = (a: Hypothesis, b: Hypothesis): number => b.score - a.score;
  let beams: Hypothesis[][] = sentences.map(({ length }) => [
    { previous: BOUNDARY, coverage: Coverage.start(length), ancestors: [], words: [], score: 0 },
  ]);
  while (beams.some((beam) => beam.length)) {
    const next = await step(beams);
    beams = beams.map((beam, row) => {
      const extensions = beam.flatMap((parent, column) =>
        extensionsOf(parent, column, next[row][column], sentences[row], width + 1),
      );
      const best = extensions.sort(byScore).slice(0, width);
      finished[row].push(...best.filter(({ previous }) => previous === BOUNDARY));
      const going = extensions.filter(({ previous }) => previous !== BOUNDARY).slice(0, width);
      return finished[row].length >= width ? [] : going;
    });
  }
  return finished.map((hypotheses) => hypotheses.sort(byScore));
}
