/** One sentence pair as a picture: source words down the side, target words along the top, a square for each link. */
import { escaped } from "../core/escape.js";
import { element, label, line, picture } from "../core/svg.js";
import type { AlignedPair } from "./aligned-lines.js";

const CELL = 20;
const PADDING = 10;
/** A generous width of a character at the picture's font size. */
const CHARACTER = 8;
const INK = "#1d4e89";
const RULE = "#ddd";

function widthOf(words: string[]): number {
  return CHARACTER * Math.max(0, ...words.map((word) => word.length)) + 2 * PADDING;
}

export function drawGrid({ source, target, links }: AlignedPair): string {
  const [left, top] = [widthOf(source), widthOf(target)];
  const x = (column: number): number => left + column * CELL;
  const y = (row: number): number => top + row * CELL;
  const [right, bottom] = [x(target.length), y(source.length)];
  return picture(right + PADDING, bottom + PADDING, [
    ...Array.from({ length: source.length + 1 }, (_, row) =>
      line(
        [
          [left, y(row)],
          [right, y(row)],
        ],
        RULE,
      ),
    ),
    ...Array.from({ length: target.length + 1 }, (_, column) =>
      line(
        [
          [x(column), top],
          [x(column), bottom],
        ],
        RULE,
      ),
    ),
    ...source.map((word, row) => label([left - PADDING, y(row + 0.5)], word, { "text-anchor": "end" })),
    ...target.map((word, column) =>
      label([0, 0], word, { transform: `translate(${x(column + 0.5)} ${top - PADDING}) rotate(-90)` }),
    ),
    ...links.map((link) => {
      const square = { x: x(link.target) + 1, y: y(link.source) + 1, width: CELL - 2, height: CELL - 2 };
      const title = `${source[link.source]} – ${target[link.target]}: ${link.posterior.toFixed(2)}`;
      return element("rect", { ...square, fill: INK, opacity: link.posterior }, element("title", {}, escaped(title)));
    }),
  ]);
}
