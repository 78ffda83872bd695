/** Learns how a language's words are cut, from its lexemes: first their stems, then the affixes in what is left. */
import type { Features } from "../../lexicon/categories.js";
import type { KnownAffixes } from "../teaching.js";
import { type CutModel, cutAt } from "./cutter.js";
import { learnTemplate } from "./learn-template.js";
import { LetterModel } from "./letter-model.js";
import { type Cut, EDGES, INFLECTIONS, TEMPLATES, templateOf } from "./runs.js";
import { type Paradigm, type Spellings, StemSearch } from "./stem-search.js";

/** Rounds of the search for stems before there are templates. One more follows. */
const LETTER_ROUNDS = 2;

/** [inflections] See `dropUnprovenRuns`. It is low for verbs and nouns, whose derivational affixes seldom alternate. */
const LEAST_ALTERNATING = [0.2, 0.2, 0.35, 0.35];

/** [edges][templates] */
function letterModelsOf(search: StemSearch): LetterModel[][] {
  return EDGES.map((edge) =>
    TEMPLATES.map((kind) => {
      const runs = search.runs(edge, (inflection) => templateOf(inflection) === kind);
      return LetterModel.of(
        Array.from(runs, ([run, count]) => [run, Math.sqrt(count)]),
        edge,
      );
    }),
  );
}

/** `features` is [words]. `known` is [edges][templates]. */
export function segment(
  spellings: Spellings,
  paradigms: readonly Paradigm[],
  features: readonly Features[],
  known: readonly KnownAffixes[][],
): { cuts: Cut[]; model: CutModel } {
  const search = new StemSearch(
    spellings,
    paradigms.toSorted((a, b) => b.words.length - a.words.length),
  );
  for (let round = 0; round < LETTER_ROUNDS; round++) {
    if (round) search.model.runModels = letterModelsOf(search);
    search.round();
  }
  const templates = EDGES.map((edge) =>
    TEMPLATES.map((kind) => learnTemplate(search, edge, kind, known[edge][kind], features)),
  );
  search.model.runModels = templates;
  search.round();
  for (const inflection of INFLECTIONS) search.dropUnprovenRuns(inflection, LEAST_ALTERNATING[inflection]);

  const cuts: Cut[] = new Array(spellings.words.length);
  for (const { words, inflection } of paradigms) {
    for (const word of words)
      cuts[word] = cutAt(
        spellings.words[word],
        search.runAt.map((runs) => runs[word]),
        templates,
        inflection,
      );
  }
  return {
    cuts,
    model: { stems: search.finish(), templates: templates.map((ofEdge) => ofEdge.map(({ data }) => data)) },
  };
}
