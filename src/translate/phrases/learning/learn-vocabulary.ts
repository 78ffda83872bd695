/** Cuts one side of a project into units, and learns how its words are written. */
import { byFrequency, countsOf } from "../../../core/counting.js";
import type { Morph } from "../../../lexicon/model.js";
import { opensSentence } from "../../../text/sentence-start.js";
import { createTokenizer, type TokenizerRules } from "../../../text/tokenizer.js";
import { type LineToken, tokensOf } from "../source/tokens.js";
import { END } from "../tables/language-model.js";
import {
  asPrefix,
  asSuffix,
  capitalIn,
  kindOfUnit,
  NUMERAL,
  RESERVED_UNITS,
  STEM,
  type StoredVocabulary,
} from "../vocabulary.js";

/** What the lexicon knows of a word. */
export interface WordAnalysis {
  /** The same for all forms of one lexeme or lemma. */
  lexeme: string;
  /** None for a word that is not cut. */
  morphs?: readonly Morph[];
}

export interface TrainingSide {
  /** One for each passage; empty where this side lacks it. */
  lines: readonly string[];
  rules: TokenizerRules;
  analysisOf(word: string): WordAnalysis;
  isNegative(word: string): boolean;
}

export interface UnitText {
  vocabulary: StoredVocabulary;
  /** The units of each line, and then `END`. */
  units: Int32Array;
  /** [units] Where the word of each starts in its line. */
  offsets: Int32Array;
  /** [lines + 1] */
  starts: Int32Array;
  /** [lines] The words of each, without its punctuation. */
  words: string[][];
  /** How often each of the vocabulary's words occurs. */
  wordCounts: number[];
}

/** A word this common is one unit: its own translations are known well, and its cut may be wrong. */
const LEAST_WHOLE = 60;
/** Two words are a title if they are written so this often. */
const LEAST_TITLE = 3;
/** A word takes its capital from the source if it is written each way this often. */
const EITHER_CASE = 0.08;

/** The units of a word. An infix is part of the stem, and so is all of a name from its capital on. */
export function unitsOf(morphs: readonly Morph[], capital = -1): string[] {
  const word = morphs.map(({ form }) => form).join("");
  const [prefixes, suffixes]: string[][] = [[], []];
  let [start, end] = [0, word.length];
  for (const { form, type } of morphs) {
    if (type !== "prefix" || (capital >= 0 && start + form.length > capital)) break;
    prefixes.push(form);
    start += form.length;
  }
  if (capital > start) prefixes.push(word.slice(start, capital));
  start = Math.max(start, capital);
  for (const { form, type } of morphs.toReversed()) {
    if (type !== "suffix" || end - form.length <= start) break;
    suffixes.unshift(form);
    end -= form.length;
  }
  const stem = word.slice(start, end);
  if (kindOfUnit(stem) !== STEM) return [word];
  return [...prefixes.filter(Boolean).map(asPrefix), stem, ...suffixes.filter(Boolean).map(asSuffix)];
}

function tally(lists: Map<string, string[]>, key: string, value: string): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

function learnCapitals(
  lines: readonly string[],
  tokens: LineToken[][],
): Pick<StoredVocabulary, "capitals" | "eitherCase" | "titles"> {
  const [words, pairs] = [new Map<string, string[]>(), new Map<string, string[]>()];
  const capitalized = new Set<string>();
  for (const [number, line] of lines.entries()) {
    for (const { word, start, end, kind } of tokens[number]) {
      if (kind !== "word") continue;
      const written = line.slice(start, end);
      const hasCapital = written !== word && capitalIn(written) >= 0;
      if (hasCapital && opensSentence(line, start)) continue;
      if (hasCapital) capitalized.add(word);
      tally(words, word, hasCapital ? written : word);
    }
  }
  const usual = new Map(Array.from(capitalized, (word) => [word, byFrequency(words.get(word) ?? [])[0]]));
  for (const [number, line] of lines.entries()) {
    for (const [place, second] of tokens[number].entries()) {
      const first = tokens[number][place - 1];
      if (!first || !usual.has(first.word) || !usual.has(second.word) || opensSentence(line, first.start)) continue;
      const written = [first, second].map(({ start, end }) => line.slice(start, end));
      tally(pairs, `${first.word} ${second.word}`, written.join(" "));
    }
  }
  const titles = Array.from(pairs).flatMap(([pair, all]): [string, string][] => {
    const [written] = byFrequency(all);
    const apart = pair.replace(/\S+/g, (word) => usual.get(word) ?? word);
    const isTitle = written !== apart && written.split(" ").every((word) => capitalIn(word) >= 0);
    return isTitle && all.filter((one) => one === written).length >= LEAST_TITLE ? [[pair, written]] : [];
  });
  const eitherCase = [...capitalized].flatMap((word): [string, string][] => {
    const all = words.get(word) ?? [];
    const capitals = all.filter((one) => one !== word);
    const rarer = Math.min(capitals.length, all.length - capitals.length);
    return rarer >= EITHER_CASE * all.length ? [[word, byFrequency(capitals)[0]]] : [];
  });
  return { capitals: [...usual].filter(([word, written]) => word !== written), eitherCase, titles };
}

function learnSpacing(tokens: LineToken[][]): Pick<StoredVocabulary, "joinsBefore" | "joinsAfter" | "isSpaced"> {
  const [before, after] = [new Map<string, number>(), new Map<string, number>()];
  const isLetter = (character: string): boolean => /[\p{L}\p{M}\p{N}\p{Cs}]/u.test(character);
  let joined = 0;
  for (const line of tokens) {
    for (let place = 1; place < line.length; place++) {
      const [first, second] = [line[place - 1], line[place]];
      const vote = first.end === second.start ? 1 : -1;
      const [closes, opens] = [isLetter(first.word[first.word.length - 1]), isLetter(second.word[0])];
      if (closes && opens) joined += vote;
      else if (closes) before.set(second.word, (before.get(second.word) ?? 0) + vote);
      else if (opens) after.set(first.word, (after.get(first.word) ?? 0) + vote);
    }
  }
  const joining = (votes: Map<string, number>): string[] =>
    [...votes.keys()].filter((word) => (votes.get(word) ?? 0) > 0);
  return { joinsBefore: joining(before), joinsAfter: joining(after), isSpaced: joined <= 0 };
}

export function cutIntoUnits({ lines, rules, analysisOf }: TrainingSide): UnitText {
  const tokenizer = createTokenizer(rules);
  const tokens = lines.map((line) => tokensOf(line, tokenizer).filter(({ kind }) => kind !== "symbol"));
  const counts = countsOf(
    tokens.flatMap((line) => line.filter(({ kind }) => kind !== "numeral").map(({ word }) => word)),
  );
  const writing = { ...learnCapitals(lines, tokens), ...learnSpacing(tokens) };
  const capitals = new Map(writing.capitals);
  const words = [...counts.keys()].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
  const analyses = words.map(analysisOf);

  // A name's ending is cut off only if the name has others.
  const endings = new Map<string, string[]>();
  for (const [place, word] of words.entries()) {
    tally(endings, analyses[place].lexeme, word.slice(Math.max(0, capitalIn(capitals.get(word) ?? ""))));
  }
  const [unitIds, lexemeIds] = [new Map(RESERVED_UNITS.map((unit, id) => [unit, id])), new Map<string, number>()];
  const lexemes = RESERVED_UNITS.map(() => -1);
  const cuts = new Map<string, number[]>();
  for (const [place, word] of words.entries()) {
    const { lexeme, morphs = [] } = analyses[place];
    const written = capitals.get(word) ?? "";
    const capital = written.length === word.length ? capitalIn(written) : -1;
    const isInflected = capital < 0 || new Set(endings.get(lexeme)).size > 1;
    const isCut =
      morphs.map(({ form }) => form).join("") === word && ((counts.get(word) ?? 0) < LEAST_WHOLE || capital > 0);
    const own = morphs.map(
      (morph): Morph => (morph.type === "suffix" && !isInflected ? { ...morph, type: "stem" } : morph),
    );
    const cut = (isCut ? unitsOf(own, capital) : [word]).map((unit) => {
      if (!unitIds.has(unit)) {
        if (!lexemeIds.has(lexeme)) lexemeIds.set(lexeme, lexemeIds.size);
        unitIds.set(unit, lexemes.push(kindOfUnit(unit) === STEM ? (lexemeIds.get(lexeme) as number) : -1) - 1);
      }
      return unitIds.get(unit) as number;
    });
    cuts.set(word, cut);
  }

  const [units, offsets, starts]: number[][] = [[], [], [0]];
  for (const line of tokens) {
    for (const { word, start, kind } of line) {
      for (const unit of (kind !== "numeral" && cuts.get(word)) || [NUMERAL]) {
        units.push(unit);
        offsets.push(start);
      }
    }
    offsets.push(-1);
    starts.push(units.push(END));
  }
  const wordCounts = words.map((word) => counts.get(word) ?? 0);
  const lineWords = tokens.map((line) => line.filter(({ kind }) => kind === "word").map(({ word }) => word));
  const newWordRate =
    wordCounts.filter((count) => count === 1).length / lineWords.reduce((sum, { length }) => sum + length, 1);
  let filled = 0;
  const cutStarts = Int32Array.from([0, ...Array.from(cuts.values(), ({ length }) => (filled += length))]);
  const cutUnits = Int32Array.from([...cuts.values()].flat());
  return {
    vocabulary: {
      rules,
      units: [...unitIds.keys()],
      lexemes: Int32Array.from(lexemes),
      words,
      cutStarts,
      cutUnits,
      newWordRate,
      ...writing,
    },
    units: Int32Array.from(units),
    offsets: Int32Array.from(offsets),
    starts: Int32Array.from(starts),
    words: lineWords,
    wordCounts,
  };
}
