/** How verdicts on glosses outrank the machine's ranking. */

import { matchingForms } from "../../text/as-typed.js";
import type { Form, Gloss } from "../entry.js";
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
 * `verdicts`, and rejections of the inflections of what they reject among the machine's glosses of an entry's forms.
 * A form lists one inflection of each gloss, so a look-alike that any lists beside the rejected one is another word.
 */
export function withInflections(verdicts: readonly GlossDecision[], forms: readonly Form[]): GlossDecision[] {
  const implied = verdicts.flatMap((decision) => {
    if (decision.verdict !== "rejected") return [];
    const rejected = glossKey(decision.gloss);
    const lists = forms.map(({ glosses }) =>
      glosses.filter(({ language }) => language === decision.language).map(({ text }) => glossKey(text)),
    );
    const beside = new Set(lists.filter((list) => list.includes(rejected)).flat());
    if (!beside.size) return [];
    const inflections = lists.flat().filter((gloss) => !beside.has(gloss) && areInflections(rejected, gloss));
    return inflections.map((gloss) => ({ ...decision, gloss }));
  });
  return firstVerdicts([...verdicts, ...implied]);
}

/** The machine's glosses that a verdict settles: its very gloss and, if it accepts `to come`, also `come`. */
function mattersOf({ gloss, verdict, language }: GlossDecision): string[] {
  const forms = verdict === "accepted" ? [gloss, ...matchingForms(gloss)] : [gloss];
  return forms.map((form) => matterOf({ gloss: form, language }));
}

/** `glosses` with the accepted ones first in each of `languages`, and without the rejected ones. */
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
    .map((verdict): Gloss => {
      const { gloss, language = languages[0] } = verdict;
      const links = Math.max(
        ...mattersOf({ ...verdict, language }).map((key) => glosses[keys.indexOf(key)]?.links ?? 0),
      );
      return { text: gloss, language, confidence, status: "accepted", links };
    });
  const decided = new Set(verdicts.flatMap(mattersOf));
  const rank = ({ language }: Gloss): number => [...languages, language].indexOf(language);
  return [...accepted, ...glosses.filter((_, index) => !decided.has(keys[index]))].sort((a, b) => rank(a) - rank(b));
}

/** Whether `gloss` holds `text`, or a word that begins or extends it: a rough test for an inflection or a phrase. */
export function mentions(gloss: string, text: string): boolean {
  const whole = glossKey(gloss);
  const words = whole.split(/[\s,;()[\]/._‘“”"]+/);
  return [glossKey(text), ...matchingForms(text)].some(
    (wanted) =>
      ` ${whole} `.includes(` ${wanted} `) ||
      ` ${words.join(" ")} `.includes(` ${wanted} `) ||
      words.some((word) => areInflections(word, wanted)),
  );
}
