/** Aligned sentences, as callers and output files see them. */
import { type Alignment, type Directions, type Link, linksOf, type WeightedLink } from "./alignment.js";

export interface AlignedPair {
  /** The tokens, as they are written. */
  source: string[];
  target: string[];
  /** The final links. Positions count from 0. */
  links: WeightedLink[];
  /** The negative log probability of a target token, given the source. Higher is worse. 0 if the pair is left out. */
  forwardScore: number;
  reverseScore: number;
}

export interface SideLines {
  /** [lines + 1] Where each line's tokens start. */
  starts: Int32Array;
  tokensOf(line: number): string[];
}

export class AlignedLines implements Iterable<AlignedPair> {
  readonly length: number;

  constructor(
    private readonly alignment: Alignment & Directions,
    private readonly source: SideLines,
    private readonly target: SideLines,
  ) {
    this.length = alignment.starts.length - 1;
  }

  /** Lines count from 0. */
  pair(line: number): AlignedPair {
    return {
      source: this.source.tokensOf(line),
      target: this.target.tokensOf(line),
      links: linksOf(this.alignment, line),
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
    const { starts } = direction === "forward" ? this.target : this.source;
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
