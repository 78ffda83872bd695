/** Reads a new line into units: the words that the text has, new words, and names. */
import { opensSentence } from "../../../text/sentence-start.js";
import { unitsOf } from "../learning/learn-vocabulary.js";
import type { TableSide } from "../tables/phrase-table.js";
import { countOfSymbol } from "../tables/suffix-array.js";
import { capitalIn, kindOfUnit, NAME, NUMERAL, STEM, UNKNOWN, type Vocabulary } from "../vocabulary.js";
import type { Names } from "./names.js";
import { negationIn } from "./negation.js";
import { Relatives } from "./relatives.js";
import type { Advice, Reading, Sentence, SourceWord, Term } from "./sentence.js";
import { type LineToken, tokensOf } from "./tokens.js";

/** In units. Longer lines are translated in parts, since the search's memory grows with the square of their length. */
const LONGEST_SENTENCE = 160;
/** A longer word is not analysed, but copied. */
const LONGEST_WORD = 60;
/** A longer word that opens a sentence and looks negative is a verb. A shorter one may be a name that only looks so. */
const LONGEST_NAME = 7;
/** A new word that opens a sentence is taken for a name, unless a guess at its meaning is this sure. */
const LEAST_GUESS_AT_OPENING = 0.4;
/** A word may only seem to have a stem that is rarer than this, or that has fewer letters, so the dictionary is asked too. */
const TRUSTED_STEM = { count: 3, letters: 3 };

const copied = (copy: string, unit: number): Reading => ({ units: [unit], standing: "known", copy, isVerbatim: true });

/** One line, while it is read. */
interface Line {
  text: string;
  tokens: readonly LineToken[];
  advice: Advice;
  /** Whether new names are respelled, rather than copied. */
  respells: boolean;
}

export class Reader {
  private readonly vocabulary: Vocabulary;
  private readonly relatives: Relatives;

  constructor(
    private readonly side: TableSide,
    private readonly names: Names,
  ) {
    this.vocabulary = side.vocabulary;
    this.relatives = new Relatives(
      side.vocabulary,
      (stem) => !side.vocabulary.names.has(stem) && this.countOf(stem) > 0,
    );
  }

  /** The parts of `text`, of which there is one unless it is empty or very long. */
  read(text: string, advice: Advice, respells: boolean): Sentence[] {
    const all = tokensOf(text, this.vocabulary.tokenizer);
    const tokens = all.filter(({ kind }) => kind !== "symbol");
    const afterSymbols = new Set(all.filter((_, place) => all[place - 1]?.kind === "symbol"));
    const line = { text, tokens, advice, respells };
    const spellings = tokens.map(({ word }) => word);
    const words: SourceWord[] = [];
    for (let place = 0; place < tokens.length; ) {
      const term = advice.termAt(spellings, place);
      const name = term?.accepted.length || respells ? 0 : this.newNameAt(line, place);
      const length = name || (term?.length ?? 1);
      const { word, start, kind } = tokens[place];
      const { end } = tokens[place + length - 1];
      const written = text.slice(start, end);
      const whole = name ? this.names.read(written, false) : length > 1 && copied(written, UNKNOWN);
      const reading = whole || this.readToken(line, place);
      const isAnalysed = kind === "word" && !name && word.length <= LONGEST_WORD && !reading.units.includes(NAME);
      words.push({
        ...this.obeying(reading, term, written),
        ...{ word, start, end, stem: 0, followsSymbols: afterSymbols.has(tokens[place]) },
        hasCapital:
          /\p{LC}/u.test(written) && !(capitalIn(written) === 0 && opensSentence(text, start))
            ? capitalIn(written) >= 0
            : undefined,
        term: name ? undefined : term,
        negation: isAnalysed ? negationIn(this.side.negation, word, advice.isNegative(word)) : 0,
      });
      place += length;
    }
    return this.sentencesOf(words);
  }

  private countOf(unit: number): number {
    return unit === UNKNOWN ? 0 : countOfSymbol(this.side.index, unit);
  }

  private obeying(reading: Reading, term: Term | undefined, written: string): Reading {
    if (!term) return reading;
    const [accepted] = term.accepted;
    const standing = accepted && !term.isGuessed ? "known" : reading.standing;
    if (!reading.units.includes(NAME)) return { ...reading, standing };
    if (accepted) return { ...reading, standing, copy: accepted.name };
    const isRejected = term.rejected.some((text) => text.toLowerCase().includes(reading.copy.toLowerCase()));
    return isRejected
      ? { ...reading, standing: "unknown", copy: written.slice(Math.max(0, capitalIn(written))) }
      : reading;
  }

  private sentencesOf(words: readonly SourceWord[]): Sentence[] {
    const sentences: Sentence[] = [];
    for (const [place, word] of words.entries()) {
      const length = sentences.at(-1)?.units.length ?? Infinity;
      const isAfterStop = /^\p{Sentence_Terminal}$/u.test(words[place - 1]?.word ?? "");
      const isFull = length >= (isAfterStop ? LONGEST_SENTENCE / 2 : LONGEST_SENTENCE);
      if (isFull) sentences.push({ words: [], units: [], wordAt: [] });
      const sentence = sentences[sentences.length - 1];
      const stem = word.units.findLastIndex((unit) => this.vocabulary.kinds[unit] === STEM);
      word.stem = sentence.units.length + Math.max(0, stem);
      sentence.words.push(word);
      sentence.units.push(...word.units);
      sentence.wordAt.push(...word.units.map(() => word));
    }
    return sentences;
  }

  private readToken(line: Line, place: number): Reading {
    const { word, start, end, kind } = line.tokens[place];
    const written = line.text.slice(start, end);
    if (kind === "numeral") return this.prefixed(written, /^\p{L}+-?(?=\p{Nd})/u, copied(written, NUMERAL));
    const known = this.knownWord(word, written, line.advice);
    if (known) return known;
    if (kind === "punctuation") return copied(written, UNKNOWN);
    if (word.length > LONGEST_WORD) return { ...copied(written, UNKNOWN), standing: "unknown" };
    if (!this.isName(line, place)) return this.newWord(word, written, line.advice);
    // A word with affixes that opens a sentence is as likely a verb, which respelling would only garble.
    const isDoubtful =
      capitalIn(written.slice(1)) < 0 && opensSentence(line.text, start) && line.advice.cut(word).length > 1;
    return this.names.read(written, line.respells && !isDoubtful);
  }

  /** `reading`, with what `pattern` finds at the start of `written` taken off its copy, if that is a run of prefixes. */
  private prefixed(written: string, pattern: RegExp, reading: Reading): Reading {
    const [found = ""] = pattern.exec(written) ?? [];
    const prefixes = this.vocabulary.prefixesIn(found);
    return prefixes
      ? { ...reading, units: [...prefixes, ...reading.units], copy: written.slice(found.length) }
      : reading;
  }

  private knownWord(word: string, written: string, advice: Advice): Reading | undefined {
    const units = this.vocabulary.cutOf(word);
    const known = units && this.names.known(units, written);
    if (!known || known.units.includes(NAME) || !/\p{L}/u.test(word)) return known;
    return { ...known, suggestions: advice.suggest(word) };
  }

  private isTrusted(units: readonly number[]): boolean {
    const stem = units.find((unit) => this.vocabulary.kinds[unit] === STEM) ?? units[0];
    return this.countOf(stem) >= TRUSTED_STEM.count && this.vocabulary.letters[stem].length >= TRUSTED_STEM.letters;
  }

  /** Of a word that the text lacks. */
  private isName({ text, tokens, advice }: Line, place: number): boolean {
    const { word, start, end } = tokens[place];
    const written = text.slice(start, end);
    const isContraction = !word.includes("-") && advice.parts(word).length > 1;
    if (capitalIn(written) < 0 || isContraction) return false;
    if (capitalIn(written.slice(1)) >= 0 || !opensSentence(text, start) || word.length > LONGEST_WORD) return true;
    if (word.length > LONGEST_NAME && negationIn(this.side.negation, word, advice.isNegative(word)) > 0.5) return false;
    const { units, relative, suggestions = [] } = this.newWord(word, written, advice);
    const isGuessed = suggestions.some(({ confidence }) => confidence >= LEAST_GUESS_AT_OPENING);
    return !this.isTrusted(units) && !relative?.isRegular && !isGuessed;
  }

  /** How many tokens from `first` on are one name with a new part. It is kept whole, as "John Smith" and "White House" are. */
  private newNameAt(line: Line, first: number): number {
    const { text, tokens } = line;
    const { vocabulary } = this;
    const capitalAt = (place: number): number =>
      tokens[place]?.kind === "word" ? capitalIn(text.slice(tokens[place].start, tokens[place].end)) : -1;
    const continues = (place: number): boolean =>
      capitalAt(place) === 0 && text.slice(tokens[place - 1].end, tokens[place].start) === " ";
    let [place, isNew] = [first, false];
    for (; place === first ? capitalAt(place) >= 0 : continues(place); place++) {
      const { word, start } = tokens[place];
      if (vocabulary.capitals.has(word)) {
        // English "I" has a capital, and is no name.
        if (word.length === 1) break;
        continue;
      }
      const isKnown = vocabulary.cutOf(word) !== undefined;
      const isInName = place > first || continues(place + 1);
      if (!(isKnown ? !opensSentence(text, start) : isInName || this.isName(line, place))) break;
      isNew = true;
    }
    return isNew ? place - first : 0;
  }

  /** The units of a contraction or a compound whose parts the text has. */
  private partsOf(word: string, advice: Advice): number[] | undefined {
    const cuts = advice.parts(word).map((part) => this.vocabulary.cutOf(part));
    const units = cuts.flatMap((cut) => cut ?? UNKNOWN);
    const { names, letters } = this.vocabulary;
    const isCommon = (unit: number): boolean =>
      this.countOf(unit) > 0 && (!names.has(unit) || letters[unit].length === 1);
    return cuts.length > 1 && units.every(isCommon) ? units : undefined;
  }

  private newWord(word: string, written: string, advice: Advice): Reading {
    const { vocabulary } = this;
    const reading = { standing: "guessed", copy: written, isVerbatim: true } as const;
    const compound = this.partsOf(word, advice);
    if (compound) return { ...reading, units: compound };
    const parts = unitsOf(advice.cut(word));
    const stem = parts.find((part) => kindOfUnit(part) === STEM) ?? word;
    const own = vocabulary.idOf(stem);
    // A word in small letters is no form of a name, however alike they are.
    const isKnown = this.countOf(own) > 0 && !vocabulary.names.has(own);
    const units = parts.flatMap((part) => {
      if (part === stem) return isKnown ? own : UNKNOWN;
      return this.countOf(vocabulary.idOf(part)) ? vocabulary.idOf(part) : [];
    });
    const hyphenated = this.prefixed(written, /^\p{L}+-/u, { ...reading, units: [UNKNOWN] });
    if (hyphenated.units.length > 1) return hyphenated;
    const guesses = this.isTrusted(units) ? [] : advice.suggest(word);
    const suggestions = guesses.filter(({ text }) => capitalIn(text) < 0);
    return { ...reading, units, suggestions, relative: isKnown ? undefined : this.relatives.of(stem) };
  }
}
