import { axis, dot, label, line, type Point, picture } from "./svg.js";

export interface Chart {
  xTitle: string;
  yTitle: string;
  curves: { title: string; points: Point[] }[];
}

const [WIDTH, HEIGHT, MARGIN] = [640, 400, 60];
/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];

/** About five round numbers that span `values`. */
function ticksOf(values: number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from(
    { length: Math.ceil(most / step) - first + 1 },
    (_, tick) => +((first + tick) * step).toPrecision(12),
  );
}

/** A line chart as SVG. */
export function lineChart({ xTitle, yTitle, curves }: Chart): string {
  const [right, bottom] = [WIDTH - MARGIN, HEIGHT - MARGIN];
  const [xTicks, yTicks] = [0, 1].map((side) =>
    ticksOf(curves.flatMap(({ points }) => points.map((point) => point[side]))),
  );
  const [x, y] = [axis(xTicks, MARGIN, right), axis(yTicks, bottom, MARGIN)];
  const drawn = curves.flatMap(({ title, points }, index) => {
    const colour = COLOURS[index % COLOURS.length];
    const placed = points.map((point): Point => [x(point[0]), y(point[1])]);
    const legend = label([right, MARGIN + 12 + 18 * index], title, { fill: colour, "text-anchor": "end" });
    return [line(placed, colour), ...placed.map((point) => dot(point, colour)), legend];
  });
  return picture(WIDTH, HEIGHT, [
    label([MARGIN, MARGIN / 2], yTitle),
    label([WIDTH / 2, HEIGHT - MARGIN / 3], xTitle, { "text-anchor": "middle" }),
    ...xTicks.map((tick) => label([x(tick), bottom + 16], `${tick}`, { "text-anchor": "middle" })),
    ...yTicks.flatMap((tick) => [
      line(
        [MARGIN, right].map((end): Point => [end, y(tick)]),
        "#ddd",
      ),
      label([MARGIN - 6, y(tick)], `${tick}`, { "text-anchor": "end" }),
    ]),
    ...drawn,
  ]);
}
