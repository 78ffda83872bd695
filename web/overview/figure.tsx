import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Overview } from "../../src/server/overview.js";
import type { Certainty } from "../parts/text.js";

type Name = keyof typeof import("./plots.js");

const WORDING: Record<Name, { title: string; caption: string; legend: Partial<Record<Certainty, string>> }> = {
  coverage: {
    title: "Coverage",
    caption: "How much of the running text the commonest entries account for.",
    legend: { sure: "has a gloss", unsure: "unknown" },
  },
  confidence: {
    title: "Confidence",
    caption: "How sure Elaka is of the entries that you have not accepted yet.",
    legend: { unsure: "unknown", likely: "worth a look", sure: "probably right" },
  },
  review: {
    title: "Review progress",
    caption: "Entries, by how often they occur in the text.",
    legend: { accepted: "accepted", sure: "has a gloss", unsure: "unknown" },
  },
  pairing: {
    title: "Pairing",
    caption: "Elaka learns only from verses that both the text and a translation have.",
    legend: { sure: "paired", likely: "left out" },
  },
};

interface Props {
  name: Name;
  overview: Overview;
  children?: ComponentChildren;
}

/** A plot that is drawn to the width of its card. */
export function Figure({ name, overview, children }: Props): JSX.Element {
  const { title, caption, legend } = WORDING[name];
  const canvas = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(async ([{ target, contentRect }]) => {
      const plots = await import("./plots.js");
      target.replaceChildren(plots[name](overview, contentRect.width));
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [name, overview]);
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      <p class="muted">{caption}</p>
      <ul class="buttons legend">
        {Object.entries(legend).map(([colour, meaning]) => (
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
