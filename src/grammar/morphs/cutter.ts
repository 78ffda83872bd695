/** Cuts words that the text lacks, by the stems, runs and templates of those that it has. */
import { LetterModel } from "./letter-model.js";
import { type Cut, EDGES, templateOf } from "./runs.js";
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

/** `templates` is [edges][templates]. */
export function cutAt(
  word: string,
  span: { start: number; end: number },
  templates: Template[][],
  inflection: number,
): Cut {
  const affixes = EDGES.map((edge) => templates[edge][templateOf(inflection)].split(runOf(word, span, edge)) ?? []);
  return { affixes: affixes.map((fillers) => fillers.map(({ form }) => form)), stem: word.slice(span.start, span.end) };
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
    return cutAt(word, this.model.spansOf(word, key, inflection)[0], this.templates, inflection);
  }
}
