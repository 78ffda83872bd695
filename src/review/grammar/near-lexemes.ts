/**
 * Pairs of lexemes that may well be one. A build leans to keeping words apart, and groups them before it has cut or
 * glossed them. Its finished stems and glosses show the joins that it nearly made.
 */
import { logistic } from "../../compute/perceptron.js";
import { byFrequency } from "../../core/counting.js";
import { sharedRun } from "../../grammar/citation/rewrite.js";
import { isContentClass } from "../../lexicon/categories.js";
import type { Lexeme } from "../../lexicon/model.js";
import { isPhrase } from "../../lexicon/phrases.js";
import { withoutMarks } from "../../text/marks.js";

export interface NearLexemes {
  /** The one with more forms, and the one that would join it. */
  into: Lexeme;
  lexeme: Lexeme;
  chance: number;
}

interface Stemmed {
  lexeme: Lexeme;
  /** The one that most of its forms have, without marks. */
  stem: string;
}

/** How many of the commonest lexemes with one gloss, stem or headword are tried, and how many glosses of each. */
const TRIED = { lexemes: 6, glosses: 2 };
/** Log odds from a logistic regression on the Turkish and Spanish lemmas of the benchmarks. */
const ODDS = {
  bias: -5.3,
  stems: 4.2,
  headword: 1,
  gloss: 0.5,
  sureGloss: -1.2,
  wordClass: 0.4,
  verbs: 0.7,
  count: 0.3,
};
const LEAST_CHANCE = 0.3;
/** A lexeme that is this sure of its gloss is not proposed for one that lacks that gloss. */
const SURE_GLOSS = 0.5;

function chanceOf({ lexeme: into, stem }: Stemmed, { lexeme, stem: own }: Stemmed): number {
  const { text, confidence = 0 } = lexeme.glosses.at(0) ?? {};
  const isStranger = confidence >= SURE_GLOSS && !into.glosses.some((gloss) => gloss.text === text);
  // Homographs were parted on purpose.
  if (isStranger || lexeme.forms[0].word === into.forms[0].word) return 0;
  const isSameClass = into.wordClass === lexeme.wordClass;
  return logistic(
    ODDS.bias +
      (ODDS.stems * sharedRun(stem, own)[2]) / Math.max(stem.length, own.length) +
      ODDS.headword * Number(into.headword === lexeme.headword) +
      ODDS.gloss * Number(into.glosses.at(0)?.text === text) +
      ODDS.sureGloss * confidence +
      ODDS.wordClass * Number(isSameClass) +
      ODDS.verbs * Number(isSameClass && into.wordClass === "VERB") +
      ODDS.count * Math.log(lexeme.count),
  );
}

/** For each of `lexemes`, which come commonest first, the commoner one that it most likely goes with. The likeliest first. */
export function nearLexemes(lexemes: readonly Lexeme[]): NearLexemes[] {
  const commoner = new Map<string, Stemmed[]>();
  const pairs: NearLexemes[] = [];
  for (const lexeme of lexemes) {
    const { count, headword, wordClass, forms, glosses } = lexeme;
    if (!count || isPhrase(headword) || (wordClass && !isContentClass(wordClass))) continue;
    const stemmed = { lexeme, stem: withoutMarks(byFrequency(forms.map(({ stem }) => stem))[0]) };
    const meanings = glosses.slice(0, TRIED.glosses).map(({ text }) => `gloss ${text}`);
    let best: NearLexemes | undefined;
    for (const key of [`stem ${stemmed.stem}`, `headword ${headword}`, ...meanings]) {
      const others = commoner.get(key) ?? [];
      for (const other of others.filter((one) => one !== stemmed)) {
        const chance = chanceOf(other, stemmed);
        if (chance > (best?.chance ?? LEAST_CHANCE)) best = { into: other.lexeme, lexeme, chance };
      }
      if (others.length < TRIED.lexemes) commoner.set(key, [...others, stemmed]);
    }
    if (best) pairs.push(forms.length > best.into.forms.length ? { ...best, into: lexeme, lexeme: best.into } : best);
  }
  return pairs.sort((a, b) => b.chance - a.chance);
}
