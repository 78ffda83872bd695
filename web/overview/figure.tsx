import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Overview } from "../../src/server/overview.js";
import type { Certainty } from "../parts/text.js";

interface Props {
  title: string;
  caption: string;
  legend: [colour: Certainty, meaning: string][];
  drawing: keyof typeof import("./plots.js");
  overview: Overview;
  children?: ComponentChildren;
}

/** A plot that is drawn to the width of its card. */
export function Figure({ title, caption, legend, drawing, overview, children }: Props): JSX.Element {
  const canvas = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(async ([{ target, contentRect }]) => {
      const plots = await import("./plots.js");
      target.replaceChildren(plots[drawing](overview, contentRect.width));
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [drawing, overview]);
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      <p class="muted">{caption}</p>
      <ul class="buttons legend">
        {legend.map(([colour, meaning]) => (
          <li key={colour} class={colour}>
            <span class="dot" /> {meaning}
          </li>
        ))}
      </ul>
      <div ref={canvas} class="plot" role="img" aria-label={caption} />
      {children}
    </section>
  );
}
