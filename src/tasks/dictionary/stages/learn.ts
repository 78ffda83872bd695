/** Analyses the text's words, and glosses them. An upgrade runs this too, on a project's stored verses and links. */
import type { RunOptions } from "../../../core/run.js";
import { learnGlossing } from "../../../glossing/learn.js";
import type { Grammar } from "../../../grammar/grammar.js";
import { Parser } from "../../../grammar/parser.js";
import { affixOrder, type WordOrder, wordOrders } from "../../../grammar/word-order.js";
import type { Learned } from "../../../lexicon/learned.js";
import { totalCount } from "../../../lexicon/model.js";
import type { Models } from "../../../store/new-words.js";
import { analyse } from "./analyse.js";
import type { Knowledge } from "./recall.js";
import type { Tagged } from "./tag.js";

/** An affix counts as inflectional if it has a gloss. */
function ordersOf({ own, annotated }: Tagged, { classShares, affixes }: Grammar): WordOrder[] {
  const [prefixes, suffixes] = ["prefix", "suffix"].map((side) =>
    totalCount(affixes.filter(({ type, gloss }) => type === side && gloss)),
  );
  return [...(classShares ? wordOrders(own.text, annotated, classShares) : []), ...affixOrder(prefixes, suffixes)];
}

export function learn(
  tagged: Tagged,
  knowledge: Pick<Knowledge, "hints" | "teaching">,
  options: RunOptions,
): { learned: Learned; models: Models } {
  const analysed = analyse(tagged, knowledge, options);
  const { study, grammar } = analysed;
  const parser = new Parser(grammar.model);
  const { glossing, models } = learnGlossing({ ...analysed, parseAs: parser.parse.bind(parser) }, options);
  const parses = new Map(study.words.map((word, id) => [word, grammar.parses[id]]));
  return {
    learned: { ...glossing, parses, affixes: grammar.affixes },
    models: {
      ...models,
      grammar: grammar.model,
      glosser: null,
      affixNumbers: null,
      sketch: { orders: ordersOf(tagged, grammar) },
    },
  };
}
