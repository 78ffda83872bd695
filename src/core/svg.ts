/** The little of SVG that charts, trees and maps need. */
import { escaped } from "./escape.js";

type Attributes = Record<string, string | number>;

/** `content` is markup, and is not escaped. */
export function element(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? +value.toFixed(1) : escaped(value)}"`,
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}

export type Point = readonly [x: number, y: number];

export function label([x, y]: Point, text: string, attributes: Attributes = {}): string {
  return element("text", { x, y, "dominant-baseline": "middle", ...attributes }, escaped(text));
}

export function line(points: Point[], stroke = "#555"): string {
  return element("polyline", { points: points.map((point) => point.map(Math.round)).join(" "), fill: "none", stroke });
}

export function dot([cx, cy]: Point, fill = "#555"): string {
  return element("circle", { cx, cy, r: 2.5, fill });
}

export function picture(width: number, height: number, parts: string[]): string {
  const style = { xmlns: "http://www.w3.org/2000/svg", width, height, "font-family": "sans-serif", "font-size": 12 };
  return `${element("svg", style, ["", element("rect", { width, height, fill: "white" }), ...parts, ""].join("\n"))}\n`;
}

/** The linear map that carries the least of `values` to `from` and the greatest to `to`. */
export function axis(values: number[], from: number, to: number): (value: number) => number {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (value) => from + (to - from) * (most > least ? (value - least) / (most - least) : 0.5);
}
