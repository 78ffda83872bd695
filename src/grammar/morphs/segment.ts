/** Learns how a language's words are cut, from its lexemes: first their stems, then the affixes in what is left. */
import type { Features } from "../../lexicon/categories.js";
import { type Counted, type CutModel, cutAt } from "./cutter.js";
import { fitTemplate, type WeightedRun } from "./fit-template.js";
import { findBound } from "./junctions.js";
import { LetterModel } from "./letter-model.js";
import { type Cut, EDGES, INFLECTIONS, PREFIXES, TEMPLATES, templateOf } from "./runs.js";
import { type Paradigm, type Spellings, StemSearch } from "./stem-search.js";
import { Template } from "./template.js";

/** Rounds of the search for stems before there are templates. One more follows. */
const LETTER_ROUNDS = 3;
/** An affix must be taken by this many lexemes, and by this share of those that have its template. */
const PRODUCTIVE = { lexemes: 3, share: 0.004 };
/** An affix that a person has listed counts as if this share of the lexemes, and a few more, had shown it. */
const LISTED = { lexemes: 3, share: 0.01 };

/** Runs count by the root of their words, so that a common one is still cut into its parts. */
function damped(count: number): number {
  return Math.min(count, Math.sqrt(count));
}

function counted(counts: ReadonlyMap<string, number>): Counted {
  return { strings: [...counts.keys()], counts: Float32Array.from(counts.values()) };
}

function learnTemplate(
  search: StemSearch,
  edge: number,
  kind: number,
  listed: ReadonlySet<string>,
  features: readonly Features[],
): Template {
  const paradigms = search.paradigms.filter(({ inflection }) => templateOf(inflection) === kind);
  const counts = search.runs(edge, (inflection) => templateOf(inflection) === kind);
  const runs = Array.from(counts, ([run, count]): WeightedRun => ({ run, weight: damped(count) }));
  const weight = damped(LISTED.lexemes + LISTED.share * paradigms.length);
  const given = Array.from(listed, (run): WeightedRun => ({ run, weight, affixes: [run] }));
  const fine = new Template(fitTemplate([...runs, ...given], edge));

  const isBound = findBound(
    paradigms.map(({ words }) =>
      words.map((word) => ({ run: fine.split(search.runOf(word, edge)) ?? [], features: features[word] })),
    ),
  );
  const joined = new Map<string, string[]>();
  for (const { run } of runs) {
    const fillers = fine.split(run) ?? [];
    const affixes: string[] = [];
    for (const [place, { form }] of fillers.entries()) {
      const joins = place && !listed.has(form) && !listed.has(fillers[place - 1].form) && isBound(fillers, place - 1);
      const outer = joins ? affixes.pop() : "";
      affixes.push(edge === PREFIXES ? outer + form : form + outer);
    }
    if (affixes.length || !run) joined.set(run, affixes);
  }

  const takers = new Map<string, number>();
  for (const { words } of paradigms) {
    for (const form of new Set(words.flatMap((word) => joined.get(search.runOf(word, edge)) ?? []))) {
      takers.set(form, (takers.get(form) ?? 0) + 1);
    }
  }
  const least = Math.max(PRODUCTIVE.lexemes, PRODUCTIVE.share * paradigms.length);
  const isProductive = (form: string): boolean => listed.has(form) || (takers.get(form) ?? 0) >= least;
  const kept = runs
    .map((one) => ({ ...one, affixes: joined.get(one.run) }))
    .filter(({ affixes }) => affixes?.every(isProductive));
  return new Template(fitTemplate([...kept, ...given], edge));
}

/** `features` is [words]. `listed` is [edges]: the affixes that people have named. */
export function segment(
  spellings: Spellings,
  paradigms: readonly Paradigm[],
  features: readonly Features[],
  listed: readonly ReadonlySet<string>[],
): { cuts: Cut[]; model: CutModel } {
  const search = new StemSearch(
    spellings,
    paradigms.toSorted((a, b) => b.words.length - a.words.length),
  );
  for (let round = 0; round < LETTER_ROUNDS; round++) {
    search.round();
    search.model.runModels = EDGES.map((edge) =>
      TEMPLATES.map((kind) => {
        const runs = search.runs(edge, (inflection) => templateOf(inflection) === kind);
        return new LetterModel(
          Array.from(runs, ([run, count]) => [run, Math.sqrt(count)]),
          edge,
        );
      }),
    );
  }
  const templates = EDGES.map((edge) =>
    TEMPLATES.map((kind) => learnTemplate(search, edge, kind, listed[edge], features)),
  );
  search.model.runModels = templates;
  search.round();

  const cuts: Cut[] = new Array(spellings.words.length);
  for (const { words, inflection } of paradigms) {
    for (const word of words) cuts[word] = cutAt(spellings.words[word], search.spans[word], templates, inflection);
  }
  const model = {
    shortestStem: spellings.shortestStem,
    stems: counted(search.stems()),
    runs: EDGES.map((edge) =>
      INFLECTIONS.map((wanted) => counted(search.runs(edge, (inflection) => inflection === wanted))),
    ),
    templates: templates.map((ofEdge) => ofEdge.map(({ data }) => data)),
  };
  return { cuts, model };
}
