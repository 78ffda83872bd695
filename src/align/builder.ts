/** Builds an alignment line by line, from votes that may fall on one link several times and in any order. */
import { enlarged } from "../core/arrays.js";
import type { Alignment } from "./alignment.js";

/** Fainter links are dropped. */
const LEAST_POSTERIOR = 0.02;
/** Fainter votes are not counted. */
const LEAST_VOTE = 1e-4;

export class AlignmentBuilder {
  private readonly starts = [0];
  private source: Uint16Array;
  private target: Uint16Array;
  private posterior: Float32Array;
  private length = 0;
  /** The current line's votes, by `source * width + target`, and the cells that have any. */
  private votes = new Float32Array(0);
  private cells = new Int32Array(0);
  private cellCount = 0;
  private width = 0;

  constructor(expectedLinks: number) {
    this.source = new Uint16Array(expectedLinks);
    this.target = new Uint16Array(expectedLinks);
    this.posterior = new Float32Array(expectedLinks);
  }

  /** Must come before a line's first vote. */
  startLine(sourceLength: number, targetLength: number): void {
    this.width = targetLength;
    if (sourceLength * targetLength <= this.votes.length) return;
    this.votes = new Float32Array(sourceLength * targetLength);
    this.cells = new Int32Array(sourceLength * targetLength);
  }

  vote(source: number, target: number, weight: number): void {
    if (weight < LEAST_VOTE) return;
    const cell = source * this.width + target;
    if (this.votes[cell] === 0) this.cells[this.cellCount++] = cell;
    this.votes[cell] += weight;
  }

  endLine(): void {
    if (this.length + this.cellCount > this.posterior.length) {
      const room = Math.ceil(1.5 * (this.length + this.cellCount));
      this.source = enlarged(this.source, room);
      this.target = enlarged(this.target, room);
      this.posterior = enlarged(this.posterior, room);
    }
    const cells = this.cells.subarray(0, this.cellCount).sort();
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      if (this.votes[cell] >= LEAST_POSTERIOR) {
        this.source[this.length] = cell / this.width;
        this.target[this.length] = cell % this.width;
        this.posterior[this.length++] = Math.min(1, this.votes[cell]);
      }
      this.votes[cell] = 0;
    }
    this.cellCount = 0;
    this.starts.push(this.length);
  }

  finish(): Alignment {
    return {
      starts: Int32Array.from(this.starts),
      source: this.source.subarray(0, this.length),
      target: this.target.subarray(0, this.length),
      posterior: this.posterior.subarray(0, this.length),
    };
  }
}
