/** The alignment error rate of Och and Ney (2003), with precision and recall. */
import { bootstrapShare, type Estimate } from "./bootstrap.js";

type Links = readonly (readonly [source: number, target: number])[];

export interface GoldLine {
  sure: Links;
  possible: Links;
}

export interface AlignmentScore {
  lines: number;
  aer: Estimate;
  /** The per cent of links that are sure or possible. */
  precision: Estimate;
  /** The per cent of sure links that were found. */
  recall: Estimate;
}

function setOf(links: Links, from: number): Set<number> {
  return new Set(links.map(([source, target]) => (source - from) * 2 ** 21 + target - from));
}

/** `goldFrom` is the position of a line's first word in the gold links. */
export function alignmentScore(found: Links[], gold: GoldLine[], goldFrom: number, seed: number): AlignmentScore {
  const counts = gold.map((line, index) => {
    const [sure, possible] = [setOf(line.sure, goldFrom), setOf(line.possible, goldFrom)];
    const links = [...setOf(found[index], 0)];
    return {
      found: links.length,
      sure: sure.size,
      sureFound: links.filter((link) => sure.has(link)).length,
      right: links.filter((link) => sure.has(link) || possible.has(link)).length,
    };
  });
  type Count = (line: (typeof counts)[number]) => number;
  const share = (part: Count, whole: Count): Estimate => bootstrapShare(counts.map(part), counts.map(whole), seed);
  return {
    lines: gold.length,
    aer: share(
      (line) => line.found - line.right + line.sure - line.sureFound,
      (line) => line.found + line.sure,
    ),
    precision: share(
      (line) => line.right,
      (line) => line.found,
    ),
    recall: share(
      (line) => line.sureFound,
      (line) => line.sure,
    ),
  };
}

/** Whether no link touches position 0 and some touch position 1 on both sides, as when positions count from 1. */
export function seemsToCountFromOne(lines: Links[]): boolean {
  const links = lines.flat();
  return [0, 1].every((side) => links.every((link) => link[side] > 0) && links.some((link) => link[side] === 1));
}
