/**
 * What one language says with an ending, another says with words of their own: "of the house", "will go". Such words
 * translate no word, yet people link them to what their head is linked to. This step does so after the model is done.
 * Dictionaries and vectors do without it, since "of" is no gloss of "house".
 */
import { type IndexedText, lineCount, lineLength } from "../text/indexed.js";
import type { Alignment } from "./alignment.js";
import { AlignmentBuilder } from "./builder.js";
import { KINDS, KINDS_PER_HALVING, PUNCTUATION } from "./shape.js";

/** Sharpens the evidence: a word that opens phrases twice as often as it closes them nearly always leans right. */
const LEANING_POWER = 4;
/** Stray openings and closings that any word has, as a share of its expected ones. */
const LEANING_NOISE = 0.05;

/**
 * How far each word leans on the next word (1) rather than on the one before (0). A preposition opens phrases, so it
 * often follows punctuation and hardly ever precedes it. A postposition does the opposite.
 */
export function leaningsOf(text: IndexedText, kinds: Int32Array): Float32Array {
  const { tokens, starts, counts } = text;
  const [opens, closes] = [new Int32Array(kinds.length), new Int32Array(kinds.length)];
  let phrases = 0;
  for (let line = 0; line < lineCount(text); line++) {
    for (let at = starts[line]; at < starts[line + 1]; at++) {
      if (at + 1 === starts[line + 1] || kinds[tokens[at + 1]] === PUNCTUATION) closes[tokens[at]]++;
      if (at > starts[line] && kinds[tokens[at - 1]] !== PUNCTUATION) continue;
      opens[tokens[at]]++;
      phrases++;
    }
  }
  return new Float32Array(kinds.length).map((_, word) => {
    const noise = 1 + (LEANING_NOISE * counts[word] * phrases) / Math.max(1, tokens.length);
    return 1 / (1 + ((closes[word] + noise) / (opens[word] + noise)) ** LEANING_POWER);
  });
}

export interface AttachingSide {
  text: IndexedText;
  /** [words] */
  kinds: Int32Array;
  leanings: Float32Array;
  /** The tokens of this language for each token of the other, in training. */
  wordiness: number;
}

/** The chance that an unlinked word is attached, between two languages that use as many words. */
const READINESS = 0.42;
/** The wordier language attaches more, by the square of its wordiness up to this. */
const MOST_WORDINESS = 1.5;
/** Below 1, since a word with a weak link of its own may belong to its head as well. */
const OWN_LINK_CLAIM = 0.7;
/** A content word attaches nearly as readily as a function word: it is then part of a phrase. */
const CONTENT_READINESS = 0.8;
/** The chance that a function word which leans the same way is passed over, as "the" is in "of the house". */
const PASSING = 0.8;
/** What a link loses as a sign of a head when it ends in a function word. */
const FUNCTION_WORD_DOUBT = 0.3;
/** Fainter chances are not followed. */
const LEAST_CHANCE = 0.05;

/** By kind: near 1 for the commonest words, a half for one word in a thousand, and near 0 for content words. */
const GRAMMATICALITY = Float32Array.from(
  { length: KINDS },
  (_, kind) => 1 / (1 + 2 ** ((kind + 0.5) / KINDS_PER_HALVING) / 1000),
);

/** One side of the line that is being worked on. */
class Attacher {
  private first = 0;
  private length = 0;
  /** [length] The sum of each word's posteriors. */
  private linked = new Float32Array(0);
  /** Each word's links as a chain of indices in the line: [length] its last, and [links] the one before each. */
  private lastLink = new Int32Array(0);
  private earlierLink = new Int32Array(0);

  constructor(
    private readonly side: AttachingSide,
    private readonly positions: Uint16Array,
    private readonly posterior: Float32Array,
  ) {}

  readLine(line: number, firstLink: number, linkCount: number): number {
    this.first = this.side.text.starts[line];
    this.length = lineLength(this.side.text, line);
    if (this.linked.length < this.length) {
      this.linked = new Float32Array(this.length);
      this.lastLink = new Int32Array(this.length);
    }
    if (this.earlierLink.length < linkCount) this.earlierLink = new Int32Array(linkCount);
    this.linked.fill(0, 0, this.length);
    this.lastLink.fill(-1, 0, this.length);
    for (let index = 0; index < linkCount; index++) {
      const position = this.positions[firstLink + index];
      this.linked[position] += this.posterior[firstLink + index];
      this.earlierLink[index] = this.lastLink[position];
      this.lastLink[position] = index;
    }
    return this.length;
  }

  private wordAt(position: number): number {
    return this.side.text.tokens[this.first + position];
  }

  grammaticalityAt(position: number): number {
    return GRAMMATICALITY[this.side.kinds[this.wordAt(position)]];
  }

  private leaningAt(position: number, step: number): number {
    const right = this.side.leanings[this.wordAt(position)];
    return step > 0 ? right : 1 - right;
  }

  private isWordAt(position: number): boolean {
    return position >= 0 && position < this.length && this.side.kinds[this.wordAt(position)] !== PUNCTUATION;
  }

  /** Calls `share` with each word, the index in the line of a link of its head, and the chance that it shares it. */
  attach(share: (position: number, index: number, chance: number) => void): void {
    const readiness = READINESS * Math.min(MOST_WORDINESS, this.side.wordiness) ** 2;
    for (let position = 0; position < this.length; position++) {
      if (!this.isWordAt(position)) continue;
      const free =
        readiness *
        (1 - OWN_LINK_CLAIM * this.linked[position]) *
        (CONTENT_READINESS + (1 - CONTENT_READINESS) * this.grammaticalityAt(position));
      for (let step = -1; step <= 1; step += 2) {
        let chance = free * this.leaningAt(position, step);
        for (let head = position + step; chance > LEAST_CHANCE && this.isWordAt(head); head += step) {
          const passed =
            PASSING *
            this.grammaticalityAt(head) *
            this.leaningAt(head, step) *
            (1 - FUNCTION_WORD_DOUBT * Math.min(1, this.linked[head]));
          for (let index = this.lastLink[head]; index >= 0; index = this.earlierLink[index]) {
            share(position, index, chance * (1 - passed));
          }
          chance *= passed;
        }
      }
    }
  }
}

export function attachFunctionWords(
  alignment: Alignment,
  sourceSide: AttachingSide,
  targetSide: AttachingSide,
): Alignment {
  const { starts, source, target, posterior } = alignment;
  const sources = new Attacher(sourceSide, source, posterior);
  const targets = new Attacher(targetSide, target, posterior);
  const builder = new AlignmentBuilder(2 * posterior.length);
  let first = 0;
  const fromSource = (i: number, index: number, chance: number): void => {
    const j = target[first + index];
    builder.vote(i, j, chance * posterior[first + index] * (1 - FUNCTION_WORD_DOUBT * targets.grammaticalityAt(j)));
  };
  const fromTarget = (j: number, index: number, chance: number): void => {
    const i = source[first + index];
    builder.vote(i, j, chance * posterior[first + index] * (1 - FUNCTION_WORD_DOUBT * sources.grammaticalityAt(i)));
  };
  for (let line = 0; line + 1 < starts.length; line++) {
    first = starts[line];
    const count = starts[line + 1] - first;
    if (count) {
      builder.startLine(sources.readLine(line, first, count), targets.readLine(line, first, count));
      for (let link = first; link < first + count; link++) builder.vote(source[link], target[link], posterior[link]);
      sources.attach(fromSource);
      targets.attach(fromTarget);
    }
    builder.endLine();
  }
  return builder.finish();
}
