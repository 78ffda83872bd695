/** Finds the negations and numbers of a line that its draft lacks, whichever method made the draft. */
import type { Draft, DraftDoubt, Span } from "../text/draft.js";
import { opensSentence } from "../text/sentence-start.js";
import type { Tokenizer } from "../text/tokenizer.js";
import { overlaps, rounded } from "./drafts.js";

export interface Meaning {
  isNegative: boolean;
  /** Whether the word is sure to be a number, so that a draft has to have one. */
  isNumber: boolean;
  /** The numbers that it may stand for, as words of the working language, the likeliest first. */
  numbers: readonly string[];
}

/** What is known of the words of one language. */
export interface Meanings {
  tokenizer: Tokenizer;
  of(word: string): Meaning;
}

interface MeaningfulWord extends Span, Meaning {
  /** The stretch between marks of punctuation that it is in. */
  clause: number;
}

/** Each loss leaves a draft this share of its confidence. */
const AFTER_LOSS = 0.5;
/** Languages differ in the marks that they put inside a number. */
const NUMERAL = /\p{Nd}+(?:[.,]\p{Nd}+)*/gu;
const digitsOf = (numeral: string): string => numeral.replace(/[.,]/g, "");

function wordsOf(line: string, meanings: Meanings): MeaningfulWord[] {
  let clause = 0;
  return meanings.tokenizer.tokens(line).flatMap(({ word, start, end, isWord }) => {
    if (isWord) {
      // A name may look like a negative word, as Swahili "Sila" does.
      const isName = /\p{Lu}\p{Ll}/u.test(line.slice(start, end)) && !opensSentence(line, start);
      const meaning = meanings.of(word);
      return { ...meaning, isNegative: meaning.isNegative && !isName, start, end, clause };
    }
    if (/\p{Terminal_Punctuation}/u.test(word)) clause++;
    return [];
  });
}

/** The first negative word of each clause that is translated into clauses with no negation. */
function lostNegations(source: MeaningfulWord[], target: MeaningfulWord[], { phrases }: Draft): Span[] {
  const negated = new Set(target.flatMap(({ isNegative, clause }) => (isNegative ? clause : [])));
  const negations = source.filter(({ isNegative }) => isNegative);
  return negations.filter(({ clause }, place) => {
    if (negations[place - 1]?.clause === clause) return false;
    const words = source.filter((word) => word.clause === clause);
    const stretch = { start: words[0].start, end: words[words.length - 1].end };
    const spans = phrases.filter((phrase) => overlaps(phrase.source, stretch)).map((phrase) => phrase.target);
    if (!spans.length) return !negated.size;
    return !target.some((word) => negated.has(word.clause) && spans.some((span) => overlaps(span, word)));
  });
}

function lostNumerals(line: string, text: string): Span[] {
  const written = Array.from(text.matchAll(NUMERAL), ([numeral]) => digitsOf(numeral));
  return Array.from(line.matchAll(NUMERAL)).flatMap(({ 0: numeral, index }) => {
    const place = written.indexOf(digitsOf(numeral));
    if (place < 0) return { start: index, end: index + numeral.length };
    written.splice(place, 1);
    return [];
  });
}

/** The words of a number such as "ten and two" are at most this far apart. */
const NUMBER_REACH = 2;

/** Whether the word at `place` is a whole number by itself. A part of one may be translated by another number, as "twelve". */
export function standsAlone(words: readonly Meaning[], place: number): boolean {
  const near = words.slice(Math.max(0, place - NUMBER_REACH), place + NUMBER_REACH + 1);
  return near.filter(({ numbers }) => numbers.length).length === 1;
}

function lostNumberWords(source: MeaningfulWord[], target: MeaningfulWord[]): Span[] {
  const said = new Set(target.flatMap(({ numbers }) => numbers));
  return source.filter(({ isNumber, numbers }, place) => {
    return isNumber && !numbers.slice(0, standsAlone(source, place) ? 1 : undefined).some((number) => said.has(number));
  });
}

/** `draft` with a doubt for each negation and number of `line` that it lacks. `line` is in NFC. */
export function withLosses<One extends Draft>(line: string, draft: One, from: Meanings, into: Meanings): One {
  const source = wordsOf(line, from);
  const target = source.some(({ isNegative, isNumber }) => isNegative || isNumber) ? wordsOf(draft.text, into) : [];
  const doubtOf =
    (kind: DraftDoubt["kind"]) =>
    ({ start, end }: Span): DraftDoubt => ({ kind, word: line.slice(start, end), source: { start, end } });
  const losses = [
    ...lostNegations(source, target, draft).map(doubtOf("negation")),
    ...[...lostNumerals(line, draft.text), ...lostNumberWords(source, target)].map(doubtOf("number")),
  ];
  if (!losses.length) return draft;
  const others = draft.doubts.filter(
    ({ kind, source: span }) => kind !== "untranslated" || !losses.some((loss) => overlaps(loss.source, span)),
  );
  return {
    ...draft,
    confidence: rounded(draft.confidence * AFTER_LOSS ** losses.length),
    doubts: [...others, ...losses].sort((a, b) => a.source.start - b.source.start),
  };
}
