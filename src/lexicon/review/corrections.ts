/** Turns what a reviewer does to an entry into decisions, which name words and not entries. */

import type { Entry } from "../entry.js";
import { type Decision, type GlossDecision, matterOf } from "./decisions.js";
import type { Overlay } from "./overlay.js";

export type Verdict = Pick<GlossDecision, "gloss" | "verdict" | "language">;

/** Verdicts on the entry that has `word`. They also replace those that its other forms brought along. */
export function judgeEntry(view: Overlay, word: string, verdicts: readonly Verdict[]): Decision[] {
  const { headword = word, written, forms = [] } = view.entry(word) ?? {};
  // A word that the text lacks has its spelling from its verdicts, so each of them repeats it.
  const spelled = (form: string): string =>
    written && forms.every(({ count }) => !count) && view.tokenizer.normalize(written) === form ? written : form;
  return verdicts.flatMap((given): Decision[] => {
    const verdict = { ...given, language: view.decisions.naming.language(given.language) };
    const judgedForms = forms
      .map((form) => form.word)
      .filter((form) => view.decisions.verdictsOn(form).some((earlier) => matterOf(earlier) === matterOf(verdict)));
    return [...new Set([headword, ...judgedForms])].map((form) => ({ kind: "gloss", word: spelled(form), ...verdict }));
  });
}

/**
 * Moves `forms`, and no others, to the entry that has `target`. If `target` is among them, it heads a new entry.
 * `typed` is how the reviewer spelled `target`, which is kept if the word is new to the project.
 */
export function moveForms(view: Overlay, forms: readonly string[], target: string, typed = target): Decision[] {
  const headword = forms.includes(target) ? target : (view.entry(target)?.headword ?? target);
  const spelled = (word: string): string => (word === target && !view.entry(target) ? typed : word);
  // A new headword would take the rest of its machine entry along, unless that rest has a headword of its own.
  const holders = (view.machine.entry(headword)?.forms ?? [])
    .filter(({ word }) => !forms.includes(word))
    .flatMap(({ word }): Entry[] | Entry => view.entry(word) ?? [])
    .map((entry) => entry.headword)
    .filter((holder) => !forms.includes(holder));
  return [
    ...[...new Set([...holders, headword])].map(
      (word): Decision => ({ kind: "headword", word, headword: spelled(word) }),
    ),
    ...forms.filter((word) => word !== headword).map((word): Decision => ({ kind: "headword", word, headword })),
  ];
}

/** How many running words a check of this entry can be expected to put right. */
export function reviewGain({ count, confidence }: { count: number; confidence: number }): number {
  return count * (1 - confidence);
}
