/** The key terms of a reference, each with its renderings and the verses that lack them. */
import { linesWith } from "../glossing/occurrences.js";
import { citationOf } from "../lexicon/model.js";
import { lineLength, lineOf } from "../text/indexed.js";
import { capitalized } from "../text/letter-case.js";
import { type CheckedText, gatherEvidence } from "./evidence.js";
import { type Sides, sidesOf, usualCounterpart, usualShare } from "./meaning/sides.js";
import { resembling } from "./terms.js";

export interface KeyTerm {
  /** A lemma of the reference. */
  term: string;
  isName: boolean;
  /** How many of the verses that both sides have hold it. */
  verses: number;
  /** Headwords, the commonest first, each with the number of those verses in which it is linked to the term. */
  renderings: { headword: string; verses: number }[];
  /** The verses that have the term and none of its renderings. */
  lacking: { line: number; label: string }[];
}

/** A rarer word has no habit to keep to. */
const LEAST_VERSES = 5;
/** A key term's commonest rendering is linked to it in this share of its verses. */
const USUAL_SHARE = 0.25;
/** A word in more verses than this belongs to the grammar, unless it is a name. */
const COMMON_SHARE = 0.1;
/** A rendering is linked to the term twice at least, and in this share of the verses of one or the other. */
const [LEAST_LINKS, TERM_SHARE, OWN_SHARE] = [2, 0.1, 0.25];

function renderingsOf([text, reference]: Sides, term: number): { lemma: number; verses: number }[] {
  const { starts, columns, values } = reference.counterparts;
  const cells = Array.from({ length: starts[term + 1] - starts[term] }, (_, offset) => starts[term] + offset);
  const isRendering = (cell: number): boolean =>
    values[cell] >= LEAST_LINKS &&
    (values[cell] / reference.verseCounts[term] - text.chances[columns[cell]] >= TERM_SHARE ||
      values[cell] >= OWN_SHARE * text.verseCounts[columns[cell]]);
  return cells.filter(isRendering).map((cell) => ({ lemma: columns[cell], verses: values[cell] }));
}

/**
 * The names and nouns that have a usual rendering, the commonest first, or else the `wanted` lemmas in their order.
 * In a project without word classes, every word with a usual rendering counts as a noun.
 */
export function keyTermsOf(checked: CheckedText, wanted?: readonly string[]): KeyTerm[] {
  const sides = sidesOf(gatherEvidence(checked));
  const [text, reference] = sides;
  const entries = new Map(Array.from(checked.entries.values(), (entry) => [entry.headword, entry] as const).reverse());
  const isKey = (term: number): boolean => {
    if (reference.verseCounts[term] < LEAST_VERSES || usualShare(reference, term) < USUAL_SHARE) return false;
    const { wordClass = "NOUN" } = entries.get(text.lemmas.words[usualCounterpart(reference, term)]) ?? {};
    return reference.isName[term] === 1 || (wordClass === "NOUN" && reference.chances[term] < COMMON_SHARE);
  };
  const lemmas = reference.lemmas.words;
  const terms = wanted
    ? wanted.map((lemma) => lemmas.indexOf(lemma)).filter((term) => term >= 0)
    : [...lemmas.keys()].filter(isKey).sort((a, b) => reference.verseCounts[b] - reference.verseCounts[a]);
  return terms.map((term) => {
    const renderings = renderingsOf(sides, term);
    const headwords = renderings.map(({ lemma }) => text.lemmas.words[lemma]);
    const alike = headwords.map(resembling);
    const isRendered = (line: number): boolean =>
      lineOf(text.lemmas, line).some((lemma) => renderings.some((one) => one.lemma === lemma)) ||
      lineOf(text.text, line).some((word) => alike.some((resembles) => resembles(text.text.words[word])));
    const lacking = linesWith(reference.occurrences, term).filter(
      (line) => lineLength(text.text, line) && !isRendered(line),
    );
    const isName = reference.isName[term] === 1;
    return {
      term: isName ? capitalized(lemmas[term]) : lemmas[term],
      isName,
      verses: reference.verseCounts[term],
      renderings: renderings.map(({ verses }, index) => ({
        headword: citationOf(entries.get(headwords[index]) ?? { headword: headwords[index], isName: false }),
        verses,
      })),
      lacking: lacking.map((line) => ({ line, label: checked.labelOf(line) })),
    };
  });
}
