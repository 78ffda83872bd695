/** The lemmas and cuts that a simulated reviewer knows, and a project's scores on those that she was not asked about. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { withProject } from "../src/store/view.js";
import { answersTo, cutScore, groupingScore, headwordOf, type LemmatisedWord, rowsOf } from "./grammar-tests.js";

export interface KnownGrammar {
  /** Both are by word, commonest first, and empty where the data folder has no such test for the Bible. */
  lemmas: Map<string, LemmatisedWord>;
  cuts: Map<string, string[]>;
}

/** Words are spelled as the project in `folder` spells them. */
export function knownGrammar(data: string, bible: string, folder: string): KnownGrammar {
  const { normalize } = withProject(folder, ({ tokenizer }) => tokenizer);
  const [lemmas, cuts] = ["lexemes", "morphs"]
    .map((part) => join(data, part, `${bible}.tsv`))
    .map((path) => (existsSync(path) ? rowsOf(path) : []));
  return {
    lemmas: new Map(lemmas.map(([word, , lemma, wordClass]) => [normalize(word), { word, lemma, wordClass }])),
    cuts: new Map(cuts.map(([word, , cut]) => [normalize(word), cut.split("-")])),
  };
}

/** A noun or verb has the right headword if its commonest form is under its lemma. */
function lemmaFigures(folder: string, words: readonly LemmatisedWord[]): Record<string, number> {
  const headwords = answersTo(
    folder,
    words.map(({ word }) => word),
  ).map(headwordOf);
  const cited = words.flatMap(({ lemma, wordClass }, row) =>
    ["NOUN", "VERB"].includes(wordClass) ? [[lemma, headwords[row]] as const] : [],
  );
  const commonest = [...new Map(cited.reverse())];
  return {
    Grouping: groupingScore(
      headwords,
      words.map(({ lemma }) => lemma),
    ),
    Headwords: (100 * commonest.filter(([lemma, headword]) => lemma === headword).length) / commonest.length,
  };
}

/** Each score that the tests allow, in per cent, on their words other than `asked`. */
export function figuresBeyond(asked: ReadonlySet<string>, known: KnownGrammar, folder: string): Record<string, number> {
  const others = <Row>(rows: Map<string, Row>): Row[] =>
    [...rows].filter(([word]) => !asked.has(word)).map(([, row]) => row);
  return {
    ...(known.cuts.size > 0 && { Cuts: cutScore(folder, others(known.cuts)) }),
    ...(known.lemmas.size > 0 && lemmaFigures(folder, others(known.lemmas))),
  };
}
