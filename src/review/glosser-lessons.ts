/** What people's decisions teach the glosser of sentences. */
import { groupedBy } from "../core/counting.js";
import { SentenceGlosser } from "../glossing/interlinear/glosser.js";
import { itemsOfLine, type PlacedItem } from "../glossing/interlinear/items.js";
import { type Item, type ItemSentence, wordOf } from "../glossing/interlinear/sentence.js";
import type { Training } from "../glossing/interlinear/train.js";
import type { Decisions } from "./decisions.js";
import { analysisOfCut } from "./given-analyses.js";
import type { CutDecision } from "./grammar-decisions.js";
import type { TokenDecision } from "./token-decisions.js";
import { meaningOf, type TypedAnalysis, typedLines } from "./typed-analysis.js";

/** Only so many of the latest corrected sentences move the weights when a project is opened. A build learns from all. */
const MOST_REPLAYED = 100;

function analysed<One extends Item>(item: One, analysis: TypedAnalysis): One {
  const { morphs: cut, glosses: gloss } = typedLines(analysis);
  return { ...item, cut, gloss };
}

/** `items` with an analysis on each that is, but for punctuation, the word of one of `typed`. */
export function withAnalyses(
  items: readonly PlacedItem[],
  typed: readonly { start: number; decision: TokenDecision }[],
): PlacedItem[] {
  return items.map((item) => {
    const { word = "", analysis } =
      typed.findLast(({ start }) => item.start <= start && start < item.end)?.decision ?? {};
    return analysis && meaningOf(analysis) && wordOf(word) === wordOf(item.text) ? analysed(item, analysis) : item;
  });
}

/** The decisions on tokens whose glosses are in the working language. */
function workingTokens(decisions: Decisions): TokenDecision[] {
  const { naming } = decisions;
  return decisions.inForce("token").filter(({ language }) => naming.language(language) === naming.language(undefined));
}

/** Each passage that has corrected tokens, with their analyses and no others. */
export function correctedSentences(decisions: Decisions, tokens = workingTokens(decisions)): ItemSentence[] {
  return Array.from(
    groupedBy(tokens, ({ text, label, passage }) => `${text} ${label} ${passage}`).values(),
    (own): ItemSentence => ({
      items: withAnalyses(
        itemsOfLine(own[0].passage),
        own.map((decision) => ({ start: decision.start, decision })),
      ),
      translation: own[own.length - 1].translation ?? "",
    }),
  ).filter(({ items }) => items.some(({ gloss }) => gloss));
}

const startsWith = <One>(list: readonly One[], start: readonly One[]): boolean =>
  start.every((one, place) => one === list[place]);

/** A build's glosser, kept in step with the decisions. It starts afresh when one that it has learned is taken back. */
export class TaughtGlosser {
  private taught: { glosser: SentenceGlosser; cuts: readonly CutDecision[]; tokens: TokenDecision[] } | undefined;

  constructor(readonly training?: Training) {}

  under(decisions: Decisions): SentenceGlosser {
    const [cuts, tokens] = [decisions.inForce("cut"), workingTokens(decisions)];
    const earlier = this.taught && startsWith(cuts, this.taught.cuts) && startsWith(tokens, this.taught.tokens);
    const known = (earlier && this.taught) || { glosser: new SentenceGlosser(this.training), cuts: [], tokens: [] };
    const { glosser } = known;
    glosser.settle(
      cuts.slice(known.cuts.length).flatMap((cut) => {
        const analysis = analysisOfCut(cut);
        return analysis ? analysed({ text: cut.word }, analysis) : [];
      }),
    );
    const sentences = correctedSentences(decisions, tokens.slice(known.tokens.length));
    const latest = this.training ? sentences.splice(-MOST_REPLAYED) : [];
    glosser.learn(sentences);
    for (const sentence of latest) glosser.correct(sentence);
    this.taught = { glosser, cuts, tokens };
    return glosser;
  }
}
