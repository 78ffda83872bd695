/** The text and a reference in one shape, so that each test of meaning is written once and run in both directions. */
import { placesByKey, RowBuilder, type SparseRows, Tally } from "../../compute/sparse.js";
import { type Occurrences, occurrencesIn } from "../../glossing/occurrences.js";
import { type IndexedText, indexedText, lineCount, lineLength } from "../../text/indexed.js";
import { WordNumbers } from "../../text/word-numbers.js";
import type { LinkStatistics } from "../evidence.js";

export interface ComparedSide {
  text: IndexedText;
  /** The same lines with each word as its lemma, which in the text under study is its entry's headword. */
  lemmas: IndexedText;
  /** Where each lemma occurs. */
  occurrences: Occurrences;
  /** [lemmas] How many of the verses that both sides have hold each. */
  verseCounts: Int32Array;
  /** [lemmas] The share of those verses that do. */
  chances: Float32Array;
  /** [links] The place of each link's token. */
  linked: Int32Array;
  /** [lemmas, the other side's lemmas] In how many verses they are linked, the commonest of each row first. */
  counterparts: SparseRows;
  /** [lemmas] */
  isName: Uint8Array;
}

export type Sides<Side = ComparedSide> = [text: Side, reference: Side];

/** A lemma's further counterparts each have too small a share to tell what it means. */
const MOST_COUNTERPARTS = 8;

/** The lines that both sides have. */
export function pairedLines({ source, target }: LinkStatistics): number[] {
  return [...Array(lineCount(source)).keys()].filter((line) => lineLength(source, line) && lineLength(target, line));
}

function withLemmas({ tokens, starts }: IndexedText, lemmaOf: Int32Array, lemmas: string[]): IndexedText {
  return indexedText(
    lemmas,
    tokens.map((word) => lemmaOf[word]),
    starts,
  );
}

function verseCountsOf({ words, tokens, starts }: IndexedText, lines: readonly number[]): Int32Array {
  const [counts, lastLine] = [new Int32Array(words.length), new Int32Array(words.length).fill(-1)];
  for (const line of lines) {
    for (let at = starts[line]; at < starts[line + 1]; at++) {
      if (lastLine[tokens[at]] !== line) counts[tokens[at]]++;
      lastLine[tokens[at]] = line;
    }
  }
  return counts;
}

/** `own`, `other` and `lines` are [links]: the two lemmas of each link, and its line. */
export function countLinkedVerses(
  [own, other]: Sides<Int32Array>,
  lines: Int32Array,
  [rowCount, columnCount]: Sides<number>,
  addRow: (rows: RowBuilder, tally: Tally, row: number) => void,
): SparseRows {
  const { starts, places } = placesByKey(own, rowCount);
  const [rows, tally, lastLine] = [new RowBuilder(), new Tally(columnCount), new Int32Array(columnCount)];
  for (let row = 0; row < rowCount; row++) {
    for (let index = starts[row]; index < starts[row + 1]; index++) {
      const link = places[index];
      if (!tally.sums[other[link]] || lastLine[other[link]] !== lines[link]) tally.add(other[link], 1);
      lastLine[other[link]] = lines[link];
    }
    addRow(rows, tally, row);
  }
  return rows.finish();
}

/** [links] The lemma of each link's token. */
export function linkedLemmas({ linked, lemmas }: Pick<ComparedSide, "linked" | "lemmas">): Int32Array {
  return linked.map((place) => lemmas.tokens[place]);
}

/** The other side's lemma that is linked to `lemma` most often, or -1. */
export function usualCounterpart({ counterparts: { starts, columns } }: ComparedSide, lemma: number): number {
  return starts[lemma] < starts[lemma + 1] ? columns[starts[lemma]] : -1;
}

/** The share of a lemma's verses in which it is linked to its usual counterpart. */
export function usualShare({ counterparts: { starts, values }, verseCounts }: ComparedSide, lemma: number): number {
  return starts[lemma] < starts[lemma + 1] ? values[starts[lemma]] / (verseCounts[lemma] + 1) : 0;
}

/** A word of the reference is a name if a name of the text is linked to it in this share of its verses. */
const NAME_SHARE = 0.4;

export function sidesOf(evidence: LinkStatistics): Sides {
  const { source, target, links, entryOf, headwords } = evidence;
  const lines = pairedLines(evidence);
  const numbers = new WordNumbers();
  const lemmaOf = Int32Array.from(target.words, (word) => numbers.add(evidence.lemmaOf(word)));
  const both = [
    { text: source, lemmas: withLemmas(source, entryOf, headwords), linked: links.source },
    { text: target, lemmas: withLemmas(target, lemmaOf, numbers.words), linked: links.target },
  ];
  const ends = both.map(linkedLemmas);
  const [text, reference] = both.map((side, index): ComparedSide => {
    const size = side.lemmas.words.length;
    const verseCounts = verseCountsOf(side.lemmas, lines);
    return {
      ...side,
      occurrences: occurrencesIn(side.lemmas, size),
      verseCounts,
      chances: Float32Array.from(verseCounts, (count) => count / lines.length),
      counterparts: countLinkedVerses(
        [ends[index], ends[1 - index]],
        links.line,
        [size, both[1 - index].lemmas.words.length],
        (rows, tally) => rows.addLargest(tally, MOST_COUNTERPARTS),
      ),
      isName: new Uint8Array(size),
    };
  });
  for (const [word, entry] of entryOf.entries()) {
    if (evidence.entries.get(source.words[word])?.isName) text.isName[entry] = 1;
  }
  const { starts, columns, values } = reference.counterparts;
  reference.verseCounts.forEach((count, lemma) => {
    let named = 0;
    for (let cell = starts[lemma]; cell < starts[lemma + 1]; cell++) named += values[cell] * text.isName[columns[cell]];
    reference.isName[lemma] = Number(named > NAME_SHARE * count);
  });
  return [text, reference];
}
