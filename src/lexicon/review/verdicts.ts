/** How verdicts on glosses outrank the machine's ranking. */

import type { Gloss } from "../entry.js";
import { type GlossDecision, glossKey, matterOf } from "./decisions.js";

/** The first verdict on each gloss. */
export function firstVerdicts(verdicts: readonly GlossDecision[]): GlossDecision[] {
  const seen = new Set<string>();
  return verdicts.filter((verdict) => !seen.has(matterOf(verdict)) && seen.add(matterOf(verdict)));
}

/** A rough test, of two words in lower case. */
function areInflections(first: string, second: string): boolean {
  const [short, long] = first.length < second.length ? [first, second] : [second, first];
  return short.length > 2 && long.startsWith(short) && long.length - short.length <= 3;
}

/**
 * `glosses` with the accepted ones first in each of `languages`, and without the rejected ones. The machine lists one
 * inflection of each gloss, so where a rejected "walk" is not in the list, "walked" stands for it and goes too.
 */
export function judged(
  glosses: Gloss[],
  verdicts: readonly GlossDecision[],
  languages: readonly string[],
  confidence = 1,
): Gloss[] {
  if (!verdicts.length) return glosses;
  const keys = glosses.map(({ text, language }) => matterOf({ gloss: text, language }));
  const accepted = verdicts
    .filter(({ verdict }) => verdict === "accepted")
    .map(({ gloss, language = languages[0] }): Gloss => {
      const links = glosses[keys.indexOf(matterOf({ gloss, language }))]?.links ?? 0;
      return { text: gloss, language, confidence, status: "accepted", links };
    });
  const decided = new Set(verdicts.map(matterOf));
  const unlisted = verdicts.filter((one) => one.verdict === "rejected" && !keys.includes(matterOf(one)));
  const stays = ({ text, language }: Gloss, index: number): boolean =>
    !decided.has(keys[index]) &&
    !unlisted.some((one) => one.language === language && areInflections(glossKey(one.gloss), glossKey(text)));
  const rank = ({ language }: Gloss): number => [...languages, language].indexOf(language);
  return [...accepted, ...glosses.filter(stays)].sort((a, b) => rank(a) - rank(b));
}

/** Whether `gloss` holds `text`, or a word that begins or extends it: a rough test for an inflection or a phrase. */
export function mentions(gloss: string, text: string): boolean {
  const [whole, wanted] = [glossKey(gloss), glossKey(text)];
  return (
    ` ${whole} `.includes(` ${wanted} `) ||
    whole.split(/[\s,;()]+/).some((word) => word === wanted || areInflections(word, wanted))
  );
}
