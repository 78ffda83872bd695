/** A difference of meaning, said in words. */
import { citationOf } from "../../lexicon/model.js";
import { capitalized } from "../../text/letter-case.js";
import { writtenAt } from "../evidence.js";
import type { Suspicion } from "../finding.js";
import type { NegationDoubt } from "./negation-doubts.js";
import { digitsValue, numeralsIn } from "./numbers.js";
import { usualCounterpart } from "./sides.js";
import type { Comparison } from "./support.js";
import type { WordDoubt } from "./word-doubts.js";

export type MeaningKind = "name" | "number" | "word" | "negation";

/** A doubt is of the kind of its more surprising word, unless one word is a number. */
export function kindOf({ sides }: Comparison, { places }: WordDoubt): MeaningKind {
  const lemmas = places.map((place, side) => sides[side].lemmas.tokens[place]);
  if (lemmas.some((lemma, side) => sides[side].values[lemma] > 1)) return "number";
  const main = Number((sides[1].surprise[places[1]] ?? 0) > (sides[0].surprise[places[0]] ?? 0));
  return sides[main].isName[lemmas[main]] ? "name" : "word";
}

/** A token in quotation marks, or the whole number that it is part of, and the places of those words. */
function quote({ sides, evidence }: Comparison, side: number, line: number, place: number): [string, number[]] {
  const numeral = numeralsIn(sides[side], sides[side].values, line).find(({ places }) => places.includes(place));
  const [first, last] = [numeral?.places[0] ?? place, numeral?.places.at(-1) ?? place];
  const places = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  return [`"${writtenAt(evidence, side, line, first, last)}"`, places];
}

/** What the token at `place` usually stands for on the other side, as it is written there, or "". */
function usualFor({ sides, evidence }: Comparison, side: number, place: number): string {
  const own = sides[side].lemmas.tokens[place];
  const usual = usualCounterpart(sides[side], own);
  if (usual < 0 || digitsValue(sides[side].lemmas.words[own])) return "";
  const lemma = sides[1 - side].lemmas.words[usual];
  if (side) return citationOf({ isName: false, ...evidence.entries.get(lemma), headword: lemma });
  return sides[1].isName[usual] ? capitalized(lemma) : lemma;
}

export function describeWords(comparison: Comparison, doubt: WordDoubt, score: number): Suspicion {
  const { sides } = comparison;
  const { line, isPair } = doubt;
  const surprises = doubt.places.map((place, side) => sides[side].surprise[place] ?? -1);
  const [own, theirs] = doubt.places.map((place, side) => {
    if (place < 0 || (!isPair && surprises[side] < surprises[1 - side])) return undefined;
    const [quoted, places] = quote(comparison, side, line, place);
    return { place, quoted, places, usual: usualFor(comparison, side, place) };
  });
  const glossed = own && `${own.quoted}${own.usual && own.places.length === 1 ? ` (${own.usual})` : ""}`;
  const lacking = theirs?.usual ? `the text lacks its usual "${theirs.usual}"` : "the text lacks it";
  return {
    kind: kindOf(comparison, doubt),
    message: theirs
      ? `The reference has ${theirs.quoted}; ${own ? `the text has ${glossed}` : lacking}.`
      : `The text has ${glossed}; the reference has nothing for it.`,
    lines: [line],
    words: own ? [sides[0].text.words[sides[0].text.tokens[own.place]]] : [],
    score,
    grounds: [...(own ? [`has ${own.place}`] : []), ...(theirs ? [`lacks ${line} ${theirs.usual}`] : [])],
    places: [own?.places ?? [], theirs?.places ?? []],
  };
}

export function describeNegation(
  { sides, evidence }: Comparison,
  { line, side, place }: NegationDoubt,
  score: number,
): Suspicion {
  const { text, partner } = sides[side];
  // The words after a negator, as far as any punctuation, show which of a verse's clauses is meant.
  const places = [place, place + 1, place + 2].filter(
    (at) =>
      at < text.starts[line + 1] && (at === place || !/[^\P{P}'’-]/u.test(writtenAt(evidence, side, line, place, at))),
  );
  const quoted = `"${writtenAt(evidence, side, line, place, places.at(-1))}"`;
  const rendering = [...new Set(places.slice(1).map((at) => partner[at]))].filter((at) => at >= 0);
  return {
    kind: "negation",
    message: side
      ? `The reference has ${quoted}; the text has no negation there.`
      : `The text has a negation in ${quoted}; the reference has none there.`,
    lines: [line],
    words: side ? [] : [text.words[text.tokens[place]]],
    score,
    grounds: [`negation ${line} ${side}`],
    places: side ? [rendering, [place]] : [[place], rendering],
  };
}
