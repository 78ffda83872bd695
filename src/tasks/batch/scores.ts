/** How well each source aligns with each target, as a table and as a heat map. */
import { element, label, picture } from "../../core/svg.js";
import { tsvRow } from "../../exchange/write/tsv.js";

export interface ScoreMatrix {
  sources: string[];
  targets: string[];
  /** [targets][sources] From 0 to 1; none for a pair that was not aligned. */
  scores: (number | undefined)[][];
}

export function formatScores({ sources, targets, scores }: ScoreMatrix): string[] {
  const rows = targets.map((target, row) => tsvRow([target, ...scores[row].map((score) => score?.toFixed(3))]));
  return [tsvRow(["target", ...sources]), ...rows];
}

const [CELL_WIDTH, CELL_HEIGHT, LETTER_WIDTH, MARGIN] = [34, 20, 7, 12];
const CAPTION = "Percent of words linked. Each target's best source is in bold.";
const [PALE, DARK] = [
  [240, 246, 252],
  [8, 81, 146],
];

/** A deeper cell needs white figures. */
const DARK_DEPTH = 0.6;

/** `depth` is 0 for the lowest score and 1 for the highest. */
function cell(x: number, y: number, score: number, depth: number, isBest: boolean): string {
  const fill = `rgb(${PALE.map((pale, channel) => Math.round(pale + depth * (DARK[channel] - pale)))})`;
  const style = {
    "text-anchor": "middle",
    ...(depth > DARK_DEPTH && { fill: "white" }),
    ...(isBest && { "font-weight": "bold" }),
  };
  return (
    element("rect", { x, y, width: CELL_WIDTH - 1, height: CELL_HEIGHT - 1, fill }) +
    label([x + CELL_WIDTH / 2, y + CELL_HEIGHT / 2], (100 * score).toFixed(0), style)
  );
}

/** An SVG with a row for each target and a column for each source. */
export function formatHeatMap({ sources, targets, scores }: ScoreMatrix): string {
  const widest = (names: string[]): number => LETTER_WIDTH * Math.max(...names.map(({ length }) => length));
  const [left, top] = [widest(targets) + 2 * MARGIN, widest(sources) + 4 * MARGIN];
  const known = Float64Array.from(scores.flat().filter((score) => score !== undefined)).sort();
  const [lowest, range] = [known[0], known[known.length - 1] - known[0] || 1];
  const columns = sources.map((source, column) =>
    label([0, 0], source, {
      transform: `translate(${left + (column + 0.5) * CELL_WIDTH} ${top - MARGIN / 2}) rotate(-90)`,
    }),
  );
  const rows = targets.map((target, row) => {
    const y = top + row * CELL_HEIGHT;
    const best = Math.max(...scores[row].map((score) => score ?? 0));
    const cells = scores[row].map((score, column) =>
      score === undefined ? "" : cell(left + column * CELL_WIDTH, y, score, (score - lowest) / range, score === best),
    );
    return label([left - MARGIN / 2, y + CELL_HEIGHT / 2], target, { "text-anchor": "end" }) + cells.join("");
  });
  const width = Math.max(left + sources.length * CELL_WIDTH, widest([CAPTION])) + MARGIN;
  const height = top + targets.length * CELL_HEIGHT + MARGIN;
  return picture(width, height, [label([MARGIN, 1.5 * MARGIN], CAPTION), ...columns, ...rows]);
}
