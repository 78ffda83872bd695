/** How verdicts on glosses outrank the machine's ranking. */

import type { Gloss } from "../entry.js";
import { type GlossDecision, glossKey, matterOf } from "./decisions.js";

/** The first verdict on each gloss. */
export function firstVerdicts(verdicts: readonly GlossDecision[]): GlossDecision[] {
  const seen = new Set<string>();
  return verdicts.filter((verdict) => !seen.has(matterOf(verdict)) && seen.add(matterOf(verdict)));
}

/** `glosses` with the accepted ones first in each of `languages`, and without the rejected ones. */
export function judged(glosses: Gloss[], verdicts: readonly GlossDecision[], languages: readonly string[]): Gloss[] {
  if (!verdicts.length) return glosses;
  const keys = glosses.map(({ text, language }) => matterOf({ gloss: text, language }));
  const accepted = verdicts
    .filter(({ verdict }) => verdict === "accepted")
    .map(({ gloss, language = languages[0] }): Gloss => {
      const links = glosses[keys.indexOf(matterOf({ gloss, language }))]?.links ?? 0;
      return { text: gloss, language, confidence: 1, status: "accepted", links };
    });
  const decided = new Set(verdicts.map(matterOf));
  const rank = ({ language }: Gloss): number => [...languages, language].indexOf(language);
  return [...accepted, ...glosses.filter((_, index) => !decided.has(keys[index]))].sort((a, b) => rank(a) - rank(b));
}

/** Whether `gloss` holds `text`, or a word that begins or extends it: a rough test for an inflection or a phrase. */
export function mentions(gloss: string, text: string): boolean {
  const [whole, wanted] = [glossKey(gloss), glossKey(text)];
  const isInflection = (short: string, long: string): boolean =>
    short.length > 2 && long.startsWith(short) && long.length - short.length <= 3;
  return (
    ` ${whole} `.includes(` ${wanted} `) ||
    whole.split(/[\s,;()]+/).some((word) => word === wanted || isInflection(word, wanted) || isInflection(wanted, word))
  );
}
