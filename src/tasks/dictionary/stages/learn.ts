/** Analyses the text's words, and glosses them. An upgrade runs this too, on a project's stored verses and links. */
import { besideThread } from "../../../compute/own-thread.js";
import { type RunOptions, threadsOf } from "../../../core/run.js";
import { learnGlossing } from "../../../glossing/learn.js";
import { type GlossedWords, glossWords } from "../../../glossing/words.js";
import { type Grammar, groupVocabulary, learnGrammar } from "../../../grammar/grammar.js";
import { Parser } from "../../../grammar/parser.js";
import { affixOrder, type WordOrder, wordOrders } from "../../../grammar/word-order.js";
import type { Learned } from "../../../lexicon/learned.js";
import { totalCount } from "../../../lexicon/model.js";
import type { Models } from "../../../store/new-words.js";
import { gatherEvidence } from "./evidence.js";
import type { Knowledge } from "./recall.js";
import type { Tagged } from "./tag.js";

/** A smaller vocabulary is learned before a thread would have started. */
const WORDS_FOR_THREAD = 3000;

/** An affix counts as inflectional if it has a gloss. */
function orderOfAffixes({ affixes }: Grammar): WordOrder[] {
  const [prefixes, suffixes] = ["prefix", "suffix"].map((side) =>
    totalCount(affixes.filter(({ type, gloss }) => type === side && gloss)),
  );
  return affixOrder(prefixes, suffixes);
}

export async function learn(
  tagged: Tagged,
  knowledge: Pick<Knowledge, "hints" | "teaching">,
  options: RunOptions,
): Promise<{ learned: Learned; models: Models }> {
  const { study, links, input } = gatherEvidence(tagged, knowledge, options);
  const grouping = groupVocabulary(input);
  const meanwhile = (): { words: GlossedWords; orders: WordOrder[] } => ({
    words: glossWords({ study, links, kinship: input.kinship, names: input.names }, grouping.lexemeOf, options),
    orders: grouping.classes ? wordOrders(tagged.own.text, tagged.annotated, grouping.classes.shares) : [],
  });
  const [grammar, { words, orders }]: [Grammar, ReturnType<typeof meanwhile>] =
    threadsOf(options) > 1 && study.words.length >= WORDS_FOR_THREAD
      ? await besideThread("grammar.worker.js", { input, grouping }, meanwhile, options.signal)
      : [learnGrammar(input, grouping), meanwhile()];
  const parser = new Parser(grammar.model);
  const { glossing, models } = learnGlossing(words, { ...grammar, parseAs: parser.parse.bind(parser) }, options);
  const parses = new Map(study.words.map((word, id) => [word, grammar.parses[id]]));
  return {
    learned: { ...glossing, parses, affixes: grammar.affixes },
    models: {
      ...models,
      grammar: grammar.model,
      glosser: null,
      affixNumbers: null,
      sketch: { orders: [...orders, ...orderOfAffixes(grammar)] },
    },
  };
}
