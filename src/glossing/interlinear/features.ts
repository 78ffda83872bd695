/** What speaks for each candidate of a word. */
import { isCapitalized } from "../../text/letter-case.js";
import { type ListedGloss, novelCandidates, type Proposal, resemblance, type WordCandidate } from "./candidates.js";
import { patternOf } from "./memory.js";
import { type Choice, generalSlots, hashOfLabel, mixed, SparseVector, slotOf } from "./ranker.js";
import { isLexical, isWord, type Piece, stemPiece } from "./sentence.js";
import { cue, type SentenceStudy } from "./study.js";
import { Table } from "./tally.js";
import { plainOf } from "./translation.js";

export interface Options {
  candidates: WordCandidate[];
  /** Absent if there is only one candidate. */
  choice?: Choice;
}

/** A general feature has one weight for spellings that have been seen, and one for new ones. */
const SLOTS = {
  seen: new Table((name: string) => generalSlots.at(`seen: ${name}`)),
  new: new Table((name: string) => generalSlots.at(`new: ${name}`)),
};

/** Each is [translation words]. */
interface Openings {
  /** How far the other words of the sentence account for it. */
  taken: number[];
  /** How often a stem's gloss has repeated it. */
  glossiness: number[];
  /** How well it would do as the gloss of a new stem. */
  freedom: number[];
}

function openingsAt({ line, memory, claims, surroundings }: SentenceStudy, position: number): Openings {
  const openings: Openings = { taken: [], glossiness: [], freedom: [] };
  for (const [place, word] of line.translation.entries()) {
    let claimed = -claims[position][place];
    for (const row of claims) claimed += row[place];
    const taken = Math.min(1, claimed);
    const echoes = memory.echoes.get(word.lower)?.total ?? 0;
    const glossiness = Math.min(1, (echoes + 0.6) / (memory.translations.countOf(word.lower) + 1));
    openings.taken.push(taken);
    openings.glossiness.push(glossiness);
    openings.freedom.push(
      (1.1 - taken) * glossiness * Math.min(1, word.text.length / 5) * (1 - surroundings.shareOf(word)),
    );
  }
  return openings;
}

class ChoiceWriter {
  private readonly features = new SparseVector();
  private readonly labels: Table<string, number> = new Table(() => this.labels.size);
  private readonly ends: number[] = [];
  private readonly word: string;
  private readonly seen: number;
  private readonly expected: number[];
  private readonly capital: "small" | "capital" | "opening";
  private readonly resemblances = new Table((stem: string) => {
    const plain = plainOf(stem);
    return this.study.line.translation.map((word) => resemblance(plain, word.plain));
  });

  constructor(
    private readonly study: SentenceStudy,
    private readonly position: number,
    private readonly openings: Openings,
    private readonly hints: readonly ListedGloss[],
  ) {
    const { words, texts } = study.line;
    this.word = words[position];
    this.seen = study.memory.readings.get(this.word)?.total ?? 0;
    this.expected = study.expectedPlaces(position);
    this.capital = !isCapitalized(texts[position])
      ? "small"
      : words.slice(0, position).some(isWord)
        ? "capital"
        : "opening";
  }

  private general(name: string, value: number | boolean = 1): void {
    if (value) this.features.add((this.seen ? SLOTS.seen : SLOTS.new).at(name), Number(value));
  }

  /** A feature of two things of this language, such as an affix and a stem. */
  private pair(a: number, b: number, value = 1): void {
    this.features.add(slotOf(mixed(a, b)), value);
  }

  private label(label: string, value = 1): void {
    this.features.add(~this.labels.at(label), value);
  }

  private knownStem(
    { origin, count, gloss, logChance, logChanceInKind }: WordCandidate,
    stem: Piece,
    pattern: string,
  ): void {
    const { memory, line, support } = this.study;
    const { echo, places, association, possible } = support.at(stem.gloss);
    const isLabel = !isLexical(stem.gloss);
    if (count) {
      this.general("share", Math.log(count / this.seen));
      this.general("count", Math.log(count));
      this.general("once", count === 1);
      this.pair(cue(9, this.word), hashOfLabel(gloss));
    } else this.general("stem had pattern", !!memory.patternsOfStem.get(stem.gloss)?.countOf(pattern));
    this.general("chance", logChance / 3);
    this.general("chance among known stems", logChanceInKind / 3);
    this.general("echo", echo);
    this.general("free echo", Math.max(0, ...places.map((place) => 1 - this.openings.taken[place])));
    this.general("no echo", !places.length && line.translation.length > 0 && !isLabel);
    this.general("association", association);
    this.general("missing association", possible - association);
    this.general("label as stem", isLabel);
    this.general("stem count", Math.log(1 + memory.glosses.countOf(stem.gloss)) / 2);
    this.general("respelled with echo", origin === "respelled" && places.length > 0);
    this.label(stem.gloss);
  }

  private translatedStem({ place, chance }: Proposal, stem: Piece, pattern: string): void {
    const { memory, line, surroundings, lineNumber } = this.study;
    const { taken, glossiness, freedom } = this.openings;
    const translated = line.translation[place];
    const [hits, misses] = surroundings.agreement(lineNumber, stem.letters, this.word, translated);
    const usual = surroundings.shareOf(translated);
    this.general("lemma chance", Math.log(chance));
    this.general("taken", taken[place]);
    this.general("glossiness", Math.log(glossiness[place]));
    this.general("familiar word", Math.log(1 + memory.translations.countOf(translated.lower)) / 2);
    this.general("familiar gloss", memory.glosses.countOf(stem.gloss) > 0);
    this.general("short word", Math.max(0, 5 - translated.text.length) / 2);
    this.general("unlike length", Math.abs(Math.log(stem.gloss.length / stem.letters.length)));
    this.general("resemblance", 2 * this.resemblances.at(stem.letters)[place]);
    if (translated.capital === "opening" && isCapitalized(stem.gloss)) {
      this.general("opening name resembles", 2 * this.resemblances.at(stem.letters)[place]);
    }
    this.general("usual word", Math.sqrt(Math.max(0, usual)) * 3);
    this.general("recurs together", (2 * (hits - usual * (hits + misses))) / (hits + misses + 1));
    this.general("recurs apart", misses / (hits + misses + 1));
    this.general("rivals", Math.log(1 + freedom.reduce((sum, one) => sum + one, 0)));
    this.pair(10, hashOfLabel(translated.lower));
    this.pair(11, hashOfLabel(line.translation[place - 1]?.lower ?? ""), 0.5);
    this.pair(cue(12, pattern), hashOfLabel(stem.gloss.slice(-2)));
    this.pair(cue(13, pattern), hashOfLabel(stem.gloss.slice(0, stem.gloss.indexOf(".") + 1)));
  }

  /** `place` is that of the stem's meaning in the translation. A bare stem counts as an affix with the label 0. */
  private affixes(pieces: readonly Piece[], stem: Piece, isNew: boolean, place: number | undefined): void {
    const { memory, line, support } = this.study;
    const habit = isNew && !memory.glosses.countOf(stem.gloss) ? 0 : cue(1, this.study.habitOf(stem.gloss));
    const wordAt = (back: number): string => line.translation[(place ?? 0) - back]?.lower ?? "";
    for (const piece of pieces) {
      if (piece === stem && pieces.length > 1) continue;
      const label = piece === stem ? 0 : hashOfLabel(piece.gloss);
      this.pair(label, habit);
      this.pair(label, isNew ? 14 : 15);
      if (place !== undefined) {
        this.pair(label, cue(16, wordAt(1)));
        this.pair(label, cue(17, wordAt(0).slice(-2)));
        this.pair(label, cue(18, wordAt(2)), 0.5);
      }
      if (piece === stem) continue;
      const { association, possible } = support.at(piece.gloss);
      this.label(piece.gloss);
      this.pair(label, cue(19, piece.letters));
      this.general("affix association", association);
      this.general("missing affix association", possible - association);
      this.general("silent affix", !piece.letters);
      if (isNew) continue;
      this.pair(label, hashOfLabel(stem.gloss));
      this.general("affixes new to the stem", !memory.affixesOfStem.get(stem.gloss)?.countOf(piece.gloss));
    }
  }

  add(candidate: WordCandidate): void {
    const { memory, line, support } = this.study;
    const { pieces, origin, proposal } = candidate;
    const [stem, pattern] = [stemPiece(pieces), patternOf(pieces)];
    const isNew = origin === "translated" || origin === "copied" || origin === "listed";
    this.general(`is ${origin}`);
    this.general("pattern count", Math.log(1 + memory.patterns.countOf(pattern)) / 2);
    this.general("new pattern", !memory.patterns.countOf(pattern));
    this.general("affixes", pieces.length - 1);
    this.general(`letters of a stem ${origin}`, Math.min(stem.letters.length, 8) / 3 - 1.3);
    if (isLexical(stem.gloss)) this.general(`${isCapitalized(stem.gloss) ? "name" : "word"} for ${this.capital}`);
    this.general("hint", this.hints.find(({ text }) => text === stem.gloss)?.confidence ?? 0);
    if (isNew) {
      this.general("prefix on a capital", this.capital === "capital" && pieces[0] !== stem);
      this.general("chance of a new stem", candidate.logChance / 3);
      this.general("chance among new stems", candidate.logChanceInKind / 3);
    } else this.knownStem(candidate, stem, pattern);
    if (proposal) this.translatedStem(proposal, stem, pattern);
    if (origin === "listed") this.general("listed with echo", support.at(stem.gloss).echo);
    if (origin === "copied") {
      this.general("copy resembles", Math.max(0, ...this.resemblances.at(stem.letters)));
      this.general("copy untranslated", !line.translation.length);
    }
    const place = proposal?.place ?? support.at(stem.gloss).places.at(0);
    if (place !== undefined) {
      const offDiagonal = (place + 0.5) / line.translation.length - (this.position + 0.5) / line.words.length;
      const offNeighbours = Math.min(Math.abs(this.expected[0] - place), Math.abs(this.expected[1] - place));
      this.general(isNew ? "proposal off diagonal" : "echo off diagonal", 2 * Math.abs(offDiagonal));
      this.general(isNew ? "proposal off neighbours" : "echo off neighbours", Math.log(1 + offNeighbours));
    }
    this.label(`\t${pattern}`, 0.7);
    this.affixes(pieces, stem, isNew, place);
    this.ends.push(this.features.keys.length);
  }

  choice(): Choice {
    const cues = this.study.cuesAt(this.position);
    return {
      ends: new Int32Array(this.ends),
      slots: new Int32Array(this.features.keys),
      values: new Float32Array(this.features.values),
      labels: new Int32Array([...this.labels.keys()].map(hashOfLabel)),
      cues: new Int32Array(cues.keys),
      cueValues: new Float32Array(cues.values),
    };
  }
}

/** `hints` is asked only about a spelling that has not been seen. */
export function optionsAt(
  study: SentenceStudy,
  position: number,
  hints: (word: string) => ListedGloss[] = () => [],
): Options {
  const { memory, line } = study;
  const familiar = study.familiar[position];
  const isSeen = familiar.some(({ count }) => count);
  if (isSeen && familiar.length === 1) return { candidates: familiar };
  const openings = openingsAt(study, position);
  const listed = isSeen ? [] : hints(line.words[position]);
  const candidates = isSeen
    ? familiar
    : [...familiar, ...novelCandidates(memory, line, position, openings.freedom, listed)];
  if (candidates.length === 1) return { candidates };
  const writer = new ChoiceWriter(study, position, openings, listed);
  for (const candidate of candidates) writer.add(candidate);
  return { candidates, choice: writer.choice() };
}
