/** A sketch of a language's grammar, with the evidence for each statement. */
import { modelLexemes, type Paradigm, paradigmOf, type SketchedAffix, sketchAffixes } from "../../grammar/sketch.js";
import type { CitationRule } from "../../grammar/teaching.js";
import type { WordOrder } from "../../grammar/word-order.js";
import { type Example, exampleOf } from "../../lexicon/verse.js";
import { effectOfRule, type RuleEffect } from "../../review/grammar/citation-preview.js";
import type { Results } from "../../store/results.js";
import { withProject } from "../../store/view.js";

export interface SketchedOrder extends Omit<WordOrder, "examples"> {
  /** Verses with the two words marked. An order of affixes has none: the affixes have their own. */
  examples: Example[];
}

export interface GrammarSketch {
  /** The name of the text, and how many running words it has. */
  text: string;
  tokens: number;
  /** False where no reference was tagged. There are then no word classes and orders, and only people's affix glosses. */
  isTagged: boolean;
  affixes: SketchedAffix[];
  paradigms: Paradigm[];
  orders: SketchedOrder[];
}

export function ordersOf(results: Results): SketchedOrder[] {
  return results.model("sketch").orders.map((order) => ({
    ...order,
    share: Math.round(1000 * order.share) / 1000,
    examples: order.examples.flatMap(({ line, positions }) => {
      const verse = results.verse(line);
      return verse ? exampleOf(verse, positions) : [];
    }),
  }));
}

/** The sketch of the project in `folder`. Its affixes and paradigms follow the user's decisions. */
export function grammar(folder: string): GrammarSketch {
  return withProject(folder, (project) => {
    const entries = project.entries();
    const { name, tokens } = project.settings.text;
    return {
      text: name,
      tokens,
      isTagged: project.results.summaries().some(({ wordClass }) => wordClass),
      affixes: sketchAffixes(entries, project.affixes()),
      paradigms: modelLexemes(entries).map(paradigmOf),
      orders: ordersOf(project.results),
    };
  });
}

/** What a rule for citation forms would make of the headwords of the project in `folder`. Nothing is changed. */
export function tryCitationRule(folder: string, rule: CitationRule): RuleEffect {
  return withProject(folder, (project) => effectOfRule(project, rule, project.results.model("grammar").mobileMarks));
}
