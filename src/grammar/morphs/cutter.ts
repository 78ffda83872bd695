/** Cuts words that the text lacks, by the stems, runs and templates of those that it has. */
import { LetterModel } from "./letter-model.js";
import { type Cut, EDGES, PREFIXES, SUFFIXES, templateOf } from "./runs.js";
import { runOf, StemModel } from "./stem-model.js";
import { Template, type TemplateData } from "./template.js";

/** Strings with a count for each. */
export interface Counted {
  strings: string[];
  counts: Float32Array;
}

/** All that it takes to cut a new word. Plain data. */
export interface CutModel {
  shortestStem: number;
  stems: Counted;
  /** [edges][inflections] */
  runs: Counted[][];
  /** [edges][templates] */
  templates: TemplateData[][];
}

/** `runs` is [edges], and `templates` is [edges][templates]. */
export function cutAt(word: string, runs: readonly string[], templates: Template[][], inflection: number): Cut {
  const affixes = runs.map((run, edge) => templates[edge][templateOf(inflection)].split(run) ?? []);
  return {
    affixes: affixes.map((fillers) => fillers.map(({ form }) => form)),
    runs,
    stem: word.slice(runs[PREFIXES].length, word.length - runs[SUFFIXES].length),
  };
}

export class Cutter {
  readonly templates: Template[][];
  private readonly model: StemModel;

  constructor({ shortestStem, stems, runs, templates }: CutModel) {
    this.templates = templates.map((ofEdge) => ofEdge.map((data) => new Template(data)));
    this.model = new StemModel(new LetterModel(stems.strings.map((stem) => [stem, 1])), shortestStem);
    this.model.runModels = this.templates;
    for (const [index, stem] of stems.strings.entries()) this.model.countStem(stem, stems.counts[index]);
    for (const edge of EDGES) {
      for (const [inflection, { strings, counts }] of runs[edge].entries()) {
        for (const [index, run] of strings.entries()) this.model.countRun(edge, inflection, run, counts[index]);
      }
    }
  }

  /** Whether the text has the stem. */
  knows({ stem }: Cut): boolean {
    return this.model.hasStem(stem);
  }

  cut(word: string, key: string, inflection: number): Cut {
    const [choice] = this.model.choicesFor(word, key, inflection);
    return cutAt(
      word,
      EDGES.map((edge) => runOf(word, choice, edge)),
      this.templates,
      inflection,
    );
  }
}
