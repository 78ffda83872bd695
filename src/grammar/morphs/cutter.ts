/** Cuts words that the text lacks, by the stems, runs and templates of those that it has. */
import { type Cut, EDGES, INFLECTIONS, PREFIXES, SUFFIXES, templateOf } from "./runs.js";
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

  /** The stems that a word of any class may have, as they are spelled in `key`, each with its chance. */
  stemsOf(word: string, key: string): Map<string, number> {
    const choices = INFLECTIONS.flatMap((inflection) => this.model.choicesFor(word, key, inflection));
    const total = choices.reduce((sum, { runsChance, stemChance }) => sum + runsChance * stemChance, 0);
    const stems = new Map<string, number>();
    for (const { start, end, runsChance, stemChance } of choices) {
      const stem = key.slice(start, end);
      stems.set(stem, (stems.get(stem) ?? 0) + (runsChance && (runsChance * stemChance) / total));
    }
    return stems;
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
