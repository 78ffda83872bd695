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

export interface Found {
  words: readonly number[];
  /** Of each word, as the model gave it. */
  probabilities: readonly number[];
  score: number;
}

interface Hypothesis extends Path, Found {}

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

function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}

/** The search for one sentence's translation. */
class Search {
  going: Hypothesis[];
  /** The best first, and no more than the beam's width. */
  ended: Found[] = [];

  constructor(
    private readonly sentence: readonly SourceToken[],
    private readonly width: number,
    private readonly lengthOf: (word: number) => number,
  ) {
    const coverage = Coverage.start(sentence);
    this.going = [{ previous: BOUNDARY, coverage, ancestors: [], words: [], probabilities: [], score: 0 }];
  }

  /** `next` has the prediction for each hypothesis that is going. */
  advance(next: readonly NextWord[]): void {
    const { sentence } = this;
    const extensions = this.going.flatMap((parent, column) => {
      const { words, probabilities, score } = parent;
      const candidates = candidatesOf(next[column], sentence);
      if (words.length)
        this.ended.push({ words, probabilities, score: score + Math.log(candidates.get(BOUNDARY) ?? 0) });
      if (words.length >= MOST_GROWTH * sentence.length + SPARE_WORDS) return [];
      candidates.delete(BOUNDARY);
      const likeliest = [...candidates].sort((a, b) => b[1] - a[1]).slice(0, this.width + SPARE_CANDIDATES);
      return likeliest.map(([word, probability]) => ({
        column,
        word,
        probability,
        ...this.after(parent, word, probability),
      }));
    });
    this.ended = this.ended.sort(byScore).slice(0, this.width);
    const toBeat = this.ended.at(0)?.score ?? -Infinity;
    this.going = extensions
      .sort(byScore)
      .slice(0, this.width)
      .filter(({ score, coverage }) => score + HOPE * coverage.room > toBeat)
      .map(({ column, word, probability, coverage, score }) => {
        const { ancestors, words, probabilities } = this.going[column];
        return {
          ...{ previous: word, coverage, score },
          ...{
            ancestors: [...ancestors, column],
            words: [...words, word],
            probabilities: [...probabilities, probability],
          },
        };
      });
  }

  private after(parent: Hypothesis, word: number, probability: number): Pick<Hypothesis, "coverage" | "score"> {
    const coverage = parent.coverage.after(matchesOf(this.sentence, word), this.lengthOf(word));
    const rendered = coverage.rendered.reduce((sum, now, place) => sum + now - parent.coverage.rendered[place], 0);
    const ofLength = BONUS.letter * (parent.coverage.room - coverage.room) + (coverage.room ? BONUS.word : 0);
    const ofContent = BONUS.rendered * rendered + (repeats(parent.words, word) ? BONUS.repeated * (1 - rendered) : 0);
    return { coverage, score: parent.score + Math.log(probability) + ofLength + ofContent };
  }
}

/** The best translations that are found for each sentence, the best first. `lengthOf` gives a target word's letters. */
export async function beamSearch(
  step: DecoderStep,
  sentences: readonly (readonly SourceToken[])[],
  width: number,
  lengthOf: (word: number) => number,
): Promise<Found[][]> {
  const searches = sentences.map((sentence) => new Search(sentence, width, lengthOf));
  while (searches.some(({ going }) => going.length)) {
    const next = await step(searches.map(({ going }) => going));
    for (const [row, search] of searches.entries()) if (search.going.length) search.advance(next[row]);
  }
  return searches.map(({ ended }) => ended);
}
