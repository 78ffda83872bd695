/** Which of a new build's words the earlier build's are, where new spelling rules cut them otherwise. */
import type { RunOptions } from "../core/run.js";
import { firstFew } from "../core/wording.js";
import type { EarlierBuild } from "../lexicon/settings.js";
import type { Side } from "../text/side.js";
import { createTokenizer } from "../text/tokenizer.js";
import { type Decision, Decisions } from "./decisions.js";
import { namingOf } from "./naming.js";

/** For a form of the earlier build, the words of the new one that it stood for, each with its count. */
export type Heirs = ReadonlyMap<string, ReadonlyMap<string, number>>;

/** Decisions follow the heir that has this share of the occurrences. Short of it, nobody can tell which was meant. */
const MAIN_HEIR_SHARE = 0.8;
const WORDS_SHOWN = 5;

/** A form may be its own heir, or have gained a letter, as `gam` has in `//gam`, or have lost one. */
export function heirsOf({ settings, entries }: EarlierBuild, { tokenizer, text }: Side): Heirs {
  const forms = new Set(entries.flat());
  const earlierTokenizer = createTokenizer(settings.text.rules);
  const heirs = new Map<string, Map<string, number>>();
  const add = (form: string, word: string, count: number): void => {
    heirs.set(form, (heirs.get(form) ?? new Map<string, number>()).set(word, count));
  };
  const fresh = new Map<string, number>();
  for (const [id, word] of text.words.entries()) {
    if (!forms.has(word)) fresh.set(word, text.counts[id]);
    const pieces = forms.has(word) ? [word] : earlierTokenizer.words(word);
    if (pieces.length === 1 && forms.has(pieces[0])) add(pieces[0], word, text.counts[id]);
  }
  for (const form of forms) {
    const [word, ...rest] = heirs.has(form) ? [] : tokenizer.words(form);
    const count = rest.length ? undefined : fresh.get(word);
    // A word list may have given an affix such as `-ni`, which was never a word of the text.
    if (count && earlierTokenizer.words(form)[0] === form) add(form, word, count);
  }
  return heirs;
}

/** The `formerWords` of the build of `own`, which replaces `earlier`. A word that the text has is never among them. */
export function formerWordsOf(
  { settings }: EarlierBuild,
  own: Side,
  heirs: Heirs,
  history: readonly Decision[],
  { onNotice }: RunOptions,
): [string, string][] {
  const decisions = new Decisions(history, namingOf(createTokenizer(settings.text.rules), settings));
  const present = new Set(own.text.words);
  const respelled = new Map<string, string>();
  const divided: string[] = [];
  for (const form of new Set([...decisions.words(), ...[...decisions.movedForms()].flat()])) {
    const word = own.tokenizer.normalize(form);
    const counts = [...(heirs.get(form) ?? [])].sort((a, b) => b[1] - a[1]);
    if (counts.every(([heir]) => heir === word)) continue;
    const isClear = counts[0][1] >= MAIN_HEIR_SHARE * counts.reduce((sum, [, count]) => sum + count, 0);
    if (isClear && !present.has(word)) respelled.set(word, counts[0][0]);
    else divided.push(`${form} (now ${counts.map(([heir]) => heir).join(" and ")})`);
  }
  if (respelled.size) {
    const examples = Array.from(respelled, ([form, word]) => `${form} to ${word}`);
    onNotice?.(`Your decisions follow the words that are now spelled otherwise: ${firstFew(examples, WORDS_SHOWN)}.`);
  }
  if (divided.length) {
    const cause = `Some words that you reviewed are now several: ${firstFew(divided, WORDS_SHOWN)}.`;
    onNotice?.(`${cause} Your decisions stay under the old spellings, so check those entries.`);
  }
  const { normalize } = own.tokenizer;
  const older = (settings.formerWords ?? []).map(([form, then]): [string, string] => [
    normalize(form),
    respelled.get(normalize(then)) ?? normalize(then),
  ]);
  return [...older, ...respelled].filter(([form]) => !present.has(form));
}
