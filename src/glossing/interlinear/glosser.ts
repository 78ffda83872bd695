/** Cuts and glosses sentences as a linguist has done before, and takes corrections at once. */
import { lowerCase } from "../../text/letter-case.js";
import { familiarCandidates, type ListedGloss, type StemOrigin, type WordCandidate } from "./candidates.js";
import { optionsAt } from "./features.js";
import { GlossMemory, type TaughtSentence } from "./memory.js";
import { candidateChances, correctWeights, startingWeights } from "./ranker.js";
import { type Item, type ItemSentence, joinedPieces, type Piece, type WordReading, wordOf } from "./sentence.js";
import { SentenceStudy } from "./study.js";
import { type Line, Surroundings, studiedLine } from "./surroundings.js";
import { examplesOf, lessonAt, type Training } from "./train.js";

/** One way to cut and gloss a word in its sentence. */
export interface Suggestion {
  cut: string;
  gloss: string;
  pieces: Piece[];
  /** `settled` if a person gave it to this token or this spelling, and `recognised` if it was found without any context. */
  origin: StemOrigin | "settled" | "recognised";
  /** Among the suggestions for the word. */
  chance: number;
}

const MOST_SUGGESTIONS = 5;

const candidateOf = ({ pieces, cut, gloss }: WordReading): WordCandidate => ({
  pieces,
  cut,
  gloss,
  origin: "seen",
  count: 1,
  logChance: 0,
  logChanceInKind: 0,
});

const cutOf = ({ cut, pieces }: WordCandidate): string => cut || joinedPieces(pieces, "form");

function suggestionOf(candidate: WordCandidate, origin: Suggestion["origin"], chance: number): Suggestion {
  return { cut: cutOf(candidate), gloss: candidate.gloss, pieces: candidate.pieces, origin, chance };
}

export class SentenceGlosser {
  private readonly memory = new GlossMemory();
  private readonly weights: Float32Array;
  private readonly settled = new Map<string, WordReading>();

  /** With no training, it knows only what it is taught later. */
  constructor(training?: Training) {
    this.weights = training?.weights.slice() ?? startingWeights();
    for (const example of training?.examples ?? []) this.memory.add(example);
  }

  get isEmpty(): boolean {
    return !this.memory.readings.size;
  }

  /** An analysis that is already in the memory is given as that same object. */
  private examplesOf(sentences: readonly ItemSentence[], lines: readonly Line[]): TaughtSentence[] {
    const known = (reading: WordReading): WordReading | undefined =>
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
  learn(sentences: readonly ItemSentence[]): void {
    for (const example of this.examplesOf(sentences, sentences.map(studiedLine))) this.memory.add(example);
  }

  /** Learns the items of `sentence` that have a gloss, and comes to prefer each in surroundings like these. */
  correct(sentence: ItemSentence): void {
    const line = studiedLine(sentence);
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
    for (const example of this.examplesOf(sentences, sentences.map(studiedLine))) {
      this.memory.add(example);
      for (const reading of example.readings) if (reading) this.settled.set(reading.word, reading);
    }
  }

  /** The commonest gloss of a morph, whatever word it is in. */
  glossOfMorph(form: string): string | undefined {
    return this.memory.glossesOfForm.get(form)?.commonest();
  }

  /** If a person has cut the word, only the suggestions with that `cut` are given, so long as there are any. */
  private suggest(
    study: SentenceStudy,
    position: number,
    cut = "",
    hints?: (word: string) => ListedGloss[],
  ): Suggestion[] {
    const { candidates, choice } = optionsAt(study, position, hints);
    const chances = choice ? candidateChances(choice, this.weights) : [1];
    const byGloss = new Map<string, Suggestion>();
    const all = [...candidates.keys()];
    const fitting = cut ? all.filter((index) => lowerCase(cutOf(candidates[index])) === lowerCase(cut)) : all;
    for (const index of (fitting.length ? fitting : all).sort((a, b) => chances[b] - chances[a])) {
      const candidate = candidates[index];
      const same = byGloss.get(candidate.gloss);
      if (same) same.chance += chances[index];
      else byGloss.set(candidate.gloss, suggestionOf(candidate, candidate.origin, chances[index]));
    }
    return [...byGloss.values()].sort((a, b) => b.chance - a.chance).slice(0, MOST_SUGGESTIONS);
  }

  /** [sentences, items] The analysis that each item has already, or that was settled for its spelling. */
  private settledReadings(sentences: readonly ItemSentence[], lines: readonly Line[]): (WordCandidate | undefined)[][] {
    return this.examplesOf(sentences, lines).map(({ readings }, index) =>
      lines[index].words.map((word, position) => {
        const reading = readings[position] ?? this.settled.get(word);
        return reading && candidateOf(reading);
      }),
    );
  }

  /** [sentences, items] As `gloss`, but only for the items that a person has settled. */
  settledIn(sentences: readonly ItemSentence[]): (Suggestion | undefined)[][] {
    return this.settledReadings(sentences, sentences.map(studiedLine)).map((row) =>
      row.map((given) => given && suggestionOf(given, "settled", 1)),
    );
  }

  /** Whatever its context: the analyses that a spelling has had, commonest first, and then those that known morphs allow. */
  recognise(text: string): Suggestion[] {
    if (this.isEmpty) return [];
    return familiarCandidates(this.memory, wordOf(text))
      .filter(({ origin }) => origin !== "respelled")
      .map((candidate) => suggestionOf(candidate, "recognised", Math.exp(candidate.logChance)));
  }

  /** The suggestions for one item, as though nobody had analysed it or its spelling. */
  alternatives(sentence: ItemSentence, position: number, hints?: (word: string) => ListedGloss[]): Suggestion[] {
    const line = studiedLine(sentence);
    const settled = this.settledReadings([sentence], [line])[0].with(position, undefined);
    return this.suggest(
      new SentenceStudy(this.memory, line, new Surroundings([line]), 0, settled),
      position,
      "",
      hints,
    );
  }

  /**
   * [sentences, items, suggestions] The likeliest comes first, and there is always one. An item that has a gloss keeps
   * it. `hints` gives the glosses that a dictionary has for a new word.
   */
  gloss(sentences: readonly ItemSentence[], hints?: (word: string) => ListedGloss[]): Suggestion[][][] {
    const lines = sentences.map(studiedLine);
    const surroundings = new Surroundings(lines);
    return this.settledReadings(sentences, lines).map((settled, index) => {
      let study: SentenceStudy | undefined;
      return settled.map((given, position) => {
        if (given) return [suggestionOf(given, "settled", 1)];
        study ??= new SentenceStudy(this.memory, lines[index], surroundings, index, settled);
        return this.suggest(study, position, sentences[index].items[position].cut, hints);
      });
    });
  }
}
