/** The signs that a build is a mistake. Each function gives sentences on what looks wrong, or none. */
import { located } from "../../../core/errors.js";
import type { RunOptions } from "../../../core/run.js";
import { counted, formatCount } from "../../../core/wording.js";
import type { PairingReport } from "../../../corpus/pairing-report.js";
import { linesOf, type Text } from "../../../corpus/text.js";
import type { WordPair } from "../../../corpus/word-list.js";
import { doubtsAboutPairs } from "../../../exchange/wrong-file.js";
import type { EarlierBuild } from "../../../lexicon/settings.js";
import type { Side } from "../../../text/side.js";
import { sampleWords, shareFound } from "../../../text/word-sample.js";
import type { WordCounts } from "../../../text/word-stock.js";

export interface WordList {
  file: string;
  pairs: WordPair[];
}

/** A reference of one short book, such as Titus or Jonah, has more passages than this. */
const FEWEST_PAIRED = 40;
/** Two long texts that overlap in fewer passages than this, such as two Testaments, were not meant for each other. */
const FEWEST_OVERLAPPING = 400;
const LEAST_SHARE = 0.1;
/** A sample of this many different words has over this share of the commonest of any other text in its language. */
const AMPLE_WORDS = 400;
const SAME_LANGUAGE_SHARE = 0.2;
/** A text with fewer different words may be about anything. */
const FEWEST_WORDS = 100;
const WORDS_SHOWN = 4;

/** A reference may cover a small part of the text, or the text a small part of it, but some part worth the name. */
export function fewShared(text: Text, reference: Text, { paired, unit }: PairingReport): string[] {
  const isSliver = ({ segments }: Text): boolean => paired < LEAST_SHARE * segments.length;
  if (!isSliver(text) || paired >= (isSliver(reference) ? FEWEST_OVERLAPPING : FEWEST_PAIRED)) return [];
  const share = `${formatCount(paired)} of the ${counted(text.segments.length, unit)} of ${text.name}`;
  return [`${reference.name} translates only ${share}. Check that it is the right file, and whole.`];
}

/** A translation that was given as a text, as `--reference` with two files after it gives it. */
export function mixedLanguages(texts: readonly Text[]): string[] {
  if (texts.length < 2) return [];
  const samples = texts.map((text) => sampleWords(linesOf(text)));
  const main = samples.findIndex(({ words }) => words.size >= AMPLE_WORDS);
  const shown = (at: number): string => `${texts[at].name} (${samples[at].commonest.slice(0, WORDS_SHOWN).join(", ")})`;
  return samples.flatMap((sample, at) =>
    main < 0 || sample.words.size < FEWEST_WORDS || shareFound(sample, samples[main]) >= SAME_LANGUAGE_SHARE
      ? []
      : `${shown(at)} seems to be in another language than ${shown(main)}. Give each translation its own --reference.`,
  );
}

function commonestOf({ text: { words, counts } }: Side): string[] {
  return [...words.keys()].sort((a, b) => counts[b] - counts[a]).map((id) => words[id]);
}

export function anotherLanguage(text: Text, own: Side, { settings, entries }: EarlierBuild): string[] {
  const [now, then] = [commonestOf(own), entries.map(([form]) => form)].map((words) =>
    words.slice(0, WORDS_SHOWN).join(", "),
  );
  const cause = `${text.name} (${now}) seems to be in another language than this project's ${settings.text.name} (${then}).`;
  return [`${cause} Your decisions would be laid over its words. Give each language a folder of its own.`];
}

/** `isKept` tells whether the new build has a form of the earlier one. */
export function mostLost({ entries }: EarlierBuild, isKept: (form: string) => boolean): string[] {
  const lost = entries.filter((forms) => !forms.some(isKept)).map(([form]) => form);
  if (2 * lost.length <= entries.length) return [];
  const share = `${formatCount(lost.length)} of the dictionary's ${counted(entries.length, "entry", "entries")}`;
  return [`This build would lose ${share}, such as ${lost.slice(0, WORDS_SHOWN).join(", ")}.`];
}

function countsOf({ tokenizer, text: { words, counts } }: Side): WordCounts {
  return { tokenizer, words: new Map(words.map((word, id) => [word, counts[id]])) };
}

/** The checks of an import. `reference` is in the language of the list's glosses. */
export function wrongList(
  { file, pairs }: WordList,
  own: Side,
  reference: Side | undefined,
  { onNotice }: RunOptions,
): string[] {
  const known = { text: countsOf(own), reference: reference && countsOf(reference) };
  const named = (sentence: string): string => located(sentence, { file });
  return doubtsAboutPairs(pairs, known, (notice) => onNotice?.(named(notice))).map(named);
}
