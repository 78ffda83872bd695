/** Aligned sentences, as callers and output files see them. */
import { type FinalAlignment, type Link, linksOf, type WeightedLink } from "./alignment.js";
import { type Sentences, splitter } from "./sentences.js";

/** The start and end of a token in its side's text, in UTF-16 units. */
type Offsets = [start: number, end: number];

export interface PlacedLink extends WeightedLink {
  sourceOffsets: Offsets;
  targetOffsets: Offsets;
  /** Whether it is there only because a word with no counterpart, such as "of", was linked with its head. */
  attached: boolean;
}

export interface AlignedPair {
  /** The verse's reference, where the texts have verses. */
  label?: string;
  /** The lines that the links' offsets refer to: as they were given, or in NFC if they were tokenised. */
  sourceText: string;
  targetText: string;
  /** The tokens, as they are written. */
  source: string[];
  target: string[];
  /** The final links. Positions count from 0. */
  links: PlacedLink[];
  /** The negative log probability of a target token, given the source. Higher is worse. 0 if the pair is left out. */
  forwardScore: number;
  reverseScore: number;
}

function offsetsOf(tokens: readonly string[], text: string): Offsets[] {
  let end = 0;
  return tokens.map((token) => {
    const start = text.indexOf(token, end);
    end = start + token.length;
    return [start, end];
  });
}

export class AlignedLines implements Iterable<AlignedPair> {
  readonly length: number;
  /** The reference of each line, where the texts have verses. */
  labels?: readonly string[];
  private readonly splitters: ((line: string) => string[])[];

  constructor(
    private readonly alignment: FinalAlignment,
    private readonly source: Sentences,
    private readonly target: Sentences,
  ) {
    this.length = source.lines.length;
    this.splitters = [splitter(source.reading), splitter(target.reading)];
  }

  /** Lines count from 0. */
  pair(line: number): AlignedPair {
    const [source, target] = [this.source, this.target].map(({ lines, reading }, side) => {
      const text = reading.tokenizer ? lines[line].normalize() : lines[line];
      const tokens = this.splitters[side](text);
      return { text, tokens, offsets: offsetsOf(tokens, text) };
    });
    const unattached = linksOf(this.alignment.unattached ?? this.alignment, line);
    return {
      ...(this.labels && { label: this.labels[line] }),
      sourceText: source.text,
      targetText: target.text,
      source: source.tokens,
      target: target.tokens,
      links: linksOf(this.alignment, line).map((link) => ({
        ...link,
        sourceOffsets: source.offsets[link.source],
        targetOffsets: target.offsets[link.target],
        attached: !unattached.some((own) => own.source === link.source && own.target === link.target),
      })),
      forwardScore: this.score(line, "forward"),
      reverseScore: this.score(line, "reverse"),
    };
  }

  *[Symbol.iterator](): Iterator<AlignedPair> {
    for (let line = 0; line < this.length; line++) yield this.pair(line);
  }

  /** The final links, or those of one direction, in which each target (`forward`) or source word has at most one. */
  links(line: number, direction?: "forward" | "reverse"): Link[] {
    if (!direction) return linksOf(this.alignment, line).map(({ source, target }) => [source, target]);
    const { starts } = (direction === "forward" ? this.target : this.source).text;
    const links: Link[] = [];
    this.alignment[`${direction}Choices`].subarray(starts[line], starts[line + 1]).forEach((chosen, chooser) => {
      if (chosen >= 0) links.push(direction === "forward" ? [chosen, chooser] : [chooser, chosen]);
    });
    return links;
  }

  score(line: number, direction: "forward" | "reverse"): number {
    return this.alignment[`${direction}Scores`][line];
  }
}
