/** Cuts words that the text lacks, by the stems, runs and templates of those that it has. */
import { type Cut, EDGES, PREFIXES, SUFFIXES, templateOf } from "./runs.js";
import { runOf, StemModel, type StemModelData } from "./stem-model.js";
import { Template, type TemplateData } from "./template.js";

/** All that it takes to cut a new word. Plain data. */
export interface CutModel {
  stems: StemModelData;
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

  constructor({ stems, templates }: CutModel) {
    this.templates = templates.map((ofEdge) => ofEdge.map((data) => new Template(data)));
    this.model = new StemModel(stems);
    this.model.runModels = this.templates;
  }

  /** Whether the text has the stem. */
  knows(stem: string): boolean {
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
