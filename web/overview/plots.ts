/** The overview's plots. Observable Plot is large, so this file is loaded only when they are shown. */
import { areaY, barX, gridY, lineY, plot, rectY, ruleY } from "@observablehq/plot";
import { KNOWN_CONFIDENCE } from "../../src/lexicon/model.js";
import type { Overview, Share } from "../../src/server/overview.js";
import { formatCount } from "../parts/format.js";
import { certaintyOf } from "../parts/text.js";

type Drawing = (overview: Overview, width: number) => Element;

const FRAME = { height: 230, marginBottom: 42, marginTop: 28, style: { fontSize: "12px", fontFamily: "inherit" } };

export const coverage: Drawing = ({ curve }, width) =>
  plot({
    ...FRAME,
    width,
    x: {
      type: "log",
      label: "Commonest entries",
      ticks: [1, 10, 100, 1000, 10_000].filter((tick) => tick <= (curve.at(-1)?.entries ?? 1)),
      tickFormat: formatCount,
    },
    y: { label: "Share of the text", domain: [0, 1], tickFormat: "%", ticks: 5 },
    marks: [
      gridY({ ticks: 5 }),
      areaY(curve, { x: "entries", y: "all", fill: "var(--unsure)", fillOpacity: 0.35 }),
      areaY(curve, { x: "entries", y: "known", fill: "var(--sure)" }),
      lineY(curve, { x: "entries", y: "all", stroke: "var(--unsure)" }),
    ],
  });

export const confidence: Drawing = ({ confidences }, width) =>
  plot({
    ...FRAME,
    width,
    marginLeft: 48,
    x: { label: "Confidence of the best gloss", tickFormat: "%", ticks: [0, KNOWN_CONFIDENCE, 0.5, 0.75, 1] },
    y: { label: "Entries", grid: true, ticks: 5 },
    marks: [
      rectY(confidences, {
        x1: "from",
        x2: "to",
        y: "entries",
        inset: 0.5,
        fill: ({ from }) => `var(--${certaintyOf(from, false)})`,
        title: "entries",
      }),
      ruleY([0]),
    ],
  });

function stacked(shares: Share[], colours: Record<string, string>, label: string, width: number): Element {
  const groups = [...new Set(shares.map(({ group }) => group))];
  return plot({
    ...FRAME,
    width,
    height: Math.min(FRAME.height, 60 + 40 * groups.length),
    marginTop: 8,
    marginLeft: 118,
    x: { label, tickFormat: "%", ticks: 4 },
    y: { label: null, domain: groups, tickSize: 0, padding: 0.25 },
    color: { domain: Object.keys(colours), range: Object.values(colours) },
    marks: [barX(shares, { x: "count", y: "group", fill: "part", offset: "normalize", title: "count" })],
  });
}

export const review: Drawing = ({ bands }, width) =>
  stacked(bands, { accepted: "var(--accepted)", known: "var(--sure)", unknown: "var(--unsure)" }, "Entries", width);

export const pairing: Drawing = ({ pairing }, width) =>
  stacked(pairing, { paired: "var(--sure)", unpaired: "var(--likely)" }, "Verses", width);
