/** A first look at a sentence: what each word probably is, and which words of the translation that accounts for. */
import { isCapitalized } from "../../text/letter-case.js";
import { familiarCandidates, type WordCandidate } from "./candidates.js";
import { type GlossMemory, patternOf } from "./memory.js";
import { hashOfLabel, mixed, SparseVector, toChances } from "./ranker.js";
import { edgesOf, isWord, stemPiece } from "./sentence.js";
import type { Line, Surroundings } from "./surroundings.js";
import { Table } from "./tally.js";
import { echoOf } from "./translation.js";

/** How a gloss agrees with the translation: by its letters, and by the words that it has occurred with. */
interface Support {
  echo: number;
  association: number;
  /** The association that it would have with its best associate. */
  possible: number;
  places: number[];
}

export const cue = (kind: number, text: string): number => mixed(kind, hashOfLabel(text));

/** A word whose gloss the translation does not repeat claims the place of an associate that is at least this strong. */
const CLAIMING_ASSOCIATION = 0.2;

export class SentenceStudy {
  private readonly placeOf: Map<string, number>;
  readonly support = new Table((gloss: string) => this.supportOf(gloss));
  readonly familiar: WordCandidate[][];
  /** A first guess at each word, which stands for it in its neighbours' context. */
  private readonly guesses: (WordCandidate | undefined)[] = [];
  /** [words, translation words]: how far each word accounts for each word of the translation. */
  readonly claims: Float64Array[];

  constructor(
    readonly memory: GlossMemory,
    readonly line: Line,
    readonly surroundings: Surroundings,
    readonly lineNumber: number,
    /** The candidate that a person has given each word, if any. */
    settled: readonly (WordCandidate | undefined)[] = [],
  ) {
    this.placeOf = new Map(line.translation.map(({ lower }, place) => [lower, place]));
    this.familiar = line.words.map((word, position) =>
      settled[position] ? [settled[position]] : familiarCandidates(memory, word),
    );
    this.claims = this.familiar.map((candidates, position) => this.guess(candidates, position));
  }

  private supportOf(gloss: string): Support {
    const { share, places } = echoOf(this.memory.glossWords.at(gloss), this.line.translation);
    const associates = this.memory.wordsWithGloss.at(gloss);
    const [word = "", association = 0] = associates.find(([one]) => this.placeOf.has(one)) ?? [];
    if (!share && association >= CLAIMING_ASSOCIATION) places.push(this.placeOf.get(word) ?? 0);
    return { echo: share, association, possible: this.placeOf.size ? (associates.at(0)?.[1] ?? 0) : 0, places };
  }

  /** Notes the likeliest of the familiar candidates by a rule of thumb, and returns the word's claims. */
  private guess(candidates: WordCandidate[], position: number): Float64Array {
    const supports = candidates.map(({ pieces }) => this.support.at(stemPiece(pieces).gloss));
    const scores = candidates.map(({ count, logChance }, index) => {
      const { echo, association } = supports[index];
      return (count ? 4 + Math.log(count) : 0.5 * logChance - 1) + 2 * echo + 2 * association;
    });
    // The last share goes to the chance that the stem is new.
    const chances = toChances(Float64Array.from([...scores, 0]));
    const claims = new Float64Array(this.line.translation.length);
    for (const [index, { places }] of supports.entries())
      for (const place of places) claims[place] += chances[index] / Math.sqrt(places.length);
    this.guesses[position] = candidates[scores.indexOf(Math.max(...scores))];
    if (chances[scores.length] > 0.5 && isWord(this.line.words[position])) {
      const cutting = this.memory.cuttings.at(this.line.words[position]).find(({ stem }) => stem === "new");
      if (cutting) this.guesses[position] = { ...cutting, gloss: "", origin: "copied", count: 0, logChanceInKind: 0 };
    }
    return claims;
  }

  /** What the sentence says about the word at `position`, whichever candidate it has. */
  cuesAt(position: number): SparseVector {
    const { words, texts, translation } = this.line;
    const cues = new SparseVector();
    const after =
      edgesOf(texts[position])[2] || (isWord(words[position + 1] ?? "") ? "" : (words[position + 1] ?? "$"));
    cues.add(1);
    cues.add(cue(2, words[position]));
    cues.add(cue(3, after));
    cues.add(cue(4, `${isCapitalized(texts[position])} ${position === 0}`));
    cues.add(cue(5, `${words.slice(position + 1).some(isWord)}`));
    cues.add(cue(6, texts[texts.length - 1].slice(-1)), 0.5);
    for (const [other, guess] of this.guesses.entries()) {
      const offset = other - position;
      const distance = Math.abs(offset);
      if (!offset || distance > 6) continue;
      if (distance <= 2) cues.add(cue(20 + offset, words[other]), 1 / distance);
      if (!guess) continue;
      if (distance <= 2) cues.add(cue(30 + offset, patternOf(guess.pieces)), 1 / distance);
      for (const { gloss, letters, role } of guess.pieces) {
        if (distance === 1) cues.add(cue(40 + offset, gloss), 0.7);
        cues.add(cue(50 + Math.sign(offset), gloss), 0.7 / Math.sqrt(distance));
        if (role === "prefix" && distance <= 3) cues.add(cue(55, letters), 0.4);
      }
      if (distance === 1) cues.add(cue(60 + offset, this.habitOf(stemPiece(guess.pieces).gloss)), 0.7);
    }
    const share = Math.min(0.7, 1.5 / Math.sqrt(this.placeOf.size));
    for (const word of this.placeOf.keys()) cues.add(cue(7, word), share);
    // The words before the translation of the stem are often those that translate its affixes.
    const own = this.claims[position];
    const place = own.indexOf(Math.max(0.3, ...own));
    if (place >= 0)
      for (const back of [1, 2, 3]) cues.add(cue(8, translation[place - back]?.lower ?? ""), back > 2 ? 0.4 : 0.7);
    return cues;
  }

  /** The commonest affix of a stem, which stands for its word class. */
  habitOf(stem: string): string {
    return this.memory.affixesOfStem.get(stem)?.commonest() ?? (this.memory.glosses.countOf(stem) ? "bare" : "");
  }

  /** Where in the translation the word would be, if it kept its distance from the nearest words that have a place. */
  expectedPlaces(position: number): number[] {
    return [-1, 1].map((step) => {
      for (let other = position + step; other >= 0 && other < this.claims.length; other += step) {
        const place = this.claims[other].findIndex((claim) => claim > 0.75);
        if (place >= 0) return place + position - other;
      }
      return step < 0 ? position : this.line.translation.length - (this.claims.length - position);
    });
  }
}
