/** Aligned sentences, as callers and output files see them. */
import { type Alignment, type Directions, type Link, linksOf, type WeightedLink } from "./alignment.js";
import { type Sentences, splitter } from "./sentences.js";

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

export class AlignedLines implements Iterable<AlignedPair> {
  readonly length: number;
  private readonly splitters: ((line: string) => string[])[];

  constructor(
    private readonly alignment: Alignment & Directions,
    private readonly source: Sentences,
    private readonly target: Sentences,
  ) {
    this.length = alignment.starts.length - 1;
    this.splitters = [splitter(source.reading), splitter(target.reading)];
  }

  /** Lines count from 0. */
  pair(line: number): AlignedPair {
    return {
      source: this.splitters[0](this.source.lines[line]),
      target: this.splitters[1](this.target.lines[line]),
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
