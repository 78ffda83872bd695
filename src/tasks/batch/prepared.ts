/** A text as the pairs take it: read, tokenised and stemmed once, and paired by its verses' numbers alone. */

import { type Stems, stemsOf } from "../../align/stems.js";
import { placesByKey } from "../../compute/sparse.js";
import { ElakaError } from "../../core/errors.js";
import { groupSegments } from "../../corpus/groups.js";
import { areOfOneShape } from "../../corpus/pairing.js";
import type { Text } from "../../corpus/text.js";
import { type IndexedText, indexLines, lineOf } from "../../text/indexed.js";
import type { TokenizerRules } from "../../text/tokenizer.js";
import type { TokenizedText } from "../vectors/tokenized.js";

export interface PreparedText {
  name: string;
  rules: TokenizerRules;
  /** A line for each segment. */
  indexed: IndexedText;
  stems: Stems;
  labels: string[];
  /** [segments] As in `Segment`. */
  first: Int32Array;
  last: Int32Array;
  /** The `Versification` as JSON, so that two can be compared. Absent from a text of plain lines. */
  numbering?: string;
  lineCount?: number;
}

/** One side of a pair: a line for each passage that both texts have. */
export interface PairedSide {
  text: IndexedText;
  /** The indices of the segments that make up each line. */
  segments: Int32Array[];
}

export function prepare({ text, tokenizer, lines }: TokenizedText): PreparedText {
  const { name, segments, versification, lineCount } = text;
  const indexed = indexLines(lines);
  return {
    name,
    rules: tokenizer.rules,
    indexed,
    stems: stemsOf(indexed.words),
    labels: segments.map(({ label }) => label),
    first: new Int32Array(segments.map(({ first }) => first)),
    last: new Int32Array(segments.map(({ last }) => last)),
    numbering: versification && JSON.stringify([[...versification.lengths], [...versification.moves]]),
    lineCount,
  };
}

function versificationOf({ name, numbering }: PreparedText): Text["versification"] {
  if (!numbering) return undefined;
  const [lengths, moves] = JSON.parse(numbering);
  return { name, lengths: new Map(lengths), moves: new Map(moves) };
}

function outlineOf({ name, labels, first, last, lineCount }: PreparedText, versification: Text["versification"]): Text {
  const segments = labels.map((label, index) => ({ label, first: first[index], last: last[index], text: "" }));
  return { name, path: name, segments, versification, lineCount };
}

/** The given segments joined into lines. The words keep their ids, so some now have a count of 0. */
function gather(whole: IndexedText, segments: Int32Array[]): IndexedText {
  const tokens = new Int32Array(whole.tokens.length);
  const starts = new Int32Array(segments.length + 1);
  let length = 0;
  segments.forEach((members, line) => {
    for (const segment of members) {
      const words = lineOf(whole, segment);
      tokens.set(words, length);
      length += words.length;
    }
    starts[line + 1] = length;
  });
  const counts = new Int32Array(whole.words.length);
  for (let token = 0; token < length; token++) counts[tokens[token]]++;
  return { words: whole.words, counts, tokens: tokens.slice(0, length), starts };
}

const shapeOf = ({ name, lineCount }: PreparedText): string =>
  `${name} has ${lineCount === undefined ? "verses" : `${lineCount} plain lines`}`;

/** The passages that both texts have, in the target's order. */
export function pairPrepared(source: PreparedText, target: PreparedText): { source: PairedSide; target: PairedSide } {
  const own = versificationOf(source);
  const other = source.numbering === target.numbering ? own : versificationOf(target);
  const outlines = [outlineOf(source, own), outlineOf(target, other)] as const;
  if (!areOfOneShape(...outlines)) {
    throw new ElakaError(`${shapeOf(source)} and ${shapeOf(target)}, so they cannot be paired.`);
  }
  const groups = groupSegments(outlines);
  const [inSource, inTarget] = groups.of.map((keys) => placesByKey(keys, groups.count));
  const shared = [...new Set(groups.of[1])].filter((group) => inSource.starts[group + 1] > inSource.starts[group]);
  if (!shared.length) throw new ElakaError(`${source.name} shares no verses with ${target.name}.`);
  const sideOf = ({ indexed }: PreparedText, { starts, places }: typeof inSource): PairedSide => {
    const segments = shared.map((group) => places.subarray(starts[group], starts[group + 1]));
    return { text: gather(indexed, segments), segments };
  };
  return { source: sideOf(source, inSource), target: sideOf(target, inTarget) };
}
