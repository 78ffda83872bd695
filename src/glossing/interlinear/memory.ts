/** All that is counted from analysed sentences. A sentence can be added at any time, and counts at once. */
import { LemmaRules } from "./lemma-rules.js";
import { isLexical, type Piece, stemPiece, type WordReading } from "./sentence.js";
import { lists, SmoothedCounts, Table, tallies } from "./tally.js";
import { echoOf, type TranslationWord, wordsOfGloss } from "./translation.js";
import { type Cutting, WordModel } from "./word-model.js";

export interface TaughtSentence {
  /** Equal readings are one object. A word that has no analysis has none. */
  readings: (WordReading | undefined)[];
  translation: TranslationWord[];
}

/** Something that tends to occur in the same sentences, with Dice's coefficient of the two. */
export type Associate = [name: string, strength: number];

const MOST_ASSOCIATES = 8;
/** Associates are estimated from at most this many sentences. */
const SAMPLE = 200;

/** The affixes of a word around a star for its stem: `IV * CND.CVB`. A stem whose gloss is a label stays. */
export function patternOf(pieces: readonly Piece[]): string {
  let pattern = "";
  for (const { role, gloss } of pieces) pattern += role === "stem" && (!gloss || isLexical(gloss)) ? "* " : `${gloss} `;
  return pattern;
}

/** The sentences that hold each name, and the names that each sentence holds. */
class Occurrences {
  readonly sentences = lists<string, number>();
  readonly names: string[][] = [];

  add(names: Iterable<string>): void {
    const distinct = [...new Set(names)];
    for (const name of distinct) this.sentences.at(name).push(this.names.length);
    this.names.push(distinct);
  }

  countOf(name: string): number {
    return this.sentences.get(name)?.length ?? 0;
  }

  associatesIn(other: Occurrences, name: string): Associate[] {
    const sentences = this.sentences.get(name) ?? [];
    const step = Math.ceil(sentences.length / SAMPLE);
    const shared = new SmoothedCounts<string>();
    for (let at = 0; at < sentences.length; at += step)
      for (const one of other.names[sentences[at]]) shared.add(one, step);
    return Array.from(
      shared.counts,
      ([one, count]): Associate => [one, (2 * count - 1) / (sentences.length + other.countOf(one) + 1)],
    )
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_ASSOCIATES);
  }
}

export class GlossMemory {
  readonly readings = tallies<string, WordReading>();
  /** How many different readings have each pattern of affixes, and each gloss. */
  readonly patterns = new SmoothedCounts<string>();
  readonly glosses = new SmoothedCounts<string>();
  /** By a stem's gloss: the patterns in which it occurs, and the glosses of its affixes. */
  readonly patternsOfStem = tallies<string, string>();
  readonly affixesOfStem = tallies<string, string>();
  readonly glossesOfForm = tallies<string, string>();
  /** By a word of a translation: the glosses of stems that have repeated it. */
  readonly echoes = tallies<string, string>();
  readonly translations = new Occurrences();
  readonly glossWords = new Table(wordsOfGloss);
  private readonly glossed = new Occurrences();
  private readonly model = new WordModel();
  private readonly rules = new LemmaRules();

  readonly cuttings = new Table((word: string): Cutting[] => this.model.cuttingsOf(word));
  readonly lemmas = new Table((word: string) => this.rules.lemmasOf(word));
  readonly wordsWithGloss = new Table((gloss: string) => this.glossed.associatesIn(this.translations, gloss));
  readonly glossesWithWord = new Table((word: string) => this.translations.associatesIn(this.glossed, word));

  private addKind({ pieces }: WordReading): void {
    const [stem, pattern] = [stemPiece(pieces), patternOf(pieces)];
    this.model.add(pieces);
    this.patterns.add(pattern);
    this.patternsOfStem.at(stem.gloss).add(pattern);
    for (const piece of pieces) {
      this.glosses.add(piece.gloss);
      this.glossesOfForm.at(piece.form).add(piece.gloss);
      if (piece !== stem) this.affixesOfStem.at(stem.gloss).add(piece.gloss);
    }
  }

  add({ readings, translation }: TaughtSentence): void {
    const glosses: string[] = [];
    for (const reading of readings) {
      if (!reading) continue;
      const tally = this.readings.at(reading.word);
      if (!tally.countOf(reading)) this.addKind(reading);
      tally.add(reading);
      for (const { gloss } of reading.pieces) glosses.push(gloss);
      const { gloss } = stemPiece(reading.pieces);
      for (const place of echoOf(this.glossWords.at(gloss), translation).places) {
        const echoes = this.echoes.at(translation[place].lower);
        if (!echoes.countOf(gloss)) this.rules.add(translation[place].lower, gloss.toLowerCase());
        echoes.add(gloss);
      }
    }
    if (translation.length) {
      this.glossed.add(glosses);
      this.translations.add(translation.map(({ lower }) => lower));
    }
    for (const cache of [this.cuttings, this.lemmas]) if (cache.size) cache.clear();
    // One more sentence hardly moves the associates of what it does not hold, and they are slow to find again.
    if (this.wordsWithGloss.size) for (const gloss of glosses) this.wordsWithGloss.delete(gloss);
    if (this.glossesWithWord.size) for (const { lower } of translation) this.glossesWithWord.delete(lower);
  }
}
