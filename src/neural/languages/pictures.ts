/** A tree and a map of languages, as SVG. */
import { type Matrix, rowOf } from "../../compute/matrix.js";
import { axis, dot, label, line, type Point, picture } from "../../core/svg.js";
import type { Tree } from "./tree.js";

const MARGIN = 20;
const ROW_HEIGHT = 16;
const TREE_WIDTH = 500;
/** Room for a name at the right edge. */
const NAME_WIDTH = 160;
/** The map's side grows with the square root of the number of languages, so that each has about this much room. */
const MAP_CELL = 110;

export function treePicture(tree: Tree): string {
  const x = axis([0, tree.height], MARGIN + TREE_WIDTH, MARGIN);
  const parts: string[] = [];
  let leaves = 0;
  const draw = ({ name, children, height }: Tree): Point => {
    if (name !== undefined) {
      const y = MARGIN + ROW_HEIGHT * leaves++;
      parts.push(label([x(0) + 5, y], name));
      return [x(0), y];
    }
    const [top, bottom] = children.map(draw);
    parts.push(line([top, [x(height), top[1]], [x(height), bottom[1]], bottom]));
    return [x(height), (top[1] + bottom[1]) / 2];
  };
  draw(tree);
  return picture(MARGIN + TREE_WIDTH + NAME_WIDTH, 2 * MARGIN + ROW_HEIGHT * (leaves - 1), parts);
}

/** Places each language by the first two numbers of its vector. A name moves down, on a line, until it covers no other. */
export function mapPicture(names: readonly string[], vectors: Matrix): string {
  const side = MAP_CELL * Math.ceil(Math.sqrt(names.length) + 2);
  const [xs, ys] = [0, 1].map((column) => {
    const values = names.map((_, row) => rowOf(vectors, row)[column] ?? 0);
    return values.map(axis(values, MARGIN, side));
  });
  const placed: Point[] = [];
  const parts = [...names.keys()]
    .sort((a, b) => ys[a] - ys[b])
    .flatMap((row) => {
      const x = xs[row] + 8;
      const above = placed
        .filter(([other]) => Math.abs(other - x) < NAME_WIDTH / 2)
        .map(([, y]) => y + 0.75 * ROW_HEIGHT);
      const place: Point = [x, Math.max(ys[row], ...above)];
      placed.push(place);
      return [line([[xs[row], ys[row]], place], "#ccc"), dot([xs[row], ys[row]]), label(place, names[row])];
    });
  return picture(side + NAME_WIDTH, Math.max(side, ...placed.map(([, y]) => y)) + MARGIN, parts);
}
