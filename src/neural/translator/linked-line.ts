/** Writes out what the search found for a line, with its links to the source and its doubts. */
import type { DraftDoubt, DraftPhrase, Span } from "../../text/draft.js";
import { capitalized, isCapitalized } from "../../text/letter-case.js";
import type { Found } from "./beam.js";
import { Coverage } from "./coverage.js";
import { matchesOf, type SourceToken } from "./sentence.js";
import type { SourceLines } from "./source-lines.js";
import type { Translator } from "./translator.js";
import { UNLISTED } from "./vocabulary.js";
import { writeLine } from "./writing.js";

export interface LinkedLine {
  text: string;
  phrases: DraftPhrase[];
  doubts: DraftDoubt[];
}

/** A word that is less likely than this to come from its likeliest source has none, as an article has not. */
const LEAST_LINK = 0.3;
/** A source word is untranslated if it is rendered less than this, unless it means one of the target's commonest words. */
const LEAST_RENDERED = 0.2;
const COMMON_WORDS = 150;
const MOST_ALTERNATIVES = 4;
const LEAST_ALTERNATIVE = 0.02;

/** For each word, its place in the sentence or -1; and for each place, how surely it is rendered. */
function linksOf(
  sentence: readonly SourceToken[],
  words: readonly number[],
): { places: number[]; rendered: readonly number[] } {
  let coverage = Coverage.start(sentence);
  const places = words.map((word) => {
    const matches = matchesOf(sentence, word);
    const links = coverage.linksFor(matches);
    coverage = coverage.after(matches, 0);
    const best = Math.max(...links);
    return best < LEAST_LINK ? -1 : links.indexOf(best);
  });
  return { places, rendered: coverage.rendered };
}

/** `found` has a translation for each piece of the line with this `index`. */
export function linkedLine(
  { orthography: { capitals, rules }, vocabulary }: Translator,
  { lines, pieces: all, formOf }: SourceLines,
  index: number,
  found: readonly Found[],
): LinkedLine {
  const [line, pieces] = [lines[index], all[index]];
  const forms = found.flatMap(({ words }) => words.map(formOf));
  const { text, spans } = writeLine(forms, { capitals, dotlessI: rules.dotlessI, opens: !/^\P{L}*\p{Ll}/u.test(line) });
  const [phrases, doubts]: [DraftPhrase[], DraftDoubt[]] = [[], []];
  const alternativesTo = (word: number, { start, end }: Span, { renderings, probabilities }: SourceToken): string[] =>
    Array.from(renderings)
      .filter((other, rank) => other !== word && other !== UNLISTED && probabilities[rank] >= LEAST_ALTERNATIVE)
      .slice(0, MOST_ALTERNATIVES)
      .map((other) => formOf(other).written)
      .map((written) => (isCapitalized(text.slice(start, end)) ? capitalized(written, rules.dotlessI) : written));
  let passed = 0;
  for (const [number, { tokens, sentence }] of pieces.entries()) {
    const { words, probabilities } = found[number];
    const { places, rendered } = linksOf(sentence, words);
    const own = spans.slice(passed, passed + words.length);
    passed += words.length;
    for (const [at, place] of places.entries()) {
      const { start, end } = tokens[place - 1] ?? {};
      if (start === undefined) continue;
      const confidence = Math.round(1000 * probabilities[at]) / 1000;
      const alternatives = alternativesTo(words[at], own[at], sentence[place]);
      phrases.push({ source: { start, end }, target: own[at], confidence, alternatives });
    }
    for (const [at, { start, end, isWord }] of tokens.entries()) {
      const { unseen, renderings } = sentence[at + 1];
      const [source, target] = [{ start, end }, own[places.indexOf(at + 1)]];
      const doubt = { word: line.slice(start, end), source, ...(target && { target }) };
      const isLeft = isWord && !target && rendered[at + 1] < LEAST_RENDERED && renderings[0] >= COMMON_WORDS;
      if (unseen) doubts.push({ kind: renderings[0] < vocabulary.forms.length ? "guessed" : "unknown", ...doubt });
      if (!isLeft) continue;
      doubts.push({ kind: "untranslated", ...doubt });
      const gap = own.at(-1)?.end ?? 0;
      phrases.push({ source, target: { start: gap, end: gap }, confidence: 0, alternatives: [] });
    }
  }
  return { text, phrases, doubts };
}
