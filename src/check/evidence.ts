/** What all the checks start from: a text, its reference, and how often their words are linked. */
import type { Alignment } from "../align/alignment.js";
import { placesByKey, RowBuilder, type SparseRows, Tally } from "../compute/sparse.js";
import { linesWith, occurrencesIn } from "../glossing/occurrences.js";
import { isEnglish } from "../grammar/reference/annotate-texts.js";
import type { Lexeme } from "../lexicon/model.js";
import { type IndexedText, lineCount, lineOf } from "../text/indexed.js";
import type { Token } from "../text/tokenizer.js";

export interface CheckedText {
  source: IndexedText;
  /** The reference, a line for each line of `source`. A verse that it lacks is empty. */
  target: IndexedText;
  /** The final links. */
  alignment: Alignment;
  /** The entry of each form. */
  entries: ReadonlyMap<string, Lexeme>;
  /** The lemma of a word of the reference. */
  lemmaOf(word: string): string;
  /** The lemmas of the glosses in the reference's language that a person accepted for a form's entry. */
  acceptedLemmasOf(word: string): string[];
  labelOf(line: number): string;
  /** A line as it is written, with its words. `side` is 0 for the text and 1 for the reference. */
  written(side: number, line: number): { text: string; tokens: readonly Token[] } | undefined;
}

export interface LinkStatistics extends CheckedText {
  /** Whether the reference is. */
  isEnglish: boolean;
  /** [source words] The entry that each is a form of. */
  entryOf: Int32Array;
  /** [entries] */
  headwords: string[];
  /** [entries] How often the forms of each occur. */
  entryCounts: Int32Array;
  /** [links] The places of each link's two words in `source.tokens` and `target.tokens`, and its line. */
  links: { source: Int32Array; target: Int32Array; line: Int32Array };
  /** [entries, target words] How often they are linked, the commonest of each row first. */
  linkCounts: SparseRows;
  /** [links] How often the entry and the word of each link are linked in all. */
  repeats: Int32Array;
}

/** An entry's further translations are too rare to count on. */
const MOST_TRANSLATIONS = 8;

function placesOf({ source, target, alignment }: CheckedText): LinkStatistics["links"] {
  const line = new Int32Array(alignment.source.length);
  for (let at = 0; at < lineCount(source); at++) line.fill(at, alignment.starts[at], alignment.starts[at + 1]);
  return {
    source: line.map((at, link) => source.starts[at] + alignment.source[link]),
    target: line.map((at, link) => target.starts[at] + alignment.target[link]),
    line,
  };
}

export function gatherEvidence(text: CheckedText): LinkStatistics {
  const { source, target } = text;
  const ids = new Map<string, number>();
  const entryOf = Int32Array.from(source.words, (word) => {
    const headword = text.entries.get(word)?.headword ?? word;
    return ids.get(headword) ?? ids.set(headword, ids.size).size - 1;
  });
  const entryCounts = new Int32Array(ids.size);
  for (const [word, entry] of entryOf.entries()) entryCounts[entry] += source.counts[word];
  const links = placesOf(text);
  const { starts, places } = placesByKey(
    links.source.map((place) => entryOf[source.tokens[place]]),
    ids.size,
  );
  const [rows, tally] = [new RowBuilder(), new Tally(target.words.length)];
  const repeats = new Int32Array(places.length);
  for (let entry = 0; entry < ids.size; entry++) {
    const own = places.subarray(starts[entry], starts[entry + 1]);
    for (const link of own) tally.add(target.tokens[links.target[link]], 1);
    for (const link of own) repeats[link] = tally.sums[target.tokens[links.target[link]]];
    rows.addLargest(tally, MOST_TRANSLATIONS);
  }
  return {
    ...text,
    isEnglish: isEnglish(target),
    entryOf,
    headwords: [...ids.keys()],
    entryCounts,
    links,
    linkCounts: rows.finish(),
    repeats,
  };
}

/** For each word of a text, the lines that have it. */
export function linesByWord(text: IndexedText): number[][] {
  const occurrences = occurrencesIn(text, text.words.length);
  return text.words.map((_, word) => linesWith(occurrences, word));
}

/** The tokens from `first` to `last` as they are written, with what stands between them. */
export function writtenAt(checked: CheckedText, side: number, line: number, first: number, last = first): string {
  const { text = "", tokens = [] } = checked.written(side, line) ?? {};
  const start = (side ? checked.target : checked.source).starts[line];
  return text.slice(tokens[first - start]?.start, tokens[last - start]?.end);
}

/** The places in `lines` of the words that pass a test. */
export function placesIn(text: IndexedText, lines: readonly number[], isWanted: (word: number) => boolean): number[] {
  return lines.flatMap((line) =>
    Array.from(lineOf(text, line)).flatMap((word, at) => (isWanted(word) ? text.starts[line] + at : [])),
  );
}
