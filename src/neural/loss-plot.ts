import { axis, dot, label, line, type Point, picture } from "./svg.js";
import type { Milestone } from "./train.js";

const [WIDTH, HEIGHT, MARGIN] = [640, 400, 60];
const CURVES = [
  { key: "trainingLoss", title: "training, with noise", colour: "#0072b2" },
  { key: "heldOutLoss", title: "held out", colour: "#d55e00" },
] as const;

/** Training and held-out loss against steps, as SVG. */
export function lossPlot(history: Milestone[]): string {
  const [right, bottom] = [WIDTH - MARGIN, HEIGHT - MARGIN];
  const losses = CURVES.flatMap(({ key }) => history.map((milestone) => milestone[key]));
  const steps = [0, history[history.length - 1].step];
  const [x, y] = [axis(steps, MARGIN, right), axis(losses, bottom - 10, MARGIN)];
  const curves = CURVES.flatMap(({ key, title, colour }, index) => {
    const points = history.map((milestone): Point => [x(milestone.step), y(milestone[key])]);
    const legend = label([right, MARGIN + 18 * index], title, { fill: colour, "text-anchor": "end" });
    return [line(points, colour), ...points.map((point) => dot(point, colour)), legend];
  });
  return picture(WIDTH, HEIGHT, [
    label([MARGIN, MARGIN / 2], "Loss in nats a token"),
    line([
      [MARGIN, MARGIN],
      [MARGIN, bottom],
      [right, bottom],
    ]),
    ...steps.map((step) => label([x(step), bottom + 16], `step ${step}`, { "text-anchor": "middle" })),
    ...[Math.min(...losses), Math.max(...losses)].map((loss) =>
      label([MARGIN - 6, y(loss)], loss.toFixed(2), { "text-anchor": "end" }),
    ),
    ...curves,
  ]);
}
