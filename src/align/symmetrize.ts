/** The heuristics of Koehn et al. (2005) that join two directions' links, in the order that atools takes. */
import type { Link } from "./alignment.js";

export const HEURISTICS = [
  "intersect",
  "union",
  "grow-diag",
  "grow-diag-final",
  "grow-diag-final-and",
  "invert",
] as const;
export type Heuristic = (typeof HEURISTICS)[number];

/** A link as one number, which sorts by source and then target. Positions are below a million. */
const WIDTH = 2 ** 21;
const NEIGHBOURS = [-WIDTH - 1, -WIDTH, -WIDTH + 1, -1, 1, WIDTH - 1, WIDTH, WIDTH + 1];

function cellsOf(links: readonly Link[]): number[] {
  return [...new Set(links.map(([source, target]) => source * WIDTH + target))].sort((a, b) => a - b);
}

function linkOf(cell: number): Link {
  return [Math.floor(cell / WIDTH), cell % WIDTH];
}

class Growth {
  readonly cells = new Set<number>();
  private readonly sources = new Set<number>();
  private readonly targets = new Set<number>();

  add(cell: number): void {
    this.cells.add(cell);
    this.sources.add(Math.floor(cell / WIDTH));
    this.targets.add(cell % WIDTH);
  }

  /** How many of the link's two words have no link yet. */
  freeWords(cell: number): number {
    return Number(!this.sources.has(Math.floor(cell / WIDTH))) + Number(!this.targets.has(cell % WIDTH));
  }

  growDiagonally(candidates: number[]): void {
    for (let before = -1; before < this.cells.size; ) {
      before = this.cells.size;
      for (const cell of candidates) {
        if (this.freeWords(cell) && NEIGHBOURS.some((step) => this.cells.has(cell + step))) this.add(cell);
      }
    }
  }
}

/** One line's joined links, by source and then target. `invert` only swaps the sides of `forward`. */
export function symmetrize(forward: readonly Link[], reverse: readonly Link[], heuristic: Heuristic): Link[] {
  if (heuristic === "invert") return cellsOf(forward.map(([source, target]) => [target, source])).map(linkOf);
  const union = cellsOf([...forward, ...reverse]);
  if (heuristic === "union") return union.map(linkOf);

  const [first, second] = [cellsOf(forward), new Set(cellsOf(reverse))];
  const growth = new Growth();
  for (const cell of first) if (second.has(cell)) growth.add(cell);
  if (heuristic !== "intersect") growth.growDiagonally(union);
  if (heuristic.includes("final")) {
    const needed = heuristic.endsWith("and") ? 2 : 1;
    for (const cell of [...first, ...second]) if (growth.freeWords(cell) >= needed) growth.add(cell);
  }
  return union.filter((cell) => growth.cells.has(cell)).map(linkOf);
}
