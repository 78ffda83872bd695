/** Cuts and glosses sentences as a linguist has done before, and takes corrections at once. */
import type { Candidate, Hint, Origin } from "./candidates.js";
import { optionsAt } from "./features.js";
import { type Example, Memory } from "./memory.js";
import { chancesOf, correctWeights, startingWeights } from "./ranker.js";
import { type Item, joined, type Piece, type Reading, type Sentence } from "./sentence.js";
import { SentenceStudy } from "./study.js";
import { type Line, lineOf, Surroundings } from "./surroundings.js";
import { examplesOf, lessonAt, type Training } from "./train.js";

/** One way to cut and gloss a word in its sentence. */
export interface Suggestion {
  cut: string;
  gloss: string;
  pieces: Piece[];
  /** `settled` if a person gave it to this token or this spelling. */
  origin: Origin | "settled";
  /** Among the suggestions for the word. */
  chance: number;
}

const MOST_SUGGESTIONS = 5;

const candidateOf = ({ pieces, cut, gloss }: Reading): Candidate => ({
  pieces,
  cut,
  gloss,
  origin: "seen",
  count: 1,
  logChance: 0,
  logChanceInKind: 0,
});

function suggestionOf({ pieces, cut, gloss }: Candidate, origin: Suggestion["origin"], chance: number): Suggestion {
  return { cut: cut || joined(pieces, "form"), gloss, pieces, origin, chance };
}

export class SentenceGlosser {
  private readonly memory = new Memory();
  private readonly weights: Float32Array;
  private readonly settled = new Map<string, Reading>();

  /** With no training, it knows only what it is taught later. */
  constructor(training?: Training) {
    this.weights = training?.weights.slice() ?? startingWeights();
    for (const example of training?.examples ?? []) this.memory.add(example);
  }

  /** An analysis that is already in the memory is given as that same object. */
  private examplesOf(sentences: readonly Sentence[], lines: readonly Line[]): Example[] {
    const known = (reading: Reading): Reading | undefined =>
      [...(this.memory.readings.get(reading.word)?.counts.keys() ?? [])].find(
        ({ cut, gloss }) => cut === reading.cut && gloss === reading.gloss,
      );
    return examplesOf(sentences, lines, (gloss) => this.memory.glosses.countOf(gloss)).map(
      ({ readings, translation }) => ({
        readings: readings.map((reading) => reading && (known(reading) ?? reading)),
        translation,
      }),
    );
  }

  /** Counts the analysed items of more sentences. Their words and morphs serve from now on. */
  learn(sentences: readonly Sentence[]): void {
    for (const example of this.examplesOf(sentences, sentences.map(lineOf))) this.memory.add(example);
  }

  /** Learns the items of `sentence` that have a gloss, and comes to prefer each in surroundings like these. */
  correct(sentence: Sentence): void {
    const line = lineOf(sentence);
    const [example] = this.examplesOf([sentence], [line]);
    this.memory.add(example);
    const study = new SentenceStudy(this.memory, line, new Surroundings([line]), 0);
    for (const [position, reading] of example.readings.entries()) {
      const lesson = reading && lessonAt(study, position, reading);
      if (lesson) correctWeights(this.weights, lesson);
    }
  }

  /** Gives each item's spelling that analysis wherever it occurs. Its morphs serve for other words too. */
  settle(items: readonly Item[]): void {
    const sentences = items.map((item) => ({ items: [item], translation: "" }));
    for (const example of this.examplesOf(sentences, sentences.map(lineOf))) {
      this.memory.add(example);
      for (const reading of example.readings) if (reading) this.settled.set(reading.word, reading);
    }
  }

  private suggest(study: SentenceStudy, position: number, hints?: (word: string) => Hint[]): Suggestion[] {
    const { candidates, choice } = optionsAt(study, position, hints);
    const chances = choice ? chancesOf(choice, this.weights) : [1];
    const byGloss = new Map<string, Suggestion>();
    for (const index of [...candidates.keys()].sort((a, b) => chances[b] - chances[a])) {
      const candidate = candidates[index];
      const same = byGloss.get(candidate.gloss);
      if (same) same.chance += chances[index];
      else byGloss.set(candidate.gloss, suggestionOf(candidate, candidate.origin, chances[index]));
    }
    return [...byGloss.values()].sort((a, b) => b.chance - a.chance).slice(0, MOST_SUGGESTIONS);
  }

  /** [sentences, items] The analysis that each item has already, or that was settled for its spelling. */
  private settledReadings(sentences: readonly Sentence[], lines: readonly Line[]): (Candidate | undefined)[][] {
    return this.examplesOf(sentences, lines).map(({ readings }, index) =>
      lines[index].words.map((word, position) => {
        const reading = readings[position] ?? this.settled.get(word);
        return reading && candidateOf(reading);
      }),
    );
  }

  /** [sentences, items] As `gloss`, but only for the items that a person has settled. */
  settledIn(sentences: readonly Sentence[]): (Suggestion | undefined)[][] {
    return this.settledReadings(sentences, sentences.map(lineOf)).map((row) =>
      row.map((given) => given && suggestionOf(given, "settled", 1)),
    );
  }

  /**
   * [sentences, items, suggestions] The likeliest comes first, and there is always one. An item that has a gloss keeps
   * it. `hints` gives the glosses that a dictionary has for a new word.
   */
  gloss(sentences: readonly Sentence[], hints?: (word: string) => Hint[]): Suggestion[][][] {
    const lines = sentences.map(lineOf);
    const surroundings = new Surroundings(lines);
    return this.settledReadings(sentences, lines).map((settled, index) => {
      const study = new SentenceStudy(this.memory, lines[index], surroundings, index, settled);
      return settled.map((given, position) =>
        given ? [suggestionOf(given, "settled", 1)] : this.suggest(study, position, hints),
      );
    });
  }
}
