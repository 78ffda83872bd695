/** Beam search. A small model likes short, safe sentences best, so the score rewards length and source words rendered. */
import { Coverage } from "./coverage.js";
import type { DecoderStep, NextWord, Path } from "./decoder.js";
import { matchesOf, type SourceToken } from "./sentence.js";
import { BOUNDARY, UNLISTED } from "./vocabulary.js";

/**
 * In nats, for each word and each letter until the translation is as long as its source (Huang et al. 2017), for each
 * source word rendered, and for a repetition that renders none. Chosen on Shona, Hausa, Ewe and Ndebele.
 */
const BONUS = { word: 1.5, letter: 0.1, rendered: 1, repeated: -2 };
/** The most that a hypothesis can hope to gain, after paying for its words, from each letter that it has room for. */
const HOPE = 0.1;
/** This many of the commonest words recur in any sentence, so they count as repeated only in a repeated phrase. */
const FUNCTION_WORDS = 50;
/** The bonuses can reorder a hypothesis's likeliest words, so a few more are tried than the beam can hold. */
const SPARE_CANDIDATES = 3;
/** The most target words for each source word, and for a sentence besides. */
const MOST_GROWTH = 3;
const SPARE_WORDS = 5;
/** A less likely word is not worth following. */
const LEAST_PROBABILITY = 0.001;

interface Hypothesis extends Path {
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
      if (probability < LEAST_PROBABILITY) break;
      if (word !== UNLISTED) candidates.set(word, (candidates.get(word) ?? 0) + probability);
    }
  }
  return candidates;
}

function repeats(words: readonly number[], word: number): boolean {
  const endsPhrase = (at: number): boolean =>
    at >= 2 && words[at - 1] === words.at(-1) && words[at - 2] === words.at(-2);
  return words.some((earlier, at) => earlier === word && (word >= FUNCTION_WORDS || endsPhrase(at)));
}

function byScore(a: Hypothesis, b: Hypothesis): number {
  return b.score - a.score;
}

/** The search for one sentence's translation. */
class Search {
  going: Hypothesis[];
  best: Hypothesis | undefined;

  constructor(
    private readonly sentence: readonly SourceToken[],
    private readonly width: number,
    private readonly lengthOf: (word: number) => number,
  ) {
    this.going = [{ previous: BOUNDARY, coverage: Coverage.start(sentence), ancestors: [], words: [], score: 0 }];
  }

  /** `next` has the prediction for each hypothesis that is going. */
  advance(next: readonly NextWord[]): void {
    const extensions = this.going.flatMap((parent, column) => {
      const candidates = candidatesOf(next[column], this.sentence);
      const ended = parent.score + Math.log(candidates.get(BOUNDARY) ?? 0);
      if (parent.words.length && (!this.best || ended > this.best.score)) this.best = { ...parent, score: ended };
      if (parent.words.length >= MOST_GROWTH * this.sentence.length + SPARE_WORDS) return [];
      candidates.delete(BOUNDARY);
      const likeliest = [...candidates].sort((a, b) => b[1] - a[1]).slice(0, this.width + SPARE_CANDIDATES);
      const ancestors = [...parent.ancestors, column];
      return likeliest.map(([word, probability]) => this.extended(parent, ancestors, word, probability));
    });
    const toBeat = this.best?.score ?? -Infinity;
    this.going = extensions
      .sort(byScore)
      .slice(0, this.width)
      .filter(({ score, coverage }) => score + HOPE * coverage.room > toBeat);
  }

  private extended(parent: Hypothesis, ancestors: number[], word: number, probability: number): Hypothesis {
    const coverage = parent.coverage.after(matchesOf(this.sentence, word), this.lengthOf(word));
    const rendered = coverage.rendered.reduce((sum, now, place) => sum + now - parent.coverage.rendered[place], 0);
    const ofLength = BONUS.letter * (parent.coverage.room - coverage.room) + (coverage.room ? BONUS.word : 0);
    const ofContent = BONUS.rendered * rendered + (repeats(parent.words, word) ? BONUS.repeated * (1 - rendered) : 0);
    const score = parent.score + Math.log(probability) + ofLength + ofContent;
    return { previous: word, coverage, ancestors, words: [...parent.words, word], score };
  }
}

/** The best translation that is found for each sentence. `lengthOf` gives a target word's letters. */
export async function beamSearch(
  step: DecoderStep,
  sentences: readonly SourceToken[][],
  width: number,
  lengthOf: (word: number) => number,
): Promise<(readonly number[])[]> {
  const searches = sentences.map((sentence) => new Search(sentence, width, lengthOf));
  while (searches.some(({ going }) => going.length)) {
    const next = await step(searches.map(({ going }) => going));
    for (const [row, search] of searches.entries()) search.advance(next[row]);
  }
  return searches.map(({ best }) => best?.words ?? []);
}
