/**
 * Both translators together: the neural model chooses among the phrase-based one's drafts. So every result obeys accepted
 * glosses and keeps its names, and the model cannot bring in a word of its own. Letting it edit those drafts gained no more.
 */
import { rescore } from "../../neural/translator/rescore.js";
import { readSourceLines, type SourceLanguage } from "../../neural/translator/source-lines.js";
import { type DecodingOptions, translateLines } from "../../neural/translator/translate-lines.js";
import type { Translator } from "../../neural/translator/translator.js";
import type { Draft } from "../../text/draft.js";
import { GramCounts, lettersOnly, pooledChrF } from "../../translate/phrases/letter-grams.js";
import type { PhraseOptions, PhraseTranslator } from "../dictionary/translating/phrase-based.js";

const CANDIDATES = 20;
const NEURAL_DRAFTS = 5;
/**
 * What a candidate gains from its likeness to the neural drafts, to the other candidates and to the first of them, and
 * from each nat of its mean log probability. Chosen on 167 Swahili verses of Acts.
 */
const WEIGHTS = { neural: 0.7, others: 0.2, first: 0.1, probability: 0.08 };

/** The chrF that a text can expect, if the right translation is one of `texts` (Kumar and Byrne 2004). */
function likenessTo(texts: readonly string[]): (text: string) => number {
  const sum = (counts: Float64Array): number => counts.reduce((total, count) => total + count);
  const expected = new GramCounts();
  for (const text of texts) expected.add(lettersOnly(text), 1 / texts.length);
  return (text) => {
    const letters = lettersOnly(text);
    return pooledChrF(sum(expected.matches(letters)), sum(new GramCounts().add(letters).totals), sum(expected.totals));
  };
}

const lossesIn = ({ doubts }: Draft): number =>
  doubts.filter(({ kind }) => kind === "negation" || kind === "number").length;

/** The candidate that both translators agree on most. It never loses more negations and numbers than the first does. */
export function chooseDraft<One extends Draft>(
  candidates: readonly One[],
  neural: readonly string[],
  logProbabilities: readonly number[],
): One {
  const texts = candidates.map(({ text }) => text);
  const [toNeural, toOthers, toFirst] = [neural, texts, texts.slice(0, 1)].map(likenessTo);
  const gains = candidates.map((candidate, rank) => {
    if (lossesIn(candidate) > lossesIn(candidates[0])) return -Infinity;
    const { text } = candidate;
    const likeness = WEIGHTS.neural * toNeural(text) + WEIGHTS.others * toOthers(text) + WEIGHTS.first * toFirst(text);
    return likeness + WEIGHTS.probability * logProbabilities[rank];
  });
  return candidates[gains.indexOf(Math.max(...gains))];
}

export interface Combination {
  phraseBased: Draft;
  neural: string;
  combined: Draft;
}

export async function combine(
  phrases: PhraseTranslator,
  translator: Translator,
  language: SourceLanguage,
  lines: readonly string[],
  options: DecodingOptions & PhraseOptions,
): Promise<Combination[]> {
  const candidates = phrases
    .candidates(lines, CANDIDATES, options)
    .map((all) => all.map(({ score: _, ...draft }) => draft));
  const source = readSourceLines(translator.vocabulary, language, lines, options);
  const textsOf = (drafts: readonly { text: string }[]): string[] => drafts.map(({ text }) => text);
  const neural = (await translateLines(translator, source, options, NEURAL_DRAFTS)).map(textsOf);
  const scores = await rescore(translator, source, candidates.map(textsOf), options);
  return candidates.map((own, line) => ({
    phraseBased: own[0],
    neural: neural[line][0],
    combined: chooseDraft(own, neural[line], scores[line]),
  }));
}
